"""The listener in a simulated room, with the real detector and Whisper."""

from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
from scipy.signal import fftconvolve

from robot_agent.hearing.background import Background
from robot_agent.hearing.floor import Floor
from robot_agent.hearing.listener import Listener
from robot_agent.hearing.pauses import Pauses
from robot_agent.hearing.settings import HearingSettings
from robot_agent.locales.endings import chance_finished_in

RATE_HZ, BLOCK = 16_000, 320
MESSAGE = "Ben asked me to tell you that the plumber comes on Friday morning."


@pytest.fixture(scope="module")
def loaded():
    pauses = Pauses(HearingSettings(), chance_finished_in("en"))
    return Listener(HearingSettings(), ["Pip", "Siobhan", "Kwame", "Ines", "kitchen", "snug"], pauses=pauses)


@pytest.fixture
def play(loaded):
    """Plays (start in seconds, sound) pairs, and the robot's own turn from second 0. Results carry their times."""
    loaded._background = Background(HearingSettings().background_db)
    loaded.robot_said("")
    loaded.reset()

    def run(*sounds, robot=None, echo_gain=1.0, text=MESSAGE):
        random = np.random.default_rng(0)
        if robot is not None:
            # A loudspeaker that distorts, 0.2 s late, in a room that rings for 0.4 s.
            ringing = random.standard_normal(6_400) * np.logspace(0, -3, 6_400) / 45
            sounds = [*sounds, (0.2, echo_gain * fftconvolve(np.tanh(robot), np.r_[1, ringing]))]
        room = random.normal(0, 0.0005, max(round(at_s * RATE_HZ) + len(sound) for at_s, sound in sounds) + 48_000)
        for at_s, sound in sounds:
            room[round(at_s * RATE_HZ) :][: len(sound)] += sound
        got = SimpleNamespace(heard=[], ended_s=[], floors={})
        for start in range(0, len(room), BLOCK):
            now_s = (start + BLOCK) / RATE_HZ
            loaded._on_floor = lambda floor, now_s=now_s: got.floors.setdefault(floor, now_s)
            if robot is not None and start < len(robot) + BLOCK:
                loaded.robot_plays(robot[start : start + BLOCK], text)
                if start >= len(robot):
                    loaded.robot_said(text)
            for utterance in loaded.feed(room[start : start + BLOCK].astype(np.float32), RATE_HZ):
                got.heard.append(utterance)
                got.ended_s.append(now_s)
        got.texts = [each.text.lower() for each in got.heard if not each.background]
        return got

    return run


@pytest.fixture(scope="module")
def programme(shared):
    files = sorted(shared.glob("data/speech/1998-*.flac"))[:3]
    talk = np.concatenate([soundfile.read(file, dtype="float32")[0] for file in files])[: 26 * RATE_HZ]
    return 0.05 * talk / talk.std()


def seconds(sound):
    return len(sound) / RATE_HZ


def test_the_households_names_are_spelled_its_way(play, spoken):
    [text] = play((0.5, spoken("Pip, tell Shivawn that Kwah-may is in the snug."))).texts
    assert all(word in text for word in ("pip", "siobhan", "kwame", "snug")), text


@pytest.mark.parametrize("line", ["Where are my keys?", "When is the plumber coming?"])
def test_a_whole_question_ends_after_a_short_pause(play, spoken, line):
    [ended_s] = play((0.5, spoken(line))).ended_s
    assert ended_s - 0.5 - seconds(spoken(line)) < HearingSettings().end_pause_s


def test_a_pause_in_an_unfinished_sentence_does_not_end_it(play, spoken):
    start = spoken("Please remind me to")
    [text] = play((0.5, start), (0.5 + seconds(start) + 2.0, spoken("water the plants."))).texts
    assert "remind me" in text
    assert "plants" in text


@pytest.mark.parametrize("echo_gain", [0, 1])
@pytest.mark.parametrize("word", ["yes", "no"])
def test_one_word_right_after_a_question_is_heard(play, spoken, word, echo_gain):
    question = spoken("Shall I tell him?")
    answer = (seconds(question) + 0.25, 0.5 * spoken(f"{word}."))
    got = play(answer, robot=question, echo_gain=echo_gain, text="Shall I tell him?")
    assert [text.strip(".!") for text in got.texts] == [word]


@pytest.mark.parametrize("echo_gain", [0.05, 2])
def test_the_robot_does_not_hear_itself(play, spoken, echo_gain):
    got = play(robot=spoken(MESSAGE), echo_gain=echo_gain)
    assert (got.heard, got.floors) == ([], {})


def test_a_person_is_noticed_over_the_robot_at_once(play, spoken):
    got = play((1.5, spoken("No, wait a moment.")), robot=spoken(MESSAGE))
    assert 1.5 < got.floors[Floor.VOICE] < 1.63
    assert Floor.INTERRUPTED in got.floors


def test_a_bark_does_not_interrupt(play, spoken, shared):
    bark = soundfile.read(shared / "data/noise/dog_1-30226-A.flac", dtype="float32")[0]
    got = play((1.0, bark), robot=spoken(MESSAGE))
    assert not got.heard
    assert Floor.INTERRUPTED not in got.floors


def test_faint_speech_is_background_unless_it_is_a_call_or_names_the_robot(play, spoken):
    lines = ["Go to the kitchen.", "Help me, please!", "Pip, come here.", "Go to the kitchen."]
    got = play(*((0.5 + 3 * number, 0.03 * spoken(line)) for number, line in enumerate(lines)))
    # The last is heard because the name has shown that people are faint here.
    assert [each.background for each in got.heard] == [True, False, False, False]


def test_a_loud_programme_is_background_and_a_person_is_heard_over_it(play, spoken, programme):
    got = play((0, programme[: 17 * RATE_HZ]), (17, programme[17 * RATE_HZ :]), (22, 4 * spoken("What time is it?")))
    assert any(each.background for each in got.heard)
    late = [each.text for each, at_s in zip(got.heard, got.ended_s, strict=True) if at_s > 21 and not each.background]
    assert len(late) == 1
    assert "time is it" in late[0]
