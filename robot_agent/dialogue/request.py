"""What someone asked for, typed."""

from dataclasses import dataclass

from robot_agent.dialogue.intents import act_of
from robot_agent.dialogue.time_words import TimeWords

EVERYONE = "everyone"


@dataclass(kw_only=True)
class Request:
    """One thing said to the robot. `intent` is a key of `config/phrases.yaml`, and `text` the words that it covers."""

    intent: str
    text: str
    confidence: float = 1.0
    # Empty when the intent is sure. Otherwise the two or three likeliest, `intent` first, and never stop or help.
    rivals: tuple[str, ...] = ()
    # Residents by their own spelling, or `EVERYONE`. The speaker is not listed.
    people: tuple[str, ...] = ()
    unknown_person: str | None = None
    room: str | None = None
    unknown_place: str | None = None
    thing: str | None = None
    what: str = ""
    when: TimeWords | None = None
    until: TimeWords | None = None
    wants_acknowledgement: bool = False
    confidential: bool = False

    @property
    def act(self) -> str:
        return act_of(self.intent)


def main_request(requests: list[Request]) -> Request:
    """The first that asks for something: a statement before it only prepares the ground."""
    return next((request for request in requests if request.act != "inform"), requests[0])
