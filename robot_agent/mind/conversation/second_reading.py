"""Has the language model read what the encoder is unsure of, with the acts as tools, and checks its reading."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.reading import Context, Interpreter, Reading, Stance, act_of
from robot_agent.memory.words import words
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, Thoughts, one_line

_NO_TOOL, _UNCLEAR = "no_tool", "unclear"
# No model may choose these, or hold them up.
_NOT_FOR_A_MODEL = ("help", "stop", "forget")
_ARGUMENTS = ("who", "where", "when", "what")
_ARGUMENT_CHARS = 80


@dataclass
class SecondReading:
    thoughts: Thoughts
    interpreter: Interpreter
    acts: Mapping[str, type[Act]]

    def is_worthwhile(self, reading: Reading) -> bool:
        """A confidence is kept from the model, which may be on another machine."""
        is_open = bool(reading.rivals) and reading.act not in _NOT_FOR_A_MODEL
        return is_open and self.thoughts.has_model and not reading.confidential

    def read(self, reading: Reading, context: Context, then: Callable[[Reading], None]) -> None:
        """`then` gets the model's reading or, if it has none that holds, the unsure one."""
        offered = [each for each in reading.rivals if act_of(each) not in _NOT_FOR_A_MODEL]
        tools = {self.acts[intent].__name__: intent for intent in offered if self.acts[intent].is_a_tool}
        # The model is asked only for what the encoder has not found.
        lacking = [
            name for name in _ARGUMENTS if name in self.acts[reading.intent].needs and not getattr(reading.slots, name)
        ]

        def checked(content: Content | None) -> None:
            then(self._checked(reading, tools, content, context) if content else reading)

        properties = {"tool": {"type": "string", "enum": [*tools, _NO_TOOL, _UNCLEAR]}}
        arguments = {name: {"type": "string", "maxLength": _ARGUMENT_CHARS} for name in lacking}
        described = "\n".join(f"- {name}: {self.acts[intent].__doc__}" for name, intent in tools.items())
        blanks = {"words": one_line(reading.text, 400), "tools": described}
        self.thoughts.ask("intent", blanks, properties | arguments, checked, max_tokens=80, priority=FOR_A_PERSON)

    def _checked(self, reading: Reading, tools: Mapping[str, str], content: Content, context: Context) -> Reading:
        """It may choose only what the encoder thought possible, and its arguments must be the speaker's own words."""
        if content["tool"] == _UNCLEAR:
            return replace(reading, by_model=True)
        idle = next((each for each in reading.rivals if not self.acts[each].is_a_tool), "chat")
        said = f" {' '.join(words(reading.text))} "
        spans = {name: content[name] for name in _ARGUMENTS if words(content.get(name, ""))}
        own = {name: span for name, span in spans.items() if f" {' '.join(words(span))} " in said}
        chosen = self.interpreter.read_as(tools.get(content["tool"], idle), reading, own, context)
        return replace(chosen, stance=Stance.ASKED_FOR, by_model=True)
