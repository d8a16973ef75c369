"""The broad agenda that each day begins with, and the hours in which it falls."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.diary import Diary
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Content, Thoughts, numbered
from robot_agent.mind.reflection.portrait import Portrait
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

HOUR = timedelta(hours=1)
_DEFAULT_DAY = (time(7), time(22))
# Each part of the day: its hours, and the one in which to call on someone whose habits are not known.
_PERIODS = {"morning": (range(12), 10), "afternoon": (range(12, 18), 16), "evening": (range(18, 24), 19)}
_ON_THEIR_MIND = 5.5
_NOTES = 8


@dataclass(kw_only=True)
class DayPlan(Item):
    """`company` maps an hour to the person who is to have some in it. `next_hour` is the first not yet refined."""

    stored_as = "day plan"
    day: date
    company: dict[int, str]
    next_hour: datetime
    ends: datetime


@dataclass
class Agenda:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    territory: Territory
    thoughts: Thoughts
    household: Household
    diary: Diary
    home: Home
    commitments: Items[Commitment]
    portraits: Items[Portrait]
    settings: MindSettings
    persona: Persona
    language: Language

    def waking_hours(self) -> tuple[datetime, datetime]:
        quiet, zone = self.home.quiet_hours, self.clock.zone
        rise, retire = (quiet.end, quiet.start) if quiet else _DEFAULT_DAY
        start = zone.at(self.clock.now.date(), rise)
        return start, min(zone.next_at(retire, start), zone.next_at(time(0), start))

    def draw_up(self, then: Callable[[DayPlan], object]) -> None:
        """The model chooses whom to keep company; without it, whoever had most on their mind yesterday."""
        notes, residents = self._notes(), self.household.residents
        say, in_third_person = self.language.say, self.language.in_third_person
        activities = {say("plan.rest"): "", **{say("plan.company", person=name): name for name in residents}}

        def adopt(content: Content | None) -> None:
            weighty = [in_third_person(memory) for memory in notes if memory.importance >= _ON_THEIR_MIND]
            in_need = dict.fromkeys(name for text in weighty for name in residents if mentions(text, name))
            chosen = {period: activities[content[period]] for period in _PERIODS} if content else {}
            if not any(chosen.values()):
                chosen = dict(zip(("afternoon", "evening"), in_need, strict=False))
            then(self._into_hours(chosen, notes))

        if not notes or not self.settings.remarks_per_day:
            then(self._into_hours({}, []))
            return
        blanks = {
            "persona": self.persona.described,
            "day": say("plan.weekday", day=self.clock.now),
            "notes": numbered([in_third_person(memory) for memory in notes]),
            "activities": "; ".join(activities),
        }
        properties = {period: {"type": "string", "enum": list(activities)} for period in _PERIODS}
        self.thoughts.ask("plan", blanks, properties, adopt, max_tokens=80)

    def _notes(self) -> list[Memory]:
        """Yesterday's weightiest memories, what is promised for today, and the portraits."""
        stream, today = self.stream, self.clock.now.date()
        recent = stream.latest(HOUSEHOLD, [Source.TOLD, Source.GIVEN], 100, since=self.clock.now - 36 * HOUR)
        promised = [each.record_id for each in self.commitments if each.due and each.due.date() == today]
        others = stream.get_many(filter(None, [*promised[:2], *(each.record_id for each in self.portraits)]))
        weightiest = sorted(recent, key=lambda memory: -memory.importance)[: _NOTES // 2]
        return [memory for memory in (*weightiest, *others) if HOUSEHOLD.may_hear(memory)][:_NOTES]

    def _into_hours(self, chosen: dict[str, str], notes: list[Memory]) -> DayPlan:
        now, (start, end) = self.clock.now, self.waking_hours()
        first = max(start, now).replace(minute=0, second=0, microsecond=0)
        hours_left = range(first.hour + 1, (end - timedelta(minutes=30)).hour + 1)
        company: dict[int, str] = {}
        periods: dict[str, str] = {}
        for period, person in chosen.items():
            hour = self._hour_for(person, period, hours_left) if person else None
            if hour is not None and person not in company.values():
                company[hour] = person
                periods[period] = person
        has_promises = any(each.due and each.due.date() == now.date() for each in self.commitments)
        bookings = self.diary.bookings([now.date()], HOUSEHOLD)[:_NOTES]
        agenda = self.language.say(
            "plan.agenda", day=now, company=periods, has_promises=has_promises, bookings=bookings
        )
        shown = tuple(memory.id for memory in notes)
        broad = self.journal.note(Draft(source=Source.PLANNED, text=agenda, time=now, importance=3, shown=shown))
        calls = {time(hour): name for hour, name in company.items()}
        text = self.language.say("plan.hours", first=first, end=end, calls=calls)
        hourly = self.journal.note(
            Draft(source=Source.PLANNED, text=text, time=now, importance=2, evidence=(broad.id,))
        )
        return DayPlan(record_id=hourly.id, day=now.date(), company=company, next_hour=first, ends=end)

    def _hour_for(self, person: str, period: str, hours_left: range) -> int | None:
        """An hour in which they are usually at home, and not in a bedroom or at an appointment."""
        (span, usual), rooms = _PERIODS[period], self.home.rooms
        habits = [each for each in self.territory.routines_today() if each.person == person and each.pattern == "stays"]
        public = [each for each in habits if each.room in rooms and not rooms[each.room].sleeping]
        hours = [
            hour
            for hour in hours_left
            if hour in span
            and (not habits or any(each.covers(time(hour, 30)) for each in public))
            and not self.diary.is_busy(
                person, (start := self.clock.zone.at(self.clock.now.date(), time(hour))), start + HOUR
            )
        ]
        return min(hours, key=lambda hour: abs(hour - usual), default=None)
