"""How long a pause must be, by the trained network."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robot_agent.hearing.pauses import Pauses
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Utterance
from robot_agent.locales.endings import chance_finished_in

ENGLISH = chance_finished_in("en")
USUAL = Pauses(HearingSettings(), ENGLISH)
ADAS_VOICE, BENS_VOICE, UNCLEAR_VOICE = (np.full(1, each, np.float32) for each in (1, 2, 0))


def draft(text, voice=UNCLEAR_VOICE, chance_closed=None):
    return Utterance(text, False, voice, chance_closed=chance_closed)


@pytest.mark.parametrize(
    "text", ["Remind me to.", "Tell Ada that.", "Remind me on.", "I was going...", "Where are?", "I've left my."]
)
def test_an_unfinished_sentence_outlasts_a_long_pause(text):
    assert USUAL.closing_s(draft(text), False) > 1.8


@pytest.mark.parametrize("text", ["Is the stove on?", "Do you know where my keys are?", "Good morning."])
def test_a_whole_sentence_does_not_wait(text):
    assert USUAL.closing_s(draft(text), False) < 0.5


@pytest.mark.parametrize("text", ["At six.", "The kitchen."])
def test_a_fragment_is_whole_as_an_answer(text):
    assert USUAL.closing_s(draft(text), True) < 0.6 < USUAL.closing_s(draft(text), False)


def test_a_tone_that_goes_on_counts_beside_the_words():
    closed, going_on = (USUAL.closing_s(draft("Go to the kitchen.", chance_closed=p), False) for p in (0.99, 0.3))
    assert closed < 0.5 < 1 < going_on


def test_patience_is_for_whoever_the_voice_may_be_and_never_delays_a_call():
    def is_not(voice, name):
        return voice is BENS_VOICE and name == "Ada"

    pauses, usual_s = (
        Pauses(HearingSettings(patience_s={"Ada": 1.5}), ENGLISH, is_not),
        USUAL.closing_s(draft("Go home."), False),
    )
    waits_s = [pauses.closing_s(draft("Go home.", voice), False) for voice in (ADAS_VOICE, UNCLEAR_VOICE, BENS_VOICE)]
    assert waits_s == pytest.approx([usual_s + 1.5, usual_s + 1.5, usual_s])
    assert all(pauses.closing_s(draft(call, ADAS_VOICE), False) <= 0.6 for call in ("Help!", "Stop.", "I've fallen."))


def test_a_language_with_no_network_waits_the_usual_pause():
    pauses = Pauses(HearingSettings(language="fr"), chance_finished_in("fr"))
    assert pauses.closing_s(draft("Va dans la."), False) == 0.6


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text(min_size=1), st.booleans(), st.floats(0, 1))
def test_any_text_gets_a_pause_that_the_listener_can_wait_out(text, is_answer, chance_closed):
    assert 0.2 < USUAL.closing_s(draft(text, chance_closed=chance_closed), is_answer) <= USUAL.longest_s
