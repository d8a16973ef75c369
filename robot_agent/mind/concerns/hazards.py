"""Tells someone of a danger, again and again until it is over, and calls out when nobody answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import ThingState
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find
from robot_agent.store.items import Item, Items

_FIRST_REPEAT = timedelta(minutes=5)
_MOST_DOUBLINGS = 6
_TELLINGS_BEFORE_ALERT = 2


@dataclass(kw_only=True)
class _Warning(Item):
    stored_as = "warning"
    thing: str
    due: datetime
    rounds: int = 0
    told_at: datetime | None = None
    unanswered: int = 0
    alerted: bool = False


class Hazards:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._warnings = Items(situation.stream.store, _Warning)

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        dangers = {thing.name: thing for thing in situation.picture.things if self._is_dangerous(thing)}
        warnings = {warning.thing: warning for warning in self._warnings}
        for name in warnings.keys() - dangers.keys():
            self._warnings.remove(warnings[name])
        for name, thing in dangers.items():
            warning = warnings.get(name) or self._react(thing)
            if not situation.is_due(warning.due):
                continue
            text = self._described(thing)
            answered = warning.told_at and any(at >= warning.told_at for at in situation.addressed_at.values())
            if warning.unanswered >= _TELLINGS_BEFORE_ALERT and not answered:
                self._alert(warning, f"{text} I have told someone at home, and had no answer.")
            if present := situation.picture.present:
                listener = next((name for name in present if name in situation.household.residents), present[0])
                words = f"{listener}, {text[0].lower()}{text[1:]}" if listener else text
                evidence = (thing.record_id,) if thing.record_id else ()
                told = partial(self._told, warning, bool(answered))
                yield Remark(
                    f"warn {name}", Priority.HAZARD, f"{words} Please see to it.", listener, evidence, on_end=told
                )
            else:
                search = partial(find, situation, None, may_wake=True, patient=False)
                reason = f"looking for someone to tell that the {name} is {thing.state}"
                yield Intention(f"warn {name}", Priority.HAZARD, reason, search, partial(self._searched, warning, text))

    def _is_dangerous(self, thing: ThingState) -> bool:
        described = self._situation.home.objects.get(thing.name)
        hazard = described.hazard if described else None
        if hazard is None or hazard.state != thing.state or (hazard.unattended and thing.alone_since is None):
            return False
        since = max(thing.since, thing.alone_since) if hazard.unattended and thing.alone_since else thing.since
        return self._situation.is_due(since + timedelta(minutes=hazard.after_minutes))

    def _described(self, thing: ThingState) -> str:
        described = self._situation.home.objects[thing.name]
        alone = ", and nobody is there" if described.hazard and described.hazard.unattended else ""
        return f"The {thing.name} in the {described.room} is {thing.state}{alone}."

    def _react(self, thing: ThingState) -> _Warning:
        situation = self._situation
        text = f"Change of plan: the {thing.name} is {thing.state}, so I will find someone and tell them now."
        evidence = (thing.record_id,) if thing.record_id else ()
        situation.note(Draft(source=Source.PLANNED, text=text, time=situation.now, importance=8, evidence=evidence))
        return self._warnings.save(_Warning(record_id=thing.record_id, thing=thing.name, due=situation.now))

    def _told(self, warning: _Warning, was_answered: bool, _: Result) -> None:
        warning.unanswered = 1 if was_answered else warning.unanswered + 1
        warning.told_at = self._situation.now
        self._repeat_later(warning)

    def _searched(self, warning: _Warning, text: str, result: Result) -> None:
        if not result.ok:
            self._alert(warning, f"{text} I can't find anyone at home to tell.")
            self._repeat_later(warning)

    def _repeat_later(self, warning: _Warning) -> None:
        warning.due = self._situation.now + _FIRST_REPEAT * 2 ** min(warning.rounds, _MOST_DOUBLINGS)
        warning.rounds += 1
        self._warnings.save(warning)

    def _alert(self, warning: _Warning, text: str) -> None:
        """Once a hazard, unless the call does not go out: then again in the next round."""
        if not warning.alerted:
            warning.alerted = True
            self._warnings.save(warning)
            rounds = warning.rounds

            def retry_if_unsent(sent: bool) -> None:
                if not sent:
                    warning.alerted, warning.unanswered = False, min(warning.unanswered, 1 if rounds else 0)
                    self._warnings.save(warning)

            self._situation.alert(text, retry_if_unsent)
