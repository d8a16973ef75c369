"""Follows the day's plan, refining each hour into short steps just in time."""

import math
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import partial
from random import Random

from robot_agent.locales.en.wording.sentences import as_sentence, listed
from robot_agent.locales.en.wording.time_phrases import clock_phrase, moment_phrase
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.agenda import HOUR, DayPlan, draw_up, waking_hours
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.plan_steps import PlanStep, carry_out
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import open_rooms
from robot_agent.store.items import Items

_SETTLE_IN = timedelta(minutes=10)
_BEDROOM_HOURS = range(10, 20)
_MOST_STEPS = 100


class Plan:
    def __init__(self, situation: Situation, seed: int) -> None:
        self._situation, self._seed = situation, seed
        self._days = Items(situation.stream.store, DayPlan)
        self._steps = Items(situation.stream.store, PlanStep)

    def describe(self) -> tuple[str, tuple[int, ...]]:
        """What is left of today, as far as those in earshot may hear it, with its records."""
        situation, now, day = self._situation, self._situation.now, self._today()
        steps = [
            step
            for step in sorted(self._steps, key=lambda step: step.start)
            if (step.planted or step.skill != "check")
            and step.start.date() == now.date()
            and situation.may_say(_records(step))
        ]
        parts = [f"{step} {moment_phrase(step.start, now)}" for step in steps]
        records = [record for step in steps for record in _records(step)]
        if day and now < day.ends:
            parts.insert(0, "look round the house each hour")
            if situation.may_say(_records(day)):
                later = {hour: name for hour, name in day.company.items() if hour > now.hour}
                parts += [f"keep {name} company at about {clock_phrase(time(hour))}" for hour, name in later.items()]
                records += _records(day)
        if not parts:
            return "I plan to rest on my dock until I'm needed.", ()
        return f"Today I plan to {listed(parts)}. In between I'll rest on my dock.", tuple(records)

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
        situation = self._situation
        if situation.settings.plans:
            self._keep_ahead()
        for step in sorted(self._steps, key=lambda step: (step.skill == "check", step.start)):
            # A step that something held up may still start late, for as long again.
            if situation.now >= step.start + 2 * step.lasts or not step.is_possible(situation):
                self._steps.remove(step)
            elif situation.is_due(step.start) and (step.skill == "perform" or not situation.is_quiet_hours()):
                yield from self._pursue(step)

    def _pursue(self, step: PlanStep) -> Iterable[Proposal]:
        situation, key, ended = self._situation, f"step {step.id}", partial(self._ended, step)
        listeners = [name for name in situation.picture.present if step.person in (None, name)]
        if step.is_spoken and listeners and situation.may_say(_records(step), step.person):
            text = as_sentence(f"{listeners[0]}, {step.words}" if listeners[0] else step.words)
            yield Remark(key, Priority.COURTESY, text, listeners[0], _records(step), cleared=step.person, on_end=ended)
        elif step.planted or situation.is_due(situation.clock.started_at + _SETTLE_IN):
            priority = Priority.WAITING if step.planted or step.skill == "perform" else Priority.PLAN
            reason = "making my round" if len(step.rooms) > 1 else f"following my plan, to {step}"
            yield Intention(key, priority, reason, partial(carry_out, step, situation), ended, _records(step))

    def _ended(self, step: PlanStep, _: Result) -> None:
        self._steps.remove(step)

    def _today(self) -> DayPlan | None:
        return next((day for day in self._days if day.day == self._situation.now.date()), None)

    def _keep_ahead(self) -> None:
        situation = self._situation
        if self._today() is None and not situation.thoughts.is_thinking("plan"):
            start, end = waking_hours(situation)
            if situation.is_due(start) and situation.now < end:
                draw_up(situation, self._adopt)
        day = self._today()
        while day and day.next_hour < day.ends and situation.is_due(day.next_hour):
            hour, day.next_hour = day.next_hour, day.next_hour + HOUR
            self._days.save(day)
            if day.next_hour > situation.now:
                self._refine(day, hour)

    def _adopt(self, day: DayPlan) -> None:
        situation = self._situation
        for old in self._days:
            self._days.remove(old)
        self._days.save(day)
        lasts = timedelta(minutes=situation.settings.step_minutes[0])
        for name, skill in situation.skills.items():
            for start in (situation.zone.at(day.day, clock) for clock in skill.at):
                if start >= situation.now:
                    rooms = (skill.room or situation.home.dock_room,)
                    self._store(
                        PlanStep(skill="perform", words=name, rooms=rooms, start=start, lasts=lasts), day.record_id
                    )

    def _refine(self, day: DayPlan, hour: datetime) -> None:
        situation, home = self._situation, self._situation.home
        shortest, longest = (timedelta(minutes=minutes) for minutes in situation.settings.step_minutes)
        # Rounds at a different minute each time see more of a household's day.
        start = hour + timedelta(minutes=Random(f"{self._seed} {hour.isoformat()}").randrange(31, 50))
        everywhere = open_rooms(situation)
        if (person := day.company.get(hour.hour)) and everywhere:
            rooms = (situation.likeliest_room(person, everywhere),)
            visit = PlanStep(
                skill="find", rooms=rooms, person=person, start=max(start - longest, situation.now), lasts=longest
            )
            self._store(visit, day.record_id)
        tour = [
            room
            for room in everywhere
            if room != home.dock_room and (hour.hour in _BEDROOM_HOURS or not home.rooms[room].sleeping)
        ]
        # Furthest from the dock first, so that the round ends near it.
        tour.sort(key=lambda room: -math.dist(home.rooms[room].place, home.dock.at))
        if tour and situation.now <= start <= day.ends - shortest:
            self._store(PlanStep(skill="check", rooms=tuple(tour), start=start, lasts=shortest), day.record_id)

    def _store(self, step: PlanStep, because: int | None, *, is_change: bool = False) -> None:
        situation, minutes = self._situation, step.lasts.total_seconds() / 60
        place = "" if step.skill in ("check", "wait") else f", in the {step.rooms[0]}"
        text = f"{moment_phrase(step.start, situation.now)}, for {minutes:.0f} minutes{place}: {step}"
        draft = Draft(
            source=Source.PLANNED,
            text=as_sentence(f"Change of plan {text}" if is_change else text),
            time=situation.now,
            room=step.rooms[0],
            importance=4 if is_change else 1,
            evidence=(because,) if because else (),
        )
        step.record_id = situation.note(draft).id
        self._steps.save(step)


def _records(item: PlanStep | DayPlan) -> tuple[int, ...]:
    return (item.record_id,) if item.record_id else ()
