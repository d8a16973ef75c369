"""Keeps commitments: finds the person when one falls due, and counts it as kept only once it has been spoken."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, Kind, own_report
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find
from robot_agent.store.items import Items

_SEARCH_AGAIN = timedelta(minutes=20)
_SPEAK_AGAIN = timedelta(seconds=20)
_ASK_AGAIN = timedelta(minutes=5)
_MOST_UNACKNOWLEDGED = 3
# After this long a search is waiting at a door, and must make way for newer commitments.
_FRESH = timedelta(minutes=5)
_KEEP_FINISHED = timedelta(days=30)
_JUST_TALKED = timedelta(minutes=2)
_UNPROMPTED = (Kind.REPORT, Kind.BAD_NEWS)
_ASKING = (Kind.QUESTION, Kind.INVITATION)


@dataclass
class Deliveries:
    clock: Clock
    journal: Journal
    gate: Gate
    territory: Territory
    voices: Voices
    picture: Picture
    home: Home
    commitments: Items[Commitment]
    language: Language

    def __post_init__(self) -> None:
        self._searched_at: dict[str | None, datetime] = {}
        self._not_before: dict[int, datetime] = {}
        self._hinted: set[int] = set()
        self._proposed_at = self.clock.now

    def look_again(self) -> None:
        """Someone may have come home."""
        self._searched_at.clear()

    def call_off_search(self, key: str) -> None:
        """If `key` is a search of ours, wait to meet the person instead."""
        for commitment in self._open():
            if key == f"reach {commitment.to}" and commitment.due and commitment.due <= self.clock.now:
                commitment.seek = False
                self.commitments.save(commitment)

    def propose(self) -> Iterable[Proposal]:
        if self.clock.now < self._proposed_at:  # The clock has been set back.
            self._searched_at.clear()
            self._not_before.clear()
        self._proposed_at = self.clock.now
        due = [commitment for commitment in self._open() if self._is_ready(commitment)]
        for commitment in due:
            if commitment.to is None or commitment.to in self.picture.present:
                yield from self._speak(commitment)
        for commitment in sorted(due, key=lambda each: each.due or self.clock.now, reverse=True):
            if commitment.seek and commitment.to not in self.picture.present:
                yield from self._seek(commitment)

    def _open(self) -> Iterable[Commitment]:
        for commitment in self.commitments:
            if not self.clock.is_right:
                # What is set for a time is neither given nor missed. What was due as it was made is still given.
                if commitment.due and commitment.due <= commitment.made_at:
                    yield commitment
                continue
            if commitment.due:
                self._pass_over_missed(commitment)
            if commitment.due:
                yield commitment
            elif (
                self.clock.now - max(commitment.delivered_at or commitment.made_at, commitment.made_at) > _KEEP_FINISHED
            ):
                self.commitments.remove(commitment)

    def _is_ready(self, commitment: Commitment) -> bool:
        if not (
            commitment.due
            and self.clock.is_due(max(commitment.due, self._not_before.get(commitment.id, commitment.due)))
        ):
            return False
        if not (self.clock.is_quiet_hours() or (_can_wait(commitment) and self.territory.wants_peace(commitment.to))):
            return True
        talked_at = self.voices.addressed_at.get(commitment.to)
        is_awake = talked_at is not None and self.clock.now - talked_at < _JUST_TALKED
        return is_awake or (commitment.overrides_quiet_hours and self.clock.now - commitment.due < timedelta(hours=1))

    def _pass_over_missed(self, commitment: Commitment) -> None:
        """One that is overtaken by the next, or by its expiry, is missed. It is never given twice over."""
        schedule = commitment.schedule
        if commitment.expires and self.clock.is_due(commitment.expires):
            was_missed = commitment.due is not None and commitment.due <= commitment.expires
            commitment.missed_at, commitment.due = commitment.due if was_missed else None, None
            self.commitments.save(commitment)
            if was_missed and commitment.kind is Kind.REMINDER and commitment.missed_at:
                self._report(
                    commitment,
                    commitment.to,
                    self.language.say(
                        "keeping.lapsed", at=commitment.missed_at, later=commitment.missed_at + timedelta(days=7)
                    ),
                )
        while schedule and commitment.due and commitment.due <= self.clock.now:
            following = schedule.next_after(commitment.due, self.clock.zone)
            if following is None or not self.clock.is_due(following):
                return
            # However long the robot was off, only the last of those it slept through matters.
            latest = schedule.next_after(self.clock.now - 2 * (following - commitment.due), self.clock.zone)
            commitment.missed_at = commitment.due
            commitment.due = latest if latest and following < latest <= self.clock.now else following
            commitment.times_unacknowledged = 0
            self.commitments.save(commitment)

    def _speak(self, commitment: Commitment) -> Iterable[Remark]:
        evidence = (commitment.record_id,) if commitment.record_id else ()
        # Whoever sends a message lets its addressee hear it. The robot's own reports carry no such leave.
        cleared = None if commitment.kind in _UNPROMPTED and commitment.sender == commitment.to else commitment.to
        key = f"deliver {commitment.id}"
        if self.gate.may_say(evidence, cleared):
            text = self.language.to(commitment.to).say(
                "deliveries.due", commitment=commitment, now=self.clock.now, names=self.home.residents
            )
            ended = partial(self._spoken, commitment, text)
            is_bad_news, asks = commitment.kind is Kind.BAD_NEWS, _asks(commitment)
            yield Remark(key, Priority.DUE, text, commitment.to, evidence, is_bad_news, cleared, ended, asks)
        elif commitment.id not in self._hinted and commitment.kind not in _UNPROMPTED:
            text = self.language.to(commitment.to).say("keeping.hint", person=commitment.to)
            yield Remark(key, Priority.DUE, text, commitment.to, on_end=lambda _: self._hinted.add(commitment.id))

    def _seek(self, commitment: Commitment) -> Iterable[Intention]:
        person = commitment.to
        due, searched_at = commitment.due or self.clock.now, self._searched_at.get(person)
        if searched_at and searched_at >= due and not self.clock.is_due(searched_at + _SEARCH_AGAIN):
            return
        if not self.clock.is_due(due + _FRESH) and not (searched_at and searched_at >= due):
            priority = Priority.DUE
        else:
            priority = Priority.WAITING if commitment.kind is Kind.REMINDER else Priority.RETRY
        spared = self.territory.secluded_rooms(but_for=person) if person else ()
        search = partial(find, self.territory, person, may_wake=commitment.overrides_quiet_hours, spared=spared)
        sources = (commitment.record_id,) if commitment.record_id else ()

        def searched(result: Result) -> None:
            if not result.ok:
                self._searched_at[person] = self.clock.now

        reason = self.language.say(
            "goals.delivering", person=person, kind=commitment.kind.value, is_news=commitment.kind in _UNPROMPTED
        )
        yield Intention(f"reach {person}", priority, reason, search, searched, sources)

    def _spoken(self, commitment: Commitment, text: str, result: Result) -> None:
        self._not_before.pop(commitment.id, None)
        if self.commitments.get(commitment.id) is None:
            return
        if not result.ok:
            self._not_before[commitment.id] = self.clock.now + _SPEAK_AGAIN
            return
        self._hinted.discard(commitment.id)
        if commitment.kind not in _UNPROMPTED and commitment.record_id:
            deed = self.language.say("keeping.deed", person=commitment.to, text=text)
            self.journal.note(
                Draft(source=Source.DID, text=deed, time=self.clock.now, importance=2, evidence=(commitment.record_id,))
            )
        commitment.delivered_at, commitment.missed_at, commitment.seek = self.clock.now, None, True
        commitment.times_unacknowledged += commitment.wants_acknowledgement
        if 0 < commitment.times_unacknowledged < _MOST_UNACKNOWLEDGED:
            commitment.due = self.clock.now + _ASK_AGAIN
            self.commitments.save(commitment)
        else:
            if commitment.wants_acknowledgement and commitment.sender != commitment.to:
                self._report(
                    commitment, commitment.sender, self.language.say("keeping.unanswered", person=commitment.to)
                )
            self.close(commitment)

    def close(self, commitment: Commitment) -> None:
        """This time round is over. A repeating reminder moves on to the next."""
        schedule = commitment.schedule
        commitment.due = schedule.next_after(self.clock.now, self.clock.zone) if schedule else None
        commitment.times_unacknowledged = 0
        self.commitments.save(commitment)

    def _report(self, about: Commitment, to: str | None, text: str) -> None:
        self.commitments.save(own_report(about.record_id, to, text, self.clock.now, seek=False))


def _can_wait(commitment: Commitment) -> bool:
    """What has a time of its own, or is urgent, is brought even to someone who wants peace."""
    is_for_now = commitment.schedule is None and not commitment.overrides_quiet_hours
    return is_for_now and commitment.sender != commitment.to and commitment.kind not in (Kind.REMINDER, *_UNPROMPTED)


def _asks(commitment: Commitment) -> bool:
    is_question = commitment.kind is Kind.REPORT and commitment.what.endswith("?")
    return commitment.kind in _ASKING or is_question or bool(commitment.medicine)
