"""What goes into answering a question, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from robot_agent.locales.en.answering.accounts import Account
from robot_agent.dialogue.reply import Reply
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory


@dataclass(frozen=True)
class Asking:
    """Who asks, before whom, and what the talk has just been about."""

    asker: str | None
    audience: Audience
    now: datetime
    focus: Sequence[Memory] = ()


@dataclass(frozen=True)
class Finding:
    """Code's own reply, and the accounts from which a language model might word one."""

    reply: Reply
    notes: Sequence[Account] = ()
