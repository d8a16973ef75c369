"""Hears audio files, a block at a time, so that their length does not cost memory."""

import itertools
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

import av
import numpy as np

from robot_agent.errors import InputError
from robot_agent.hearing.audio import MAX_RATE_HZ, MIN_RATE_HZ, Resampler, Samples, mono
from robot_agent.hearing.endpointing import Endpointer
from robot_agent.hearing.transcriber import Transcriber, Utterance

MAX_RECORDING_S = 2 * 3600
_END_PAUSE_S = 2.0  # Nobody waits for an answer here, and Whisper is more accurate on longer passages.
_BLOCK_FRAMES = 32_768
_CURE = "give a WAV, FLAC, OGG, MP3, M4A or WebM recording"
# FFmpeg also reads playlists, which would have it open other files and URLs.
_CONTAINERS = {"format_whitelist": "wav,w64,aiff,au,caf,flac,ogg,mp3,aac,amr,mov,matroska"}


def check_recording(path: Path) -> None:
    """Refuse a file whose beginning is wrong, before any time goes into models or into other files."""
    with closing(recorded_sound(path)) as blocks:
        next(blocks)


def transcribe_recording(path: Path, transcriber: Transcriber) -> str:
    """All that is surely said in the file; empty where nobody speaks."""
    return " ".join(each.text for each in recorded_utterances(path, transcriber) if not each.doubtful)


def recorded_utterances(path: Path, transcriber: Transcriber) -> Iterator[Utterance]:
    return filter(None, map(transcriber.hear, recorded_speech(path)))


def recorded_speech(path: Path) -> Iterator[Samples]:
    """The stretches of the file in which someone speaks, at 16 kHz."""
    endpointer = Endpointer(_END_PAUSE_S)
    for block in recorded_sound(path):
        yield from endpointer.feed(block)
    yield from endpointer.finish()


def recorded_sound(path: Path) -> Generator[Samples, None, None]:
    """The whole file in mono blocks, at 16 kHz. Its content decides the format, and not its name."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: not a file; {_CURE}")
        if not path.stat().st_size:
            raise InputError(f"{path}: the file is empty; {_CURE}")
        with (
            path.open("rb") as named,
            open(named.fileno(), "rb", closefd=False) as file,
            av.open(file, "r", container_options=_CONTAINERS, metadata_errors="ignore") as container,
        ):
            yield from _blocks(path, container)
    except av.FFmpegError:
        raise InputError(f"{path}: damaged, or not audio; {_CURE}") from None
    except FileNotFoundError:
        raise InputError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); give a readable file") from None


def _blocks(path: Path, container: av.container.InputContainer) -> Iterator[Samples]:
    if not container.streams.audio:
        raise InputError(f"{path}: holds no sound; {_CURE}")
    # A browser's recording does not state its length.
    _check_length(path, (container.duration or 0) / av.time_base)
    frames = container.decode(audio=0)
    if (first := next(frames, None)) is None:
        raise InputError(f"{path}: the recording is empty; {_CURE} with sound in it")
    if not MIN_RATE_HZ <= (rate_hz := first.sample_rate) <= MAX_RATE_HZ:
        raise InputError(f"{path}: a sample rate of {rate_hz} Hz cannot be heard; resample it to 16,000")
    as_floats, resampler, frames_read = av.AudioResampler("flt", frame_size=_BLOCK_FRAMES), Resampler(rate_hz), 0
    for frame in itertools.chain([first], frames, [None]):
        if frame and (frame.sample_rate, frame.layout.name) != (rate_hz, first.layout.name):
            raise InputError(f"{path}: its rate or channels change part of the way through; save it again")
        for block in as_floats.resample(frame):
            frames_read += block.samples
            _check_length(path, frames_read / rate_hz)
            yield resampler.convert(mono(np.asarray(block.to_ndarray(), np.float32).reshape(block.samples, -1)))
    yield resampler.convert(np.zeros(0, np.float32), last=True)


def _check_length(path: Path, duration_s: float) -> None:
    if duration_s > MAX_RECORDING_S:
        raise InputError(f"{path}: longer than the limit of {MAX_RECORDING_S // 3600} hours; split it")
