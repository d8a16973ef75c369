"""The truth that all bodies in the simulated house share: where people are, and the state of doors and objects."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from robot_agent.home.grid import Point
from robot_agent.home.layout import Home
from robot_agent.messages import Posture
from robot_agent.trace import MovedEvent, ObjectEvent

_PERSONAL_SPACE_M = 0.9
_PERSON_RADIUS_M = 0.3
# Turning by the golden angle spreads any number of people evenly round a point.
_GOLDEN_ANGLE_RAD = 2.39996
_PEOPLE_IN_A_RING = 8


@dataclass(frozen=True)
class Person:
    """Where someone is. Both are None while they are away."""

    room: str | None = None
    position: Point | None = None
    is_walking: bool = False
    posture: Posture = "upright"


class House:
    def __init__(self, home: Home, people: Mapping[str, str | None]) -> None:
        self.home = home
        self.people = dict.fromkeys(people, Person())
        self.objects = {name: item.states[0] for name, item in home.objects.items()}
        # A light starts at its brightest, and a thermostat half way.
        self.levels = {
            name: item.level.range[1] if item.level.unit == "percent" else round(sum(item.level.range) / 2)
            for name, item in home.objects.items()
            if item.level
        }
        self.things: dict[str, str | None] = {}
        self.robot_rooms: dict[str, str] = {}
        self._numbers = {name: number for number, name in enumerate(people)}
        self._occupants: dict[str, set[str]] = {name: set() for name in home.rooms}
        self._changes: dict[tuple[type, str], MovedEvent | ObjectEvent] = {}
        self._changed_rooms: set[str] = set()
        for name, room in people.items():
            self.place(name, room)

    def people_in(self, room: str) -> tuple[str, ...]:
        return tuple(sorted(self._occupants[room], key=self._numbers.__getitem__))

    def place(self, who: str, room: str | None, near: Point | None = None) -> None:
        """Stand someone in a room, beside `near` or else its place. None is away from home."""
        if room is None:
            self.put(who, Person())
            return
        number, (x_m, y_m) = self._numbers[who], near or self.home.rooms[room].place
        gap_m = _PERSONAL_SPACE_M * (1 if near else 1 + number // _PEOPLE_IN_A_RING * 0.6)
        spot = (x_m + gap_m * math.cos(_GOLDEN_ANGLE_RAD * number), y_m + gap_m * math.sin(_GOLDEN_ANGLE_RAD * number))
        self.put(who, Person(room, self.home.nearest_in(room, spot, _PERSON_RADIUS_M)))

    def put(self, who: str, person: Person) -> None:
        before, self.people[who] = self.people[who], person
        if before.room:
            self._occupants[before.room].discard(who)
        if person.room:
            self._occupants[person.room].add(who)
        self._changed_rooms.update(each.room for each in (before, person) if each.room and not each.is_walking)
        x_m, y_m = (round(each, 2) for each in person.position) if person.position else (None, None)
        self._changes[MovedEvent, who] = MovedEvent(who, person.room, x_m, y_m)

    def set_posture(self, who: str, posture: Posture) -> None:
        self.put(who, replace(self.people[who], posture=posture))

    def set_object(self, name: str, state: str) -> None:
        self.objects[name] = state
        self._changed_rooms.add(self.home.objects[name].room)
        self._changes[ObjectEvent, name] = ObjectEvent(name, state)

    def switch(self, name: str, state: str | None, level: float | None) -> None:
        if level is not None:
            self.levels[name] = level
        if level is not None or state != self.objects[name]:
            self.set_object(name, state or self.objects[name])

    def set_robot_room(self, name: str, room: str) -> None:
        if self.robot_rooms.get(name) != room:
            self._changed_rooms.update({room, self.robot_rooms.get(name, room)})
            self.robot_rooms[name] = room

    def take_changes(self) -> tuple[list[MovedEvent | ObjectEvent], list[str]]:
        """What has changed since the last call, and the rooms in which those who stand there would notice."""
        changes, rooms = list(self._changes.values()), sorted(self._changed_rooms)
        self._changes, self._changed_rooms = {}, set()
        return changes, rooms
