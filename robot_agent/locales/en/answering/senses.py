"""What words stand for, so that "mobile" finds "phone", and "house keys" do not find "car keys"."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from robot_agent.config import Settings, load_yaml
from robot_agent.locales.en.wording.sentences import is_participle
from robot_agent.memory.words import STOP_WORDS, stem, words

_DETERMINERS = frozenset({"the", "a", "an", "my", "our", "your", "his", "her", "their", "s", "some"})


class _Synonyms(Settings):
    same: str
    opposite: str


@dataclass(frozen=True)
class _Thesaurus:
    groups: dict[str, list[str]]  # by the stem of each member
    phrases: dict[str, str]
    phrase_pattern: re.Pattern[str]
    opposites: list[frozenset[str]]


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
    opposites = [frozenset(stem(word) for word in words(line)) for line in listed.opposite.splitlines()]
    return _Thesaurus(groups, phrases, pattern, opposites)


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


def with_opposites(meant: frozenset[str]) -> frozenset[str]:
    return meant.union(*(pair for pair in _thesaurus().opposites if pair & meant))


def in_words_of(text: str, model: str) -> str:
    """`text`, with each word that `model` has a synonym for changed to that synonym."""
    theirs = {sense(word): word for word in _tokens(model) if word not in STOP_WORDS}

    def swap(match: re.Match[str]) -> str:
        word = match[0].lower()
        other = theirs.get(sense(word), word)
        return match[0] if stem(other) == stem(word) else other

    return re.sub(r"[^\W_]+", swap, text)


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


def qualifiers(text: str, noun: str) -> frozenset[str]:
    """The senses between a determiner and the sense `noun`: "spare" and "door" in "the spare door key"."""
    tokens = _tokens(text)
    for index, word in enumerate(tokens):
        if sense(word) == noun:
            for start in range(index - 1, max(index - 4, -1), -1):
                if tokens[start] in _DETERMINERS:
                    return frozenset(map(sense, tokens[start + 1 : index]))
                if tokens[start] in STOP_WORDS:
                    break
    return frozenset()


def noun_phrases(text: str) -> list[frozenset[str]]:
    """The senses of each phrase that a determiner opens. Lacking a parser, that is how a noun is told from a verb."""
    tokens = _tokens(text)
    pairs = [tokens[index + 1 : index + 3] for index, word in enumerate(tokens) if word in _DETERMINERS]
    phrases = [" ".join(pair[:1] if pair and is_participle(pair[-1]) else pair) for pair in pairs]
    return [frozenset(_leading_senses(phrase)) for phrase in phrases]


def things(text: str) -> frozenset[str]:
    return frozenset().union(*noun_phrases(text))


def owners(text: str, noun: str) -> set[str]:
    """Whose the sense `noun` is said to be, in lower case: "ada" in "Ada's new coat"."""
    found = re.findall(r"(\w+)'s(?=((?: (?:[\w-]+)){1,3}))", text.lower())
    return {owner for owner, rest in found if owner not in STOP_WORDS and noun in _leading_senses(rest)}


def _leading_senses(text: str) -> list[str]:
    tokens = _tokens(text)
    end = next((index for index, word in enumerate(tokens) if word in STOP_WORDS), len(tokens))
    return [sense(word) for word in tokens[:end]]


def _tokens(text: str) -> list[str]:
    known = _thesaurus()
    return words(known.phrase_pattern.sub(lambda match: known.phrases[match[0]], text.lower()))
