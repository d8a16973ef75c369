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
_EDGES = ' ,.:;!?"\u201c\u201d'


def named_list(part: Part) -> NamedList:
    return list_called(" ".join([*["my"] * has_any(" ".join(part.spans("")), "my"), *part.spans("list")]))


def list_called(said: str) -> NamedList:
    name = " ".join(word for word in words(said) if word not in ("the", "my", "our", "list", "s"))
    name = _SAME.get(name, name)
    return NamedList(name, name != _SHOPPING and has_any(said, "my"))


def entries_in(part: Part) -> tuple[str, ...]:
    tags = list(part.tags)
    for at in range(1, len(tags) - 1):
        # "A tin of peaches" is one entry, however it was tagged.
        if part.words[at].lower() == "of" and {tags[at - 1], tags[at + 1]} <= {"item", "more"}:
            tags[at] = tags[at + 1] = "more"
    found = replace(part, tags=tuple(tags)).entries() or [each for span in part.spans("what") for each in entries(span)]
    # A stray "a" or "of" is no entry.
    return tuple(each.strip(_EDGES) for each in found if content_words(each))
