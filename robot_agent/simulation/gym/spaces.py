"""The environment's observations and actions, and the names that their numbers stand for."""

import string
from typing import Any

import numpy as np
from gymnasium import spaces

from robot_agent.memory.record import MAX_TEXT_CHARS
from robot_agent.simulation.loading import MAX_DAYS
from robot_agent.simulation.scenario import Scenario

CARRY_ON, STOP, DOCK, TO_TARGET, TO_FIRST_ROOM = range(5)
STANDING, DRIVING, FAILED = range(3)
LONGEST_WAIT_S = 900.0
_FAR_M = 1e6
_USUAL_CHARACTERS = f"{string.printable}\u2018\u2019\u201c\u201d\u2013\u2014{bytes(range(160, 256)).decode('latin-1')}"

Values = dict[str, Any]


class Layout:
    """A person's or an object's number is their place in the list plus one, and 0 is none."""

    def __init__(self, scenario: Scenario) -> None:
        home = scenario.home
        self.rooms, self.people = list(home.rooms), list(scenario.people)
        self.objects = {name: list(item.states) for name, item in home.objects.items()}
        self._characters = frozenset(_USUAL_CHARACTERS + repr([scenario.script, scenario.characters, self.people]))
        text = spaces.Text(MAX_TEXT_CHARS, min_length=0, charset="".join(sorted(self._characters)))
        person, flag = spaces.Discrete(len(self.people) + 1), spaces.Discrete(2)
        self.observation_space = spaces.Dict(
            time_s=_box(0, MAX_DAYS * 86400, 1),
            position=_box(-_FAR_M, _FAR_M, 2),
            room=spaces.Discrete(len(self.rooms)),
            docked=flag,
            battery=_box(0, 1, 1),
            base=spaces.Discrete(3),
            speaking=flag,
            people=spaces.MultiBinary(len(self.people) + 1),
            objects=spaces.MultiDiscrete([1, *(len(states) + 1 for states in self.objects.values())]),
            presence=spaces.MultiDiscrete([3] * len(self.rooms)),
            heard=text,
            speaker=person,
            faced=flag,
            doubtful=flag,
            note=text,
            inner_voice=text,
        )
        self.action_space = spaces.Dict(
            move=spaces.Discrete(TO_FIRST_ROOM + len(self.rooms)),
            target=_box(-_FAR_M, _FAR_M, 2),
            say=text,
            to=person,
            declined=flag,
            alert=text,
            switch_off=spaces.Discrete(len(self.objects) + 1),
            wait_s=_box(0, LONGEST_WAIT_S, 1),
        )

    def number_of(self, person: str | None) -> int:
        return self.people.index(person) + 1 if person in self.people else 0

    def person(self, number: int) -> str | None:
        return self.people[number - 1] if number else None

    def fitted(self, text: str) -> str:
        return "".join(char if char in self._characters else "?" for char in text[:MAX_TEXT_CHARS])


def _box(low: float, high: float, size: int) -> spaces.Box:
    return spaces.Box(low, high, (size,), np.float64)
