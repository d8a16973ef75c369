"""English, as the interpreter asks for it."""

import re

from robot_agent.dialogue.values import Conversion, Sum
from robot_agent.locales.en import times
from robot_agent.locales.en.answering.senses import naming_words, senses
from robot_agent.locales.en.lexicon import LEXICON
from robot_agent.locales.en.reading import device_words, lists, numbers, secrecy
from robot_agent.locales.en.reading.sums import read_sum
from robot_agent.locales.en.reading.units import read_conversion
from robot_agent.locales.en.wording import sentences
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.models.reading import support

_REFERS_BACK = re.compile(
    r"^(?:\w+,? ){0,2}(?:it|they|he|she|that)\b(?!'s (?:raining|sunny|cold|hot|\w+'s))|\b"
    r"(?:put|moved?|left|hid|hidden|keep|got|bought|found|make) (?:it|them|that)\b",
    re.IGNORECASE,
)


class _English(Tongue):
    lexicon, kinds = LEXICON, device_words.KINDS
    tidy = staticmethod(sentences.tidy)
    without_name = staticmethod(sentences.without_name)
    mood = staticmethod(sentences.mood)
    bare = staticmethod(sentences.bare)
    stated = staticmethod(sentences.stated)
    entries = staticmethod(sentences.entries)
    speaks_of_secrecy = staticmethod(secrecy.speaks_of_secrecy)
    read_when = staticmethod(times.read_when)
    find_when = staticmethod(times.find_when)
    in_digits = staticmethod(numbers.in_digits)
    list_called = staticmethod(lists.list_called)
    is_plural = staticmethod(device_words.is_plural)
    device_words = staticmethod(device_words.device_words)

    def as_content(self, statement: str, is_for_a_reminder: bool) -> str:
        return f"{'that ' * is_for_a_reminder}{continued(sentences.stated(statement))}"

    def refers_back(self, text: str) -> bool:
        return _REFERS_BACK.search(text) is not None

    def contradiction(self, text: str, other: str) -> float:
        return support(text, other).contradicts

    def read_problem(self, text: str) -> Sum | Conversion | None:
        return read_conversion(text) or read_sum(text)

    def last_thing_named(self, text: str) -> str:
        return "".join(f"the {phrase}" for phrase in naming_words(text, senses(text))[-1:])


TONGUE = _English()
