"""Has the language model choose among the readings of an unclear request."""

from collections.abc import Callable

from robot_agent.dialogue.intents import act_of
from robot_agent.dialogue.request import Request
from robot_agent.dialogue.understanding import Understanding
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, one_line

# Stopping, a call for help and erasure are missing on purpose: no model may choose them, or hold them up.
_WISHES = {
    "go_to": "send the robot to a room",
    "find": "have the robot look for someone",
    "follow": "have the robot follow someone",
    "check": "have the robot check on something",
    "dock": "send the robot to its charger",
    "relay": "pass a message to someone",
    "remind": "set a reminder",
    "agenda": "hear their schedule",
    "cancel": "cancel a reminder",
    "inform": "tell the robot a fact",
    "ask": "ask a question about the household",
    "manipulate": "have the robot handle an object",
    "chat": "make small talk",
    "other": "something else",
}


class Settling:
    def __init__(self, situation: Situation, understanding: Understanding) -> None:
        self._situation, self._understanding = situation, understanding
        self._waiting: Callable[[Content | None], None] | None = None
        situation.stream.store.on_stale(self._drop)

    def is_worthwhile(self, request: Request) -> bool:
        acts = {act_of(intent) for intent in request.rivals}
        is_open = len(acts) > 1 and acts <= _WISHES.keys() and not request.confidential
        return is_open and self._situation.settings.dialogue_by_model

    def settle(self, request: Request, then: Callable[[Request], None]) -> None:
        """`then` gets the model's reading or, when none comes in time, the first."""
        intents = {_WISHES[act_of(intent)]: intent for intent in reversed(request.rivals)}

        def chosen(content: Content | None) -> None:
            self._waiting = None
            intent = intents[content["wish"]] if content else request.intent
            is_new = intent != request.intent
            then(self._understanding.read_as(intent, request, self._situation.now) if is_new else request)

        self._waiting = chosen
        blanks = {"words": one_line(request.text), "options": "; ".join(intents)}
        wish = {"wish": {"type": "string", "enum": list(intents)}}
        self._situation.thoughts.ask("intent", blanks, wish, chosen, max_tokens=30, priority=FOR_A_PERSON)

    def stop_waiting(self) -> None:
        """The talk has moved on, and the request must not be lost."""
        if self._waiting:
            self._waiting(None)

    def _drop(self) -> None:
        self._waiting = None
