"""Asks at the door of a private room that no sensor watches. Any voice says that it is occupied."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from robot_agent.mind.intention import Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result

_ANSWER_WAIT = timedelta(seconds=8)


class Knocking:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._silent_at: datetime | None = None

    def heard_a_voice(self) -> None:
        if self._situation.picture.knocking_at:
            self._conclude(occupied=True)

    def propose(self) -> Iterable[Proposal]:
        if (room := self._situation.picture.knocking_at) is None:
            self._silent_at = None
        elif self._silent_at is None:
            yield Remark("knock", Priority.PRIVACY, f"Hello? Is anyone in the {room}?", None, on_end=self._asked)
        elif self._situation.is_due(self._silent_at):
            self._conclude(occupied=False)

    def _asked(self, result: Result) -> None:
        if result.ok:
            self._silent_at = self._situation.now + _ANSWER_WAIT
        else:  # Silence means nothing if the question was not heard.
            self._conclude(occupied=True)

    def _conclude(self, *, occupied: bool) -> None:
        self._situation.picture.learn_by_asking(occupied, self._situation.now)
        self._silent_at = None
