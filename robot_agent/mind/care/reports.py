"""Keeps a log of what was sent outside the home, and sends the evening summary. Neither holds a confidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.messages import OutgoingKind
from robot_agent.mind.care.doses import Doses
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.intention import Proposal
from robot_agent.mind.settings import MindSettings
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

_KEPT_FOR = timedelta(days=31)


@dataclass(kw_only=True)
class Incident(Item):
    stored_as = "incident"
    kind: OutgoingKind
    text: str
    at: datetime


@dataclass(kw_only=True)
class _Summed(Item):
    stored_as = "summary"
    day: date


@dataclass
class Reports:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    alerts: Alerts
    picture: Picture
    household: Household
    settings: MindSettings
    language: Language
    doses: Doses

    def __post_init__(self) -> None:
        self._incidents, self._summed = Items(self.stream.store, Incident), Items(self.stream.store, _Summed)
        self.alerts.on_raised = self._log

    def incidents(self, person: str | None, since: datetime) -> list[Incident]:
        """Those that name `person`, or no other resident."""
        others = [name for name in self.household.residents if person and name != person]
        return [
            each
            for each in self._incidents
            if each.at >= since
            and (mentions(each.text, person or "") or not any(mentions(each.text, name) for name in others))
        ]

    def propose(self) -> Iterable[Proposal]:
        today, hour = self.clock.now.date(), self.settings.summary_at
        if hour is None or not self.clock.is_right or not self.household.residents:
            return ()
        last = next(iter(self._summed), None)
        is_done = last is not None and last.day == today
        if self.clock.is_due(self.clock.zone.at(today + timedelta(days=is_done), hour)):
            self._summed.save(_Summed(id=last.id if last else 0, day=today))
            self.alerts.notify("summary", self._summary(today))
            for old in [each for each in self._incidents if self.clock.now - each.at > _KEPT_FOR]:
                self._incidents.remove(old)
        return ()

    def _summary(self, today: date) -> str:
        now, say = self.clock.now, self.language.say
        people = [
            say(
                "care.day_of",
                person=name,
                seen=self.picture.last_seen(name),
                doses=[
                    each for each in self.doses.logged(name) if each.due.date() == today and self.doses.is_shared(each)
                ],
                now=now,
            )
            for name in self.household.residents
        ]
        kinds = [each.kind for each in self.incidents(None, self.clock.zone.at(today, time(0)))]
        return say("care.summary", people=people, kinds=kinds, now=now)

    def _log(self, kind: OutgoingKind, text: str, record_id: int | None) -> None:
        """Each hangs off a record, so that it can be erased."""
        if kind != "summary":
            now = self.clock.now
            record_id = record_id or self.journal.note(Draft(source=Source.DID, text=text, time=now, importance=3)).id
            self._incidents.save(Incident(record_id=record_id, kind=kind, text=text, at=now))
