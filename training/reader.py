"""Trains a locale's reader from its examples of questions and replies, and writes its adapter."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from robot_agent import locales
from robot_agent.locales.reader import INVENTION_COLUMN, VERDICT_COLUMNS, VERDICTS, WANT_COLUMNS, WANTS
from robot_agent.models.embedder import MULTILINGUAL
from robot_agent.models.pair_encoder import load_tokenizer
from training.batches import batches
from training.fitting import fit
from training.network import Network
from training.questions import Case, Questions

_BASE, _MULTILINGUAL_BASE = "deepset/tinyroberta-squad2", "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_ADAPTER_RATE, _HEAD_RATE = 5e-4, 3e-3
_RANK = 16
_MOST_DRAWS = 8
# Another language has fewer examples, so each is drawn more, beside the English ones.
_ROUNDS = 3
_IGNORED = -100


@dataclass(frozen=True)
class Encoded:
    """`rows` has each token's id, and whether an answer may lie on it. No answer lies on the first."""

    case: Case
    rows: list[tuple[int, bool]]
    ends: tuple[int, int]


def encode(case: Case, tokenizer: Tokenizer) -> Encoded:
    passage = case.passage
    encoding = tokenizer.encode(case.question, passage.text)
    inside, ends = passage.own_tokens(encoding).tolist(), (0, 0)
    if case.span:
        own, span = passage.own.lower(), case.span.lower()
        # Past the speaker's name, if it is there as well.
        start = passage.own_start + max(own.find(span, own.find(": ") + 1), own.find(span))
        tokens = [
            at for at in inside if start < encoding.offsets[at][1] and encoding.offsets[at][0] < start + len(span)
        ]
        ends = tokens[0], tokens[-1]
    return Encoded(case, [(token, at == 0 or at in inside) for at, token in enumerate(encoding.ids)], ends)


def loss(network: Network, batch: Sequence[Encoded]) -> Tensor:
    rows = pad_sequence([torch.tensor(each.rows) for each in batch], batch_first=True, padding_value=-1)
    logits, cases = network(rows[..., 0].clamp(min=0), rows[..., 0] >= 0), [each.case for each in batch]

    def summed(scores: Tensor, labels: Sequence[int]) -> Tensor:
        return functional.cross_entropy(scores, torch.tensor(labels), reduction="sum")

    spans, whole = logits[..., :2].masked_fill(rows[..., 1:] != 1, -1e4), logits[:, 0]
    inventions = torch.stack([torch.zeros(len(batch)), whole[:, INVENTION_COLUMN]], dim=1)
    parts = [
        *(summed(spans[..., end], [e.ends[end] if e.case.want else _IGNORED for e in batch]) / 2 for end in (0, 1)),
        summed(whole[:, VERDICT_COLUMNS], [VERDICTS.index(c.verdict) if c.span else _IGNORED for c in cases]),
        summed(whole[:, WANT_COLUMNS], [WANTS.index(c.want) if c.want else _IGNORED for c in cases]) / 2,
        summed(inventions, [_IGNORED if c.invents is None else int(c.invents) for c in cases]),
    ]
    return torch.stack(parts).sum() / len(batch)


def epoch(questions: Questions, random: Random) -> list[Case]:
    """More of a block that can come out in more ways."""
    draws = [
        (each, min(_MOST_DRAWS, 1 + 2 * each.variety + 4 * (each.heading == "reply"))) for each in questions.blocks
    ]
    return [case for block, count in draws for _ in range(count) for case in questions.draw(block, random)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default=locales.DEFAULT, choices=locales.available())
    parser.add_argument("--epochs", type=float, default=6)
    parser.add_argument("--resume", type=Path, help="an adapter to go on from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--out", type=Path, help="by default the locale's own reader")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    if options.language == locales.DEFAULT:
        about, sources = {"base": _BASE}, [Questions(locales.DEFAULT, names_the_speaker=True)]
    else:
        english, own = (Questions(each, names_the_speaker=False) for each in (locales.DEFAULT, options.language))
        about, sources = {"base": _MULTILINGUAL_BASE, "tokenizer": MULTILINGUAL}, [english, *[own] * _ROUNDS]
    random, tokenizer = Random(options.seed), load_tokenizer(about.get("tokenizer", about["base"]))
    network = Network(about["base"], INVENTION_COLUMN + 1, _RANK)
    if options.resume:
        network.resume(options.resume)
    fit(
        network,
        lambda: batches([encode(case, tokenizer) for each in sources for case in epoch(each, random)], random),
        lambda batch: loss(network, batch),
        options.epochs,
        (_ADAPTER_RATE, _HEAD_RATE),
        is_resumed=bool(options.resume),
    )
    out = options.out or locales.reader_file(options.language)
    save_file(network.trained(), out, metadata={"about": json.dumps(about)})


if __name__ == "__main__":
    main()
