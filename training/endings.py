"""Trains the adapter that says whether a speaker has finished, on the sentences that the tagger learns from.

It needs no labels: the last word of a sentence is an ending, and every word before it is not.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from robot_agent.locales import endings
from robot_agent.locales.en.reading import EXAMPLES
from robot_agent.models.pair_encoder import load_tokenizer
from training.corpora import CORPORA, read_corpora
from training.examples import Examples, Utterance
from training.fitting import fit
from training.network import Network
from training.speech import Speech

_BASE = "sentence-transformers/all-MiniLM-L12-v2"
_ADAPTER_RATE, _HEAD_RATE, _RANK = 1e-3, 3e-3, 8
_BATCH, _EPOCH_BATCHES = 64, 1000
_DRAWS, _SHORT_WORDS = 3, 7
_WHOLE_SHARE = 0.3
_NAMED_SHARE, _ANSWER_SHARE = 0.15, 0.2
_BARE_ANSWERS = ("chat.fragment", "chat.yes", "chat.no", "chat.maybe")
# A household may call its robot anything.
_ROBOT_NAMES = ("robin", "robot", "buddy", "alfie", "bo", "kiki", "hazel", "otto", "dot", "marlo", "zed", "nim")


@dataclass(frozen=True)
class Spoken:
    words: list[str]
    ends: list[bool]
    is_answer: bool


def spoken(text: str, is_answer: bool, random: Random) -> Spoken:
    """The end of a sentence is an ending even if another follows."""
    words, ends = ([random.choice(_ROBOT_NAMES)], [False]) if random.random() < _NAMED_SHARE else ([], [])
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


def openings(lines: list[Spoken], count: int, random: Random) -> list[tuple[str, bool]]:
    """Lines up to some word, and whether they may end there.

    Many lines go on from "what time is it", which is whole all the same, so they count as fewer.
    """
    goes_on = Counter(tuple(each.words[:length]) for each in lines for length in range(1, len(each.words)))
    found: list[tuple[str, bool]] = []
    while len(found) < count:
        line = random.choice(lines)
        length = len(line.words) if random.random() < _WHOLE_SHARE else random.randint(1, len(line.words))
        words, ends = line.words[:length], line.ends[length - 1]
        if ends or random.random() < goes_on[tuple(words)] ** -0.5:
            found.append((endings.as_read(words, line.is_answer), ends))
    return found


def batches(cases: list[tuple[str, bool]], tokenizer: Tokenizer, random: Random) -> list[tuple[Tensor, Tensor]]:
    encoded = sorted(((tokenizer.encode(text).ids, ends) for text, ends in cases), key=lambda each: len(each[0]))
    found = [
        (
            pad_sequence([torch.tensor(tokens) for tokens, _ in encoded[start : start + _BATCH]], batch_first=True),
            torch.tensor([float(ends) for _, ends in encoded[start : start + _BATCH]]),
        )
        for start in range(0, len(encoded), _BATCH)
    ]
    return random.sample(found, len(found))


def loss(network: Network, tokens: Tensor, ends: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(network(tokens, tokens != 0)[:, 0, 0], ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=CORPORA)
    parser.add_argument("--epochs", type=float, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=endings.weights_file("en"))
    options = parser.parse_args()
    if not options.corpora.is_dir():
        parser.error(f"{options.corpora} is not a folder; give --corpora")

    torch.manual_seed(options.seed)
    torch.set_num_threads(2)
    random, examples = Random(options.seed), Examples(EXAMPLES)
    corpora = [utterance for kind in read_corpora(options.corpora, examples) for utterance in kind]
    network, tokenizer = Network(_BASE, 1, _RANK), load_tokenizer(_BASE)
    fit(
        network,
        lambda: batches(openings(epoch(examples, corpora, random), _BATCH * _EPOCH_BATCHES, random), tokenizer, random),
        lambda batch: loss(network, *batch),
        options.epochs,
        (_ADAPTER_RATE, _HEAD_RATE),
        is_resumed=False,
    )
    save_file(network.trained(), options.out, metadata={"about": json.dumps({"base": _BASE})})


if __name__ == "__main__":
    main()
