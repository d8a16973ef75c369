"""Looks after the robot itself: its charge, its way home, and its being where it should not be."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.messages import Body
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.settings import Persona
from robot_agent.skills.commands import Drive, Result, Skill
from robot_agent.skills.moving import dock, halt, remain

_LOW = 0.25
_NEARLY_FLAT = 0.04
_ENOUGH_FOR_ERRANDS = 0.35
_ENOUGH_FOR_PLANS = 0.6
_RETRY = timedelta(minutes=5)
_ASK_AGAIN_AFTER = timedelta(minutes=30)
_STRANDED_AFTER = timedelta(minutes=30)


@dataclass
class BodyCare:
    clock: Clock
    alerts: Alerts
    territory: Territory
    picture: Picture
    home: Home
    body: Body
    persona: Persona
    language: Language

    def __post_init__(self) -> None:
        self.must_charge = False
        self._has_explained = False
        self._has_alerted = False
        self._cut_off_since: datetime | None = None
        self._retry_at = self.clock.now
        self._unplugging_asked_at: datetime | None = None

    def propose(self) -> Iterable[Proposal]:
        picture, say = self.picture, self.language.say
        if self._retry_at > self.clock.now + _RETRY:  # The clock has been set back.
            self._retry_at, self._cut_off_since = self.clock.now, None
        level = picture.battery if self.body.has_battery else 1.0
        self.must_charge = level <= _LOW or (self.must_charge and level < _ENOUGH_FOR_ERRANDS)
        if picture.docked:
            self._cut_off_since, self._has_alerted, self._has_explained = None, False, False
        elif not self._has_alerted and (level <= 0 or self._is_stranded()):
            self._has_alerted = True
            self.alerts.send(say("body.stranded", name=self.persona.name, room=picture.room, level=level))
        if picture.halted:
            yield Intention("halted", Priority.STOP, say("goals.halted"), halt)
        yield from self._explain()
        yield from self._mind_the_cable()
        is_intruding = self.home.rooms[picture.room].private and picture.in_earshot
        if (
            (is_intruding or self.territory.off_limits(picture.room))
            and not picture.docked
            and self.clock.is_due(self._retry_at)
        ):
            reason = say("goals.leaving", room=picture.room)
            yield Intention("leave", Priority.PRIVACY, reason, self._leave, self._pause_if_stuck)
        if self.must_charge:
            priority = Priority.EMERGENCY if level <= _NEARLY_FLAT else Priority.BATTERY
            yield self._to_dock(priority, say("goals.must_charge"))
        elif picture.docked and level < _ENOUGH_FOR_PLANS:
            yield self._to_dock(Priority.COURTESY, say("goals.charging"))
        else:
            yield self._to_dock(Priority.REST, say("goals.resting" if picture.docked else "goals.homeward"))

    def _to_dock(self, priority: Priority, reason: str) -> Intention:
        if self.picture.docked:
            return Intention("stay docked", priority, reason, partial(remain, self.territory))
        if self.clock.is_due(self._retry_at):
            return Intention("dock", priority, reason, partial(dock, self.territory), self._docking_ended)
        return Intention("cut off", Priority.REST, self.language.say("goals.cut_off"), partial(remain, self.territory))

    def _explain(self) -> Iterable[Remark]:
        if self._has_explained or self.picture.docked or not self.picture.present or self.clock.is_quiet_hours():
            return
        listener = self.picture.present[0]
        if self._cut_off_since or self.must_charge:
            is_cut_off = self._cut_off_since is not None
            text = self.language.say("body.cut_off" if is_cut_off else "body.battery_low")
            yield Remark("body", Priority.BATTERY, text, listener, on_end=self._explained, asks=is_cut_off)

    def _mind_the_cable(self) -> Iterable[Proposal]:
        """Its own plans can wait. For anything more, it asks to be unplugged."""
        picture, asked_at, say = self.picture, self._unplugging_asked_at, self.language.say
        if not picture.plugged_in:
            return
        yield Intention("plugged in", Priority.COURTESY, say("goals.charging"), halt)
        if (
            picture.held_by_cable
            and picture.present
            and not (asked_at and self.clock.now - asked_at < _ASK_AGAIN_AFTER)
        ):
            yield Remark("cable", Priority.BATTERY, say("body.plugged_in"), picture.present[0], on_end=self._asked)

    def _asked(self, _: Result) -> None:
        self.picture.held_by_cable, self._unplugging_asked_at = False, self.clock.now

    def _explained(self, _: Result) -> None:
        self._has_explained = True

    def _is_stranded(self) -> bool:
        cut_off = self._cut_off_since
        return cut_off is not None and (self.must_charge or self.clock.is_due(cut_off + _STRANDED_AFTER))

    def _docking_ended(self, result: Result) -> None:
        self._pause_if_stuck(result)
        if result.ok:
            self.picture.docked = True
        elif self._cut_off_since is None:
            self._cut_off_since, self._has_explained = self.clock.now, False

    def _pause_if_stuck(self, result: Result) -> None:
        if not result.ok:
            self._retry_at = self.clock.now + _RETRY

    def _leave(self) -> Skill:
        home, room = self.home, self.picture.room
        outside = home.doorstep(room) or home.dock.at
        yield Drive(home.room_at(*outside) or room, outside)
        return Result(self.picture.room != room)
