"""Passes on memories and messages. A memory is quoted, since a turned sentence would need a parser to be sure of."""

import re
from dataclasses import dataclass
from datetime import datetime

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.de.wording.pronouns import Person, turned
from robot_agent.locales.de.wording.sentences import (
    QUESTION_WORDS,
    as_sentence,
    capitalised,
    continued,
    mood,
    quoted,
    split_sentences,
    stated,
    tidy,
)
from robot_agent.locales.de.wording.time_phrases import past_phrase
from robot_agent.locales.reader import as_said
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import has_any

_NEAR_DAYS = ("heute", "morgen", "übermorgen", "gestern")
_INFINITIVE = re.compile(r"(?:\bzu [a-zäöüß]+n|\b[a-zäöüß]+zu[a-zäöüß]{3,}n)(?:$|,| wenn | und )")
_SUBORDINATE = re.compile(rf"(?:dass|ob|{QUESTION_WORDS}) ")
_DOSE = re.compile(
    r"^(?:(?:an|für) )?(?:(?:mein|dein|sein|ihr|unser)\w*|de[nr]|die|das)? ?|(?: ein)? ?zu ?nehmen.*$", re.I
)


@dataclass(frozen=True)
class Retelling:
    is_formal: bool

    def retold(self, memory: Memory, listener: str | None, now: datetime) -> str:
        text, when = as_sentence(stated(tidy(memory.text))), past_phrase(memory.time, now)
        if memory.source is Source.INFERRED:
            return f"Mein Eindruck: {text}"
        if memory.source is Source.GIVEN:
            return text if memory.speaker else f"Mir wurde gesagt: {text}"
        if memory.source not in (Source.TOLD, Source.ASKED):
            return f"{capitalised(when)} habe ich notiert: {text}"
        is_own = listener is not None and listener == memory.speaker
        who = ("Sie haben" if self.is_formal else "Du hast") if is_own else f"{memory.speaker or 'Jemand'} hat"
        return f"{who} {'mir ' * bool(memory.room)}{when} gesagt: {quoted(text)}"

    def content(self, commitment: Commitment, listener: str | None, now: datetime, _names: object = ()) -> str:
        """What the sender said, for this listener: turned where that is sure, and else quoted."""
        text, you = commitment.what.rstrip("."), Person(is_formal=self.is_formal)
        if not text or text.startswith("\u201e"):
            return text
        is_outdated = commitment.made_at.date() != now.date() and has_any(text, *_NEAR_DAYS)
        if is_outdated and not commitment.schedule:
            return f"{quoted(text)}, gesagt {past_phrase(commitment.made_at, now)}"
        if commitment.is_typed:
            return text if commitment.kind is Kind.REMINDER else quoted(text)
        is_addressed = listener == commitment.to != commitment.sender and commitment.kind is not Kind.INVITATION
        speaker = you if listener == commitment.sender else Person(commitment.sender or "jemand")
        addressee = Person(is_formal=self.is_formal) if is_addressed else None
        return turned(text, speaker, addressee) or quoted(text)

    def turned(self, text: str) -> str:
        """The listener's own words, said back."""
        return text and continued(turned(text, Person(is_formal=self.is_formal)) or quoted(text))


def linked(text: str) -> str:
    """`text` as it follows "ich erinnere dich" or "die Erinnerung"."""
    if not text or text.lower().startswith(("an ", "ans ")):
        return continued(text)
    if text.startswith("für "):
        return f"an {text[4:]}"
    if text.startswith("dass ") or _INFINITIVE.search(text):
        return f"daran, {continued(text.removeprefix('um '))}"
    return f"daran: {capitalised(text)}"


def purpose(text: str) -> str:
    """`text` as it follows "der Timer"."""
    return text if not text or text.startswith("für ") else f"für {text}"


def told(text: str) -> str:
    """`text` as it follows "ausrichten" or "fragen", with the mark between."""
    if _SUBORDINATE.match(text) or (_INFINITIVE.search(text) and not text.startswith("\u201e")):
        return f", {text}"
    return f": {capitalised(text)}"


def medicine_named(text: str) -> str:
    """ "Meine Tabletten zu nehmen" names "Tabletten"."""
    return _DOSE.sub("", text).strip() or text


def minuted(memory: Memory, most_chars: int) -> str:
    """Word for word. Whole sentences are left off the end."""
    kept = split_sentences(tidy(memory.text)) or [memory.text]
    while len(kept) > 1 and len(" ".join(kept)) > most_chars:
        kept.pop()
    verb = "fragte" if mood(kept[0]) == "question" else "sagte"
    return f"{memory.speaker or 'Jemand'} {verb}: {quoted(as_sentence(' '.join(kept)))}"


def in_third_person(memory: Memory) -> str:
    return as_said(memory.speaker, stated(tidy(memory.text)))
