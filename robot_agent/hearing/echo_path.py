"""The way from the loudspeaker to the microphone, learnt by a Kalman filter in each frequency bin."""

import numpy as np
from numpy.typing import NDArray

from robot_agent.hearing.audio import Samples

WINDOW_SAMPLES = 512
HOP_SAMPLES = 128
REACH_SAMPLES = HOP_SAMPLES  # How far ahead of the loudest echo the filter looks.

_TAPS = np.array([0, 1, 2, 3, 4, 6, 8, 10, 12, 14, 17, 20, 23])  # In hops. They span 0.18 s of the room's ringing.
_BANDS, _BINS_PER_BAND = 16, 8  # Up to 4 kHz. What lies above is dropped while the robot speaks.
_BINS = _BANDS * _BINS_PER_BAND
_WINDOW = np.hanning(WINDOW_SAMPLES + 1)[:-1]
_DRIFT_PER_HOP = 1e-4
_RINGING_PER_HOP = 0.85
_DISTORTION = 0.05
_LEAK_MEMORY = 0.985
_WARM_UP_HOPS = 25
_MARGIN = 8.0
_NOISE_RISE_PER_HOP = 1.01
_AUDIBLE = 0.5
_OPENS, _STAYS_OPEN_HOPS = 4, 12

Powers = NDArray[np.float64]


class EchoPath:
    def __init__(self) -> None:
        self._played = np.zeros((_TAPS[-1] + 1, _BINS), complex)
        self._filter = np.zeros((_BINS, len(_TAPS)), complex)
        self._doubt = np.tile(np.diag(0.8**_TAPS).astype(complex), (_BINS, 1, 1))
        self._error_power: Powers = np.zeros(_BINS)
        self._smoothed: Powers = np.zeros(_BANDS)
        self._noise: Powers = np.full(_BANDS, np.inf)
        self._ringing: Powers = np.zeros(_BANDS)
        self._leaked: Powers = np.zeros(_BANDS)
        self._leak_sources: Powers = np.zeros(_BANDS)
        self._learnt_hops = self._odd_hops = self._open_hops = 0
        self._output = np.zeros(WINDOW_SAMPLES)

    def step(self, heard: Samples, played: Samples) -> Samples:
        """From a window of each stream, the first hop of `heard`: silent unless it holds more than the echo."""
        spectrum = np.fft.rfft(heard * _WINDOW)
        error, echo_power, doubt = self._cancel(spectrum[:_BINS], np.fft.rfft(played * _WINDOW)[:_BINS])
        # When the loudspeaker is cut off, the echo that was expected never comes.
        error = np.where(np.abs(error) < np.abs(spectrum[:_BINS]), error, spectrum[:_BINS])
        gains = self._gains(_by_band(np.abs(error) ** 2), _by_band(echo_power), _by_band(doubt))
        spectrum[:_BINS] = error * np.repeat(gains, _BINS_PER_BAND)
        spectrum[_BINS:] *= gains.min() ** 4
        self._output = np.concatenate([self._output[HOP_SAMPLES:], np.zeros(HOP_SAMPLES)])
        self._output += np.fft.irfft(spectrum) * _WINDOW / 1.5
        return self._output[:HOP_SAMPLES].astype(np.float32)

    def _cancel(
        self, heard: NDArray[np.complex128], played: NDArray[np.complex128]
    ) -> tuple[NDArray[np.complex128], Powers, Powers]:
        """What the filter leaves, the power that it took out, and the power that it may be wrong by."""
        self._played = np.concatenate([played[None], self._played[:-1]])
        taps = self._played[_TAPS].T
        echo = (self._filter * taps).sum(axis=1)
        error = heard - echo
        direction = np.einsum("bij,bj->bi", self._doubt, taps.conj())
        doubt = np.abs((taps * direction).sum(axis=1))
        # A large error is taken for a person, so the filter learns little from it.
        self._error_power = 0.6 * self._error_power + 0.4 * np.abs(error) ** 2
        gain = direction / (doubt + self._error_power + 1e-9)[:, None]
        self._filter += gain * error[:, None]
        self._doubt -= gain[:, :, None] * direction.conj()[:, None, :]
        np.einsum("bii->bi", self._doubt)[:] += _DRIFT_PER_HOP * np.abs(self._filter) ** 2
        return error, np.abs(echo) ** 2, doubt

    def _gains(self, left: Powers, echo: Powers, doubt: Powers) -> Powers:
        """The filter always leaves a share of the echo. That share is learnt, and only much more is a person."""
        self._ringing = np.maximum(echo, self._ringing * _RINGING_PER_HOP)
        source = self._ringing + _DISTORTION * self._ringing.mean() + 1e-9
        expected = _MARGIN * source * (self._leaked + 1e-9) / (self._leak_sources + 1e-9) + 2 * doubt
        self._smoothed = 0.7 * self._smoothed + 0.3 * left if self._smoothed.any() else left
        self._noise = np.minimum(self._noise * _NOISE_RISE_PER_HOP + 1e-9, self._smoothed)
        expected += _MARGIN * self._noise
        is_warm = self._learnt_hops >= _WARM_UP_HOPS
        is_odd = is_warm and np.maximum(left - expected, 0).sum() > 0.5 * left.sum()
        self._odd_hops = self._odd_hops + 1 if is_odd else 0
        self._open_hops = _STAYS_OPEN_HOPS if self._odd_hops >= _OPENS else max(0, self._open_hops - 1)
        if not (is_odd or self._open_hops) and np.abs(self._played[1]).max() > _AUDIBLE:
            self._learnt_hops += 1
            self._leaked = _LEAK_MEMORY * self._leaked + np.maximum(left - doubt - self._noise, 0)
            self._leak_sources = _LEAK_MEMORY * self._leak_sources + source
        if not self._open_hops:
            return np.zeros(_BANDS)
        return np.asarray(np.sqrt(np.clip(1 - expected / (2 * left + 1e-12), 0.01, 1)))


def _by_band(powers: Powers) -> Powers:
    return np.asarray(powers.reshape(_BANDS, _BINS_PER_BAND).sum(axis=1))
