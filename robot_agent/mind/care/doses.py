"""Follows each dose from its reminder on, and logs what the robot was told of it. It never knows more than that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.store.items import Item, Items

Outcome = Literal["open", "taken", "refused", "no answer"]
_ASK_AFTER = (timedelta(minutes=15), timedelta(minutes=35))
_MISSED_AFTER = timedelta(hours=1)
# A snoozed reminder is for the same dose.
_SAME_DOSE = timedelta(hours=3)
_KEPT_FOR, _FAR_AHEAD = timedelta(days=62), timedelta(days=1)


@dataclass(kw_only=True)
class Dose(Item):
    """Hangs off the request for its reminder, and then off what was said of it."""

    stored_as = "dose"
    person: str
    medicine: str
    due: datetime
    reminder_id: int
    outcome: Outcome = "open"
    told_at: datetime | None = None
    told_by: str | None = None
    times_asked: int = 0
    question_id: int = 0

    @property
    def was_early(self) -> bool:
        return self.told_at is not None and self.told_at < self.due

    @property
    def records(self) -> tuple[int, ...]:
        return (self.record_id,) if self.record_id else ()


@dataclass
class Doses:
    clock: Clock
    stream: MemoryStream
    alerts: Alerts
    commitments: Items[Commitment]
    language: Language

    def __post_init__(self) -> None:
        self._log = Items(self.stream.store, Dose)

    def logged(self, person: str | None) -> list[Dose]:
        return sorted((dose for dose in self._log if dose.person == person), key=lambda dose: dose.due)

    def coming(self, person: str | None) -> list[Dose]:
        """The next dose of each reminder, soonest first. These are not in the log yet."""
        found = (dose for dose in self._next_doses() if dose.person == person and not self._is_logged(dose))
        return sorted(found, key=lambda dose: dose.due)

    def asked_at(self, dose: Dose) -> datetime | None:
        """When the robot last spoke of it."""
        said = (self.commitments.get(each) for each in (dose.reminder_id, dose.question_id))
        moments = (each.delivered_at for each in said if each and each.delivered_at)
        return max((moment for moment in moments if moment >= dose.due), default=None)

    def settle(self, dose: Dose, outcome: Outcome, told_by: str | None, record_id: int) -> None:
        dose.outcome, dose.told_at, dose.told_by, dose.record_id = outcome, self.clock.now, told_by, record_id
        self.stop_asking(dose)

    def stop_asking(self, dose: Dose) -> None:
        dose.times_asked = len(_ASK_AFTER)
        self._drop_question(dose)
        self._log.save(dose)
        for reminder in self._reminders():
            is_this_dose = (reminder.to, reminder.medicine) == (dose.person, dose.medicine) and reminder.due
            rule = reminder.schedule if reminder.schedule and reminder.schedule.rule else None
            if is_this_dose and reminder.due and reminder.due <= dose.due + (timedelta() if rule else _SAME_DOSE):
                # Days without power leave no backlog.
                since = max(dose.due, self.clock.now - _MISSED_AFTER)
                reminder.due = rule.next_after(since, self.clock.zone) if rule else None
                reminder.times_unacknowledged = 0
                self.commitments.save(reminder)

    def is_about_one(self, record_id: int | None) -> bool:
        return any(dose.record_id == record_id for dose in self._log)

    def is_shared(self, dose: Dose) -> bool:
        """A medicine that was told of in confidence is kept from the carer."""
        return all(HOUSEHOLD.may_hear(memory) for memory in self.stream.get_many(dose.records))

    def propose(self) -> Iterable[Proposal]:
        if not self.clock.is_right:
            return ()
        for dose in self._next_doses():
            if self.clock.is_due(dose.due) and not self._is_logged(dose):
                self._log.save(dose)
        for dose in self._log:
            # One far ahead was logged under a clock that has since been set back.
            if not -_FAR_AHEAD < self.clock.now - dose.due < _KEPT_FOR:
                self._log.remove(dose)
            elif dose.outcome == "open":
                self._follow(dose)
        return ()

    def _follow(self, dose: Dose) -> None:
        reminder, asked_at = self.commitments.get(dose.reminder_id), self.asked_at(dose)
        if self.clock.is_due(dose.due + _MISSED_AFTER):
            dose.outcome = "no answer"
            self.stop_asking(dose)
            if self.is_shared(dose):
                text = self.language.say("medicines.missed", dose=dose, was_asked=bool(asked_at), now=self.clock.now)
                self.alerts.notify("concern", text, record_id=dose.record_id)
        elif reminder and asked_at and dose.times_asked < len(_ASK_AFTER):
            # One that was given late is not asked about in the same breath.
            ask_at = max(dose.due + _ASK_AFTER[dose.times_asked], asked_at + _ASK_AFTER[0] / 2)
            if self.clock.is_due(ask_at):
                self._ask(dose, reminder)

    def _ask(self, dose: Dose, reminder: Commitment) -> None:
        if (last := self.commitments.get(dose.question_id)) and last.due:
            return
        self._drop_question(dose)
        question = own_report(
            dose.record_id,
            dose.person,
            self.language.to(dose.person).say("medicines.ask_again", dose=dose),
            self.clock.now,
            expires=dose.due + _MISSED_AFTER,
            overrides_quiet_hours=reminder.overrides_quiet_hours,
        )
        dose.times_asked, dose.question_id = dose.times_asked + 1, self.commitments.save(question).id
        self._log.save(dose)

    def _drop_question(self, dose: Dose) -> None:
        if question := self.commitments.get(dose.question_id):
            self.commitments.remove(question)

    def _reminders(self) -> Iterator[Commitment]:
        return (each for each in self.commitments if each.medicine)

    def _next_doses(self) -> Iterator[Dose]:
        for each in self._reminders():
            if each.to and each.due and not (each.expires and each.due > each.expires):
                yield Dose(
                    record_id=each.record_id, person=each.to, medicine=each.medicine, due=each.due, reminder_id=each.id
                )

    def _is_logged(self, dose: Dose) -> bool:
        reminder = self.commitments.get(dose.reminder_id)
        recurs = bool(reminder and reminder.schedule and reminder.schedule.rule and not reminder.times_unacknowledged)
        return any(
            (each.person, each.medicine) == (dose.person, dose.medicine)
            and (each.due == dose.due or (not recurs and timedelta() <= dose.due - each.due <= _SAME_DOSE))
            for each in self._log
        )
