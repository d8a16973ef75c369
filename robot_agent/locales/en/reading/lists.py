"""Finds which list is meant, and what is to go on or off it."""

from dataclasses import replace

from robot_agent.dialogue.values import NamedList
from robot_agent.locales.en.wording.sentences import entries
from robot_agent.locales.tagger import Part
from robot_agent.memory.words import content_words, has_any, words

_SHOPPING, _TO_DO = "shopping", "to-do"
_SAME = dict.fromkeys(("grocery", "groceries", "food", "supermarket", "shop", "shops", "store", "buy"), _SHOPPING)
_SAME |= dict.fromkeys(("to do", "todo", "to dos", "todos", "do", "things to do", "task", "tasks"), _TO_DO)
_SAME |= {"chore": "chores", "job": "jobs"}
_OF_AN_ENTRY = ("item", "more")
_EDGES = ' ,.:;!?"\u201c\u201d'


def named_list(part: Part) -> NamedList:
    return list_called(" ".join([*["my"] * has_any(" ".join(part.spans("")), "my"), *part.spans("list")[-1:]]))


def list_called(said: str) -> NamedList:
    name = " ".join(word for word in words(said) if word not in ("the", "my", "our", "list", "s"))
    name = _SAME.get(name, name)
    return NamedList(name, name != _SHOPPING and has_any(said, "my"))


def entries_in(part: Part) -> tuple[str, ...]:
    tags = list(part.tags)
    is_punctuated = any(word.endswith((",", ".", "?", "!")) for word in part.words)
    for at in range(1, len(tags)):
        goes_on = tags[at - 1] in _OF_AN_ENTRY
        # "A tin of peaches" is one entry, however it was tagged.
        if goes_on and part.words[at].lower() == "of" and tags[at + 1 : at + 2] in (["item"], ["more"]):
            tags[at] = tags[at + 1] = "more"
        # Whoever punctuates would have put a comma between two entries.
        elif goes_on and is_punctuated and tags[at] == "item":
            tags[at] = "more"
    found = replace(part, tags=tuple(tags)).entries() or [each for span in part.spans("what") for each in entries(span)]
    # A stray "a" or "of" is no entry.
    return tuple(each.strip(_EDGES) for each in found if content_words(each))
