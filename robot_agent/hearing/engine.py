"""What a speech recogniser offers, and how far its result can be believed."""

import math
import re
import zlib
from dataclasses import dataclass
from typing import Protocol

from robot_agent.hearing.audio import RATE_HZ, Samples

MIN_MEAN_LOG_PROBABILITY = -1.0
MAX_COMPRESSION_RATIO = 2.4
_BASE_TOKENS = 12
_TOKENS_PER_S = 8


@dataclass(frozen=True)
class Transcript:
    text: str
    mean_log_probability: float
    finished: bool = True  # False when the model was still writing at its cap on tokens.
    chance_closed: float | None = None  # Of a full stop or the like after the last word, if the engine can tell.

    @property
    def doubtful(self) -> bool:
        return not self.finished or self.mean_log_probability < MIN_MEAN_LOG_PROBABILITY

    @property
    def believed_text(self) -> str:
        """Empty when in doubt, because Whisper finds words in any noise."""
        words = re.findall(r"\w+", self.text.lower())
        if not self.finished and len(set(words)) == 1 and self.mean_log_probability >= MIN_MEAN_LOG_PROBABILITY:
            # Whisper loses count of one word called many times. "Help" must not be lost for that.
            return f"{words[0].capitalize()}, {words[0]}, {words[0]}."
        # A lone "you" is what Whisper writes for a voice with no words in it.
        return self.text if words and words != ["you"] and not self.doubtful else ""

    @property
    def repetitive(self) -> bool:
        """Worth a second look, but no reason for doubt: it may be a loop, but people do repeat themselves."""
        encoded = self.text.encode()
        return len(encoded) > MAX_COMPRESSION_RATIO * len(zlib.compress(encoded))


def token_cap(utterance: Samples) -> int:
    """More than anyone says in that time."""
    return _BASE_TOKENS + math.ceil(_TOKENS_PER_S * len(utterance) / RATE_HZ)


class Engine(Protocol):
    def transcribe(self, utterance: Samples, hint: str = "") -> Transcript:
        """The best guess at up to 30 s of 16 kHz audio. Whisper takes `hint` for what was said just before."""
