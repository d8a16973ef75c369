"""Tells what kind of thing a sentence is, having learned from example phrases."""

import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from robot_agent.config import Settings, load_yaml, shipped, unknown
from robot_agent.locales.en.wording.sentences import AUXILIARIES, bare, mood
from robot_agent.errors import InputError
from robot_agent.memory.words import STOP_WORDS
from robot_agent.models.cache import built_file
from robot_agent.models.embedder import DIMENSIONS, Embedder, Vector
from robot_agent.models.reading import form_of

# Beside the two encoders, hashed words and word pairs let a single example teach a turn of phrase.
_WORD_SLOTS = 4096
_WORD_WEIGHT = 0.8
_PENALTY = 0.02
_ANY_RESIDENT = "sam"
_COMMON_WORDS = STOP_WORDS | set(AUXILIARIES.split("|"))
_BEFORE_A_NAME = ("tell", "let", "ask", "remind", "find", "follow", "invite", "wake", "for", "to", "is", "about")
_RECIPE = f"2 {_WORD_SLOTS} {_WORD_WEIGHT} {_PENALTY}"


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

    def __init__(self, embedder: Embedder, extra_phrases: Mapping[str, Sequence[str]], names: Iterable[str]) -> None:
        self._embedder = embedder
        self._names = {name.lower() for name in names}
        built_in = load_yaml(shipped("config/phrases.yaml"), _Phrases).phrases
        examples = {intent: lines.splitlines() for intent, lines in built_in.items()}
        for intent, phrases in extra_phrases.items():
            if intent not in examples:
                raise InputError(f"the profile's mind, phrases: {unknown('intent', intent, examples)}")
            examples[intent] = [*examples[intent], *phrases]
        self._intents = list(examples)
        digest = hashlib.sha256(json.dumps([_RECIPE, embedder.name, examples]).encode()).hexdigest()[:16]
        with np.load(built_file(f"intents-{digest}.npz", lambda path: self._train(examples, path))) as trained:
            self._weights, self._mean, self._spread = trained["weights"], trained["mean"], trained["spread"]

    def classify(self, text: str) -> Guess:
        tokens = self._tokens(text)
        logits = _features(tokens, (self._encoded(tokens) - self._mean) / self._spread) @ self._weights
        chances = dict(zip(self._intents, np.exp(logits - np.logaddexp.reduce(logits)).tolist(), strict=True))
        by_act: dict[str, float] = {}
        for intent, chance in chances.items():
            by_act[act_of(intent)] = by_act.get(act_of(intent), 0.0) + chance
        act = max(by_act, key=by_act.__getitem__)
        intent = max((intent for intent in chances if act_of(intent) == act), key=chances.__getitem__)
        return Guess(intent, by_act[act], chances)

    def _tokens(self, text: str) -> list[str]:
        tokens = _plain_tokens(text)
        for place, (before, token) in enumerate(pairwise(["", *tokens])):
            stem, mark, end = token.partition("'")
            # "Will" and "May" are names only where a name is due.
            if stem in self._names and (stem not in _COMMON_WORDS or before in _BEFORE_A_NAME):
                tokens[place] = _ANY_RESIDENT + mark + end
        return tokens

    def _encoded(self, tokens: Sequence[str]) -> Vector:
        return np.concatenate([self._embedder.embed(" ".join(tokens)), form_of(" ".join(tokens))])

    def _train(self, examples: Mapping[str, Sequence[str]], path: Path) -> None:
        from scipy.optimize import minimize
        from scipy.special import log_softmax

        phrases = [_plain_tokens(text) for texts in examples.values() for text in texts]
        encoded = np.array([self._encoded(tokens) for tokens in phrases])
        mean, spread = encoded.mean(axis=0), encoded.std(axis=0) + 1e-4
        features = np.array([_features(*pair) for pair in zip(phrases, (encoded - mean) / spread, strict=True)])
        counts = np.array([len(texts) for texts in examples.values()])
        labels = np.repeat(np.eye(len(counts)), counts, axis=0)
        # An intent with few examples should not be outvoted.
        emphasis = (labels @ np.sqrt(counts.mean() / np.maximum(counts, 1)))[:, None]
        shape = (features.shape[1], len(counts))

        def loss(flat: Vector) -> tuple[float, Vector]:
            weights = flat.reshape(shape)
            log_chances = log_softmax(features @ weights.astype(np.float32), axis=1)
            gradient = features.T @ (emphasis * (np.exp(log_chances) - labels)).astype(np.float32) + _PENALTY * weights
            return -(emphasis * labels * log_chances).sum() + _PENALTY / 2 * (flat @ flat), gradient.ravel()

        best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 60})
        np.savez(path, weights=best.x.reshape(shape).astype(np.float32), mean=mean, spread=spread)


def _plain_tokens(text: str) -> list[str]:
    """Speech comes with and without capitals and punctuation, so neither may count."""
    return re.findall(r"[^\W_]+(?:'\w+)?", bare(text).lower())


def _features(tokens: Sequence[str], standardised: Vector) -> Vector:
    grams = [*tokens, *(" ".join(pair) for pair in pairwise(["^", *tokens, "$"]))]
    counts = np.zeros(_WORD_SLOTS, np.float32)
    counts[[zlib.crc32(gram.encode()) % _WORD_SLOTS for gram in grams]] = _WORD_WEIGHT / np.sqrt(len(grams))
    form = mood(" ".join(tokens))
    moods = [0.3 * (form == each) for each in ("question", "statement", "command")]
    encodings = [each / np.linalg.norm(each) for each in np.split(standardised, [DIMENSIONS])]
    return np.concatenate([*encodings, counts, moods], dtype=np.float32)
