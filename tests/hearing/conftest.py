from functools import cache

import numpy as np
import pytest
import soundfile
import soxr

from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber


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
def spoken(voice):
    """Piper's reading of a text at 16 kHz, without silence at its ends."""

    @cache
    def speak(text):
        samples = soxr.resample(np.concatenate(list(voice.stream(text))) / np.float32(32768), voice.rate_hz, 16_000)
        loud = np.flatnonzero(np.abs(samples) > 0.01)
        return samples[loud[0] : loud[-1]]

    return speak
