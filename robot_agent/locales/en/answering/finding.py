"""What goes into answering a question, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering.accounts import Account

__all__ = ["Asking", "Finding"]


@dataclass(frozen=True)
class Finding:
    """Code's own reply, and the accounts from which a language model might word one."""

    reply: Reply
    notes: Sequence[Account] = ()
