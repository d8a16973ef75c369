"""The profile's `memory` section."""

from pydantic import Field

from robot_agent.config import Settings


class MemorySettings(Settings):
    """A sighting expires if it is no more important than `routine_importance`, and unused for `routine_days`."""

    routine_days: int = Field(default=90, ge=1, le=36_500)
    routine_importance: float = Field(default=2, ge=0, le=10)
