"""Trains the English encoder from the public corpora and the locale's examples, and writes its adapter."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file

from robot_agent.locales.en.reading import ADAPTER, EXAMPLES
from robot_agent.locales.tagger import columns
from robot_agent.models.pair_encoder import load_tokenizer
from training.batches import batches, encode, loss
from training.corpora import CORPORA, DIARY, read_corpora
from training.examples import Examples, Line, Utterance
from training.fitting import fit
from training.network import Network
from training.speech import Speech

_BASE = "sentence-transformers/all-MiniLM-L12-v2"
# The head starts from nothing. Much more for the adapter, and the encoder collapses.
_ADAPTER_RATE, _HEAD_RATE = 6e-4, 5e-3
_RANK = 24
_MOST_DRAWS, _FOCUS = 8, 3
_TOOLS = {"list", "device", "tool"}
# Of each in an epoch. The last three are tries, most of which find no fitting line.
_IN_SCOPE, _OUT_OF_SCOPE, _JOINED, _REFRAMED, _RAMBLING = 2500, 3000, 2000, 20_000, 5000
_LOOSE_TALK = ("small_talk.txt", "statements.txt")


def draws(line: Line, focus: Sequence[str]) -> int:
    """More of a line that can come out in more ways."""
    usual = 1 + min(_MOST_DRAWS, 2 * line.template.count("{") + line.template.count("|") // 3)
    return usual * (_FOCUS if line.origin.startswith(tuple(focus)) else 1)


def _is_loose(line: Line) -> bool:
    return len(line.labels) == 1 and "inform" in line.labels[0].intents and "?" not in line.template


def epoch(
    examples: Examples, corpora: tuple[list[Utterance], list[Utterance]], focus: Sequence[str], random: Random
) -> list[Utterance]:
    speech = Speech(examples, random)
    found = [examples.draw(line, random) for line in examples.lines for _ in range(draws(line, focus))]
    # People's own words for the diary and the tools are the scarcest.
    found += [each for each in corpora[0] if each[0].label.intents <= DIARY or each[0].label.acts & _TOOLS]
    found += [*random.sample(corpora[0], _IN_SCOPE), *random.sample(corpora[1], _OUT_OF_SCOPE)]
    found += filter(None, (speech.joined(random.sample(examples.lines, 2)) for _ in range(2 * _JOINED)))
    found += filter(None, map(speech.reframed, random.choices(examples.lines, k=_REFRAMED)))
    talk = [line for line in examples.lines if line.origin.startswith(_LOOSE_TALK) and _is_loose(line)]
    for request in random.choices(examples.lines, [draws(line, focus) for line in examples.lines], k=_RAMBLING):
        found += filter(None, [speech.rambling(request, random.sample(talk, random.choice([1, 1, 2])))])
    return [speech.spoken(utterance) for utterance in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=CORPORA)
    parser.add_argument("--base", default=_BASE)
    parser.add_argument("--epochs", type=float, default=4)
    parser.add_argument("--resume", type=Path, help="an adapter to go on from, which may lack some intents")
    parser.add_argument("--focus", nargs="*", default=[], help="files of examples to draw more often, such as new ones")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    options = parser.parse_args()
    if not options.corpora.is_dir():
        parser.error(f"{options.corpora} is not a folder; give --corpora")

    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    random, examples, tokenizer = Random(options.seed), Examples(EXAMPLES), load_tokenizer(options.base)
    corpora = read_corpora(options.corpora, examples)
    network = Network(options.base, columns(len(examples.intents)).starts.stop, _RANK)
    if options.resume:
        network.resume(options.resume, examples.intents)
    fit(
        network,
        lambda: batches([encode(each, tokenizer) for each in epoch(examples, corpora, options.focus, random)], random),
        lambda batch: loss(network, batch, examples.intents),
        options.epochs,
        (_ADAPTER_RATE, _HEAD_RATE),
        is_resumed=bool(options.resume),
    )
    about = json.dumps({"base": options.base, "intents": examples.intents})
    save_file(network.trained(), options.out, metadata={"about": about})


if __name__ == "__main__":
    main()
