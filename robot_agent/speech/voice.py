"""The robot's voice: Piper, streamed a piece at a time."""

import io
import json
import wave
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.models.voice import voice_files
from robot_agent.speech.phrasing import pieces, plain_text
from robot_agent.speech.settings import MAX_RATE, MAX_VOLUME, MIN_RATE, MIN_VOLUME, SpeechSettings
from robot_agent.speech.synthesis import Audio, Synthesiser

_SAMPLE_TEXT = "Hello, how are you?"
_USUAL_LEVEL = 0.08  # Root mean square at volume 1. It leaves room to speak louder.
_SOFT_LIMIT, _HARD_LIMIT = 0.6, 0.97


class Voice:
    def __init__(self, settings: SpeechSettings) -> None:
        network, description = voice_files(settings.voice)
        try:
            config = PiperConfig.from_dict(json.loads(description.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            raise ModelUnavailableError(f"{description}: not a Piper voice's JSON file; delete or replace it") from None
        self.language: str = config.espeak_voice[:2]
        if settings.language not in (None, self.language):
            raise ModelUnavailableError(
                f"speech, voice: {settings.voice} speaks {self.language!r}, and the robot {settings.language!r}; "
                "name a voice in the robot's language, or leave the key out"
            )
        self.as_spoken: Callable[[str], str] = str
        self._settings, self._config = settings, config
        self._piper = PiperVoice(session=None, config=config)  # For its phonemes only.
        self._synthesiser = Synthesiser(network, settings, speaker=0 if config.num_speakers > 1 else None)
        self.rate_hz: int = config.sample_rate
        # Voices differ in level, and a stream cannot be scaled to its peak. This also warms the network up.
        sample = np.concatenate([np.zeros(1), *self._audio(_SAMPLE_TEXT, (0.0, config.length_scale, 0.0))])
        self._gain = _USUAL_LEVEL / max(float(sample.std()), _USUAL_LEVEL / 10)

    def stream(self, text: str, *, volume: float = 1.0, rate: float = 1.0) -> Iterator[NDArray[np.int16]]:
        """Mono audio, made only as it is asked for. Text with nothing to pronounce gives none.

        `volume` and `rate` multiply those of the settings, within the settings' limits.
        """
        gain = self._gain * min(max(self._settings.volume * volume, MIN_VOLUME), MAX_VOLUME)
        length = self._config.length_scale / min(max(self._settings.rate * rate, MIN_RATE), MAX_RATE)
        for audio in self._audio(text, (self._config.noise_scale, length, self._config.noise_w_scale)):
            yield (_limited(audio * gain) * 32767).astype(np.int16)

    def wav(self, text: str) -> tuple[bytes, float]:
        """A whole WAV file, and its seconds."""
        if not (chunks := list(self.stream(text))):
            raise InputError(f"TEXT {text[:40]!r} has nothing to pronounce; give the words to say")
        samples, file = np.concatenate(chunks), io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, self.rate_hz, len(samples), "NONE", ""))
            writer.writeframes(samples.tobytes())
        return file.getvalue(), round(len(samples) / self.rate_hz, 2)

    def _audio(self, text: str, scales: tuple[float, float, float]) -> Iterator[Audio]:
        for phonemes in pieces(self._piper.phonemize(self.as_spoken(plain_text(text)))):
            if any(phoneme.isalpha() for phoneme in phonemes):
                yield from self._synthesiser.chunks(self._piper.phonemes_to_ids(phonemes), scales)


def _limited(audio: Audio) -> Audio:
    """Rounds off the peaks that would clip."""
    below, room = np.clip(audio, -_SOFT_LIMIT, _SOFT_LIMIT), _HARD_LIMIT - _SOFT_LIMIT
    return np.asarray(below + room * np.tanh((audio - below) / room), np.float32)


def fetch_models(settings: SpeechSettings) -> None:
    """Fetch and check the voice. After this, speaking needs no network."""
    Voice(settings)
