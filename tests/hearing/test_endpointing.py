from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.hearing.endpointing import MAX_UTTERANCE_S, Endpointer


def cut(stretches, chunk_samples=10**8, end_pause_s=0.6):
    """Utterances from (is speech, seconds) stretches, by a detector that takes any sound for speech."""
    audio = np.concatenate([np.full(int(seconds * 16_000), speech, np.float32) for speech, seconds in stretches])
    detector = SimpleNamespace(process_array=lambda frame: float(frame.any()), reset=lambda: None)
    endpointer = Endpointer(end_pause_s, detector)
    chunks = np.split(audio, range(chunk_samples, len(audio), chunk_samples))
    return audio, [each for chunk in chunks for each in endpointer.feed(chunk)] + endpointer.finish()


@given(st.lists(st.tuples(st.booleans(), st.floats(0.2, 35)), min_size=1, max_size=4), st.integers(300, 50_000))
def test_no_utterance_is_too_long_or_doubled_whatever_the_chunks(stretches, chunk_samples):
    audio, utterances = cut(stretches, chunk_samples)
    assert all(len(each) <= MAX_UTTERANCE_S * 16_000 for each in utterances)
    assert sum(each.sum() for each in utterances) == audio.sum()
    assert [len(each) for each in utterances] == [len(each) for each in cut(stretches)[1]]


def test_only_a_long_pause_ends_an_utterance():
    _, utterances = cut([(True, 1), (False, 0.4), (True, 1), (False, 0.8), (True, 1)])
    assert [each.sum() / 16_000 for each in utterances] == [2, 1]


def test_long_speech_is_cut_at_its_pause():
    _, utterances = cut([(True, 20), (False, 0.3), (True, 20)])
    assert [each.sum() / 16_000 for each in utterances] == [20, 20]


def test_a_click_is_no_utterance_and_silence_is_not_kept():
    _, utterances = cut([(True, 0.03), (False, 100), (True, 1), (False, 100)])
    assert len(utterances) == 1
    assert len(utterances[0]) < 2 * 16_000


def test_a_long_pause_within_an_utterance_is_shortened_and_no_speech_is_lost():
    _, [utterance] = cut([(True, 1), (False, 2.2), (True, 1)], end_pause_s=2.4)
    assert utterance.sum() == 2 * 16_000
    assert 0.7 < len(utterance) / 16_000 - 2 < 0.9
