"""Hears audio files, a block at a time, so that their length does not cost memory."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from robot_agent.errors import InputError
from robot_agent.hearing.audio import MAX_RATE_HZ, MIN_RATE_HZ, Resampler, Samples, mono
from robot_agent.hearing.endpointing import Endpointer
from robot_agent.hearing.transcriber import Transcriber, Utterance

MAX_RECORDING_S = 2 * 3600
_END_PAUSE_S = 2.0  # Nobody waits for an answer here, and Whisper is more accurate on longer passages.
_BLOCK_FRAMES = 32_768
_UNKNOWN_FRAMES = 2**63 - 1
_CURE = "give a WAV, FLAC or OGG recording"


class _Recording(soundfile.SoundFile):
    def seekable(self) -> bool:
        """Else the library seeks after each read, which fails at the end of a FLAC file recorded through a pipe."""
        return False


def check_recording(path: Path) -> None:
    """Refuse a file whose header is wrong, before any time goes into models or into other files."""
    with _opened(path):
        pass


def transcribe_recording(path: Path, transcriber: Transcriber) -> str:
    """All that is surely said in the file; empty where nobody speaks."""
    return " ".join(each.text for each in recorded_utterances(path, transcriber) if not each.doubtful)


def recorded_utterances(path: Path, transcriber: Transcriber) -> Iterator[Utterance]:
    return filter(None, map(transcriber.hear, recorded_speech(path)))


def recorded_speech(path: Path) -> Iterator[Samples]:
    """The stretches of the file in which someone speaks, at 16 kHz."""
    endpointer = Endpointer(_END_PAUSE_S)
    with _opened(path) as recording:
        resampler, frames_read = Resampler(recording.samplerate), 0
        while len(block := recording.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)):
            frames_read += len(block)
            _check_length(path, frames_read / recording.samplerate)
            yield from endpointer.feed(resampler.convert(mono(block)))
    yield from endpointer.feed(resampler.convert(np.zeros(0, np.float32), last=True))
    yield from endpointer.finish()


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: not a file; {_CURE}")
        # By descriptor, so that the content decides the format and not the file's name.
        with path.open("rb", buffering=0) as file:
            if not path.stat().st_size:
                raise InputError(f"{path}: the file is empty; {_CURE}")
            with _Recording(os.dup(file.fileno())) as recording:
                _check_header(path, recording)
                yield recording
    except FileNotFoundError:
        raise InputError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); give a readable file") from None
    except soundfile.SoundFileError:
        raise InputError(f"{path}: damaged, or not audio; {_CURE}") from None


def _check_header(path: Path, recording: soundfile.SoundFile) -> None:
    if not recording.frames:
        raise InputError(f"{path}: the recording is empty; {_CURE} with sound in it")
    if not MIN_RATE_HZ <= recording.samplerate <= MAX_RATE_HZ:
        raise InputError(f"{path}: a sample rate of {recording.samplerate} Hz cannot be heard; resample it to 16,000")
    if recording.frames != _UNKNOWN_FRAMES:
        _check_length(path, recording.frames / recording.samplerate)


def _check_length(path: Path, duration_s: float) -> None:
    if duration_s > MAX_RECORDING_S:
        raise InputError(f"{path}: longer than the limit of {MAX_RECORDING_S // 3600} hours; split it")
