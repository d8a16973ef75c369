"""Turns utterances into tensors, and scores the network's output against them."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from robot_agent.locales.tagger import STANCES, TAGS, columns
from training.examples import UNKNOWN, Utterance
from training.network import Network

_IGNORED = -100
_TOKENS_A_BATCH = 640
_MOST_TOKENS = 96
_TAG_WEIGHT, _START_WEIGHT = 2.5, 5.0


class _Tokens(Protocol):
    @property
    def rows(self) -> Sized: ...


EncodedT = TypeVar("EncodedT", bound=_Tokens)


@dataclass(frozen=True)
class Encoded:
    """For each token: its id, its tag, whether it starts a part, and the number of its part or -1."""

    utterance: Utterance
    rows: list[tuple[int, int, int, int]]


def encode(utterance: Utterance, tokenizer: Tokenizer) -> Encoded:
    text, marks = "", []
    for number, part in enumerate(utterance):
        for words, tag in (*part.pieces, (" ", "")):
            text += words
            marks += [(number, _IGNORED if tag == UNKNOWN else TAGS.index(tag))] * len(words)
    encoding = tokenizer.encode(text.rstrip())
    rows, last = [], 0
    for token, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
        if start == end:
            rows.append((token, _IGNORED, _IGNORED, -1))
            continue
        # Some tokenizers count the space before a word as part of it.
        number, tag_number = marks[min(start + (text[start] == " "), len(text) - 1)]
        is_sure = utterance[number].is_apart or number == last
        rows.append((token, tag_number, int(number != last) if is_sure else _IGNORED, number))
        last = number
    return Encoded(utterance, rows)


def batches(encoded: Sequence[EncodedT], random: Random) -> list[list[EncodedT]]:
    """Of like lengths, so that little is padding."""
    fitting = [each for each in encoded if 2 < len(each.rows) <= _MOST_TOKENS]
    found: list[list[EncodedT]] = [[]]
    for each in sorted(fitting, key=lambda each: len(each.rows) + random.random() * 3):
        if len(found[-1]) * len(each.rows) >= _TOKENS_A_BATCH:
            found.append([])
        found[-1].append(each)
    random.shuffle(found)
    return found


def _tensors(batch: Sequence[Encoded]) -> Iterator[Tensor]:
    """Ids, whether each is a token, tags, starts and part numbers."""
    rows = pad_sequence([torch.tensor(each.rows) for each in batch], batch_first=True, padding_value=_IGNORED)
    ids, *labels = rows.unbind(-1)
    yield from (ids.clamp(min=0), ids >= 0, *labels)


def loss(network: Network, batch: Sequence[Encoded], intents: Sequence[str]) -> Tensor:
    ids, is_token, tags, starts, numbers = _tensors(batch)
    logits, of = network(ids, is_token), columns(len(intents))
    parts = [(row, number, part.label) for row, each in enumerate(batch) for number, part in enumerate(each.utterance)]
    rows = torch.tensor([row for row, _, _ in parts])
    inside = (numbers[rows] == torch.tensor([number for _, number, _ in parts])[:, None]).float()
    pooled = (inside[:, None, :] @ logits[rows])[:, 0] / inside.sum(1, keepdim=True).clamp(min=1)
    allowed = torch.tensor([[intent in label.intents for intent in intents] for _, _, label in parts])
    intent_loss = -pooled[:, of.intents].log_softmax(-1).masked_fill(~allowed, -1e4).logsumexp(-1).mean()
    stances = torch.tensor([STANCES.index(label.stance) for _, _, label in parts])
    flat = logits.flatten(0, 1)
    total: Tensor = (
        intent_loss
        + functional.cross_entropy(pooled[:, of.stances], stances)
        + _TAG_WEIGHT * functional.cross_entropy(flat[:, of.tags], tags.flatten()).nan_to_num()
        + _START_WEIGHT * functional.cross_entropy(flat[:, of.starts], starts.flatten())
    )
    return total
