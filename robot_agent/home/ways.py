"""How far each room is, by way of the doors."""

import heapq
import math

from robot_agent.home.grid import Point
from robot_agent.home.layout import Home


def ways_m(home: Home, room: str, position: Point) -> dict[str, float]:
    """The metres from `position`, in `room`, into each room. One that no door leads to is as far as the crow flies."""
    found: dict[str, float] = {}
    frontier = [(0.0, room, position)]
    while frontier:
        so_far_m, here, point = heapq.heappop(frontier)
        if here not in found:
            found[here] = so_far_m
            for door in home.doors:
                if here in door.between:
                    beyond = door.between[door.between[0] == here]
                    heapq.heappush(frontier, (so_far_m + math.dist(point, door.at), beyond, door.at))
    return {name: found.get(name, math.dist(position, each.place)) for name, each in home.rooms.items()}
