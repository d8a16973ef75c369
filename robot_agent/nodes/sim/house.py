"""The house node: the simulated house, in place of a base, Nav2, the home's sensors and its residents."""

import math
import time
from collections import deque
from contextlib import ExitStack
from datetime import datetime, timedelta
from typing import Any

from geometry_msgs.msg import PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Odometry
from pydantic import Field
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import BatteryState
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray

from robot_agent.config import Settings
from robot_agent.errors import InputError
from robot_agent.home.grid import Grid
from robot_agent.messages import (
    Body,
    Heard,
    InnerVoice,
    Noted,
    ObjectState,
    OnFloor,
    Outcome,
    Percept,
    Presence,
    Seen,
    Spotted,
)
from robot_agent.nodes import wire
from robot_agent.nodes.base import LATEST, RELIABLE, BaseNode, stamped_pose
from robot_agent.nodes.sim.house_drawing import draw_map, draw_markers
from robot_agent.nodes.sim.house_navigation import Navigation
from robot_agent.simulation.drive import Pose
from robot_agent.simulation.house import House
from robot_agent.simulation.loading import load_scenario, load_simulated_home
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Restart, SetObject
from robot_agent.simulation.world import World

_TICK_S = 0.05
_TICKS_A_REPORT = 10
# A stall of this process must not make the robot leap through a room unseen.
_LONGEST_TICK_S = 0.2


class ScenarioParameters(Settings):
    home: str = Field("cottage", description="A built-in home's name, or a YAML file.")
    scenario: str = Field("", description="A scenario to play, which replaces `home`. Empty: nobody is in.")


class HouseParameters(ScenarioParameters):
    time_scale: float = Field(1.0, gt=0, le=60, description="Simulated seconds in a real one.")


class HouseBase(BaseNode):
    """Plays the scenario and reports the home's sensors. A subclass says how time passes and the robot moves."""

    def _open(self, parameters: ScenarioParameters, world: type[World]) -> None:
        now = datetime.now().astimezone().replace(microsecond=0)
        scenario = (
            load_scenario(parameters.scenario)
            if parameters.scenario
            else Scenario(load_simulated_home(parameters.home), now, now, {})
        )
        if scenario.characters or scenario.talks or len(scenario.robots) > 1:
            raise InputError(f"{parameters.scenario}: personas, talks and several robots need `robot-agent sim`")
        self._body = Body()
        self._world = world(scenario.home, self._body, House(scenario.home, scenario.people), scenario.start)
        self._cues = deque(scenario.script)
        self._awaits_agent = bool(scenario.script)
        self._ticked_s, self._ticks = time.monotonic(), 0
        self._due: list[Percept] = []
        self._readings: dict[tuple[type, str], Percept] = {}
        self._shown_pose: Pose | None = None
        self._shown_grid: Grid | None = None

        self._pose = self.create_publisher(PoseWithCovarianceStamped, wire.POSE, LATEST)
        self._battery = self.create_publisher(BatteryState, wire.BATTERY, RELIABLE)
        self._map = self.create_publisher(OccupancyGrid, wire.MAP, LATEST)
        self._markers = self.create_publisher(MarkerArray, wire.MARKERS, LATEST)
        self._observations = self.create_publisher(String, wire.OBSERVATION, RELIABLE)
        self._inner_voice = self.create_publisher(String, wire.INNER_VOICE, RELIABLE)
        self._publish_heard = self.json_publisher(wire.HEARD)
        self._publish_seen = self.json_publisher(wire.SEEN)
        self._publish_presence = self.json_publisher(wire.PRESENCE)
        self._publish_object_state = self.json_publisher(wire.OBJECT_STATE)
        self.subscribe_json(wire.SWITCH_OFF, wire.SwitchOffPayload, self._on_switch_off)
        self.subscribe_json(wire.SWITCH, wire.SwitchPayload, self._on_switch)
        self._navigation: Navigation | None = None
        self.every(_TICK_S, self._tick)

    def _next_time(self, elapsed_s: float) -> datetime:
        raise NotImplementedError

    def _publish_motion(self, stamp: Any) -> None:
        raise NotImplementedError

    def _on_switch_off(self, order: wire.SwitchOffPayload) -> None:
        if described := self._world.home.objects.get(order.name):
            self._world.apply(SetObject(order.name, described.states[0]))

    def _on_switch(self, order: wire.SwitchPayload) -> None:
        described = self._world.home.objects.get(order.name)
        if described and described.may_be_set(order.state, order.level):
            self._world.house.switch(order.name, order.state, order.level)
            self._world.notice()

    def _tick(self) -> None:
        # These follow their pose by a tick, so that a subscriber knows the room first.
        for percept in self._due:
            self._pass_on(percept)
        self._due = self._advance()
        stamp = self._stamp()
        self._publish_motion(stamp)
        if self._navigation:
            self._navigation.poll(stamp)
        moved = self._world.pose != self._shown_pose
        reports = self._ticks % _TICKS_A_REPORT == 0
        self._ticks += 1
        if moved or reports:
            self._publish_base(stamp, moved)
        if reports:
            self._markers.publish(draw_markers(self._world, self._body.radius_m, stamp))
            # Readings repeat, as sensors' do, for an agent that starts late or restarts.
            self._due = [*self._readings.values(), *self._due]
        if self._world.grid is not self._shown_grid:
            self._shown_grid = self._world.grid
            self._map.publish(draw_map(self._world.grid, stamp))

    def _advance(self) -> list[Percept]:
        last_s, self._ticked_s = self._ticked_s, time.monotonic()
        if self._awaits_agent:
            # A script must not play to an agent that is still loading its models.
            self._awaits_agent = not self._observations.get_subscription_count()
            return self._world.advance(self._world.now)
        until = self._next_time(self._ticked_s - last_s)
        percepts: list[Percept] = []
        while self._cues and self._cues[0].at <= until:
            cue = self._cues.popleft()
            percepts += self._world.advance(cue.at)
            if isinstance(cue.step, Restart):
                self.get_logger().warning("skipped a `restart` step: restart the agent node yourself")
            else:
                self._world.apply(cue.step)
        return percepts + self._world.advance(until)

    def _stamp(self) -> Any:
        return Time(nanoseconds=round(self._world.now.timestamp() * 1e6) * 1000).to_msg()

    def _pass_on(self, percept: Percept) -> None:
        match percept:
            case Outcome() if self._navigation:
                self._navigation.finish(percept)
            case Heard(text, speaker, faced) if text.strip():
                self._publish_heard(wire.HeardPayload(text=text[: wire.MAX_TEXT_CHARS], speaker=speaker, faced=faced))
            case Noted(text):
                self._observations.publish(String(data=text))
            case InnerVoice(text):
                self._inner_voice.publish(String(data=text))
            case Seen() | OnFloor() | Spotted() if self._world.house.people:
                self._readings[Seen, ""] = percept
                self._publish_seen(self._in_view())
            case Presence(room, occupied):
                self._readings[Presence, room] = percept
                self._publish_presence(wire.PresencePayload(room=room, occupied=occupied))
            case ObjectState(name, state, level):
                if self._world.home.objects[name].sensor:
                    self._readings[ObjectState, name] = percept
                self._publish_object_state(wire.ObjectStatePayload(name=name, state=state, level=level))

    def _in_view(self) -> wire.SeenPayload:
        house, room = self._world.house, self._world.room
        people = house.people_in(room)[: wire.MAX_PEOPLE]
        return wire.SeenPayload(
            people=people,
            tracks=tuple(wire.TrackPayload(posture=house.people[name].posture) for name in people),
            stamp_s=self._world.now.timestamp(),
            things=tuple(label for label, at in house.things.items() if at == room)[: wire.MAX_PEOPLE],
        )

    def _publish_base(self, stamp: Any, moved: bool) -> None:
        self._shown_pose = self._world.pose
        placed = stamped_pose(stamp, *self._world.pose)
        if moved:
            estimate = PoseWithCovarianceStamped(header=placed.header)
            estimate.pose.pose = placed.pose
            self._pose.publish(estimate)
        battery = BatteryState(percentage=float(self._world.battery), voltage=math.nan, present=True)
        battery.header.stamp = stamp
        battery.power_supply_status = (
            BatteryState.POWER_SUPPLY_STATUS_CHARGING
            if self._world.docked
            else BatteryState.POWER_SUPPLY_STATUS_DISCHARGING
        )
        self._battery.publish(battery)


class HouseNode(HouseBase):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("house", cleanup)
        parameters = self.read_parameters(HouseParameters)
        self._time_scale = parameters.time_scale
        self._clock_topic = self.create_publisher(Clock, "/clock", 10)
        self._odometry = self.create_publisher(Odometry, wire.ODOMETRY, RELIABLE)
        self._open(parameters, World)
        self._navigation = Navigation(self, self._world)

    def _next_time(self, elapsed_s: float) -> datetime:
        return self._world.now + timedelta(seconds=min(elapsed_s, _LONGEST_TICK_S) * self._time_scale)

    def _publish_motion(self, stamp: Any) -> None:
        self._clock_topic.publish(Clock(clock=stamp))
        placed = stamped_pose(stamp, *self._world.pose)
        odometry = Odometry(header=placed.header, child_frame_id="base_link")
        odometry.pose.pose = placed.pose
        odometry.twist.twist.linear.x = self._body.speed_m_per_s if self._world.route else 0.0
        self._odometry.publish(odometry)
