"""Finding and following people, and looking into rooms."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from robot_agent.skills.commands import Result, Skill, Surroundings, Wait
from robot_agent.skills.moving import BLOCKED, DOOR_PATIENCE, go, wait_outside

# People often step back in at once, and a camera loses them for a moment.
_FOLLOW_GRACE = timedelta(seconds=2)


def find(
    around: Surroundings,
    person: str | None,
    *,
    may_wake: bool = False,
    patient: bool = True,
    found: Callable[[], bool] | None = None,
) -> Skill:
    """Search until `person` is here; with none, anyone. If `patient`, wait for a private room to come free."""
    picture = around.picture
    is_found = found or (lambda: person in picture.present if person else bool(picture.present))
    result = yield from _sweep(around, person, is_found, may_wake)
    for name, room in around.home.rooms.items():
        if room.private and not result.ok and picture.occupied(name) is not False and not around.off_limits(name):
            if patient and not (yield from wait_outside(around, name, around.now)).ok and picture.occupied(name):
                deadline = around.now + DOOR_PATIENCE
                if (yield Wait(deadline, lambda name=name: is_found() or not picture.occupied(name))).ok:  # type: ignore[misc]
                    result = yield from _sweep(around, person, is_found, may_wake)
            if not is_found() and picture.occupied(name):
                result = Result(False, f"someone is in the {name}")
    return Result(True) if is_found() else result


def _sweep(around: Surroundings, person: str | None, is_found: Callable[[], bool], may_wake: bool) -> Skill:
    picture, why_not = around.picture, ""
    unsearched = [name for name in open_rooms(around, may_wake) if name != picture.room]
    crossed: set[str] = set()

    def has_seen_enough(room: str) -> bool:
        crossed.add(picture.room)
        return is_found() or picture.presence.get(room) is False

    while not is_found():
        unsearched = [name for name in unsearched if name not in crossed and picture.presence.get(name) is not False]
        if not unsearched:
            return Result(False, why_not)
        room = around.likeliest_room(person, unsearched)
        unsearched.remove(room)
        if not (yield from go(around, room, lambda room=room: has_seen_enough(room))).ok:  # type: ignore[misc]
            why_not = f"{BLOCKED} to the {room}"
    return Result(True)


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
        if (yield Wait(until, lambda: person not in picture.present)).ok:
            yield Wait(around.now + _FOLLOW_GRACE)
    return Result(True)


def look_round(around: Surroundings, rooms: Sequence[str]) -> Skill:
    """Look into each room in turn, passing over any that cannot be reached."""
    for room in rooms:
        if room in open_rooms(around):
            yield from go(around, room)
    return Result(True)
