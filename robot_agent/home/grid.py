"""An occupancy grid."""

import math
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

FREE, OCCUPIED, UNKNOWN = 0, 100, -1

Point = tuple[float, float]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Grid:
    """As in `nav_msgs/OccupancyGrid`: rows run along y, and `origin` is the outer corner of cell [0, 0]."""

    cells: NDArray[np.int8]
    resolution_m: float
    origin: Point

    def cell_at(self, point: Point) -> tuple[int, int]:
        """The row and column, which may lie off the grid."""
        column, row = (math.floor((at - zero) / self.resolution_m) for at, zero in zip(point, self.origin, strict=True))
        return row, column

    def centre_of(self, row: int, column: int) -> Point:
        return (self.origin[0] + (column + 0.5) * self.resolution_m, self.origin[1] + (row + 0.5) * self.resolution_m)


def clearance_m(free: Mask, resolution_m: float) -> NDArray[np.float64]:
    """From each cell's centre to that of the nearest which is not free. Beyond the edge, nothing is."""
    return np.asarray(scipy.ndimage.distance_transform_edt(np.pad(free, 1))[1:-1, 1:-1] * resolution_m)


def neighbour_graph(costs: NDArray[np.float64] | Mask) -> "scipy.sparse.csr_matrix":
    """Joins each cell that has a cost to its eight neighbours. The border must have none, or edges wrap round."""
    columns, flat = costs.shape[1], costs.ravel()
    offsets = {1: 1.0, columns: 1.0, columns - 1: math.sqrt(2), columns + 1: math.sqrt(2)}
    lengths = [np.minimum(flat[:-offset], flat[offset:]) * length for offset, length in offsets.items()]
    return scipy.sparse.diags(lengths, list(offsets), shape=(flat.size, flat.size), format="csr")
