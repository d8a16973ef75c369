"""Puts a question in the plain form that can be matched against memories."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from robot_agent.dialogue.pronouns import named
from robot_agent.dialogue.sentences import AUXILIARIES, WH_WORDS, bare, capitalised, tidy
from robot_agent.memory.words import mentions, stem, stems, words

_LEAD_IN = re.compile(
    r"^(?:(?:do|did|would) you (?:happen to )?(?:know|remember|recall|hear)|(?:have you |got )?any idea|"
    r"(?:tell|remind) me(?: again)?"
    r"|i (?:wonder|was wondering|forget|can't remember|don't remember|(?:want|need|would like) to know)"
    r"|i'd like to know"
    rf"|does any(?:one|body) know)[\s,]+(?=(?:{WH_WORDS}|if|whether)\b)",
    re.IGNORECASE,
)
_SEEN = re.compile(
    r"^(?:(?:have|has) (?:you|anyone|anybody) seen|did you see|i can't find|i'm looking for) (.+?)(?: anywhere)?$", re.I
)
_TOPICAL = re.compile(
    r"^(?:what (?:did|has|have) .+ (?:say|said|tell you|told you|mention(?:ed)?)|what (?:do|did|have) you "
    r"(?:know|remember|heard?|learn(?:ed|t)?)"
    r"|what can you tell me|tell me|(?:is there )?any(?:thing| news)|do you know anything|what's "
    r"(?:new|the news|happening|going on)) (?:about|on|of|with) (.+)",
    re.IGNORECASE,
)
# These shape a question, but the memory that answers it need not hold them.
_FRAME_WORDS = """
tell told say said know remember mention exactly time day date kind sort type name called get got go come put leave
keep find last still yet today now currently these days lately recently anywhere supposed going need happen like
"""
_FRAME_STEMS = frozenset(stem(word) for word in _FRAME_WORDS.split())
_REFERS_BACK = frozenset({"it", "he", "she", "they", "him", "her", "them", "his", "their", "that", "there"})


@dataclass(frozen=True)
class Question:
    """`text` has the asker's name for "I". `word` is "where", "when" and so on, or empty for yes or no."""

    text: str
    word: str
    people: tuple[str, ...]
    key_stems: frozenset[str]
    topic: str | None
    refers_back: bool


def read_question(spoken: str, asker: str | None, names: Collection[str]) -> Question:
    text, was_indirect = _LEAD_IN.subn("", bare(tidy(spoken)))
    if was_indirect:
        text = re.sub(r"^(?:if|whether) ", "", text, flags=re.IGNORECASE)
        text = re.sub(rf"^((?:what|which|how) \w+|{WH_WORDS}) (.+?) (is|are|was|were)\b", r"\1 \3 \2", text, flags=re.I)
    text = _SEEN.sub(r"Where is \1", text)
    text = re.sub(rf"^({WH_WORDS})'?s\b(?!e)", r"\1 is", text, flags=re.IGNORECASE)
    for name in names:
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", name.replace("\\", ""), text, flags=re.IGNORECASE)
    topical = _TOPICAL.match(text)
    if asker:
        text = named(text, asker)
    people = tuple(name for name in dict.fromkeys([*names, *filter(None, [asker])]) if mentions(text, name))
    opens_closed = re.match(rf"(?:{AUXILIARIES})(?:n't)?\b", text, re.IGNORECASE)
    word = None if opens_closed else re.search(rf"\b(?:{WH_WORDS})\b", text.lower())
    is_when = re.search(r"\b(?:what|which) (?:time|day|date)\b", text, re.IGNORECASE)
    key_stems = stems(topical[1] if topical else text) - _FRAME_STEMS - stems(" ".join(people))
    refers_back = bool(_REFERS_BACK & set(words(text))) and not people
    return Question(
        f"{capitalised(text)}?",
        "when" if is_when else word[0] if word else "",
        people,
        frozenset(key_stems),
        topical[1] if topical else None,
        refers_back,
    )
