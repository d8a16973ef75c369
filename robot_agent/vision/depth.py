"""Places a person in space, from a depth image that is aligned with the picture."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from robot_agent.messages import Posture
from robot_agent.vision.boxes import Box

Vector = tuple[float, float, float]

_RANGE_M = (0.1, 20.0)
_MIN_VALID_SHARE = 0.1
# A person stands in front of the rest of what their box holds.
_NEAR_PERCENTILE = 30
# The top of a body on the floor is lower than this, and that of one on a low sofa is higher.
_ON_THE_FLOOR_M = 0.42


@dataclass(frozen=True)
class Lens:
    """A pinhole camera. All four are shares of the picture's width or height, so they hold at any resolution."""

    focal_x: float
    focal_y: float
    centre_x: float
    centre_y: float


def point_of(box: Box, size_px: tuple[int, int], depth_m: NDArray[np.float32], lens: Lens) -> Vector | None:
    """The person's chest in the optical frame: x right, y down and z forward. None where there is too little depth."""
    left, top, right, bottom = np.array(box) / (size_px * 2)
    width, height = right - left, bottom - top
    chest = np.array([left + 0.3 * width, top + 0.2 * height, right - 0.3 * width, top + 0.6 * height])
    x0, y0, x1, y1 = (chest * (depth_m.shape[::-1] * 2)).astype(int)
    patch = depth_m[y0 : y1 + 1, x0 : x1 + 1]
    valid = patch[(patch > _RANGE_M[0]) & (patch < _RANGE_M[1])]
    if not valid.size or valid.size < _MIN_VALID_SHARE * patch.size:
        return None
    z_m = float(np.percentile(valid, _NEAR_PERCENTILE))
    across, down = (chest[:2] + chest[2:]) / 2
    return float((across - lens.centre_x) / lens.focal_x * z_m), float((down - lens.centre_y) / lens.focal_y * z_m), z_m


def by_height(posture: Posture | None, height_m: float | None) -> Posture | None:
    """For someone who lies, the height of their body says on what. The picture alone can only suggest it."""
    if posture not in ("floor", "bed") or height_m is None:
        return posture
    return "floor" if height_m < _ON_THE_FLOOR_M else "bed"


def on_map(point: Vector, mount: tuple[float, ...], robot: Vector) -> tuple[float, float]:
    """`mount` is the camera's x and y on the robot, its yaw and its downward pitch. `robot` is x, y and yaw."""
    right_m, down_m, forward_m = point
    mount_x_m, mount_y_m, yaw_rad, pitch_rad = mount
    from_camera = complex(forward_m * np.cos(pitch_rad) - down_m * np.sin(pitch_rad), -right_m)
    from_robot = complex(mount_x_m, mount_y_m) + from_camera * np.exp(1j * yaw_rad)
    place = complex(*robot[:2]) + from_robot * np.exp(1j * robot[2])
    return float(place.real), float(place.imag)
