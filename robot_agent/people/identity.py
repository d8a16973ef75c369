"""Compares a face or a voice with those enrolled. In doubt there is no name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Embedding = NDArray[np.float32]


@dataclass(frozen=True)
class Limits:
    """Euclidean distances. Between `same` and `different`, a person is neither named nor ruled out."""

    same: float
    different: float
    # By how much the best must beat the runner-up.
    margin: float


@dataclass(frozen=True)
class Match:
    """`name` is who it surely is, and `unlike` holds the enrolled people who it is not."""

    name: str | None = None
    unlike: frozenset[str] = frozenset()

    def is_not(self, name: str) -> bool:
        return self.name not in (None, name) or name in self.unlike


# SFace's are not measured: they are cosines of 0.5 and 0.25, either side of the 0.363 that its makers give.
FACE_LIMITS = {"dlib": Limits(0.41, 0.54, 0.06), "sface": Limits(1.0, 1.22, 0.1)}
MIN_SPEECH_TO_NAME_S = 1.0
# A short utterance lies further from everyone, its own speaker included.
_SPEECH_S = (0.5, 1.0, 2.0, 4.0, 8.0)
_SAME_VOICE_COSINES = (0.76, 0.76, 0.79, 0.82, 0.83)
_OTHER_VOICE_COSINES = (0.55, 0.63, 0.68, 0.72, 0.73)
_VOICE_MARGIN = 0.06
# In noise, strangers sound more like someone enrolled in that noise, and people less like their own quiet samples.
_SNR_DB = (0.0, 8.0, 16.0, 20.0)
_SAME_RAISED_BY = (0.12, 0.07, 0.035, 0.0)
_OTHER_LOWERED_BY = (0.15, 0.11, 0.03, 0.0)


def voice_limits(speech_s: float, snr_db: float) -> Limits:
    same_cosine = np.interp(speech_s, _SPEECH_S, _SAME_VOICE_COSINES) + np.interp(snr_db, _SNR_DB, _SAME_RAISED_BY)
    other_cosine = np.interp(speech_s, _SPEECH_S, _OTHER_VOICE_COSINES) - np.interp(snr_db, _SNR_DB, _OTHER_LOWERED_BY)
    same, different = (float(np.sqrt(2 - 2 * cosine)) for cosine in (same_cosine, other_cosine))
    return Limits(same if speech_s >= MIN_SPEECH_TO_NAME_S else 0.0, different, _VOICE_MARGIN)


class Gallery:
    """The mean embedding of each person, all from one encoder."""

    def __init__(self, samples: Mapping[str, Sequence[Embedding]]) -> None:
        self._centres = {name: centre(embeddings) for name, embeddings in samples.items()}
        self.names = frozenset(samples)

    def match(self, embedding: Embedding, limits: Limits) -> Match:
        ranked = sorted((float(np.linalg.norm(embedding - mean)), name) for name, mean in self._centres.items())
        unlike = frozenset(name for distance, name in ranked if distance >= limits.different)
        is_sure = ranked and ranked[0][0] < limits.same
        if is_sure and all(distance >= ranked[0][0] + limits.margin for distance, _ in ranked[1:]):
            return Match(ranked[0][1], unlike)
        return Match(None, unlike)


def centre(embeddings: Sequence[Embedding]) -> Embedding:
    """Their mean, at their usual length: a shorter vector would lie nearer to strangers too."""
    mean = np.mean(embeddings, axis=0)
    return np.asarray(mean * np.linalg.norm(embeddings, axis=1).mean() / (np.linalg.norm(mean) + 1e-9), np.float32)
