"""The robot's voice: Piper, streamed a piece at a time."""

import json
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.runtime import onnx_session
from robot_agent.models.voice import voice_files
from robot_agent.speech.phrasing import pieces, plain_text
from robot_agent.speech.settings import SpeechSettings

_MAX_GAIN = 2.5
_MAX_PEAK = 0.95


class Voice:
    def __init__(self, settings: SpeechSettings) -> None:
        network, description = voice_files(settings.voice)
        try:
            config = PiperConfig.from_dict(json.loads(description.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            raise ModelUnavailableError(f"{description}: not a Piper voice's JSON file; delete or replace it") from None
        self._piper = PiperVoice(session=onnx_session(network, settings.threads), config=config)
        self.rate_hz: int = config.sample_rate

    def stream(self, text: str) -> Iterator[NDArray[np.int16]]:
        """Mono audio, made only as it is asked for. Text with nothing to pronounce gives none."""
        gain = _MAX_GAIN
        for phonemes in pieces(self._piper.phonemize(plain_text(text))):
            if any(phoneme.isalpha() for phoneme in phonemes):
                # Not `synthesize`: it scales each piece to full volume, so loudness would jump within a sentence.
                audio = np.asarray(self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(phonemes)))
                gain = min(gain, _MAX_PEAK / max(float(np.abs(audio).max()), 1e-6))
                yield (audio * gain * 32767).astype(np.int16)


def fetch_models(settings: SpeechSettings) -> None:
    """Fetch and check the voice. After this, speaking needs no network."""
    Voice(settings)
