"""The commitments as people speak of them: taking one on, picking one out by its time or subject, and dropping it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.commitments.commitment import MOST_OPEN, Commitment, Kind
from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import EVERYONE, Named, Sort
from robot_agent.dialogue.timing import When
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source, Visibility
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.store.items import Items

SENT = (Kind.MESSAGE, Kind.QUESTION, Kind.INVITATION)
_LEAST_FIT, _AS_GOOD = 0.4, 0.25


class Picking(Act):
    """An act on commitments that are there already."""

    sort: Sort | None = None
    what: str = ""
    when: When = When()
    who: tuple[Named, ...] = ()
    means_all: bool = False


@dataclass
class Ledger:
    clock: Clock
    gate: Gate
    scribe: Scribe
    commitments: Items[Commitment]
    lexicon: Lexicon

    @property
    def is_full(self) -> bool:
        return sum(each.is_open for each in self.commitments) >= MOST_OPEN

    def addressees(self, turn: Turn, who: Sequence[Named]) -> list[str]:
        if any(each.known == EVERYONE for each in who):
            return [name for name in self.scribe.household.residents if name != turn.speaker]
        return list(dict.fromkeys(each.known for each in who if each.known))

    def record(self, turn: Turn, act: Act, usual: Visibility = Visibility.HOUSEHOLD) -> Memory:
        """The request itself, which its commitments hang off. It is as private as whatever it goes on from."""
        earlier = self.scribe.just_told(turn) if act.refers_back else None
        before = turn.exchange.focus[:1] if act.amends else (earlier.id,) if earlier else ()
        confidential = act.confidential or self.scribe.touches_confidence(turn, act.text)
        return self.scribe.remember(
            turn, Source.ASKED, act.text, confidential=confidential, goes_on_from=before, usual=usual
        )

    def audible(self) -> list[Commitment]:
        return [each for each in self.commitments if self.gate.may_say(each.records)]

    def own(self, turn: Turn) -> list[Commitment]:
        """What the speaker may change: what they sent, and reminders for them."""
        return [
            each
            for each in self.commitments
            if (each.kind in SENT and each.sender == turn.speaker)
            or (each.kind is Kind.REMINDER and turn.speaker in (each.sender, each.to))
        ]

    def in_focus(self, turn: Turn, among: Iterable[Commitment]) -> list[Commitment]:
        return [each for each in among if each.record_id in turn.exchange.focus[:1]]

    def drop(self, commitments: Iterable[Commitment]) -> None:
        """A request with nothing left of it is marked as over, so that no answer retells it."""
        for each in commitments:
            self.commitments.remove(each)
            if each.record_id and all(other.record_id != each.record_id for other in self.commitments):
                self.scribe.journal.stream.supersede(each.record_id, each.record_id)

    def drop_last(self, turn: Turn) -> None:
        self.drop(self.in_focus(turn, (each for each in self.own(turn) if each.is_open)))

    def picked(self, act: Picking, when: When, among: Iterable[Commitment]) -> list[Commitment]:
        """Those that fit the person, the sort, the time and the subject, as far as the act names them."""
        people = [each.known for each in act.who if each.known and each.known != EVERYONE]
        found = [
            each
            for each in among
            if (not people or each.to in people or any(mentions(each.what, name) for name in people))
            and self._is_at(each, when)
        ]
        if act.sort == "message":
            found = [each for each in found if each.kind is not Kind.REMINDER]
        elif act.sort:
            reminders = [each for each in found if each.kind is Kind.REMINDER]
            # People mix the words up, so another sort will do where a subject, time or person picks it out.
            is_named = bool(act.what or when.clocks or people)
            alike = [each for each in reminders if is_named or act.sort in self.lexicon.stems(each.what)]
            found = [each for each in reminders if each.form == act.sort] or alike or [each for each in found if people]
        return self._about(" ".join([act.what, *(each.words for each in act.who if not each.known)]), found)

    def falls_in(self, commitment: Commitment, days: Sequence[date]) -> datetime | None:
        zone, due = self.clock.zone, commitment.due
        if due and days and commitment.schedule and due.date() < days[0]:
            due = commitment.schedule.next_after(zone.at(days[0], time(0)) - timedelta(seconds=1), zone)
        is_over = due is not None and commitment.expires is not None and due > commitment.expires
        return due if due and not is_over and (not days or due.date() in days) else None

    def skip(self, commitment: Commitment, day: date) -> None:
        """Leave one day out of a recurrence."""
        if commitment.schedule and commitment.due:
            commitment.schedule = commitment.schedule.without(day)
            if commitment.due.date() == day:
                commitment.due = commitment.schedule.next_after(commitment.due, self.clock.zone)
            self.commitments.save(commitment)

    def _is_at(self, commitment: Commitment, when: When) -> bool:
        if when.lasting and commitment.form == "timer" and not when.names_a_time:
            return commitment.length == when.lasting
        if not (when.clocks or when.dates() or when.part):
            return True
        due = self.falls_in(commitment, when.dates())
        if due is None or when.clocks:
            return due is not None and due.time().replace(second=0, microsecond=0) in when.times_of_day()
        return when.is_in_part(due.time())

    def _about(self, subject: str, among: list[Commitment]) -> list[Commitment]:
        if not (wanted := self.lexicon.stems(subject)):
            return among
        embed = self.scribe.journal.stream.embedder.embed
        fit = {
            each.id: len(wanted & self.lexicon.stems(each.what)) + float(embed(each.what) @ embed(subject))
            for each in among
        }
        return [each for each in among if fit[each.id] >= max(_LEAST_FIT, max(fit.values()) - _AS_GOOD)]


def records_of(commitments: Iterable[Commitment]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(record for each in commitments for record in each.records))
