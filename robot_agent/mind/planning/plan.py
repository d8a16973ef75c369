"""Follows the day's plan, refining each hour into short steps just in time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Literal

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, telling
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.planning.agenda import HOUR, Agenda, DayPlan
from robot_agent.mind.planning.approach import Approach, Purpose
from robot_agent.mind.planning.steps import PlanStep, carry_out
from robot_agent.mind.settings import MindSettings
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.searching import open_rooms
from robot_agent.store.items import Item, Items

_SETTLE_IN = timedelta(minutes=10)
_BEDROOM_HOURS, _BEDROOM_HOUR = range(10, 20), 11
_MISSED_AFTER, _SOUGHT_FOR = timedelta(minutes=30), timedelta(hours=4)
# Someone who lives alone is looked in on in every second hour.
_SOLE_RESIDENT_HOURS = 2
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
    household: Household
    tact: Tact
    approaches: Items[Approach]
    agenda: Agenda
    seed: int

    def __post_init__(self) -> None:
        self._days = Items(self.stream.store, DayPlan)
        self._steps = Items(self.stream.store, PlanStep)

    def describe(self, listener: str | None) -> Response:
        """What is left of today and why, as far as those in earshot may hear it."""
        now, day = self.clock.now, self._today()
        steps = [each for each in self._steps if not each.purpose and (each.planted or each.skill != "check")]
        steps = [each for each in steps if each.start.date() == now.date() and self.gate.may_say(_records(each))]
        approaches = [each for each in self.approaches if each.due.date() <= now.date() and self._is_welcome(each)]
        approaches = [each for each in approaches if self.gate.may_say(_records(each))]
        items: list[PlanStep | Approach] = [*steps, *approaches]
        aims = [
            (self._as_step(each, max(each.due, now)), self.stream.get(each.record_id))
            if isinstance(each, Approach)
            else (each, self._reason_for(each))
            for each in items
        ]
        rules = [each for each in self.territory.seclusions if each.room and self.gate.may_say(_records(each))]
        rules = [each for each in rules if any(each.holds_at(now + HOUR * n / 2) for n in range(2 * (24 - now.hour)))]
        return telling(
            "plan.today",
            tuple(record for each in (*items, *rules) for record in _records(each)),
            aims=sorted(aims, key=lambda aim: aim[0].start),
            seclusions=rules,
            looks_in=day is not None and now < day.ends,
            listener=listener,
            now=now,
        )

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
        for step in sorted(self._steps, key=lambda step: (step.purpose == "look in", step.start)):
            # A step that something held up may still start late, for as long again.
            if self.clock.now >= step.start + 2 * step.lasts or not step.is_possible(self.home, self.skills):
                self._steps.remove(step)
            elif self.clock.is_due(step.start) and (step.skill == "perform" or not self.clock.is_quiet_hours()):
                yield from self._pursue(step)

    def _pursue(self, step: PlanStep) -> Iterable[Proposal]:
        key, ended = f"step {step.id}", partial(self._ended, step)
        if step.purpose and not self._is_still_wanted(step):
            self._steps.remove(step)
            return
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
        """The robot leaves its dock only to have a word with someone, or to see someone whom it has missed."""
        now, end = self.clock.now, min(hour + HOUR, day.ends)
        # A different minute each time sees more of a household's day.
        start = hour + timedelta(minutes=Random(f"{self.seed} {hour.isoformat()}").randrange(31, 50))
        for approach in (each for each in self.approaches if each.due < end and self._is_welcome(each)):
            # A wish has a deadline, so it is tried twice an hour. After its day, a question waits for a meeting.
            is_a_wish, first = approach.purpose not in ("ask", "company"), max(approach.due, hour, now)
            for at in (first, start) if is_a_wish and start > first else (first,):
                if at < approach.lapses and (is_a_wish or at - approach.due < _SOUGHT_FOR):
                    self._store_if_possible(self._as_step(approach, at), approach.record_id)
        residents = self.household.residents
        if now <= start <= day.ends - timedelta(minutes=self.settings.step_minutes[0]):
            for person in residents if len(residents) > 1 or hour.hour % _SOLE_RESIDENT_HOURS else ():
                seen = self.picture.last_seen(person)
                self._store_if_possible(self._seeking(person, "look in", start), seen.id if seen else day.record_id)

    def _as_step(self, approach: Approach, start: datetime) -> PlanStep:
        return self._seeking(approach.person, approach.purpose, start)

    def _seeking(self, person: str, purpose: Purpose | Literal["look in"], start: datetime) -> PlanStep:
        """In the rooms where they may be, the likeliest first. A bedroom is one only if they often are there then."""
        habits = [each for each in self.territory.routines_today() if each.person == person and each.pattern == "stays"]
        usual = {each.room for each in habits if each.covers(start.time())}
        is_daily_look = purpose == "look in" and start.hour == _BEDROOM_HOUR
        rooms = [
            room
            for room in open_rooms(self.territory)
            if not self.home.rooms[room].sleeping or (start.hour in _BEDROOM_HOURS and (is_daily_look or room in usual))
        ]
        likeliest = [self.territory.likeliest_room(person, rooms)] if rooms else []
        lasts = timedelta(minutes=self.settings.step_minutes[purpose == "company"])
        ordered = tuple(dict.fromkeys([*likeliest, *rooms]))
        return PlanStep(skill="find", rooms=ordered, person=person, start=start, lasts=lasts, purpose=purpose)

    def _is_welcome(self, approach: Approach) -> bool:
        is_small_talk = approach.purpose == "company"
        return self.settings.remarks_per_day > 0 and (
            self.tact.welcomes_small_talk(approach.person) or not is_small_talk
        )

    def _is_still_wanted(self, step: PlanStep) -> bool:
        person = step.person or ""
        if step.purpose == "look in":
            seen = self.picture.last_seen(person)
            is_missed = seen is None or step.start - seen.last_time >= _MISSED_AFTER
            return is_missed and person not in self.picture.present and not self.territory.wants_peace(person)
        is_unsaid = any((each.person, each.purpose) == (person, step.purpose) for each in self.approaches)
        if step.purpose == "company" and person in self.picture.present:
            return self.tact.welcomes_small_talk(person) and not self.territory.wants_peace(person)
        return is_unsaid and self.tact.may_approach(person)

    def _reason_for(self, step: PlanStep) -> Memory | None:
        record = self.stream.get(step.record_id)
        cited = self.stream.get_many(record.evidence if record else ())
        return next((each for each in cited if each.source is not Source.PLANNED), None)

    def _store_if_possible(self, step: PlanStep, because: int | None) -> None:
        if step.rooms and not self.territory.wants_peace(step.person, step.start):
            self._store(step, because)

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


def _records(item: Item) -> tuple[int, ...]:
    return (item.record_id,) if item.record_id else ()
