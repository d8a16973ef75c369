import json
import re

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.voice import voice_files
from robot_agent.speech.phrasing import MAX_PIECE_PHONEMES, pieces, plain_text
from robot_agent.speech.settings import SpeechSettings
from robot_agent.speech.voice import Voice


@pytest.fixture(scope="module")
def voice():
    return Voice(SpeechSettings())


def test_what_is_said_can_be_understood(cli, tmp_path):
    text = "Good morning, the window in the kitchen is open. Would you like some more water?"
    result = cli("say", text, "--out", tmp_path / "said.wav", "--json")
    wav = soundfile.info(tmp_path / "said.wav")
    assert (wav.format, wav.subtype, wav.channels) == ("WAV", "PCM_16", 1)
    assert json.loads(result.stdout) == {"file": str(tmp_path / "said.wav"), "duration_s": round(wav.duration, 2)}
    heard = json.loads(cli("hear", tmp_path / "said.wav", "--json").stdout)["text"]
    # Piper says it a little differently each time.
    missed = set(re.findall(r"\w+", text.lower())) - set(re.findall(r"\w+", heard.lower()))
    assert len(missed) <= 3, heard


def test_the_first_clause_comes_alone_and_nothing_clips(voice):
    first, rest = voice.stream("Of course, I will go and look for her in the garden right away.")
    assert first.dtype == rest.dtype == np.int16
    assert len(first) < len(rest) / 2
    assert 8_000 < np.abs(rest.astype(int)).max() < 32_000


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
        Voice(own)
    (tmp_path / "mine.onnx").symlink_to(network)
    with pytest.raises(ModelUnavailableError, match=r"put mine\.onnx\.json beside it"):
        Voice(own)
    (tmp_path / "mine.onnx.json").write_text("{}")
    with pytest.raises(ModelUnavailableError, match="not a Piper voice's JSON file"):
        Voice(own)
    (tmp_path / "mine.onnx.json").write_text(description.read_text("utf-8"), "utf-8-sig")
    assert next(Voice(own).stream("Hello.")).any()
