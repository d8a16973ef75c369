"""Runs a small recurrent network, which gives the chance that a speaker has finished after the words so far."""

import json
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from safetensors import safe_open

from robot_agent.hearing.wording import words_of

# The first rows of the table. An utterance opens with one of the first two.
UNPROMPTED, ANSWERING, UNKNOWN_WORD = range(3)
SUFFIX_ROWS = 1024
FIRST_WORD_ROW = 3 + SUFFIX_ROWS
# It is trained on no more than about this many.
_MOST_WORDS = 40


def weights_file(language: str) -> Path:
    return Path(__file__).parent / language / "weights" / "endings.safetensors"


def plain_words(text: str) -> list[str]:
    """No punctuation, since Whisper closes a sentence at any pause, and one word for all numerals."""
    return ["0" if word[0].isdigit() else word for word in words_of(text)]


def rows_of(word: str, vocabulary: Mapping[str, int]) -> tuple[int, int, int]:
    """The word's own row, and those of its last two and three letters, which are all that a rare word has."""
    short, long = (3 + zlib.crc32(word[-count:].encode(errors="replace")) % SUFFIX_ROWS for count in (2, 3))
    return vocabulary.get(word, UNKNOWN_WORD), short, long


class Endings:
    def __init__(self, path: Path) -> None:
        with safe_open(path, "numpy") as file:
            self._vocabulary = {
                word: row for row, word in enumerate(json.loads(file.metadata()["words"]), FIRST_WORD_ROW)
            }
            self._weights = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118

    def chance_finished(self, text: str, is_answer: bool) -> float:
        """`is_answer` says that the robot has just asked something, so that a bare "at six" may be all."""
        weights = self._weights
        rows = [(ANSWERING if is_answer else UNPROMPTED,) * 3]
        rows += [rows_of(word, self._vocabulary) for word in plain_words(text)[-_MOST_WORDS:]]
        state = np.zeros(weights["gru.weight_hh_l0"].shape[1], np.float32)
        for read in weights["table.weight"][np.array(rows)].sum(axis=1) @ weights["gru.weight_ih_l0"].T:
            new = (read + weights["gru.bias_ih_l0"]).reshape(3, -1)
            old = (weights["gru.weight_hh_l0"] @ state + weights["gru.bias_hh_l0"]).reshape(3, -1)
            reset, keep = (1 + np.tanh((new[:2] + old[:2]) / 2)) / 2
            state = keep * state + (1 - keep) * np.tanh(new[2] + reset * old[2])
        return float(1 + np.tanh((weights["head.weight"] @ state + weights["head.bias"])[0] / 2)) / 2


def chance_finished_in(language: str) -> Callable[[str, bool], float] | None:
    """None for a language that has no such network."""
    path = weights_file(language)
    return Endings(path).chance_finished if language.isalpha() and path.is_file() else None
