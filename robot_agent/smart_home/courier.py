"""Sends through one channel, on threads of its own."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from robot_agent.smart_home.channel import Channel, Envelope

_POLL_S = 0.1
_HEARTBEAT_RETRY_S = 5.0


class Courier:
    """It has two lanes, so that an alert never waits for a summary. Call `work` for each, over and over."""

    def __init__(self, channel: Channel, heartbeat_s: float, report: Callable[[str, str, bool], None]) -> None:
        """`report` is told the message's id, the channel's name and whether it was accepted."""
        self._channel, self._report = channel, report
        self._heartbeat_s = heartbeat_s if channel.takes_heartbeats else 0
        self._beat_at_s = time.monotonic()
        self._lanes: dict[bool, SimpleQueue[Envelope]] = {True: SimpleQueue(), False: SimpleQueue()}
        self.failures = 0

    def add(self, envelope: Envelope) -> None:
        # An all-clear shares the alerts' lane, so that neither passes the other.
        self._lanes[envelope.event in ("alert", "all_clear")].put(envelope)

    def work(self, *, is_urgent: bool, is_agent_alive: bool) -> None:
        """A heartbeat goes only while the agent is alive, so that its absence means something."""
        with suppress(Empty):
            envelope = self._lanes[is_urgent].get(timeout=_POLL_S)
            self._report(envelope.id, self._channel.name, self._try(envelope))
        now_s = time.monotonic()
        if not is_urgent and self._heartbeat_s and is_agent_alive and now_s >= self._beat_at_s:
            is_taken = self._try(Envelope("heartbeat", ""))
            self._beat_at_s = now_s + (self._heartbeat_s if is_taken else min(self._heartbeat_s, _HEARTBEAT_RETRY_S))

    def _try(self, envelope: Envelope) -> bool:
        is_taken = self._channel.send(envelope)
        self.failures = 0 if is_taken else self.failures + 1
        return is_taken
