"""What a resident makes of something said to them. All talk between agents is plain words, so anyone can join in."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from robot_agent.locales.en.wording.sentences import bare, mood, split_sentences, without_fillers, without_name
from robot_agent.memory.words import content_words

_GREETS = re.compile(r"(?:good (?:morning|afternoon|evening|day)|morning|hello|hi|hey)(?: there| again)?\W*", re.I)
_PARTS = re.compile(r"(?:good ?bye|bye|good ?night|see you(?: later| soon)?|let's talk later|i must go)\W*", re.I)
_AGREES = re.compile(r"(?:yes|yeah|sure|of course|gladly|all right|ok(?:ay)?|count me in|i'd love to)\b", re.I)
_REFUSES = re.compile(r"(?:no|sorry|i'm (?:sorry|afraid)|i can't|i won't)\b", re.IGNORECASE)
_PROPOSES = re.compile(
    r"\b(?:(?:would|will|do|can|could|won't) you(?: like to| want to| care to)?|why not|please) "
    r"(?:come|join|be there|help|(?:lend|give) (?:me|us) a hand)\b|\b(?:are you coming|you're invited)\b",
    re.IGNORECASE,
)
_ASKS_TO_DO = re.compile(r"(?:please|(?:can|could|would|will) you)\b(?! (?:tell|remind) me\b)", re.IGNORECASE)


@dataclass
class Utterance:
    """`agrees` is a yes or a no, if it opens with one. `orders` may also be statements with an unusual subject."""

    greets: bool = False
    parts: bool = False
    agrees: bool | None = None
    proposes: bool = False
    question: str | None = None
    statements: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)


def read_utterance(text: str, listener: str, people: Collection[str], *, answer_due: bool) -> Utterance:
    read = Utterance()
    for spoken in split_sentences(text):
        sentence = without_name(spoken, listener)[0] or "Hello."
        opening = re.match(r"\w*", without_fillers(sentence))
        if _GREETS.fullmatch(sentence) or any(re.fullmatch(rf"I'm {re.escape(name)}\W*", sentence) for name in people):
            read.greets = True
        elif _PARTS.fullmatch(sentence):
            read.parts = True
        elif answer_due and read.agrees is None and (_AGREES.match(sentence) or _REFUSES.match(sentence)):
            read.agrees = bool(_AGREES.match(sentence))
        elif _PROPOSES.search(sentence):
            read.proposes = True
        elif _ASKS_TO_DO.match(sentence):
            read.orders.append(sentence)
        elif mood(sentence) == "question" or sentence.endswith("?"):
            read.question = sentence
        elif len(content_words(bare(sentence))) >= 2:
            is_statement = mood(sentence) == "statement" or (opening and opening[0] in people)
            (read.statements if is_statement else read.orders).append(sentence)
    return read
