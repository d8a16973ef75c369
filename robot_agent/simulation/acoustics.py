"""Lines as sound: Piper speaks them, noise is mixed in, and the robot's own hearing takes them down."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnxruntime
from scipy.signal import lfilter

from robot_agent.errors import InputError
from robot_agent.hearing.audio import RATE_HZ, Resampler, Samples
from robot_agent.hearing.listener import Listener
from robot_agent.hearing.pauses import Pauses
from robot_agent.hearing.recordings import recorded_sound
from robot_agent.hearing.vocabulary import household_words
from robot_agent.home.layout import Home
from robot_agent.locales.endings import chance_finished_in
from robot_agent.locales.voices import open_voice
from robot_agent.messages import Heard
from robot_agent.profile import Profile

_NOISE_KEPT_S = 60
_BEFORE_S = 0.5
_AFTER_S = 1.2  # Beyond the longest pause that hearing waits out.
_BLOCK_SAMPLES = RATE_HZ // 10
_CAREFUL_RATE = 0.85


@dataclass(frozen=True)
class Noise:
    """A sound to loop, and by how much speech is louder."""

    samples: Samples
    snr_db: float

    def beneath(self, speech: Samples, length: int, random: np.random.Generator) -> Samples:
        """`length` samples from anywhere in the loop, as loud as they should be beside this speech."""
        gain = speech.std() / self.samples.std() / 10 ** (self.snr_db / 20)
        stretch = self.samples.take(random.integers(len(self.samples)) + np.arange(length), mode="wrap")
        return np.asarray(gain * stretch, np.float32)


def noise_from(path: Path | None, snr_db: float) -> Noise:
    """The first minute of a recording or, with none, a steady rush like a fan's."""
    if path is None:
        white = np.random.default_rng(0).standard_normal(_NOISE_KEPT_S * RATE_HZ)
        return Noise(lfilter([1.0], [1.0, -0.9], white).astype(np.float32), snr_db)
    samples = np.zeros(0, np.float32)
    for block in recorded_sound(path):
        if len(samples := np.concatenate([samples, block])) >= _NOISE_KEPT_S * RATE_HZ:
            break
    if not len(samples) or not samples.std():
        raise InputError(f"{path}: the recording is silent; give one with noise in it")
    return Noise(samples, snr_db)


class Acoustics:
    """Everyone speaks in the profile's voice. Who spoke is still the simulator's word."""

    def __init__(self, profile: Profile, home: Home, noise: Noise | None, seed: int) -> None:
        onnxruntime.set_seed(seed)  # Piper's network draws its own random numbers.
        self._voice = open_voice(profile.speech.model_copy(update={"rate": 1.0, "volume": 1.0}))
        pauses = Pauses(profile.hearing, chance_finished_in(profile.hearing.language))
        vocabulary = household_words(
            profile.persona.name, profile.hearing.call_words[0], home.residents, home.names_in(profile.locale)
        )
        self._listener = Listener(profile.hearing, vocabulary, pauses=pauses)
        self._after_s = pauses.longest_s + _AFTER_S
        self._noise, self._random = noise, np.random.default_rng(seed)

    def carry(self, line: Heard, *, after: str, carefully: bool) -> list[Heard]:
        sound = self.sound_of(line.text, _CAREFUL_RATE if carefully else 1.0)
        self._listener.reset()
        if after:
            self._listener.robot_said(after)
        blocks = (sound[start : start + _BLOCK_SAMPLES] for start in range(0, len(sound), _BLOCK_SAMPLES))
        utterances = [utterance for block in blocks for utterance in self._listener.feed(block, RATE_HZ)]
        return [replace(line, text=each.text, doubtful=each.doubtful) for each in utterances]

    def sound_of(self, text: str, rate: float = 1.0) -> Samples:
        pcm = np.concatenate([np.zeros(1, np.int16), *self._voice.stream(text, rate=rate)])
        speech = Resampler(self._voice.rate_hz).convert(pcm / np.float32(32768), last=True)
        sound = np.pad(speech, (int(_BEFORE_S * RATE_HZ), int(self._after_s * RATE_HZ)))
        return sound + self._noise.beneath(speech, len(sound), self._random) if self._noise else sound
