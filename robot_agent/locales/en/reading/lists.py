"""Which list some words name."""

from robot_agent.dialogue.values import SHOPPING, TO_DO, NamedList
from robot_agent.memory.words import has_any, words

_SAME = dict.fromkeys(("grocery", "groceries", "food", "supermarket", "shop", "shops", "store", "buy"), SHOPPING)
_SAME |= dict.fromkeys(("to do", "todo", "to dos", "todos", "do", "things to do", "task", "tasks"), TO_DO)
_SAME |= {"chore": "chores", "job": "jobs"}


def list_called(said: str) -> NamedList:
    name = " ".join(word for word in words(said) if word not in ("the", "my", "our", "list", "s"))
    name = _SAME.get(name, name)
    return NamedList(name, name != SHOPPING and has_any(said, "my"))
