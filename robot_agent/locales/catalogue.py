"""Opens a locale's language by its code. docs/extending.md lists what its folder must hold."""

from collections.abc import Mapping, Sequence
from typing import Protocol, cast

from robot_agent import locales
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Interpreter
from robot_agent.home.layout import Home
from robot_agent.locales.reading.interpreter import TaggedInterpreter
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.skills.custom import SkillSettings


class Locale(Language, Protocol):
    """A language, with what only the code around the mind asks of it. See `Spoken`."""

    code: str
    tongue: Tongue

    def to(self, person: str | None, /) -> "Locale": ...

    def localised(self, home: Home) -> Home: ...

    def load_models(self, threads: int | None) -> None: ...


def language(code: str, home: Home | None = None, address: Mapping[str, str] | None = None) -> Locale:
    """`home` has the names of rooms and objects, and `address` says who is `formal` and who `familiar`."""
    return cast(Locale, locales.module(code, "language").language(home, address or {}))


def interpreter(
    code: str,
    home: Home | None,
    robot_name: str,
    phrases: Mapping[str, Sequence[str]] | None = None,
    skills: Mapping[str, SkillSettings] | None = None,
) -> Interpreter:
    spoken = language(code, home)
    return TaggedInterpreter(spoken.tongue, home and spoken.localised(home), robot_name, phrases or {}, skills or {})
