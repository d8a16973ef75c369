"""Plain words for secrecy count whatever the encoder says: a missed confidence does more harm than a needless one."""

import re

_SECRECY = re.compile(
    r"\b(?:secret(?:ly)?|in confidence|confidential(?:ly)?|privately|in private|a surprise"
    r"|between (?:us|ourselves|you and (?:me|i)|the two of us)|to yourself"
    r"|(?:don'?t|do not|mustn'?t|must not|never) (?:you )?(?:go )?(?:tell(?:ing)?|mention|repeat|share)\b(?! me\b))\b",
    re.IGNORECASE,
)


def speaks_of_secrecy(text: str) -> bool:
    return _SECRECY.search(text) is not None
