"""Tells someone of a danger, again and again until it is over, and calls out when nobody answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import ThingState
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import as_sentence
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find
from robot_agent.store.items import Item, Items

_FIRST_REPEAT = timedelta(minutes=5)
_MOST_DOUBLINGS = 6
_TELLINGS_BEFORE_ALERT = 2
_MOST_REPORTED = 3


@dataclass(kw_only=True)
class _Warning(Item):
    """Of a `thing` in a dangerous state or, with none, of a danger that another program reported."""

    stored_as = "warning"
    thing: str | None
    text: str
    due: datetime
    rounds: int = 0
    told_at: datetime | None = None
    unanswered: int = 0
    alert_round: int | None = None
    alert_sent: bool = False


class Hazards:
    def __init__(self, situation: Situation, on_danger: Callable[[str], None]) -> None:
        self._situation, self._on_danger = situation, on_danger
        self._warnings = Items(situation.stream.store, _Warning)

    def warn_of(self, report: Memory) -> None:
        """No sensor will say when this is over, so it ends when someone answers or an alert has gone out."""
        if sum(warning.thing is None for warning in self._warnings) < _MOST_REPORTED:
            self._react(None, as_sentence(report.text), report.id)

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        self._review()
        for warning in self._warnings:
            if not situation.is_due(warning.due):
                continue
            if warning.unanswered >= _TELLINGS_BEFORE_ALERT and not self._is_answered(warning):
                self._alert(warning, "I have told someone at home, and had no answer.")
            if present := situation.picture.present:
                listener = next((name for name in present if name in situation.household.residents), present[0])
                text = f"{listener}, {continued(warning.text)}" if listener else warning.text
                # A warning is for whoever is there, visitors too.
                evidence = tuple(each for each in [warning.record_id] if each and situation.may_say([each]))
                told = partial(self._told, warning)
                yield Remark(
                    f"warn {warning.id}", Priority.HAZARD, f"{text} Please see to it.", listener, evidence, on_end=told
                )
            else:
                search = partial(find, situation, None, may_wake=True, patient=False)
                searched = partial(self._searched, warning)
                yield Intention(f"warn {warning.id}", Priority.HAZARD, "looking for someone to warn", search, searched)

    def _review(self) -> None:
        dangers = {thing.name: thing for thing in self._situation.picture.things if self._is_dangerous(thing)}
        for warning in self._warnings:
            is_over = (
                not dangers.pop(warning.thing, None)
                if warning.thing
                else warning.alert_sent or self._is_answered(warning)
            )
            if is_over:
                self._warnings.remove(warning)
        for name, thing in dangers.items():
            self._on_danger(name)
            described = self._situation.home.objects[name]
            alone = ", and nobody is there" if described.hazard and described.hazard.unattended else ""
            self._react(name, f"The {name} in the {described.room} is {thing.state}{alone}.", thing.record_id)

    def _is_dangerous(self, thing: ThingState) -> bool:
        described = self._situation.home.objects.get(thing.name)
        hazard = described.hazard if described else None
        if hazard is None or hazard.state != thing.state or (hazard.unattended and thing.alone_since is None):
            return False
        since = max(thing.since, thing.alone_since) if hazard.unattended and thing.alone_since else thing.since
        return self._situation.is_due(since + timedelta(minutes=hazard.after_minutes))

    def _is_answered(self, warning: _Warning) -> bool:
        return warning.told_at is not None and any(
            at >= warning.told_at for at in self._situation.addressed_at.values()
        )

    def _react(self, thing: str | None, text: str, record_id: int | None) -> None:
        situation = self._situation
        plan = f"Change of plan: find someone now, and tell them that {continued(text)}"[:1000]
        evidence = (record_id,) if record_id else ()
        situation.note(Draft(source=Source.PLANNED, text=plan, time=situation.now, importance=8, evidence=evidence))
        self._warnings.save(_Warning(record_id=record_id, thing=thing, text=text, due=situation.now))

    def _told(self, warning: _Warning, result: Result) -> None:
        if not result.ok and result.why_not:
            self._alert(warning, "I could not say so to anyone at home.")
        warning.unanswered = 1 if self._is_answered(warning) else warning.unanswered + 1
        warning.told_at = self._situation.now
        self._repeat_later(warning)

    def _searched(self, warning: _Warning, result: Result) -> None:
        if not result.ok:
            self._alert(warning, "I can't find anyone at home to tell.")
            self._repeat_later(warning)

    def _repeat_later(self, warning: _Warning) -> None:
        warning.due = self._situation.now + _FIRST_REPEAT * 2 ** min(warning.rounds, _MOST_DOUBLINGS)
        warning.rounds += 1
        self._warnings.save(warning)

    def _alert(self, warning: _Warning, why: str) -> None:
        """Once a hazard, unless the call does not go out: then again in each round."""

        def note_if_sent(sent: bool) -> None:
            warning.alert_sent = sent
            self._warnings.save(warning)

        if not warning.alert_sent and warning.alert_round != warning.rounds:
            warning.alert_round = warning.rounds
            self._warnings.save(warning)
            self._situation.alert(f"{warning.text} {why}", note_if_sent)
