"""The simulated house round a robot that has a body of its own, as in Gazebo, which is steered along its route."""

import math
from collections.abc import Collection
from datetime import datetime

from robot_agent.home.grid import OCCUPIED, Point
from robot_agent.home.paths import Planner
from robot_agent.home.walls import build_grid
from robot_agent.messages import Dock, Navigate, Status
from robot_agent.simulation.drive import Pose
from robot_agent.simulation.gazebo_world import furniture
from robot_agent.simulation.world import World

# A real body strays a little from its route.
_MARGIN_M = 0.08
_REACHED_M = 0.06
_AIMED_RAD, _FACING_RAD = 0.3, 0.08
_MOST_RAD_PER_S = 1.2
_ON_DOCK_M = 0.3


class SteeredWorld(World):
    _corners: tuple[Point, ...] = ()

    @property
    def route(self) -> list[Point]:
        return [self.pose[:2], *self._corners] if self._errand else []

    def steer(self, pose: Pose) -> tuple[float, float]:
        """Take the body's pose, and give its speed ahead and its rate of turn."""
        self.pose = pose
        self._notice_room()
        self._has_news |= self.room != self._reported_room
        if not self._errand:
            self._set_docked(math.dist(pose[:2], self.home.dock.at) <= _ON_DOCK_M)
            return 0.0, 0.0
        while self._corners and math.dist(pose[:2], self._corners[0]) <= _REACHED_M:
            self._corners = self._corners[1:]
        action = self._errand[0]
        if self._corners:
            aim_rad = math.atan2(self._corners[0][1] - pose[1], self._corners[0][0] - pose[0])
        else:
            aim_rad = self.home.dock.yaw_rad if isinstance(action, Dock) else action.yaw_rad
        off_rad = math.remainder(aim_rad - pose[2], math.tau)
        if not self._corners and abs(off_rad) <= _FACING_RAD:
            self.docked = isinstance(action, Dock)
            self._end_drive(Status.DONE)
            return 0.0, 0.0
        speed = 0.0
        if self._corners and abs(off_rad) < _AIMED_RAD:
            speed = min(self._body.speed_m_per_s, 0.08 + math.dist(pose[:2], self._corners[0]))
        return speed, max(-_MOST_RAD_PER_S, min(_MOST_RAD_PER_S, 2.5 * off_rad))

    def _set_docked(self, docked: bool) -> None:
        if docked != self.docked:
            self.docked = docked
            self._set_battery_rate()

    def _planner_for(self, shut_rooms: Collection[str]) -> Planner:
        grid = build_grid(self.home, shut_rooms)
        for area in furniture(self.home):
            (bottom, left), (top, right) = grid.cell_at(area[:2]), grid.cell_at(area[2:])
            grid.cells[bottom : top + 1, left : right + 1] = OCCUPIED
        return Planner(grid, self._body.radius_m + (0 if self.home.floor else _MARGIN_M))

    def _set_off(self, action: Navigate | Dock) -> None:
        super()._set_off(action)
        if self._errand:
            self._corners = tuple(self._errand[1].corners_left(self.now)[1:])

    def _next_milestone(self) -> datetime | None:
        return self._charge.next_percent_at(self.now)

    def _move_to(self, now: datetime) -> None:
        self._battery_is_news |= now == self._charge.next_percent_at(self.now)
        self.now = now
        self._stop_if_flat()
