"""Turns the agent node's subscriptions into percepts."""

import math
import time
from collections.abc import Callable
from functools import partial
from itertools import chain, repeat
from typing import Any

from geometry_msgs.msg import PoseWithCovarianceStamped
from sensor_msgs.msg import BatteryState
from std_msgs.msg import String

from robot_agent.config import fold, unknown
from robot_agent.home.layout import Home
from robot_agent.messages import (
    BatteryLevel,
    Drafted,
    Heard,
    InnerVoice,
    Located,
    Noted,
    ObjectState,
    OnFloor,
    Percept,
    Placed,
    PluggedIn,
    Presence,
    Seen,
    Spotted,
    Weather,
)
from robot_agent.nodes import wire
from robot_agent.nodes.agent.floor_view import FloorView
from robot_agent.nodes.agent.view import View
from robot_agent.nodes.base import LATEST, NEWEST_SAMPLE, RELIABLE, BaseNode, seconds_of, yaw_rad_of
from robot_agent.nodes.navigation.frames import Frames
from robot_agent.people.fusion import Sighting
from robot_agent.people.identity import Match

# Nav2's default goal tolerance, plus the distance that AMCL lets pass between updates.
AT_GOAL_M = 0.5
_TF_FRESH_S = 1.0
_A_STEP_M = 0.4
_BATTERY_STEP = 0.01
_ON_CHARGER = {
    BatteryState.POWER_SUPPLY_STATUS_CHARGING: True,
    BatteryState.POWER_SUPPLY_STATUS_FULL: True,
    BatteryState.POWER_SUPPLY_STATUS_DISCHARGING: False,
}


class Senses:
    """Passes on changes, not frames. `pose` is x and y in metres and yaw in radians, once known."""

    def __init__(
        self,
        node: BaseNode,
        home: Home,
        perceive: Callable[[Percept], None],
        answer_unnamed: bool,
        base_frame: str,
        *,
        has_cable: bool = False,
    ) -> None:
        self.pose: tuple[float, float, float] | None = None
        self._node, self._home, self._perceive, self._answer_unnamed = node, home, perceive, answer_unnamed
        self._view, self._floor = View(), FloorView()
        self.hears_a_peer: Callable[[], bool] = lambda: False
        self._room: str | None = None
        self._told_docked: bool | None = None
        self._on_charger: bool | None = None
        self._dock_says: bool | None = None
        self._has_cable, self._amcl_at_s = has_cable, -math.inf
        self.is_charging = False
        # None until the battery has spoken.
        self.is_plugged_in: bool | None = None if has_cable else False
        self._base_frame, self._tf_stamp, self._tf_at_s = base_frame, None, -math.inf
        self._places: dict[str | None, tuple[float, float]] = {}
        self._charge = math.inf
        self._told: dict[tuple[type, str], Percept] = {}
        # Messages that arrive together are taken in this order: where the robot is, who is there, what they said.
        node.create_subscription(PoseWithCovarianceStamped, wire.POSE, self._on_pose, LATEST)
        self._frames = Frames(node, self._on_transforms)
        node.create_subscription(BatteryState, wire.BATTERY, self._on_battery, NEWEST_SAMPLE)
        node.subscribe_json(wire.SEEN, wire.SeenPayload, self._on_seen)
        node.subscribe_json(wire.PRESENCE, wire.PresencePayload, self._on_presence)
        node.subscribe_json(wire.OBJECT_STATE, wire.ObjectStatePayload, self._on_object_state)
        node.subscribe_json(wire.WEATHER, wire.WeatherPayload, lambda report: perceive(Weather(**dict(report))))
        node.subscribe_json(wire.HEARD, wire.HeardPayload, self._on_heard)

    def take_notes(self) -> None:
        """For the agent alone: the simulated house takes a subscriber to observations for the agent being up."""
        for topic, percept in ((wire.OBSERVATION, Noted), (wire.INNER_VOICE, InnerVoice)):
            self._node.create_subscription(String, topic, partial(self._on_text, topic, percept), RELIABLE)
        self._node.subscribe_json(wire.DRAFT, wire.HeardPayload, self._on_draft)

    @property
    def docked(self) -> bool:
        """As the dock says. Failing that: at its place, unless the battery says that it is running down."""
        if self._dock_says is not None:
            return self._dock_says
        near = self.pose is not None and math.dist(self.pose[:2], self._home.dock.at) <= AT_GOAL_M
        if self._has_cable:  # It cannot plug itself in, so to have parked is enough.
            return near or bool(self.is_plugged_in)
        return near and self._on_charger is not False

    @property
    def localised_s(self) -> float:
        """The monotonic time at which localisation last spoke."""
        return max(self._amcl_at_s, self._frames.localised_s)

    def place_of(self, person: str | None) -> tuple[float, float] | None:
        """The only one in view stands in for whoever is not recognised."""
        return self._places.get(person, next(iter(self._places.values())) if len(self._places) == 1 else None)

    def tell_docked(self, docked: bool) -> None:
        self._dock_says = docked
        if docked != self._told_docked:
            self.locate()

    def locate(self) -> None:
        if self.pose:
            self._told_docked = self.docked
            self._perceive(Located(self.pose[0], self.pose[1], self.docked, self.pose[2]))

    def poll(self) -> None:
        stamp, self._tf_stamp = self._tf_stamp, None
        if stamp and (base := self._frames.on_map(self._base_frame)):
            (ahead_x, ahead_y, _), self._tf_at_s = base[0].apply([1, 0, 0]), time.monotonic()
            self._move_to((float(base[1][0]), float(base[1][1]), math.atan2(ahead_y, ahead_x)), stamp)
        if self._view.expire(time.monotonic()):
            self._perceive(Seen(()))

    def _on_transforms(self, stamp: Any) -> None:
        self._tf_stamp = stamp

    def _on_pose(self, message: PoseWithCovarianceStamped) -> None:
        position, self._amcl_at_s = message.pose.pose.position, time.monotonic()
        pose = (position.x, position.y, yaw_rad_of(message.pose.pose))
        if not all(map(math.isfinite, pose)):
            self._node.complain(f"{wire.POSE}: dropped a pose that is not a number")
        elif time.monotonic() - self._tf_at_s > _TF_FRESH_S:
            self._move_to(pose, message.header.stamp)

    def _move_to(self, pose: tuple[float, float, float], stamp: Any) -> None:
        self.pose = pose
        room = self._home.room_at(*pose[:2]) or self._room
        if room != self._room or self.docked != self._told_docked:
            self.locate()
        if room != self._room:
            self._room, self._places, self._floor = room, {}, FloorView()
            self._told.pop((Spotted, ""), None)
            self._view.enter_room(time.monotonic(), seconds_of(stamp))

    def _on_battery(self, message: BatteryState) -> None:
        before, self._on_charger = self._on_charger, _ON_CHARGER.get(message.power_supply_status)
        self.is_charging = message.power_supply_status == BatteryState.POWER_SUPPLY_STATUS_CHARGING
        if self._has_cable:
            # Stretch's driver sets `present` while the charger's plug is in. Its oldest boards cannot tell.
            self.is_plugged_in = bool(message.present or self.is_charging)
            self._if_changed("cable", PluggedIn(self.is_plugged_in))
        if before is not None and self._on_charger is (not before):
            self._dock_says = None  # Someone may have moved it by hand.
        if self.docked != self._told_docked:
            self.locate()
        if message.percentage < 0 or message.percentage > 1.05:
            self._node.complain(f"{wire.BATTERY}: dropped a percentage outside 0 to 1")
        elif abs(message.percentage - self._charge) >= _BATTERY_STEP:  # NaN, which means unmeasured, is never news.
            self._charge = message.percentage
            self._perceive(BatteryLevel(min(1.0, self._charge)))

    def _on_seen(self, seen: wire.SeenPayload) -> None:
        tracks = chain(seen.tracks, repeat(wire.TrackPayload()))
        here = [
            (name, track)
            for name, track in zip(seen.people, tracks, strict=False)
            # Someone who is seen through a doorway is not in this room.
            if not (track.position and self._room) or self._home.room_at(*track.position) in (self._room, None)
        ]
        sightings = [Sighting(Match(name, frozenset(track.unlike)), track.id, track.near) for name, track in here]
        places = {name: track.position for name, track in zip(seen.people, seen.tracks, strict=False) if track.position}
        if places.keys() != self._places.keys() or any(
            math.dist(at, self._places[name]) > _A_STEP_M for name, at in places.items()
        ):
            self._places = places
            self.locate()
            self._perceive(Placed(places))
        if self._view.add_frame(time.monotonic(), sightings, seen.stamp_s):
            self._perceive(Seen(self._view.people))
        if self._view.is_of_last_room(time.monotonic(), seen.stamp_s):
            return
        if self._floor.add_frame(time.monotonic(), [(name, track.posture) for name, track in here]):
            self._perceive(OnFloor(self._floor.people))
        if seen.things is not None:
            self._if_changed("", Spotted(frozenset(map(fold, seen.things))))

    def _on_heard(self, heard: wire.HeardPayload) -> None:
        assumed_faced = self._answer_unnamed and len(self._view.people) <= 1 and not self.hears_a_peer()
        faced = assumed_faced if heard.faced is None else heard.faced
        if heard.speaker and heard.remote_role:
            # Typed from afar, so no face goes with it.
            self._perceive(Heard(heard.text, heard.speaker, faced, remote_role=heard.remote_role))
            return
        voice = Match(heard.speaker, frozenset(heard.unlike or ()))
        speaker, view_changed = self._view.add_voice(time.monotonic(), voice, vouched=heard.unlike is None)
        if view_changed:
            self._perceive(Seen(self._view.people))
        self._perceive(Heard(heard.text, speaker, faced, heard.doubtful, level_db=heard.level_db))

    def _on_draft(self, draft: wire.HeardPayload) -> None:
        alone = self._view.people[0] if len(self._view.people) == 1 else None
        self._perceive(Drafted(draft.text, draft.speaker or alone))

    def _on_text(self, topic: str, percept: Callable[[str], Percept], message: String) -> None:
        if len(message.data) > wire.MAX_TEXT_CHARS:
            self._node.complain(f"{topic}: dropped a text of over {wire.MAX_TEXT_CHARS} characters")
        elif text := message.data.strip():
            self._perceive(percept(text))

    def _on_presence(self, presence: wire.PresencePayload) -> None:
        if room := self._home.room_named(presence.room):
            self._if_changed(room, Presence(room, presence.occupied))
        else:
            self._node.complain(f"{wire.PRESENCE}: {unknown('room', presence.room, self._home.rooms)}")

    def _on_object_state(self, report: wire.ObjectStatePayload) -> None:
        name, state = fold(report.name), fold(report.state)
        if name not in self._home.objects:
            self._node.complain(f"{wire.OBJECT_STATE}: {unknown('object', name, self._home.objects)}")
        elif state not in self._home.objects[name].states:
            self._node.complain(f"{wire.OBJECT_STATE}: {unknown('state', state, self._home.objects[name].states)}")
        else:
            self._if_changed(name, ObjectState(name, state, report.level))

    def _if_changed(self, subject: str, percept: Percept) -> None:
        if self._told.get((type(percept), subject)) != percept:
            self._told[type(percept), subject] = percept
            self._perceive(percept)
