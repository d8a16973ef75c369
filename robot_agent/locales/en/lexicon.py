"""English, as the memory asks for it."""

import re

from robot_agent.locales.en.words import matters, periods, stemming
from robot_agent.memory.lexicon import Lexicon
from robot_agent.models.embedder import ENGLISH

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
_ASKS_WHEN = re.compile(r"\W*(?:when|how long|(?:\w+ )?(?:what|which) (?:year|month|day|date))\b", re.IGNORECASE)


class _English(Lexicon):
    code, embedding_model, reranker = "en", ENGLISH, RERANKER
    stop_words, of_self, of_hearer = stemming.STOP_WORDS, stemming.OF_SELF, stemming.OF_HEARER
    first_person = ("i", "my", "mine", "myself")
    relative_days = ("yesterday", "tomorrow", "today", "tonight", "last", "this", "next", "ago")
    name_ending = "(?:['\u2019]s)?"
    stems = staticmethod(stemming.stems)
    any_form = staticmethod(stemming.any_form)
    period_in = staticmethod(periods.period_in)
    matter_of = staticmethod(matters.matter_of)
    replaces = staticmethod(matters.replaces)

    def asks_when(self, text: str) -> bool:
        return _ASKS_WHEN.match(text) is not None


LEXICON = _English()
