"""Hearing and speech beside their stock peers, on one thread, in CPU time: a busy machine disturbs that less."""

import csv
import json
import re
import statistics
import tempfile
import time
from pathlib import Path

import jiwer
import soundfile
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from piper import PiperConfig, PiperVoice

from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.openai_engine import OpenAiEngine
from robot_agent.hearing.recordings import transcribe_recording
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber
from robot_agent.locales.voices import open_voice
from robot_agent.models.runtime import onnx_session
from robot_agent.models.voice import voice_files
from robot_agent.speech.settings import SpeechSettings

DATA = Path(__file__).resolve().parents[2] / "shared/data"
SENTENCES = (
    "Of course, I will go and look for her in the garden.",
    "This morning, you told me that the parcel is under the stairs.",
    "Sorry, nobody has told me where the spare keys are.",
    "The window in the study has been open for an hour.",
    "I am on my way to the kitchen.",
)


def median_ms(work, inputs):
    work(inputs[0])
    times_ms = []
    for each in inputs:
        start = time.process_time()
        work(each)
        times_ms.append(1000 * (time.process_time() - start))
    return statistics.median(times_ms)


def word_error_percent(references, texts):
    return 100 * jiwer.wer(references, [" ".join(re.findall(r"[a-z0-9']+", text.lower())) for text in texts])


def faster_whisper():
    """On the same weights, converted with its own library."""
    with tempfile.TemporaryDirectory() as folder:
        converter = TransformersConverter("openai/whisper-base", copy_files=["tokenizer.json"])
        converter.convert(folder, quantization="int8", force=True)
        model = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=1)
    options = {"language": "en", "beam_size": 1, "temperature": 0, "without_timestamps": True}
    return lambda audio: list(model.transcribe(audio, **options)[0])


def measure_hearing():
    with (DATA / "speech/transcripts.tsv").open() as table:
        corpus = {DATA / "speech" / row["file"]: row["text"] for row in csv.DictReader(table, delimiter="\t")}
    recordings = [soundfile.read(file, dtype="float32")[0] for file in corpus]
    short = [audio for audio in recordings if 2 <= len(audio) / 16_000 <= 4]
    settings = HearingSettings()
    stock = OpenAiEngine(settings)
    engines = (OnnxEngine(settings).transcribe, stock.transcribe, faster_whisper())
    ours_ms, stock_ms, faster_ms = (median_ms(transcribe, short) for transcribe in engines)
    print(
        f"Transcribing 2 to 4 s ({len(short)} recordings): {ours_ms:.0f} ms, "
        f"openai-whisper {stock_ms:.0f} ms, {stock_ms / ours_ms:.1f} times as fast; "
        f"faster-whisper int8 {faster_ms:.0f} ms, {faster_ms / ours_ms:.1f} times as fast"
    )

    transcriber, references = Transcriber(settings), list(corpus.values())
    ours = word_error_percent(references, [transcribe_recording(file, transcriber) for file in corpus])
    theirs = word_error_percent(references, [stock.transcribe(audio).text for audio in recordings])
    print(f"Word error rate ({len(corpus)} recordings): {ours:.1f}%, openai-whisper {theirs:.1f}%")

    noises = sorted(DATA.glob("noise/*.flac"))
    invented = sum(bool(transcribe_recording(file, transcriber)) for file in noises)
    print(f"Noises given words: {invented} of {len(noises)}")


def measure_speech():
    settings = SpeechSettings()
    network, description = voice_files(settings.voice)
    stock = PiperVoice(onnx_session(network), PiperConfig.from_dict(json.loads(description.read_bytes())))
    ours_ms, stock_ms = (
        median_ms(lambda text, speak=speak: next(speak(text)), SENTENCES * 5)
        for speak in (open_voice(settings).stream, stock.synthesize)
    )
    print(f"First audio: {ours_ms:.0f} ms, stock Piper {stock_ms:.0f} ms, {stock_ms / ours_ms:.1f} times sooner")


if __name__ == "__main__":
    measure_hearing()
    measure_speech()
