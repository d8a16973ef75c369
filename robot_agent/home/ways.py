"""The ways between rooms, from door to door."""

import heapq
import math

from robot_agent.home.grid import Point
from robot_agent.home.layout import Home

# Each room that a way enters, with the door by which it does.
Way = tuple[tuple[str, Point], ...]


def ways(home: Home, room: str, position: Point) -> dict[str, tuple[float, Way]]:
    """The metres and the way from `position`, in `room`, into each room. Where no door leads, the crow flies."""
    doors: dict[str, list[tuple[str, Point]]] = {}
    for door in home.doors:
        for here, beyond in (door.between, door.between[::-1]):
            doors.setdefault(here, []).append((beyond, door.at))
    found: dict[str, tuple[float, Way]] = {}
    frontier: list[tuple[float, str, Point, Way]] = [(0.0, room, position, ())]
    while frontier:
        so_far_m, here, point, way = heapq.heappop(frontier)
        if here not in found:
            found[here] = so_far_m, way
            for beyond, at in doors.get(here, ()):
                heapq.heappush(frontier, (so_far_m + math.dist(point, at), beyond, at, (*way, (beyond, at))))
    return {
        name: found.get(name) or (math.dist(position, each.place), ((name, each.place),))
        for name, each in home.rooms.items()
    }


def ways_m(home: Home, room: str, position: Point) -> dict[str, float]:
    return {name: metres for name, (metres, _) in ways(home, room, position).items()}
