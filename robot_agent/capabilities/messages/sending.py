"""Takes on messages, questions and invitations."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.capabilities.asking_who import are_known, ask_who
from robot_agent.capabilities.ledger import Ledger
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.home.layout import Home
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.words import mentions
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.planning.plan import Plan
from robot_agent.mind.planning.steps import PlanStep

_STAY_AT_EVENT = timedelta(minutes=30)


class SendMessage(Act):
    """Pass a message, question or greeting on to another person."""

    intents = ("relay", "relay.question", "relay.greeting")
    is_a_tool, needs = True, ("who", "what")
    who: tuple[Named, ...] = ()
    what: str = ""
    when: When = When()
    is_urgent: bool = False


class Invite(Act):
    """Invite people to a gathering."""

    intents = ("relay.invite",)
    is_a_tool = True
    who: tuple[Named, ...] = ()
    what: str = ""


@dataclass
class Messages:
    clock: Clock
    codes: Codes
    home: Home
    language: Language
    ledger: Ledger
    errands: Errands
    plan: Plan
    lexicon: Lexicon

    @handles(SendMessage)
    def send(self, turn: Turn, act: SendMessage) -> Response:
        if act.amends:
            self.ledger.drop_last(turn)
        if problem := self._lack(turn, act, "messages.ask_what"):
            return problem
        roles = map(self.ledger.scribe.household.role, self.ledger.addressees(turn, act.who))
        if "guest" in roles and self.codes.are_in(act.what):
            return declining("messages.no_codes_for_guests")
        zone, schedule = self.clock.zone, act.when.schedule(turn.now, self.clock.zone)
        due = schedule.first(zone) if schedule else zone.at(act.when.day, time(0)) if act.when.day else turn.now
        messages = [
            Commitment(
                kind=Kind.QUESTION if act.intent == "relay.question" else Kind.MESSAGE,
                sender=turn.speaker,
                to=person,
                what=self.language.say("messages.greeting", words=act.what)
                if act.intent == "relay.greeting"
                else act.what,
                made_at=turn.now,
                due=max(due, turn.now),
                schedule=schedule if schedule and schedule.rule else None,
                overrides_quiet_hours=act.is_urgent,
                is_typed=turn.is_a_form,
            )
            for person in self.ledger.addressees(turn, act.who)
        ]
        held = {
            (each.sender, each.to, each.what.lower()) for each in self.ledger.audible() if each.due and not act.when
        }
        fresh = [each for each in messages if (each.sender, each.to, each.what.lower()) not in held]
        if fresh:
            self._keep(turn, act, fresh)
        must_wait = not schedule and self.clock.is_quiet_hours() and not act.is_urgent
        key = "messages.taken" if fresh else "messages.already_taken"
        return telling(key, messages=messages, is_timed=bool(schedule), must_wait=must_wait, now=turn.now)

    def pass_on(self, turn: Turn, act: Act) -> Response:
        """Another act's people and words, as a message."""
        fields = {name: value for name, value in vars(act).items() if name in SendMessage.model_fields}
        return self.send(turn, SendMessage(**fields).but(intent="relay", amends=False))

    @handles(Invite)
    def invite(self, turn: Turn, act: Invite) -> Response:
        if act.amends:
            self.ledger.drop_last(turn)
        act = act.but(
            who=act.who or (Named("", EVERYONE),), what=act.what if self.lexicon.content_words(act.what) else ""
        )
        if problem := self._lack(turn, act, "messages.ask_occasion"):
            return problem
        event_at, last_chance = self._occasion(act.what, turn.now)
        invitations = [
            Commitment(
                kind=Kind.INVITATION,
                sender=turn.speaker,
                to=person,
                what=act.what,
                made_at=turn.now,
                due=turn.now,
                expires=last_chance,
                event_at=event_at,
            )
            for person in self.ledger.addressees(turn, act.who)
        ]
        record_id = self._keep(turn, act, invitations)
        room = next((name for name in self.home.rooms if mentions(act.what, name)), None)
        if event_at and room:
            self.plan.add(PlanStep(skill="wait", rooms=(room,), start=event_at, lasts=_STAY_AT_EVENT), record_id)
        return telling("messages.inviting", people=[each.to for each in invitations], event_at=event_at, now=turn.now)

    def _lack(self, turn: Turn, act: SendMessage | Invite, ask_what: str) -> Response | None:
        afresh = act.but(amends=False)
        if not (are_known(act.who) and self.ledger.addressees(turn, act.who)):
            return ask_who(afresh, act.who)
        if not act.what:
            return asking(ask_what, afresh, "what")
        return declining("ledger.full") if self.ledger.is_full else None

    def _occasion(self, words: str, now: datetime) -> tuple[datetime | None, datetime | None]:
        """When it begins, and when it is too late to invite anyone."""
        zone, when = self.clock.zone, self.language.find_when(words, now)[0]
        schedule = (
            when if mentions(words, self.language.say("messages.morning_meal")) else when.for_a_gathering()
        ).schedule(now, zone)
        event_at = schedule.first(zone) if schedule else None
        return event_at, event_at or (zone.at(when.dates()[-1] + timedelta(days=1), time(0)) if when.day else None)

    def _keep(self, turn: Turn, act: Act, commitments: list[Commitment]) -> int:
        self.errands.release()
        record = self.ledger.record(turn, act)
        for each in commitments:
            each.record_id = record.id
            self.ledger.commitments.save(each)
        return record.id
