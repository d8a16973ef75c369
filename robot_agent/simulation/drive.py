"""A route driven at constant speed."""

import math
from datetime import datetime, timedelta
from itertools import pairwise

from robot_agent.home.grid import Point
from robot_agent.home.layout import Home

Pose = tuple[float, float, float]
_CROSSING_STEP_M = 0.02


class Drive:
    def __init__(
        self, corners: list[Point], final_yaw_rad: float, started_at: datetime, speed_m_per_s: float, home: Home
    ) -> None:
        self._corners = corners
        self._final_yaw_rad = final_yaw_rad
        self._started_at = started_at
        self._speed_m_per_s = speed_m_per_s
        length_m = sum(math.dist(*leg) for leg in pairwise(corners))
        self.arrives_at = started_at + timedelta(seconds=length_m / speed_m_per_s)
        self._crossings = self._find_crossings(home)

    def pose_at(self, now: datetime) -> Pose:
        return self._progress(now)[0]

    def corners_left(self, now: datetime) -> list[Point]:
        pose, next_corner = self._progress(now)
        return [pose[:2], *self._corners[next_corner:]]

    def next_change_after(self, now: datetime) -> datetime:
        """When the robot next crosses into a room, or else arrives."""
        return next((crossing for crossing in self._crossings if crossing > now), self.arrives_at)

    def _progress(self, now: datetime) -> tuple[Pose, int]:
        """The pose, and the index of the corner ahead."""
        if now < self.arrives_at:
            driven_m = (now - self._started_at).total_seconds() * self._speed_m_per_s
            for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(self._corners), 1):
                leg_m = math.hypot(x1 - x0, y1 - y0)
                if driven_m < leg_m:
                    share = driven_m / leg_m
                    return (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, math.atan2(y1 - y0, x1 - x0)), index
                driven_m -= leg_m
        return (*self._corners[-1], self._final_yaw_rad), len(self._corners)

    def _find_crossings(self, home: Home) -> list[datetime]:
        crossings = []
        room, now = home.room_at(*self._corners[0]), self._started_at
        while now < self.arrives_at:
            here = home.room_at(*self.pose_at(now)[:2])
            if here not in (room, None):
                crossings.append(now)
                room = here
            now += timedelta(seconds=_CROSSING_STEP_M / self._speed_m_per_s)
        return crossings
