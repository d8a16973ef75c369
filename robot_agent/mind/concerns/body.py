"""Looks after the robot itself: its charge, its way home, and its being where it should not be."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Drive, Result, Skill
from robot_agent.skills.moving import dock, halt, remain

_LOW = 0.25
_NEARLY_FLAT = 0.04
_ENOUGH_FOR_ERRANDS = 0.35
_ENOUGH_FOR_PLANS = 0.6
_RETRY = timedelta(minutes=5)
_STRANDED_AFTER = timedelta(minutes=30)


class BodyCare:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.must_charge = False
        self._has_explained = False
        self._has_alerted = False
        self._cut_off_since: datetime | None = None
        self._retry_at = situation.now

    def propose(self) -> Iterable[Proposal]:
        situation, picture = self._situation, self._situation.picture
        level = picture.battery if situation.body.has_battery else 1.0
        self.must_charge = level <= _LOW or (self.must_charge and level < _ENOUGH_FOR_ERRANDS)
        if picture.docked:
            self._cut_off_since, self._has_alerted, self._has_explained = None, False, False
        elif not self._has_alerted and (level <= 0 or self._is_stranded()):
            self._has_alerted = True
            situation.alert(
                f"{situation.persona.name} is stranded in the {picture.room} and cannot reach its dock. "
                f"Its battery is at {level:.0%}."
            )
        if picture.halted:
            yield Intention("halted", Priority.STOP, "keeping still, as my emergency stop is on", halt)
        yield from self._explain()
        is_intruding = situation.home.rooms[picture.room].private and picture.in_earshot
        if (
            (is_intruding or situation.off_limits(picture.room))
            and not picture.docked
            and situation.is_due(self._retry_at)
        ):
            yield Intention("leave", Priority.PRIVACY, f"leaving the {picture.room}", self._leave, self._pause_if_stuck)
        if self.must_charge:
            priority = Priority.EMERGENCY if level <= _NEARLY_FLAT else Priority.BATTERY
            yield self._to_dock(priority, "charging, as my battery is low")
        elif picture.docked and level < _ENOUGH_FOR_PLANS:
            yield self._to_dock(Priority.COURTESY, "charging")
        else:
            yield self._to_dock(Priority.REST, "resting on my dock" if picture.docked else "going back to my dock")

    def _to_dock(self, priority: Priority, reason: str) -> Intention:
        situation = self._situation
        if situation.picture.docked:
            return Intention("stay docked", priority, reason, partial(remain, situation))
        if situation.is_due(self._retry_at):
            return Intention("dock", priority, reason, partial(dock, situation), self._docking_ended)
        return Intention("cut off", Priority.REST, "waiting, as I can't reach my dock", partial(remain, situation))

    def _explain(self) -> Iterable[Remark]:
        situation = self._situation
        if (
            self._has_explained
            or situation.picture.docked
            or not situation.picture.present
            or situation.is_quiet_hours()
        ):
            return
        listener = situation.picture.present[0]
        if self._cut_off_since:
            text = "I can't get back to my dock: the way is blocked, or it won't take me. Could you help me?"
        elif self.must_charge:
            text = "My battery is low, so I'm going to my dock to charge."
        else:
            return
        yield Remark("body", Priority.BATTERY, text, listener, on_end=self._explained)

    def _explained(self, _: Result) -> None:
        self._has_explained = True

    def _is_stranded(self) -> bool:
        cut_off = self._cut_off_since
        return cut_off is not None and (self.must_charge or self._situation.is_due(cut_off + _STRANDED_AFTER))

    def _docking_ended(self, result: Result) -> None:
        self._pause_if_stuck(result)
        if result.ok:
            self._situation.picture.docked = True
        elif self._cut_off_since is None:
            self._cut_off_since, self._has_explained = self._situation.now, False

    def _pause_if_stuck(self, result: Result) -> None:
        if not result.ok:
            self._retry_at = self._situation.now + _RETRY

    def _leave(self) -> Skill:
        home, room = self._situation.home, self._situation.picture.room
        outside = home.doorstep(room) or home.dock.at
        yield Drive(home.room_at(*outside) or room, outside)
        return Result(self._situation.picture.room != room)
