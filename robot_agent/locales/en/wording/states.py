"""Questions about which of two opposite states a thing is in."""

from robot_agent.memory.words import words

_OPPOSITES = {state: pair for pair in (("open", "closed"), ("on", "off"), ("up", "down")) for state in pair}
_OPPOSITES["shut"] = _OPPOSITES["closed"]


def state_asked(question: str) -> tuple[str, tuple[str, str]] | None:
    """For "Is the door shut?": "Is the door", and the two states."""
    said = question.rstrip("?. ").split()
    if len(said) < 3 or said[0].lower() not in ("is", "are") or "i" in words(question):
        return None
    if (pair := _OPPOSITES.get(said[-1].lower())) is None:
        return None
    is_either = said[-2].lower() == "or" and said[-3].lower() in _OPPOSITES
    return " ".join(said[: -3 if is_either else -1]), pair
