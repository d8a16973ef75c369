"""The broad agenda that each day begins with, and the hours in which it falls."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.retrieval import search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.diary import Diary
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Content, Thoughts, numbered
from robot_agent.mind.planning.approach import Approach
from robot_agent.mind.reflection.needs import Need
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
_COMPANY_WITHIN = timedelta(hours=2)


@dataclass(kw_only=True)
class DayPlan(Item):
    """`next_hour` is the first not yet refined."""

    stored_as = "day plan"
    day: date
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
    needs: Items[Need]
    approaches: Items[Approach]
    tact: Tact
    settings: MindSettings
    persona: Persona
    language: Language

    def waking_hours(self) -> tuple[datetime, datetime]:
        quiet, zone = self.home.quiet_hours, self.clock.zone
        rise, retire = (quiet.end, quiet.start) if quiet else _DEFAULT_DAY
        start = zone.at(self.clock.now.date(), rise)
        return start, min(zone.next_at(retire, start), zone.next_at(time(0), start))

    def draw_up(self, then: Callable[[DayPlan], object]) -> None:
        """Whoever reflection finds in need has the evening. The model chooses among those with much on their mind."""
        notes, say, in_third_person = self._notes(), self.language.say, self.language.in_third_person
        reasons = self._reasons(notes)
        activities = {say("plan.rest"): "", **{say("plan.company", person=name): name for name in reasons}}
        in_need = [each.person for each in self.needs if each.person in reasons and each.until > self.clock.now]

        def adopt(content: Content | None) -> None:
            chosen = {period: activities[content[period]] for period in _PERIODS} if content else {}
            if not any(chosen.values()):
                chosen = dict(zip(("afternoon", "evening"), reasons, strict=False))
            visits = [*(("evening", name) for name in in_need), *chosen.items()]
            then(self._into_hours(visits, reasons, notes))

        if not reasons or not self.settings.remarks_per_day:
            then(self._into_hours([], {}, []))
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
        """The needs that reflection has found, what retrieval gives for each resident now, and the portraits."""
        stream, now = self.stream, self.clock.now
        found = stream.get_many(each.record_id or 0 for each in self.needs if each.until > now)
        for name in self.household.residents:
            query = self.language.say("insights.question", person=name)
            hits = search(stream, query, HOUSEHOLD, now, k=_NOTES, profile="now", sources=(Source.TOLD, Source.GIVEN))
            recent = [hit.memory for hit in hits if now - hit.memory.time <= 36 * HOUR]
            found += sorted(recent, key=lambda memory: -memory.importance)[:2]
        found += stream.get_many(each.record_id or 0 for each in self.portraits)
        return [memory for memory in dict.fromkeys(found) if HOUSEHOLD.may_hear(memory)][:_NOTES]

    def _reasons(self, notes: list[Memory]) -> dict[str, Memory]:
        """For each resident who might welcome company, the weightiest note that says so. An event gets its own word."""
        awaited = {each.record_id for each in self.approaches}
        weighty = [each for each in notes if each.importance >= _ON_THEIR_MIND and each.id not in awaited]
        reasons: dict[str, Memory] = {}
        for memory in sorted(weighty, key=lambda each: (each.source is not Source.INFERRED, -each.importance)):
            for name in filter(self.tact.welcomes_small_talk, self.household.residents):
                if memory.speaker in (None, name) and mentions(self.language.in_third_person(memory), name):
                    reasons.setdefault(name, memory)
        return reasons

    def _into_hours(self, visits: list[tuple[str, str]], reasons: dict[str, Memory], notes: list[Memory]) -> DayPlan:
        now, (start, end) = self.clock.now, self.waking_hours()
        first = max(start, now).replace(minute=0, second=0, microsecond=0)
        hours_left = range(first.hour + 1, (end - timedelta(minutes=30)).hour + 1)
        company: dict[int, str] = {}
        periods: dict[str, str] = {}
        for period, person in visits:
            free = [hour for hour in hours_left if hour not in company]
            hour = self._hour_for(person, period, free) if person and person not in periods else None
            if hour is not None:
                company[hour], periods[person] = person, period
                due, because = self.clock.zone.at(now.date(), time(hour)), reasons[person].id
                self.approaches.save(
                    Approach(record_id=because, person=person, due=due, purpose="company", until=due + _COMPANY_WITHIN)
                )
        has_promises = any(each.due and each.due.date() == now.date() for each in self.commitments)
        bookings = self.diary.bookings([now.date()], HOUSEHOLD)[:_NOTES]
        agenda = self.language.say(
            "plan.agenda", day=now, company=periods, has_promises=has_promises, bookings=bookings
        )
        shown, cited = tuple(memory.id for memory in notes), tuple(reasons[name].id for name in periods)
        broad = self.journal.note(
            Draft(source=Source.PLANNED, text=agenda, time=now, importance=3, evidence=cited, shown=shown)
        )
        calls = {time(hour): name for hour, name in company.items()}
        text = self.language.say("plan.hours", first=first, end=end, calls=calls)
        hourly = self.journal.note(
            Draft(source=Source.PLANNED, text=text, time=now, importance=2, evidence=(broad.id,))
        )
        return DayPlan(record_id=hourly.id, day=now.date(), next_hour=first, ends=end)

    def _hour_for(self, person: str, period: str, hours_left: list[int]) -> int | None:
        """An hour in which they are usually at home, and not in a bedroom, at an appointment or wanting peace."""
        (span, usual), rooms = _PERIODS[period], self.home.rooms
        habits = [each for each in self.territory.routines_today() if each.person == person and each.pattern == "stays"]
        public = [each for each in habits if each.room in rooms and not rooms[each.room].sleeping]
        starts = {hour: self.clock.zone.at(self.clock.now.date(), time(hour)) for hour in hours_left if hour in span}
        free = [
            hour
            for hour, start in starts.items()
            if not (self.diary.is_busy(person, start, start + HOUR) or self.territory.wants_peace(person, start))
        ]
        hours = [hour for hour in free if any(each.covers(time(hour, 30)) for each in public)] or free
        return min(hours, key=lambda hour: abs(hour - usual), default=None)
