"""Runs a fine-tuned encoder, which gives the chance that a speaker has finished after the words so far."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from robot_agent.hearing.wording import words_of
from robot_agent.models.pair_encoder import AdaptedEncoder

# It is trained on no more than this many.
MOST_WORDS = 24


def weights_file(language: str) -> Path:
    return Path(__file__).parent / language / "weights" / "endings.safetensors"


def plain_words(text: str) -> list[str]:
    """No punctuation, since Whisper closes a sentence at any pause, and one word for all numerals."""
    return ["0" if word[0].isdigit() else word for word in words_of(text)]


def as_read(words: Sequence[str], is_answer: bool) -> str:
    return " ".join([*(["?"] if is_answer else []), *words[-MOST_WORDS:]])


class Endings:
    def __init__(self, adapter: Path) -> None:
        self._encoder = AdaptedEncoder("endings", adapter)
        self._encoder.load(threads=1)

    def chance_finished(self, text: str, is_answer: bool) -> float:
        """`is_answer` says that the robot has just asked something, so that a bare "at six" may be all."""
        encoding = self._encoder.tokenizer.encode(as_read(plain_words(text), is_answer))
        return float(1 + np.tanh(self._encoder.run(encoding)[0, 0] / 2)) / 2


def chance_finished_in(language: str) -> Callable[[str, bool], float] | None:
    """None for a language that has no such encoder."""
    path = weights_file(language)
    return Endings(path).chance_finished if language.isalpha() and path.is_file() else None
