import numpy as np
import pytest
import soundfile

from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.hearing.engine import Transcript
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.spectrogram import log_mel
from robot_agent.hearing.transcriber import Transcriber


@pytest.fixture(scope="module")
def engine():
    return OnnxEngine(HearingSettings())


@pytest.mark.torch
def test_the_spectrogram_is_that_of_openai_whisper(question):
    import whisper

    theirs = whisper.log_mel_spectrogram(whisper.pad_or_trim(question)).numpy()
    np.testing.assert_allclose(log_mel(question, 3_000), theirs, atol=1e-3)


def test_an_utterance_leaves_no_trace_in_the_next(engine, shared, question):
    before = engine.transcribe(question)
    engine.transcribe(soundfile.read(shared / "data/speech/1688-142285-0003.flac", dtype="float32")[0])
    assert engine.transcribe(question) == before


@pytest.mark.parametrize(
    "failure", [Transcript("What", -1.5), Transcript("What", -0.1, finished=False), Transcript("What time " * 9, -0.1)]
)
def test_a_failure_on_the_cached_tail_is_retried_on_the_full_window(engine, question, monkeypatch, failure):
    decode = engine._decode
    monkeypatch.setattr(
        engine, "_decode", lambda cross, *rest: failure if cross[0].shape[1] < 1_500 else decode(cross, *rest)
    )
    assert engine.transcribe(question).text == "What time is it?"


@pytest.mark.parametrize(
    ("transcript", "believed"),
    [
        (Transcript("Yes.", -0.9), "Yes."),
        (Transcript("you", -1.1), ""),
        (Transcript("...", -0.1), ""),
        (Transcript("and then " * 20, -0.1, finished=False), ""),
        (Transcript("Help! " * 20, -0.1, finished=False), "Help, help, help."),
    ],
)
def test_what_is_believed(transcript, believed):
    assert transcript.believed_text == believed


def test_unsure_words_are_doubtful_in_speech_and_nothing_in_noise(transcriber, question, shared, monkeypatch):
    monkeypatch.setattr(transcriber._engine, "transcribe", lambda *_: Transcript("What dime", -1.4))
    assert transcriber.hear(question).doubtful
    assert transcriber.hear(soundfile.read(shared / "data/noise/dishes_1.flac", dtype="float32")[0]) is None


def test_the_language_is_a_setting(engine, question):
    assert OnnxEngine(HearingSettings(language="DE")).transcribe(question) != engine.transcribe(question)
    with pytest.raises(InputError, match="hearing, language: unknown language code 'english'"):
        Transcriber(HearingSettings(language="English"))


def test_a_provider_that_is_not_installed_is_named():
    with pytest.raises(ModelUnavailableError, match="unknown provider 'abacus'"):
        Transcriber(HearingSettings(provider="AbacusExecutionProvider"))
