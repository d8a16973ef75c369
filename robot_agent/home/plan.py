"""A home's floor plan as plain data, to be drawn elsewhere."""

from typing import Any

import numpy as np

from robot_agent.home.floor import Floor
from robot_agent.home.grid import FREE
from robot_agent.home.layout import Area, Home

_MOST_ROWS = 120


def floor_plan(home: Home) -> dict[str, Any]:
    """Each room is a list of boxes: x0, y0, x1, y1 in metres."""
    return {
        "rooms": {
            name: {"boxes": _boxes(home.floor, name) if home.floor else [room.area], "place": room.place}
            for name, room in home.rooms.items()
        },
        "doors": [{"at": door.at, "width_m": door.width_m} for door in home.doors],
        "objects": {name: {"room": item.room, "states": item.states} for name, item in home.objects.items()},
    }


def _boxes(floor: Floor, room: str) -> list[Area]:
    """The runs of the room's floor along each row, on a grid that is coarse enough to keep them few."""
    step = 1 + max(floor.grid.cells.shape) // _MOST_ROWS
    inside = (floor.cells_of(room) & (floor.grid.cells == FREE))[::step, ::step]
    size_m, (x_m, y_m) = step * floor.grid.resolution_m, floor.grid.origin
    edges = np.argwhere(np.diff(np.pad(inside, ((0, 0), (1, 1))), axis=1)).reshape(-1, 4) * size_m
    corners = np.round(edges[:, [1, 0, 3, 2]] + (x_m, y_m, x_m, y_m + size_m), 2)
    return [(x0, y0, x1, y1) for x0, y0, x1, y1 in corners.tolist()]
