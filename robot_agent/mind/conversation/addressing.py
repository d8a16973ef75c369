"""Whether words are meant for the robot."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Reading, Stance
from robot_agent.mind.arbiter import Arbiter

# For this long after the robot's last word, the same person need not face it or say its name.
_EXCHANGE_OPEN = timedelta(seconds=15)
_ANSWER_OPEN = timedelta(seconds=60)
_MOST_WORDS_OF_A_STOP = 3


@dataclass
class Addressing:
    picture: Picture
    language: Language
    arbiter: Arbiter

    def goes_on(self, turn: Turn) -> bool:
        """Whether the turn belongs to a running exchange."""
        others = (name for name in self.picture.present if name and name != turn.speaker)
        if any(self.language.calls(turn.text, name) for name in others):
            return False
        last, speaking = turn.exchange.last_reply, self.arbiter.remark
        is_running = turn.now - turn.exchange.active_at <= (_ANSWER_OPEN if last and last.asks else _EXCHANGE_OPEN)
        return is_running or (speaking is not None and speaking.to == turn.speaker and bool(speaking.to))

    def is_bare_stop(self, text: str, readings: Sequence[Reading]) -> bool:
        """While the robot drives, "stop" is heeded from anyone."""
        is_stop = any(each.intent == "stop" and each.stance is Stance.ASKED_FOR for each in readings)
        return is_stop and self.arbiter.is_driving and len(text.split()) <= _MOST_WORDS_OF_A_STOP
