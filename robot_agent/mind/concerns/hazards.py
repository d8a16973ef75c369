"""Tells someone of a danger, again and again until it is over, and calls out when nobody answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture, ThingState
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find
from robot_agent.store.items import Item, Items

_FIRST_REPEAT = timedelta(minutes=5)
_MOST_DOUBLINGS = 6
_TELLINGS_BEFORE_ALERT = 2
_MOST_REPORTED = 3
_GRAVE_PATIENCE = timedelta(seconds=100)
_SAME_DANGER = 0.35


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
    alert_sent: bool = False
    # A grave one is called out then, unless someone has answered.
    alert_at: datetime | None = None


@dataclass(kw_only=True)
class _Called(Item):
    stored_as = "hazard alert"
    at: datetime


@dataclass
class Hazards:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    gate: Gate
    alerts: Alerts
    territory: Territory
    voices: Voices
    picture: Picture
    household: Household
    home: Home
    language: Language
    on_danger: Callable[[str], None]

    def __post_init__(self) -> None:
        self._warnings = Items(self.stream.store, _Warning)
        self._called = Items(self.stream.store, _Called)

    @property
    def raised_the_alert(self) -> bool:
        """Whether the alert that stands is for a hazard, and not for a person."""
        return any(each.at == self.alerts.last_alert_at for each in self._called)

    def warn_of(self, report: Memory, *, is_grave: bool = False) -> None:
        """No sensor will say when this is over, so it ends when someone answers or an alert has gone out."""
        alike = [each for each in self._warnings if each.thing is None and (each.alert_at or not is_grave)]
        if len(alike) < _MOST_REPORTED:
            alert_at = self.clock.now + _GRAVE_PATIENCE if is_grave else None
            self._react(None, self.language.say("hazards.reported", text=report.text), report.id, alert_at)

    def call_off(self, report: Memory) -> bool:
        """A danger is reported to be over. That ends only what it is about, and says whether there was any."""
        embed = self.stream.embedder.embed
        ended = [
            each
            for each in self._warnings
            if each.thing is None and float(embed(each.text) @ embed(report.text)) >= _SAME_DANGER
        ]
        for warning in ended:
            self._warnings.remove(warning)
        called = self.stream.get_many(filter(None, (each.record_id for each in self._called)))
        is_cleared = any(float(embed(each.text) @ embed(report.text)) >= _SAME_DANGER for each in called)
        if is_cleared and self.raised_the_alert:
            self.alerts.notify("all_clear", self.language.say("hazards.over", text=report.text), record_id=report.id)
        return bool(ended) or is_cleared

    def propose(self) -> Iterable[Proposal]:
        self._review()
        for warning in self._warnings:
            if warning.alert_at and self.clock.is_due(warning.alert_at):
                self._alert(warning, "hazards.unanswered" if warning.told_at else "hazards.nobody_home")
            if not self.clock.is_due(warning.due):
                continue
            if warning.unanswered >= _TELLINGS_BEFORE_ALERT and not self._is_answered(warning):
                self._alert(warning, "hazards.unanswered")
            if present := self.picture.present:
                listener = next((name for name in present if name in self.household.residents), present[0])
                is_grave = warning.alert_at is not None
                text = self.language.to(listener).say(
                    "hazards.warning", listener=listener, danger=warning.text, is_grave=is_grave
                )
                # A warning is for whoever is there, visitors too.
                evidence = tuple(each for each in [warning.record_id] if each and self.gate.may_say([each]))
                told = partial(self._told, warning)
                yield Remark(
                    f"warn {warning.id}", Priority.HAZARD, text, listener, evidence, on_end=told, asks=is_grave
                )
            else:
                search = partial(find, self.territory, None, may_wake=True, patient=False)
                searched = partial(self._searched, warning)
                reason = self.language.say("goals.warning")
                yield Intention(f"warn {warning.id}", Priority.HAZARD, reason, search, searched)

    def _review(self) -> None:
        dangers = {thing.name: thing for thing in self.picture.things if self._is_dangerous(thing)}
        for warning in self._warnings:
            is_over = (
                not dangers.pop(warning.thing, None)
                if warning.thing
                else (warning.alert_sent and warning.rounds > 0) or self._is_answered(warning)
            )
            if is_over:
                self._warnings.remove(warning)
        for name, thing in dangers.items():
            self.on_danger(name)
            described = self.home.objects[name]
            is_alone = bool(described.hazard and described.hazard.unattended)
            danger = self.language.say("hazards.thing", thing=thing, room=described.room, is_alone=is_alone)
            self._react(name, danger, thing.record_id)

    def _is_dangerous(self, thing: ThingState) -> bool:
        described = self.home.objects.get(thing.name)
        hazard = described.hazard if described else None
        if hazard is None or hazard.state != thing.state or (hazard.unattended and thing.alone_since is None):
            return False
        since = max(thing.since, thing.alone_since) if hazard.unattended and thing.alone_since else thing.since
        return self.clock.is_due(since + timedelta(minutes=hazard.after_minutes))

    def _is_answered(self, warning: _Warning) -> bool:
        return warning.told_at is not None and any(at >= warning.told_at for at in self.voices.addressed_at.values())

    def _react(self, thing: str | None, text: str, record_id: int | None, alert_at: datetime | None = None) -> None:
        plan = self.language.say("hazards.plan", danger=text)[:1000]
        evidence = (record_id,) if record_id else ()
        self.journal.note(Draft(source=Source.PLANNED, text=plan, time=self.clock.now, importance=8, evidence=evidence))
        self._warnings.save(
            _Warning(record_id=record_id, thing=thing, text=text, due=self.clock.now, alert_at=alert_at)
        )

    def _told(self, warning: _Warning, result: Result) -> None:
        if not result.ok and result.why_not:
            self._alert(warning, "hazards.unsaid")
        warning.unanswered = 1 if self._is_answered(warning) else warning.unanswered + 1
        warning.told_at = self.clock.now
        self._repeat_later(warning)

    def _searched(self, warning: _Warning, result: Result) -> None:
        if not result.ok:
            self._alert(warning, "hazards.nobody_home")
            self._repeat_later(warning)

    def _repeat_later(self, warning: _Warning) -> None:
        warning.due = self.clock.now + _FIRST_REPEAT * 2 ** min(warning.rounds, _MOST_DOUBLINGS)
        warning.rounds += 1
        self._warnings.save(warning)

    def _alert(self, warning: _Warning, key: str) -> None:
        if not warning.alert_sent:
            warning.alert_sent = True
            self._warnings.save(warning)
            self.alerts.send(self.language.say(key, danger=warning.text), record_id=warning.record_id)
            last = next(iter(self._called), None)
            self._called.save(_Called(id=last.id if last else 0, record_id=warning.record_id, at=self.clock.now))
