"""Loads a scenario, and checks its names and times against its home."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import cast, get_args

from robot_agent.civil_time import Zone
from robot_agent.config import find_yaml, fold, load_yaml, one_of
from robot_agent.dialogue.turns import director, load_policy
from robot_agent.errors import InputError, located
from robot_agent.home.layout import Home
from robot_agent.home.walls import build_grid
from robot_agent.messages import InnerVoice, Noted, Posture
from robot_agent.plugins import beside
from robot_agent.simulation.cast import checked_character, checked_pastime, docks_for, idle_pastimes, room_meant
from robot_agent.simulation.conditions import ANYONE, ANYTHING, Condition
from robot_agent.simulation.moderator import TalkPlan
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.scenario_file import ConditionFile, ScenarioFile, StepFile, TalkFile
from robot_agent.simulation.script import (
    Cue,
    Go,
    Inject,
    PutThing,
    Restart,
    ScriptStep,
    SetBattery,
    SetDoors,
    SetObject,
    SetPosture,
    Speak,
)
from robot_agent.trace import NoticeKind

COPIED_HOME = "home.yaml"
MAX_DAYS = 3660
MAX_CUES = 200_000
AWAY = "away"
_MEMORY_KINDS = ("observation", "reflection", "plan")
_TIME = re.compile(
    r"(?:\+\s*(?P<days>\d{1,5})\s+|(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:T|\s+))?"
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?",
    re.IGNORECASE,
)


def load_scenario(name_or_path: str | Path, copy_of: tuple[Path, Path] | None = None) -> Scenario:
    """A saved run keeps a `copy_of` a scenario's file and its home's, whose folders hold whatever else they name."""
    path = find_yaml("scenario", str(name_or_path), "sim/scenarios", "sim/societies")
    written = load_yaml(path, ScenarioFile)
    with located(str(path)):
        return _Reader(written, path, copy_of).scenario()


def time_in(scenario: Scenario, typed: str, option: str) -> datetime:
    """A time that is written as in the scenario's file, and has not passed."""
    with located(option):
        instant = Zone(scenario.home.timezone).instant(_civil_time(typed, scenario.first_day))
        if not scenario.start <= instant <= scenario.start + timedelta(days=MAX_DAYS):
            raise InputError(f"the run stands at {scenario.start:%Y-%m-%d %H:%M}; give a later time, like +1 09:00")
    return instant


def load_simulated_home(name_or_path: str, map_folder: Path | None = None) -> Home:
    """A home whose walls and doors can be drawn."""
    path = find_yaml("home", name_or_path, "sim/homes")
    home = load_yaml(path, Home, {"folder": map_folder or path.parent})
    with located(name_or_path):
        build_grid(home)
        Zone(home.timezone)
    return home


class _Reader:
    def __init__(self, written: ScenarioFile, path: Path, copy_of: tuple[Path, Path] | None) -> None:
        self._written = written
        with located("home"):
            home = (
                path.with_name(COPIED_HOME)
                if copy_of
                else find_yaml("home", written.home, "sim/homes", beside=path.parent)
            )
            self._files = copy_of or (path, home)
            self._home = load_simulated_home(str(home), self._files[1].parent)
        with located("timezone"):
            self._timezone = written.timezone or self._home.timezone
            self._zone = Zone(self._timezone)
        with located("start"):
            first = _civil_time(written.start, None)
            self._first_day, self._start = first.date(), self._zone.instant(first)
        with located("until"):
            self._until = self._instant(written.until)
            if self._until <= self._start:
                raise InputError(f"{written.until!r} is not after `start`; for the next day write it like +1 09:00")
            if self._until - self._start > timedelta(days=MAX_DAYS):
                raise InputError(f"a run lasts at most {MAX_DAYS} days; shorten it")

    def scenario(self) -> Scenario:
        with located("people"):
            people = self._people()
        with located("guests"):
            guests = {self._person(name) for name in self._written.guests}
        with located("carers"):
            carers = {self._person(name) for name in self._written.carers}
            if both := sorted(carers & guests):
                raise InputError(f"{both[0]} is among the `guests` too; give each person one role")
        cues: list[Cue] = []
        for number, step in enumerate(self._written.script, 1):
            with located(f"script, item {number}"):
                effect = self._step(step)
                cues += [Cue(at, effect) for at in self._times(step)]
                if len(cues) > MAX_CUES:
                    raise InputError(f"more than {MAX_CUES:,} steps, counting repeats; shorten the run")
        conditions = []
        for number, condition in enumerate(self._written.expect, 1):
            with located(f"expect, item {number}"):
                conditions.append(self._condition(condition))
        residents = {name: "guest" if name in guests else "carer" if name in carers else "resident" for name in people}
        home = self._home.model_copy(update={"timezone": self._timezone, "residents": residents})
        script = tuple(sorted(cues, key=lambda cue: cue.at))
        mistakes = self._written.misheard, self._written.unrecognised
        return self._with_cast(
            Scenario(home, self._start, self._until, people, script, tuple(conditions), self._files, *mistakes)
        )

    def _with_cast(self, scenario: Scenario) -> Scenario:
        written, characters, pastimes, talks = self._written, {}, [], []
        with located("robots"):
            robots = docks_for(self._home, {name: self._room(room) for name, room in written.robots.items()})
        for typed, character in written.personas.items():
            with located(f"personas, {typed}"):
                name = self._person(typed)
                characters[name] = checked_character(character, scenario.people[name], self._home, written.people)
        for number, pastime in enumerate(written.pastimes, 1):
            with located(f"pastimes, item {number}"):
                pastimes.append(checked_pastime(pastime, self._home))
        for number, talk in enumerate(written.talks, 1):
            with located(f"talks, item {number}"):
                talks.append(self._talk(talk))
        return replace(
            scenario,
            first_day=self._first_day,
            language=written.language,
            robots=robots,
            characters=characters,
            pastimes=tuple(pastimes) or idle_pastimes(self._home),
            talks=tuple(sorted(talks, key=lambda talk: talk.at)),
        )

    def _talk(self, written: TalkFile) -> TalkPlan:
        at, everyone = self._instant(written.at), [*self._written.people, *self._written.robots]
        if not self._start <= at <= self._until:
            raise self._outside_run(f"`at` {written.at!r}")
        policy = load_policy(beside(written.policy, self._files[0].parent), "policy", "policy")
        chair = one_of("person or robot", written.chair, everyone) if written.chair else None
        briefs = {one_of("person or robot", name, everyone): brief for name, brief in written.seats.items()}
        briefs |= {chair: briefs.get(chair, "")} if chair else {}
        if len(briefs) < 2 or (policy is director and chair is None):
            raise InputError("a talk needs two `seats`, or one and a `chair`; a director is its `chair`")
        return TalkPlan(at, self._room(written.room), written.topic, policy, briefs, chair, written.turns)

    def _people(self) -> dict[str, str | None]:
        taken = {"", ANYONE}
        for name in (*self._written.people, *self._written.robots):
            if fold(name) in taken:
                raise InputError(f"{name!r} cannot be told from another name; give each person a name of their own")
            taken.add(fold(name))
        people = {}
        for name, place in self._written.people.items():
            with located(name):
                people[name] = self._room_or_away(place)
        return people

    def _step(self, step: StepFile) -> ScriptStep:
        agents = self._agents() if step.battery is None else list(self._written.robots)
        to = one_of("robot or generative resident", step.to, agents) if step.to else None
        if step.who is not None:
            who = self._person(step.who)
            if step.go is not None:
                return Go(who, self._room_or_away(step.go))
            if step.posture is not None:
                return SetPosture(who, cast(Posture, one_of("posture", step.posture, get_args(Posture))))
            return Speak(who, step.tell or step.say or "", step.tell is not None, to)
        if step.thing is not None:
            return PutThing(step.thing, self._room_or_away(step.room or ""))
        if step.object is not None:
            aliases = {alias: name for name, item in self._home.objects.items() for alias in item.aliases}
            typed = step.object if step.object in self._home.objects else aliases.get(step.object, step.object)
            name = one_of("object", typed, self._home.objects)
            return SetObject(name, one_of("state", step.state or "", self._home.objects[name].states))
        if step.battery is not None:
            return SetBattery(step.battery, to)
        if step.observation is not None:
            return Inject(Noted(step.observation), to)
        if step.inner_voice is not None:
            return Inject(InnerVoice(step.inner_voice), to)
        if step.restart:
            return Restart(to)
        return SetDoors(self._room(step.block or step.unblock or ""), shut=step.block is not None)

    def _times(self, step: StepFile) -> list[datetime]:
        first = _civil_time(step.at, self._first_day)
        days = [first.date()]
        if step.daily:
            since = max(first.date(), self._first_day)
            days = [since + timedelta(days=day) for day in range((self._until.date() - since).days + 1)]
        times = [at for day in days if self._start <= (at := self._zone.at(day, first.time())) <= self._until]
        if not times:
            raise self._outside_run(f"`at` {step.at!r}")
        return times

    def _condition(self, written: ConditionFile) -> Condition:
        subject = ""
        if name := written.said_to or written.heard_by:
            subject = one_of("person", name, [*self._written.people, ANYONE])
        elif written.entered is not None:
            subject = self._room(written.entered)
        elif written.memory is not None:
            subject = one_of("kind of memory", written.memory, _MEMORY_KINDS)
        elif written.notified is not None:
            subject = one_of("kind of notice", written.notified, [*get_args(NoticeKind), ANYTHING])
        elif written.changed is not None:
            subject = one_of("object", written.changed, self._home.objects)
        between = None
        if written.between:
            first, last = between = self._instant(written.between[0]), self._instant(written.between[1])
            if last < first:
                raise InputError("`between` ends before it begins; for the next day write a time like +1 09:00")
            if last < self._start or first > self._until:
                raise self._outside_run("`between`")
        by = one_of("robot or generative resident", written.by, [*self._agents(), ANYONE]) if written.by else None
        return Condition(
            written.selector,
            subject,
            between,
            written.declined,
            written.has,
            written.lacks,
            written.at_most,
            by,
            self._start,
        )

    def _outside_run(self, what: str) -> InputError:
        run = f"{self._written.start} to {self._written.until}"
        return InputError(f"{what} lies outside the run ({run}); move it, or write a later day like +1 09:00")

    def _instant(self, typed: str) -> datetime:
        return self._zone.instant(_civil_time(typed, self._first_day))

    def _agents(self) -> list[str]:
        people = {fold(name): name for name in self._written.people}
        return [*self._written.robots, *(people.get(fold(name), name) for name in self._written.personas)]

    def _person(self, typed: str) -> str:
        return one_of("person", typed, self._written.people)

    def _room(self, typed: str) -> str:
        return room_meant(typed, self._home)

    def _room_or_away(self, typed: str) -> str | None:
        room = self._home.room_named(typed) or one_of("room", typed, [*self._home.rooms, AWAY])
        return None if room == AWAY else room


def _civil_time(typed: str, first_day: date | None) -> datetime:
    """Read a date and time or, once the first day is known, `HH:MM[:SS]` and `+N HH:MM[:SS]`."""
    if parts := _TIME.fullmatch(typed.strip()):
        number = {name: int(digits) for name, digits in parts.groupdict("0").items()}
        try:
            day = date(number["year"], number["month"], number["day"]) if parts["year"] else first_day
            if day and 1970 < day.year < 9000:
                clock = time(number["hour"], number["minute"], number["second"])
                return datetime.combine(day + timedelta(days=number["days"]), clock)
        except ValueError:
            pass
    example = "18:00, 18:00:30 or, for the next day, +1 09:00" if first_day else "2027-02-08 07:30"
    raise InputError(f"{typed[:40]!r} is not a time; write it like {example}")
