"""Brings commitments into step with a clock that has jumped. Time spent switched off is a jump forward."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.commitments.commitment import Commitment, Kind, own_report
from robot_agent.commitments.recurrence import Rule
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft, Source
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.store.items import Items

_STALE = timedelta(hours=1)
_MOST_GIVEN_LATE = 2
_MOST_NAMED = 5
# A reminder that comes round again within this long of being given would be the same one twice.
_JUST_GIVEN = timedelta(hours=2)
_LONGEST_COUNTDOWN = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_REMINDERS = (Kind.REMINDER, Kind.EVENT)


@dataclass
class ClockJumps:
    clock: Clock
    journal: Journal
    home: Home
    commitments: Items[Commitment]
    language: Language

    def went_forward(self) -> None:
        """Many reminders that were jumped over are told in one remark."""
        missed: dict[str | None, list[Commitment]] = defaultdict(list)
        for commitment in self.commitments:
            self._pass_over_given(commitment)
            if commitment.kind in _REMINDERS and self._is_stale(commitment):
                missed[commitment.to].append(commitment)
        for person, reminders in missed.items():
            if len(reminders) > _MOST_GIVEN_LATE or any(map(self._has_expired, reminders)):
                self._sum_up(person, sorted(reminders, key=lambda each: each.due or self.clock.now))

    def went_back(self, by: timedelta) -> None:
        """What was given or missed in a future that has not come yet is owed again."""
        now = self.clock.now
        for commitment in self.commitments:
            schedule, due = commitment.schedule, commitment.due
            if commitment.left is not None:
                continue
            if due and commitment.made_at > now and _tells_of_a_miss(commitment) and by > _JUST_GIVEN:
                self.commitments.remove(commitment)
                continue
            if schedule and schedule.rule:
                self._rewind(commitment, schedule, by)
            elif due and _counts_elapsed_time(commitment) and (commitment.made_at > now or by < _JUST_GIVEN):
                self._move_back(commitment, due, by)
            elif due is None and commitment.made_at <= now:
                self._revive(commitment, by)
            self.commitments.save(commitment)

    def _has_expired(self, commitment: Commitment) -> bool:
        return commitment.expires is not None and commitment.expires <= self.clock.now

    def _is_stale(self, commitment: Commitment) -> bool:
        now, schedule, due = self.clock.now, commitment.schedule, commitment.due
        if due is None or due > min(now, commitment.expires or now):
            return False
        latest = schedule.next_after(now - _STALE, self.clock.zone) if schedule else None
        return self._has_expired(commitment) or (now - due > _STALE and not (latest and latest <= now))

    def _pass_over_given(self, commitment: Commitment) -> None:
        """The clock was set back by mistake, and has now returned to a time after this was given."""
        due, given_at, schedule = commitment.due, commitment.delivered_at, commitment.schedule
        if due and given_at and schedule and due <= given_at <= self.clock.now:
            commitment.due = schedule.next_after(given_at, self.clock.zone)
            self.commitments.save(commitment)

    def _sum_up(self, person: str | None, reminders: list[Commitment]) -> None:
        now = self.clock.now
        named = [each for each in reminders if each.what and each.kind is Kind.REMINDER][-_MOST_NAMED:]
        text = self.language.to(person).say(
            "keeping.jumped_over", count=len(reminders), named=named, to=person, now=now, names=self.home.residents
        )[:MAX_TEXT_CHARS]
        # Resting on the requests, it is as private as they are, and is erased with any of them.
        evidence = tuple(record for each in named for record in each.records)
        note = self.journal.note(Draft(source=Source.DID, text=text, time=now, importance=2, evidence=evidence))
        self.commitments.save(own_report(note.id, person, text, now, seek=False))
        for each in reminders:
            schedule = None if self._has_expired(each) else each.schedule
            following = schedule.next_after(now, self.clock.zone) if schedule else None
            each.missed_at = None if following else each.due
            each.due, each.delivered_at, each.times_unacknowledged = following, now, 0
            self.commitments.save(each)

    def _rewind(self, commitment: Commitment, schedule: Schedule, by: timedelta) -> None:
        now, zone = self.clock.now, self.clock.zone
        if commitment.due is None and (commitment.expires is None or self._has_expired(commitment)):
            return
        rule, made_at = Rule.parse(schedule.rule), commitment.made_at
        cycle = _WEEK * rule.interval
        if made_at > now and rule.frequency not in ("MONTHLY", "YEARLY") and schedule.first(zone) - made_at <= cycle:
            # It was to begin at once, on a date that was wrong.
            cycles = (schedule.first(zone) - now) // cycle + 1
            schedule = commitment.schedule = replace(schedule, start=schedule.start - cycles * cycle)
        given_at = commitment.delivered_at if by < _JUST_GIVEN else None
        following = schedule.next_after(max(now, given_at or now), zone)
        if following and (commitment.due is None or following < commitment.due):
            commitment.due, commitment.missed_at, commitment.times_unacknowledged = following, None, 0

    def _move_back(self, commitment: Commitment, due: datetime, by: timedelta) -> None:
        commitment.due, commitment.made_at = due - by, commitment.made_at - by
        commitment.expires = commitment.expires - by if commitment.expires else None
        if schedule := commitment.schedule:
            commitment.schedule = replace(schedule, start=schedule.start - by)

    def _revive(self, commitment: Commitment, by: timedelta) -> None:
        now, schedule, given_at = self.clock.now, commitment.schedule, commitment.delivered_at
        due = schedule.first(self.clock.zone) if schedule else commitment.missed_at
        if due is None or self._has_expired(commitment):
            return
        if given_at is None:
            is_owed = commitment.missed_at is not None
        else:
            is_owed = commitment.kind in _REMINDERS and now < min(due, given_at) and by >= _JUST_GIVEN
        if is_owed:
            was_late = given_at is None or given_at - due > _STALE
            commitment.due, commitment.missed_at, commitment.delivered_at = due, None, None if was_late else given_at


def _tells_of_a_miss(commitment: Commitment) -> bool:
    return commitment.kind is Kind.REPORT and commitment.sender is None and not commitment.seek


def _counts_elapsed_time(commitment: Commitment) -> bool:
    """As for "in ten minutes", or for what was due as it was made."""
    schedule, due = commitment.schedule, commitment.due or commitment.made_at
    if schedule and schedule.utc_offset is not None:
        return due - commitment.made_at < _LONGEST_COUNTDOWN
    return due <= commitment.made_at
