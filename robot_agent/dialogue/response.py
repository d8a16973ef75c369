"""What a handler gives back: a key of the phrasebook and its values, and perhaps a question that stays open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.reply import Reply
from robot_agent.trace import Expression

Wanted = Literal["who", "where", "what", "when", "which", "yes", "answer"]


@dataclass(frozen=True)
class OpenQuestion:
    """The answer completes `act`, which is then handled again. If none comes, `otherwise` is handled instead.

    What is `wanted` is a slot, a choice, a yes, or an `answer` in any words, which the handler reads.
    """

    act: Act
    wanted: Wanted
    otherwise: Act | None = None


@dataclass(frozen=True)
class Response:
    """`declined` is true when the robot does not know, may not tell, or cannot do what was asked."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)
    evidence: tuple[int, ...] = ()
    declined: bool = False
    question: OpenQuestion | None = None
    # Whether it ends in a question that no act waits on.
    asks: bool = False
    # As in a `Reply`.
    wonders: str = ""
    draws_on: tuple[int, ...] = ()
    # For the robot's face, where asking or declining does not give the right one.
    expression: Expression | None = None


def telling(key: str, /, evidence: tuple[int, ...] = (), **values: Any) -> Response:
    return Response(key, values, evidence)


def declining(key: str, /, **values: Any) -> Response:
    return Response(key, values, declined=True)


def asking(key: str, act: Act, wanted: Wanted, /, *, declined: bool = False, **values: Any) -> Response:
    return Response(key, values, declined=declined, question=OpenQuestion(act, wanted))


def worded(reply: Reply) -> Response:
    """For what the locale has put into words already, such as an answer from memory."""
    manner: dict[str, Any] = {"asks": reply.asks, "wonders": reply.wonders, "draws_on": reply.draws_on}
    return Response("talk.verbatim", {"text": reply.text}, reply.evidence, reply.declined, **manner)
