"""Checks a scenario's generative residents and robots against its home, and fills in what they leave out."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from robot_agent.config import one_of
from robot_agent.errors import InputError
from robot_agent.home.layout import DockPlace, Home
from robot_agent.mind.resident.character import Character, Pastime

_DOCK_GAP_M = 0.8
_DOCK_MARGIN_M = 0.5
PastimeT = TypeVar("PastimeT", bound=Pastime)


def docks_for(home: Home, rooms: Mapping[str, str]) -> dict[str, DockPlace]:
    """The first robot in the room of the home's dock has that. Each of the others gets a dock of its own."""
    docks: dict[str, DockPlace] = {}
    for number, (name, room) in enumerate(rooms.items()):
        x_m, y_m = home.rooms[room].place
        own = DockPlace(at=home.nearest_in(room, (x_m + _DOCK_GAP_M * number, y_m + _DOCK_GAP_M), _DOCK_MARGIN_M))
        docks[name] = home.dock if room == home.dock_room and home.dock not in docks.values() else own
    return docks


def checked_character(character: Character, starts_in: str | None, home: Home, people: Collection[str]) -> Character:
    if starts_in is None:
        raise InputError("a generative resident cannot start `away`; give them a room in `people`")
    beds = [name for name, room in home.rooms.items() if room.sleeping]
    bedroom = character.bedroom or (starts_in if starts_in in beds or not beds else beds[0])
    return character.model_copy(
        update={
            "bedroom": room_meant(bedroom, home),
            "knows": tuple(one_of("person", name, people) for name in character.knows),
            "duties": tuple(checked_pastime(duty, home) for duty in character.duties),
        }
    )


def checked_pastime(pastime: PastimeT, home: Home) -> PastimeT:
    room = room_meant(pastime.room, home)
    if pastime.object and pastime.state:
        here = [name for name, item in home.objects.items() if item.room == room]
        one_of("state", pastime.state, home.objects[one_of(f"object in the {room}", pastime.object, here)].states)
    return pastime.model_copy(update={"room": room})


def idle_pastimes(home: Home) -> tuple[Pastime, ...]:
    """For a scenario that names none."""
    rooms = [name for name, room in home.rooms.items() if not (room.private or room.sleeping)]
    return tuple(Pastime(doing="passing the time", room=name) for name in rooms)


def room_meant(typed: str, home: Home) -> str:
    return home.room_named(typed) or one_of("room", typed, home.rooms)
