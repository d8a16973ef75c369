"""What the robot says in return."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reply:
    """`declined` is true when the robot does not know, may not tell, or cannot do what was asked."""

    text: str
    evidence: tuple[int, ...] = ()
    declined: bool = False
    # Whether it ends in a question to the listener.
    asks: bool = False
    # That question, if it is small talk, and the records that small talk may give away without citing them.
    wonders: str = ""
    draws_on: tuple[int, ...] = ()


def refusal(text: str) -> Reply:
    return Reply(text, declined=True)
