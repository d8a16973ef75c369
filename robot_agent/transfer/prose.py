"""Plain text as memories: one for each sentence, list item or phrase between semicolons."""

import re
from collections.abc import Iterator
from datetime import datetime

from robot_agent.errors import InputError
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.memory.record import Draft, Source, check_text
from robot_agent.transfer.entries import Entry

_MARKER = re.compile(r"\s*(?:#+|[-*•]|\d+[.)])\s+")
_REFERS_BACK = re.compile(r"(?:he|she|they|it|his|her|their|its|this|these|both)\b", re.IGNORECASE)
_JOINED_CHARS = 400


def read_prose(where: str, content: str, now: datetime) -> list[Entry]:
    entries = []
    for number, paragraph in _paragraphs(content):
        for text in _statements(paragraph):
            try:
                check_text(text)
            except InputError as error:
                raise InputError(f"{where}, line {number}: {error}") from None
            entries.append(Entry(Draft(source=Source.GIVEN, text=text, time=now), is_dated=False))
    return entries


def _paragraphs(content: str) -> Iterator[tuple[int, str]]:
    """Each with its first line's number. Only a line that is wrapped in mid-sentence runs on into the next."""
    first, lines = 1, [""]
    for number, line in enumerate([*content.split("\n"), ""], 1):
        marker, text = _MARKER.match(line), line.strip()
        is_wrapped = text[:1].islower() or len(lines[-1]) > 60 or lines[-1].endswith((",", "."))
        if marker or not text or not is_wrapped:
            yield first, " ".join(" ".join(lines).split())
            first, lines = number, []
        lines.append(line[marker.end() :].strip() if marker else text)


def _statements(paragraph: str) -> list[str]:
    """A sentence that begins with a pronoun stays with the one before, which says who is meant."""
    statements: list[str] = []
    for phrase in paragraph.split("; "):
        for place, sentence in enumerate(each.strip() for each in split_sentences(phrase)):
            if statements and _REFERS_BACK.match(sentence) and len(statements[-1]) + len(sentence) < _JOINED_CHARS:
                statements[-1] += f"{' ' if place else '; '}{sentence}"
            elif any(char.isalnum() for char in sentence):
                statements.append(sentence)
    return statements
