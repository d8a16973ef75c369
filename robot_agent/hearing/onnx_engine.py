"""Whisper on ONNX Runtime, doing work in proportion to the length of the utterance.

Whisper expects 30 s of audio, and loops when given less. So only the utterance and one more second are encoded, and
the decoder sees the rest of the window filled from an encoding of silence that was made once: the cached tail.
"""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_agent.errors import ModelUnavailableError
from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.engine import Transcript, token_cap
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.spectrogram import HOP_SAMPLES, log_mel
from robot_agent.models.runtime import onnx_session
from robot_agent.models.whisper import derived_file, graph_files, published_file

_WINDOW_POSITIONS = 1500
_FRAMES_PER_POSITION = 2
_PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")


class OnnxEngine:
    def __init__(self, settings: HearingSettings) -> None:
        self._encoder, self._decoder = (onnx_session(path, settings.threads) for path in graph_files(settings.model))
        self._tokenizer = _load_tokenizer(published_file(settings.model, "tokenizer.json"))
        self._prompt = self._tokenizer.encode("".join(_PROMPT), add_special_tokens=False).ids
        self._end = self._prompt[0] - 1  # The end mark comes just before the start mark.
        banned = _banned_tokens(published_file(settings.model, "generation_config.json"))
        self._banned = np.array([token for token in banned if token < self._end], np.int64)
        self._silence = _load_array(derived_file(settings.model, "silence.npy", self._write_silence))
        self._window = np.array(self._silence)
        self._overwritten_positions = 0

    def transcribe(self, utterance: Samples) -> Transcript:
        max_tokens = token_cap(utterance)
        positions = math.ceil((len(utterance) + RATE_HZ) / (HOP_SAMPLES * _FRAMES_PER_POSITION))
        if positions < _WINDOW_POSITIONS:
            quick = self._decode(self._with_silent_tail(self._encode(utterance, positions)), max_tokens)
            if not (quick.doubtful or quick.repetitive):
                return quick
        return self._decode(self._encode(utterance, _WINDOW_POSITIONS), max_tokens)

    def _encode(self, samples: Samples, positions: int) -> NDArray[np.float32]:
        mel = log_mel(samples, positions * _FRAMES_PER_POSITION)
        cross: NDArray[np.float32] = self._encoder.run(None, {"mel": mel[None]})[0]
        return cross

    def _write_silence(self, path: Path) -> None:
        np.save(path, self._encode(np.zeros(0, np.float32), _WINDOW_POSITIONS))

    def _with_silent_tail(self, cross: NDArray[np.float32]) -> NDArray[np.float32]:
        positions = cross.shape[2]
        stale = slice(positions, self._overwritten_positions)
        self._window[:, :, stale] = self._silence[:, :, stale]
        self._window[:, :, :positions] = cross
        self._overwritten_positions = positions
        return self._window

    def _decode(self, cross: NDArray[np.float32], max_tokens: int) -> Transcript:
        """Greedy search."""
        heard = {f"cross_{number}": each[None] for number, each in enumerate(cross)}
        past = [each[None, :, :0] for each in cross]
        unread, written, log_probability = self._prompt, list[int](), 0.0
        while len(written) < max_tokens:
            inputs = {f"past_{number}": each for number, each in enumerate(past)}
            positions = past[0].shape[2] + np.arange(len(unread), dtype=np.int64)
            indices = {"tokens": np.array(unread, np.int64), "positions": positions}
            logits, *past = self._decoder.run(None, {**heard, **inputs, **indices})
            # The tokens after the end mark are all special: languages, tasks and timestamps.
            logits = logits[: self._end + 1]
            logits[self._banned] = -np.inf
            token = int(logits.argmax())
            log_probability -= math.log(np.exp(logits - logits[token]).sum())
            if token == self._end:
                break
            written.append(token)
            unread = [token]
        text = self._tokenizer.decode(written).strip()
        return Transcript(text, log_probability / (len(written) + 1), finished=len(written) < max_tokens)


def _load_tokenizer(path: Path) -> Tokenizer:
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception:  # The library raises nothing more specific.
        tokenizer = None
    if tokenizer is None or any(tokenizer.token_to_id(token) is None for token in _PROMPT):
        raise ModelUnavailableError(f"{path}: not Whisper's tokenizer; delete or replace it")
    return tokenizer


def _banned_tokens(path: Path) -> list[int]:
    """The brackets and symbols with which Whisper would describe sounds instead of writing words."""
    try:
        return [int(token) for token in json.loads(path.read_bytes())["suppress_tokens"]]
    except (OSError, ValueError, KeyError, TypeError):
        raise ModelUnavailableError(f"{path}: not Whisper's generation settings; delete or replace it") from None


def _load_array(path: Path) -> NDArray[np.float32]:
    try:
        array: NDArray[np.float32] = np.load(path, mmap_mode="r")
    except (OSError, ValueError, EOFError):
        raise ModelUnavailableError(f"{path}: damaged; delete it, and it will be built again") from None
    return array
