from datetime import datetime, timezone

import pytest

from robot_agent.locales.en.answering.checking import follows_from, is_harmless_small_talk
from robot_agent.memory.record import Memory, Source


def told(*texts):
    time = datetime(2027, 6, 7, tzinfo=timezone.utc)
    return [Memory(id=id_, source=Source.TOLD, text=text, time=time, speaker="Ada") for id_, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("Ada's scarf is on the hook.", ["My scarf is on the hook."]),
        ("Ada might go to Cork.", ["I might go to Cork in the autumn."]),
        ("Ada's cousin lands at noon.", ["My cousin is called Vi.", "Vi lands at noon."]),
    ],
)
def test_a_faithful_sentence_passes(claim, evidence):
    assert follows_from(claim, told(*evidence))


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("Ada's red scarf is on the hook.", ["My scarf is on the hook."]),
        ("Ada will go to Cork.", ["I might go to Cork."]),
        ("Ada will not go to Cork.", ["I might go to Cork."]),
        ("Ada locked the gate.", ["I didn't lock the gate."]),
        ("Ada owes Ben ten pounds.", ["Ben owes me ten pounds."]),
        ("Ada swims before lunch.", ["I swim after lunch."]),
        ("The tape is on the sill.", ["The tape is in the tin and the glue is on the sill."]),
        ("The tape is on the sill.", ["The tape is in the tin.", "The glue is on the sill."]),
        ("The fair is on Friday.", ["The fair on Friday has been cancelled."]),
        ("The tape is in the tin.", ["I put the tape in the tin.", "The tape isn't in the tin."]),
        ("It is.", ["The tape is in the tin."]),
        ("The tape is in the tin.", []),
    ],
)
def test_an_embellished_sentence_fails(claim, evidence):
    assert not follows_from(claim, told(*evidence))


@pytest.mark.parametrize(
    ("text", "is_harmless"),
    [
        ("What a lovely thought!", True),
        ("Rainy days are good for a quiet rest.", True),
        ("Ada loves the rain.", False),
        ("Vi loves the rain.", False),
        ("The kitchen is tidy.", False),
        ("You told me that before.", False),
        ("You are a fine painter.", False),
        ("I'll make some tea.", False),
        ("It will be 20 degrees.", False),
        ("That sounds like a", False),
    ],
)
def test_small_talk_makes_no_claims(text, is_harmless):
    assert is_harmless_small_talk(text, ["Ada", "Vi"], ["kitchen"]) == is_harmless
