"""Carries signals between the agents of one home's robots, whatever their namespaces."""

import math
import time
from collections.abc import Callable
from dataclasses import asdict

from robot_agent.messages import Peers, Signal
from robot_agent.mind.groups.peers import VOICE_LINGERS_S
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode

_REPEAT_S = 1.0
_GONE_AFTER_S = 5.0
_MOST_PEERS = 16


class PeerLink:
    def __init__(self, node: BaseNode, perceive: Callable[[Peers], None]) -> None:
        self._id, self._perceive = node.get_fully_qualified_name(), perceive
        self._own: Signal | None = None
        self._sent_s = self._voice_s = -math.inf
        self._signals: dict[str, Signal] = {}
        self._heard_s: dict[str, float] = {}
        self._publish = node.json_publisher(wire.PEERS)
        node.subscribe_json(wire.PEERS, wire.PeerPayload, self._on_signal)

    def is_one_speaking(self) -> bool:
        return any(map(self._is_audible, self._signals.values())) or time.monotonic() - self._voice_s < VOICE_LINGERS_S

    def send(self, signal: Signal | None) -> None:
        if signal and (signal != self._own or time.monotonic() - self._sent_s >= _REPEAT_S):
            self._own, self._sent_s = signal, time.monotonic()
            self._publish(wire.PeerPayload(id=self._id, **asdict(signal)))

    def poll(self) -> None:
        """A robot that has gone silent must not keep the others waiting."""
        self.send(self._own)
        for peer_id in [each for each, at_s in self._heard_s.items() if time.monotonic() - at_s > _GONE_AFTER_S]:
            del self._signals[peer_id], self._heard_s[peer_id]
            self._perceive(Peers(self._id, dict(self._signals)))

    def _on_signal(self, payload: wire.PeerPayload) -> None:
        before = self._signals.get(payload.id)
        if payload.id == self._id or (before is None and len(self._signals) >= _MOST_PEERS):
            return
        if before and self._is_audible(before):
            self._voice_s = time.monotonic()
        self._heard_s[payload.id] = time.monotonic()
        if (signal := Signal(**payload.model_dump(exclude={"id"}))) != before:
            self._signals[payload.id] = signal
            self._perceive(Peers(self._id, dict(self._signals)))

    def _is_audible(self, signal: Signal) -> bool:
        return signal.speaking and self._own is not None and signal.room == self._own.room
