"""Trains the network that says whether a speaker has finished, on the sentences that the encoder learns from.

It needs no labels: the last word of a sentence is an ending, and every word before it is not.
"""

import argparse
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import ascii_lowercase

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from robot_agent.locales import endings
from robot_agent.locales.en.reading import EXAMPLES
from training.corpora import CORPORA, read_corpora
from training.examples import Examples, Utterance
from training.speech import Speech

_EMBEDDING, _STATE = 48, 128
_BATCH, _RATE, _DROPOUT, _WORD_DROPOUT = 128, 6e-3, 0.2, 0.06
_LEAST_USES, _DRAWS, _SHORT_WORDS = 4, 3, 7
_NAMED_SHARE, _ANSWER_SHARE = 0.15, 0.2
_BARE_ANSWERS = ("chat.fragment", "chat.yes", "chat.no", "chat.maybe")
# Stands for the name that a household gives its robot, which may be any word.
_A_NAME = "?"


@dataclass(frozen=True)
class Spoken:
    words: list[str]
    ends: list[bool]
    is_answer: bool


class Network(nn.Module):
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.table, self.dropout = nn.Embedding(rows, _EMBEDDING), nn.Dropout(_DROPOUT)
        self.gru, self.head = nn.GRU(_EMBEDDING, _STATE, batch_first=True), nn.Linear(_STATE, 1)
        nn.init.normal_(self.table.weight, std=0.1)

    def forward(self, rows: Tensor) -> Tensor:
        states, _ = self.gru(self.dropout(self.table(rows).sum(2)))
        logits: Tensor = self.head(self.dropout(states))
        return logits[..., 0]


def spoken(text: str, is_answer: bool, random: Random) -> Spoken:
    """The end of a sentence is an ending even if another follows."""
    words, ends = ([_A_NAME], [False]) if random.random() < _NAMED_SHARE else ([], [])
    for written in text.split():
        if plain := endings.plain_words(written):
            words += plain
            ends += [False] * (len(plain) - 1) + [written.endswith((".", "?", "!")) and written.count(".") < 2]
    return Spoken(words, [*ends[:-1], True], is_answer)


def epoch(examples: Examples, corpora: list[Utterance], random: Random) -> list[Spoken]:
    speech, found = Speech(examples, random), []
    drawn = [examples.draw(line, random) for line in examples.lines for _ in range(_DRAWS)]
    for utterance in (*drawn, *corpora):
        said = speech.spoken(utterance) if random.random() < 0.3 else utterance
        is_bare = utterance[0].label.intents <= set(_BARE_ANSWERS)
        is_answer = random.random() < (0.8 if is_bare else _ANSWER_SHARE)
        found.append(spoken(" ".join(part.text for part in said), is_answer, random))
        # What a request names may as well be given alone, when the robot asks for it.
        spans = [words for part in utterance for words, tag in part.pieces if tag in ("who", "what", "when", "where")]
        if spans and random.random() < _ANSWER_SHARE:
            found.append(spoken(random.choice(spans), True, random))
    found = [each for each in found if each.words]
    # At home people say far more short things than a corpus, whose writers were asked for variety.
    return [each for each in found for _ in range(max(1, _SHORT_WORDS - len(each.words)))]


def weights(batch: list[Spoken], openings: Counter[tuple[str, ...]]) -> Tensor:
    """Many lines go on from "what time is it", which is whole all the same, so they count as fewer."""

    def of(each: Spoken) -> Tensor:
        shared = (1 if ends else openings[tuple(each.words[:count])] for count, ends in enumerate(each.ends, 1))
        return torch.tensor([0.0, *(lines**-0.5 for lines in shared)])

    return pad_sequence(list(map(of, batch)), batch_first=True)


def tensors(batch: list[Spoken], vocabulary: Mapping[str, int], random: Random) -> tuple[Tensor, Tensor]:
    def rows(each: Spoken) -> Tensor:
        opening = (endings.ANSWERING if each.is_answer else endings.UNPROMPTED,) * 3
        words = ("".join(random.choices(ascii_lowercase, k=5)) if word == _A_NAME else word for word in each.words)
        known = (endings.rows_of(word, vocabulary if random.random() > _WORD_DROPOUT else {}) for word in words)
        return torch.tensor([opening, *known])

    targets = [torch.tensor([0.0, *each.ends]) for each in batch]
    return pad_sequence(list(map(rows, batch)), batch_first=True), pad_sequence(targets, batch_first=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=CORPORA)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=endings.weights_file("en"))
    options = parser.parse_args()
    if not options.corpora.is_dir():
        parser.error(f"{options.corpora} is not a folder; give --corpora")

    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    random, examples = Random(options.seed), Examples(EXAMPLES)
    corpora = [utterance for kind in read_corpora(options.corpora, examples) for utterance in kind]
    first = epoch(examples, corpora, random)
    uses = Counter(word for text in {tuple(each.words) for each in first} for word in text if word != _A_NAME)
    words = sorted(word for word, count in uses.items() if count >= _LEAST_USES)
    vocabulary = {word: row for row, word in enumerate(words, endings.FIRST_WORD_ROW)}
    network = Network(endings.FIRST_WORD_ROW + len(words))
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.05)
    for number in range(options.epochs):
        lines = sorted(epoch(examples, corpora, random), key=lambda each: len(each.words) + random.random())
        openings = Counter(tuple(each.words[:count]) for each in lines for count in range(1, len(each.words)))
        starts, total = list(range(0, len(lines), _BATCH)), 0.0
        for step, start in enumerate(random.sample(starts, len(starts))):
            optimiser.param_groups[0]["lr"] = _RATE * (1 - (number + step / len(starts)) / options.epochs)
            batch = lines[start : start + _BATCH]
            rows, targets = tensors(batch, vocabulary, random)
            # By the sum, or the words of short lines, which are batched together, would count for more.
            loss = nn.functional.binary_cross_entropy_with_logits(
                network(rows), targets, weights(batch, openings), reduction="sum"
            )
            optimiser.zero_grad()
            torch.autograd.backward(loss / _BATCH)
            optimiser.step()
            total += loss.item()
        print(f"epoch {number + 1}: loss {total / len(lines):.3f} a line", flush=True)
    trained = {name: tensor.half() for name, tensor in network.state_dict().items()}
    save_file(trained, options.out, metadata={"words": json.dumps(words)})


if __name__ == "__main__":
    main()
