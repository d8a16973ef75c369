"""The part of a `Language` that is the same in every locale: its files, and its ways of reading."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache

from ruamel.yaml import YAML

from robot_agent import locales
from robot_agent.home.layout import Home
from robot_agent.locales.reading.tongue import Tongue


class Spoken(ABC):
    def __init__(self, tongue: Tongue) -> None:
        self.tongue, self.code = tongue, tongue.lexicon.code
        self.find_when = tongue.find_when

    def prompt(self, purpose: str) -> tuple[str, str]:
        return _prompt(self.code, purpose)

    def likenesses(self, name: str) -> Mapping[str, Sequence[str]]:
        return _likenesses(self.code, name)

    def calls(self, text: str, name: str) -> bool:
        return self.tongue.without_name(self.tongue.tidy(text), name)[1]

    @abstractmethod
    def localised(self, home: Home) -> Home:
        """With this language's names for its rooms and objects among their aliases."""

    @abstractmethod
    def load_models(self, threads: int | None) -> None:
        """Fetch those that only this language uses. With `threads`, read them into memory too."""


@cache
def _prompt(code: str, purpose: str) -> tuple[str, str]:
    text = (locales.folder(code) / "prompts" / f"{purpose}.txt").read_text(encoding="utf-8")
    fixed, changing = text.split("\n---\n")
    return fixed, changing


@cache
def _likenesses(code: str, name: str) -> Mapping[str, Sequence[str]]:
    examples = YAML(typ="safe").load(locales.folder(code) / "likenesses" / f"{name}.yaml")
    return {kind: tuple(texts) for kind, texts in examples.items()}
