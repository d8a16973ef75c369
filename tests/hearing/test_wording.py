from hypothesis import given
from hypothesis import strategies as st

from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.vocabulary import Vocabulary
from robot_agent.hearing.wording import is_call, repeats


def test_a_call_is_short_and_the_robots_own_words_come_in_a_row():
    assert is_call("Help, help me, please!", HearingSettings().call_words)
    assert not is_call("Our new loan can help you buy a home.", HearingSettings().call_words)
    assert repeats("the plumber comes on", "Ben says that the plumber comes on Friday.")
    assert not repeats("Which plumber?", "Ben says that the plumber comes on Friday.")


@given(st.lists(st.one_of(st.text(), st.just("<|endoftext|>"))))
def test_any_names_make_a_short_hint_of_plain_text(names):
    hint = Vocabulary(names * 50).hint
    assert len(hint) <= 301
    assert "<|" not in hint


def test_the_robots_name_is_a_whole_word_and_the_hint_is_not_believed():
    vocabulary = Vocabulary(["Pip", "Ada", "Ben", "living room"])
    assert vocabulary.names_robot("Hello, Pip!")
    assert not vocabulary.names_robot("The pipe leaks.")
    assert vocabulary.is_recited("Ada, Ben, living room.")
    assert not vocabulary.is_recited("Living room.")
