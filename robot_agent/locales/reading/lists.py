"""Finds which list is meant, and what is to go on or off it."""

from dataclasses import replace

from robot_agent.dialogue.values import NamedList
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.locales.tagger import Part

_OF_AN_ENTRY = ("item", "more")
_EDGES = ' ,.:;!?"\u201c\u201d'


def named_list(tongue: Tongue, part: Part) -> NamedList:
    mine = tongue.cues["my"][:1] * tongue.has(" ".join(part.spans("")), "my")
    return tongue.list_called(" ".join([*mine, *part.spans("list")[-1:]]))


def entries_in(tongue: Tongue, part: Part) -> tuple[str, ...]:
    tags = list(part.tags)
    is_punctuated = any(word.endswith((",", ".", "?", "!")) for word in part.words)
    for at in range(1, len(tags)):
        goes_on = tags[at - 1] in _OF_AN_ENTRY
        # "A tin of peaches" is one entry, however it was tagged.
        if goes_on and part.words[at].lower() in tongue.cues["of"] and tags[at + 1 : at + 2] in (["item"], ["more"]):
            tags[at] = tags[at + 1] = "more"
        # Whoever punctuates would have put a comma between two entries.
        elif goes_on and is_punctuated and tags[at] == "item":
            tags[at] = "more"
    found = replace(part, tags=tuple(tags)).entries() or [
        each for span in part.spans("what") for each in tongue.entries(span)
    ]
    # A stray "a" or "of" is no entry.
    return tuple(each.strip(_EDGES) for each in found if tongue.lexicon.content_words(each))
