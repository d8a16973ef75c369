"""Notices a break in someone's routine, and raises the alarm when a resident has been unseen for unusually long."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import pairwise

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.stays import Stays
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Context, Interpreter
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.mind.settings import MindSettings
from robot_agent.people.habits import DAWN
from robot_agent.people.household import Household
from robot_agent.people.routines import Routine
from robot_agent.skills.commands import Result, Skill
from robot_agent.skills.searching import find, look_for, open_rooms
from robot_agent.store.items import Item, Items

_LATE_AFTERNOON, _NOON = time(15), time(12)
_LATE = timedelta(hours=2)
_SHORTEST_WORRY = timedelta(hours=12)
_BETWEEN_LOOKS, _LONG_GONE = timedelta(hours=2), timedelta(days=2)
_KNOWS_HABITS_AFTER = timedelta(days=3)
_HISTORY = timedelta(days=21)
_SOMEONE_TO_ASK = timedelta(hours=3)
_ANSWER_PATIENCE = timedelta(hours=1)
# After a start, look about before missing anyone: the robot may have been the one who was gone.
_SINCE_START = timedelta(hours=2)
# Each takes the interpreter some milliseconds of a step.
_MOST_READ_AT_ONCE = 40


@dataclass(kw_only=True)
class _Worry(Item):
    """Hangs off the person's last sighting."""

    stored_as = "worry"
    person: str
    searched_at: datetime | None = None
    put_off_until: datetime | None = None
    finding: str = ""
    alert_at: datetime | None = None


@dataclass(kw_only=True)
class _Lapse(Item):
    stored_as = "break in routine"
    person: str
    day: date


@dataclass
class Welfare:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    alerts: Alerts
    territory: Territory
    voices: Voices
    picture: Picture
    household: Household
    commitments: Items[Commitment]
    settings: MindSettings
    language: Language
    interpreter: Interpreter
    stays: Stays

    def __post_init__(self) -> None:
        self._worries = Items(self.stream.store, _Worry)
        self._lapses = Items(self.stream.store, _Lapse)
        self._reviewed_at: datetime | None = None
        self._looked_at: datetime | None = None
        self._is_looking = False
        self._tells_of_absence: dict[str, dict[int, bool]] = {}

    def propose(self) -> Iterable[Proposal]:
        if self._reviewed_at is None or abs(self.clock.now - self._reviewed_at) >= timedelta(minutes=10):
            self._reviewed_at = self.clock.now
            if self.clock.now - self.clock.started_at >= _SINCE_START:
                self._review()
        yield from self._looks_where_it_stirs()
        for worry in self._worries:
            if worry.person in self.picture.present:
                self._worries.remove(worry)
            elif worry.put_off_until and not self.clock.is_due(worry.put_off_until):
                continue
            elif worry.searched_at is None:
                search = partial(find, self.territory, worry.person, may_wake=True, patient=False)
                reason = self.language.say("goals.missing", person=worry.person)
                yield Intention(f"miss {worry.person}", Priority.DUE, reason, search, partial(self._searched, worry))
            elif worry.alert_at and self.clock.is_due(worry.alert_at):
                self._alert(worry)

    def _looks_where_it_stirs(self) -> Iterable[Proposal]:
        """A sensor may be showing a pet, but it is a chance to see someone who has long been missed."""
        now, picture, territory = self.clock.now, self.picture, self.territory
        if self.clock.is_quiet_hours() or (self._looked_at and abs(now - self._looked_at) < _BETWEEN_LOOKS):
            return
        stirring = {room for room in open_rooms(territory) if picture.presence.get(room)}
        # A look that is under way must end in that room, and not be dropped at its door and begun again.
        stirring -= {*territory.secluded_rooms(), *([] if self._is_looking else [picture.room])}
        for person in self.household.residents if stirring else ():
            seen = picture.last_seen(person)
            if seen and person not in picture.present and _SHORTEST_WORRY <= now - seen.last_time < _LONG_GONE:
                look = partial(self._look, person, territory.home.rooms.keys() - stirring)
                reason = self.language.say("goals.missing", person=person)
                yield Intention(f"glimpse {person}", Priority.PLAN, reason, look, self._looked)

    def _look(self, person: str, spared: set[str]) -> Skill:
        self._is_looking = True
        return look_for(self.territory, person, spared=spared)

    def _looked(self, _: Result) -> None:
        self._looked_at, self._is_looking = self.clock.now, False

    def _review(self) -> None:
        for person in self.household.residents:
            seen = self.picture.last_seen(person)
            if seen is None or person in self.picture.present or self.clock.now - seen.last_time < _LATE:
                continue
            is_new = all(worry.person != person for worry in self._worries)
            if is_new and self._is_overdue(person, seen) and not self.may_be_away(person, seen):
                self._worries.save(_Worry(record_id=seen.id, person=person))
            for routine in self.territory.routines:
                if routine.person == person and routine.pattern in ("appears", "returns"):
                    self._notice_lapse(routine, seen)

    def _is_overdue(self, person: str, seen: Memory) -> bool:
        """Unseen for the profile's limit. Where a private room has no sensor, for half as long again as ever before."""
        unseen, limit = self.clock.now - seen.last_time, timedelta(hours=self.settings.unseen_alert_hours)
        # A sensor may be showing a pet, so it can only put the worry off.
        if self.clock.now - self._last_sign(person, seen) < limit <= unseen < 2 * limit:
            return False
        is_watched = self.stays.senses_private_rooms or self._last_sign(person, seen) > seen.last_time
        if unseen >= limit or unseen < _SHORTEST_WORRY or is_watched:
            return unseen >= limit
        history = self.stream.latest(INWARD, [Source.SEEN], 2000, since=seen.time - _HISTORY, subject=person)
        if not history or seen.last_time - history[-1].time < _KNOWS_HABITS_AFTER:
            return False
        longest = max((later.time - earlier.last_time for later, earlier in pairwise(history)), default=timedelta())
        return unseen >= 1.5 * longest and not self.clock.is_quiet_hours()

    def _last_sign(self, person: str, seen: Memory) -> datetime:
        stirred_at = self.stays.stirred_at if self.household.residents == [person] else None
        return max(seen.last_time, stirred_at or seen.last_time)

    def _may_have_slept_here(self, person: str, seen: Memory, search: Result) -> bool:
        """The robot keeps out of bedrooms at night, so a night in and a day out look like a whole day away."""
        now = self.clock.now
        if not timedelta(days=1) <= now - seen.last_time < timedelta(days=2):
            return False
        unsearched = self.territory.home.rooms.get(search.room or "")
        may_be_in_bed = unsearched is not None and unsearched.sleeping and now.time() < _NOON
        return may_be_in_bed or not DAWN <= self._last_sign(person, seen).time() < _LATE_AFTERNOON

    def may_be_away(self, person: str, seen: Memory) -> bool:
        """True too while remarks about them are left to read at the next review. None is read twice."""
        now, known = self.clock.now, self._tells_of_absence.get(person, {})
        told = self.stream.latest(INWARD, [Source.TOLD], 300, since=seen.last_time - timedelta(days=7))
        recent = [memory for memory in told if now - memory.time < _HISTORY]
        known = self._tells_of_absence[person] = {each.id: known[each.id] for each in recent if each.id in known}
        unread = [
            each for each in recent if each.id not in known and mentions(self.language.in_third_person(each), person)
        ]
        for memory in unread[:_MOST_READ_AT_ONCE]:
            readings = self.interpreter.interpret(memory.text, Context(memory.time, memory.speaker))
            known[memory.id] = any(reading.intent == "inform.away" for reading in readings)
        return any(known.values()) or len(unread) > _MOST_READ_AT_ONCE

    def _notice_lapse(self, routine: Routine, seen: Memory) -> None:
        today = self.clock.now.date()
        usual = self.clock.zone.at(today, routine.start)
        is_missing = routine.applies_on(today) and seen.last_time < usual - _LATE and self.clock.now >= usual + _LATE
        lapse = next((each for each in self._lapses if each.person == routine.person), None)
        if not is_missing or (lapse and lapse.day == today) or self.may_be_away(routine.person, seen):
            return
        text = self.language.say("welfare.lapse", routine=routine, by=usual + _LATE, today=today)
        evidence = tuple(filter(None, [routine.record_id, seen.id]))
        memory = self.journal.note(
            Draft(source=Source.INFERRED, text=text, time=self.clock.now, importance=5, evidence=evidence)
        )
        self._lapses.save(_Lapse(id=lapse.id if lapse else 0, record_id=memory.id, person=routine.person, day=today))

    def _searched(self, worry: _Worry, result: Result) -> None:
        seen = self.stream.get(worry.record_id)
        if result.ok or seen is None:
            return
        worry.searched_at = worry.alert_at = self.clock.now
        worry.finding = self.language.say("welfare.finding", result=result) if result.why_not else ""
        others = [self.picture.last_seen(name) for name in self.household.residents if name != worry.person]
        nearest = max(filter(None, others), key=lambda each: each.last_time, default=None)
        if nearest and self.clock.now - nearest.last_time < _SOMEONE_TO_ASK and not self.clock.is_quiet_hours():
            worry.alert_at += _ANSWER_PATIENCE
            question = self.language.say("welfare.question", person=worry.person, seen=seen, now=self.clock.now)
            self.commitments.save(
                own_report(seen.id, nearest.subject, question, self.clock.now, expires=worry.alert_at)
            )
        elif not worry.put_off_until and self._may_have_slept_here(worry.person, seen, result):
            worry.searched_at = worry.alert_at = None
            worry.put_off_until = self.clock.zone.next_at(_NOON, self.clock.now)
            self.alerts.notify("concern", self._account(worry, seen))
        self._worries.save(worry)

    def _alert(self, worry: _Worry) -> None:
        seen = self.stream.get(worry.record_id)
        asked = [each for each in self.commitments if each.record_id == worry.record_id and each.delivered_at]
        is_answered = any(
            self.voices.addressed_at.get(each.to, each.made_at) > (each.delivered_at or each.made_at) for each in asked
        )
        worry.alert_at = None
        self._worries.save(worry)
        if seen and not is_answered:
            self.alerts.send(self._account(worry, seen))

    def _account(self, worry: _Worry, seen: Memory) -> str:
        return self.language.say(
            "welfare.alert", person=worry.person, seen=seen, now=self.clock.now, finding=worry.finding
        )
