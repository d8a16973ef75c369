"""The day's plan: an agenda each morning, then its hours, then short steps made just in time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from random import Random
from typing import Literal

from robot_agent.dialogue.retelling import in_third_person
from robot_agent.dialogue.sentences import listed
from robot_agent.dialogue.time_phrases import clock_phrase, moment_phrase
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.mind.situation import Situation
from robot_agent.mind.thoughts import Content, numbered
from robot_agent.skills import moving, searching
from robot_agent.skills.commands import Result, Skill
from robot_agent.store.items import Item, Items

_SETTLE_IN = timedelta(minutes=10)
_HOUR = timedelta(hours=1)
_DEFAULT_DAY = (time(7), time(22))
# Each part of the day: its hours, and the one in which to call on someone whose habits are not known.
_PERIODS = {"morning": (range(12), 10), "afternoon": (range(12, 18), 16), "evening": (range(18, 24), 19)}
_BEDROOM_HOURS = range(10, 20)
_REST = "rest between rounds"
_ON_THEIR_MIND = 5.5
_NOTES = 8


@dataclass(kw_only=True)
class _Day(Item):
    """`company` maps an hour to the person who is to have some in it."""

    stored_as = "day plan"
    day: date
    agenda: str
    company: dict[int, str]
    next_hour: datetime
    ends: datetime


@dataclass(kw_only=True)
class PlanStep(Item):
    stored_as = "plan step"
    skill: Literal["check", "find", "wait", "dock"]
    rooms: tuple[str, ...]
    start: datetime
    lasts: timedelta
    person: str | None = None

    def __str__(self) -> str:
        places = listed([f"the {room}" for room in self.rooms])
        words = {"check": f"look into {places}", "find": f"keep {self.person} company", "wait": f"be in {places}"}
        return words.get(self.skill, "rest on my dock")


class Plan:
    def __init__(self, situation: Situation, seed: int) -> None:
        self._situation, self._seed = situation, seed
        self._days = Items(situation.stream.store, _Day)
        self._steps = Items(situation.stream.store, PlanStep)

    def describe(self) -> tuple[str, tuple[int, ...]]:
        """What is left of today, with its records."""
        now, day = self._situation.now, self._today()
        if day is None or now >= day.ends:
            return "I plan to rest on my dock until the morning.", ()
        visits = [
            f"keep {name} company at about {clock_phrase(time(hour))}"
            for hour, name in day.company.items()
            if hour > now.hour
        ]
        steps = [step for step in self._steps if step.skill != "check" and step.start.date() == now.date()]
        parts = [
            "look round the house each hour",
            *(f"{step} {moment_phrase(step.start, now)}" for step in steps),
            *visits,
        ]
        records = tuple(item.record_id for item in (day, *steps) if item.record_id)
        return f"Today I plan to {listed(parts)}. In between I'll rest on my dock.", records

    def add(self, step: PlanStep, because: int | None) -> None:
        """Change the plan, for the reason in the record `because`."""
        self._store(step, "Change of plan: ", because)

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        day = self._today() or self._begin_day()
        while day and day.next_hour < day.ends and situation.is_due(day.next_hour):
            hour, day.next_hour = day.next_hour, day.next_hour + _HOUR
            self._days.save(day)
            if day.next_hour > situation.now:
                self._refine(day, hour)
        for step in sorted(self._steps, key=lambda step: (step.skill == "check", step.start)):
            # A step that something held up may still start late, for as long again.
            if situation.now >= step.start + 2 * step.lasts or not set(step.rooms) <= set(situation.home.rooms):
                self._steps.remove(step)
            elif situation.is_due(step.start) and not situation.is_quiet_hours():
                reason = "making my round" if step.skill == "check" else f"following my plan, to {step}"
                sources = (step.record_id,) if step.record_id else ()
                run, ended = partial(self._run, step), partial(self._ended, step)
                yield Intention(f"step {step.id}", Priority.PLAN, reason, run, ended, sources)

    def _run(self, step: PlanStep) -> Skill:
        situation = self._situation
        if step.skill == "check":
            return (yield from searching.look_round(situation, step.rooms))
        if step.skill == "dock":
            ready = yield from moving.dock(situation)
        elif step.skill == "find":
            ready = yield from searching.find(situation, step.person, patient=False)
        else:
            ready = yield from moving.go(situation, step.rooms[0])
        return (yield from moving.remain(situation, until=step.start + step.lasts)) if ready.ok else ready

    def _ended(self, step: PlanStep, _: Result) -> None:
        self._steps.remove(step)

    def _today(self) -> _Day | None:
        return next((day for day in self._days if day.day == self._situation.now.date()), None)

    def _waking_hours(self) -> tuple[datetime, datetime]:
        situation, quiet = self._situation, self._situation.home.quiet_hours
        rise, retire = (quiet.end, quiet.start) if quiet else _DEFAULT_DAY
        start = situation.zone.at(situation.now.date(), rise)
        return start, min(situation.zone.next_at(retire, start), situation.zone.next_at(time(0), start))

    def _begin_day(self) -> _Day | None:
        situation = self._situation
        start, end = self._waking_hours()
        if not situation.is_due(start) or situation.now >= end or situation.thoughts.is_thinking("plan"):
            return None
        notes = self._notes()
        activities = {_REST: "", **{f"keep {name} company": name for name in situation.household.residents}}
        blanks = {
            "persona": f"{situation.persona.name}, {situation.persona.about}",
            "day": f"{situation.now:%A}",
            "notes": numbered([in_third_person(memory) for memory in notes]),
            "activities": "; ".join(activities),
        }

        def adopt(content: Content | None) -> None:
            weighty = [in_third_person(memory) for memory in notes if memory.importance >= _ON_THEIR_MIND]
            in_need = [name for text in weighty for name in situation.household.residents if mentions(text, name)]
            chosen = {period: activities[content[period]] for period in _PERIODS} if content else {}
            if not any(chosen.values()):
                chosen = dict(zip(("afternoon", "evening"), dict.fromkeys(in_need), strict=False))
            self._adopt(chosen if situation.settings.remarks_per_day else {}, notes)

        if notes:
            properties = {period: {"type": "string", "enum": list(activities)} for period in _PERIODS}
            situation.thoughts.ask("plan", blanks, properties, adopt, max_tokens=80)
        else:
            adopt(None)
        return self._today()

    def _notes(self) -> list[Memory]:
        """Yesterday's weightiest memories, what is promised for today, and the portraits."""
        situation, stream = self._situation, self._situation.stream
        recent = stream.latest(
            HOUSEHOLD, [Source.TOLD, Source.GIVEN], 100, since=situation.now - timedelta(days=1, hours=12)
        )
        promised = [
            each.record_id for each in situation.commitments if each.due and each.due.date() == situation.now.date()
        ]
        others = stream.get_many(filter(None, [*promised[:3], *(each.record_id for each in situation.portraits)]))
        weightiest = sorted(recent, key=lambda memory: -memory.importance)[: _NOTES // 2]
        return [memory for memory in (*weightiest, *others) if HOUSEHOLD.may_hear(memory)][:_NOTES]

    def _adopt(self, chosen: dict[str, str], notes: list[Memory]) -> None:
        situation = self._situation
        start, end = self._waking_hours()
        first = max(start, situation.now).replace(minute=0, second=0, microsecond=0)
        hours = [first + _HOUR * count for count in range(24) if first + _HOUR * count < end]
        company: dict[int, str] = {}
        for period, person in chosen.items():
            hour = self._hour_for(person, period, [each.hour for each in hours[1:]]) if person else None
            if hour is not None and person not in company.values():
                company[hour] = person
        visits = [
            f"keep {name} company in the {period}"
            for period, (span, _) in _PERIODS.items()
            for hour, name in company.items()
            if hour in span
        ]
        aims = listed(["watch over the house", *visits, "keep my promises", "stay charged"])
        agenda = f"Plan for {situation.now:%A}: {aims}."
        shown = tuple(memory.id for memory in notes)
        broad = situation.note(Draft(source=Source.PLANNED, text=agenda, time=situation.now, importance=3, shown=shown))
        calls = "".join(f" At {clock_phrase(time(hour))}, time with {name}." for hour, name in company.items())
        text = f"Hour by hour: a round of the house each hour from {clock_phrase(first)} to {clock_phrase(end)}.{calls}"
        hourly = situation.note(
            Draft(source=Source.PLANNED, text=text, time=situation.now, importance=2, evidence=(broad.id,))
        )
        for old in self._days:
            self._days.remove(old)
        self._days.save(
            _Day(
                record_id=hourly.id, day=situation.now.date(), agenda=agenda, company=company, next_hour=first, ends=end
            )
        )

    def _hour_for(self, person: str, period: str, hours_left: list[int]) -> int | None:
        """An hour in which they are usually at home, and not in a bedroom."""
        span, usual = _PERIODS[period]
        habits = [each for each in self._situation.routines if each.person == person and each.pattern == "stays"]
        rooms = self._situation.home.rooms
        public = [each for each in habits if each.room in rooms and not rooms[each.room].sleeping]
        hours = [
            hour
            for hour in hours_left
            if hour in span and (not habits or any(each.covers(time(hour, 30)) for each in public))
        ]
        return min(hours, key=lambda hour: abs(hour - usual), default=None)

    def _refine(self, day: _Day, hour: datetime) -> None:
        situation = self._situation
        shortest, longest = (timedelta(minutes=minutes) for minutes in situation.settings.step_minutes)
        # Rounds at a different minute each time see more of a household's day.
        minute = Random(f"{self._seed} {hour.isoformat()}").randrange(31, 50)
        start = max(hour + timedelta(minutes=minute), situation.started_at + _SETTLE_IN)
        rooms = [
            room
            for room in searching.open_rooms(situation)
            if room != situation.home.dock_room
            and (hour.hour in _BEDROOM_HOURS or not situation.home.rooms[room].sleeping)
        ]
        person = day.company.get(hour.hour)
        if person and (everywhere := searching.open_rooms(situation)):
            place = situation.likeliest_room(person, everywhere)
            visit = PlanStep(
                skill="find", rooms=(place,), person=person, start=max(start - longest, situation.now), lasts=longest
            )
            self._store(visit, "", day.record_id)
        is_planned = any(step.skill == "check" and step.start >= hour for step in self._steps)
        if rooms and situation.now <= start and start + shortest <= day.ends and not is_planned:
            self._store(
                PlanStep(skill="check", rooms=self._as_tour(rooms), start=start, lasts=shortest), "", day.record_id
            )

    def _as_tour(self, rooms: list[str]) -> tuple[str, ...]:
        """Furthest from the dock first, so that the round ends near it."""
        home = self._situation.home
        return tuple(sorted(rooms, key=lambda room: -math.dist(home.rooms[room].place, home.dock.at)))

    def _store(self, step: PlanStep, opening: str, because: int | None) -> None:
        situation = self._situation
        minutes = step.lasts.total_seconds() / 60
        text = f"{opening}{moment_phrase(step.start, situation.now)}, for {minutes:.0f} minutes, {step}."
        draft = Draft(
            source=Source.PLANNED,
            text=text[0].upper() + text[1:],
            time=situation.now,
            room=step.rooms[0],
            importance=4 if opening else 1,
            evidence=(because,) if because else (),
        )
        step.record_id = situation.note(draft).id
        self._steps.save(step)
