import json
import re
from itertools import count, takewhile

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.errors import ModelUnavailableError
from robot_agent.locales.en.pronouncing import as_spoken
from robot_agent.locales.voices import open_voice
from robot_agent.models.runtime import onnx_session
from robot_agent.models.voice import voice_files
from robot_agent.speech.phrasing import MAX_PIECE_PHONEMES, pieces, plain_text
from robot_agent.speech.rendering import Rendering
from robot_agent.speech.settings import SpeechSettings


def test_what_is_said_can_be_understood(cli, steady_voice_env, tmp_path):
    text = "Good morning, the window in the kitchen is open. Would you like some more water?"
    result = cli("say", text, "--out", tmp_path / "said.wav", "--json", env=steady_voice_env)
    wav = soundfile.info(tmp_path / "said.wav")
    assert (wav.format, wav.subtype, wav.channels) == ("WAV", "PCM_16", 1)
    assert json.loads(result.stdout) == {"file": str(tmp_path / "said.wav"), "duration_s": round(wav.duration, 2)}
    heard = json.loads(cli("hear", tmp_path / "said.wav", "--json").stdout)["text"]
    missed = set(re.findall(r"\w+", text.lower())) - set(re.findall(r"\w+", heard.lower()))
    assert len(missed) <= 1, heard


def test_the_tests_voice_says_a_text_the_same_way_each_time(voice):
    np.testing.assert_array_equal(*(np.concatenate(list(voice.stream("Go to the kitchen."))) for _ in range(2)))


def test_audio_comes_in_chunks_that_start_small(voice):
    first, *rest = voice.stream("I will go and look for her in the garden right away.")
    assert first.dtype == np.int16
    assert len(first) < 0.2 * voice.rate_hz < 2 * voice.rate_hz < sum(map(len, rest))


def test_the_chunks_join_into_what_the_whole_network_gives(voice):
    ids, scales = voice._piper.phonemes_to_ids(voice._piper.phonemize("Good morning to all.")[0]), (0.0, 1.0, 0.0)
    inputs = {"input": [ids], "input_lengths": [len(ids)], "scales": np.float32(scales)}
    whole = onnx_session(voice_files(SpeechSettings().voice)[0]).run(None, inputs)[0].ravel()
    np.testing.assert_allclose(np.concatenate(list(voice._synthesiser.chunks(ids, scales))), whole, atol=3e-3)


def test_volume_and_rate_and_nothing_clips(voice):
    def spoken(**manner):
        return np.concatenate(list(voice.stream("The kettle has boiled.", **manner))).astype(int)

    usual, loud = spoken(), spoken(volume=100)
    assert 2 * usual.std() < loud.std()
    assert 8_000 < np.abs(loud).max() < 32_000
    assert len(spoken(rate=0.5)) > 1.3 * len(usual)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("at 18:05.", "at 6 oh 5 P-M."),
        ("at 7:30 or 10:00", "at 7 30 or 10 o'clock"),
        ("from 09:00-12:15", "from 9 A-M to 12 15"),
        ("at 8 p.m. today", "at 8 P-M today"),
        ("on 2027-03-01", "on the 1st of March 20 27"),
        ("£1.50 or $20", "1 pound 50 or 20 dollars"),
        ("call 999", "call 9 9 9"),
        ("1 1/2 cups and 250 ml at 21°C", "1 and a half cups and 250 millilitres at 21 degrees Celsius"),
        ("Dr. Lee has 1,200 stamps", "Dr Lee has 1,200 stamps"),
    ],
)
def test_times_and_numbers_are_read_as_people_say_them(written, said):
    assert as_spoken(written) == said


@given(st.lists(st.sampled_from([*"0123456789:-/.,$ ", "pm", "May ", "in ", "kg", "2027-"]), max_size=20))
def test_any_run_of_digits_can_be_read(parts):
    assert as_spoken(f"so {''.join(parts)} then").endswith(" then")


def test_a_rendering_gives_the_same_blocks_at_each_rate_and_passes_on_a_failure():
    rendering = Rendering(iter([np.ones(1_000, np.int16)] * 10), 10_000, [11_025, 16_000])
    blocks = list(takewhile(bool, map(rendering.block, count())))
    assert [sum(len(block[rate]) for block in blocks) for rate in (11_025, 16_000)] == [11_025, 16_000]
    with pytest.raises(ZeroDivisionError):
        Rendering((1 / 0 for _ in "a"), 10_000, [16_000]).block(0)


@pytest.mark.parametrize("text", ["[[seven apples]]", "[[[seven apples]]]", "seven\0apples", "seven\udcffapples"])
def test_text_is_only_ever_text(voice, monkeypatch, text):
    spoken = []
    to_ids = voice._piper.phonemes_to_ids
    monkeypatch.setattr(voice._piper, "phonemes_to_ids", lambda phonemes: spoken.append(phonemes) or to_ids(phonemes))
    list(voice.stream("seven apples"))
    list(voice.stream(text))
    assert spoken[1:] == spoken[:1]


@given(st.text(st.one_of(st.characters(), st.sampled_from("[]\x01"))))
def test_plain_text_holds_no_markup(text):
    assert plain_text(text).isprintable()
    assert "[" not in plain_text(text)


@given(st.lists(st.tuples(st.text("ab ,", max_size=30), st.integers(1, 60)), max_size=3))
def test_pieces_are_short_and_lose_nothing(patterns):
    sentences = [list(pattern * times) for pattern, times in patterns]
    cut = list(pieces(sentences))
    assert "".join(map("".join, cut)) == "".join(map("".join, sentences))
    assert all(0 < len(piece) <= MAX_PIECE_PHONEMES for piece in cut)


@pytest.mark.parametrize(
    ("text", "out", "message"),
    [
        (" \n", "kept.wav", "TEXT is empty"),
        ("...", "kept.wav", "nothing to pronounce"),
        pytest.param("word " * 1_001, "kept.wav", "limit of 5,000 characters", id="long"),
        ("Hello.", "absent/out.wav", "absent/out.wav: cannot be written"),
        ("Hello.", ".", ".: cannot be written"),
    ],
)
def test_bad_input_is_refused_and_loses_nothing(cli, tmp_path, text, out, message):
    (tmp_path / "kept.wav").write_text("earlier")
    result = cli("say", text, "--out", out, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert (tmp_path / "kept.wav").read_text() == "earlier"


def test_a_voice_from_the_folder_of_the_user(tmp_path, monkeypatch):
    network, description = voice_files(SpeechSettings().voice)
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(tmp_path))
    own = SpeechSettings(voice="mine")
    with pytest.raises(ModelUnavailableError, match="unknown voice 'mine'"):
        open_voice(own)
    (tmp_path / "mine.onnx").symlink_to(network)
    with pytest.raises(ModelUnavailableError, match=r"put mine\.onnx\.json beside it"):
        open_voice(own)
    (tmp_path / "mine.onnx.json").write_text("{}")
    with pytest.raises(ModelUnavailableError, match="not a Piper voice's JSON file"):
        open_voice(own)
    (tmp_path / "mine.onnx.json").write_text(description.read_text("utf-8"), "utf-8-sig")
    assert next(open_voice(own).stream("Hello.")).any()
