"""Keeps commitments: finds the person when one falls due, and counts it as kept only once it has been spoken."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

from robot_agent.commitments.commitment import Commitment, Kind, own_report
from robot_agent.locales.en.wording.deliveries import delivery
from robot_agent.locales.en.wording.time_phrases import moment_phrase
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result
from robot_agent.skills.searching import find

_SEARCH_AGAIN = timedelta(minutes=20)
_SPEAK_AGAIN = timedelta(seconds=20)
_ASK_AGAIN = timedelta(minutes=5)
_MOST_UNACKNOWLEDGED = 3
# After this long a search is waiting at a door, and must make way for newer commitments.
_FRESH = timedelta(minutes=5)
_KEEP_FINISHED = timedelta(days=30)
_JUST_TALKED = timedelta(minutes=2)
_UNPROMPTED = (Kind.REPORT, Kind.BAD_NEWS)


class Deliveries:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._searched_at: dict[str | None, datetime] = {}
        self._not_before: dict[int, datetime] = {}
        self._hinted: set[int] = set()

    def look_again(self) -> None:
        """Someone may have come home."""
        self._searched_at.clear()

    def call_off_search(self, key: str) -> None:
        """If `key` is a search of ours, wait to meet the person instead."""
        for commitment in self._open():
            if key == f"reach {commitment.to}" and commitment.due and commitment.due <= self._situation.now:
                commitment.seek = False
                self._situation.commitments.save(commitment)

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        due = [commitment for commitment in self._open() if self._is_ready(commitment)]
        for commitment in due:
            if commitment.to is None or commitment.to in situation.picture.present:
                yield from self._speak(commitment)
        for commitment in sorted(due, key=lambda each: each.due or situation.now, reverse=True):
            if commitment.seek and commitment.to not in situation.picture.present:
                yield from self._seek(commitment)

    def _open(self) -> Iterable[Commitment]:
        situation = self._situation
        for commitment in situation.commitments:
            if not situation.clock.is_right:
                # What is set for a time is neither given nor missed. What was due as it was made is still given.
                if commitment.due and commitment.due <= commitment.made_at:
                    yield commitment
                continue
            if commitment.due:
                self._pass_over_missed(commitment)
            if commitment.due:
                yield commitment
            elif (
                situation.now - max(commitment.delivered_at or commitment.made_at, commitment.made_at) > _KEEP_FINISHED
            ):
                situation.commitments.remove(commitment)

    def _is_ready(self, commitment: Commitment) -> bool:
        situation = self._situation
        if not (
            commitment.due
            and situation.is_due(max(commitment.due, self._not_before.get(commitment.id, commitment.due)))
        ):
            return False
        if not situation.is_quiet_hours():
            return True
        talked_at = situation.addressed_at.get(commitment.to)
        is_awake = talked_at is not None and situation.now - talked_at < _JUST_TALKED
        return is_awake or (commitment.overrides_quiet_hours and situation.now - commitment.due < timedelta(hours=1))

    def _pass_over_missed(self, commitment: Commitment) -> None:
        """One that is overtaken by the next, or by its expiry, is missed. It is never given twice over."""
        situation, schedule = self._situation, commitment.schedule
        if commitment.expires and situation.is_due(commitment.expires):
            was_missed = commitment.due is not None and commitment.due <= commitment.expires
            commitment.missed_at, commitment.due = commitment.due if was_missed else None, None
            situation.commitments.save(commitment)
            if was_missed and commitment.kind is Kind.REMINDER and commitment.missed_at:
                when = moment_phrase(commitment.missed_at, commitment.missed_at + timedelta(days=7))
                self._report(commitment, commitment.to, f"I missed you for a reminder {when}, and it has now lapsed.")
        while schedule and commitment.due and commitment.due <= situation.now:
            following = schedule.next_after(commitment.due, situation.zone)
            if following is None or not situation.is_due(following):
                return
            # However long the robot was off, only the last of those it slept through matters.
            latest = schedule.next_after(situation.now - 2 * (following - commitment.due), situation.zone)
            commitment.missed_at = commitment.due
            commitment.due = latest if latest and following < latest <= situation.now else following
            commitment.times_unacknowledged = 0
            situation.commitments.save(commitment)

    def _speak(self, commitment: Commitment) -> Iterable[Remark]:
        situation = self._situation
        evidence = (commitment.record_id,) if commitment.record_id else ()
        # Whoever sends a message lets its addressee hear it. The robot's own reports carry no such leave.
        cleared = None if commitment.kind in _UNPROMPTED and commitment.sender == commitment.to else commitment.to
        key = f"deliver {commitment.id}"
        if situation.may_say(evidence, cleared):
            text = delivery(commitment, situation.now, situation.home.residents)
            ended = partial(self._spoken, commitment, text)
            yield Remark(
                key, Priority.DUE, text, commitment.to, evidence, commitment.kind is Kind.BAD_NEWS, cleared, ended
            )
        elif commitment.id not in self._hinted and commitment.kind not in _UNPROMPTED:
            text = f"{commitment.to}, I have something to tell you when you have a moment alone."
            yield Remark(key, Priority.DUE, text, commitment.to, on_end=lambda _: self._hinted.add(commitment.id))

    def _seek(self, commitment: Commitment) -> Iterable[Intention]:
        situation, person = self._situation, commitment.to
        due, searched_at = commitment.due or situation.now, self._searched_at.get(person)
        if searched_at and searched_at >= due and not situation.is_due(searched_at + _SEARCH_AGAIN):
            return
        if not situation.is_due(due + _FRESH) and not (searched_at and searched_at >= due):
            priority = Priority.DUE
        else:
            priority = Priority.WAITING if commitment.kind is Kind.REMINDER else Priority.RETRY
        search = partial(find, situation, person, may_wake=commitment.overrides_quiet_hours)
        errand = "with news" if commitment.kind in _UNPROMPTED else f"to give a {commitment.kind.value}"
        sources = (commitment.record_id,) if commitment.record_id else ()

        def searched(result: Result) -> None:
            if not result.ok:
                self._searched_at[person] = situation.now

        reason = f"looking for {person}, {errand.replace('a inv', 'an inv')}"
        yield Intention(f"reach {person}", priority, reason, search, searched, sources)

    def _spoken(self, commitment: Commitment, text: str, result: Result) -> None:
        situation = self._situation
        self._not_before.pop(commitment.id, None)
        if situation.commitments.get(commitment.id) is None:
            return
        if not result.ok:
            self._not_before[commitment.id] = situation.now + _SPEAK_AGAIN
            return
        self._hinted.discard(commitment.id)
        if commitment.kind not in _UNPROMPTED and commitment.record_id:
            deed = f"I said to {commitment.to}: \u201c{text}\u201d"
            situation.note(
                Draft(source=Source.DID, text=deed, time=situation.now, importance=2, evidence=(commitment.record_id,))
            )
        commitment.delivered_at, commitment.missed_at, commitment.seek = situation.now, None, True
        commitment.times_unacknowledged += commitment.wants_acknowledgement
        if 0 < commitment.times_unacknowledged < _MOST_UNACKNOWLEDGED:
            commitment.due = situation.now + _ASK_AGAIN
            situation.commitments.save(commitment)
        else:
            if commitment.wants_acknowledgement and commitment.sender != commitment.to:
                self._report(commitment, commitment.sender, f"I gave {commitment.to} your reminder, but had no answer.")
            self.close(commitment)

    def close(self, commitment: Commitment) -> None:
        """This time round is over. A repeating reminder moves on to the next."""
        situation, schedule = self._situation, commitment.schedule
        commitment.due = schedule.next_after(situation.now, situation.zone) if schedule else None
        commitment.times_unacknowledged = 0
        situation.commitments.save(commitment)

    def _report(self, about: Commitment, to: str | None, text: str) -> None:
        self._situation.commitments.save(own_report(about.record_id, to, text, self._situation.now, seek=False))
