"""The speech node: turns in, audio out, one at a time. It gives way to a person who speaks."""

import threading
import time
from collections import deque
from contextlib import ExitStack, closing

from pydantic import Field
from std_msgs.msg import Bool, String

from robot_agent.errors import InputError
from robot_agent.hearing.floor import Floor
from robot_agent.locales.voices import open_voice
from robot_agent.nodes import wire
from robot_agent.nodes.audio.devices import AUTO
from robot_agent.nodes.audio.playback import Playback
from robot_agent.nodes.audio.signals import FloorWatch
from robot_agent.nodes.base import RELIABLE, REPLAYED, BaseNode, ProfileParameters
from robot_agent.nodes.home_file import scenario_of
from robot_agent.profile import load_profile
from robot_agent.speech.rendering import BLOCK_S, Rendering

MAX_WAITING_TURNS = 20
_HEARTBEAT_S = 0.5
# A turn waits no longer than this in all, so that a noisy room cannot hold back a warning.
_MAX_HELD_S = 5.0
# After a false alarm, such as a cough, speech takes up a little before where it stopped.
_REWIND_BLOCKS = 15
# DDS can take three seconds to link two new nodes. Until then, hearing would take the robot's voice for a person's.
_DISCOVERY_S = 4.0


class SpeechParameters(ProfileParameters):
    loudspeaker: str = Field(AUTO, description="auto, none, or part of a device's name.")
    scenario: str = Field("", description="In simulation: the scenario, whose `language` it speaks.")
    rate_hz: int = Field(22_050, ge=8_000, le=192_000, description="The sample rate of audio_out.")


class _Turn:
    def __init__(self, request: wire.SayPayload) -> None:
        self.request = request
        self.cancelled = False
        self.reason = ""


class SpeechNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("speech", cleanup)
        parameters = self.read_parameters(SpeechParameters)
        scenario = scenario_of(parameters.scenario)
        profile = load_profile(parameters.profile, scenario.language if scenario else None)
        self._playback = Playback(self, parameters.loudspeaker, parameters.rate_hz)
        self._linked_by_s = time.monotonic() + _DISCOVERY_S
        self._voice = open_voice(profile.speech)
        # The first turn is being spoken. The lock keeps heartbeats from following a turn's last word on either topic.
        self._turns: deque[_Turn] = deque()
        self._changed = threading.Condition()
        self._floor = FloorWatch(self, self._on_floor)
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

    def _on_floor(self, floor: Floor) -> None:
        if floor is Floor.INTERRUPTED:
            with self._changed:
                for turn in self._turns:
                    turn.cancelled, turn.reason = True, "interrupted"

    def _heartbeat(self) -> None:
        with self._changed:
            for turn in self._turns:
                self._report(turn.request, "working")
            if self._turns:
                self._speaking.publish(Bool(data=True))

    def _report(self, request: wire.SayPayload, state: wire.SayState, reason: str = "") -> None:
        self._publish_status(wire.SayStatusPayload(id=request.id, state=state, reason=reason))

    def _speak_next(self) -> None:
        self.stopping.wait(max(0.0, self._linked_by_s - time.monotonic()))
        with self._changed:
            if not self._changed.wait_for(lambda: self._turns, timeout=0.2):
                return
            turn = self._turns[0]
        state: wire.SayState
        try:
            state, reason = self._play(turn), turn.reason
        except Exception as error:
            # One turn's failure, be it the text's or the device's, must not silence the robot for good.
            state, reason = "failed", str(error) if isinstance(error, InputError) else type(error).__name__
            self.complain(f"could not speak: {reason}")
        with self._changed:
            self._turns.popleft()
            self._speaking.publish(Bool(data=bool(self._turns)))
            self._report(turn.request, state, reason)

    def _play(self, turn: _Turn) -> wire.SayState:
        request, playback = turn.request, self._playback
        chunks = self._voice.stream(request.text, volume=request.volume, rate=request.rate)
        with closing(Rendering(chunks, self._voice.rate_hz, playback.rates_hz)) as rendering, ExitStack() as playing:
            playing.callback(playback.cut)
            number = resume_at = 0
            held_s = 0.0
            while (block := rendering.block(number)) is not None:
                playback.wait_for_room()
                if turn.cancelled or self.stopping.is_set():
                    return "cancelled" if turn.cancelled else "failed"
                # Someone who answers over the last syllable has heard it all.
                if self._floor.is_taken and held_s < _MAX_HELD_S and not rendering.ends_by(number + _REWIND_BLOCKS):
                    playback.cut()
                    time.sleep(BLOCK_S / 4)
                    number, held_s = resume_at, held_s + BLOCK_S / 4
                else:
                    playback.play(block, request.text)
                    number += 1
                    resume_at = max(resume_at, number - _REWIND_BLOCKS)
            playback.drain()
        return "done"
