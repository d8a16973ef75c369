"""Whether words are meant for the robot."""

import re
from datetime import timedelta

from robot_agent.locales.en.wording.sentences import without_name
from robot_agent.dialogue.understanding import Understanding
from robot_agent.messages import Heard
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.situation import Situation

# For this long after the robot's last word, the same person need not face it or say its name.
_EXCHANGE_OPEN = timedelta(seconds=15)
_ANSWER_OPEN = timedelta(seconds=60)


class Addressing:
    def __init__(self, situation: Situation, understanding: Understanding, arbiter: Arbiter) -> None:
        self._situation, self._understanding, self._arbiter = situation, understanding, arbiter

    def is_direct(self, heard: Heard, text: str) -> bool:
        return heard.faced or self._understanding.names_robot(text)

    def goes_on(self, turn: Turn) -> bool:
        """Whether the turn belongs to a running exchange."""
        others = (name for name in self._situation.picture.present if name and name != turn.speaker)
        if any(without_name(turn.text, name)[1] for name in others):
            return False
        last, speaking = turn.exchange.last_reply, self._arbiter.remark
        window = _ANSWER_OPEN if last and "?" in last.text[-2:] else _EXCHANGE_OPEN
        is_running = self._situation.now - turn.exchange.active_at <= window
        return is_running or (speaking is not None and speaking.to == turn.speaker and bool(speaking.to))

    def is_bare_stop(self, text: str) -> bool:
        """While the robot drives, "stop" is heeded from anyone."""
        is_short = len(text.split()) <= 3 and re.search(r"\b(?:stop|halt)\b", text, re.IGNORECASE)
        return self._arbiter.is_driving and bool(is_short) and self._asks_for("stop", text)

    def must_be_heard(self, heard: Heard, text: str) -> bool:
        """What reaches a robot that was told to stop listening."""
        is_recall = self.is_direct(heard, text) and self._asks_for("chat.start_listening", text)
        return is_recall or self.is_bare_stop(text) or self._understanding.is_cry_for_help(text)

    def _asks_for(self, intent: str, text: str) -> bool:
        return any(request.intent == intent for request in self._understanding.requests(text, self._situation.now))
