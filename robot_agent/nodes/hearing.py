"""The hearing node: audio in, utterances out."""

import queue
import time
from contextlib import ExitStack
from typing import Any

import numpy as np
from pydantic import Field
from std_msgs.msg import Bool, Int16MultiArray

from robot_agent.assembly import load_profile
from robot_agent.hearing.audio import Samples
from robot_agent.hearing.listener import Listener
from robot_agent.hearing.transcriber import Utterance
from robot_agent.nodes import wire
from robot_agent.nodes.audio_devices import AUTO, open_device
from robot_agent.nodes.base import RELIABLE, SAMPLE_STREAM, BaseNode, ProfileParameters
from robot_agent.nodes.memory_file import open_roster
from robot_agent.people.identity_voices import VoiceNamer

MAX_WAITING_S = 60.0
_ECHO_TAIL_S = 0.4
# The speech node repeats `speaking`; if it dies, hearing comes back after this long.
_SPEAKING_LEASE_S = 2.0
_STREAM_ENDED_S = 1.0


class HearingParameters(ProfileParameters):
    microphone: str = Field(AUTO, description="auto, none, or part of a device's name. Without one, audio_in is used.")
    memory: str = Field("", description="The agent's memory file, which holds the enrolled voices, or none.")
    rate_hz: int = Field(16_000, ge=8_000, le=192_000, description="The sample rate of audio_in.")


class HearingNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("hearing", cleanup)
        parameters = self.read_parameters(HearingParameters)
        profile = load_profile(parameters.profile)
        microphone = open_device(
            "microphone", parameters.microphone, cleanup, self.complain, dtype="float32", callback=self._on_microphone
        )
        self._rate_hz = int(microphone.samplerate) if microphone else parameters.rate_hz
        self._listener = Listener(profile.hearing)
        self._closing_silence = np.zeros(int((profile.hearing.end_pause_s + 1) * self._rate_hz), np.float32)
        self._waiting: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._queued_samples = self._fed_samples = 0
        self._stream_open = False
        self._deaf_until_s = 0.0
        self._voices = VoiceNamer(open_roster(self, parameters.memory), profile.hearing)
        self._voices.prepare()
        self._publish = self.json_publisher(wire.HEARD)
        self.create_subscription(Bool, wire.SPEAKING, self._on_speaking, RELIABLE)
        self.in_background(self._listen)
        if microphone:
            microphone.start()
        else:
            self.create_subscription(Int16MultiArray, wire.AUDIO_IN, self._on_audio, SAMPLE_STREAM)

    def _on_speaking(self, message: Bool) -> None:
        self._deaf_until_s = time.monotonic() + (_SPEAKING_LEASE_S if message.data else _ECHO_TAIL_S)

    def _on_microphone(self, frames: Samples, *_: Any) -> None:
        self._take(frames[:, 0].copy())

    def _on_audio(self, message: Int16MultiArray) -> None:
        self._take(np.asarray(message.data, dtype=np.float32) / np.float32(32768))

    def _take(self, samples: Samples) -> None:
        if self._queued_samples - self._fed_samples + len(samples) > MAX_WAITING_S * self._rate_hz:
            self.complain(f"dropped audio: more than {MAX_WAITING_S:.0f} s would be waiting; choose a smaller model")
        elif len(samples):
            self._queued_samples += len(samples)
            # Silence in place of the robot's own voice still ends what a person had been saying.
            self._waiting.put(np.zeros_like(samples) if time.monotonic() < self._deaf_until_s else samples)

    def _listen(self) -> None:
        try:
            samples = self._waiting.get(timeout=_STREAM_ENDED_S)
        except queue.Empty:
            if self._stream_open:
                self._feed(self._closing_silence)
                self._listener.reset()
            self._stream_open = False
        else:
            self._stream_open = True
            self._feed(samples)
            self._fed_samples += len(samples)

    def _feed(self, samples: Samples) -> None:
        for utterance in self._listener.feed(samples, self._rate_hz):
            self._report(utterance)

    def _report(self, utterance: Utterance) -> None:
        text, voice = utterance.text[: wire.MAX_TEXT_CHARS], self._voices.match(utterance.samples)
        unlike = tuple(sorted(voice.unlike))
        self._publish(wire.HeardPayload(text=text, speaker=voice.name, doubtful=utterance.doubtful, unlike=unlike))
