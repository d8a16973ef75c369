"""Plays blocks of the robot's speech in real time: to the loudspeaker, to audio_out, and to the echo canceller."""

import time

import numpy as np
from std_msgs.msg import Int16MultiArray

from robot_agent.hearing.audio import RATE_HZ
from robot_agent.nodes import wire
from robot_agent.nodes.audio.devices import open_loudspeaker
from robot_agent.nodes.audio.signals import pcm_message
from robot_agent.nodes.base import RELIABLE, BaseNode
from robot_agent.speech.rendering import Pcm

# How far ahead of the ear audio is handed over. A topic's listener plays this much after an interruption.
_LEAD_S = 0.08


class Playback:
    def __init__(self, node: BaseNode, loudspeaker: str, topic_rate_hz: int) -> None:
        self._node, self._name, self._topic_rate_hz = node, loudspeaker, topic_rate_hz
        self._device = open_loudspeaker(loudspeaker, node.complain, dtype="int16", latency=_LEAD_S)
        if self._device:
            node.cleanup.callback(self._device.close)
        self.rates_hz = {RATE_HZ, topic_rate_hz, *([int(self._device.samplerate)] if self._device else [])}
        self._audio = node.create_publisher(Int16MultiArray, wire.AUDIO_OUT, RELIABLE)
        self._played = node.create_publisher(Int16MultiArray, wire.PLAYED, RELIABLE)
        self._ends_s: float | None = None

    def wait_for_room(self) -> None:
        if self._ends_s is not None:
            self._node.stopping.wait(max(0.0, self._ends_s - _LEAD_S - time.monotonic()))

    def play(self, block: dict[int, Pcm], text: str) -> None:
        # A gap moves the echo in time, so it ends the run, and the echo canceller learns the delay afresh.
        if self._ends_s is not None and time.monotonic() > self._ends_s:
            self.cut()
        begins = self._ends_s is None
        self._played.publish(pcm_message(block[RATE_HZ], text if begins else ""))
        self._audio.publish(pcm_message(block[self._topic_rate_hz]))
        if self._device and begins:
            self._device.start()
        self._ends_s = (self._ends_s or time.monotonic()) + len(block[RATE_HZ]) / RATE_HZ
        if self._device:
            self._device.write(np.repeat(block[int(self._device.samplerate)][:, None], self._device.channels, axis=1))

    def drain(self) -> None:
        """Return when all that was handed over has been heard."""
        if self._ends_s is not None:
            if self._device:
                self._device.stop()
            self._node.stopping.wait(max(0.0, self._ends_s - time.monotonic()))
        self.cut()

    def cut(self) -> None:
        """Stop at once, and drop what the device still holds."""
        if self._ends_s is not None:
            self._ends_s = None
            if self._device:
                self._device.abort(ignore_errors=True)
            self._played.publish(pcm_message(np.zeros(0, np.int16)))
