from functools import cache

import numpy as np
import pytest
import soundfile
import soxr

from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber
from robot_agent.locales.voices import open_voice
from robot_agent.speech.settings import SpeechSettings


@pytest.fixture(scope="session")
def question_file(shared):
    return shared / "data/speech/what_time_is_it.flac"


@pytest.fixture(scope="session")
def question(question_file):
    return soundfile.read(question_file, dtype="float32")[0]


@pytest.fixture(scope="package")
def transcriber():
    return Transcriber(HearingSettings())


@pytest.fixture(scope="package")
def spoken():
    """Piper's reading of a text at 16 kHz, without silence at its ends, and the same each time."""
    voice = open_voice(SpeechSettings())
    voice._config.noise_scale = voice._config.noise_w_scale = 0.0

    @cache
    def speak(text):
        samples = soxr.resample(np.concatenate(list(voice.stream(text))) / np.float32(32768), voice.rate_hz, 16_000)
        loud = np.flatnonzero(np.abs(samples) > 0.01)
        return samples[loud[0] : loud[-1]]

    return speak
