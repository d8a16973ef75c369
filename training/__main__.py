"""Trains a locale's encoder from the public corpora and its examples, and writes its adapter."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file

from robot_agent import locales
from robot_agent.locales.tagger import columns
from robot_agent.models.embedder import MULTILINGUAL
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
# Another language has fewer examples, so each is drawn more. English ones teach it the kinds that it lacks.
_ROUNDS, _BORROWED = 4, 12_000
_LOOSE_TALK = ("small_talk.txt", "statements.txt")


def draws(line: Line, focus: Sequence[str]) -> int:
    """More of a line that can come out in more ways."""
    usual = 1 + min(_MOST_DRAWS, 2 * line.template.count("{") + line.template.count("|") // 3)
    return usual * (_FOCUS if line.origin.startswith(tuple(focus)) else 1)


def _is_loose(line: Line) -> bool:
    return len(line.labels) == 1 and "inform" in line.labels[0].intents and "?" not in line.template


def epoch(
    examples: Examples,
    corpora: tuple[list[Utterance], list[Utterance]],
    focus: Sequence[str],
    random: Random,
    share: float = 1.0,
) -> list[Utterance]:
    """`share` is of the usual number of utterances that are made from several lines."""
    speech = Speech(examples, random)
    found = [examples.draw(line, random) for line in examples.lines for _ in range(draws(line, focus))]
    # People's own words for the diary and the tools are the scarcest.
    found += [each for each in corpora[0] if each[0].label.intents <= DIARY or each[0].label.acts & _TOOLS]
    found += [*random.sample(corpora[0], _IN_SCOPE), *random.sample(corpora[1], _OUT_OF_SCOPE)] if corpora[0] else []
    found += filter(None, (speech.joined(random.sample(examples.lines, 2)) for _ in range(int(2 * _JOINED * share))))
    found += filter(None, map(speech.reframed, random.choices(examples.lines, k=_REFRAMED)))
    talk = [line for line in examples.lines if line.origin.startswith(_LOOSE_TALK) and _is_loose(line)]
    weights = [draws(line, focus) for line in examples.lines]
    for request in random.choices(examples.lines, weights, k=int(_RAMBLING * share)):
        found += filter(None, [speech.rambling(request, random.sample(talk, random.choice([1, 1, 2])))])
    return [speech.spoken(utterance) for utterance in found]


def borrowing_epoch(
    examples: Examples, corpus: list[Utterance], english: list[Utterance], focus: Sequence[str], random: Random
) -> list[Utterance]:
    own = [each for _ in range(_ROUNDS) for each in epoch(examples, ([], []), focus, random, share=0.25)]
    spoken = map(Speech(examples, random).spoken, random.sample(corpus, min(len(corpus), _IN_SCOPE)))
    return [*own, *spoken, *random.sample(english, _BORROWED)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=CORPORA)
    parser.add_argument("--language", default=locales.DEFAULT, choices=locales.available())
    parser.add_argument("--base", help="by default an English encoder for English, and a multilingual one for others")
    parser.add_argument("--epochs", type=float, default=4)
    parser.add_argument("--resume", type=Path, help="an adapter to go on from, which may lack some intents")
    parser.add_argument("--focus", nargs="*", default=[], help="files of examples to draw more often, such as new ones")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--out", type=Path, help="by default the locale's own adapter")
    options = parser.parse_args()
    if not options.corpora.is_dir():
        parser.error(f"{options.corpora} is not a folder; give --corpora")

    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    random, language = Random(options.seed), options.language
    base = options.base or (_BASE if language == locales.DEFAULT else MULTILINGUAL)
    english, examples = (Examples(locales.folder(each) / "examples") for each in (locales.DEFAULT, language))
    corpora, tokenizer = read_corpora(options.corpora, english), load_tokenizer(base)
    in_scope, out_of_scope = read_corpora(options.corpora, examples, language)

    def drawn() -> list[Utterance]:
        if language == locales.DEFAULT:
            return epoch(english, corpora, options.focus, random)
        borrowed = epoch(english, corpora, options.focus, random)
        return borrowing_epoch(examples, [*in_scope, *out_of_scope], borrowed, options.focus, random)

    if missing := sorted(set(english.intents) ^ set(examples.intents)):
        parser.error(f"the examples of {language} and of English differ in these intents: {', '.join(missing)}")
    network = Network(base, columns(len(examples.intents)).starts.stop, _RANK)
    if options.resume:
        network.resume(options.resume, examples.intents)
    fit(
        network,
        lambda: batches([encode(each, tokenizer) for each in drawn()], random),
        lambda batch: loss(network, batch, examples.intents),
        options.epochs,
        (_ADAPTER_RATE, _HEAD_RATE),
        is_resumed=bool(options.resume),
    )
    about = json.dumps({"base": base, "intents": examples.intents})
    save_file(network.trained(), options.out or locales.adapter_file(language), metadata={"about": about})


if __name__ == "__main__":
    main()
