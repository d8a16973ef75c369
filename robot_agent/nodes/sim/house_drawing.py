"""The simulated house as RViz shows it: the map, and markers for rooms, people, the robot and its route."""

import array
from typing import Any

from geometry_msgs.msg import Point, Vector3
from nav_msgs.msg import OccupancyGrid
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from robot_agent.home.grid import Grid
from robot_agent.nodes.base import stamped_pose
from robot_agent.simulation.drive import Pose
from robot_agent.simulation.world import World

_INK = ColorRGBA(r=0.15, g=0.15, b=0.2, a=1.0)
_ROBOT = ColorRGBA(r=0.1, g=0.45, b=0.9, a=1.0)
_PERSON = ColorRGBA(r=0.95, g=0.55, b=0.15, a=1.0)
_PERSON_HEIGHT_M = 1.7


def draw_map(grid: Grid, stamp: Any) -> OccupancyGrid:
    origin = stamped_pose(stamp, *grid.origin, 0.0)
    message = OccupancyGrid(header=origin.header, data=array.array("b", grid.cells.tobytes()))
    message.info.height, message.info.width = grid.cells.shape
    message.info.resolution, message.info.origin = grid.resolution_m, origin.pose
    return message


def draw_markers(world: World, radius_m: float, stamp: Any) -> MarkerArray:
    markers = [Marker(action=Marker.DELETEALL)]

    def add(group: str, shape: int, pose: Pose, z_m: float, size_m: Pose, colour: ColorRGBA, **more: Any) -> None:
        placed = stamped_pose(stamp, *pose)
        placed.pose.position.z = z_m
        scale = Vector3(x=size_m[0], y=size_m[1], z=size_m[2])
        fields = {"header": placed.header, "pose": placed.pose, "scale": scale, "color": colour}
        markers.append(Marker(ns=group, id=len(markers), type=shape, **fields, **more))

    def label(group: str, text: str, place: tuple[float, float], z_m: float) -> None:
        add(group, Marker.TEXT_VIEW_FACING, (*place, 0.0), z_m, (0.0, 0.0, 0.3), _INK, text=text)

    for name, room in world.home.rooms.items():
        things = [
            f"{thing}: {state}"
            for thing, state in world.house.objects.items()
            if world.home.objects[thing].room == name
        ]
        things += [thing for thing, at in world.house.things.items() if at == name]
        label("rooms", "\n".join([name, *things]), room.place, 0.05)
    label("rooms", "dock", world.home.dock.at, 0.05)
    for name, person in world.house.people.items():
        if person.position:
            size_m = (0.4, 0.4, _PERSON_HEIGHT_M) if person.posture == "upright" else (_PERSON_HEIGHT_M, 0.4, 0.3)
            add("people", Marker.CYLINDER, (*person.position, 0.0), size_m[2] / 2, size_m, _PERSON)
            label("people", name, person.position, size_m[2] + 0.25)
    add("robot", Marker.CYLINDER, world.pose, 0.2, (2 * radius_m, 2 * radius_m, 0.4), _ROBOT)
    add("robot", Marker.ARROW, world.pose, 0.45, (2 * radius_m, 0.06, 0.06), _INK)
    if route := [Point(x=float(x_m), y=float(y_m)) for x_m, y_m in world.route]:
        add("route", Marker.LINE_STRIP, (0.0, 0.0, 0.0), 0.02, (0.04, 0.0, 0.0), _ROBOT, points=route)
    return MarkerArray(markers=markers)
