"""Steadies frame-by-frame postures into who is on the floor."""

import math
from collections.abc import Sequence

from robot_agent.messages import Posture

# Longer than it takes to ask twice and raise the alarm.
_OUT_OF_SIGHT_S = 180.0
_UP_FOR_S = 2.0


class FloorView:
    """A robot that comes near loses sight of the floor, so only seeing someone get up counts as their doing so."""

    def __init__(self) -> None:
        self.people: tuple[str | None, ...] = ()
        self._must_resend = True
        self._upright_then = 0
        self._lying_at_s = self._down_at_s = -math.inf

    def add_frame(self, now_s: float, seen: Sequence[tuple[str | None, Posture | None]]) -> bool:
        """Whether the agent should now be told `people`. Times are monotonic."""
        before, upright = self.people, sum(posture == "upright" for _, posture in seen)
        if lying := tuple(name for name, posture in seen if posture == "floor"):
            self.people = lying if len(lying) != len(before) or any(lying) else before
            self._upright_then, self._lying_at_s = upright, now_s
        if lying or upright <= self._upright_then:
            self._down_at_s = now_s
        has_got_up = now_s - self._down_at_s >= _UP_FOR_S
        if has_got_up or now_s - self._lying_at_s > _OUT_OF_SIGHT_S:
            self.people = ()
        is_news = self.people != before or (self._must_resend and has_got_up)
        self._must_resend &= not is_news
        return is_news
