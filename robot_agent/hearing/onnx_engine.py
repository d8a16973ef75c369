"""Whisper on ONNX Runtime, doing work in proportion to the length of the utterance."""

import math
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from robot_agent.errors import ModelUnavailableError
from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.engine import Transcript, token_cap
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.silent_tail import Floats, SilentTail, write_tail
from robot_agent.hearing.spectrogram import HOP_SAMPLES, log_mel
from robot_agent.models.runtime import onnx_session
from robot_agent.models.whisper import derived_file, generation_setting, graph_files, published_file

_WINDOW_POSITIONS = 1500
_FRAMES_PER_POSITION = 2
_ENCODED_SILENCE_S = 1.0
_MAX_HINT_TOKENS = 200
_MARKS = ("<|startofprev|>", "<|startoftranscript|>", "<|transcribe|>", "<|notimestamps|>", "<|endoftext|>")


class OnnxEngine:
    def __init__(self, settings: HearingSettings) -> None:
        self._encoder, self._decoder = (
            onnx_session(path, settings.threads, settings.provider) for path in graph_files(settings.model)
        )
        self._tokenizer = _load_tokenizer(published_file(settings.model, "tokenizer.json"))
        ids = self._tokenizer.get_vocab()
        self._hint_mark, start, task, untimed, self._end = (ids[mark] for mark in _MARKS)
        self._prompt = [start, ids[f"<|{settings.language}|>"], task, untimed]
        self._bias = np.zeros(
            next(each.shape for each in self._decoder.get_inputs() if each.name == "bias"), np.float32
        )
        # The brackets and symbols with which Whisper would describe sounds instead of writing words.
        self._bias[generation_setting(settings.model, "suppress_tokens")] = -np.inf
        # The tokens after the end mark are all special: languages, tasks and timestamps.
        self._bias[self._end + 1 :] = -np.inf
        self._tail = SilentTail(derived_file(settings.model, "tail.npz", self._write_tail))

    def transcribe(self, utterance: Samples, hint: str = "") -> Transcript:
        hinted = self._tokenizer.encode(f" {hint}", add_special_tokens=False).ids[:_MAX_HINT_TOKENS]
        prompt = [self._hint_mark, *hinted, *self._prompt] if hint else self._prompt
        max_tokens = token_cap(utterance)
        positions = math.ceil((len(utterance) + _ENCODED_SILENCE_S * RATE_HZ) / (HOP_SAMPLES * _FRAMES_PER_POSITION))
        if positions < _WINDOW_POSITIONS:
            quick = self._decode(self._encode(utterance, positions), prompt, max_tokens)
            if not (quick.doubtful or quick.repetitive):
                return quick
        return self._decode(self._encode(utterance, _WINDOW_POSITIONS), prompt, max_tokens)

    def _encode(self, samples: Samples, positions: int) -> list[Floats]:
        mel = log_mel(samples, positions * _FRAMES_PER_POSITION)
        cross: list[Floats] = self._encoder.run(None, {"mel": mel[None]})
        return cross

    def _write_tail(self, path: Path) -> None:
        write_tail(self._encode(np.zeros(0, np.float32), _WINDOW_POSITIONS), path)

    def _decode(self, cross: list[Floats], prompt: list[int], max_tokens: int) -> Transcript:
        """Greedy search."""
        heard = {**self._tail.after(cross), "bias": self._bias}
        past = [each[None, :, :0] for each in cross]
        unread, written, log_probability = prompt, list[int](), 0.0
        while len(written) < max_tokens:
            inputs = {f"past_{number}": each for number, each in enumerate(past)}
            positions = past[0].shape[2] + np.arange(len(unread), dtype=np.int64)
            indices = {"tokens": np.array(unread, np.int64), "positions": positions}
            candidates, logits, *past = self._decoder.run(None, {**heard, **inputs, **indices})
            token = int(candidates[logits.argmax()])
            log_probability -= math.log(np.exp(logits - logits.max()).sum())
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
    if tokenizer is None or any(tokenizer.token_to_id(token) is None for token in _MARKS):
        raise ModelUnavailableError(f"{path}: not Whisper's tokenizer; delete or replace it")
    return tokenizer
