"""Going to a room, waiting, and docking."""

import math
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from robot_agent.beliefs.picture import ANSWER_HOLDS
from robot_agent.home.grid import Point
from robot_agent.skills.commands import Drive, GoDock, Result, Skill, Surroundings, Use, Wait, WhyNot

DOOR_PATIENCE = timedelta(minutes=30)
_DOORWAY_M = 1.0
_KNOCK_PATIENCE = timedelta(seconds=40)
_GLANCE = timedelta(seconds=1.5)
_TOO_NEAR_M, _POLITE_M, _TOO_FAR_M = 0.6, 1.3, 1.9
_FACING_RAD = 0.4
_DOCK_ATTEMPTS = 3
_DOCK_RETRY = timedelta(seconds=20)


def go(around: Surroundings, room: str, enough: Callable[[], bool] = lambda: False) -> Skill:
    """Drive into a room. A private one is entered only once it is known to be free."""
    if around.off_limits(room):
        return Result(False, WhyNot.KEPT_OUT)
    picture = around.picture
    if not around.home.rooms[room].private or picture.room == room:
        arrived = yield Drive(room, around.home.rooms[room].place, enough)
        return Result(arrived.ok, WhyNot.BLOCKED)
    while picture.room != room:
        free = yield from wait_outside(around, room, around.now + DOOR_PATIENCE)
        if not free.ok:
            return free
        arrived = yield Drive(room, around.home.rooms[room].place, lambda: bool(picture.occupied(room)))
        if not arrived.ok:
            return Result(False, WhyNot.BLOCKED)
    return Result(True)


def go_to_door(around: Surroundings, room: str) -> Skill:
    """As near to a room as the robot may go. That may be the door of a room that leads to it."""
    home, tried = around.home, set()
    while room not in tried:
        tried.add(room)
        doorstep = home.doorstep(room)
        if doorstep is None or (outside := home.room_at(*doorstep)) is None:
            break
        if not (home.rooms[outside].private or around.off_limits(outside)) and (yield Drive(outside, doorstep)).ok:
            return Result(True)
        room = outside
    return Result(False, WhyNot.BLOCKED)


def wait_outside(around: Surroundings, room: str, until: datetime) -> Skill:
    """Go to a room's door and wait beside it. Succeeds when the room is free."""
    doorstep = around.home.doorstep(room)
    if doorstep is None or not (yield Drive(around.home.room_at(*doorstep) or room, doorstep)).ok:
        return Result(False, WhyNot.BLOCKED)
    picture = around.picture
    while True:
        if picture.occupied(room) is None and not around.is_quiet_hours():
            picture.knocking_at = room
            yield Wait(around.now + _KNOCK_PATIENCE, lambda: picture.occupied(room) is not None)
            picture.knocking_at = None
        if picture.occupied(room) is None:
            return Result(False, WhyNot.MAY_BE_OCCUPIED)
        # Without a sensor, only asking again can tell that it has come free.
        yield Wait(
            until if room in picture.presence else min(until, around.now + ANSWER_HOLDS),
            lambda: not picture.occupied(room),
        )
        if picture.occupied(room) is False or around.now >= until:
            return Result(picture.occupied(room) is False, WhyNot.OCCUPIED)


def look_about(around: Surroundings, enough: Callable[[], bool] = lambda: False) -> Skill:
    """Turn on the spot until the camera has shown the whole room."""
    picture, turns = around.picture, math.ceil(math.tau / around.body.view_rad - 1e-6)
    here, ahead_rad = picture.position, picture.yaw_rad
    for turn in range(turns if turns > 1 else 0):
        if turn and not (yield Drive(picture.room, here, enough, ahead_rad + turn * math.tau / turns)).ok:
            break
        if (yield Wait(around.now + _GLANCE, enough)).ok:
            break
    return Result(True)


def attend(around: Surroundings, person: str | None, *, may_undock: bool = False) -> Skill:
    """Stay with someone: at a polite distance and facing them, if it is known where they stand."""
    picture = around.picture

    def place() -> Point | None:
        alone = (
            next(iter(picture.places.values())) if len(picture.places) == 1 and picture.present == [person] else None
        )
        return None if picture.docked and not may_undock else picture.places.get(person, alone)

    yield from remain(around, enough=lambda: place() is not None)
    if theirs := place():
        gap_m, bearing_rad = math.dist(picture.position, theirs), _bearing_rad(picture.position, theirs)
        spot = picture.position
        if not _TOO_NEAR_M <= gap_m <= _TOO_FAR_M:
            polite = (theirs[0] - _POLITE_M * math.cos(bearing_rad), theirs[1] - _POLITE_M * math.sin(bearing_rad))
            spot = around.home.nearest_in(picture.room, polite, 2 * around.body.radius_m)
        if spot != picture.position or abs(math.remainder(bearing_rad - picture.yaw_rad, math.tau)) > _FACING_RAD:
            yield Drive(picture.room, spot, yaw_rad=_bearing_rad(spot, theirs))
    yield Wait()
    return Result(True)


def _bearing_rad(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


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
        yield Drive(picture.room, around.home.rooms[picture.room].place, enough)
    yield Wait(until, enough)
    return Result(True)


def halt() -> Skill:
    yield Wait()
    return Result(True)


def perform(around: Surroundings, skill: str, room: str | None, arguments: Mapping[str, Any]) -> Skill:
    if room and not (arrived := (yield from go(around, room))).ok:
        return arrived
    used = yield Use(skill, arguments)
    return Result(used.ok, WhyNot.FAULT, text=used.text)


def dock(around: Surroundings) -> Skill:
    for attempt in range(_DOCK_ATTEMPTS):
        if attempt:
            yield Wait(around.now + _DOCK_RETRY)
        if around.picture.docked or (yield GoDock()).ok:
            return Result(True)
    return Result(False, WhyNot.BLOCKED)
