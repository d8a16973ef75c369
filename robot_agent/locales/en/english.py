"""English, as the mind asks for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from robot_agent.locales.en.answering.answerer import EnglishAnswerer
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.en.times import find_when
from robot_agent.locales.en.wording.grammar import EnglishGrammar
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.sentences import tidy, without_name

_FOLDER = Path(__file__).parent


@cache
def _prompt(purpose: str) -> tuple[str, str]:
    fixed, changing = (_FOLDER / "prompts" / f"{purpose}.txt").read_text(encoding="utf-8").split("\n---\n")
    return fixed, changing


@cache
def _likenesses(name: str) -> Mapping[str, Sequence[str]]:
    examples = YAML(typ="safe").load(_FOLDER / "likenesses" / f"{name}.yaml")
    return {kind: tuple(texts) for kind, texts in examples.items()}


class English:
    phrasebook = PHRASEBOOK
    say = staticmethod(PHRASEBOOK.say)
    variants = staticmethod(PHRASEBOOK.variants)
    answerer = staticmethod(EnglishAnswerer)
    grammar = EnglishGrammar()
    prompt = staticmethod(_prompt)
    likenesses = staticmethod(_likenesses)
    find_when = staticmethod(find_when)
    in_third_person = staticmethod(in_third_person)

    def calls(self, text: str, name: str) -> bool:
        return without_name(tidy(text), name)[1]


@cache
def english() -> English:
    return English()
