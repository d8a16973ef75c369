"""A call for help, and the question when words may be one."""

from dataclasses import dataclass

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, asking
from robot_agent.mind.concerns.emergency import Emergency
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.manner import Manners


class CallForHelp(Act):
    """Somebody needs help now."""

    intents = ("help",)


@dataclass
class Rescue:
    manners: Manners
    replies: Replies
    emergency: Emergency

    @handles(CallForHelp)
    def call(self, turn: Turn, _: CallForHelp | None = None) -> None:
        # Whoever is in trouble must be able to talk.
        self.manners.listen_again()
        self.replies.clear()
        self.emergency.cry_heard(turn.speaker)

    def ask(self, turn: Turn) -> Response:
        return asking("talk.need_help", CallForHelp(intent="help", text=turn.text), "yes")
