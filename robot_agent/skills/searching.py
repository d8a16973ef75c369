"""Finding people and things, following people, and looking into rooms."""

import math
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from functools import partial

from robot_agent.home.ways import ways_m
from robot_agent.skills.commands import Result, Skill, Surroundings, Wait, WhyNot
from robot_agent.skills.moving import DOOR_PATIENCE, go, look_about, wait_outside

# People often step back in at once, and a camera loses them for a moment.
_FOLLOW_GRACE = timedelta(seconds=2)


def find(
    around: Surroundings,
    person: str | None,
    *,
    may_wake: bool = False,
    patient: bool = True,
    spared: Collection[str] = (),
) -> Skill:
    """Search until `person` is here; with none, anyone. If `patient`, wait for a private room to come free."""
    sweep = partial(look_for, around, person, may_wake=may_wake, spared=spared)
    result = yield from sweep()
    for name, room in around.home.rooms.items():
        if room.private and not result.ok and not around.off_limits(name):
            result = yield from _try_door(around, name, person, sweep, patient, result)
    return result


def _is_here(around: Surroundings, person: str | None) -> bool:
    return person in around.picture.present if person else bool(around.picture.present)


def _try_door(
    around: Surroundings, room: str, person: str | None, sweep: Callable[[], Skill], patient: bool, so_far: Result
) -> Skill:
    picture = around.picture
    if picture.occupied(room) is not False:
        yield from wait_outside(around, room, around.now)
    if not picture.occupied(room):
        return Result(True) if _is_here(around, person) else so_far
    deadline = around.now + DOOR_PATIENCE if patient else around.now
    if (yield Wait(deadline, lambda: _is_here(around, person) or not picture.occupied(room))).ok:
        return (yield from sweep())
    return Result(False, WhyNot.OCCUPIED, room)


def look_for(
    around: Surroundings, person: str | None, *, may_wake: bool = False, spared: Collection[str] = ()
) -> Skill:
    """In the open rooms but those `spared`, the likeliest first."""
    picture, failure = around.picture, Result(False)
    # A camera that looks only ahead has not searched a room by passing through it.
    sees_all_round = around.body.view_rad >= math.tau
    unsearched = [name for name in open_rooms(around, may_wake) if name != picture.room or not sees_all_round]
    crossed = set(spared)

    def has_seen_enough(room: str) -> bool:
        if sees_all_round:
            crossed.add(picture.room)
        return _is_here(around, person) or picture.presence.get(room) is False

    while not _is_here(around, person):
        unsearched = [name for name in unsearched if name not in crossed and picture.presence.get(name) is not False]
        if not unsearched:
            return failure
        room = around.likeliest_room(person, unsearched)
        unsearched.remove(room)
        if not (yield from go(around, room, partial(has_seen_enough, room))).ok:
            failure = Result(False, WhyNot.BLOCKED, room)
        else:
            yield from look_about(around, partial(has_seen_enough, room))
    return Result(True)


def search(
    around: Surroundings, label: str, rooms: Collection[str], likely: Sequence[str], searched: list[str]
) -> Skill:
    """Look for a thing in `rooms`: the `likely` first, then the nearest. Each that is looked over joins `searched`."""
    picture, left = around.picture, list(rooms)

    def is_found() -> bool:
        return picture.room in rooms and label in (around.sightings.in_view or ())

    while left and not is_found():
        distances_m = ways_m(around.home, picture.room, picture.position)
        room = next((each for each in likely if each in left), min(left, key=distances_m.__getitem__))
        left.remove(room)
        if (yield from go(around, room, is_found)).ok and not is_found():
            yield from look_about(around, is_found)
            searched.append(room)
            around.sightings.looked_over(room, [] if is_found() else [label])
    return Result(is_found())


def open_rooms(around: Surroundings, may_wake: bool = False) -> list[str]:
    """The rooms that the robot may walk into unannounced."""
    spare_sleepers = around.is_quiet_hours() and not may_wake
    return [
        name
        for name, room in around.home.rooms.items()
        if not (room.private or around.off_limits(name) or (room.sleeping and spare_sleepers))
    ]


def follow(around: Surroundings, person: str, until: datetime) -> Skill:
    picture = around.picture
    while around.now < until:
        found = yield from find(around, person, may_wake=True, patient=False)
        if not found.ok:
            return found
        yield from go(around, picture.room, lambda: person not in picture.present)
        if (yield Wait(until, lambda: person not in picture.present, is_progress=True)).ok:
            yield Wait(around.now + _FOLLOW_GRACE)
    return Result(True)


def look_round(around: Surroundings, rooms: Sequence[str]) -> Skill:
    """Look into each room in turn, passing over any that cannot be reached."""
    for room in rooms:
        if room in open_rooms(around) and (yield from go(around, room)).ok:
            yield from look_about(around)
    return Result(True)
