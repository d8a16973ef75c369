"""Straightens what people say out of order, or correct as they go, before it is understood."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from robot_agent.locales.en.wording.sentences import bare, mood

_ON_SECOND_THOUGHT = r",? (?:(?:no|sorry|i mean|or rather|make that),? )+"
_HOUR = r"(?:\d\d?(?::\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_LATER = re.compile(rf"\b(?:at|in) (?:{_HOUR}|an?|half)\b", re.IGNORECASE)
_ALIKE = 0.8
_REWRITES = (
    (rf"\bat {_HOUR}{_ON_SECOND_THOUGHT}(?:at )?(?={_HOUR}\b)(?!one (?:is|was|will|else)\b)", "at "),
    (r"\b(1[0-2]|[1-9])([0-5]\d)(?= ?[ap]\.? ?m\b)", r"\1:\2"),
    (r"\bin a half[ -]hour\b", "in half an hour"),
)


def repaired(sentence: str, names: Sequence[str]) -> str:
    for pattern, replacement in _REWRITES:
        sentence = re.sub(pattern, replacement, sentence, flags=re.IGNORECASE)
    name = "|".join([*map(re.escape, names), "everyone", "everybody"])
    sentence = re.sub(
        rf"\b(tell|ask|find|remind|follow) (?:{name}),? (?:(?:no|sorry|i mean),? )+({name})\b(?!'| (?:is|has|can)),?",
        r"\1 \2",
        sentence,
        flags=re.IGNORECASE,
    )
    # Nobody asks to be told what they are saying. That "me" or "you" was a name which sounds like it.
    odd = re.match(
        r"(?:tell|let) (me|you)(?: know)? that (?!\w+ (?:again|one)\b)\w+\W+\w", bare(sentence), re.IGNORECASE
    )
    if odd and not _LATER.search(sentence):
        alike = [each for each in names if SequenceMatcher(None, odd[1].lower(), each.lower()).ratio() >= _ALIKE]
        if len(alike) == 1:
            sentence = re.sub(
                rf"\b(tell|let) {odd[1]}\b", lambda verb: f"{verb[1]} {alike[0]}", sentence, count=1, flags=re.I
            )
    # "Lunch is ready, tell Ada." The comma is needed: nothing may make a message of "... and don't tell Ada".
    told_last = re.fullmatch(
        rf"(.+), (?:so |please )*(?:tell ({name})|let ({name}) know)(?:,? please)?[.!]*", sentence, re.IGNORECASE
    )
    if told_last and mood(told_last[1]) == "statement":
        return f"Tell {told_last[2] or told_last[3]} {told_last[1]}."
    return sentence
