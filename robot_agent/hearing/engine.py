"""What a speech recogniser offers, and how far its result can be believed."""

import zlib
from dataclasses import dataclass
from typing import Protocol

from robot_agent.hearing.audio import Samples

MIN_MEAN_LOG_PROBABILITY = -1.0
MAX_COMPRESSION_RATIO = 2.4  # Text that compresses better than this is the model going round in a loop.


@dataclass(frozen=True)
class Transcript:
    text: str
    mean_log_probability: float
    finished: bool = True  # False when the model was still writing at its cap on tokens.

    @property
    def doubtful(self) -> bool:
        encoded = self.text.encode()
        loops = len(encoded) > MAX_COMPRESSION_RATIO * len(zlib.compress(encoded))
        return loops or not self.finished or self.mean_log_probability < MIN_MEAN_LOG_PROBABILITY


class Engine(Protocol):
    def transcribe(self, utterance: Samples) -> Transcript:
        """The best guess at up to 30 s of 16 kHz audio."""
