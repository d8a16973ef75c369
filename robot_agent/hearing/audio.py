"""The one form of audio that hearing works in: mono float samples at 16 kHz."""

import math
from typing import TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

from robot_agent.errors import InputError

RATE_HZ = 16_000
MIN_RATE_HZ = 1_000
MAX_RATE_HZ = 768_000
_WANTED_PEAK = 0.2
_MAX_GAIN = 40.0

Samples: TypeAlias = NDArray[np.float32]


def gain_for(peak: float) -> float:
    """How much to amplify audio with this peak. The detector misses faint speech, and Whisper mishears it."""
    return max(1.0, _WANTED_PEAK / max(peak, _WANTED_PEAK / _MAX_GAIN))


def level_db(samples: Samples) -> float:
    """Root mean square, in decibels below full scale."""
    return 20 * math.log10(float(samples.std()) + 1e-9)


def mono(block: Samples) -> Samples:
    """The mean of the channels, or the loudest one where the mean loses the sound: dead channels, opposite wiring."""
    channels = np.clip(np.nan_to_num(block), -1, 1)
    mean, loudest = channels.mean(axis=1), channels[:, channels.std(axis=0).argmax()]
    return np.asarray(mean if mean.std() > 0.4 * loudest.std() else loudest, np.float32)


class Resampler:
    """Brings consecutive chunks of one stream to 16 kHz, with no clicks at the joins."""

    def __init__(self, rate_hz: int) -> None:
        if not MIN_RATE_HZ <= rate_hz <= MAX_RATE_HZ:
            raise InputError(f"a sample rate of {rate_hz} Hz cannot be heard; use {MIN_RATE_HZ:,} to {MAX_RATE_HZ:,}")
        self.rate_hz = rate_hz
        self._stream = None if rate_hz == RATE_HZ else soxr.ResampleStream(rate_hz, RATE_HZ, 1)

    def convert(self, samples: Samples, *, last: bool = False) -> Samples:
        # One NaN would stay in the filter's and the voice detector's state.
        finite: Samples = np.clip(np.nan_to_num(samples), -1, 1).astype(np.float32)
        return self._stream.resample_chunk(finite, last=last) if self._stream else finite
