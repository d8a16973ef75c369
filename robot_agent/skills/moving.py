"""Going to a room, waiting, and docking."""

import math
from collections.abc import Callable
from datetime import datetime, timedelta

from robot_agent.skills.commands import Drive, GoDock, Result, Skill, Surroundings, Use, Wait

DOOR_PATIENCE = timedelta(minutes=30)
BLOCKED = "the way is blocked"
_DOORWAY_M = 1.0
_DOCK_ATTEMPTS = 3
_DOCK_RETRY = timedelta(seconds=20)


def go(around: Surroundings, room: str, enough: Callable[[], bool] = lambda: False) -> Skill:
    """Drive into a room. A private one is entered only once it is known to be free."""
    if around.off_limits(room):
        return Result(False, "I've been told to keep out")
    picture = around.picture
    if not around.home.rooms[room].private or picture.room == room:
        arrived = yield Drive(room, around.home.rooms[room].place, enough)
        return Result(arrived.ok, BLOCKED)
    while picture.room != room:
        free = yield from wait_outside(around, room, around.now + DOOR_PATIENCE)
        if not free.ok:
            return free
        arrived = yield Drive(room, around.home.rooms[room].place, lambda: bool(picture.occupied(room)))
        if not arrived.ok:
            return Result(False, BLOCKED)
    return Result(True)


def wait_outside(around: Surroundings, room: str, until: datetime) -> Skill:
    """Go to a room's door and wait beside it. Succeeds when the room is free."""
    doorstep = around.home.doorstep(room)
    if doorstep is None or not (yield Drive(around.home.room_at(*doorstep) or room, doorstep)).ok:
        return Result(False, BLOCKED)
    if around.picture.occupied(room) is None:
        return Result(False, "I can't tell whether it is free")
    free = yield Wait(until, lambda: around.picture.occupied(room) is False)
    return Result(free.ok, "it is occupied")


def remain(
    around: Surroundings,
    room: str | None = None,
    until: datetime | None = None,
    enough: Callable[[], bool] = lambda: False,
) -> Skill:
    """Stay in `room`, going back to it if need be, or stay here. Never in a doorway."""
    picture = around.picture
    if room and room != picture.room:
        yield from go(around, room)
    elif not picture.docked and any(math.dist(door.at, picture.position) < _DOORWAY_M for door in around.home.doors):
        yield Drive(picture.room, around.home.rooms[picture.room].place)
    yield Wait(until, enough)
    return Result(True)


def halt() -> Skill:
    yield Wait()
    return Result(True)


def perform(around: Surroundings, skill: str, room: str | None) -> Skill:
    if room and not (arrived := (yield from go(around, room))).ok:
        return arrived
    return Result((yield Use(skill)).ok, "something went wrong")


def dock(around: Surroundings) -> Skill:
    for attempt in range(_DOCK_ATTEMPTS):
        if attempt:
            yield Wait(around.now + _DOCK_RETRY)
        if around.picture.docked or (yield GoDock()).ok:
            return Result(True)
    return Result(False, BLOCKED)
