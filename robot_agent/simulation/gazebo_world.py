"""A home as an SDF world: walls, furniture, a robot and mannequins. It uses only what Harmonic has too."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import scipy
from scipy import ndimage

from robot_agent.home.grid import FREE, Grid, Point
from robot_agent.home.layout import Area, Home
from robot_agent.home.walls import build_grid
from robot_agent.messages import Posture

WORLD_NAME = "home"
VIEW_RAD = 1.25
IMAGE_SIZE_PX = (640, 480)
OUT_OF_SIGHT_M = -10.0
_MIDDLE_M, _LYING_HEIGHT_M = 0.85, 0.2
_WALL_HEIGHT_M = 2.2
_FURNITURE_M = (0.9, 0.5)
_CLEAR_OF_FURNITURE_M = 1.5
_SHIRTS = ("0.7 0.1 0.1", "0.1 0.3 0.7", "0.1 0.5 0.2", "0.8 0.6 0.1", "0.5 0.2 0.6")
_SKIN, _TROUSERS, _DARK = "0.8 0.58 0.45", "0.12 0.16 0.3", "0.08 0.06 0.05"


def mannequin_name(home: Home, person: str) -> str:
    """By number, so that no one's name reaches the SDF or a command line."""
    return f"mannequin_{list(home.residents).index(person)}"


def mannequin_pose(at: Point | None, posture: Posture, robot: Point) -> tuple[Sequence[float], Sequence[float]]:
    """The place of its feet, and a quaternion. It faces the robot, and on the floor lies side on to it."""
    if at is None:
        return (0.0, 0.0, OUT_OF_SIGHT_M), (0.0, 0.0, 0.0, 1.0)
    facing_rad = math.atan2(robot[1] - at[1], robot[0] - at[0])
    is_lying = posture == "floor"
    turn = scipy.spatial.transform.Rotation.from_euler("xz", [is_lying * math.pi / 2, facing_rad])
    middle = (*at, _LYING_HEIGHT_M if is_lying else _MIDDLE_M)
    return (middle - turn.apply([0, 0, _MIDDLE_M])).tolist(), turn.as_quat().tolist()


def furniture(home: Home) -> list[Area]:
    """A chest in each corner that is clear of doors, places and the dock. A real map has furniture of its own."""
    busy = [home.dock.at, *(door.at for door in home.doors), *(room.place for room in home.rooms.values())]
    (long_m, deep_m), found = _FURNITURE_M, []
    for x0, y0, x1, y1 in () if home.floor else home.areas.values():
        for left, bottom in ((x0, y0), (x1 - long_m, y1 - deep_m)):
            middle = (left + long_m / 2, bottom + deep_m / 2)
            if min(x1 - x0, y1 - y0) > 2.5 and all(math.dist(middle, at) > _CLEAR_OF_FURNITURE_M for at in busy):
                found.append((left, bottom, left + long_m, bottom + deep_m))
    return found


def world_sdf(home: Home) -> str:
    """Each resident's mannequin starts out of sight, under the floor."""
    grid = build_grid(home)
    low = grid.origin
    high = grid.centre_of(*grid.cells.shape)
    blocks = [(area, _WALL_HEIGHT_M, "0.85 0.83 0.78") for area in _wall_areas(grid)]
    blocks += [(area, 0.7, "0.45 0.3 0.18") for area in furniture(home)]
    systems = {
        "physics": "Physics",
        "user-commands": "UserCommands",
        "scene-broadcaster": "SceneBroadcaster",
        "contact": "Contact",
    }
    plugins = [_plugin(file, name) for file, name in systems.items()]
    plugins.append(_plugin("sensors", "Sensors", "<render_engine>ogre2</render_engine>"))
    floor = _block("floor", (*low, *high), (-0.1, 0.0), "0.6 0.52 0.42")
    walls = "\n".join(
        _block(f"block_{number}", area, (0.0, height_m), colour)
        for number, (area, height_m, colour) in enumerate(blocks)
    )
    mannequins = "\n".join(
        _mannequin(mannequin_name(home, name), _SHIRTS[number % len(_SHIRTS)])
        for number, name in enumerate(home.residents)
    )
    return f"""<?xml version="1.0"?>
<sdf version="1.9"><world name="{WORLD_NAME}">
<physics name="steady" type="ignored"><max_step_size>0.005</max_step_size>
<real_time_factor>1</real_time_factor></physics>
{chr(10).join(plugins)}
<scene><ambient>0.7 0.7 0.7 1</ambient><background>0.92 0.92 0.92 1</background><shadows>false</shadows></scene>
<light type="directional" name="sun"><cast_shadows>false</cast_shadows><diffuse>0.7 0.7 0.7 1</diffuse>
<direction>0.4 0.25 -0.9</direction></light>
<model name="floor"><static>true</static><link name="floor">{floor}</link></model>
<model name="walls"><static>true</static><link name="walls">
{walls}
</link></model>
{_robot(home.dock.at, home.dock.yaw_rad)}
{mannequins}
</world></sdf>
"""


def _wall_areas(grid: Grid) -> Iterator[Area]:
    """The cells that border the floor, as rectangles: runs along each row, joined where the next repeats them."""
    free = grid.cells == FREE
    solid = ndimage.binary_dilation(free, np.ones((3, 3)), iterations=2) & ~free
    begun: dict[tuple[int, int], int] = {}
    for row, cells in enumerate([*solid, np.zeros(solid.shape[1], bool)]):
        runs = {
            (int(start), int(end))
            for start, end in np.flatnonzero(np.diff(cells, prepend=False, append=False)).reshape(-1, 2)
        }
        for start, end in sorted(begun.keys() - runs):
            x0, y0, x1, y1 = (
                zero + at * grid.resolution_m
                for zero, at in zip(grid.origin * 2, (start, begun.pop((start, end)), end, row), strict=True)
            )
            yield x0, y0, x1, y1
        begun = dict.fromkeys(runs, row) | begun


def _plugin(file: str, name: str, settings: str = "") -> str:
    return f'<plugin filename="gz-sim-{file}-system" name="gz::sim::systems::{name}">{settings}</plugin>'


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{each:.4f}" for each in numbers)


def _shape(name: str, geometry: str, pose: Sequence[float], colour: str, friction: float | None = None) -> str:
    """It can be touched only if it has a `friction`."""
    placed = f"<pose>{_numbers([*pose, 0, 0, 0][:6])}</pose><geometry>{geometry}</geometry>"
    material = f"<material><ambient>{colour} 1</ambient><diffuse>{colour} 1</diffuse></material>"
    seen = f'<visual name="{name}_seen">{placed}{material}</visual>'
    surface = f"<surface><friction><ode><mu>{friction}</mu><mu2>{friction}</mu2></ode></friction></surface>"
    return seen if friction is None else f'{seen}<collision name="{name}">{placed}{surface}</collision>'


def _box(*size_m: float) -> str:
    return f"<box><size>{_numbers(size_m)}</size></box>"


def _cylinder(radius_m: float, length_m: float, kind: str = "cylinder") -> str:
    return f"<{kind}><radius>{radius_m}</radius><length>{length_m}</length></{kind}>"


def _egg(*radii_m: float) -> str:
    return f"<ellipsoid><radii>{_numbers(radii_m)}</radii></ellipsoid>"


def _ball(radius_m: float) -> str:
    return f"<sphere><radius>{radius_m}</radius></sphere>"


def _block(name: str, area: Area, heights_m: tuple[float, float], colour: str) -> str:
    (x0, y0, x1, y1), (z0, z1) = area, heights_m
    return _shape(name, _box(x1 - x0, y1 - y0, z1 - z0), ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), colour, 1.0)


def _mannequin(name: str, shirt: str) -> str:
    """Facing along x. A detector finds one with limbs, where it misses a plain post with a head."""
    parts: list[tuple[str, Sequence[float], str]] = [
        (_egg(0.12, 0.19, 0.3), (0, 0, 1.18), shirt),
        (_egg(0.1, 0.22, 0.09), (0, 0, 1.37), shirt),
        (_egg(0.115, 0.175, 0.15), (0, 0, 0.92), _TROUSERS),
        (_cylinder(0.045, 0.12), (0, 0, 1.48), _SKIN),
        (_egg(0.095, 0.082, 0.115), (0.01, 0, 1.61), _SKIN),
        (_egg(0.098, 0.09, 0.095), (-0.015, 0, 1.655), _DARK),
        (_ball(0.016), (0.102, 0, 1.6), _SKIN),
    ]
    for side in (-1, 1):
        parts += [
            (_cylinder(0.078, 0.3, "capsule"), (0, side * 0.095, 0.68, side * 0.05), _TROUSERS),
            (_cylinder(0.06, 0.36, "capsule"), (side * 0.03, side * 0.12, 0.29, side * 0.04), _TROUSERS),
            (_egg(0.13, 0.055, 0.045), (0.05 + side * 0.03, side * 0.13, 0.045), _DARK),
            (_cylinder(0.05, 0.22, "capsule"), (0, side * 0.235, 1.25, side * 0.2), shirt),
            (_cylinder(0.037, 0.22, "capsule"), (0.04, side * 0.275, 0.99, side * 0.08, -0.3), _SKIN),
            (_egg(0.04, 0.025, 0.07), (0.095, side * 0.29, 0.82), _SKIN),
            (_ball(0.011), (0.092, side * 0.033, 1.63), _DARK),
        ]
    shapes = "\n".join(_shape(f"part_{number}", *part) for number, part in enumerate(parts))
    pose = f"<pose>0 0 {OUT_OF_SIGHT_M} 0 0 0</pose>"
    return f'<model name="{name}"><static>true</static>{pose}<link name="body">\n{shapes}\n</link></model>'


def _inertial(mass_kg: float, moment: float) -> str:
    moments = "".join(f"<i{axis * 2}>{moment}</i{axis * 2}>" for axis in "xyz")
    return f"<inertial><mass>{mass_kg}</mass><inertia>{moments}</inertia></inertial>"


def _robot(at: Point, yaw_rad: float) -> str:
    """A differential drive of radius 0.17 m, with a lidar, an RGB-D camera at 1 m, and a bumper all round."""
    wheels = "\n".join(
        f'<link name="{side}"><pose>0 {y_m} 0.05 0 0 0</pose>{_inertial(0.5, 0.001)}'
        f"{_shape('wheel', _ball(0.05), (0, 0, 0), _DARK, 2.0)}</link>"
        f'<joint name="{side}_axle" type="revolute"><parent>base_link</parent><child>{side}</child>'
        "<axis><xyz>0 1 0</xyz></axis></joint>"
        for side, y_m in (("left", 0.115), ("right", -0.115))
    )
    casters = "".join(
        _shape(f"caster_{number}", _ball(0.02), (x_m, 0, 0.021), _DARK, 0.0) for number, x_m in enumerate((-0.13, 0.13))
    )
    drive = (
        "<left_joint>left_axle</left_joint><right_joint>right_axle</right_joint><wheel_separation>0.23</wheel_separation>"
        "<wheel_radius>0.05</wheel_radius><topic>/cmd_vel</topic><max_linear_acceleration>1.5</max_linear_acceleration>"
    )
    odometry = (
        "<odom_frame>odom</odom_frame><robot_base_frame>base_link</robot_base_frame><odom_topic>/odom</odom_topic>"
        "<tf_topic>/tf</tf_topic><odom_publish_frequency>20</odom_publish_frequency>"
    )
    return f"""<model name="robot"><pose>{_numbers([*at, 0, 0, 0, yaw_rad])}</pose>
<link name="base_link">{_inertial(5, 0.05)}
{_shape("shell", _cylinder(0.17, 0.1), (0, 0, 0.1), "0.9 0.9 0.95", 0.2)}{casters}
<sensor name="bumper" type="contact"><contact><collision>shell</collision><topic>/bumper</topic></contact></sensor>
<sensor name="lidar" type="gpu_lidar"><pose>0 0 0.25 0 0 0</pose><topic>/scan</topic><update_rate>5</update_rate>
<gz_frame_id>base_link</gz_frame_id><lidar><scan><horizontal><samples>360</samples><min_angle>-3.1416</min_angle>
<max_angle>3.1241</max_angle></horizontal></scan><range><min>0.2</min><max>12</max></range></lidar></sensor>
<sensor name="camera" type="rgbd_camera"><pose>0 0 1 0 0 0</pose><topic>/camera</topic><update_rate>3</update_rate>
<camera><horizontal_fov>{VIEW_RAD}</horizontal_fov><clip><near>0.1</near><far>20</far></clip>
<image><width>{IMAGE_SIZE_PX[0]}</width><height>{IMAGE_SIZE_PX[1]}</height></image></camera></sensor>
</link>
{wheels}
{_plugin("diff-drive", "DiffDrive", drive)}
{_plugin("odometry-publisher", "OdometryPublisher", odometry)}
</model>"""
