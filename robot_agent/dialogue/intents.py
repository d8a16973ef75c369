"""Tells what kind of thing a sentence is, having learned from example phrases."""

import hashlib
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from robot_agent.config import Settings, load_yaml, shipped, unknown
from robot_agent.dialogue.sentences import mood
from robot_agent.errors import InputError
from robot_agent.models.cache import built_file
from robot_agent.models.embedder import Embedder, Vector

# Embeddings capture the topic. These hashed words capture the form: "is the oven on" against "the oven is on".
_WORD_SLOTS = 4096
_WORD_WEIGHT = 0.8
_PENALTY = 0.02
_RECIPE = f"1 {_WORD_SLOTS} {_WORD_WEIGHT} {_PENALTY}"


class _Phrases(Settings):
    phrases: dict[str, str]


@dataclass(frozen=True)
class Guess:
    """The likeliest intent, the probability of its act, and the probability of every intent."""

    intent: str
    confidence: float
    chances: Mapping[str, float]


def act_of(intent: str) -> str:
    return intent.partition(".")[0]


class IntentClassifier:
    """Softmax regression, trained on first use and cached under a digest of its examples."""

    def __init__(self, embedder: Embedder, extra_phrases: Mapping[str, Sequence[str]]) -> None:
        self._embedder = embedder
        built_in = load_yaml(shipped("config/phrases.yaml"), _Phrases).phrases
        examples = {intent: lines.splitlines() for intent, lines in built_in.items()}
        for intent, phrases in extra_phrases.items():
            if intent not in examples:
                raise InputError(f"the profile's mind, phrases: {unknown('intent', intent, examples)}")
            examples[intent] = [*examples[intent], *phrases]
        self._intents = list(examples)
        digest = hashlib.sha256(json.dumps([_RECIPE, embedder.name, examples]).encode()).hexdigest()[:16]
        self._weights = np.load(built_file(f"intents-{digest}.npy", lambda path: self._train(examples, path)))

    def classify(self, text: str) -> Guess:
        logits = self._features(text) @ self._weights
        chances = dict(zip(self._intents, np.exp(logits - np.logaddexp.reduce(logits)).tolist(), strict=True))
        by_act: dict[str, float] = {}
        for intent, chance in chances.items():
            by_act[act_of(intent)] = by_act.get(act_of(intent), 0.0) + chance
        act = max(by_act, key=by_act.__getitem__)
        intent = max((intent for intent in chances if act_of(intent) == act), key=chances.__getitem__)
        return Guess(intent, by_act[act], chances)

    def _features(self, text: str) -> Vector:
        # Speech comes with and without capitals and punctuation, so neither may count.
        tokens = re.findall(r"[^\W_]+(?:'\w+)?", text.lower())
        grams = [*tokens, *(" ".join(pair) for pair in pairwise(["^", *tokens, "$"]))]
        counts = np.zeros(_WORD_SLOTS, np.float32)
        counts[[zlib.crc32(gram.encode()) % _WORD_SLOTS for gram in grams]] = _WORD_WEIGHT / np.sqrt(len(grams))
        form = mood(" ".join(tokens))
        moods = [0.3 * (form == each) for each in ("question", "statement", "command")]
        return np.concatenate([self._embedder.embed(" ".join(tokens)), counts, moods], dtype=np.float32)

    def _train(self, examples: Mapping[str, Sequence[str]], path: Path) -> None:
        from scipy.optimize import minimize
        from scipy.sparse import csr_matrix
        from scipy.special import log_softmax

        features = csr_matrix(np.array([self._features(text) for texts in examples.values() for text in texts]))
        counts = np.array([len(texts) for texts in examples.values()])
        labels = np.repeat(np.eye(len(counts)), counts, axis=0)
        # An intent with few examples should not be outvoted.
        emphasis = (labels @ np.sqrt(counts.mean() / np.maximum(counts, 1)))[:, None]
        shape = (features.shape[1], len(counts))

        def loss(flat: Vector) -> tuple[float, Vector]:
            weights = flat.reshape(shape)
            log_chances = log_softmax(features @ weights, axis=1)
            gradient = features.T @ (emphasis * (np.exp(log_chances) - labels)) + _PENALTY * weights
            return -(emphasis * labels * log_chances).sum() + _PENALTY / 2 * (flat @ flat), gradient.ravel()

        best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 60})
        np.save(path, best.x.reshape(shape).astype(np.float32))
