"""The speech node: turns in, audio out, one at a time and in real time."""

import array
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack

import numpy as np
import soxr
from numpy.typing import NDArray
from pydantic import Field
from std_msgs.msg import Bool, Int16MultiArray, String

from robot_agent.assembly import load_profile
from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.audio_devices import AUTO, open_device
from robot_agent.nodes.base import RELIABLE, REPLAYED, BaseNode, ProfileParameters
from robot_agent.speech.voice import Voice

MAX_WAITING_TURNS = 20
_BLOCK_S = 0.1
_LEAD_S = 0.2
_HEARTBEAT_S = 0.5


class SpeechParameters(ProfileParameters):
    loudspeaker: str = Field(AUTO, description="auto, none, or part of a device's name.")
    rate_hz: int = Field(22_050, ge=8_000, le=192_000, description="The sample rate of audio_out.")


class _Turn:
    def __init__(self, request: wire.SayPayload) -> None:
        self.request = request
        self.cancelled = False


class SpeechNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("speech", cleanup)
        parameters = self.read_parameters(SpeechParameters)
        profile = load_profile(parameters.profile)
        self._rate_hz = parameters.rate_hz
        self._loudspeaker = open_device("loudspeaker", parameters.loudspeaker, cleanup, self.complain, dtype="int16")
        self._voice = Voice(profile.speech)
        # The first turn is being spoken. The lock keeps heartbeats from following a turn's last word on either topic.
        self._turns: deque[_Turn] = deque()
        self._changed = threading.Condition()
        self._audio = self.create_publisher(Int16MultiArray, wire.AUDIO_OUT, RELIABLE)
        self._speaking = self.create_publisher(Bool, wire.SPEAKING, RELIABLE)
        self._publish_status = self.json_publisher(wire.SAY_STATUS, REPLAYED)
        self.subscribe_json(wire.SAY, wire.SayPayload, self._on_say)
        self.create_subscription(String, wire.SAY_CANCEL, self._on_cancel, RELIABLE)
        self.every(_HEARTBEAT_S, self._heartbeat)
        self.in_background(self._speak_next)

    def _on_say(self, request: wire.SayPayload) -> None:
        with self._changed:
            if len(self._turns) >= MAX_WAITING_TURNS:
                self._report(request, "failed", f"{MAX_WAITING_TURNS} turns are already waiting")
                return
            self._turns.append(_Turn(request))
            self._heartbeat()
            self._changed.notify()

    def _on_cancel(self, message: String) -> None:
        with self._changed:
            for turn in self._turns:
                turn.cancelled |= turn.request.id == message.data

    def _heartbeat(self) -> None:
        with self._changed:
            for turn in self._turns:
                self._report(turn.request, "working")
            if self._turns:
                self._speaking.publish(Bool(data=True))

    def _report(self, request: wire.SayPayload, state: wire.SayState, reason: str = "") -> None:
        self._publish_status(wire.SayStatusPayload(id=request.id, state=state, reason=reason))

    def _speak_next(self) -> None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._turns, timeout=0.2):
                return
            turn = self._turns[0]
        state: wire.SayState
        try:
            state, reason = self._play(turn), ""
        except Exception as error:
            # One turn's failure, be it the text's or the device's, must not silence the robot for good.
            state, reason = "failed", str(error) if isinstance(error, InputError) else type(error).__name__
            self.complain(f"could not speak: {reason}")
        with self._changed:
            self._turns.popleft()
            self._speaking.publish(Bool(data=bool(self._turns)))
            self._report(turn.request, state, reason)

    def _play(self, turn: _Turn) -> wire.SayState:
        with ExitStack() as playing:
            to_topic = soxr.ResampleStream(self._voice.rate_hz, self._rate_hz, 1, "int16")
            if self._loudspeaker:
                to_device = soxr.ResampleStream(self._voice.rate_hz, self._loudspeaker.samplerate, 1, "int16")
                self._loudspeaker.start()
                playing.callback(self._loudspeaker.stop)  # Waits until the device has played all that it holds.
            ends_s = 0.0
            for block, last in self._blocks(turn.request.text):
                self.stopping.wait(max(0.0, ends_s - _LEAD_S - time.monotonic()))
                if turn.cancelled or self.stopping.is_set():
                    return "cancelled" if turn.cancelled else "failed"
                ends_s = max(ends_s, time.monotonic()) + len(block) / self._voice.rate_hz
                if len(samples := to_topic.resample_chunk(block, last)):
                    self._audio.publish(Int16MultiArray(data=array.array("h", samples.tobytes())))
                if self._loudspeaker:
                    self._loudspeaker.write(to_device.resample_chunk(block, last))
            self.stopping.wait(max(0.0, ends_s - time.monotonic()))
        return "done"

    def _blocks(self, text: str) -> Iterator[tuple[NDArray[np.int16], bool]]:
        """Short blocks, so that a turn can be cut off, and a last empty one that flushes the resamplers."""
        size = int(_BLOCK_S * self._voice.rate_hz)
        for chunk in self._voice.stream(text):
            for start in range(0, len(chunk), size):
                yield chunk[start : start + size], False
        yield np.zeros(0, np.int16), True
