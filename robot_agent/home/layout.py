"""A home as its YAML file describes it."""

import math
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from robot_agent.config import ClockTime, Folded, Settings, find_yaml, fold, load_yaml, unknown

_DOORSTEP_M = 1.2
_WALL_MARGIN_M = 0.7

Point = tuple[float, float]
Role = Annotated[Literal["resident", "carer", "guest"], BeforeValidator(lambda role: str(role).lower())]


class Room(Settings):
    """`area` is x0, y0, x1, y1, along the middle of the walls. `place` is where the robot stands."""

    area: tuple[float, float, float, float]
    place: Point
    aliases: tuple[Folded, ...] = ()
    private: bool = False
    sleeping: bool = False
    presence_sensor: bool = False

    def contains(self, x_m: float, y_m: float) -> bool:
        x0, y0, x1, y1 = self.area
        return x0 <= x_m < x1 and y0 <= y_m < y1


class Door(Settings):
    between: tuple[Folded, Folded]
    at: Point
    width_m: float = Field(0.9, gt=0)


class Hazard(Settings):
    """A state that is dangerous once it has lasted `after_minutes`, with nobody in the room if `unattended`."""

    state: Folded
    after_minutes: float = Field(0, ge=0, le=1440)
    unattended: bool = False


class HomeObject(Settings):
    """The first of `states` is the usual one. With a `sensor`, the robot learns the state from anywhere."""

    room: Folded
    states: tuple[Folded, ...] = Field(min_length=1)
    aliases: tuple[Folded, ...] = ()
    sensor: bool = False
    hazard: Hazard | None = None


class DockPlace(Settings):
    at: Point
    yaw_rad: float = 0.0


class QuietHours(Settings):
    start: ClockTime
    end: ClockTime


class Home(Settings):
    rooms: dict[Folded, Room] = Field(min_length=1)
    doors: tuple[Door, ...] = ()
    objects: dict[Folded, HomeObject] = Field(default_factory=dict)
    dock: DockPlace
    residents: dict[str, Role] = Field(default_factory=dict)
    quiet_hours: QuietHours | None = None
    timezone: str | None = None

    @model_validator(mode="after")
    def _check_references(self) -> "Home":
        for name, room in self.rooms.items():
            if not room.contains(*room.place):
                raise ValueError(f"rooms, {name}: `place` lies outside `area`; move it inside")
        named = [("doors", room) for door in self.doors for room in door.between]
        named += [(f"objects, {name}", item.room) for name, item in self.objects.items()]
        for where, room_name in named:
            if room_name not in self.rooms:
                raise ValueError(f"{where}: {unknown('room', room_name, self.rooms)}")
        for name, item in self.objects.items():
            if item.hazard and item.hazard.state not in item.states:
                raise ValueError(f"objects, {name}, hazard: {unknown('state', item.hazard.state, item.states)}")
        if self.room_at(*self.dock.at) is None:
            raise ValueError("dock: `at` lies in no room; move it into one")
        return self

    @property
    def dock_room(self) -> str:
        return next(name for name, room in self.rooms.items() if room.contains(*self.dock.at))

    def room_at(self, x_m: float, y_m: float) -> str | None:
        return next((name for name, room in self.rooms.items() if room.contains(x_m, y_m)), None)

    def room_named(self, words: str) -> str | None:
        """The room that has this name or alias, in any letter case."""
        name = fold(words)
        if name in self.rooms:
            return name
        return next((own for own, room in self.rooms.items() if name in room.aliases), None)

    def doorstep(self, room: str) -> Point | None:
        """Where to wait outside a room, clear of its doorway."""
        for door in self.doors:
            if room in door.between:
                outside = self.rooms[door.between[door.between[0] == room]]
                share = min(1.0, _DOORSTEP_M / max(math.dist(door.at, outside.place), 1e-6))
                x_m, y_m = (start + (end - start) * share for start, end in zip(door.at, outside.place, strict=True))
                x0, y0, x1, y1 = outside.area
                return (_clear_of_walls(x_m, x0, x1), _clear_of_walls(y_m, y0, y1))
        return None


def _clear_of_walls(position_m: float, low_m: float, high_m: float) -> float:
    margin_m = min(_WALL_MARGIN_M, (high_m - low_m) / 2)
    return min(max(position_m, low_m + margin_m), high_m - margin_m)


def load_home(name_or_path: str, beside: Path | None = None) -> Home:
    return load_yaml(find_yaml("home", name_or_path, "sim/homes", beside), Home)
