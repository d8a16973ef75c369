import pytest
import soundfile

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
