"""Proposes rooms for a map: open spaces that narrower passages keep apart."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from robot_agent.errors import InputError
from robot_agent.home.floor import Floor, explored_part
from robot_agent.home.grid import FREE, Grid, Mask, Point, clearance_m
from robot_agent.home.saved_map import SavedMap

MAX_ROOMS = 100
_FURNITURE_M2 = 2.5
_LEAST_ROOM_M2 = 1.2
# A door, and an archway: the most that each is wide, and the most as a share of the spaces on both sides.
_NECKS = ((1.3, 0.85), (3.5, 0.75))
_SAME_DOOR_M = 0.8
_EIGHT = np.ones((3, 3), bool)


@dataclass(frozen=True)
class Proposal:
    """The largest room is first. A door is its two rooms, its middle and its width."""

    places: dict[str, Point]
    doors: list[tuple[tuple[str, str], Point, float]]
    dock: Point


def propose_rooms(saved: SavedMap, radius_m: float) -> Proposal:
    grid = explored_part(saved)
    free, resolution_m = grid.cells == FREE, grid.resolution_m
    true_m = clearance_m(free, resolution_m)
    reachable = _largest(true_m >= radius_m + math.sqrt(2) * resolution_m)
    if reachable.sum() * resolution_m**2 < _LEAST_ROOM_M2 / 4:
        raise InputError(
            f"{saved.path}: no free space is large enough for a robot of radius {radius_m} m to drive in; "
            "check `resolution` and `negate`, or map more of the home"
        )
    open_m = clearance_m(_without_furniture(free, resolution_m), resolution_m)
    basins, necks = _basins(open_m, radius_m, resolution_m)
    sizes = np.bincount(basins.ravel())
    # Cells within a radius of a wall belong to no basin, so a room is about twice its basin.
    numbers = [int(each) for each in np.argsort(-sizes) if each and sizes[each] * resolution_m**2 >= _LEAST_ROOM_M2 / 2]
    spots = [np.where((basins == each) & reachable, true_m + open_m / 10, 0) for each in numbers[:MAX_ROOMS]]
    spots = [each for each in spots if each.any()] or [true_m * reachable]
    places = {f"room {number}": _peak(grid, spot) for number, spot in enumerate(spots, 1)}
    gaps = [(_rounded(grid.centre_of(*cell)), round(2 * float(open_m[cell]), 2)) for cell in necks]
    floor = Floor(saved, places, gaps, {})
    doors = [(rooms, at, width_m) for at, width_m in gaps if (rooms := _either_side(floor, at, width_m))]
    # Mapping mostly starts on the dock.
    row, column = grid.cell_at((0.0, 0.0))
    starts_inside = 0 <= row < free.shape[0] and 0 <= column < free.shape[1] and reachable[row, column]
    return Proposal(places, doors, (0.0, 0.0) if starts_inside else places["room 1"])


def _largest(mask: Mask) -> Mask:
    pieces, count = ndimage.label(mask, _EIGHT)
    return np.asarray(pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()) if count else mask


def _without_furniture(free: Mask, resolution_m: float) -> Mask:
    """What stands clear of the walls divides no room."""
    pieces, _ = ndimage.label(~free, _EIGHT)
    is_small = np.bincount(pieces.ravel()) * resolution_m**2 < _FURNITURE_M2
    for number, box in enumerate(ndimage.find_objects(pieces), 1):
        # A free-standing wall is small too, but long.
        is_small[number] &= max(side.stop - side.start for side in box) * resolution_m < _FURNITURE_M2
    is_small[pieces[0, 0]] = False
    return np.asarray(free | is_small[pieces])


def _basins(
    open_m: NDArray[np.float64], least_m: float, resolution_m: float
) -> tuple[NDArray[np.int64], list[tuple[int, int]]]:
    """Floods the floor from its most open cells outwards. Where two floods meet at a neck, they stay apart."""
    columns, flat = open_m.shape[1], open_m.ravel()
    order = np.argsort(-flat, kind="stable")[: int((flat >= least_m).sum())].tolist()
    steps = [up * columns + right for up, right in product((-1, 0, 1), repeat=2) if up or right]
    levels_m, labels = flat.tolist(), [0] * flat.size
    parents, peaks_m = [0], [0.0]
    necks: list[tuple[int, int]] = []

    def root(basin: int) -> int:
        while parents[basin] != basin:
            parents[basin] = parents[parents[basin]]
            basin = parents[basin]
        return basin

    for cell in order:
        level_m = levels_m[cell]
        near = sorted((cell + step for step in steps if labels[cell + step]), key=lambda each: -levels_m[each])
        if not near:
            labels[cell] = len(parents)
            parents.append(len(parents))
            peaks_m.append(level_m)
            continue
        own = labels[cell] = root(labels[near[0]])
        for other in {root(labels[each]) for each in near} - {own}:
            here = divmod(cell, columns)
            if not any(
                2 * level_m <= width_m and level_m <= share * min(peaks_m[own], peaks_m[other])
                for width_m, share in _NECKS
            ):
                parents[other], peaks_m[own] = own, max(peaks_m[own], peaks_m[other])
            elif all(math.dist(here, neck) * resolution_m > _SAME_DOOR_M for neck in necks):
                necks.append(here)
    roots = np.array([root(basin) for basin in range(len(parents))])
    return roots[np.array(labels)].reshape(open_m.shape), necks


def _peak(grid: Grid, scores: NDArray[np.float64]) -> Point:
    """Of the cells that are about as good as the best, the most central."""
    cells = np.argwhere(scores >= 0.95 * scores.max())
    row, column = cells[np.linalg.norm(cells - cells.mean(axis=0), axis=1).argmin()].tolist()
    return _rounded(grid.centre_of(row, column))


def _either_side(floor: Floor, at: Point, width_m: float) -> tuple[str, str] | None:
    reach, (row, column) = math.ceil(width_m / floor.grid.resolution_m), floor.grid.cell_at(at)
    window = np.s_[max(0, row - reach) : row + reach, max(0, column - reach) : column + reach]
    labels = floor.labels[window][(floor.grid.cells[window] == FREE) & (floor.labels[window] >= 0)]
    counts = np.bincount(labels, minlength=2)
    first, second = sorted(np.argsort(-counts)[:2].tolist())
    is_between = min(counts[first], counts[second]) > len(labels) / 10
    return (floor.names[first], floor.names[second]) if is_between else None


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
