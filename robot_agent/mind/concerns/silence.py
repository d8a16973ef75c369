"""Looks in on whoever has stayed far too long in a room, or has not got up. Where it may not look, it asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial
from typing import Literal

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.stays import Stay, Stays
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.mind.concerns.door_checks import DoorChecks
from robot_agent.mind.concerns.knocking import Knocking
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.people.habits import DAWN, least_limit
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result, Skill, Wait
from robot_agent.skills.moving import go, go_to_door, look_about
from robot_agent.skills.searching import find
from robot_agent.store.items import Item, Items

_TIMES_ASKED = 2
_ANSWER_WAIT = timedelta(seconds=45)
# A stopped or stranded robot still has to raise the alarm.
_LONGEST_INQUIRY = timedelta(minutes=15)
_BEDTIME_FROM = time(20)
_AT_HOME_LAST_NIGHT = timedelta(hours=17)  # before dawn
_SOMEONE_AT_HOME = timedelta(hours=3)
_FETCH_WITHIN = timedelta(minutes=15)
# After a start, the robot may have been the one who was gone.
_SINCE_START = timedelta(minutes=10)


@dataclass(kw_only=True)
class _Checked(Item):
    """When the robot last looked in on someone."""

    stored_as = "looked in on"
    person: str
    at: datetime
    raised_alert: bool


@dataclass(frozen=True)
class _Worry:
    """One of `people` may be in `room`: a sensor shows a `stay`, they were last seen there, or they sleep there."""

    grounds: Literal["sensed", "seen", "abed"]
    room: str
    people: tuple[str, ...]
    since: datetime
    stay: Stay | None = None

    @property
    def key(self) -> str:
        return f"look in {self.room} {self.grounds} {'' if self.stay else self.people[0]}"

    @property
    def person(self) -> str | None:
        return self.people[0] if len(self.people) == 1 else None


@dataclass
class _Inquiry:
    worry: _Worry
    began: datetime
    asked_at: datetime | None = None


@dataclass
class Silence:
    clock: Clock
    journal: Journal
    alerts: Alerts
    territory: Territory
    picture: Picture
    household: Household
    home: Home
    commitments: Items[Commitment]
    language: Language
    stays: Stays
    door_checks: DoorChecks
    knocking: Knocking
    may_be_away: Callable[[str, Memory], bool]

    def __post_init__(self) -> None:
        self._checks = Items(self.journal.stream.store, _Checked)
        self._inquiry: _Inquiry | None = None
        self._to_say: Remark | None = None

    def propose(self) -> Iterable[Proposal]:
        # Before the update, in which a known voice would end the stay with nothing learned from it.
        if self._inquiry and self._is_answered(self._inquiry):
            self._conclude(self._inquiry, Result(True))
        self.stays.update(self.clock.now)
        if inquiry := self._take_up(self._worries()):
            worry = inquiry.worry
            if worry.stay and self.clock.is_due(inquiry.began + _LONGEST_INQUIRY):
                self._conclude(inquiry, Result(False))
            else:
                reason = self.language.say("silence.looking_in", worry=worry)
                run, ended = partial(self._inquire, inquiry), partial(self._conclude, inquiry)
                yield Intention(worry.key, Priority.HAZARD if worry.stay else Priority.DUE, reason, run, ended)
        if self._to_say:
            yield self._to_say
        yield from self.door_checks.propose()

    def _take_up(self, worries: Iterable[_Worry]) -> _Inquiry | None:
        """One at a time, and what a sensor shows comes first."""
        worry, inquiry = next(iter(worries), None), self._inquiry
        if inquiry and worry and inquiry.worry.key == worry.key:
            inquiry.worry = worry
        elif inquiry or worry:
            self._inquiry = _Inquiry(worry, self.clock.now) if worry else None
            self._to_say = None if inquiry else self._to_say
        return self._inquiry

    def _worries(self) -> Iterable[_Worry]:
        stays = self.stays
        for stay in stays.current:
            if not stay.raised_alert and self._is_overdue(stay.room, stays.out_of_sight, stay.since, is_sensed=True):
                # A sighting in the first minutes of a stay does not move its start.
                people = stays.unseen_since(stay.since) or stays.out_of_sight
                yield _Worry("sensed", stay.room, tuple(people), stay.since, stay)
        if not (self.clock.is_right and self.clock.is_due(self.clock.started_at + _SINCE_START)):
            return
        for person in stays.out_of_sight:
            if (seen := stays.last_seen(person)) and (worry := self._unseen(person, seen)):
                if self._inquiry or not self.may_be_away(person, seen):
                    yield worry
                else:
                    self._note_check([person], raised_alert=False)

    def _unseen(self, person: str, seen: Memory) -> _Worry | None:
        now, since = self.clock.now, seen.last_time
        check = next((each for each in self._checks if each.person == person and since <= each.at <= now), None)
        if check and check.raised_alert:
            return None
        known_at = max(filter(None, [since, self.stays.stirred_at, check.at if check else None]))
        dawn = self.clock.zone.at(now.date(), DAWN)
        if dawn - _AT_HOME_LAST_NIGHT <= since and known_at < dawn <= now and not self._may_be_asleep([person]):
            bedroom = self._bedroom_of(person)
            if bedroom and self.picture.presence.get(bedroom) is not False:
                return _Worry("abed", bedroom, (person,), since)
        room = seen.room or ""
        has_left = known_at > since or any(
            moments.get(room, since) > since for moments in (self.picture.looked_at, self.stays.sensed_at)
        )
        if room in self.home.rooms and not has_left and self._is_overdue(room, [person], since, is_sensed=False):
            return _Worry("seen", room, (person,), since)
        return None

    def _is_overdue(self, name: str, people: Sequence[str], since: datetime, *, is_sensed: bool) -> bool:
        room = self.home.rooms[name]
        if not (people and self.clock.is_due(since + least_limit(room, self.stays.is_learned))):
            return False
        # With no sensor to say otherwise, whoever is missed at night has gone to bed.
        if (room.sleeping or not is_sensed) and self._may_be_asleep(people):
            return False
        candidates = self.stays.unseen_since(since) if is_sensed else people
        return self.clock.is_due(since + self.stays.habit_limit(name, candidates or people, since))

    def _may_be_asleep(self, people: Sequence[str]) -> bool:
        clock = self.clock
        risen_by = clock.zone.at(clock.now.date(), max(map(self.stays.risen_by, people)))
        return not clock.is_due(risen_by) or clock.now.time() >= _BEDTIME_FROM or clock.is_quiet_hours()

    def _bedroom_of(self, person: str) -> str | None:
        bedrooms = [name for name, room in self.home.rooms.items() if room.sleeping]
        return bedrooms[0] if len(bedrooms) == 1 else self.stays.last_seen_among(person, bedrooms)

    def _inquire(self, inquiry: _Inquiry) -> Skill:
        """Succeeds unless someone may be in the room and gives no answer."""
        around, room = self.territory, inquiry.worry.room
        if not self.home.rooms[room].private and (yield from go(around, room)).ok:
            return (yield from look_about(around))
        if not inquiry.worry.stay and (yield from find(around, inquiry.worry.person, patient=False)).ok:
            return Result(True)
        yield from go_to_door(around, room)
        for times in range(_TIMES_ASKED):
            if self.picture.presence.get(room) is False:
                return Result(True)
            self._say(
                self.language.to(inquiry.worry.person).say(
                    "silence.ask_again" if times else "silence.ask", worry=inquiry.worry
                ),
                inquiry,
            )
            inquiry.asked_at = inquiry.asked_at or self.clock.now
            yield Wait(enough=lambda: self._to_say is None)
            yield Wait(self.clock.now + _ANSWER_WAIT)
        return Result(False)

    def _say(self, text: str, inquiry: _Inquiry, *, asks: bool = True) -> None:
        def said(_: Result) -> None:
            self._to_say = None if self._to_say is remark else self._to_say

        remark = self._to_say = Remark("look in", Priority.HAZARD, text, inquiry.worry.person, on_end=said, asks=asks)

    def _is_answered(self, inquiry: _Inquiry) -> bool:
        """By any voice: one through a door is hard to know. What it says is read for danger like all else."""
        heard_at = self.knocking.voice_heard_at
        return bool(heard_at and inquiry.asked_at and inquiry.asked_at <= heard_at <= self.clock.now)

    def _conclude(self, inquiry: _Inquiry, result: Result) -> None:
        worry, self._inquiry, self._to_say = inquiry.worry, None, None
        if result.ok:
            self._note_check(worry.people, raised_alert=False)
            if worry.stay:
                self.stays.settle(worry.stay)
            return
        now = self.clock.now
        event = self.language.say("silence.event", worry=worry, was_asked=bool(inquiry.asked_at), now=now)
        record = self.journal.note(Draft(source=Source.DID, text=event, time=now, room=worry.room, importance=8))
        others = [name for name in self.household.residents if name != worry.person]
        plea = self.language.say("silence.plea", event=event)
        for name in others:
            self.commitments.save(
                own_report(record.id, name, plea, now, expires=now + _FETCH_WITHIN, overrides_quiet_hours=True)
            )
        self._note_check(worry.people, raised_alert=True)
        if worry.stay:
            self.stays.note_alert(worry.stay)
        # A shut door alone is weak grounds, and someone who is at home can open it.
        if worry.stay or not set(others) - set(self.stays.unseen_since(now - _SOMEONE_AT_HOME)):
            self.alerts.send(event, record_id=record.id)
            self._say(self.language.say("silence.calling"), inquiry, asks=False)

    def _note_check(self, people: Iterable[str], *, raised_alert: bool) -> None:
        for person in people:
            old = next((each.id for each in self._checks if each.person == person), 0)
            self._checks.save(_Checked(id=old, person=person, at=self.clock.now, raised_alert=raised_alert))
