"""A microphone that reports its health on /diagnostics, and is opened again when it has died."""

import time
from collections.abc import Callable
from typing import Any

from robot_agent.errors import InputError
from robot_agent.hearing.audio import Samples
from robot_agent.nodes.audio.devices import open_microphone, rescan_devices
from robot_agent.nodes.base import BaseNode

_BLOCK_S = 0.032
_CHECK_EVERY_S = 1.0
_DEAD_AFTER_S = 2.0
# A real room is never digitally silent, but a noise gate can make it so for a while.
_MUTED_AFTER_S = 10.0


class Microphone:
    """`take` gets mono blocks and their sample rate, on PortAudio's thread."""

    def __init__(self, node: BaseNode, name: str, channel: int | str, take: Callable[[Samples, int], None]) -> None:
        self._node, self._name, self._channel, self._take = node, name, channel, take
        self._block_s = self._sound_s = time.monotonic()
        self._rate_hz = 0
        self._stream = self._open(node.complain)
        node.cleanup.callback(self._close)
        self.exists = self._stream is not None

    def start(self) -> None:
        self._block_s = self._sound_s = time.monotonic()
        self._stream.start()
        # Not a timer: opening a device may block.
        self._node.in_background(self._check)

    def _open(self, warn: Callable[[str], None]) -> Any:
        stream = open_microphone(self._name, self._channel, warn, self._on_block, latency=_BLOCK_S)
        self._rate_hz = int(stream.samplerate) if stream else 0
        return stream

    def _close(self) -> None:
        if self._stream:
            self._stream.close(ignore_errors=True)
        self._stream = None

    def _on_block(self, block: Samples) -> None:
        self._block_s = time.monotonic()
        if block.any():
            self._sound_s = self._block_s
        self._take(block, self._rate_hz)

    def _check(self) -> None:
        if self._node.stopping.wait(_CHECK_EVERY_S):
            return
        if time.monotonic() - self._block_s > _DEAD_AFTER_S:
            self._node.set_problem("microphone", "no audio arrives; check that the microphone is plugged in")
            self._reopen()
        elif time.monotonic() - self._sound_s > _MUTED_AFTER_S:
            self._node.set_problem("microphone", "only silence arrives; check that the microphone is not muted")
        else:
            self._node.set_problem("microphone", None)

    def _reopen(self) -> None:
        import sounddevice

        self._close()
        try:
            rescan_devices()
            self._stream = self._open(lambda _: None)
            if self._stream:
                self._stream.start()
        except (InputError, sounddevice.PortAudioError):
            self._close()
