"""The agent's one step. It has no devices, threads or clock of its own: the simulator and the robot drive it alike."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from robot_agent.config import fold
from robot_agent.dialogue.sentences import tidy
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft, Memory, Source
from robot_agent.memory.settings import MemorySettings
from robot_agent.messages import (
    BatteryLevel,
    ClockChecked,
    Halted,
    Heard,
    InnerVoice,
    Located,
    Noted,
    ObjectState,
    Outcome,
    Percept,
    Placed,
    Presence,
    Seen,
    Step,
)
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.concerns.initiative import Initiative
from robot_agent.mind.concerns.knocking import Knocking
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.concerns.welfare import Welfare
from robot_agent.mind.conversation.conversation import Conversation
from robot_agent.mind.housekeeping import Housekeeping
from robot_agent.mind.inner_voice import plant
from robot_agent.mind.intention import Concern
from robot_agent.mind.reactions import Reactions
from robot_agent.mind.reflection import Reflection
from robot_agent.mind.situation import Situation
from robot_agent.store.items import Item, Items
from robot_agent.trace import DockedEvent, EnteredEvent


@dataclass(kw_only=True)
class _Preloaded(Item):
    """Outlives its memory, so that what was forgotten is not loaded again."""

    stored_as = "preloaded"
    digest: str


class Agent:
    def __init__(self, situation: Situation, understanding: Understanding, memory: MemorySettings, seed: int) -> None:
        self._situation = situation
        self._arbiter = Arbiter(situation)
        self._deliveries = Deliveries(situation)
        errands, plan, body = Errands(situation), Plan(situation, seed), BodyCare(situation)
        initiative, reflection = Initiative(situation), Reflection(situation)
        switching, self._knocking, self._errands = Switching(situation), Knocking(situation), errands
        hazards, self._housekeeping = Hazards(situation, switching.on_danger), Housekeeping(situation, memory)
        self._reactions, self._reflection = Reactions(situation, hazards, plan), reflection
        self._plant = partial(plant, situation=situation, understanding=understanding, plan=plan)
        situation.on_noted = self._noted
        self._conversation = Conversation(
            situation, understanding, self._arbiter, errands, self._deliveries, plan, body, initiative, switching
        )
        self._concerns: list[Concern] = [
            self._conversation,
            hazards,
            switching,
            self._knocking,
            body,
            errands,
            self._deliveries,
            Welfare(situation),
            initiative,
            plan,
            reflection,
            self._housekeeping,
        ]
        self._has_started = self._is_located = False

    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step:
        """Take in what has happened and decide what to do. All of it is on disk before the actions are returned."""
        situation = self._situation
        situation.now = situation.zone.local(now)
        situation.outbox.begin(situation.now)
        with situation.stream.store.transaction():
            if not self._has_started:
                self._start()
            for check in (each for each in percepts if isinstance(each, ClockChecked)):
                self._housekeeping.clock_check = check.is_right
            self._housekeeping.judge_clock()
            for percept in percepts:
                self._perceive(percept)
            situation.picture.settle(situation.now)
            situation.give_up_late()
            self._arbiter.decide(self._concerns)
        return situation.outbox.step()

    @property
    def clock_is_right(self) -> bool:
        return self._situation.clock_is_right

    def close(self) -> None:
        """Release the memory file. Nothing is written: every step has been committed already."""
        self._situation.stream.store.close()

    def _start(self) -> None:
        situation = self._situation
        self._has_started, situation.started_at = True, situation.now
        self._housekeeping.check_clock()
        preloaded = Items(situation.stream.store, _Preloaded)
        for text in situation.persona.memories:
            digest = hashlib.sha256(text.encode()).hexdigest()[:16]
            if all(item.digest != digest for item in preloaded):
                situation.note(Draft(source=Source.GIVEN, text=text, time=situation.now))
                preloaded.save(_Preloaded(digest=digest))

    def _noted(self, memory: Memory) -> None:
        self._reflection.noticed(memory)
        if memory.source is Source.SEEN and memory.room:
            self._reactions.to_change(memory)

    def _perceive(self, percept: Percept) -> None:
        situation, picture = self._situation, self._situation.picture
        match percept:
            case Outcome():
                self._arbiter.receive(percept)
                situation.receive(percept)
            case Heard():
                self._knocking.heard_a_voice()
                self._conversation.hear(percept)
            case Seen():
                picture.see(percept.people, situation.now)
            case Placed():
                picture.places = {situation.household.spelled(name): at for name, at in percept.places.items()}
            case Halted():
                picture.halted = percept.engaged
                if percept.engaged:
                    self._errands.clear()
            case Located():
                self._locate(percept)
            case BatteryLevel() if math.isfinite(percept.fraction):
                picture.battery = percept.fraction
            case ObjectState():
                picture.sense_thing(fold(percept.name), fold(percept.state)[:40], situation.now)
            case Presence():
                room = fold(percept.room)
                if percept.occupied and picture.presence.get(room) is False and not situation.home.rooms[room].private:
                    self._deliveries.look_again()
                if room in situation.home.rooms:
                    picture.sense_presence(room, percept.occupied)
            case InnerVoice():
                self._plant(percept.text)
            case Noted():
                self._take_note(tidy(percept.text))

    def _locate(self, located: Located) -> None:
        situation, picture = self._situation, self._situation.picture
        room, was_docked = picture.room, picture.docked
        picture.move((located.x_m, located.y_m), located.docked, situation.now)
        picture.yaw_rad = located.yaw_rad
        if self._is_located and picture.room != room:
            situation.outbox.events.append(EnteredEvent(picture.room))
        if self._is_located and picture.docked and not was_docked:
            situation.outbox.events.append(DockedEvent())
        self._is_located = True

    def _take_note(self, text: str) -> None:
        """A note that is published over and over is one memory with a duration."""
        situation = self._situation
        if not 0 < len(text) <= MAX_TEXT_CHARS:
            return
        recent = situation.stream.latest(INWARD, [Source.SEEN], 5)
        if same := next(
            (each for each in recent if each.text == text and (situation.now - each.last_time).total_seconds() < 600),
            None,
        ):
            situation.stream.extend(same.id, situation.now)
        else:
            self._reactions.to_note(situation.note(Draft(source=Source.SEEN, text=text, time=situation.now)))
