"""The hearing node: audio in, utterances out."""

import queue
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

import numpy as np
from pydantic import Field
from std_msgs.msg import Int16MultiArray

from robot_agent.config import one_of
from robot_agent.errors import located
from robot_agent.hearing.audio import Samples, level_db
from robot_agent.hearing.floor import Floor
from robot_agent.hearing.listener import Listener
from robot_agent.hearing.pauses import Pauses
from robot_agent.hearing.transcriber import Utterance
from robot_agent.hearing.vocabulary import household_words
from robot_agent.locales.endings import chance_finished_in
from robot_agent.nodes import wire
from robot_agent.nodes.audio.devices import AUTO
from robot_agent.nodes.audio.microphone import Microphone
from robot_agent.nodes.audio.signals import FLOOR_REPEAT_S, FloorPayload, samples_of, text_of
from robot_agent.nodes.base import SAMPLE_STREAM, BaseNode, ProfileParameters
from robot_agent.nodes.home_file import home_of, scenario_of
from robot_agent.nodes.memory_file import open_roster
from robot_agent.people.identity_voices import VoiceNamer
from robot_agent.profile import load_profile

MAX_WAITING_S = 60.0
_STREAM_ENDED_S = 1.0
# If the speech node dies in the middle of a turn, its loudspeaker is taken to have stopped after this long.
_PLAYING_LEASE_S = 2.0


class HearingParameters(ProfileParameters):
    microphone: str = Field(AUTO, description="auto, none, or part of a device's name. Without one, audio_in is used.")
    memory: str = Field("", description="The agent's memory file, which holds the enrolled voices, or none.")
    home: str = Field("", description="The agent's home, whose people and rooms are listened for.")
    scenario: str = Field("", description="In simulation: the scenario whose home and people replace `home`.")
    rate_hz: int = Field(16_000, ge=8_000, le=192_000, description="The sample rate of audio_in.")


class HearingNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("hearing", cleanup)
        parameters = self.read_parameters(HearingParameters)
        # Before the models load, so that the speech node has found it by the time the microphone is heard.
        self.create_subscription(Int16MultiArray, wire.PLAYED, self._on_played, SAMPLE_STREAM)
        scenario = scenario_of(parameters.scenario)
        profile = load_profile(parameters.profile, scenario.language if scenario else None)
        home = home_of(parameters.home, scenario) if parameters.home or scenario else None
        names = (home.residents, home.names_in(profile.locale)) if home else ()
        microphone = Microphone(self, parameters.microphone, profile.hearing.channel, self._take)
        self._voices = VoiceNamer(open_roster(self, parameters.memory), profile.hearing)
        self._voices.prepare()
        with located("the profile's hearing, patience_s"):
            people = home.residents if home and home.residents else profile.hearing.patience_s
            spelled = {name: one_of("person", name, people) for name in profile.hearing.patience_s}
        pauses = Pauses(
            profile.hearing,
            chance_finished_in(profile.hearing.language),
            lambda voice, name: self._voices.match(voice).is_not(spelled[name]),
        )
        vocabulary = household_words(profile.persona.name, profile.hearing.call_words[0], *names)
        self._listener = Listener(profile.hearing, vocabulary, self._set_floor, pauses, self._report_draft)
        # One queue for what is heard and what is played keeps the two in step, however far the listener lags.
        self._waiting: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._queued_s = self._fed_s = 0.0
        self._last_audio_s: float | None = None
        self._last_played_s: float | None = None
        self._robot_text = ""
        self._floor = Floor.QUIET
        self._publish = self.json_publisher(wire.HEARD)
        self._publish_draft = self.json_publisher(wire.DRAFT)
        self._publish_floor = self.json_publisher(wire.FLOOR)
        self.every(FLOOR_REPEAT_S, self._repeat_floor)
        self.in_background(self._listen)
        if microphone.exists:
            microphone.start()
        else:
            self.create_subscription(
                Int16MultiArray,
                wire.AUDIO_IN,
                lambda pcm: self._take(samples_of(pcm), parameters.rate_hz),
                SAMPLE_STREAM,
            )

    def _on_played(self, message: Int16MultiArray) -> None:
        self._waiting.put(partial(self._follow_robot, samples_of(message), text_of(message)))

    def _take(self, samples: Samples, rate_hz: int) -> None:
        if self._queued_s - self._fed_s + len(samples) / rate_hz > MAX_WAITING_S:
            self.complain(f"dropped audio: more than {MAX_WAITING_S:.0f} s would be waiting; choose a smaller model")
        elif len(samples):
            self._queued_s += len(samples) / rate_hz
            self._waiting.put(partial(self._feed, samples, rate_hz))

    def _listen(self) -> None:
        with suppress(queue.Empty):
            self._waiting.get(timeout=_STREAM_ENDED_S / 4)()
        if not self._waiting.empty():
            return
        if self._last_played_s is not None and time.monotonic() - self._last_played_s > _PLAYING_LEASE_S:
            self._follow_robot(np.zeros(0, np.float32), "")
        if self._last_audio_s is not None and time.monotonic() - self._last_audio_s > _STREAM_ENDED_S:
            self._last_audio_s = None
            self._report(self._listener.finish())

    def _feed(self, samples: Samples, rate_hz: int) -> None:
        self._report(self._listener.feed(samples, rate_hz))
        self._fed_s += len(samples) / rate_hz
        self._last_audio_s = time.monotonic()

    def _follow_robot(self, samples: Samples, text: str) -> None:
        self._robot_text = text or self._robot_text
        self._listener.robot_plays(samples, self._robot_text)
        self._last_played_s = time.monotonic() if len(samples) else None
        if not len(samples):
            self._listener.robot_said(self._robot_text)

    def _set_floor(self, floor: Floor) -> None:
        self._floor = floor
        self._publish_floor(FloorPayload(floor=floor))

    def _repeat_floor(self) -> None:
        # As VOICE: a late INTERRUPTED would cut off the robot's next turn.
        if self._floor is not Floor.QUIET:
            self._waiting.put(self._confirm_voice)

    def _confirm_voice(self) -> None:
        if self._floor is not Floor.QUIET:
            self._publish_floor(FloorPayload(floor=Floor.VOICE))

    def _report_draft(self, draft: Utterance) -> None:
        if not (draft.background or draft.doubtful):
            speaker = self._voices.match(draft.samples).name
            self._publish_draft(wire.HeardPayload(text=draft.text[: wire.MAX_TEXT_CHARS], speaker=speaker))

    def _report(self, utterances: list[Utterance]) -> None:
        for utterance in utterances:
            if utterance.background:
                continue
            text, voice = utterance.text[: wire.MAX_TEXT_CHARS], self._voices.match(utterance.samples)
            unlike, loudness_db = tuple(sorted(voice.unlike)), round(level_db(utterance.samples), 1)
            self._publish(
                wire.HeardPayload(
                    text=text, speaker=voice.name, doubtful=utterance.doubtful, unlike=unlike, level_db=loudness_db
                )
            )
