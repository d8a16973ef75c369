"""Turns pronouns round, so that one person's words can be passed on. No other word is added or dropped."""

import re
from collections.abc import Collection, Mapping
from itertools import pairwise

from robot_agent.locales.en.words.stemming import STOP_WORDS

_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?", re.IGNORECASE)
_CLAUSE_OPENERS = frozenset({"", "that", "if", "whether", "when", "where", "what", "how", "why", "and", "but", "so"})
_CLAUSE_OPENERS |= {"because", "before", "after", "until", "while", "think", "know", "hope", "said", "once", "who"}
_PLURAL_VERBS = {"am": "are", "is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_PLURAL_VERBS |= {"isn't": "aren't", "wasn't": "weren't", "hasn't": "haven't", "doesn't": "don't"}
_NEVER_OWNED = STOP_WORDS | {"later", "back", "tonight", "tomorrow", "today", "soon"}
_ADVERBS = frozenset({"still", "really", "never", "always", "also", "just", "already"})

_SAFE_OPENING = re.compile(
    r"(?:my|me|i'(?:m|ve|ll|d)|i (?:am|have|had|was|will|can|(?!\w*eed\b)\w+ed))\b", re.IGNORECASE
)


def _first_person(subject: str, obj: str, possessive: str, standing: str, reflexive: str) -> dict[str, str]:
    table = {"me": obj, "us": obj, "my": possessive, "our": possessive, "mine": standing, "ours": standing}
    table |= {"myself": reflexive, "ourselves": reflexive, "i'm": f"{subject}'re", "we're": f"{subject}'re"}
    table |= {"im": f"{subject}'re", "ive": f"{subject}'ve"}
    return table | {f"{old}{end}": f"{subject}{end}" for old in ("i", "we") for end in ("", "'ve", "'ll", "'d")}


_TO_YOU = _first_person("you", "you", "your", "yours", "yourself")
_TO_THEY = _first_person("they", "them", "their", "theirs", "themselves")
_TO_ROBOT = {"your": "my", "yours": "mine", "yourself": "myself", "you're": "I'm", "you've": "I've"}
_TO_ROBOT |= {"you'll": "I'll", "you'd": "I'd"}
_THIRD_TO_YOU = {"him": "you", "his": "your", "hers": "yours", "himself": "yourself", "herself": "yourself"}
_THIRD_SUBJECTS = {
    f"{old}{end}": f"you{new}"
    for old in ("he", "she")
    for end, new in (("", ""), ("'s", "'re"), ("'ll", "'ll"), ("'d", "'d"))
}


def turned(text: str, *, to_speaker: bool, to_addressee: bool = False, names: Collection[str] = ()) -> str:
    """`text`, as the robot says it to the one who spoke it or to someone else.

    In a message, `to_addressee`, "he" and "her" are the listener, unless someone else has come up first.
    """
    first_person = _TO_YOU if to_speaker else _TO_THEY
    tokens = list(_TOKEN.finditer(text))
    lowered = [token[0].lower() for token in tokens]
    others = {name.lower() for name in names}
    swaps: dict[int, str] = {}
    other_person = other_subject = False
    for index, word in enumerate(lowered):
        before, after = lowered[index - 1] if index else "", lowered[index + 1] if index + 1 < len(lowered) else ""
        opens_clause = before in _CLAUSE_OPENERS or bool(text[tokens[index - 1].end() : tokens[index].start()].strip())
        if word in first_person and tokens[index][0] != "US" and not (word == "mine" and before in ("a", "the")):
            swaps[index] = first_person[word]
            if word == "i":
                _agree(lowered, index, swaps, third_person=False)
        elif word == "you":
            swaps[index] = "I" if opens_clause else "me"
            if opens_clause and after in ("are", "were"):
                swaps[index + 1] = "am" if after == "are" else "was"
        elif word in _TO_ROBOT:
            swaps[index] = _TO_ROBOT[word]
        elif to_addressee and word in _THIRD_SUBJECTS:
            other_person |= other_subject
            if not other_person:
                is_perfect = word.endswith("'s") and after in ("got", "been", "had", "left", "forgotten")
                swaps[index] = "you've" if is_perfect else _THIRD_SUBJECTS[word]
                if "'" not in word:
                    _agree(lowered, index, swaps, third_person=True)
        elif to_addressee and not other_person and word in (*_THIRD_TO_YOU, "her"):
            owns = after and after not in _NEVER_OWNED
            swaps[index] = _THIRD_TO_YOU.get(word, "your" if owns else "you")
        other_subject |= opens_clause and word in ("the", "a", "my", "our", "his", "her")
        other_person |= word.removesuffix("'s") in others
    if to_speaker and to_addressee:
        swaps = {index: word for index, word in swaps.items() if lowered[index] not in (*_THIRD_TO_YOU, "her")}
    return _swapped(text, tokens, swaps)


def named(text: str, name: str) -> str:
    """`text` with its speaker's name for "I" and "my". For matching, not for speaking: verbs are left alone."""
    table = {"i": name, "me": name, "myself": name, "my": f"{name}'s", "mine": f"{name}'s", "i'm": f"{name} is"}
    table |= {"i've": f"{name} has", "i'll": f"{name} will", "i'd": f"{name} would"}
    tokens = list(_TOKEN.finditer(text))
    lowered = [token[0].lower() for token in tokens]
    swaps = {index: table[word] for index, word in enumerate(lowered) if word in table}
    for index in [index for index in swaps if lowered[index] == "i"]:
        for beside in (index - 1, index + 1):
            if 0 <= beside < len(lowered) and lowered[beside] in ("am", "have", "do", "don't"):
                swaps[beside] = {"am": "is", "have": "has", "do": "does", "don't": "doesn't"}[lowered[beside]]
    return _swapped(text, tokens, swaps)


def named_in_third_person(text: str, name: str) -> str:
    """`text` with `name` for "he", "she" and their other forms."""
    table = dict.fromkeys(("he", "she", "him", "her"), name) | dict.fromkeys(("he's", "she's"), f"{name} is")
    tokens = list(_TOKEN.finditer(text))
    lowered = [token[0].lower() for token in tokens]
    swaps = {index: table[word] for index, word in enumerate(lowered) if word in table}
    for index, (word, after) in enumerate(pairwise(lowered)):
        if word == "his" or (word == "her" and after not in _NEVER_OWNED):
            swaps[index] = f"{name}'s"
    return _swapped(text, tokens, swaps)


def spoken_of(text: str, name: str) -> str:
    """What `name` said of themself, as another passes it on. A verb that would have to change is left to "they"."""
    first = next((token for token in _TOKEN.finditer(text) if token[0].lower() in _TO_THEY and token[0] != "US"), None)
    if first is None:
        return text
    opening = _SAFE_OPENING.match(text, first.start())
    if opening is None:
        words = turned(text, to_speaker=False)
        return f"{name} says that {words[0].lower() + words[1:] if first.start() == 0 else words}"
    rest = turned(f"_{text[opening.end() :]}", to_speaker=False)[1:]
    return text[: first.start()] + named(opening[0], name) + rest


def _agree(lowered: list[str], subject: int, swaps: dict[int, str], *, third_person: bool) -> None:
    """Give the verb after `subject` the form that "you" and "they" take."""
    index = next((index for index in range(subject + 1, len(lowered)) if lowered[index] not in _ADVERBS), None)
    if index is None:
        return
    verb = lowered[index]
    if verb in _PLURAL_VERBS:
        swaps[index] = _PLURAL_VERBS[verb]
    elif third_person and verb.endswith("s") and not verb.endswith(("ss", "'s")):
        if verb.endswith("ies") and len(verb) > len("dies"):
            swaps[index] = f"{verb[:-3]}y"
        else:
            swaps[index] = verb[:-2] if verb.endswith(("ches", "shes", "sses")) else verb[:-1]


def _swapped(text: str, tokens: list[re.Match[str]], swaps: Mapping[int, str]) -> str:
    for index in sorted(swaps, reverse=True):
        token, word = tokens[index], swaps[index]
        if not token.start() or text[: token.start()].endswith((". ", "! ", "? ")):
            word = word[0].upper() + word[1:]
        text = text[: token.start()] + word + text[token.end() :]
    return text
