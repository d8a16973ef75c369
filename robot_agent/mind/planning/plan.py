"""Follows the day's plan, refining each hour into short steps just in time."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial
from random import Random

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.planning.agenda import HOUR, Agenda, DayPlan
from robot_agent.mind.planning.steps import PlanStep, carry_out
from robot_agent.mind.settings import MindSettings
from robot_agent.skills.commands import Result
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.searching import open_rooms
from robot_agent.store.items import Items

_SETTLE_IN = timedelta(minutes=10)
_BEDROOM_HOURS = range(10, 20)
_MOST_STEPS = 100


@dataclass
class Plan:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    gate: Gate
    territory: Territory
    thoughts: Thoughts
    picture: Picture
    home: Home
    settings: MindSettings
    skills: Mapping[str, SkillSettings]
    language: Language
    agenda: Agenda
    seed: int

    def __post_init__(self) -> None:
        self._days = Items(self.stream.store, DayPlan)
        self._steps = Items(self.stream.store, PlanStep)

    def describe(self) -> tuple[str, tuple[int, ...]]:
        """What is left of today, as far as those in earshot may hear it, with its records."""
        now, day = self.clock.now, self._today()
        steps = [
            step
            for step in sorted(self._steps, key=lambda step: step.start)
            if (step.planted or step.skill != "check")
            and step.start.date() == now.date()
            and self.gate.may_say(_records(step))
        ]
        records = [record for step in steps for record in _records(step)]
        has_rounds, company = day is not None and now < day.ends, {}
        if day and has_rounds and self.gate.may_say(_records(day)):
            company = {time(hour): name for hour, name in day.company.items() if hour > now.hour}
            records += _records(day)
        text = self.language.say("plan.today", has_rounds=has_rounds, steps=steps, company=company, now=now)
        return text, tuple(records)

    def add(self, step: PlanStep, because: int | None) -> None:
        """Change the plan, for the reason in the record `because`."""
        if len(list(self._steps)) < _MOST_STEPS:
            self._store(step, because, is_change=True)

    def drop_step(self, key: str) -> None:
        """If `key` is a step of the plan, do not go on with it."""
        for step in self._steps:
            if key == f"step {step.id}":
                self._steps.remove(step)

    def propose(self) -> Iterable[Proposal]:
        if self.settings.plans:
            self._keep_ahead()
        for step in sorted(self._steps, key=lambda step: (step.skill == "check", step.start)):
            # A step that something held up may still start late, for as long again.
            if self.clock.now >= step.start + 2 * step.lasts or not step.is_possible(self.home, self.skills):
                self._steps.remove(step)
            elif self.clock.is_due(step.start) and (step.skill == "perform" or not self.clock.is_quiet_hours()):
                yield from self._pursue(step)

    def _pursue(self, step: PlanStep) -> Iterable[Proposal]:
        key, ended = f"step {step.id}", partial(self._ended, step)
        listeners = [name for name in self.picture.present if step.person in (None, name)]
        if step.is_spoken and listeners and self.gate.may_say(_records(step), step.person):
            text = self.language.say("plan.spoken", listener=listeners[0], words=step.words)
            yield Remark(
                key,
                Priority.COURTESY,
                text,
                listeners[0],
                _records(step),
                cleared=step.person,
                on_end=ended,
                asks=step.skill == "ask",
            )
        elif step.planted or self.clock.is_due(self.clock.started_at + _SETTLE_IN):
            priority = Priority.WAITING if step.planted or step.skill == "perform" else Priority.PLAN
            reason = self.language.say("goals.plan", step=step)
            yield Intention(
                key, priority, reason, partial(carry_out, step, self.territory, self.skills), ended, _records(step)
            )

    def _ended(self, step: PlanStep, _: Result) -> None:
        self._steps.remove(step)

    def _today(self) -> DayPlan | None:
        return next((day for day in self._days if day.day == self.clock.now.date()), None)

    def _keep_ahead(self) -> None:
        if self._today() is None and not (self.thoughts.is_thinking("plan") or self.agenda.diary.is_loading):
            start, end = self.agenda.waking_hours()
            if self.clock.is_due(start) and self.clock.now < end:
                self.agenda.draw_up(self._adopt)
        day = self._today()
        while day and day.next_hour < day.ends and self.clock.is_due(day.next_hour):
            hour, day.next_hour = day.next_hour, day.next_hour + HOUR
            self._days.save(day)
            if day.next_hour > self.clock.now:
                self._refine(day, hour)

    def _adopt(self, day: DayPlan) -> None:
        for old in self._days:
            self._days.remove(old)
        self._days.save(day)
        lasts = timedelta(minutes=self.settings.step_minutes[0])
        for name, skill in self.skills.items():
            for start in (self.clock.zone.at(day.day, clock) for clock in skill.at):
                if start >= self.clock.now:
                    rooms = (skill.room or self.home.dock_room,)
                    self._store(
                        PlanStep(skill="perform", words=name, rooms=rooms, start=start, lasts=lasts), day.record_id
                    )

    def _refine(self, day: DayPlan, hour: datetime) -> None:
        home = self.home
        shortest, longest = (timedelta(minutes=minutes) for minutes in self.settings.step_minutes)
        # Rounds at a different minute each time see more of a household's day.
        start = hour + timedelta(minutes=Random(f"{self.seed} {hour.isoformat()}").randrange(31, 50))
        everywhere = open_rooms(self.territory)
        if (person := day.company.get(hour.hour)) and everywhere:
            rooms = (self.territory.likeliest_room(person, everywhere),)
            visit = PlanStep(
                skill="find", rooms=rooms, person=person, start=max(start - longest, self.clock.now), lasts=longest
            )
            self._store(visit, day.record_id)
        tour = [
            room
            for room in everywhere
            if room != home.dock_room and (hour.hour in _BEDROOM_HOURS or not home.rooms[room].sleeping)
        ]
        # Furthest from the dock first, so that the round ends near it.
        tour.sort(key=lambda room: -math.dist(home.rooms[room].place, home.dock.at))
        if tour and self.clock.now <= start <= day.ends - shortest:
            self._store(PlanStep(skill="check", rooms=tuple(tour), start=start, lasts=shortest), day.record_id)

    def _store(self, step: PlanStep, because: int | None, *, is_change: bool = False) -> None:
        draft = Draft(
            source=Source.PLANNED,
            text=self.language.say("plan.stored", step=step, now=self.clock.now, is_change=is_change),
            time=self.clock.now,
            room=step.rooms[0],
            importance=4 if is_change else 1,
            evidence=(because,) if because else (),
        )
        step.record_id = self.journal.note_plan(draft, step.start, step.lasts).id
        self._steps.save(step)


def _records(item: PlanStep | DayPlan) -> tuple[int, ...]:
    return (item.record_id,) if item.record_id else ()
