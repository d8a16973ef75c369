"""One interpreter for all of a place's residents, who hear the same lines over and over."""

from datetime import date, datetime, time, tzinfo
from functools import lru_cache

from robot_agent.dialogue.reading import Context, Interpreter, Reading

_MOST_KEPT = 4096


class SharedReadings:
    """Words lean on nothing but their day. A robot must not use it: it keeps people's words past any forgetting."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._read = lru_cache(maxsize=_MOST_KEPT)(self._read_afresh)
        self.read_as, self.without_topic = interpreter.read_as, interpreter.without_topic
        self.amended, self.argument = interpreter.amended, interpreter.argument

    def interpret(self, utterance: str, context: Context) -> list[Reading]:
        return list(self._read(utterance, context.now.date(), context.now.tzinfo))

    def _read_afresh(self, utterance: str, day: date, zone: tzinfo | None) -> list[Reading]:
        return self._interpreter.interpret(utterance, Context(datetime.combine(day, time(), zone)))
