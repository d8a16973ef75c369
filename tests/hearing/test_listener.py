import numpy as np
import pytest
import soundfile
import soxr

from robot_agent.errors import InputError
from robot_agent.hearing.listener import Listener
from robot_agent.hearing.settings import HearingSettings

PAUSE = np.zeros(16_000, np.float32)


@pytest.fixture(scope="module")
def loaded_listener():
    return Listener(HearingSettings())


@pytest.fixture
def listener(loaded_listener):
    loaded_listener.reset()
    return loaded_listener


@pytest.mark.parametrize(("rate_hz", "chunk_samples"), [(16_000, 320), (44_100, 1_001), (48_000, 10**6)])
def test_each_utterance_comes_out_once(listener, shared, question, rate_hz, chunk_samples):
    command = soundfile.read(shared / "data/speech/turn_on_living_room_lamp.flac", dtype="float32")[0]
    audio = soxr.resample(np.concatenate([PAUSE, command, PAUSE, question, PAUSE]), 16_000, rate_hz)
    chunks = np.split(audio, range(chunk_samples, len(audio), chunk_samples))
    texts = [each.text for chunk in chunks for each in listener.feed(chunk, rate_hz)]
    assert texts == ["Turn on the living room lamp.", "What time is it?"]


def test_reset_drops_an_unfinished_utterance(listener, question):
    until_mid_word = question[: int(np.abs(question).argmax()) + 6_000]
    assert listener.feed(until_mid_word, 16_000) == []
    assert listener.feed(PAUSE, 16_000) != []
    listener.feed(until_mid_word, 16_000)
    listener.reset()
    assert listener.feed(PAUSE, 16_000) == []


def test_broken_chunks_do_not_deafen_it(listener, question):
    assert listener.feed(np.array([np.nan, np.inf, -1e30] * 1_000, np.float32), 48_000) == []
    assert listener.feed(np.zeros(0, np.float32), 48_000) == []
    with pytest.raises(InputError, match="0 Hz"):
        listener.feed(PAUSE, 0)
    assert listener.feed(np.concatenate([PAUSE, question, PAUSE]), 16_000)[0].text == "What time is it?"


def test_the_words_so_far_are_offered_before_the_turn_ends(question):
    drafts = []
    listener = Listener(HearingSettings(end_pause_s=3), on_draft=drafts.append)
    assert listener.feed(np.concatenate([question, PAUSE]), 16_000) == []
    assert listener.finish() == drafts[-1:] != []
