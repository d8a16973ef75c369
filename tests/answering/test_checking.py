from datetime import datetime, timezone

import pytest

from robot_agent.locales.en.answering.checking import follows_from, sound_sentences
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
    ("sentence", "is_sound"),
    [
        ("What a lovely thought!", True),
        ("Rainy days are good for a quiet rest.", True),
        ("Will you get any sketching done?", True),
        ("I have never been out in the rain.", True),
        ("Ben loves the rain.", False),
        ("Your brother got soaked this morning.", False),
        ("I got caught in a downpour in the park yesterday.", False),
        ("My mother always hated the rain.", False),
        ("I'll make some tea.", False),
        ("It will be 20 degrees.", False),
        ("That sounds like a", False),
    ],
)
def test_small_talk_invents_and_promises_nothing(sentence, is_sound):
    kept = sound_sentences(sentence, "Ada", "It has poured all day.", told("I like sketching."))
    assert kept == [sentence] * is_sound


def test_the_sound_sentences_of_a_reply_are_kept():
    reply = "Oh dear. I went sailing in worse last summer. Did you stay dry?"
    assert sound_sentences(reply, "Ada", "It has poured all day.", []) == ["Oh dear.", "Did you stay dry?"]


def test_small_talk_does_not_read_out_a_note_that_the_remark_outdates():
    reply, notes = "Ada's favourite fruit is the plum, but figs come close.", told("My favourite fruit is the plum.")
    assert sound_sentences(reply, "Ada", "I like figs best of all fruit now.", notes) == []
