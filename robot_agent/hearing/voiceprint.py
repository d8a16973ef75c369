"""Turns speech into an embedding of the voice."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.models.runtime import RuntimeSettings, onnx_session
from robot_agent.models.speaker import MEL_BANDS, speaker_encoder_file

_HOP_SAMPLES, _FRAME_SAMPLES = 160, 400
_WINDOW_FRAMES = 160  # The encoder was trained on 1.6 s.
_MAX_WINDOWS = 16
_LEVEL_DB = -26.0
_PAUSE_DB = -30.0
_PAUSE_KEPT_FRAMES = 15
_QUIETEST_PERCENT = 10
_NOISE_REMOVED = 3.0  # Times its mean, because it flickers.
_LEFT_SHARE = 0.002


@dataclass(frozen=True)
class Voiceprint:
    """`embedding` has unit length. `speech_s` is how much speech it was drawn from, without the pauses.

    `snr_db` is how far that speech stood above the quietest moments.
    """

    embedding: NDArray[np.float32]
    speech_s: float
    snr_db: float


class SpeakerEncoder:
    kind = "resemblyzer"

    def __init__(self, runtime: RuntimeSettings) -> None:
        self._session = onnx_session(speaker_encoder_file(), runtime.threads, runtime.provider)

    def embed(self, speech: Samples) -> Voiceprint | None:
        """One utterance at 16 kHz. None for silence."""
        if len(speech) < _FRAME_SAMPLES or not speech.any():
            return None
        mels, snr_db = _speech_mels(speech)
        length = min(len(mels), _WINDOW_FRAMES)
        count = min(_MAX_WINDOWS, 1 + round(2 * (len(mels) - length) / length))
        starts = np.linspace(0, len(mels) - length, count).astype(int)
        windows = np.stack([mels[start : start + length] for start in starts], axis=1)
        embeddings = self._session.run(None, {"mels": windows})[0]
        return Voiceprint(_unit(_unit(embeddings).mean(axis=0)), len(mels) * _HOP_SAMPLES / RATE_HZ, snr_db)


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9), np.float32)


def _speech_mels(speech: Samples) -> tuple[NDArray[np.float32], float]:
    """Power by frame and band, without steady noise or long pauses, and the ratio of speech to that noise."""
    frames = sliding_window_view(np.pad(speech, _FRAME_SAMPLES // 2), _FRAME_SAMPLES)[::_HOP_SAMPLES]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(_FRAME_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    noisy_power = spectra.sum(axis=1)
    noise = spectra[noisy_power <= np.percentile(noisy_power, _QUIETEST_PERCENT)].mean(axis=0)
    spectra = np.maximum(spectra - _NOISE_REMOVED * noise, _LEFT_SHARE * spectra)
    # By Parseval's theorem, the mean square of each frame's samples. A Hann window leaves 3/8 of it.
    power = spectra.sum(axis=1) * 2 / (3 / 8) / _FRAME_SAMPLES**2
    is_loud = power >= np.percentile(power, 95) * 10 ** (_PAUSE_DB / 10)
    kept = np.convolve(is_loud, np.ones(_PAUSE_KEPT_FRAMES))[_PAUSE_KEPT_FRAMES // 2 :][: len(power)] > 0
    # The encoder takes no logarithm, so the level is made even.
    gain = 10 ** (_LEVEL_DB / 10) / (power[kept].mean() + 1e-12)
    snr_db = 10 * np.log10((noisy_power[kept].mean() + 1e-12) / (noise.sum() + 1e-12))
    return np.asarray(np.einsum("bf,tf->tb", _mel_filters(), spectra[kept]) * gain, np.float32), float(snr_db)


@cache
def _mel_filters() -> NDArray[np.float32]:
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2 / 1000) / log_step, MEL_BANDS + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    bins_hz = np.fft.rfftfreq(_FRAME_SAMPLES, 1 / RATE_HZ)
    corners = sliding_window_view(edges_hz, 3)
    return np.array([np.interp(bins_hz, edge, [0, 2 / (edge[2] - edge[0]), 0]) for edge in corners], np.float32)
