"""The occupancy grid of a home's walls and doors."""

from collections.abc import Collection

import numpy as np

from robot_agent.errors import InputError
from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN, Grid
from robot_agent.home.layout import Area, Door, Home

HALF_WALL_M = 0.05
MAX_SIDE_M = 60.0
_RESOLUTION_M = 0.05
_DOOR_DEPTH_M = 0.15


def build_grid(home: Home, shut_rooms: Collection[str] = ()) -> Grid:
    """Draw the home, with every door open but those of `shut_rooms`."""
    if home.floor:
        return home.floor.with_doors_shut(shut_rooms)
    areas = np.array(list(home.areas.values()))
    low, high = areas[:, :2].min(axis=0), areas[:, 2:].max(axis=0)
    if (high - low).max() > MAX_SIDE_M:
        raise InputError(f"rooms: the home is more than {MAX_SIDE_M:.0f} m across; give each `area` in metres")
    columns, rows = np.ceil((high - low + 2 * _DOOR_DEPTH_M) / _RESOLUTION_M - 1e-6).astype(int)
    origin = (float(low[0] - _DOOR_DEPTH_M), float(low[1] - _DOOR_DEPTH_M))
    grid = Grid(np.full((rows, columns), UNKNOWN, np.int8), _RESOLUTION_M, origin)
    for area in home.areas.values():
        _fill(grid, grown(area, HALF_WALL_M), OCCUPIED)
        _fill(grid, grown(area, -HALF_WALL_M), FREE)
    for number, door in enumerate(home.doors, 1):
        opening = _opening(home, door)
        if opening is None:
            rooms = " and the ".join(door.between)
            raise InputError(f"doors, item {number}: the door does not fit on a wall between the {rooms}; move `at`")
        if not any(room in shut_rooms for room in door.between):
            _fill(grid, opening, FREE)
    return grid


def grown(area: Area, margin_m: float) -> Area:
    x0, y0, x1, y1 = area
    return (x0 - margin_m, y0 - margin_m, x1 + margin_m, y1 + margin_m)


def _opening(home: Home, door: Door) -> Area | None:
    """The gap that a door leaves in the wall that its rooms share."""
    first, second = (home.areas[name] for name in door.between)
    for across, along in ((0, 1), (1, 0)):
        lower, upper = sorted((first, second), key=lambda area: area[across])
        on_wall = all(abs(door.at[across] - wall) <= 2 * HALF_WALL_M for wall in (lower[across + 2], upper[across]))
        start = max(first[along] + HALF_WALL_M, second[along] + HALF_WALL_M, door.at[along] - door.width_m / 2)
        end = min(first[along + 2] - HALF_WALL_M, second[along + 2] - HALF_WALL_M, door.at[along] + door.width_m / 2)
        if on_wall and start < door.at[along] < end:
            near, far = door.at[across] - _DOOR_DEPTH_M, door.at[across] + _DOOR_DEPTH_M
            return (near, start, far, end) if across == 0 else (start, near, end, far)
    return None


def _fill(grid: Grid, area: Area, value: int) -> None:
    x0, y0, x1, y1 = (round((at - zero) / grid.resolution_m) for at, zero in zip(area, grid.origin * 2, strict=True))
    grid.cells[max(y0, 0) : y1, max(x0, 0) : x1] = value
