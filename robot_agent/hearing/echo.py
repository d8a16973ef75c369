"""Takes the robot's own voice out of the microphone's audio, and leaves a person who talks over it.

The loudspeaker and the microphone share no clock, and the robot moves, so the echo is learnt afresh each time the
loudspeaker starts: first its delay, then the room's filter. Until then the microphone's audio is held back.
"""

import numpy as np

from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.echo_path import HOP_SAMPLES, REACH_SAMPLES, WINDOW_SAMPLES, EchoPath

_MAX_DELAY = int(0.6 * RATE_HZ)
_MAX_ADVANCE = int(0.2 * RATE_HZ)  # Word of what is played may come after its echo.
_SEARCH_EVERY = int(0.064 * RATE_HZ)
_SEARCH_PATIENCE = _MAX_DELAY + int(0.25 * RATE_HZ)
_SEARCHED = int(1.5 * RATE_HZ)
_CLEAR_PEAK = 11.0  # In standard deviations of the correlation.
_RINGING = int(0.5 * RATE_HZ)
_DEAF_TAIL = int(0.4 * RATE_HZ)
_KEPT = 4 * RATE_HZ
_OVERLAP = WINDOW_SAMPLES - HOP_SAMPLES


class _Tape:
    """The recent past of a stream, by position. It is silent wherever nothing is kept."""

    def __init__(self, start: int = 0) -> None:
        self._samples: Samples = np.zeros(0, np.float32)
        self.end = start

    def append(self, samples: Samples) -> None:
        self._samples = np.concatenate([self._samples[-_KEPT:], samples])
        self.end += len(samples)

    def read(self, start: int, end: int) -> Samples:
        first, piece = self.end - len(self._samples), np.zeros(end - start, np.float32)
        low, high = max(start, first), min(end, self.end)
        if low < high:
            piece[low - start : high - start] = self._samples[low - first : high - first]
        return piece


class EchoCanceller:
    """With `deaf`, nothing is heard while the robot speaks. Positions count the microphone's samples."""

    def __init__(self, *, deaf: bool = False) -> None:
        self._deaf = deaf
        self._heard = _Tape()
        self._given = 0
        self._playback: _Playback | None = None

    @property
    def is_playing(self) -> bool:
        return self._playback is not None and not self._playback.stopped

    def add_played(self, samples: Samples) -> None:
        """The next block for the loudspeaker, or an empty one when it has stopped."""
        if len(samples) and not self.is_playing:
            self._playback = _Playback(self._heard, self._given, self._deaf)
        if self._playback:
            self._playback.played.append(samples)
            self._playback.stopped = not len(samples)

    def remove(self, samples: Samples) -> Samples:
        """The stream without its echo. While there is one, some of it is held back."""
        self._heard.append(samples)
        start = self._given
        cleaned = self._playback.clean() if self._playback else samples[:0]
        self._given += len(cleaned)
        if self._playback and not self._playback.is_over:
            return cleaned
        self._playback, self._given = None, self._heard.end
        return np.concatenate([cleaned, self._heard.read(start + len(cleaned), self._given)])


class _Playback:
    """One unbroken run of the loudspeaker."""

    def __init__(self, heard: _Tape, start: int, deaf: bool) -> None:
        self.played, self.stopped = _Tape(heard.end), False
        self._heard, self._deaf = heard, deaf
        self._began = self._searched_at = heard.end
        self._position = start  # All before it has been handed on.
        self._delay = 0
        self._path: EchoPath | None = None

    @property
    def is_over(self) -> bool:
        """Also when the blocks just cease, as they do if the speech node dies."""
        tail = _DEAF_TAIL if self._deaf else self._delay + _RINGING
        return self._position > self.played.end + tail

    def clean(self) -> Samples:
        if not self._deaf:
            is_urgent = self._path is None and self._is_early()
            if self._heard.end - self._searched_at >= _SEARCH_EVERY * (1 if is_urgent else 8):
                self._search()
            if self._path is None and self._is_early():
                return np.zeros(0, np.float32)
        hops = []
        while not self.is_over and self._position + WINDOW_SAMPLES <= self._heard.end and not self._awaits_block():
            # With no path there seems to be no echo: a headset, or a microphone that cancels it.
            as_heard = self._heard.read(self._position, self._position + HOP_SAMPLES)
            hops.append(self._step(self._path, self._position) if self._path else as_heard * (not self._deaf))
            self._position += HOP_SAMPLES
        return np.concatenate([np.zeros(0, np.float32), *hops])

    def _is_early(self) -> bool:
        return self._heard.end - self._began < _SEARCH_PATIENCE

    def _awaits_block(self) -> bool:
        needed = self._position + WINDOW_SAMPLES - self._delay + REACH_SAMPLES
        is_late = not self.stopped and self._path is not None and needed > self.played.end
        return is_late and self._heard.end - self._position < _MAX_DELAY

    def _step(self, path: EchoPath, start: int) -> Samples:
        source = start - self._delay + REACH_SAMPLES
        heard = self._heard.read(start, start + WINDOW_SAMPLES)
        return path.step(heard, self.played.read(source, source + WINDOW_SAMPLES))

    def _search(self) -> None:
        """Finds the delay by correlating the whitened signals, and then learns the path from the past."""
        end = self._searched_at = self._heard.end
        start = max(self._began - _MAX_ADVANCE, end - _SEARCHED)
        heard, played = self._heard.read(start, end), self.played.read(start - _MAX_DELAY, end + _MAX_ADVANCE)
        size = 1 << (len(heard) + len(played) - 1).bit_length()
        taper = np.minimum(1, np.minimum(np.arange(len(heard)), np.arange(len(heard))[::-1]) / _OVERLAP)
        cross = np.fft.rfft(played, size) * np.fft.rfft(heard * taper, size).conj()
        whitened = cross / (np.abs(cross) + 0.01 * np.abs(cross).mean() + 1e-12)
        match = np.abs(np.fft.irfft(whitened, size)[: _MAX_DELAY + _MAX_ADVANCE])
        best = int(match.argmax())
        nearby = match[max(0, best - 2000) : best + 2000]
        # The first sound can mislead, and a sound server can shift, so a delay holds only while it still matches.
        held = _MAX_DELAY - self._delay
        still_holds = self._path and match[max(0, held - REACH_SAMPLES) : held + REACH_SAMPLES].max() > match[best] / 2
        if not still_holds and match[best] > _CLEAR_PEAK * np.sqrt(np.square(nearby).mean()):
            self._delay, self._path = _MAX_DELAY - best, EchoPath()
            hops = (self._position - start) // HOP_SAMPLES
            for back in range(hops, 0, -1):
                self._step(self._path, self._position - back * HOP_SAMPLES)
