"""The shape of a scenario's YAML file. `loading` gives its names and times their meaning."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from robot_agent.config import Folded, Settings
from robot_agent.memory.record import MAX_TEXT_CHARS
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.profile import LocaleCode
from robot_agent.simulation.conditions import SELECTORS

_EFFECTS = (
    "go",
    "say",
    "tell",
    "posture",
    "thing",
    "object",
    "battery",
    "block",
    "unblock",
    "restart",
    "observation",
    "inner_voice",
)
_FOR_AN_AGENT = ("tell", "battery", "restart", "observation", "inner_voice")
_NEEDED_BY = {"who": ("go", "say", "tell", "posture"), "state": ("object",), "room": ("thing",)}
_MOST_ROBOTS = 8
_MOST_PERSONAS = 200


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _compiled(given: Any) -> re.Pattern[str]:
    if not isinstance(given, str):
        raise ValueError("a pattern is text; put it in quotes")
    try:
        return re.compile(given, re.IGNORECASE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(
            f"{given[:60]!r} is not a regular expression ({error}); put a backslash before a literal ( [ * + or ?"
        ) from None


Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Patterns = Annotated[tuple[Annotated[re.Pattern[str], BeforeValidator(_compiled)], ...], BeforeValidator(_listed)]


def _the_one_of(section: Settings, keys: tuple[str, ...]) -> str:
    """Which of `keys` is given."""
    given = [key for key in keys if getattr(section, key) is not None]
    if len(given) > 1:
        raise ValueError(f"has both `{given[0]}` and `{given[1]}`; give each an item of its own")
    if not given:
        raise ValueError(f"needs one of: {', '.join(keys)}")
    if getattr(section, given[0]) is False:
        raise ValueError(f"`{given[0]}` can only be true; correct it or remove the item")
    return given[0]


class StepFile(Settings):
    at: str
    daily: bool = False
    who: str | None = None
    to: str | None = None
    go: str | None = None
    say: str | None = Field(None, min_length=1)
    tell: str | None = Field(None, min_length=1)
    posture: Folded | None = None
    thing: Folded | None = Field(None, min_length=1, max_length=40)
    room: str | None = None
    object: Folded | None = None
    state: Folded | None = None
    battery: float | None = Field(None, ge=0, le=1)
    block: str | None = None
    unblock: str | None = None
    restart: bool | None = None
    observation: str | None = Field(None, max_length=MAX_TEXT_CHARS)
    inner_voice: str | None = Field(None, max_length=MAX_TEXT_CHARS)

    @model_validator(mode="after")
    def _check_keys(self) -> "StepFile":
        effect = _the_one_of(self, _EFFECTS)
        for key, effects in _NEEDED_BY.items():
            needed = effect in effects
            if needed and getattr(self, key) is None:
                raise ValueError(f"`{effect}` needs `{key}`; add it")
            if not needed and getattr(self, key) is not None:
                raise ValueError(f"`{key}` does not go with `{effect}`; remove it")
        if self.to and effect not in _FOR_AN_AGENT:
            raise ValueError(f"`to` does not go with `{effect}`; remove it")
        return self


class ConditionFile(Settings):
    said_to: str | None = None
    heard_by: str | None = None
    entered: str | None = None
    docked: bool | None = None
    alerted: bool | None = None
    notified: Folded | None = None
    changed: Folded | None = None
    memory: Folded | None = None
    by: str | None = None
    between: Words | None = None
    declined: bool | None = None
    has: Patterns = ()
    lacks: Patterns = ()
    at_most: int | None = Field(None, ge=0)

    @property
    def selector(self) -> str:
        return _the_one_of(self, SELECTORS)

    @model_validator(mode="after")
    def _check_keys(self) -> "ConditionFile":
        selector = self.selector
        if self.between is not None and len(self.between) != 2:
            raise ValueError("`between` takes two times; write it like [18:00, 18:30]")
        if self.declined is not None and selector not in ("said_to", "heard_by"):
            raise ValueError(f"`declined` is about speech and does not go with `{selector}`; remove it")
        if (self.has or self.lacks) and selector in ("entered", "docked"):
            raise ValueError(f"`{selector}` has no text for `has` or `lacks` to search; remove them")
        return self


def _briefed(given: Any) -> Any:
    return dict.fromkeys(map(str, given), "") if isinstance(given, list) else given


Name = Annotated[str, Field(min_length=1, max_length=40)]


class TalkFile(Settings):
    at: str
    room: str
    topic: str = Field(min_length=1, max_length=500)
    policy: str = "round_robin"
    seats: Annotated[dict[str, Annotated[str, Field(max_length=300)]], BeforeValidator(_briefed)]
    chair: str | None = None
    turns: int = Field(12, ge=1, le=500)


class ScenarioFile(Settings):
    home: str
    start: str
    until: str
    timezone: str | None = None
    language: LocaleCode | None = None
    people: dict[str, str]
    guests: Words = ()
    carers: Words = ()
    misheard: float = Field(0.0, ge=0, le=1)
    unrecognised: float = Field(0.0, ge=0, le=1)
    robots: dict[Name, str] = Field(default_factory=dict, max_length=_MOST_ROBOTS)
    personas: dict[Name, Character] = Field(default_factory=dict, max_length=_MOST_PERSONAS)
    pastimes: tuple[Pastime, ...] = Field((), max_length=200)
    talks: tuple[TalkFile, ...] = ()
    script: tuple[StepFile, ...] = ()
    expect: tuple[ConditionFile, ...] = ()
