"""Plans routes on an occupancy grid for a round robot."""

import math

import numpy as np
import scipy
from numpy.typing import NDArray

from robot_agent.home.grid import FREE, Grid, Point, clearance_m, neighbour_graph
from robot_agent.home.layout import Home
from robot_agent.home.walls import build_grid

_GOAL_TOLERANCE_M = 0.3
_MOST_KNOWN = 256
# Clearance is measured between cell centres, but the robot and the wall may each be at a cell's corner.
_MARGIN_CELLS = math.sqrt(2)


class NoRouteError(Exception):
    """The robot cannot get there. The message says why."""


class Planner:
    def __init__(self, grid: Grid, radius_m: float) -> None:
        self.grid = grid
        clearance_cells = clearance_m(grid.cells == FREE, 1.0)
        self._passable: NDArray[np.bool_] = clearance_cells >= radius_m / grid.resolution_m + _MARGIN_CELLS
        self._graph = neighbour_graph(self._passable)
        # A robot makes the same few trips over and over.
        self._known: dict[tuple[Point, Point], list[Point]] = {}
        self._tolerance_m = max(_GOAL_TOLERANCE_M, radius_m + 3 * grid.resolution_m)

    def fits(self, point: Point) -> bool:
        """Whether the robot can stand at `point`."""
        row, column = self.grid.cell_at(point)
        rows, columns = self._passable.shape
        return 0 <= row < rows and 0 <= column < columns and bool(self._passable[row, column])

    def route(self, start: Point, goal: Point) -> list[Point]:
        """The corners of a short route, both ends included. An end too near a wall moves to where the robot fits."""
        if (start, goal) not in self._known:
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            self._known[start, goal] = self._planned(start, goal)
        return list(self._known[start, goal])

    def _planned(self, start: Point, goal: Point) -> list[Point]:
        start, goal = self._nearest_fit(start, "the robot is stuck"), self._nearest_fit(goal, "there is no room there")
        columns = self._passable.shape[1]
        first, last = (row * columns + column for row, column in map(self.grid.cell_at, (start, goal)))
        distances, towards_goal = scipy.sparse.csgraph.dijkstra(
            self._graph, directed=False, indices=last, return_predecessors=True
        )
        if math.isinf(distances[first]):
            raise NoRouteError("the way is blocked")
        cells = [first]
        while cells[-1] != last:
            cells.append(int(towards_goal[cells[-1]]))
        return self._straightened([start, *(self.grid.centre_of(*divmod(cell, columns)) for cell in cells), goal])

    def _nearest_fit(self, point: Point, otherwise: str) -> Point:
        # Also refuses NaN, and numbers too large to be a cell's index.
        if not math.dist(point, self.grid.origin) <= sum(self._passable.shape) * self.grid.resolution_m:
            raise NoRouteError(otherwise)
        if self.fits(point):
            return point
        row, column = self.grid.cell_at(point)
        reach = math.ceil(self._tolerance_m / self.grid.resolution_m)
        offsets = range(-reach, reach + 1)
        around = (self.grid.centre_of(row + up, column + right) for up in offsets for right in offsets)
        fitting = [near for near in around if math.dist(near, point) <= self._tolerance_m and self.fits(near)]
        if not fitting:
            raise NoRouteError(otherwise)
        return min(fitting, key=lambda near: math.dist(near, point))

    def _straightened(self, points: list[Point]) -> list[Point]:
        """Drop every point that the robot can cut past."""
        corners = [points[0]]
        for index in range(1, len(points) - 1):
            if points[index] != corners[-1] and not self._is_clear(corners[-1], points[index + 1]):
                corners.append(points[index])
        return [*corners, points[-1]]

    def _is_clear(self, start: Point, end: Point) -> bool:
        samples = 2 + int(4 * math.dist(start, end) / self.grid.resolution_m)
        columns, rows = ((np.linspace(start, end, samples) - self.grid.origin) / self.grid.resolution_m).astype(int).T
        return bool(self._passable[rows, columns].all())


def unreachable_rooms(home: Home, radius_m: float) -> list[str]:
    """Those to whose place the robot cannot drive from its dock without entering one that is off limits."""
    barred = [name for name, room in home.rooms.items() if room.off_limits]
    planner, cut_off = Planner(build_grid(home, barred), radius_m), []
    for name in (name for name in home.rooms if name not in barred):
        try:
            planner.route(home.dock.at, home.rooms[name].place)
        except NoRouteError:
            cut_off.append(name)
    return cut_off
