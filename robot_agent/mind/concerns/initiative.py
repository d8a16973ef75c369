"""Speaks unasked, with tact: greets people, wishes them well, asks later how it went, and keeps them company."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions, stems
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.freshness import Freshness
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.likeness import kind_scores
from robot_agent.mind.planning.approach import Approach, Purpose
from robot_agent.models.reading import support
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain
from robot_agent.store.items import Items

_MATTERS = 5.0
_MATTERS_WITHOUT_DATE = 6.5
_ABSENCE = timedelta(hours=5)
_GREETING_WINDOW = timedelta(minutes=2)
# Leave room for people to speak first, and do not cut into their talk.
_PAUSE = timedelta(seconds=3)
_LULL = timedelta(seconds=45)
_EVENT_LASTS = timedelta(hours=2, minutes=30)
_EARLIEST_WITHOUT_CLOCK = time(16)
_WISH_AHEAD, _JUST_TOLD, _EARLY = timedelta(hours=7), timedelta(minutes=45), timedelta(minutes=90)
_EVENING, _NOON, _DAY_BEGINS = time(18), time(12), time(7)
_WISHES: dict[str, Purpose] = {"trial": "trial", "grief": "grief", "joy": "joy"}
_PLAINLY_OF_A_KIND = 0.5
_SAME_MATTER = 0.4
# A correction that names a time moves the event.
_OF_WHAT_IS_AHEAD = ("inform.big_day", "inform.upcoming", "inform.away", "inform.correct")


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
    tact: Tact
    freshness: Freshness
    approaches: Items[Approach]
    language: Language

    def __post_init__(self) -> None:
        self._seen_at: dict[str, datetime] = {}
        self._met_at: dict[str, datetime] = {}
        self._ungreeted: set[str] = set()
        self._openers: dict[int, str] = {}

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
        is_settled = False
        for approach in self.approaches:
            earlier = self.stream.get(approach.record_id) if approach.purpose != "company" else None
            if approach.person == person and earlier and self._is_same_matter(earlier, memory):
                has_happened = self.clock.now >= (approach.event_at or earlier.time + _EVENT_LASTS)
                if not (has_happened or is_ahead or support(memory.text, earlier.text).contradicts > 0.5):
                    return
                self.approaches.remove(approach)
                is_settled = not is_ahead
        if is_settled or not mentions(self.language.in_third_person(memory), person) or when.rule:
            return
        if is_ahead and event_at and not self._goes_on_from_a_remark(memory):
            self._await(person, memory, intent, event_at, has_hour=schedule is not None)
        elif memory.importance >= _MATTERS_WITHOUT_DATE and intent == "inform.unwell" and not memory.shown:
            self.approaches.save(Approach(record_id=memory.id, person=person, due=self.clock.now + _ABSENCE))

    def _goes_on_from_a_remark(self, memory: Memory) -> bool:
        return any(each.source is Source.TOLD for each in self.stream.get_many(memory.shown))

    def _await(self, person: str, memory: Memory, intent: str, event_at: datetime, *, has_hour: bool) -> None:
        """Wish them well before an event that matters, and ask about it afterwards."""
        zone, now, day = self.clock.zone, self.clock.now, event_at.date()
        scores = kind_scores(self.stream.embedder, self.language.likenesses("events"), memory.text)
        is_big = intent == "inform.big_day" and scores["chore"] < _PLAINLY_OF_A_KIND
        kind = max(_WISHES if is_big else scores, key=scores.__getitem__)
        if not (is_big or memory.importance >= _MATTERS or (kind in _WISHES and scores[kind] >= _PLAINLY_OF_A_KIND)):
            return
        due = max(event_at + _EVENT_LASTS if has_hour else zone.at(day, _EARLIEST_WITHOUT_CLOCK), now + _EVENT_LASTS)
        self.approaches.save(Approach(record_id=memory.id, person=person, due=due, event_at=event_at))
        rises, until = zone.at(day, _DAY_BEGINS), event_at if has_hour else zone.at(day, _NOON)
        # Someone with an early start may be gone before the robot is about.
        due = zone.at(day - timedelta(days=1), _EVENING) if until < rises + _EARLY else max(rises, until - _WISH_AHEAD)
        due = max(due, now + _JUST_TOLD)
        if kind in _WISHES and due < until:
            self.approaches.save(
                Approach(
                    record_id=memory.id, person=person, due=due, event_at=event_at, purpose=_WISHES[kind], until=until
                )
            )

    def propose(self) -> Iterable[Proposal]:
        here = self._watch_arrivals()
        for stale in [each for each in self.approaches if self.clock.now >= each.lapses]:
            self.approaches.remove(stale)
            self._openers.pop(stale.id, None)
        if not here or self.clock.is_quiet_hours() or not self.manners.current.listens_at(self.clock.now):
            return
        for person in filter(self.tact.may_approach, here):
            approach = next((each for each in self.approaches if each.person == person and self._is_due(each)), None)
            is_greeted = person in self._ungreeted and self.tact.welcomes_small_talk(person)
            if not (approach or is_greeted):
                continue
            is_lull = self.voices.heard_at is None or self.clock.is_due(self.voices.heard_at + _LULL)
            if is_lull and self.clock.is_due(self._met_at[person] + _PAUSE):
                yield self._remark(approach) if approach else self._greeting(person)
            elif approach:
                reason = self.language.say("goals.waiting_to_ask", person=person)
                yield Intention("wait to ask", Priority.COURTESY, reason, partial(remain, self.territory))

    def _is_due(self, approach: Approach) -> bool:
        """Company is offered without giving its reason away."""
        if not self.clock.is_due(approach.due):
            return False
        if approach.purpose == "company":
            return self.tact.welcomes_small_talk(approach.person)
        return self.gate.may_say([approach.record_id or 0])

    def _remark(self, approach: Approach) -> Remark:
        person, purpose = approach.person, approach.purpose
        remark = partial(
            Remark,
            f"approach {approach.id}",
            Priority.COURTESY,
            to=person,
            on_end=partial(self._said, person, approach),
        )
        if purpose == "company":
            if approach.id not in self._openers:
                self._openers[approach.id] = self.freshness.freshest("company.opener", person=person)
            text = self._openers[approach.id]
            return remark(text=text, asks=True, wonders=self.language.grammar.sentences(text)[-1])
        key = ("how_it_went" if approach.event_at else "how_they_feel") if purpose == "ask" else purpose
        (memory,) = self.stream.get_many([approach.record_id or 0])
        text = self.language.say(f"initiative.{key}", person=person, memory=memory, now=self.clock.now)
        wonders = self.language.grammar.sentences(text)[-1] if purpose == "ask" else ""
        return remark(text=text, evidence=(memory.id,), asks=bool(wonders), wonders=wonders)

    def _greeting(self, person: str) -> Remark:
        text = self.language.say("initiative.greeting", person=person, now=self.clock.now)
        return Remark(f"greet {person}", Priority.COURTESY, text, person, on_end=partial(self._said, person, None))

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

    def _said(self, person: str, approach: Approach | None, _: Result) -> None:
        self._ungreeted.discard(person)
        self.tact.approached(person)
        if approach:
            self.approaches.remove(approach)
            self._openers.pop(approach.id, None)
