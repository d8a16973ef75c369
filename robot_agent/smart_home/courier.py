"""Carries alerts and heartbeats out of the home, and keeps trying with an alert until it has been taken."""

import os
import time
import uuid
from collections import deque
from collections.abc import Callable, Mapping
from datetime import datetime

import httpx

from robot_agent.errors import InputError

MAX_WAITING = 100
_LONGEST_PAUSE_S = 60.0
_ANSWER_S = 10.0

Send = Callable[[Mapping[str, str]], bool]


class Courier:
    """One for each way out. `work` blocks while it sends, so call it from a thread of its own."""

    def __init__(self, send: Send, heartbeat_s: float, clock_s: Callable[[], float] = time.monotonic) -> None:
        self._send, self._heartbeat_s, self._clock_s = send, heartbeat_s, clock_s
        self._waiting: deque[Mapping[str, str]] = deque()
        self._retry_at_s = self._beat_at_s = clock_s()
        self.failures = 0

    def add(self, alert: Mapping[str, str]) -> bool:
        if has_room := len(self._waiting) < MAX_WAITING:
            self._waiting.append(alert)
            self._retry_at_s = self._clock_s()
        return has_room

    def work(self, *, is_alive: bool) -> None:
        """A heartbeat goes only while the agent `is_alive`, so that its absence means something."""
        now_s = self._clock_s()
        if self._waiting and now_s >= self._retry_at_s:
            if self._try(self._waiting[0]):
                self._waiting.popleft()
            else:
                self._retry_at_s = self._clock_s() + min(2.0 ** min(self.failures - 1, 10), _LONGEST_PAUSE_S)
        elif self._heartbeat_s and is_alive and now_s >= self._beat_at_s:
            self._beat_at_s = now_s + (
                self._heartbeat_s if self._try(envelope("heartbeat", "")) else min(self._heartbeat_s, 5)
            )

    def _try(self, message: Mapping[str, str]) -> bool:
        is_taken = self._send(message)
        self.failures = 0 if is_taken else self.failures + 1
        return is_taken


def envelope(event: str, text: str) -> dict[str, str]:
    """A retry has the same id, so that a receiver can drop doubles."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return {"event": event, "id": uuid.uuid4().hex, "time": now, "text": text}


def webhook(url: str) -> Send:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise InputError("parameter alert_webhook: not a web address; begin it with https://")
    token = os.environ.get("ROBOT_AGENT_WEBHOOK_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}

    def send(message: Mapping[str, str]) -> bool:
        try:
            with httpx.stream("POST", address, json=message, headers=headers, timeout=_ANSWER_S) as answer:
                return answer.is_success
        except (httpx.HTTPError, OSError, ValueError):
            return False

    return send
