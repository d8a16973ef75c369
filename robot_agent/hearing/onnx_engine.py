"""Whisper on ONNX Runtime, doing work in proportion to the length of the utterance."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_agent.errors import ModelUnavailableError
from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.engine import Transcript, token_cap
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.silent_tail import Floats, SilentTail, write_tail
from robot_agent.hearing.spectrogram import HOP_SAMPLES, log_mel
from robot_agent.hearing.wording import letters_of
from robot_agent.models.runtime import onnx_session
from robot_agent.models.whisper import derived_file, generation_setting, graph_files, published_file

_WINDOW_POSITIONS = 1500
_FRAMES_PER_POSITION = 2
_ENCODED_SILENCE_S = 1.0
_MAX_HINT_TOKENS = 200
_MAX_WAKE_TOKENS = 20
# By how much the log-probability of a wake word may fall short of that of the words that Whisper would rather write.
_MAX_WAKE_SHORTFALL = 2.0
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
        self._closing_marks = [ids[mark] for mark in ".?!"]
        self._bias = np.zeros(
            next(each.shape for each in self._decoder.get_inputs() if each.name == "bias"), np.float32
        )
        # The brackets and symbols with which Whisper would describe sounds instead of writing words.
        self._bias[generation_setting(settings.model, "suppress_tokens")] = -np.inf
        # The tokens after the end mark are all special: languages, tasks and timestamps.
        self._bias[self._end + 1 :] = -np.inf
        self._tail = SilentTail(derived_file(settings.model, "tail.npz", self._write_tail))

    def transcribe(self, utterance: Samples, hint: str = "") -> Transcript:
        prompt, max_tokens, positions = self._prompt_with(hint), token_cap(utterance), _positions(utterance)
        if positions < _WINDOW_POSITIONS:
            quick = self._decode(self._encode(utterance, positions), prompt, max_tokens)
            if not (quick.doubtful or quick.repetitive):
                return quick
        return self._decode(self._encode(utterance, _WINDOW_POSITIONS), prompt, max_tokens)

    def opening_phrase(self, opening: Samples, phrases: Sequence[str]) -> str | None:
        """The one of `phrases` that Whisper would write first, or nearly so. It is let write nothing else."""
        read = self._reader(self._encode(opening, _positions(opening)))
        unread = self._prompt_with(" ".join(f"{each}," for each in phrases))
        wanted, spelled, shortfall = {letters_of(each): each for each in phrases}, "", 0.0
        for _ in range(_MAX_WAKE_TOKENS):
            candidates, logits = read(unread)
            for at in np.argsort(-logits):
                token = int(candidates[at])
                piece = self._tokenizer.decode([token])
                if shortfall + logits.max() - logits[at] > _MAX_WAKE_SHORTFALL:
                    return None
                if spelled in wanted and not piece[:1].isalnum():
                    return wanted[spelled]
                if token != self._end and any(each.startswith(spelled + letters_of(piece)) for each in wanted):
                    spelled, unread, shortfall = (
                        spelled + letters_of(piece),
                        [token],
                        shortfall + logits.max() - logits[at],
                    )
                    break
            else:
                return None
        return None

    def _prompt_with(self, hint: str) -> list[int]:
        hinted = self._tokenizer.encode(f" {hint}", add_special_tokens=False).ids[:_MAX_HINT_TOKENS]
        return [self._hint_mark, *hinted, *self._prompt] if hint else self._prompt

    def _encode(self, samples: Samples, positions: int) -> list[Floats]:
        mel = log_mel(samples, positions * _FRAMES_PER_POSITION)
        cross: list[Floats] = self._encoder.run(None, {"mel": mel[None]})
        return cross

    def _write_tail(self, path: Path) -> None:
        write_tail(self._encode(np.zeros(0, np.float32), _WINDOW_POSITIONS), path)

    def _decode(self, cross: list[Floats], prompt: list[int], max_tokens: int) -> Transcript:
        """Greedy search."""
        read, unread, written, log_probability = self._reader(cross), prompt, list[int](), 0.0
        closings = [0.0]
        while len(written) < max_tokens:
            candidates, logits = read(unread)
            token = int(candidates[logits.argmax()])
            odds = np.exp(logits - logits.max())
            log_probability -= math.log(odds.sum())
            closings.append(float(odds[np.isin(candidates, self._closing_marks)].sum() / odds.sum()))
            if token == self._end:
                break
            written.append(token)
            unread = [token]
        text = self._tokenizer.decode(written).strip()
        return Transcript(text, log_probability / (len(written) + 1), len(written) < max_tokens, max(closings[-2:]))

    def _reader(self, cross: list[Floats]) -> Callable[[list[int]], tuple[NDArray[np.int64], Floats]]:
        """Takes more tokens at each call, and gives the candidates for the next with their logits."""
        heard = {**self._tail.after(cross), "bias": self._bias}
        past = [each[None, :, :0] for each in cross]

        def read(tokens: list[int]) -> tuple[NDArray[np.int64], Floats]:
            inputs = {f"past_{number}": each for number, each in enumerate(past)}
            positions = past[0].shape[2] + np.arange(len(tokens), dtype=np.int64)
            indices = {"tokens": np.array(tokens, np.int64), "positions": positions}
            candidates, logits, *past[:] = self._decoder.run(None, {**heard, **inputs, **indices})
            return candidates, logits

        return read


def _positions(utterance: Samples) -> int:
    return math.ceil((len(utterance) + _ENCODED_SILENCE_S * RATE_HZ) / (HOP_SAMPLES * _FRAMES_PER_POSITION))


def _load_tokenizer(path: Path) -> Tokenizer:
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception:  # The library raises nothing more specific.
        tokenizer = None
    if tokenizer is None or any(tokenizer.token_to_id(token) is None for token in _MARKS):
        raise ModelUnavailableError(f"{path}: not Whisper's tokenizer; delete or replace it")
    return tokenizer
