"""The surface of English sentences: where they end, what form they take, and which words only pad them."""

import re
from typing import Literal

WH_WORDS = "what|when|where|who|whom|whose|which|why|how"
AUXILIARIES = "is|are|was|were|am|do|does|did|has|have|had|will|would|can|could|should|shall|may|might"
_SUBJECTS = "i|we|he|she|it|they|you|my|our|his|her|their|your|the|a|an|this|that|these|those|there|nobody|someone"
_FILLERS = re.compile(
    r"^(?:(?:oh|um+|uh+|er|well|so|and|but|also|then|now|hey|actually|anyway|by the way|listen|guess what|fyi"
    r"|just so you know|for your information)\b(?!')[\s,:!]*)+(?=\w)",
    re.IGNORECASE,
)
_POLITENESS = re.compile(
    r"^(?:(?:please|kindly|just|(?:can|could|would|will) you(?: mind)?|i(?: want| need| would like|'d like) you to"
    r"|go and|go(?= (?:tell|ask|find|check|look|see)\b))\b[\s,]*)+(?=\w)",
    re.IGNORECASE,
)
_CLOSING = re.compile(r"(?:[\s,]+(?:please|for me|thanks|thank you|will you|would you))*[\s,.!?]*$", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\b[ap]\.m\.)(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b(?:Ms|St)\.)\s+")
_NOTE_THAT = re.compile(
    r"^(?:remember|note|make a note|keep in mind|bear in mind|don't forget)(?: that)?[\s,:]+(?!to\b)", re.IGNORECASE
)


def tidy(text: str) -> str:
    """One line, with plain apostrophes."""
    return " ".join(text.replace("\u2019", "'").split())


def split_sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if any(map(str.isalnum, sentence))]


def without_fillers(text: str) -> str:
    return _FILLERS.sub("", text)


def bare(text: str) -> str:
    """A request without its padding: "Oh, could you go home, please?" is "go home"."""
    return _CLOSING.sub("", _POLITENESS.sub("", without_fillers(text))) or text


def stated(text: str) -> str:
    """A statement without its lead-in: "Oh, remember that we are out of rice." is "we are out of rice."."""
    plain = without_fillers(text)
    noted = _NOTE_THAT.sub("", _POLITENESS.sub("", plain), count=1)
    return noted if _NOTE_THAT.match(_POLITENESS.sub("", plain)) else plain


def mood(text: str) -> Literal["question", "statement", "command"]:
    """Judged by word order, since speech may have no question mark."""
    opening = bare(text).lower()
    if re.match(r"(?:don't|do not|have an?|do (?:it|the|some))\b", opening):
        return "command"
    if re.match(rf"(?:{WH_WORDS}|(?:{AUXILIARIES})(?:n't)?|whats|wheres|any)\b", opening):
        return "question"
    has_subject = re.match(rf"(?:{_SUBJECTS})\b|(?!let's)\w+(?:'s|'ll| (?:{AUXILIARIES})(?:n't)?)\b", opening)
    if has_subject:
        return "question" if text.rstrip().endswith("?") and opening == text.lower().rstrip(" ?") else "statement"
    return "command"


def without_name(text: str, name: str) -> tuple[str, bool]:
    """Take out `name` where it is used to address someone, and say whether it was."""
    called = re.escape(name)
    speaks_of = (
        rf"(?!'|\s+(?:is|was|has|does|did|can|will)(?:n't)?\s+(?!(?:{_SUBJECTS}|anyone|anybody)\b)|\s+"
        r"(?:is|was) an?\b|\s+said\b)"
    )
    rest, count = re.subn(
        rf"(?:^|(?<=[.!?] ))(?:(?:hey|ok|okay|oh|excuse me)[\s,]+)?{called}\b{speaks_of}[\s,.!:?]*"
        rf"|,\s*{called}(?=\s*(?:[,.!?]|$))"
        r"|(?:(?<=\bhello)|(?<=\bhi)|(?<=thanks)|(?<=thank you)|(?<=morning)|(?<=night)|(?<=please)|(?<=\bit)"
        rf"|(?<=\bstop)) {called}\b(?!')",
        "",
        text,
        flags=re.IGNORECASE,
    )
    return rest.strip(), count > 0


def is_participle(word: str) -> bool:
    """By its ending alone, which "bed" and "thing" have too."""
    return word.endswith(("ing", "ed"))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    text = capitalised(text.strip(" ,;:"))
    return text if text.endswith((".", "!", "?", "\u201d")) else f"{text}."


def listed(items: list[str], joint: str = "and") -> str:
    """ "a, b and c"."""
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def entries(text: str) -> list[str]:
    """The things that a bare list names. Among commas, only the first "and" of the last part divides."""
    *first, last = bare(text).strip(" .!").split(",")
    parts = [*first, *f" {last}".split(" and ", 1 if first else -1)]
    return [each.strip() for each in parts if each.strip()]
