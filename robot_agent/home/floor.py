"""Rooms on a real map. Each is the floor that is nearest to its place, by ways that avoid doors and narrows."""

import math
from collections.abc import Collection, Mapping, Sequence

import numpy as np
import scipy
from numpy.typing import NDArray

from robot_agent.errors import InputError
from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN, Grid, Mask, Point, clearance_m, neighbour_graph
from robot_agent.home.saved_map import SavedMap

MAX_FLOOR_CELLS = 4_000_000
_FINEST_M = 0.04
_MARGIN_CELLS = 4
_DOOR_COST = 200.0
_OPEN_M = 0.6
# A robot whose estimate lies a little inside a wall or a sofa is still in the room.
_REACH_M = 0.5
_NOWHERE = -1


def explored_part(saved: SavedMap) -> Grid:
    """The map's floor with a margin, in cells no finer than planning needs."""
    rows, columns = (np.flatnonzero(saved.floor.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        raise InputError(f"{saved.path}: no cell is free; check `negate` and `free_thresh`, or save the map again")
    step = min(max(1, math.ceil(_FINEST_M / saved.grid.resolution_m - 1e-6)), 100)
    margin = _MARGIN_CELLS * step
    low = [max(0, each[0] - margin) for each in (rows, columns)]
    window = np.s_[low[0] : rows[-1] + margin, low[1] : columns[-1] + margin]

    def blocks(mask: Mask) -> Mask:
        padded = np.pad(mask, [(step, step + -size % step) for size in mask.shape])
        return padded.reshape(len(padded) // step, step, -1, step)

    free, blocked = (
        blocks(saved.floor[window]).all(axis=(1, 3)),
        blocks(saved.grid.cells[window] > FREE).any(axis=(1, 3)),
    )
    if free.size > MAX_FLOOR_CELLS:
        raise InputError(f"{saved.path}: the explored part has over {MAX_FLOOR_CELLS:,} cells; crop it to the home")
    resolution_m, (x_m, y_m) = saved.grid.resolution_m, saved.grid.origin
    origin = (float(x_m + (low[1] - step) * resolution_m), float(y_m + (low[0] - step) * resolution_m))
    return Grid(np.select([free, blocked], [FREE, OCCUPIED], UNKNOWN).astype(np.int8), resolution_m * step, origin)


class Floor:
    """`labels` holds each cell's room as a place in `names`, or -1. An area, where one is given, overrides the rest."""

    def __init__(
        self,
        saved: SavedMap,
        places: Mapping[str, Point],
        doors: Sequence[tuple[Point, float]],
        areas: Mapping[str, tuple[float, float, float, float]],
    ) -> None:
        self.grid, self.names = explored_part(saved), list(places)
        self._free = self.grid.cells == FREE
        self._clearance_m = clearance_m(self._free, self.grid.resolution_m)
        self._y_m, self._x_m = (
            zero + (np.arange(size).reshape(shape) + 0.5) * self.grid.resolution_m
            for zero, size, shape in zip(self.grid.origin[::-1], self._free.shape, ((-1, 1), (1, -1)), strict=True)
        )
        self.labels = self._grown(places, doors)
        for name, (x0, y0, x1, y1) in areas.items():
            inside = (x0 <= self._x_m) & (self._x_m < x1) & (y0 <= self._y_m) & (self._y_m < y1)
            self.labels[inside & (self.labels != _NOWHERE)] = self.names.index(name)
        for name, place in places.items():
            if (other := self.room_at(place)) != name:
                raise InputError(f"rooms, {name}: `place` lies in the {other}; move one of them")

    def room_at(self, point: Point) -> str | None:
        cell = self._cell(point)
        return self.names[self.labels[cell]] if cell and self.labels[cell] != _NOWHERE else None

    def cells_of(self, room: str) -> Mask:
        return np.asarray(self.labels == self.names.index(room))

    def nearest_in(self, room: str, point: Point, margin_m: float) -> Point:
        inside_m = clearance_m(self.cells_of(room) & self._free, self.grid.resolution_m)
        fits = inside_m >= min(margin_m + 2 * self.grid.resolution_m, inside_m.max())
        return self._best(np.where(fits, self._distances_m(point), np.inf))

    def beside(self, door: Point, room: str, distance_m: float) -> Point:
        """An open spot in `room`, about this far from a door."""
        misses_m = np.abs(self._distances_m(door) - distance_m) + 4 * np.maximum(_OPEN_M - self._clearance_m, 0)
        return self._best(np.where(self.cells_of(room) & self._free, misses_m, np.inf))

    def with_doors_shut(self, rooms: Collection[str]) -> Grid:
        cells = self.grid.cells.copy()
        for room in rooms:
            inside = self.cells_of(room)
            cells[scipy.ndimage.binary_dilation(inside, np.ones((3, 3))) & ~inside & self._free] = OCCUPIED
        return Grid(cells, self.grid.resolution_m, self.grid.origin)

    def _cell(self, point: Point) -> tuple[int, int] | None:
        if not all(abs(each) < 1e9 for each in point):
            return None
        cell = self.grid.cell_at(point)
        return cell if all(0 <= at < size for at, size in zip(cell, self._free.shape, strict=True)) else None

    def _distances_m(self, point: Point) -> NDArray[np.float64]:
        return np.asarray(np.hypot(self._x_m - point[0], self._y_m - point[1]))

    def _best(self, misses: NDArray[np.float64]) -> Point:
        return self.grid.centre_of(*divmod(int(misses.argmin()), misses.shape[1]))

    def _grown(self, places: Mapping[str, Point], doors: Sequence[tuple[Point, float]]) -> NDArray[np.int32]:
        costs = self._free * np.maximum(1, _OPEN_M / np.maximum(self._clearance_m, 1e-3)) ** 2
        for at, width_m in doors:
            costs[self._free & (self._distances_m(at) <= width_m / 2 + 2 * self.grid.resolution_m)] = _DOOR_COST
        seeds = []
        for name, place in places.items():
            if not (cell := self._cell(place)) or not self._free[cell]:
                raise InputError(f"rooms, {name}: `place` is not on the map's free floor; move it")
            seeds.append(cell[0] * costs.shape[1] + cell[1])
        graph = neighbour_graph(costs)
        graph.eliminate_zeros()
        *_, sources = scipy.sparse.csgraph.dijkstra(
            graph, directed=False, indices=seeds, min_only=True, return_predecessors=True
        )
        labels = np.full(costs.size, _NOWHERE, np.int32)
        for number, seed in enumerate(seeds):
            labels[sources == seed] = number
        rooms = labels.reshape(costs.shape)
        gaps, nearest = scipy.ndimage.distance_transform_edt(rooms == _NOWHERE, return_indices=True)
        return np.where(gaps * self.grid.resolution_m <= _REACH_M, rooms[tuple(nearest)], _NOWHERE).astype(np.int32)
