"""Sets reminders, alarms and timers."""

from dataclasses import dataclass, replace
from datetime import timedelta

from robot_agent.capabilities.asking_who import are_known, ask_who
from robot_agent.capabilities.cancelling import Cancelling
from robot_agent.capabilities.ledger import Ledger, Picking
from robot_agent.capabilities.messages.sending import Messages
from robot_agent.commitments.commitment import Commitment, Form, Kind
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, Named, Stance
from robot_agent.dialogue.response import OpenQuestion, Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Visibility
from robot_agent.mind.faculties.clock import Clock

_FORMS: dict[str, Form] = {"remind.alarm": "alarm", "remind.wake": "alarm", "remind.timer": "timer"}
_LABEL_WORDS = 2
_SAME_TIME = timedelta(minutes=1)


class SetReminder(Act):
    """Set a new reminder, alarm or timer, or put something in the calendar."""

    intents = ("remind", "remind.dose", *_FORMS)
    is_a_tool, needs = True, ("when",)
    who: tuple[Named, ...] = ()
    what: str = ""
    when: When = When()
    condition: str = ""
    insists: bool = False
    is_urgent: bool = False

    @property
    def form(self) -> Form:
        return _FORMS.get(self.intent, "reminder")


@dataclass
class Reminders:
    clock: Clock
    language: Language
    ledger: Ledger
    messages: Messages
    cancelling: Cancelling
    lexicon: Lexicon

    @handles(SetReminder)
    def set(self, turn: Turn, act: SetReminder) -> Response:
        residents = self.ledger.scribe.household.residents
        if act.intent == "remind.dose" and turn.role == "carer" and len(residents) == 1 and not are_known(act.who):
            act = act.but(who=(Named(act.who[0].words, residents[0]),))
        if not are_known(act.who):
            return ask_who(act, act.who)
        people: list[str | None] = [*self.ledger.addressees(turn, act.who)]
        if turn.speaker not in people and (not people or any(each.known == EVERYONE for each in act.who)):
            people.insert(0, turn.speaker)
        if turn.role == "guest" and people != [turn.speaker]:
            return declining("reminders.not_for_guests")
        if not self.clock.is_right:
            return declining("reminders.clock_not_set")
        if act.amends:
            self.ledger.drop_last(turn)
        when = act.when.as_set(act.intent, turn.now)
        if not (when or act.condition) and turn.speaker not in people and act.form == "reminder":
            return self.messages.pass_on(turn, act)
        schedules = [each for each in when.schedules(turn.now, self.clock.zone) if each.rule or self._is_ahead(each)]
        if when.unread or len(schedules) < max(1, len(when.clocks)):
            return self._ask_when(turn, act.but(when=when, amends=False))
        if not act.what and act.form == "reminder":
            unnamed = act.but(intent="remind.alarm", amends=False)
            return Response("reminders.ask_what", question=OpenQuestion(act.but(amends=False), "what", unnamed))
        if self.ledger.is_full:
            return declining("ledger.full")
        return self._keep(turn, act, [self._promise(turn, act, when, to, each) for to in people for each in schedules])

    @handles(SetReminder, Stance.FORBIDDEN)
    def heed(self, turn: Turn, act: SetReminder) -> Response | None:
        """One that is set already must not be given either."""
        if not (self.lexicon.stems(act.what) or act.when.day or act.when.clocks):
            return None
        pick = Picking(intent="cancel", text=act.text, sort=act.form, what=act.what, when=act.when, who=act.who)
        response = self.cancelling.cancel(turn, pick)
        return None if response.declined else response

    def _is_ahead(self, schedule: Schedule) -> bool:
        return schedule.first(self.clock.zone) > self.clock.now

    def _promise(self, turn: Turn, act: SetReminder, when: When, to: str | None, schedule: Schedule) -> Commitment:
        zone = self.clock.zone
        due = schedule.next_after(turn.now, zone) or schedule.first(zone)
        what = act.what or self.language.say("reminders.to_wake") * (act.intent == "remind.wake")
        is_of_medicine = act.intent == "remind.dose"
        what = self.language.say("medicines.task", words=what) if is_of_medicine else what
        return Commitment(
            kind=Kind.REMINDER,
            form=act.form,
            sender=turn.speaker,
            to=to,
            # The robot cannot judge a condition, so the listener is left to.
            what=f"{what} {act.condition}".strip(),
            made_at=turn.now,
            due=due,
            schedule=schedule,
            expires=when.end(due, zone),
            length=when.delay if act.form == "timer" else None,
            seek=to is not None,
            # Whoever names a time in the night means it.
            overrides_quiet_hours=self.clock.is_quiet_hours(due) or act.is_urgent,
            wants_acknowledgement=act.insists,
            is_typed=turn.is_a_form,
            medicine=self.language.say("medicines.name", words=what) if is_of_medicine and schedule.rule and to else "",
        )

    def _keep(self, turn: Turn, act: SetReminder, promises: list[Commitment]) -> Response:
        held = [each for each in self.ledger.audible() if each.kind is Kind.REMINDER]
        twins = [next((each for each in held if _is_twin(each, promise, self.lexicon)), None) for promise in promises]
        if all(twins):
            evidence = twins[0].records if twins[0] else ()
            return telling("reminders.already_set", evidence, reminders=promises, listener=turn.speaker, now=turn.now)
        # A timer must ring while there are visitors too.
        is_for_all = (
            act.form == "timer"
            and len(self.lexicon.stems(act.what)) <= _LABEL_WORDS
            and not any(map(str.isdigit, act.what))
        )
        record = self.ledger.record(turn, act, Visibility.ANYONE if is_for_all else Visibility.HOUSEHOLD)
        for promise, twin in zip(promises, twins, strict=True):
            if twin is None:
                promise.record_id = record.id
                self.ledger.commitments.save(promise)
        return telling("reminders.set", reminders=promises, listener=turn.speaker, now=turn.now)

    def _ask_when(self, turn: Turn, act: SetReminder) -> Response:
        """With a day and no answer, the reminder is given that morning rather than lost."""
        when = act.when
        has_passed = when.names_a_time and not when.unread
        has_day = bool(when.day or when.rule) and not (has_passed or when.impossible)
        known = When(rule=when.rule, until=when.until) if has_passed or when.impossible else replace(when, unread="")
        # An occasion that the robot cannot see gives way to the time that is asked for.
        act_then = act.but(when=known, condition=act.condition * has_day)
        # A dose's hour is never guessed, and nor is one that was only half read.
        may_guess = has_day and act.intent != "remind.dose" and not (when.unread and when.clocks)
        otherwise = act_then.but(when=replace(known, part=known.part or "morning")) if may_guess else None
        values = {"act": act, "has_passed": has_passed, "has_day": has_day, "listener": turn.speaker, "now": turn.now}
        return Response("reminders.ask_when", values, question=OpenQuestion(act_then, "when", otherwise))


def _is_twin(held: Commitment, new: Commitment, lexicon: Lexicon) -> bool:
    if not (held.due and new.due and held.schedule and new.schedule) or new.form == "timer":
        return False
    is_same_time = abs(held.due - new.due) < _SAME_TIME and held.schedule.rule == new.schedule.rule
    is_no_more = held.wants_acknowledgement >= new.wants_acknowledgement and held.expires == new.expires
    return is_same_time and is_no_more and held.to == new.to and lexicon.stems(held.what) == lexicon.stems(new.what)
