"""A reminder as it is typed into a form, and as it is kept to be spoken."""

from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import capitalised, mood
from robot_agent.memory.words import has_any

_AS_IT_IS = "of this: "
_LINKS = ("to ", "not to ", "that ", "about ", "of ")


def as_reminder(typed: str, *, is_a_task: bool, is_the_listeners: bool) -> str:
    """ "Take my tablets" is "to take your tablets", if it is typed on the listener's behalf."""
    text = typed.strip().rstrip(".")
    text = text if has_any(text, "you", "your") else turned(text, to_speaker=is_the_listeners)
    lowered = text[:1].lower() + text[1:]
    if lowered.startswith(_LINKS):
        return lowered
    if mood(text) == "statement":
        return f"that {continued(text)}"
    if is_a_task and mood(text) == "command":
        return f"not to {lowered[6:]}" if lowered.startswith("don't ") else f"to {lowered}"
    return _AS_IT_IS + text


def as_typed(what: str) -> str:
    return capitalised(what.removeprefix(_AS_IT_IS).removeprefix("to ").removeprefix("that "))
