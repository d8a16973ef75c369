"""Notes, from what people tell, when to wish them well and when to ask how it went."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from functools import partial

from robot_agent.dialogue.language import Language
from robot_agent.dialogue.timing import When
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.thoughts import Content, Thoughts, one_line
from robot_agent.mind.likeness import kind_scores
from robot_agent.mind.planning.approach import Approach, Purpose
from robot_agent.people.household import Household
from robot_agent.store.items import Items

_MATTERS = 5.0
_MATTERS_WITHOUT_DATE = 6.5
_UNWELL_FOR = timedelta(hours=5)
_EVENT_LASTS = timedelta(hours=2, minutes=30)
_EARLIEST_WITHOUT_CLOCK = time(16)
_WISH_AHEAD, _JUST_TOLD, _EARLY = timedelta(hours=7), timedelta(minutes=45), timedelta(minutes=90)
_EVENING, _NOON, _DAY_BEGINS = time(18), time(12), time(7)
_WISHES: dict[str, Purpose] = {"trial": "trial", "grief": "grief", "joy": "joy"}
# In the words of the prompt.
_VERDICTS: dict[str, Purpose | None] = {"ordeal": "trial", "mourning": "grief", "celebration": "joy", "routine": None}
_PLAINLY_OF_A_KIND, _SURELY_A_CHORE = 0.6, 0.65
_SAME_MATTER = 0.4
_FEW_WORDS = 2
# A correction that names a time moves the event.
_OF_WHAT_IS_AHEAD = ("inform.big_day", "inform.upcoming", "inform.away", "inform.correct")


@dataclass(frozen=True)
class _Event:
    person: str
    memory: Memory
    at: datetime
    has_hour: bool


@dataclass
class Anticipation:
    clock: Clock
    stream: MemoryStream
    household: Household
    codes: Codes
    thoughts: Thoughts
    approaches: Items[Approach]
    language: Language
    lexicon: Lexicon

    def heard(self, memory: Memory, intent: str) -> None:
        """Note what to ask about later, and drop what they have now told of themselves."""
        person = memory.speaker
        if person is None or person not in self.household.residents:
            return
        when, rest = self.language.find_when(memory.text, self.clock.now)
        event = self._event(person, memory, when)
        is_ahead = intent in _OF_WHAT_IS_AHEAD and event is not None and event.at.date() >= self.clock.now.date()
        # The "it" of "It's my aunt's funeral on Friday" stands for nothing that was said before.
        stands_alone = is_ahead and intent != "inform.correct" and len(self.lexicon.stems(rest)) > _FEW_WORDS
        leans_on = [] if stands_alone else self.stream.get_many(memory.shown)
        earlier = self._awaited(person, memory, leans_on)
        if earlier and not self._revise(earlier, memory, intent, when, is_ahead=is_ahead, goes_on=earlier in leans_on):
            return
        if not (when.rule or any(each.source is Source.TOLD for each in leans_on)):
            self._note(memory, person, intent, event if event and (is_ahead or event.at > self.clock.now) else None)

    def _revise(
        self, earlier: Memory, memory: Memory, intent: str, when: When, *, is_ahead: bool, goes_on: bool
    ) -> bool:
        """Keep, move or drop what was awaited for `earlier`. True if `memory` is left to be noted for itself."""
        approaches = [each for each in self.approaches if each.record_id == earlier.id and each.purpose != "company"]
        was_at, now = approaches[0].event_at, self.clock.now
        day = was_at.astimezone(now.tzinfo).date() if was_at else None
        is_over = now >= (was_at or earlier.time + _EVENT_LASTS)
        gives_its_time = is_ahead and not is_over and (goes_on or intent != "inform.upcoming")
        if not (is_over or gives_its_time):
            # Another day is enough for the entailment model to find a contradiction.
            if day and when.day not in (None, day) and not goes_on:
                return not is_ahead
            if self.language.grammar.contradiction(memory.text, earlier.text) <= 0.5:
                return False
        for approach in approaches:
            self.approaches.remove(approach)
        if not (gives_its_time and day):
            return is_ahead
        # "It's at ten" adds to what was said, where "It's on Friday now" takes its place.
        cited = memory if when.day or earlier.superseded_by else earlier
        if moved := self._event(approaches[0].person, cited, replace(when, days=when.days or (day,))):
            self._await(moved, next((each.purpose for each in approaches if each.purpose in _WISHES), None))
        return False

    def _event(self, person: str, memory: Memory, when: When) -> _Event | None:
        zone = self.clock.zone
        schedule = when.schedule(self.clock.now, zone)
        at = schedule.first(zone) if schedule else zone.at(when.day, time(9)) if when.day else None
        return _Event(person, memory, at, has_hour=schedule is not None) if at else None

    def _awaited(self, person: str, memory: Memory, leans_on: Sequence[Memory]) -> Memory | None:
        """The earlier remark on the same matter, if a word about it is still to come."""
        ids = (each.record_id or 0 for each in self.approaches if each.person == person and each.purpose != "company")
        earlier = self.stream.get_many(ids)
        return next((each for each in earlier if each in leans_on or self._is_same_matter(each, memory)), None)

    def _note(self, memory: Memory, person: str, intent: str, event: _Event | None) -> None:
        named = [name for name in self.household.residents if mentions(self.language.in_third_person(memory), name)]
        if named and person not in named:
            return
        if event:
            scores = kind_scores(self.stream.embedder, self.language.likenesses("events"), memory.text)
            is_awaited = intent in _OF_WHAT_IS_AHEAD and self._await_by_likeness(event, intent, scores)
            if not is_awaited and (scores["chore"] < _PLAINLY_OF_A_KIND or intent == "inform.big_day"):
                self._await_by_model(event)
        if named and intent == "inform.unwell" and memory.importance >= _MATTERS_WITHOUT_DATE and not memory.shown:
            self.approaches.save(Approach(record_id=memory.id, person=person, due=self.clock.now + _UNWELL_FOR))

    def _await_by_likeness(self, event: _Event, intent: str, scores: Mapping[str, float]) -> bool:
        """Whether it is plain what to wish them."""
        is_big = intent == "inform.big_day" and scores["chore"] < _SURELY_A_CHORE
        kind = max(_WISHES if is_big else scores, key=scores.__getitem__)
        is_plain = kind in _WISHES and scores[kind] >= _PLAINLY_OF_A_KIND
        if is_big or event.memory.importance >= _MATTERS or is_plain:
            self._await(event, _WISHES.get(kind))
        return is_plain

    def _await_by_model(self, event: _Event) -> None:
        """It is shown no confidence or code, as it may be on another machine."""
        if not HOUSEHOLD.may_hear(event.memory) or self.codes.are_in(event.memory.text):
            return

        def adopt(content: Content | None) -> None:
            wish, memory = _VERDICTS[content["kind"]] if content else None, self.stream.get(event.memory.id)
            if wish and memory and memory.superseded_by is None:
                for guessed in [each for each in self.approaches if each.record_id == memory.id]:
                    self.approaches.remove(guessed)
                self._await(event, wish)

        kind = {"kind": {"type": "string", "enum": list(_VERDICTS)}}
        self.thoughts.ask("event", {"words": one_line(event.memory.text)}, kind, adopt, max_tokens=16)

    def _await(self, event: _Event, wish: Purpose | None) -> None:
        zone, now, day = self.clock.zone, self.clock.now, event.at.date()
        ends = event.at + _EVENT_LASTS if event.has_hour else zone.at(day, _EARLIEST_WITHOUT_CLOCK)
        approach = partial(Approach, record_id=event.memory.id, person=event.person, event_at=event.at)
        self.approaches.save(approach(due=max(ends, now + _EVENT_LASTS)))
        rises, until = zone.at(day, _DAY_BEGINS), event.at if event.has_hour else zone.at(day, _NOON)
        # Someone with an early start may be gone before the robot is about.
        due = zone.at(day - timedelta(days=1), _EVENING) if until < rises + _EARLY else max(rises, until - _WISH_AHEAD)
        due = max(due, now + _JUST_TOLD)
        if wish and due < until:
            self.approaches.save(approach(due=due, purpose=wish, until=until))

    def _is_same_matter(self, earlier: Memory, later: Memory) -> bool:
        embed = self.stream.embedder.embed
        shares_words = bool(self.lexicon.stems(earlier.text) & self.lexicon.stems(later.text))
        return shares_words and float(embed(earlier.text) @ embed(later.text)) >= _SAME_MATTER
