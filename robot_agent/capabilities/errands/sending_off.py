"""Starts an errand, if the body can run it."""

from dataclasses import dataclass
from datetime import time
from typing import Any

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import PART_HOURS, When
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.errands import Errand, Errands
from robot_agent.mind.faculties.clock import Clock


@dataclass
class SendingOff:
    clock: Clock
    picture: Picture
    body: BodyCare
    errands: Errands
    _begun_in: Turn | None = None

    def send(self, turn: Turn, errand: Errand, when: When, key: str, /, **values: Any) -> Response:
        """The errands of one turn run in order, and replace those of earlier turns. One for later waits its time."""
        zone, schedule = self.clock.zone, when.schedule(turn.now, self.clock.zone)
        morning = zone.at(when.day, time(PART_HOURS["morning"])) if when.day else None
        starts = schedule.first(zone) if schedule else morning
        errand.starts, errand.requester = starts if starts and starts > turn.now else None, turn.speaker
        if when.rule:
            return declining("errands.not_repeatedly")
        if not errand.starts and errand.task not in ("dock", "stop"):
            if self.picture.halted and errand.task != "stay":
                return declining("errands.halted")
            if self.picture.plugged_in and errand.task != "stay":
                return declining("errands.plugged_in")
            if self.body.must_charge and not (errand.task == "stay" and self.picture.docked):
                return declining("errands.must_charge")
        if not errand.starts and (self._begun_in is not turn or errand.task == "stop"):
            self.errands.clear()
        if not errand.starts:
            self._begun_in = turn
            self.errands.release()
        self.errands.add(errand)
        return telling(key, starts=errand.starts, now=turn.now, **values)

    def call_off(self, task: str, object_of: str | None) -> None:
        """`object_of` is its room or person."""
        self.errands.drop(lambda each: each.task == task and object_of in (None, each.person, *each.rooms))
