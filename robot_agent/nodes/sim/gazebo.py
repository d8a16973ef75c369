"""The gazebo node: the house node, with a robot that has wheels and a camera, and mannequins for people."""

import math
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from geometry_msgs.msg import Twist
from nav_msgs.msg import Odometry
from pydantic import Field

from robot_agent.errors import InputError
from robot_agent.messages import OnFloor, Percept, Seen, Spotted
from robot_agent.nodes import wire
from robot_agent.nodes.base import NEWEST_SAMPLE, seconds_of, yaw_rad_of
from robot_agent.nodes.sim.gazebo_bridge import Bridge
from robot_agent.nodes.sim.gazebo_processes import GazeboPrograms
from robot_agent.nodes.sim.house import HouseBase, ScenarioParameters
from robot_agent.nodes.sim.house_navigation import Navigation
from robot_agent.simulation.gazebo_world import WORLD_NAME, mannequin_name, mannequin_pose, world_sdf
from robot_agent.simulation.house import Person
from robot_agent.simulation.steering import SteeredWorld

_SAME_PERSON_M = 1.5
_SILENT_S = 30.0


class GazeboParameters(ScenarioParameters):
    gazebo: str = Field("", description="A conda environment that holds Gazebo. Empty: `gz` on the PATH.")
    headless: bool = Field(True, description="Run without Gazebo's window.")
    own_bridge: bool = Field(True, description="Bridge the topics here, for want of ros_gz_bridge.")
    own_navigation: bool = Field(True, description="Serve navigate_to_pose here, for want of Nav2.")


class GazeboNode(HouseBase):
    _world: SteeredWorld

    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("gazebo", cleanup)
        parameters = self.read_parameters(GazeboParameters)
        self._programs = GazeboPrograms(parameters.gazebo, cleanup)
        self._open(parameters, SteeredWorld)
        file = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="robot_agent_"))) / "home.sdf"
        file.write_text(world_sdf(self._world.home), encoding="utf-8")
        options = ["-s", "--headless-rendering"] if parameters.headless else []
        start = f"{self._world.now.timestamp():.0f}"
        self._simulator = self._programs.start("gz", "sim", "-r", *options, "--initial-sim-time", start, str(file))
        if parameters.own_bridge:
            Bridge(self, self._programs)
        if parameters.own_navigation:
            self._navigation = Navigation(self, self._world)
        self._gazebo_now, self._heard_at_s = self._world.now, time.monotonic()
        self._placed = dict.fromkeys(self._world.house.people, Person())
        self._wheels = self.create_publisher(Twist, wire.VELOCITY, 1)
        self._has_started = False
        self.create_subscription(Odometry, wire.ODOMETRY, self._on_odometry, NEWEST_SAMPLE)
        self.subscribe_json(wire.SEEN_UNNAMED, wire.SeenPayload, self._on_seen)
        self.in_background(self._place_mannequins)

    def _on_odometry(self, message: Odometry) -> None:
        self._has_started, self._heard_at_s = True, time.monotonic()
        self._gazebo_now = datetime.fromtimestamp(seconds_of(message.header.stamp), timezone.utc)
        pose = message.pose.pose
        speed, turning = self._world.steer((pose.position.x, pose.position.y, yaw_rad_of(pose)))
        if self._navigation:
            command = Twist()
            command.linear.x, command.angular.z = speed, turning
            self._wheels.publish(command)

    def _next_time(self, _elapsed_s: float) -> datetime:
        return max(self._world.now, self._gazebo_now)

    def _publish_motion(self, _stamp: Any) -> None:
        if self._simulator.poll() is not None:
            raise InputError("Gazebo has ended; see its messages above")
        is_silent = time.monotonic() - self._heard_at_s > _SILENT_S
        self.set_problem("gazebo", "no odometry arrives; check that Gazebo runs, and can render" if is_silent else None)

    def _pass_on(self, percept: Percept) -> None:
        if not isinstance(percept, Seen | OnFloor | Spotted):  # The camera sees for itself.
            super()._pass_on(percept)

    def _on_seen(self, seen: wire.SeenPayload) -> None:
        """Mannequins have no faces to tell apart, so each detection is named after the one that stands there."""
        unclaimed = {name: each.position for name, each in self._placed.copy().items() if each.position}
        names: list[str | None] = []
        for track in seen.tracks:
            gaps_m = {name: math.dist(at, track.position) for name, at in unclaimed.items() if track.position}
            nearest = min(gaps_m, key=gaps_m.__getitem__, default=None)
            names.append(nearest if nearest and gaps_m[nearest] <= _SAME_PERSON_M else None)
            unclaimed.pop(names[-1] or "", None)
        self._publish_seen(seen.model_copy(update={"people": tuple(names)}))

    def _place_mannequins(self) -> None:
        for name, person in self._world.house.people.copy().items():
            if self._has_started and person != self._placed[name] and self._set_pose(name, person):
                self._placed[name] = person
        self.stopping.wait(0.2)

    def _set_pose(self, name: str, person: Person) -> bool:
        """Gazebo can report failure for a move that happened, which is then repeated."""
        (x_m, y_m, z_m), (x, y, z, w) = mannequin_pose(person.position, person.posture, self._world.pose[:2])
        request = (
            f'name: "{mannequin_name(self._world.home, name)}" '
            f"position {{x: {x_m} y: {y_m} z: {z_m}}} orientation {{x: {x} y: {y} z: {z} w: {w}}}"
        )
        types = ("--reqtype", "gz.msgs.Pose", "--reptype", "gz.msgs.Boolean", "--timeout", "3000")
        return "true" in self._programs.output_of(
            "gz", "service", "-s", f"/world/{WORLD_NAME}/set_pose", *types, "--req", request
        )
