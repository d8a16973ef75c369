"""Steadies frame-by-frame sightings into who is in view."""

from collections import deque

People = tuple[str | None, ...]

# A detector misses people more often than it invents them: an arrival counts at once, and a departure after this long.
HOLD_S = 2.5
BLIND_AFTER_S = 15.0
_FRAMES_KEPT = 200


class View:
    """Times are monotonic, except stamps, which are ROS time."""

    def __init__(self) -> None:
        self.people: People = ()
        self._frames: deque[tuple[float, People]] = deque(maxlen=_FRAMES_KEPT)
        self._must_resend = False
        self._entered_s = self._entered_stamp_s = float("-inf")

    def enter_room(self, now_s: float, stamp_s: float) -> None:
        """Forget the last room's people. The next frame is news, whatever it shows."""
        self._frames.clear()
        self.people, self._must_resend = (), True
        self._entered_s, self._entered_stamp_s = now_s, stamp_s

    def add_frame(self, now_s: float, people: People, stamp_s: float | None = None) -> bool:
        """Whether the agent should now be told `people`."""
        # A frame of the last room may still be on its way. The time limit keeps a camera with a wrong clock useful.
        if stamp_s is not None and stamp_s < self._entered_stamp_s and now_s - self._entered_s < HOLD_S:
            return False
        self._frames.append((now_s, tuple(sorted(people, key=lambda name: name or ""))))
        fullest = max((seen for at_s, seen in reversed(self._frames) if now_s - at_s <= HOLD_S), key=len)
        changed = self._must_resend or fullest != self.people
        self.people, self._must_resend = fullest, False
        return changed

    def expire(self, now_s: float) -> bool:
        """Whether the view has just emptied because frames stopped coming."""
        if self.people and now_s - self._frames[-1][0] > BLIND_AFTER_S:
            self.people = ()
            return True
        return False
