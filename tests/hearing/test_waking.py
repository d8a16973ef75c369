"""A wake word, with the real detector and Whisper."""

import numpy as np
import pytest
import soundfile
from pydantic import ValidationError

from robot_agent.hearing.listener import Listener
from robot_agent.hearing.settings import HearingSettings

RATE_HZ = 16_000


@pytest.fixture(scope="module")
def loaded():
    return Listener(HearingSettings(wake_word="Hey Marigold", other_wake_words=["help"]), ["Pip", "Ada", "kitchen"])


@pytest.fixture
def hear(loaded, monkeypatch):
    """Gives the texts that come out. `hear.transcribed` counts the sounds that were transcribed."""
    transcribe = loaded._transcriber.hear

    def counted(samples):
        run.transcribed += 1
        return transcribe(samples)

    def run(sound):
        return [each.text for each in loaded.feed(np.pad(sound, (RATE_HZ // 2, 3 * RATE_HZ)), RATE_HZ)]

    run(np.zeros(30 * RATE_HZ, np.float32))
    run.transcribed = 0
    monkeypatch.setattr(loaded._transcriber, "hear", counted)
    return run


def test_nothing_is_transcribed_without_it(hear, spoken, shared):
    lines = ["Go to the kitchen.", "Pip, what time is it?", "Helpful people are rare.", "Hey Martin, come here."]
    talk = [soundfile.read(file, dtype="float32")[0] for file in sorted(shared.glob("data/speech/*.flac"))[:4]]
    assert not any(hear(sound) for sound in (*map(spoken, lines), *talk))
    assert hear.transcribed == 0


def test_the_mind_gets_the_robots_name_in_its_place(hear, spoken):
    [text] = hear(spoken("Hey Marigold, what time is it?"))
    assert text.lower() == "pip, what time is it?"
    assert hear(spoken("Hey Marigold.")) == ["Pip."]


def test_another_wake_word_stays_in_the_sentence(hear, spoken):
    [text] = hear(spoken("Help, I have fallen!"))
    assert text.startswith("Help")


@pytest.mark.parametrize(("said", "open_s"), [("Done.", 10), ("Are you all right?", 30)])
def test_it_is_not_needed_for_a_while_after_the_robot_has_spoken(hear, loaded, spoken, said, open_s):
    loaded.robot_said(said)
    hear(np.zeros((open_s - 5) * RATE_HZ, np.float32))
    assert hear(spoken("Go to the kitchen.")) == ["Go to the kitchen."]
    assert not hear(spoken("Go to the kitchen."))


@pytest.mark.parametrize("word", ["!", "R2D2", "<|endoftext|>", "a" * 31])
def test_one_that_cannot_be_said_is_refused(word):
    with pytest.raises(ValidationError):
        HearingSettings(wake_word=word)
