"""Speaks unasked, with tact: greets people, and asks later about what mattered to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions, stems
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.settings import MindSettings
from robot_agent.models.reading import support
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain
from robot_agent.store.items import Item, Items

_MATTERS = 5.0
_MATTERS_WITHOUT_DATE = 6.5
_ABSENCE = timedelta(hours=5)
_GREETING_WINDOW = timedelta(minutes=2)
# Leave room for people to speak first, and do not cut into their talk.
_PAUSE = timedelta(seconds=3)
_LULL = timedelta(seconds=45)
_EVENT_LASTS = timedelta(hours=2, minutes=30)
_EARLIEST_WITHOUT_CLOCK = time(16)
_STALE = timedelta(days=3)
_SAME_MATTER = 0.4
# A correction that names a time moves the event.
_OF_WHAT_IS_AHEAD = ("inform.upcoming", "inform.away", "inform.correct")


@dataclass(kw_only=True)
class _Curiosity(Item):
    stored_as = "follow-up"
    person: str
    due: datetime
    event_at: datetime | None = None


@dataclass(kw_only=True)
class _Tally(Item):
    stored_as = "remarks"
    day: date
    remarks: int = 0


@dataclass
class Initiative:
    clock: Clock
    stream: MemoryStream
    gate: Gate
    territory: Territory
    voices: Voices
    manners: Manners
    picture: Picture
    household: Household
    settings: MindSettings
    language: Language

    def __post_init__(self) -> None:
        self._curiosities = Items(self.stream.store, _Curiosity)
        self._tally = Items(self.stream.store, _Tally)
        self._seen_at: dict[str, datetime] = {}
        self._met_at: dict[str, datetime] = {}
        self._ungreeted: set[str] = set()

    def heard(self, memory: Memory, intent: str) -> None:
        """Note what to ask about later, and drop what they have now told of themselves."""
        person = memory.speaker
        if person is None or person not in self.household.residents:
            return
        when, _ = self.language.find_when(memory.text, self.clock.now)
        schedule = when.schedule(self.clock.now, self.clock.zone)
        day_at = self.clock.zone.at(when.day, time(9)) if when.day else None
        event_at = schedule.first(self.clock.zone) if schedule else day_at
        is_ahead = event_at is not None and intent in _OF_WHAT_IS_AHEAD and event_at.date() >= self.clock.now.date()
        for curiosity in self._curiosities:
            earlier = self.stream.get(curiosity.record_id)
            if curiosity.person == person and earlier and self._is_same_matter(earlier, memory):
                has_happened = self.clock.now >= (curiosity.event_at or earlier.time + _EVENT_LASTS)
                if not (has_happened or is_ahead or support(memory.text, earlier.text).contradicts > 0.5):
                    return
                self._curiosities.remove(curiosity)
                if not is_ahead:
                    return
        if not mentions(self.language.in_third_person(memory), person) or memory.shown or when.rule:
            return
        if is_ahead and event_at and memory.importance >= _MATTERS:
            due = event_at + _EVENT_LASTS if schedule else self.clock.zone.at(event_at.date(), _EARLIEST_WITHOUT_CLOCK)
            due = max(due, self.clock.now + _EVENT_LASTS)
            self._curiosities.save(_Curiosity(record_id=memory.id, person=person, due=due, event_at=event_at))
        elif memory.importance >= _MATTERS_WITHOUT_DATE and intent == "inform.unwell":
            self._curiosities.save(_Curiosity(record_id=memory.id, person=person, due=self.clock.now + _ABSENCE))

    def propose(self) -> Iterable[Proposal]:
        here = self._watch_arrivals()
        for stale in [each for each in self._curiosities if self.clock.now >= each.due + _STALE]:
            self._curiosities.remove(stale)
        if not here or self.clock.is_quiet_hours() or self._tally_today().remarks >= self.settings.remarks_per_day:
            return
        if not self.manners.current.listens_at(self.clock.now):
            return
        for person in here:
            curiosity = next(
                (each for each in self._curiosities if each.person == person and self.clock.is_due(each.due)), None
            )
            memory = self.stream.get(curiosity.record_id) if curiosity else None
            if curiosity and memory and self.gate.may_say([memory.id]):
                key = "initiative.how_it_went" if curiosity.event_at else "initiative.how_they_feel"
                text = self.language.say(key, person=person, memory=memory, now=self.clock.now)
                remark = Remark(
                    f"ask {curiosity.id}",
                    Priority.COURTESY,
                    text,
                    person,
                    (memory.id,),
                    on_end=partial(self._said, person, curiosity),
                    asks=True,
                )
            elif person in self._ungreeted:
                remark = Remark(
                    f"greet {person}",
                    Priority.COURTESY,
                    self.language.say("initiative.greeting", person=person, now=self.clock.now),
                    person,
                    on_end=partial(self._said, person, None),
                )
            else:
                continue
            is_lull = self.voices.heard_at is None or self.clock.is_due(self.voices.heard_at + _LULL)
            if is_lull and self.clock.is_due(self._met_at[person] + _PAUSE):
                yield remark
            elif curiosity:
                reason = self.language.say("goals.waiting_to_ask", person=person)
                yield Intention("wait to ask", Priority.COURTESY, reason, partial(remain, self.territory))

    def spoke_with(self, person: str | None) -> None:
        self._ungreeted.discard(person or "")

    def _watch_arrivals(self) -> list[str]:
        now = self.clock.now
        here = [name for name in self.picture.present if name]
        for person in list(self._met_at):
            self._seen_at[person] = now
            if person not in here:
                del self._met_at[person]
        for person in here:
            if person not in self._met_at:
                self._met_at[person] = now
                if now - self._seen_at.get(person, self.clock.started_at) >= _ABSENCE:
                    self._ungreeted.add(person)
        self._ungreeted = {
            person
            for person in self._ungreeted
            if person in here
            and now - self._met_at[person] < _GREETING_WINDOW
            and self.voices.addressed_at.get(person) != now
        }
        return here

    def _is_same_matter(self, earlier: Memory, later: Memory) -> bool:
        embed = self.stream.embedder.embed
        shares_words = bool(stems(earlier.text) & stems(later.text))
        return earlier.id in later.shown or (
            shares_words and float(embed(earlier.text) @ embed(later.text)) >= _SAME_MATTER
        )

    def _tally_today(self) -> _Tally:
        today = self.clock.now.date()
        tally = next(iter(self._tally), _Tally(day=today))
        return tally if tally.day == today else _Tally(id=tally.id, day=today)

    def _said(self, person: str, curiosity: _Curiosity | None, _: Result) -> None:
        self._ungreeted.discard(person)
        if curiosity:
            self._curiosities.remove(curiosity)
        tally = self._tally_today()
        tally.remarks += 1
        self._tally.save(tally)
