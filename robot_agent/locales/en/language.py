"""English, as the mind asks for it."""

from collections.abc import Mapping
from functools import cache

from robot_agent.home.layout import Home
from robot_agent.locales.en.answering import READER_ADAPTER
from robot_agent.locales.en.answering.answerer import EnglishAnswerer
from robot_agent.locales.en.lexicon import RERANKER
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.en.reading.tongue import TONGUE
from robot_agent.locales.en.wording.grammar import EnglishGrammar
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.reader import shared_reader
from robot_agent.locales.spoken import Spoken
from robot_agent.memory.retrieval import load_reranker
from robot_agent.models.reading import load_entailment


class English(Spoken):
    phrasebook = PHRASEBOOK
    say = staticmethod(PHRASEBOOK.say)
    variants = staticmethod(PHRASEBOOK.variants)
    answerer = staticmethod(EnglishAnswerer)
    grammar = EnglishGrammar()
    in_third_person = staticmethod(in_third_person)

    def to(self, _person: str | None, /) -> "English":
        return self

    def localised(self, home: Home) -> Home:
        return home

    def load_models(self, threads: int | None) -> None:
        for reader in (load_reranker(RERANKER), load_entailment(), shared_reader(READER_ADAPTER)):
            if threads:
                reader.load(threads)


@cache
def english() -> English:
    return English(TONGUE)


def language(_home: Home | None, _address: Mapping[str, str], /) -> English:
    return english()
