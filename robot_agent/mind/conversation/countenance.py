"""What a face on the robot should show."""

from collections.abc import Iterable
from dataclasses import dataclass

from robot_agent.beliefs.picture import Picture
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.conversation.looks import Looks
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Priority, Proposal, Remark
from robot_agent.trace import Expression, FaceEvent


@dataclass
class Countenance:
    clock: Clock
    outbox: Outbox
    picture: Picture
    manners: Manners
    thoughts: Thoughts
    voices: Voices
    arbiter: Arbiter
    looks: Looks

    def propose(self) -> Iterable[Proposal]:
        self.outbox.face = self._face()
        return ()

    def _face(self) -> FaceEvent:
        remark, intention, addressed_at = self.arbiter.remark, self.arbiter.intention, self.voices.addressed_at
        is_attending = intention is not None and intention.key in ("attend", "fall")
        here = [each for each in addressed_at if each in self.picture.present]
        partner = max(here, key=addressed_at.__getitem__, default=None) if is_attending else None
        if remark and remark.is_a_turn:
            return FaceEvent("speaking", _expression_for(remark), remark.to)
        if self.thoughts.awaited or self.looks.is_looking:
            return FaceEvent("thinking", "neutral", partner)
        is_night = self.clock.is_quiet_hours() and self.picture.docked and not is_attending
        if is_night or not self.manners.current.listens_at(self.clock.now):
            return FaceEvent("asleep", "neutral", None)
        return FaceEvent("listening", "neutral", partner)


def _expression_for(remark: Remark) -> Expression:
    if remark.priority >= Priority.HAZARD:
        return "concerned"
    return remark.expression or ("sorry" if remark.declined else "curious" if remark.asks else "neutral")
