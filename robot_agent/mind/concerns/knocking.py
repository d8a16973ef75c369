"""Asks at the door of a private room that no sensor watches. Any voice says that it is occupied."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Priority, Proposal, Remark
from robot_agent.skills.commands import Result

_ANSWER_WAIT = timedelta(seconds=8)


@dataclass
class Knocking:
    clock: Clock
    picture: Picture
    language: Language

    def __post_init__(self) -> None:
        self._silent_at: datetime | None = None
        # Kept even while the robot has been told not to listen to the words.
        self.voice_heard_at: datetime | None = None

    def heard_a_voice(self) -> None:
        self.voice_heard_at = self.clock.now
        if self.picture.knocking_at:
            self._conclude(occupied=True)

    def propose(self) -> Iterable[Proposal]:
        if (room := self.picture.knocking_at) is None:
            self._silent_at = None
        elif self._silent_at is None:
            text = self.language.say("body.knock", room=room)
            yield Remark("knock", Priority.PRIVACY, text, None, on_end=self._asked, asks=True)
        elif self.clock.is_due(self._silent_at):
            self._conclude(occupied=False)

    def _asked(self, result: Result) -> None:
        if result.ok:
            self._silent_at = self.clock.now + _ANSWER_WAIT
        else:  # Silence means nothing if the question was not heard.
            self._conclude(occupied=True)

    def _conclude(self, *, occupied: bool) -> None:
        self.picture.learn_by_asking(occupied, self.clock.now)
        self._silent_at = None
