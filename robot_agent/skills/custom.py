"""Skills that users add in a profile: a Python function or an MCP tool each, called beside the agent's loop."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from string import Formatter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from robot_agent.config import ClockTime, Folded, Settings, fold, unknown
from robot_agent.messages import Outcome, Perform, Status
from robot_agent.plugins import beside, load_function
from robot_agent.skills.mcp_tools import McpServer, McpTools

_log = logging.getLogger(__name__)
_MOST_SAID_CHARS = 600
_ArgumentType = Literal["text", "number", "integer", "duration", "time", "room", "person"]


class Argument(Settings):
    """`ask` is the question that the robot puts when it is missing. A duration's `range` is in seconds."""

    type: Annotated[_ArgumentType, BeforeValidator(fold)] = "text"
    choices: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    optional: bool = False
    ask: str = Field("", max_length=200)

    def holds(self, number: float) -> bool:
        return abs(number) < 1e15 if self.range is None else self.range[0] <= number <= self.range[1]

    def for_python(self, value: Any) -> Any:
        if self.choices or self.type not in ("duration", "time"):
            return value
        return timedelta(seconds=value) if self.type == "duration" else datetime.fromisoformat(value)


class SkillSettings(Settings):
    """`run` is `module:function` or `file.py:function`, and `tool` is `server/tool`.

    The robot goes to `room` first, and plans it daily `at`. `who` holds roles and names.
    """

    run: str | None = Field(None, pattern=r"^.+:\w+$")
    tool: str | None = Field(None, pattern=r"^[^/]+/.+$")
    phrases: tuple[str, ...] = ()
    arguments: dict[Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")], Argument] = Field(default_factory=dict)
    who: tuple[Folded, ...] = ("resident", "carer")
    confirm: bool = False
    room: Folded | None = None
    at: tuple[ClockTime, ...] = ()

    @field_validator("run")
    @classmethod
    def _beside_profile(cls, run: str | None, info: ValidationInfo) -> str | None:
        return run and beside(run, (info.context or {}).get("folder"))

    @model_validator(mode="after")
    def _check(self) -> "SkillSettings":
        if (self.run is None) == (self.tool is None):
            raise ValueError("give either `run` or `tool`")
        if self.tool and (self.room or self.at):
            raise ValueError("a `tool` is called at once, from where the robot is; remove `room` and `at`")
        if self.at and not all(each.optional for each in self.arguments.values()):
            raise ValueError("nobody gives the arguments of a skill that is planned `at` a time; make them `optional`")
        for gaps in ([gap for _, gap in self.pieces_of(phrase) if gap] for phrase in self.phrases):
            if stray := next((gap for gap in gaps if gap not in self.arguments), None):
                raise ValueError(f"phrases: {unknown('argument', stray, self.arguments)}")
            if len(set(gaps)) < len(gaps):
                raise ValueError("phrases: an argument stands twice in one phrase; remove one")
        return self

    def pieces_of(self, phrase: str) -> list[tuple[str, str]]:
        """Each run of words, with the argument that follows it. With no arguments, braces are plain text."""
        return (
            [(text, gap or "") for text, gap, _, _ in Formatter().parse(phrase)] if self.arguments else [(phrase, "")]
        )

    def is_for(self, name: str | None, role: str) -> bool:
        return role in self.who or (name is not None and fold(name) in self.who)


@dataclass(frozen=True)
class SkillCall:
    """What a skill's function is given. One that takes long should return soon after `cancelled()` turns true."""

    simulated: bool
    cancelled: Callable[[], bool]
    arguments: Mapping[str, Any] = field(default_factory=dict)
    say: Callable[[str], None] = lambda _: None


class CustomSkills:
    def __init__(
        self, skills: Mapping[str, SkillSettings], servers: Mapping[str, McpServer], *, simulated: bool
    ) -> None:
        self._skills, self._simulated, self._tools = skills, simulated, McpTools(servers)
        self._functions = {
            name: load_function(skill.run, f"the profile's skills, {name}", "run")
            for name, skill in skills.items()
            if skill.run
        }

    def perform(self, action: Perform, cancelled: Callable[[], bool]) -> Outcome:
        """Blocks until the function or tool returns, which is success, or raises."""
        said: list[str] = []
        try:
            skill = self._skills[action.skill]
            if skill.tool:
                said.append(self._tools.call(skill.tool, action.arguments))
            else:
                given = {name: skill.arguments[name].for_python(value) for name, value in action.arguments.items()}
                self._functions[action.skill](SkillCall(self._simulated, cancelled, given, said.append))
        except Exception as error:
            _log.warning("the skill %r failed: %r", action.skill, error)
            return Outcome(action.id, Status.FAILED, type(error).__name__)
        printable = "".join(each if each.isprintable() else " " for each in " ".join(map(str, said))[:_MOST_SAID_CHARS])
        return Outcome(action.id, Status.CANCELLED if cancelled() else Status.DONE, text=" ".join(printable.split()))
