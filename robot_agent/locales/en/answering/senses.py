"""What words stand for, so that "mobile" finds "phone"."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from robot_agent.config import Settings, load_yaml
from robot_agent.locales.en.wording.sentences import is_participle
from robot_agent.locales.en.words.stemming import STOP_WORDS, stem
from robot_agent.memory.words import words

_DETERMINERS = frozenset({"the", "a", "an", "my", "our", "your", "his", "her", "their", "s", "some"})


class _Synonyms(Settings):
    same: str


@dataclass(frozen=True)
class _Thesaurus:
    groups: dict[str, list[str]]  # by the stem of each member
    phrases: dict[str, str]
    phrase_pattern: re.Pattern[str]


@cache
def _thesaurus() -> _Thesaurus:
    listed = load_yaml(Path(__file__).with_name("synonyms.yaml"), _Synonyms)
    groups: dict[str, list[str]] = {}
    phrases: dict[str, str] = {}
    for line in listed.same.splitlines():
        members = [member.strip().lower() for member in line.split(",")]
        single = [member for member in members if member.isalnum()] or ["".join(words(members[0]))]
        groups |= {stem(member): single for member in single}
        phrases |= {member: single[0] for member in members if not member.isalnum()}
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases)) or '$^'})\b")
    return _Thesaurus(groups, phrases, pattern)


def sense(word: str) -> str:
    """One stem for a word and all its synonyms."""
    group = _thesaurus().groups.get(stem(word))
    return stem(group[0] if group else word)


def senses(text: str) -> frozenset[str]:
    return frozenset(sense(word) for word in _tokens(text) if word not in STOP_WORDS)


def synonyms(text: str) -> list[str]:
    """Other words for those of `text`."""
    tokens = _tokens(text)
    return [other for word in tokens for other in _thesaurus().groups.get(stem(word), ()) if other not in tokens]


def with_name_for(alias: str, name: str, text: str) -> str:
    """`text` with `name` for an alias such as "my mum", or "mother", but not for "Ben's mum"."""
    said, wanted = text.split(), [sense(word) for word in words(alias) if word not in _DETERMINERS]
    # Each word's sense, less any "'s" or question mark.
    meant = [sense(next(iter(words(word)), "")) for word in said]
    for start in range(len(said) if wanted else 0):
        end, before = start + len(wanted), said[start - 1].lower() if start else ""
        is_anothers = before in ("his", "her", "their", "your") or (
            before.endswith("'s") and before[:-2] not in STOP_WORDS
        )
        if meant[start:end] == wanted and not is_anothers:
            ending = said[end - 1][len(words(said[end - 1])[0]) :]
            return " ".join([*said[: start - (before in _DETERMINERS)], name + ending, *said[end:]])
    return text


def noun_phrases(text: str) -> list[frozenset[str]]:
    """The senses of each phrase that a determiner opens. Lacking a parser, that is how a noun is told from a verb."""
    tokens = _tokens(text)
    pairs = [tokens[index + 1 : index + 3] for index, word in enumerate(tokens) if word in _DETERMINERS]
    phrases = [" ".join(pair[:1] if pair and is_participle(pair[-1]) else pair) for pair in pairs]
    return [frozenset(_leading_senses(phrase)) for phrase in phrases]


def naming_words(text: str, keys: frozenset[str]) -> list[str]:
    """The key words of each phrase that picks out one thing, as "the key" does and "a key" does not."""
    tokens = _tokens(text)
    starts = [index + 1 for index, word in enumerate(tokens) if word in _DETERMINERS - {"a", "an", "some"}]
    phrases = (takewhile(lambda word: sense(word) in keys, tokens[start : start + 2]) for start in starts)
    return list(filter(None, map(" ".join, phrases)))


def things(text: str) -> frozenset[str]:
    return frozenset().union(*noun_phrases(text))


def _leading_senses(text: str) -> list[str]:
    tokens = _tokens(text)
    end = next((index for index, word in enumerate(tokens) if word in STOP_WORDS), len(tokens))
    return [sense(word) for word in tokens[:end]]


def _tokens(text: str) -> list[str]:
    known = _thesaurus()
    return words(known.phrase_pattern.sub(lambda match: known.phrases[match[0]], text.lower()))
