"""Notices a break in someone's routine, and raises the alarm when a resident has been unseen for unusually long."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from itertools import pairwise

from robot_agent.commitments.commitment import own_report
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.time_phrases import clock_phrase, moment_phrase
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.mind.situation import Situation
from robot_agent.people.routines import Routine
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find
from robot_agent.store.items import Item, Items

_LATE = timedelta(hours=2)
_SHORTEST_WORRY = timedelta(hours=12)
_KNOWS_HABITS_AFTER = timedelta(days=3)
_HISTORY = timedelta(days=21)
_SOMEONE_TO_ASK = timedelta(hours=3)
_ANSWER_PATIENCE = timedelta(hours=1)
# After a start, look about before missing anyone: the robot may have been the one who was gone.
_SINCE_START = timedelta(hours=2)
_AWAY = re.compile(
    r"\b(?:away|holiday|vacation|trip|abroad|camp\w*|overnight|sleepover|staying (?:with|at|over)|in hospital"
    r"|out of town|back (?:on|next|tomorrow|in \w+ (?:days|weeks?))|for (?:the weekend|an? (?:week|month)|\w+ "
    r"(?:days|weeks)))\b",
    re.IGNORECASE,
)


@dataclass(kw_only=True)
class _Worry(Item):
    """Hangs off the person's last sighting."""

    stored_as = "worry"
    person: str
    searched_at: datetime | None = None
    finding: str = ""
    alert_at: datetime | None = None


@dataclass(kw_only=True)
class _Lapse(Item):
    stored_as = "break in routine"
    person: str
    day: date


class Welfare:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._worries = Items(situation.stream.store, _Worry)
        self._lapses = Items(situation.stream.store, _Lapse)
        self._reviewed_at: datetime | None = None

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        if self._reviewed_at is None or abs(situation.now - self._reviewed_at) >= timedelta(minutes=10):
            self._reviewed_at = situation.now
            if situation.now - situation.clock.started_at >= _SINCE_START:
                self._review()
        for worry in self._worries:
            if worry.person in situation.picture.present:
                self._worries.remove(worry)
            elif worry.searched_at is None:
                search = partial(find, situation, worry.person, may_wake=True, patient=False)
                reason = f"looking for {worry.person}, whom I haven't seen for a long time"
                yield Intention(f"miss {worry.person}", Priority.DUE, reason, search, partial(self._searched, worry))
            elif worry.alert_at and situation.is_due(worry.alert_at):
                self._alert(worry)

    def _review(self) -> None:
        situation = self._situation
        for person in situation.household.residents:
            seen = situation.picture.last_seen(person)
            if seen is None or person in situation.picture.present or situation.now - seen.last_time < _LATE:
                continue
            is_new = all(worry.person != person for worry in self._worries)
            if is_new and self._is_overdue(person, seen) and not self._said_to_be_away(person, seen):
                self._worries.save(_Worry(record_id=seen.id, person=person))
            for routine in situation.routines:
                if routine.person == person and routine.pattern in ("appears", "returns"):
                    self._notice_lapse(routine, seen)

    def _is_overdue(self, person: str, seen: Memory) -> bool:
        """Unseen for half as long again as ever before; until habits are known, for the profile's limit."""
        situation = self._situation
        unseen, limit = situation.now - seen.last_time, timedelta(hours=situation.settings.unseen_alert_hours)
        if unseen >= limit or unseen < _SHORTEST_WORRY:
            return unseen >= limit
        history = situation.stream.latest(INWARD, [Source.SEEN], 2000, since=seen.time - _HISTORY, subject=person)
        if not history or seen.last_time - history[-1].time < _KNOWS_HABITS_AFTER:
            return False
        longest = max((later.time - earlier.last_time for later, earlier in pairwise(history)), default=timedelta())
        return unseen >= 1.5 * longest and not situation.is_quiet_hours()

    def _said_to_be_away(self, person: str, seen: Memory) -> bool:
        told = self._situation.stream.latest(INWARD, [Source.TOLD], 300, since=seen.last_time - timedelta(days=7))
        return any(
            _AWAY.search(memory.text) and mentions(in_third_person(memory), person)
            for memory in told
            if self._situation.now - memory.time < _HISTORY
        )

    def _notice_lapse(self, routine: Routine, seen: Memory) -> None:
        situation, today = self._situation, self._situation.now.date()
        usual = situation.zone.at(today, routine.start)
        is_missing = routine.applies_on(today) and seen.last_time < usual - _LATE and situation.now >= usual + _LATE
        lapse = next((each for each in self._lapses if each.person == routine.person), None)
        if not is_missing or (lapse and lapse.day == today) or self._said_to_be_away(routine.person, seen):
            return
        text = (
            f"I usually see {routine.person} at about {clock_phrase(routine.start)}, "
            f"but on {today:%A} {today.day} {today:%B} I had not by {clock_phrase(usual + _LATE)}."
        )
        evidence = tuple(filter(None, [routine.record_id, seen.id]))
        memory = situation.note(
            Draft(source=Source.INFERRED, text=text, time=situation.now, importance=5, evidence=evidence)
        )
        self._lapses.save(_Lapse(id=lapse.id if lapse else 0, record_id=memory.id, person=routine.person, day=today))

    def _searched(self, worry: _Worry, result: Result) -> None:
        situation, seen = self._situation, self._situation.stream.get(worry.record_id)
        if result.ok or seen is None:
            return
        worry.searched_at = worry.alert_at = situation.now
        worry.finding = f"{result.why_not[:1].upper()}{result.why_not[1:]}." if result.why_not else ""
        others = [situation.picture.last_seen(name) for name in situation.household.residents if name != worry.person]
        nearest = max(filter(None, others), key=lambda each: each.last_time, default=None)
        if nearest and situation.now - nearest.last_time < _SOMEONE_TO_ASK and not situation.is_quiet_hours():
            worry.alert_at += _ANSWER_PATIENCE
            question = f"I haven't seen {worry.person} since {_since(seen, situation.now)}. Is all well?"
            situation.commitments.save(
                own_report(seen.id, nearest.subject, question, situation.now, expires=worry.alert_at)
            )
        self._worries.save(worry)

    def _alert(self, worry: _Worry) -> None:
        situation, seen = self._situation, self._situation.stream.get(worry.record_id)
        asked = [each for each in situation.commitments if each.record_id == worry.record_id and each.delivered_at]
        is_answered = any(
            situation.addressed_at.get(each.to, each.made_at) > (each.delivered_at or each.made_at) for each in asked
        )
        worry.alert_at = None
        self._worries.save(worry)

        def retry_if_unsent(sent: bool) -> None:
            worry.alert_at = None if sent else situation.now + _ANSWER_PATIENCE
            self._worries.save(worry)

        if seen and not is_answered:
            text = (
                f"I haven't seen {worry.person} since {_since(seen, situation.now)}, in the {seen.room}, and I have "
                "searched the house."
            )
            situation.alert(f"{text} {worry.finding}".strip(), retry_if_unsent)


def _since(seen: Memory, now: datetime) -> str:
    return moment_phrase(seen.last_time, now).removeprefix("at ").removeprefix("on ")
