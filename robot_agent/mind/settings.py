"""The `persona` and `mind` sections of a profile."""

from datetime import time
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from robot_agent.config import ClockTime, Settings, fold
from robot_agent.memory.record import MAX_TEXT_CHARS
from robot_agent.plugins import beside

Sentence = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_CHARS)]

MAX_ROBOT_NAME_CHARS = 40


class Persona(Settings):
    name: str = Field(default="Pip", min_length=1, max_length=MAX_ROBOT_NAME_CHARS)
    about: str = Field(default="a small, kind home robot", max_length=300)
    memories: tuple[Sentence, ...] = ()

    @property
    def described(self) -> str:
        return f"{self.name}, {self.about}"


class MindSettings(Settings):
    model_calls_per_day: int = Field(default=40, ge=0)
    remarks_per_day: int = Field(default=8, ge=0)
    reflects: bool = True
    reflect_at_importance: float = Field(default=150, gt=0)
    plans: bool = True
    step_minutes: tuple[int, int] = (5, 15)
    unseen_alert_hours: float = Field(default=24, gt=0, le=24 * 365)
    summary_at: ClockTime | None = time(21)
    importance_by_model: bool = False
    reactions_by_model: bool = False
    dialogue_by_model: bool = False
    remember_overheard: bool = False
    lives_alone: bool = False
    trusts_introductions: bool = False
    meeting_policy: str = "round_robin"
    phrases: dict[str, tuple[Sentence, ...]] = Field(default_factory=dict)

    @field_validator("meeting_policy")
    @classmethod
    def _beside_profile(cls, policy: str, info: ValidationInfo) -> str:
        return beside(policy, (info.context or {}).get("folder"))

    @field_validator("summary_at", mode="before")
    @classmethod
    def _never(cls, given: object) -> object:
        return None if isinstance(given, str) and fold(given) == "never" else given

    @field_validator("step_minutes")
    @classmethod
    def _shortest_first(cls, minutes: tuple[int, int]) -> tuple[int, int]:
        if not 2 <= minutes[0] <= minutes[1] <= 60:
            raise ValueError("give the shortest and the longest step, from 2 to 60 minutes, like [5, 15]")
        return minutes
