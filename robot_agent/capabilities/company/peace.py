"""Leaves people in peace: at the hours and in the room that they have spoken of, or when they brush the robot off."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.capabilities.statements import Statements
from robot_agent.commitments.recurrence import Rule
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, telling
from robot_agent.dialogue.timing import When
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.people.household import Household
from robot_agent.people.seclusion import Seclusion

_PARTS = {"morning": (0, 12), "lunchtime": (12, 14), "afternoon": (12, 18), "evening": (18, 0), "night": (21, 0)}
_UNLESS_SAID = timedelta(minutes=90)
_FIRST_DAYTIME_HOUR = 7
_SENDING_AWAY = ("dock", "stop", "chat.stop_listening", "chat.never_mind")


class WantPeace(Act):
    intents = ("inform.undisturbed",)
    who: tuple[Named, ...] = ()
    where: Named | None = None
    when: When = When()


class BrushOff(Act):
    intents = ("chat.brush_off",)


@dataclass
class Peace:
    territory: Territory
    household: Household
    tact: Tact
    statements: Statements

    @handles(WantPeace)
    def keep_away(self, turn: Turn, act: WantPeace) -> Response:
        """The wish hangs off the remark, so that forgetting the one lifts the other."""
        noted, rules = self.statements.take_in(turn, act), self.territory.seclusions
        person = next((each.known for each in act.who if each.known in self.household.residents), turn.speaker)
        named, hours = act.where.known if act.where else None, _hours(act.when)
        room = named if named in self.territory.home.rooms else None
        if turn.role == "guest" or person is None or not (hours or room):
            return noted
        rule = Seclusion(record_id=turn.exchange.focus[0], person=person, room=room)
        rule.start, rule.end = hours or (time(0), time(0))
        rule.weekdays = Rule.parse(act.when.rule).weekdays if act.when.rule else ()
        rule.last_day = None if act.when.rule else act.when.day
        for old in rules:
            if rule.replaces(old) or (old.last_day and old.last_day < turn.now.date()):
                rules.remove(old)
        rules.save(rule)
        return telling("company.seclusion", rule=rule, listener=turn.speaker, today=turn.now.date())

    @handles(BrushOff)
    def back_off(self, turn: Turn, _: BrushOff) -> Response:
        if turn.speaker:
            self.tact.rebuffed(turn.speaker)
        return telling("company.brushed_off")

    def notice_rebuff(self, turn: Turn) -> None:
        """ "Go away" is an errand, and also a rebuff if the robot has just spoken unasked."""
        is_sent_away = any(each.intent in _SENDING_AWAY for each in turn.readings)
        if turn.speaker and is_sent_away and self.tact.has_just_approached(turn.speaker):
            self.tact.rebuffed(turn.speaker)


def _hours(when: When) -> tuple[time, time] | None:
    ends = when.until.clocks[0].readings(when.until.part) if when.until and when.until.clocks else []
    if when.clocks:
        start = min(when.clocks[0].readings(when.part), key=lambda each: each.hour < _FIRST_DAYTIME_HOUR)
        unsaid = (datetime.combine(datetime.min, start) + (when.lasting or _UNLESS_SAID)).time()
        return start, min(ends, key=lambda each: each <= start, default=unsaid)
    if ends:
        return time(0), min(ends, key=lambda each: each.hour < _FIRST_DAYTIME_HOUR)
    if when.part:
        first, last = _PARTS[when.part]
        return time(first), time(last)
    return (time(0), time(0)) if when.rule or when.day else None
