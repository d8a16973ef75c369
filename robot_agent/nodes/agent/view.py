"""Steadies frame-by-frame sightings into who is in view, and who of them is speaking."""

from collections import deque
from collections.abc import Sequence

from robot_agent.people.fusion import Fusion, Sighting
from robot_agent.people.identity import Match

People = tuple[str | None, ...]

# A detector misses people more often than it invents them: an arrival counts at once, and a departure after this long.
HOLD_S = 2.5
BLIND_AFTER_S = 15.0
_FRAMES_KEPT = 200


class View:
    """Times are monotonic, except stamps, which are ROS time."""

    def __init__(self) -> None:
        self.people: People = ()
        self._fusion = Fusion()
        self._frames: deque[tuple[float, Sequence[Sighting]]] = deque(maxlen=_FRAMES_KEPT)
        self._must_resend = False
        self._entered_s = self._entered_stamp_s = float("-inf")

    def enter_room(self, now_s: float, stamp_s: float) -> None:
        """Forget the last room's people. The next frame is news, whatever it shows."""
        self._frames.clear()
        self.people, self._fusion, self._must_resend = (), Fusion(), True
        self._entered_s, self._entered_stamp_s = now_s, stamp_s

    def add_frame(self, now_s: float, sightings: Sequence[Sighting], stamp_s: float | None = None) -> bool:
        """Whether the agent should now be told `people`."""
        if self.is_of_last_room(now_s, stamp_s):
            return False
        self._frames.append((now_s, sightings))
        self._fusion.see(now_s, max((seen for at_s, seen in reversed(self._frames) if now_s - at_s <= HOLD_S), key=len))
        is_news, self._must_resend = self._has_changed() or self._must_resend, False
        return is_news

    def is_of_last_room(self, now_s: float, stamp_s: float | None) -> bool:
        """Such a frame may still be on its way. The time limit keeps a camera with a wrong clock useful."""
        return stamp_s is not None and stamp_s < self._entered_stamp_s and now_s - self._entered_s < HOLD_S

    def add_voice(self, now_s: float, voice: Match, *, vouched: bool) -> tuple[str | None, bool]:
        """Who spoke, and whether the agent should first be told `people`."""
        return self._fusion.hear(now_s, voice, vouched=vouched), self._has_changed()

    def expire(self, now_s: float) -> bool:
        """Whether the view has just emptied because frames stopped coming."""
        if self.people and now_s - self._frames[-1][0] > BLIND_AFTER_S:
            self._fusion.see(now_s, ())
        return self._has_changed()

    def _has_changed(self) -> bool:
        before, self.people = self.people, self._fusion.people
        return self.people != before
