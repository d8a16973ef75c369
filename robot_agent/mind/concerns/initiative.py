"""Speaks unasked, with tact: greets people, and asks later about what mattered to them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from robot_agent.locales.en.wording.retelling import continued, in_third_person, retold
from robot_agent.dialogue.time_words import read_time
from robot_agent.memory.record import Memory
from robot_agent.memory.words import mentions, stems
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.models.reading import support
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


class Initiative:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._curiosities = Items(situation.stream.store, _Curiosity)
        self._tally = Items(situation.stream.store, _Tally)
        self._seen_at: dict[str, datetime] = {}
        self._met_at: dict[str, datetime] = {}
        self._ungreeted: set[str] = set()

    def heard(self, memory: Memory) -> None:
        """Note what to ask about later, and drop what they have now told of themselves."""
        situation, person = self._situation, memory.speaker
        if person is None or person not in situation.household.residents:
            return
        when = read_time(memory.text, situation.now)
        schedule = when.schedule(situation.now, situation.zone)
        day_at = situation.zone.at(when.day, time(9)) if when.day else None
        event_at = schedule.first(situation.zone) if schedule else day_at
        is_past = re.search(r"\b(?:was|were|went|had|did|got|\w{3,}ed)\b", memory.text) and not re.search(
            r"\b(?:have|am|is|will)\b|'(?:m|ll|ve|s)\b", memory.text
        )
        is_ahead = bool(event_at) and not is_past and (event_at or situation.now).date() >= situation.now.date()
        for curiosity in self._curiosities:
            earlier = situation.stream.get(curiosity.record_id)
            if curiosity.person == person and earlier and self._is_same_matter(earlier, memory):
                has_happened = situation.now >= (curiosity.event_at or earlier.time + _EVENT_LASTS)
                if not (has_happened or is_ahead or support(memory.text, earlier.text).contradicts > 0.5):
                    return
                self._curiosities.remove(curiosity)
                if not is_ahead:
                    return
        if not mentions(in_third_person(memory), person) or memory.shown or when.repeat:
            return
        if is_ahead and event_at and memory.importance >= _MATTERS:
            due = event_at + _EVENT_LASTS if schedule else situation.zone.at(event_at.date(), _EARLIEST_WITHOUT_CLOCK)
            due = max(due, situation.now + _EVENT_LASTS)
            self._curiosities.save(_Curiosity(record_id=memory.id, person=person, due=due, event_at=event_at))
        elif memory.importance >= _MATTERS_WITHOUT_DATE and re.search(
            r"\b(?:feel\w*|worried|nervous|anxious|hurts?|\w*ache|pain|sore|ill|sick|unwell|dizzy|upset)\b",
            memory.text,
            re.I,
        ):
            self._curiosities.save(_Curiosity(record_id=memory.id, person=person, due=situation.now + _ABSENCE))

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        here = self._watch_arrivals()
        for stale in [each for each in self._curiosities if situation.now >= each.due + _STALE]:
            self._curiosities.remove(stale)
        if not here or situation.is_quiet_hours() or self._tally_today().remarks >= situation.settings.remarks_per_day:
            return
        if not situation.manner.listens_at(situation.now):
            return
        for person in here:
            curiosity = next(
                (each for each in self._curiosities if each.person == person and situation.is_due(each.due)), None
            )
            memory = situation.stream.get(curiosity.record_id) if curiosity else None
            if curiosity and memory and situation.may_say([memory.id]):
                question = "How did it go?" if curiosity.event_at else "How are you feeling now?"
                text = f"{person}, {continued(retold(memory, person, situation.now))} {question}"
                remark = Remark(
                    f"ask {curiosity.id}",
                    Priority.COURTESY,
                    text,
                    person,
                    (memory.id,),
                    on_end=partial(self._said, person, curiosity),
                )
            elif person in self._ungreeted:
                remark = Remark(
                    f"greet {person}",
                    Priority.COURTESY,
                    f"{greeting(situation.now)}, {person}.",
                    person,
                    on_end=partial(self._said, person, None),
                )
            else:
                continue
            is_lull = situation.voices.heard_at is None or situation.is_due(situation.voices.heard_at + _LULL)
            if is_lull and situation.is_due(self._met_at[person] + _PAUSE):
                yield remark
            elif curiosity:
                yield Intention(
                    "wait to ask", Priority.COURTESY, f"waiting for a word with {person}", partial(remain, situation)
                )

    def spoke_with(self, person: str | None) -> None:
        self._ungreeted.discard(person or "")

    def _watch_arrivals(self) -> list[str]:
        now = self._situation.now
        here = [name for name in self._situation.picture.present if name]
        for person in list(self._met_at):
            self._seen_at[person] = now
            if person not in here:
                del self._met_at[person]
        for person in here:
            if person not in self._met_at:
                self._met_at[person] = now
                if now - self._seen_at.get(person, self._situation.clock.started_at) >= _ABSENCE:
                    self._ungreeted.add(person)
        self._ungreeted = {
            person
            for person in self._ungreeted
            if person in here
            and now - self._met_at[person] < _GREETING_WINDOW
            and self._situation.addressed_at.get(person) != now
        }
        return here

    def _is_same_matter(self, earlier: Memory, later: Memory) -> bool:
        embed = self._situation.stream.embedder.embed
        shares_words = bool(stems(earlier.text) & stems(later.text))
        return earlier.id in later.shown or (
            shares_words and float(embed(earlier.text) @ embed(later.text)) >= _SAME_MATTER
        )

    def _tally_today(self) -> _Tally:
        today = self._situation.now.date()
        tally = next(iter(self._tally), _Tally(day=today))
        return tally if tally.day == today else _Tally(id=tally.id, day=today)

    def _said(self, person: str, curiosity: _Curiosity | None, _: Result) -> None:
        self._ungreeted.discard(person)
        if curiosity:
            self._curiosities.remove(curiosity)
        tally = self._tally_today()
        tally.remarks += 1
        self._tally.save(tally)


def greeting(now: datetime) -> str:
    return "Good morning" if 4 <= now.hour < 12 else "Good afternoon" if 12 <= now.hour < 18 else "Good evening"
