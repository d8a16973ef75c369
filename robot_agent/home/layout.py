"""A home as its YAML file describes it."""

import math
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PrivateAttr, ValidationInfo, model_validator

from robot_agent.config import ClockTime, Folded, Settings, find_yaml, fold, load_yaml, unknown
from robot_agent.errors import InputError
from robot_agent.home.floor import Floor
from robot_agent.home.grid import Point
from robot_agent.home.saved_map import load_map

_DOORSTEP_M = 1.2
_WALL_MARGIN_M = 0.7
_TOPIC = r"^[^#+\x00]{1,500}$"


def _one_or_several(given: object) -> object:
    return [given] if isinstance(given, str) else given


_Name = Annotated[str, Field(min_length=1, max_length=80, pattern=r"\w")]
Entity = Annotated[str, Field(pattern=r"^[a-z_]+\.\w+$")]
Area = tuple[float, float, float, float]
# By language: the name that is spoken, with its article, and then any others.
Names = dict[Folded, Annotated[tuple[_Name, ...], Field(min_length=1), BeforeValidator(_one_or_several)]]
Role = Annotated[Literal["resident", "carer", "guest"], BeforeValidator(lambda role: str(role).lower())]


class MqttLink(Settings):
    """`key` picks the value out of a JSON payload, and `a.b` a nested one. `payloads` gives each state's value.

    `level_key` picks out the level, and `level_scale` is its value at the top of the range.
    """

    state_topic: str = Field(pattern=_TOPIC)
    command_topic: str | None = Field(None, pattern=_TOPIC)
    key: str | None = None
    payloads: dict[Folded, str] = Field(default_factory=dict)
    level_key: str | None = None
    level_scale: float | None = Field(None, gt=0)


class Room(Settings):
    """`area` is x0, y0, x1, y1, along the middle of the walls; a map makes it optional. The robot stands at `place`."""

    area: Area | None = None
    place: Point
    aliases: tuple[Folded, ...] = ()
    names: Names = Field(default_factory=dict)
    private: bool = False
    sleeping: bool = False
    off_limits: bool = False
    presence_sensor: bool = False
    mqtt: MqttLink | None = None
    entity: Entity | None = None


class Door(Settings):
    between: tuple[Folded, Folded]
    at: Point
    width_m: float = Field(0.9, gt=0)


class Hazard(Settings):
    """A state that is dangerous once it has lasted `after_minutes`, with nobody in the room if `unattended`."""

    state: Folded
    after_minutes: float = Field(0, ge=0, le=1440)
    unattended: bool = False


class Level(Settings):
    """How far an object can be turned up and down, and by how much "a bit" is."""

    unit: Literal["percent", "degrees"] = "percent"
    range: tuple[float, float] = (0, 100)
    step: float | None = Field(None, gt=0)

    @model_validator(mode="after")
    def _check_range(self) -> "Level":
        if self.range[0] >= self.range[1]:
            raise ValueError("range: give the lowest level and then the highest, like [5, 28]")
        return self

    @property
    def notch(self) -> float:
        return self.step or (20 if self.unit == "percent" else 1)

    def holds(self, level: float) -> bool:
        return self.range[0] <= level <= self.range[1]


class HomeObject(Settings):
    """The first of `states` is the usual one. With a `sensor`, the robot learns the state from anywhere."""

    room: Folded
    states: tuple[Folded, ...] = Field(min_length=1)
    aliases: tuple[Folded, ...] = ()
    names: Names = Field(default_factory=dict)
    sensor: bool = False
    hazard: Hazard | None = None
    switch_off: Annotated[Literal["never", "when asked", "when dangerous"], BeforeValidator(fold)] = "never"
    switchable: bool = False
    confirm: bool | None = None
    level: Level | None = None
    mqtt: MqttLink | None = None
    entity: Entity | None = None

    def may_be_set(self, state: str | None, level: float | None = None) -> bool:
        """Whether the owner lets the robot do this to it."""
        if level is not None and not (self.switchable and self.level and self.level.holds(level)):
            return False
        if state is None:
            return level is not None
        return state in self.states if self.switchable else self.switch_off != "never" and state == self.states[0]


class DockPlace(Settings):
    at: Point
    yaw_rad: float = 0.0


class QuietHours(Settings):
    start: ClockTime
    end: ClockTime


class Home(Settings):
    map: str | None = None
    rooms: dict[Folded, Room] = Field(min_length=1)
    doors: tuple[Door, ...] = ()
    objects: dict[Folded, HomeObject] = Field(default_factory=dict)
    dock: DockPlace
    residents: dict[str, Role] = Field(default_factory=dict)
    quiet_hours: QuietHours | None = None
    timezone: str | None = None
    weather_entity: Entity | None = None

    _floor: Floor | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _check_references(self, info: ValidationInfo) -> "Home":
        for name, room in self.rooms.items():
            if not (room.area or self.map):
                raise ValueError(f"rooms, {name}, area: this key is missing; add it, or give the home a `map`")
            if room.area and not _contains(room.area, *room.place):
                raise ValueError(f"rooms, {name}: `place` lies outside `area`; move it inside")
        named = [("doors", room) for door in self.doors for room in door.between]
        named += [(f"objects, {name}", item.room) for name, item in self.objects.items()]
        for where, room_name in named:
            if room_name not in self.rooms:
                raise ValueError(f"{where}: {unknown('room', room_name, self.rooms)}")
        for name, item in self.objects.items():
            if item.hazard and item.hazard.state not in item.states:
                raise ValueError(f"objects, {name}, hazard: {unknown('state', item.hazard.state, item.states)}")
            if item.mqtt and item.entity:
                raise ValueError(f"objects, {name}: it has both `mqtt` and `entity`; remove one")
        if self.map:
            self._lay_floor((info.context or {}).get("folder", Path()) / Path(self.map).expanduser())
        if self.room_at(*self.dock.at) is None:
            raise ValueError("dock: `at` lies in no room; move it into one")
        return self

    def _lay_floor(self, map_path: Path) -> None:
        places = {name: room.place for name, room in self.rooms.items()}
        try:
            self._floor = Floor(
                load_map(map_path), places, [(door.at, door.width_m) for door in self.doors], self.areas
            )
        except InputError as error:
            raise ValueError(str(error)) from None

    @property
    def floor(self) -> Floor | None:
        """The rooms as they lie on the home's map, if it has one."""
        return self._floor

    @property
    def areas(self) -> dict[str, Area]:
        return {name: room.area for name, room in self.rooms.items() if room.area}

    @property
    def dock_room(self) -> str:
        return self.room_at(*self.dock.at) or next(iter(self.rooms))

    def names_in(self, language: str) -> list[str]:
        """One for each room and object."""
        named: dict[str, Room | HomeObject] = {**self.rooms, **self.objects}
        return [each.names.get(language, (name,))[0] for name, each in named.items()]

    def room_at(self, x_m: float, y_m: float) -> str | None:
        if self.map and self._floor:
            return self._floor.room_at((x_m, y_m))
        return next((name for name, room in self.rooms.items() if room.area and _contains(room.area, x_m, y_m)), None)

    def nearest_in(self, room: str, point: Point, margin_m: float) -> Point:
        """The point nearest to `point` that is `margin_m` inside a room, or as far inside as there is space for."""
        if self._floor:
            return self._floor.nearest_in(room, point, margin_m)
        x0, y0, x1, y1 = self.areas[room]
        margin_m = min(margin_m, (x1 - x0) / 2, (y1 - y0) / 2)
        return (min(max(point[0], x0 + margin_m), x1 - margin_m), min(max(point[1], y0 + margin_m), y1 - margin_m))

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
                outside = door.between[door.between[0] == room]
                if self._floor:
                    return self._floor.beside(door.at, outside, _DOORSTEP_M)
                place = self.rooms[outside].place
                share = min(1.0, _DOORSTEP_M / max(math.dist(door.at, place), 1e-6))
                x_m, y_m = (start + (end - start) * share for start, end in zip(door.at, place, strict=True))
                return self.nearest_in(outside, (x_m, y_m), _WALL_MARGIN_M)
        return None


def _contains(area: Area, x_m: float, y_m: float) -> bool:
    x0, y0, x1, y1 = area
    return x0 <= x_m < x1 and y0 <= y_m < y1


def load_home(name_or_path: str) -> Home:
    path = find_yaml("home", name_or_path, "sim/homes")
    return load_yaml(path, Home, {"folder": path.parent})
