"""Codes, PINs and passwords, which are never said where a guest may hear."""

from dataclasses import dataclass

from robot_agent.dialogue.reading import Context, Interpreter
from robot_agent.memory.words import words
from robot_agent.mind.faculties.clock import Clock

_PIN_DIGITS = range(4, 9)


@dataclass
class Codes:
    clock: Clock
    interpreter: Interpreter

    def are_in(self, text: str) -> bool:
        """A lone number of a PIN's length counts, whatever the encoder says."""
        numbers = [word for word in words(text) if word.isdigit()]
        is_pin = len(numbers) == 1 and len(numbers[0]) in _PIN_DIGITS
        return is_pin or self.interpreter.interpret(text, Context(self.clock.now))[0].holds_code
