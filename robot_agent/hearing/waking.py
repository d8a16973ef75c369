"""Keeps speech from being transcribed until it opens with a wake word, or an exchange is open."""

from difflib import SequenceMatcher
from itertools import accumulate

from robot_agent.hearing.audio import RATE_HZ, Samples, gain_for
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.wording import letters_of

_OPENING_S = 2.5
_OPEN_S, _OPEN_AFTER_A_QUESTION_S = 10.0, 30.0


class Waking:
    """With no wake word in the settings, it is always awake. `engine` is needed only if there is one."""

    def __init__(self, settings: HearingSettings, engine: OnnxEngine | None) -> None:
        self._wake_word, self._engine = settings.wake_word, engine
        self._phrases = settings.all_wake_words
        self._open_s = 0.0

    @property
    def is_open(self) -> bool:
        return not self._phrases or self._open_s > 0

    def pass_time(self, duration_s: float) -> None:
        self._open_s -= duration_s

    def open_exchange(self, *, is_question: bool = False) -> None:
        self._open_s = max(self._open_s, _OPEN_AFTER_A_QUESTION_S if is_question else _OPEN_S)

    def wake_word_of(self, utterance: Samples) -> str | None:
        opening = utterance[: round(_OPENING_S * RATE_HZ)]
        opening = opening * gain_for(float(abs(opening).max()))
        return self._engine.opening_phrase(opening, self._phrases) if self._engine else None

    def addressed(self, text: str, wake_word: str, robot_name: str) -> str:
        """With `wake_word` spelled rightly, or as the robot's name: the mind would take it for part of the request."""
        words, wanted = text.split(), letters_of(wake_word)
        likeness = [SequenceMatcher(None, each, wanted).ratio() for each in accumulate(map(letters_of, words))]
        count = likeness.index(max(likeness)) + 1
        if wake_word != self._wake_word:
            return text if max(likeness) == 1 else " ".join([f"{wake_word.capitalize()},", *words[count:]]).rstrip(",")
        name = robot_name or wake_word
        return f"{name}, {' '.join(words[count:])}" if words[count:] else f"{name}."
