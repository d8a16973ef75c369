import csv
import json
import re
import subprocess
import sys

import av
import jiwer
import numpy as np
import pytest
import soundfile
import soxr

from robot_agent.errors import InputError
from robot_agent.hearing.recordings import check_recording, transcribe_recording
from robot_agent.people.enrolment_samples import trait_in

QUESTION = "what time is it"


def words(text):
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))


def heard(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def corpus(shared):
    with (shared / "data/speech/transcripts.tsv").open() as table:
        return {shared / "data/speech" / row["file"]: row["text"] for row in csv.DictReader(table, delimiter="\t")}


def test_word_error_rate_on_real_speech(cli, corpus):
    lines = heard(cli("hear", *corpus, "--json"))
    assert [(line["file"], line["speaker"]) for line in lines] == [(str(file), None) for file in corpus]
    assert jiwer.wer(list(corpus.values()), [words(line["text"]) for line in lines]) <= 0.13


def test_noise_and_silence_give_no_words(cli, shared, tmp_path):
    soundfile.write(tmp_path / "silence.wav", np.zeros(48_000), 16_000)
    soundfile.write(tmp_path / "one sample.wav", [0.5], 44_100)
    files = [*sorted(shared.glob("data/noise/*.flac")), *tmp_path.glob("*.wav")]
    assert [line["text"] for line in heard(cli("hear", *files, "--json"))] == [""] * 30


@pytest.mark.parametrize(
    ("name", "file_format", "subtype", "rate_hz", "channel_gains"),
    [
        ("telephone.wav", "WAV", "ULAW", 8_000, [1]),
        ("stereo.ogg", "OGG", "VORBIS", 44_100, [1, 1]),
        ("voice note.ogg", "OGG", "OPUS", 48_000, [1]),
        ("one live channel.flac", "FLAC", "PCM_24", 96_000, [0, 0, 0, 0, 1, 0]),
        ("opposite wiring.wav", "WAV", "PCM_16", 22_050, [1, -1]),
        ("faint.wav", "WAV", "FLOAT", 48_000, [0.01]),
        ("misnamed é.raw", "FLAC", "PCM_16", 11_025, [1]),
    ],
)
def test_any_format_rate_and_channels(
    transcriber, question, tmp_path, name, file_format, subtype, rate_hz, channel_gains
):
    audio = np.outer(soxr.resample(question, 16_000, rate_hz), channel_gains)
    soundfile.write(tmp_path / name, audio, rate_hz, subtype, format=file_format)
    assert words(transcribe_recording(tmp_path / name, transcriber)) == QUESTION


@pytest.mark.parametrize(
    ("name", "container", "codec", "options"),
    [
        ("voice memo.m4a", "ipod", "aac", {}),
        ("safari.mp4", "mp4", "aac", {"movflags": "frag_keyframe+empty_moov"}),
        ("chrome.webm", "webm", "libopus", {"live": "1"}),
        ("message.mp3", "mp3", "libmp3lame", {}),
    ],
)
def test_what_phones_and_browsers_save(transcriber, question, tmp_path, name, container, codec, options):
    frame = av.AudioFrame.from_ndarray(question[None].astype(np.float32), format="flt", layout="mono")
    frame.sample_rate, frame.pts = 16_000, 0
    with av.open(tmp_path / name, "w", container, options=options) as file:
        stream = file.add_stream(codec, rate=48_000)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert words(transcribe_recording(tmp_path / name, transcriber)) == QUESTION
    assert trait_in(tmp_path / name) == "voice"


def test_a_playlist_is_not_followed(question_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.flac").write_bytes(question_file.read_bytes())
    (tmp_path / "list.m4a").write_text("ffconcat version 1.0\nfile own.flac\n")
    with pytest.raises(InputError, match="not audio"):
        check_recording(tmp_path / "list.m4a")


def test_a_long_recording_is_heard_to_its_end(transcriber, corpus, tmp_path):
    files = list(corpus)[:10]
    audio = np.concatenate([soundfile.read(file)[0] for file in files])
    assert len(audio) > 60 * 16_000
    soundfile.write(tmp_path / "long.flac", audio, 16_000)
    text = transcribe_recording(tmp_path / "long.flac", transcriber)
    assert jiwer.wer(" ".join(corpus[file] for file in files), words(text)) <= 0.13


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "not a file"),
        (lambda path: path.touch(), "the file is empty"),
        (lambda path: path.write_text("a shopping list\n" * 20), "damaged, or not audio"),
        (lambda path: soundfile.write(path, [], 16_000), "the recording is empty"),
        (lambda path: soundfile.write(path, np.zeros(10), 5), "sample rate of 5 Hz"),
        (lambda path: soundfile.write(path, np.zeros(7_201_000, np.int16), 1_000), "longer than the limit of 2 hours"),
    ],
)
def test_bad_files_are_named(tmp_path, make, message):
    make(tmp_path / "bad.wav")
    with pytest.raises(InputError, match=f"bad.wav: .*{message}"):
        check_recording(tmp_path / "bad.wav")


def test_a_flac_file_that_does_not_state_its_length(transcriber, question_file, tmp_path):
    content = bytearray(question_file.read_bytes())
    content[22:26] = bytes(4)  # The header's count of samples, which a recorder writing to a pipe leaves at zero.
    (tmp_path / "piped.flac").write_bytes(content)
    assert words(transcribe_recording(tmp_path / "piped.flac", transcriber)) == QUESTION


def test_a_file_cut_short_is_refused(transcriber, question_file, tmp_path):
    whole = question_file.read_bytes()
    (tmp_path / "cut.flac").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(InputError, match=r"cut\.flac: damaged"):
        transcribe_recording(tmp_path / "cut.flac", transcriber)


@pytest.mark.parametrize("arguments", [["absent.wav"], ["--memory", "absent.db"]])
def test_bad_input_ends_the_command_before_any_output(cli, question_file, tmp_path, arguments):
    result = cli("hear", question_file, *arguments, "--json", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: {arguments[-1]}: no such")


@pytest.mark.torch
def test_the_openai_whisper_engine(cli, shared, question_file, tmp_path):
    (tmp_path / "stock.yaml").write_text("hearing:\n  engine: OpenAI-Whisper\n")
    noise = shared / "data/noise/dishes_1.flac"
    result = cli(
        "hear",
        question_file,
        noise,
        "--profile",
        tmp_path / "stock.yaml",
        "--json",
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert [words(line["text"]) for line in heard(result)] == [QUESTION, ""]
    assert "whisper.decoding" in result.stderr


def test_the_default_engine_needs_no_torch_and_the_other_says_how_to_get_it(question_file, tmp_path):
    (tmp_path / "stock.yaml").write_text("hearing: {engine: openai-whisper}")
    program = "import sys; sys.modules['torch'] = None; from robot_agent.cli.main import main; main()"
    command = [sys.executable, "-c", program, "hear", question_file, "--json"]
    assert words(heard(subprocess.run(command, capture_output=True, text=True))[0]["text"]) == QUESTION
    refused = subprocess.run([*command, "--profile", tmp_path / "stock.yaml"], capture_output=True, text=True)
    assert refused.returncode == 2
    assert "pip install openai-whisper" in refused.stderr


def test_damaged_weights_of_the_user_are_named(cli, question_file, tmp_path):
    weights = tmp_path / "openai/whisper-base/model.safetensors"
    weights.parent.mkdir(parents=True)
    weights.write_bytes(b"half a download")
    result = cli("hear", question_file, env={"ROBOT_AGENT_MODELS": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)})
    assert result.returncode == 2
    assert f"{weights}: not Whisper's weights" in result.stderr
