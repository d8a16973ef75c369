"""The agent's one step. It has no devices, threads or clock of its own: the simulator and the robot drive it alike."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from robot_agent.config import fold
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft, Memory, Source
from robot_agent.memory.settings import MemorySettings
from robot_agent.messages import (
    BatteryLevel,
    ClockChecked,
    Halted,
    Located,
    Noted,
    ObjectState,
    Outcome,
    Percept,
    Placed,
    PluggedIn,
    Presence,
    Seen,
    Spotted,
    Step,
    WayOut,
    Weather,
    Written,
)
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.clock_jumps import ClockJumps
from robot_agent.mind.faculties.bundle import Faculties
from robot_agent.mind.housekeeping import Housekeeping
from robot_agent.mind.intention import Concern
from robot_agent.mind.reflection.needs import Needs
from robot_agent.mind.reflection.patterns import Patterns
from robot_agent.mind.reflection.rating import Rating
from robot_agent.mind.reflection.reflection import Reflection
from robot_agent.store.items import Item, Items
from robot_agent.trace import DockedEvent, EnteredEvent


class Role(Protocol):
    """What sets a robot apart from a generative resident: its concerns, and the skills that they use."""

    concerns: Sequence[Concern]

    def start(self, is_new: Callable[[str], bool]) -> None:
        """Take in the persona's memories. `is_new` is true of each text once in the life of a memory file."""

    def perceive(self, percept: Percept) -> None:
        """Called before the picture takes the percept in."""

    def react(self, memory: Memory) -> None:
        """Something has been seen, or reported in words."""


@dataclass(kw_only=True)
class _Preloaded(Item):
    """Outlives its memory, so that what was forgotten is not loaded again."""

    stored_as = "preloaded"
    digest: str


class Agent:
    def __init__(
        self, faculties: Faculties, memory_settings: MemorySettings, role: Callable[[Faculties, Arbiter], Role]
    ) -> None:
        self._faculties = faculties
        self._arbiter = faculties.equip(Arbiter)
        self._role = role(faculties, self._arbiter)
        patterns, rating = faculties.equip(Patterns), faculties.equip(Rating)
        self._reflection = faculties.equip(Reflection, patterns=patterns, rating=rating, needs=faculties.equip(Needs))
        jumps = faculties.equip(ClockJumps)
        self._housekeeping = faculties.equip(Housekeeping, memory_settings=memory_settings, jumps=jumps)
        self._concerns = [*self._role.concerns, self._reflection, self._housekeeping]
        faculties.journal.on_noted = self._noted
        self._has_started = self._is_located = False

    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step:
        """Take in what has happened and decide what to do. All of it is on disk before the actions are returned."""
        faculties = self._faculties
        faculties.outbox.begin(faculties.clock.zone.local(now))
        with faculties.stream.store.transaction():
            if not self._has_started:
                self._start()
            for check in (each for each in percepts if isinstance(each, ClockChecked)):
                self._housekeeping.clock_check = check.is_right
            self._housekeeping.judge_clock()
            for percept in percepts:
                self._role.perceive(percept)
                self._perceive(percept)
            faculties.picture.settle(faculties.clock.now)
            faculties.sightings.settle(faculties.picture.room, faculties.clock.now)
            faculties.thoughts.give_up_late()
            faculties.alerts.give_up_late()
            self._arbiter.decide(self._concerns)
            faculties.alerts.dispatch()
        return faculties.outbox.step()

    @property
    def clock_is_right(self) -> bool:
        return self._faculties.clock.is_right

    @property
    def is_behind_its_file(self) -> bool:
        """Another program has written to the memory, perhaps a commitment, so a step is due."""
        return self._faculties.stream.store.was_written_by_another

    def close(self) -> None:
        """Release the memory file. Nothing is written: every step has been committed already."""
        self._faculties.stream.store.close()

    def _start(self) -> None:
        faculties = self._faculties
        self._has_started, faculties.clock.started_at = True, faculties.clock.now
        self._housekeeping.check_clock()
        preloaded = Items(faculties.stream.store, _Preloaded)

        def is_new(text: str) -> bool:
            digest = hashlib.sha256(text.encode()).hexdigest()[:16]
            return all(item.digest != digest for item in preloaded) and bool(preloaded.save(_Preloaded(digest=digest)))

        self._role.start(is_new)

    def _noted(self, memory: Memory) -> None:
        self._reflection.noticed(memory)
        if memory.source is Source.SEEN and memory.room:
            self._role.react(memory)

    def _perceive(self, percept: Percept) -> None:
        faculties, picture = self._faculties, self._faculties.picture
        match percept:
            case Outcome():
                self._arbiter.receive(percept)
                faculties.thoughts.receive(percept)
                faculties.alerts.receive(percept)
            case Written():
                faculties.thoughts.follow(percept)
            case WayOut():
                faculties.alerts.way_changed(percept)
            case Seen():
                picture.see(percept.people, faculties.clock.now)
            case Spotted():
                is_whole = faculties.body.view_rad >= math.tau
                faculties.sightings.spot(percept.labels, picture.room, faculties.clock.now, is_whole_room=is_whole)
            case Placed():
                picture.places = {faculties.household.spelled(name): at for name, at in percept.places.items()}
            case Halted():
                picture.halted = percept.engaged
            case PluggedIn():
                picture.plugged_in, picture.held_by_cable = percept.is_in, False
            case Located():
                self._locate(percept)
            case BatteryLevel() if math.isfinite(percept.fraction):
                picture.battery = percept.fraction
            case ObjectState():
                picture.sense_thing(fold(percept.name), fold(percept.state)[:40], faculties.clock.now)
                if percept.level is not None:
                    picture.levels[fold(percept.name)] = percept.level
            case Weather():
                picture.weather = percept, faculties.clock.now
            case Presence() if fold(percept.room) in faculties.home.rooms:
                picture.sense_presence(fold(percept.room), percept.occupied)
            case Noted():
                self._take_note(faculties.language.grammar.tidy(percept.text))

    def _locate(self, located: Located) -> None:
        faculties, picture = self._faculties, self._faculties.picture
        room, was_docked = picture.room, picture.docked
        picture.move((located.x_m, located.y_m), located.docked, faculties.clock.now)
        picture.yaw_rad = located.yaw_rad
        if self._is_located and picture.room != room:
            faculties.outbox.events.append(EnteredEvent(picture.room))
        if self._is_located and picture.docked and not was_docked:
            faculties.outbox.events.append(DockedEvent())
        self._is_located = True

    def _take_note(self, text: str) -> None:
        """A note that is published over and over is one memory with a duration."""
        faculties = self._faculties
        if not 0 < len(text) <= MAX_TEXT_CHARS:
            return
        recent = [each for each in faculties.stream.latest(INWARD, [Source.SEEN], 5) if each.superseded_by is None]
        if same := next(
            (
                each
                for each in recent
                if each.text == text and (faculties.clock.now - each.last_time).total_seconds() < 600
            ),
            None,
        ):
            faculties.stream.extend(same.id, faculties.clock.now)
        else:
            self._role.react(faculties.journal.note(Draft(source=Source.SEEN, text=text, time=faculties.clock.now)))
