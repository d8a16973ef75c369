"""Tells speech that may be meant for the robot from a television, or talk in another room.

One microphone gives two clues: background speech is faint, or it goes on without leaving room for an answer.
"""

import math
import statistics
from collections import deque
from collections.abc import Collection

import numpy as np

from robot_agent.hearing.endpointing import FRAME_S

_FAINTER_THAN_USUAL_DB = 15.0
_LOUDER_THAN_CHATTER_DB = 6.0
_WINDOW_FRAMES = round(25 / FRAME_S)
_STARTS_CHATTER, _CONTINUES_CHATTER = 0.6, 0.15  # Shares of the window that are speech.
_REVIEW_FRAMES = 16


def voice_db(frame_levels_db: Collection[float]) -> float:
    """The level of a voice's loud syllables."""
    return float(np.percentile(list(frame_levels_db), 90)) if frame_levels_db else -math.inf


class Background:
    def __init__(self, faint_db: float) -> None:
        self.faint_db = faint_db
        self.chatter_db = -math.inf
        self._recent: deque[float | None] = deque(maxlen=_WINDOW_FRAMES)
        self._usual_db: deque[float] = deque(maxlen=5)
        self._frames = 0

    @property
    def above_chatter_db(self) -> float:
        return self.chatter_db + _LOUDER_THAN_CHATTER_DB

    def forget_chatter(self) -> None:
        self._recent.clear()
        self.chatter_db = -math.inf

    def add_frame(self, speech_db: float | None) -> None:
        self._recent.append(speech_db)
        self._frames += 1
        if self._frames % _REVIEW_FRAMES == 0:
            levels = [level for level in self._recent if level is not None]
            needed = _CONTINUES_CHATTER if math.isfinite(self.chatter_db) else _STARTS_CHATTER
            self.chatter_db = voice_db(levels) if len(levels) >= needed * _WINDOW_FRAMES else -math.inf

    def was_addressed(self, level_db: float, frames: int) -> None:
        """The last `frames` held speech for the robot. That is no chatter, and shows how loud people are here."""
        for back in range(1, min(frames, len(self._recent)) + 1):
            self._recent[-back] = None
        if level_db < self.faint_db:
            self._usual_db.clear()
        self._usual_db.append(level_db)
        usual_db = statistics.median_low(self._usual_db)
        # One loud call must not make the robot deaf to ordinary voices.
        ceiling_db = math.inf if len(self._usual_db) >= 3 else self.faint_db
        self.faint_db = min(usual_db - _FAINTER_THAN_USUAL_DB, ceiling_db)
