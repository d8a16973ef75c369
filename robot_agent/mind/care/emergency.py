"""Raises an alert for a person in danger, fetches whoever is at home, and stands the alert down."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.care.judging import Judge
from robot_agent.mind.concerns.errands import Errand, Errands
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

# Cries that follow one another are one emergency.
_ONE_EMERGENCY = timedelta(minutes=2)
_FETCH_WITHIN = timedelta(minutes=5)
_LATELY = timedelta(hours=12)
_STANDS_FOR = timedelta(hours=24)
_MOST_QUOTED_CHARS = 200


@dataclass(frozen=True)
class Cry:
    """Words that may mean danger. Of those that `are_private`, only the kind of danger leaves the home."""

    person: str | None
    words: str = ""
    are_private: bool = False


@dataclass(kw_only=True)
class _Raised(Item):
    stored_as = "emergency"
    person: str | None
    at: datetime


@dataclass
class Emergency:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    alerts: Alerts
    picture: Picture
    household: Household
    commitments: Items[Commitment]
    language: Language
    errands: Errands
    judge: Judge
    say: Callable[[str, str | None], None]

    def __post_init__(self) -> None:
        self._raised = Items(self.stream.store, _Raised)
        self._is_sent = False

    @property
    def is_standing(self) -> bool:
        """Whether any recent alert has had no all-clear."""
        at = self.alerts.last_alert_at
        return at is not None and self.clock.now - at < _STANDS_FOR

    def concerns(self, person: str | None) -> bool:
        """Whether the standing alert is for `person`, as far as the robot knows."""
        raised = self._standing()
        return raised.person == person if raised else self.household.residents == [person]

    def call_for(self, cry: Cry, cause: str = "called") -> None:
        """`cause` is a key of the phrasebook's `emergency.event`."""
        now, room, say, person = self.clock.now, self.picture.room, self.language.say, cry.person
        if (last := self._standing()) and last.person == person and abs(now - last.at) < _ONE_EMERGENCY:
            self.say(say("emergency.again", person=person, sent=self._is_sent), person)
            return
        self.say(
            self.language.to(person).say("emergency.heard", person=person, is_private=cry.are_private, cause=cause),
            person,
        )
        event = say("emergency.event", person=person, room=room, now=now, cause=cause)
        record = self.journal.note(
            Draft(source=Source.SEEN, text=event, time=now, room=room, importance=10, visibility=Visibility.ANYONE)
        )
        kind = self.judge.kind_of(cry.words) if cry.words else None
        # Anyone at home may be shown this alert later, and words of self-harm are their speaker's own.
        quoted = "" if cry.are_private or kind == "self_harm" else cry.words[:_MOST_QUOTED_CHARS]
        others = [name for name in self.household.residents if self._may_be_at_home(name, person)]

        def report(sent: bool) -> None:
            self._is_sent = sent
            if self.is_standing:
                self.say(self.language.to(person).say("emergency.outcome", sent=sent, fetches=bool(others)), person)

        self._raise(record, person, room, say("emergency.alert", event=event, words=quoted, kind=kind), report)
        for other in others:
            self._fetch(record, other, say("emergency.plea", event=event))

    def reported(self, report: Memory, room: str | None) -> None:
        """Another program has seen somebody in danger."""
        residents, say = self.household.residents, self.language.say
        person = next((name for name in residents if mentions(report.text, name)), None)
        self._raise(report, person, room, say("emergency.reported", text=report.text, now=self.clock.now), None)
        for each in residents:
            self._fetch(
                report, each, self.language.to(each).say("emergency.seen", text=report.text, is_theirs=each == person)
            )

    def stand_down(self, speaker: str | None, then: Callable[[bool], None]) -> None:
        if raised := self._standing():
            for plea in [each for each in self.commitments if each.record_id == raised.record_id]:
                self.commitments.remove(plea)
            self.errands.drop(lambda errand: errand.task == "stay" and errand.made_at == raised.at)
        self.alerts.notify("all_clear", self.language.say("emergency.over", person=speaker, now=self.clock.now), then)

    def _standing(self) -> _Raised | None:
        return next((each for each in self._raised if each.at == self.alerts.last_alert_at), None)

    def _raise(
        self, record: Memory, person: str | None, room: str | None, text: str, then: Callable[[bool], None] | None
    ) -> None:
        for earlier in self._raised:
            self._raised.remove(earlier)
        self._raised.save(_Raised(record_id=record.id, person=person, at=self.clock.now))
        self._is_sent = False
        self.errands.clear(later_too=True)
        if room:
            self.errands.add(Errand(task="stay", made_at=self.clock.now, requester=person, rooms=(room,)))
        self.alerts.send(text, then, record_id=record.id)

    def _fetch(self, record: Memory, person: str, plea: str) -> None:
        now = self.clock.now
        self.commitments.save(
            own_report(record.id, person, plea, now, expires=now + _FETCH_WITHIN, overrides_quiet_hours=True)
        )

    def _may_be_at_home(self, name: str, caller: str | None) -> bool:
        """Someone to fetch. There is no need if a resident has heard the cry already."""
        if any(each != caller and each in self.household.residents for each in self.picture.present):
            return False
        seen = self.picture.last_seen(name)
        return name != caller and (seen is None or self.clock.now - seen.last_time < _LATELY)
