"""Codes, PINs and passwords, which are never said where a guest may hear."""

from dataclasses import dataclass
from itertools import dropwhile

from robot_agent.dialogue.reading import Context, Interpreter
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.words import words
from robot_agent.mind.faculties.clock import Clock

_PIN_DIGITS = range(4, 9)


@dataclass
class Codes:
    clock: Clock
    interpreter: Interpreter
    lexicon: Lexicon

    def are_in(self, text: str) -> bool:
        """A lone number of a PIN's length counts, whatever the encoder says."""
        numbers = [word for word in words(text) if word.isdigit()]
        is_pin = len(numbers) == 1 and len(numbers[0]) in _PIN_DIGITS
        # "That the password is..." reads as a mere fragment, so it is also read from its first telling word.
        telling = " ".join(dropwhile(lambda word: not self.lexicon.content_words(word), text.split()))
        context = Context(self.clock.now)
        return is_pin or any(self.interpreter.interpret(each, context)[0].holds_code for each in {text, telling})
