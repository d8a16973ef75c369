"""Skills that users add in a profile: a Python function each, which the body calls beside the agent's loop."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pydantic import Field, ValidationInfo, field_validator

from robot_agent.config import ClockTime, Folded, Settings
from robot_agent.messages import Outcome, Perform, Status
from robot_agent.plugins import beside, load_function

_log = logging.getLogger(__name__)


class SkillSettings(Settings):
    """`run` is `module:function` or `file.py:function`. The robot goes to `room` first, and plans it daily `at`."""

    run: str = Field(pattern=r"^.+:\w+$")
    phrases: tuple[str, ...] = ()
    room: Folded | None = None
    at: tuple[ClockTime, ...] = ()

    @field_validator("run")
    @classmethod
    def _beside_profile(cls, run: str, info: ValidationInfo) -> str:
        return beside(run, (info.context or {}).get("folder"))


@dataclass(frozen=True)
class SkillCall:
    """What a skill's function is given. One that takes long should return soon after `cancelled()` turns true."""

    simulated: bool
    cancelled: Callable[[], bool]


class CustomSkills:
    def __init__(self, skills: Mapping[str, SkillSettings]) -> None:
        self._functions = {
            name: load_function(skill.run, f"the profile's skills, {name}", "run") for name, skill in skills.items()
        }

    def perform(self, action: Perform, call: SkillCall) -> Outcome:
        """Blocks until the function returns, which is success, or raises."""
        try:
            self._functions[action.skill](call)
        except Exception as error:
            _log.warning("the skill %r failed: %r", action.skill, error)
            return Outcome(action.id, Status.FAILED, type(error).__name__)
        return Outcome(action.id, Status.CANCELLED if call.cancelled() else Status.DONE)
