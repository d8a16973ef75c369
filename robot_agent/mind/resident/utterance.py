"""What a resident makes of something said to them. All talk between agents is plain words, so anyone can join in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from robot_agent.dialogue.reading import JOBS, Reading, main_reading

_GREETINGS = ("chat.hello", "chat.introduce")
_PARTINGS = ("chat.bye", "chat.night")
_AGREES = {"chat.yes": True, "inform.coming": True, "chat.no": False, "inform.not_coming": False}
_NO_NEWS = ("chat.how", "chat.thanks", "chat.pass", "chat.never_mind", "inform.confide", "inform.confide_next")


class Sentence(NamedTuple):
    """Each is read apart, since each piece of news is remembered and passed on apart."""

    text: str
    readings: Sequence[Reading]

    @property
    def main(self) -> Reading:
        return main_reading(list(self.readings))


@dataclass
class Utterance:
    """`agrees` is a yes or a no, if one was due."""

    greets: bool = False
    parts: bool = False
    agrees: bool | None = None
    is_secret: bool = False
    proposal: str | None = None
    question: Sentence | None = None
    statements: list[str] = field(default_factory=list)
    orders: list[Sentence] = field(default_factory=list)


def sort_out(sentences: Sequence[Sentence], *, answer_due: bool) -> Utterance:
    read = Utterance(is_secret=any(reading.confidential for each in sentences for reading in each.readings))
    for sentence in sentences:
        main, first = sentence.main, sentence.readings[0]
        is_question = main.is_question or sentence.text.endswith("?")
        if main.intent in _GREETINGS:
            read.greets = True
        elif main.intent in _PARTINGS:
            read.parts = True
        elif answer_due and read.agrees is None and first.intent in _AGREES:
            read.agrees = _AGREES[first.intent]
        elif any(reading.intent == "ask.proposal" for reading in sentence.readings):
            read.proposal = sentence.text
        elif main.act in JOBS and main.is_wanted:
            read.orders.append(sentence)
        elif is_question:
            read.question = sentence
        elif main.intent not in _NO_NEWS and sum(each.content_words for each in sentence.readings) >= 2:
            read.statements.append(sentence.text)
    return read
