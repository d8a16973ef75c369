"""A generative resident, as a scenario describes one."""

from datetime import time

from pydantic import Field, model_validator

from robot_agent.config import ClockTime, Folded, Settings
from robot_agent.mind.settings import Sentence


class Pastime(Settings):
    """`doing` reads after "I'll be". While it lasts, `object` is in `state`."""

    doing: str = Field(min_length=1, max_length=80)
    room: Folded
    object: Folded | None = None
    state: Folded | None = None

    @model_validator(mode="after")
    def _check_object(self) -> "Pastime":
        if (self.object is None) != (self.state is None):
            raise ValueError("`object` and `state` go together; give both or neither")
        return self


class Duty(Pastime):
    start: ClockTime
    end: ClockTime


class Character(Settings):
    about: str = Field(min_length=1, max_length=300)
    bedroom: Folded | None = None
    wakes: ClockTime = time(7)
    sleeps: ClockTime = time(22)
    memories: tuple[Sentence, ...] = Field((), max_length=1000)
    knows: tuple[str, ...] = ()
    duties: tuple[Duty, ...] = Field((), max_length=50)
    wishes: tuple[Sentence, ...] = Field((), max_length=50)
    model_calls_per_day: int = Field(15, ge=0)
