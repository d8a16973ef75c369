"""Spells a word."""

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, asking, declining, telling

_MOST_LETTERS = 45


class Spell(Act):
    intents = ("tool.spell",)
    what: str = ""


class Spelling:
    @handles(Spell)
    def spell(self, _turn: Turn, act: Spell) -> Response:
        letters = [each.upper() for each in act.what if each.isalpha()]
        if not letters:
            return asking("spelling.ask_word", act, "what")
        if len(letters) > _MOST_LETTERS:
            return declining("spelling.too_long")
        return telling("spelling.spelt", word=act.what, letters=letters)
