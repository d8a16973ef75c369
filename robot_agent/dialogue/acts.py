"""An act is one thing that can be said to the robot, typed."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict

from robot_agent.dialogue.reading import Reading, Slots, Stance, act_of


class Act(BaseModel):
    """A subclass names its `intents`, and takes the values of `Slots` for which it has a field of the same name.

    Its docstring describes it to the language model.
    """

    model_config = ConfigDict(frozen=True)
    intents: ClassVar[tuple[str, ...]]
    # Whether the language model may choose it, and the slots that it is no use without.
    is_a_tool: ClassVar[bool] = False
    needs: ClassVar[tuple[str, ...]] = ()
    intent: str
    text: str
    confidential: bool = False
    is_question: bool = False
    refers_back: bool = False
    # Whether the speaker has said yes to the robot's question about it.
    confirmed: bool = False
    # Whether it is the last act again, corrected, and takes its place.
    amends: bool = False

    @property
    def act(self) -> str:
        return act_of(self.intent)

    @classmethod
    def slot_names(cls) -> list[str]:
        return [name for name in cls.model_fields if name in Slots.model_fields]

    @classmethod
    def of(cls: type["ActT"], reading: Reading) -> "ActT":
        return cls(
            intent=reading.intent,
            text=reading.text,
            confidential=reading.confidential,
            is_question=reading.is_question,
            refers_back=reading.refers_back,
            **{name: getattr(reading.slots, name) for name in cls.slot_names()},
        )

    def but(self: "ActT", **changes: Any) -> "ActT":
        return self.model_copy(update=changes)


ActT = TypeVar("ActT", bound=Act)
MethodT = TypeVar("MethodT", bound=Callable[..., Any])
_MARK = "handled_act"


def handles(act: type[Act], stance: Stance = Stance.ASKED_FOR) -> Callable[[MethodT], MethodT]:
    """Marks a capability's method `(turn, act) -> Response | None`. None means that the reply will come later."""

    def mark(method: MethodT) -> MethodT:
        setattr(method, _MARK, (act, stance))
        return method

    return mark


def handlers_of(capability: type) -> dict[tuple[type[Act], Stance], Callable[..., Any]]:
    return {getattr(method, _MARK): method for method in vars(capability).values() if hasattr(method, _MARK)}
