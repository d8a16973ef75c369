"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from robot_agent.hearing.audio import RATE_HZ, Samples

BANDS = 80
HOP_SAMPLES = 160
_WINDOW_SAMPLES = 400


def log_mel(samples: Samples, frames: int) -> NDArray[np.float32]:
    """[bands, frames] for `samples` followed by as much silence as fills the frames."""
    padded = np.pad(np.pad(samples, (0, frames * HOP_SAMPLES - len(samples))), _WINDOW_SAMPLES // 2, "reflect")
    windows = sliding_window_view(padded, _WINDOW_SAMPLES)[::HOP_SAMPLES][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    # Not `@`: it would wake the BLAS threads, which then spin on the cores that Whisper needs.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(), power), 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel) and logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2 / 1000) / log_step, BANDS + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    bins_hz = np.fft.rfftfreq(_WINDOW_SAMPLES, 1 / RATE_HZ)
    corners = sliding_window_view(edges_hz, 3)
    return np.array([np.interp(bins_hz, edge, [0, 2 / (edge[2] - edge[0]), 0]) for edge in corners], np.float32)
