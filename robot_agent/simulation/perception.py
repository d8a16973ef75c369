"""How well the simulated robot hears and recognises people. By default it makes no mistakes."""

import random
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

from robot_agent.messages import Heard, OnFloor, Percept, Seen
from robot_agent.simulation.script import Speak

MAX_REPEATS = 2
# A turn of the robot's that ends later than this after a line is no longer about that line.
_SAME_EXCHANGE = timedelta(seconds=20)
_LOST_SHARE_OF_WORDS = 1 / 3
_ASKS_AGAIN = re.compile(r"\b(say|tell me)\b[^.?!]*\b(again|once more)\b|\b(repeat|pardon)\b", re.IGNORECASE)


class Air(Protocol):
    def carry(self, line: Heard, *, after: str, carefully: bool) -> list[Heard]:
        """What reaches the robot of a spoken line. `after` is what the robot has just said, if anything."""


@dataclass(frozen=True)
class _Garbled:
    line: Speak
    at: datetime
    repeats: int


class Perception:
    """`misheard` is a share of lines, and `unrecognised` a share of meetings."""

    def __init__(
        self,
        misheard: float = 0,
        unrecognised: float = 0,
        seed: int = 0,
        air: Air | None = None,
        robots: Collection[str] = (),
    ) -> None:
        self._robots = robots
        self._misheard, self._unrecognised, self._air = misheard, unrecognised, air
        # Apart, so that changing one share leaves the other's draws alone.
        self._ears, self._eyes = random.Random(f"ears {seed}"), random.Random(f"eyes {seed}")
        self._names: dict[str | None, str | None] = {}
        self._garbled: _Garbled | None = None
        self._repeating: _Garbled | None = None
        self._robot_said: tuple[datetime, str] | None = None

    def perceive(self, now: datetime, truths: Iterable[Percept]) -> list[Percept]:
        percepts: list[Percept] = []
        for truth in truths:
            if isinstance(truth, Seen):
                self._names = {name: self._name_for(name) for name in truth.people}
                percepts.append(Seen(tuple(self._names.values())))
            elif isinstance(truth, OnFloor):
                percepts.append(OnFloor(tuple(map(self._name_for, truth.people))))
            elif isinstance(truth, Heard) and truth.speaker in self._robots:
                percepts.append(Heard(truth.text))  # To a microphone, another robot is an unknown voice.
            elif isinstance(truth, Heard):
                percepts += self._hear(now, truth)
            else:
                percepts.append(truth)
        return percepts

    def after_turn(self, now: datetime, text: str) -> Speak | None:
        """Call as a turn of the robot's ends. Returns the line that someone now repeats, because it asked."""
        self._robot_said = now, text
        garbled = self._garbled
        if (
            garbled
            and garbled.repeats < MAX_REPEATS
            and now - garbled.at <= _SAME_EXCHANGE
            and _ASKS_AGAIN.search(text)
        ):
            self._garbled, self._repeating = None, garbled
            return garbled.line
        return None

    def _name_for(self, person: str | None) -> str | None:
        """Decided as they meet, and kept until they part."""
        if person in self._names:
            return self._names[person]
        return None if self._eyes.random() < self._unrecognised else person

    def _hear(self, now: datetime, truth: Heard) -> list[Heard]:
        line = Speak(truth.speaker or "", truth.text, truth.faced)
        earlier, self._repeating = self._repeating, None
        repeats = (
            earlier.repeats + 1 if earlier and earlier.line == line and now - earlier.at <= 2 * _SAME_EXCHANGE else 0
        )
        heard = [replace(truth, speaker=self._name_for(truth.speaker))]
        if self._air:
            after = self._robot_said[1] if self._robot_said and now - self._robot_said[0] <= _SAME_EXCHANGE else ""
            heard = self._air.carry(heard[0], after=after, carefully=repeats > 0)
        if self._ears.random() < self._misheard:
            heard = [replace(each, text=self._with_gaps(each.text), doubtful=True) for each in heard]
        self._garbled = _Garbled(line, now, repeats) if any(each.doubtful for each in heard) else None
        return heard

    def _with_gaps(self, text: str) -> str:
        words = text.split()
        lost = set(self._ears.sample(range(len(words)), round(len(words) * _LOST_SHARE_OF_WORDS)))
        return " ".join(word for index, word in enumerate(words) if index not in lost)
