"""A small entailment model, which keeps the robot honest: does a passage support a claim?"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from robot_agent.models.pair_encoder import PairEncoder

_SUPPORT_REPO = "cross-encoder/nli-MiniLM2-L6-H768"


@dataclass(frozen=True)
class Support:
    """Probabilities. What is left of 1 is the chance that the evidence settles nothing."""

    entails: float
    contradicts: float


def support(evidence: str, claim: str) -> Support:
    logits = load_entailment().logits(evidence, claim)[0][0]
    contradicts, entails, _ = np.exp(logits - np.logaddexp.reduce(logits))
    return Support(float(entails), float(contradicts))


@cache
def load_entailment() -> PairEncoder:
    return PairEncoder(_SUPPORT_REPO)
