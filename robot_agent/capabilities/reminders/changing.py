"""Moves, snoozes, lengthens, shortens, pauses, resumes and restarts reminders, alarms and timers."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from robot_agent.capabilities.ledger import Ledger, Picking, records_of
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.acts import handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import Clock as SaidClock
from robot_agent.dialogue.timing import When
from robot_agent.mind.faculties.clock import Clock

_SNOOZE = timedelta(minutes=10)
_LATELY = timedelta(hours=3)
_JUST_GIVEN = timedelta(minutes=10)
_DAY_BEGINS_HOUR, _NOON = 7, time(12, 30)
_AGAIN = (Kind.REMINDER, Kind.MESSAGE, Kind.EVENT)


class Change(Picking):
    """Move, snooze, lengthen, shorten, pause, resume or restart a reminder, alarm or timer that is already set."""

    intents = ("change", *(f"change.{how}" for how in ("snooze", "later", "sooner", "pause", "resume", "restart")))
    is_a_tool = True
    old_when: When = When()

    @property
    def amount(self) -> timedelta | None:
        return self.when.lasting or self.when.delay or self.when.ahead


@dataclass
class Changes:
    clock: Clock
    ledger: Ledger

    @handles(Change)
    def change(self, turn: Turn, act: Change) -> Response:
        if not self.clock.is_right:
            return declining("reminders.clock_not_set")
        if act.when.unread or act.when.impossible:
            return asking("reminders.ask_new_time", act.but(when=When()), "when", unread=act.when.unread)
        audible = self.ledger.audible()
        mine = [
            each for each in self.ledger.own(turn) if each.kind is Kind.REMINDER and each.is_open and each in audible
        ]
        if act.intent in ("change.pause", "change.resume", "change.restart") and not (act.sort or act.what):
            mine = [each for each in mine if each.form == "timer"] or mine
        if act.intent == "change.resume":
            mine = [each for each in mine if each.left is not None] or mine
        found = self.ledger.picked(act, act.old_when, mine)
        given = self._last_given(turn, act, audible)
        is_fresh = given and turn.now - _given_at(given, turn.now) < _JUST_GIVEN and not (act.old_when or act.sort)
        if given and (
            act.intent == "change.snooze" or not found or (is_fresh and given.record_id in turn.exchange.focus)
        ):
            return self._give_again(turn, act, given)
        if not found:
            return declining("reminders.none_to_change", sort=act.sort)
        if len({(each.record_id, each.due) for each in found}) > 1 and not act.means_all:
            in_focus = [] if act.what else self.ledger.in_focus(turn, found)
            if len({each.due for each in in_focus}) != 1:
                return asking("ledger.which", act, "which", choices=found[:3], listener=turn.speaker, now=turn.now)
            found = in_focus
        return self._apply(turn, act, found)

    def _apply(self, turn: Turn, act: Change, found: list[Commitment]) -> Response:
        if act.intent in ("change", "change.later", "change.sooner") and not act.when:
            return asking(
                "reminders.ask_new_time" if act.intent == "change" else "reminders.ask_how_long", act, "when", unread=""
            )
        if act.intent == "change.pause":
            for each in found:
                each.left, each.due = each.due - turn.now if each.due else each.left, None
                self.ledger.commitments.save(each)
            return self._confirm("reminders.paused", turn, found)
        timings = [self._timing(turn, act, each) for each in found]
        if not all(timings):
            return asking("reminders.ask_new_time", act.but(when=When()), "when", unread="", has_passed=True)
        changed = [each for old, new in zip(found, timings, strict=True) for each in self._move(act, old, new)]
        return self._confirm("reminders.changed", turn, changed)

    def _timing(self, turn: Turn, act: Change, old: Commitment) -> list[Schedule]:
        """Its new schedules, or none if that time has passed."""
        now, zone, when, amount = turn.now, self.clock.zone, act.when, act.amount
        was = self.ledger.falls_in(old, act.old_when.dates()) or now + (old.left or timedelta())
        rule = "" if act.old_when.days or not old.schedule else old.schedule.rule
        is_shift = not (when.clocks or when.day or when.part or when.rule)
        if act.intent == "change.resume" and old.form != "timer" and old.schedule:
            found = [old.schedule]
        elif act.intent == "change.resume":
            found = [self._at(was)]
        elif act.intent == "change.restart" and is_shift:
            found = [self._at(now + (amount or old.length or timedelta()) if amount or old.length else was)]
        elif is_shift and act.intent == "change" and (when.delay or old.form == "timer") and amount:
            found = [self._at(now + amount)]
        elif is_shift:
            is_sooner = act.intent == "change.sooner" or when.ahead is not None
            due = was + (amount or _SNOOZE) * (-1 if is_sooner else 1)
            found = [
                Schedule(due.replace(tzinfo=None), rule) if rule and act.intent != "change.snooze" else self._at(due)
            ]
        else:
            kept = When(clocks=() if when.part else (SaidClock(was.time()),), rule="" if when.days else rule)
            # A daytime reminder stays in the daytime.
            near = max(was.time(), _NOON) if old.form != "alarm" and was.hour >= _DAY_BEGINS_HOUR else was.time()
            when = (when if when.part else when.nearest_to(near)).completed_by(kept)
            is_same_day = not (when.day or when.rule) and any(
                zone.at(was.date(), at) > now for at in when.times_of_day()
            )
            found = (replace(when, days=(was.date(),)) if is_same_day else when).schedules(now, zone)
        return found if all(each.rule or each.first(zone) > now for each in found) else []

    def _move(self, act: Change, old: Commitment, schedules: list[Schedule]) -> list[Commitment]:
        """One day of a recurrence becomes a reminder of its own."""
        is_one_day = bool(old.schedule and old.schedule.rule) and not schedules[0].rule
        if is_one_day and (was := self.ledger.falls_in(old, act.old_when.dates() or act.when.dates()) or old.due):
            self.ledger.skip(old, was.date())
        if old.form == "timer" and act.amount and old.length:
            by = {"change.later": 1, "change.snooze": 1, "change.sooner": -1}.get(act.intent)
            old.length = old.length + by * act.amount if by else act.amount
        moved = [replace(old, id=0) if is_one_day or place else old for place in range(len(schedules))]
        return [self._keep(each, schedule, act.when) for each, schedule in zip(moved, schedules, strict=True)]

    def _last_given(self, turn: Turn, act: Change, audible: list[Commitment]) -> Commitment | None:
        if act.intent in ("change.pause", "change.resume", "change.sooner") and act.sort != "alarm":
            return None
        given = [
            each
            for each in audible
            if each.to == turn.speaker and each.kind in _AGAIN and turn.now - _given_at(each, turn.now) < _LATELY
        ]
        named = given if act.sort in (None, "reminder") and not act.what else self.ledger.picked(act, When(), given)
        return max(named, key=lambda each: _given_at(each, turn.now), default=None)

    def _give_again(self, turn: Turn, act: Change, given: Commitment) -> Response:
        """As a copy, since a recurrence must go on as it was."""
        if self.ledger.is_full:
            return declining("ledger.full")
        length = act.amount or (given.length if act.intent == "change.restart" else None) or _SNOOZE
        schedule = act.when.schedule(turn.now, self.clock.zone) or self._at(turn.now + length)
        if act.when.day and not act.when.names_a_time:
            return asking("reminders.ask_new_time", act, "when", unread="")
        if not schedule.rule and schedule.first(self.clock.zone) <= turn.now:
            return asking("reminders.ask_new_time", act.but(when=When()), "when", unread="", has_passed=True)
        again = replace(given, id=0, delivered_at=None, expires=None, length=given.length and length)
        return self._confirm("reminders.again", turn, [self._keep(again, schedule, act.when)])

    def _keep(self, commitment: Commitment, schedule: Schedule, when: When) -> Commitment:
        zone = self.clock.zone
        due = schedule.next_after(self.clock.now, zone) or schedule.first(zone)
        expires = when.end(due, zone) or commitment.expires
        commitment.schedule, commitment.due, commitment.left, commitment.missed_at = schedule, due, None, None
        commitment.expires, commitment.times_unacknowledged = expires if expires and expires > due else None, 0
        commitment.overrides_quiet_hours |= self.clock.is_quiet_hours(due)
        return self.ledger.commitments.save(commitment)

    def _at(self, instant: datetime) -> Schedule:
        local = self.clock.zone.local(instant)
        return Schedule(local.replace(tzinfo=None), utc_offset=local.utcoffset())

    def _confirm(self, key: str, turn: Turn, changed: list[Commitment]) -> Response:
        return telling(key, records_of(changed), reminders=changed, listener=turn.speaker, now=turn.now)


def _given_at(commitment: Commitment, now: datetime) -> datetime:
    """One that has fallen due may be being said at this moment."""
    return now if commitment.due and commitment.due <= now else commitment.delivered_at or now - _LATELY
