"""Keeps trying with the plain alerts of other programs, which no agent has stored."""

from collections import deque
from dataclasses import dataclass

from robot_agent.smart_home.channel import Envelope
from robot_agent.smart_home.post import Post

MAX_WAITING = 100
# The agent's own alerts come both ways, in either order. A plain one waits this long for its twin.
_TWIN_WAIT_S = 1.0
_TWIN_KNOWN_S = 30.0
_LONGEST_PAUSE_S = 60.0


@dataclass
class _Waiting:
    envelope: Envelope
    try_at_s: float
    tries: int = 0


class Relay:
    """Times are monotonic."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._waiting: deque[_Waiting] = deque()
        self._agents_texts: dict[str, float] = {}

    def add(self, text: str, now_s: float) -> bool:
        """Whether there was room."""
        if has_room := len(self._waiting) < MAX_WAITING:
            for earlier in self._waiting:
                earlier.try_at_s = min(earlier.try_at_s, now_s + _TWIN_WAIT_S)
            self._waiting.append(_Waiting(Envelope("alert", text), now_s + _TWIN_WAIT_S))
        return has_room

    def note_agents_alert(self, text: str, now_s: float) -> None:
        self._agents_texts[text.strip()] = now_s

    def poll(self, now_s: float) -> None:
        self._agents_texts = {text: at_s for text, at_s in self._agents_texts.items() if now_s - at_s < _TWIN_KNOWN_S}
        ready = frozenset(self._post.couriers)
        for each in list(self._waiting):
            if not each.tries and each.envelope.text.strip() in self._agents_texts:
                self._waiting.remove(each)
                continue
            if ready and now_s >= each.try_at_s:
                each.try_at_s = now_s + min(2.0 ** min(each.tries, 10), _LONGEST_PAUSE_S)
                each.tries += 1
            if not each.tries:
                ready = frozenset()
                continue
            # A channel that has just taken the one before is tried at once.
            standing = self._post.offer(each.envelope, f"{each.tries} {len(ready)}", only_to=ready)
            ready &= standing.taken_by
            if not standing.lacking:
                self._waiting.remove(each)
