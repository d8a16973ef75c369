"""Asks whom an act is for, where the name that was given fits nobody, or more than one."""

from collections.abc import Sequence

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, asking


def ask_who(act: Act, who: Sequence[Named]) -> Response:
    unclear = next((each for each in who if not each.known), Named(""))
    if len(unclear.choices) == 1:
        guessed = tuple(Named(each.words, each.choices[0]) if each is unclear else each for each in who)
        return asking("people.choose", act.but(who=guessed), "yes", choices=unclear.choices)
    if unclear.choices:
        return asking("people.choose", act, "who", choices=unclear.choices)
    if unclear.words:
        return asking("people.unknown", act, "who", declined=True, words=unclear.words)
    return asking("people.who", act, "who")


def are_known(who: Sequence[Named]) -> bool:
    return all(each.known for each in who)
