"""Passes on what a carer should hear of, stands an alert down, and tells how someone has been."""

from dataclasses import dataclass
from datetime import time, timedelta
from itertools import pairwise

from robot_agent.capabilities.questions.asking import Questions
from robot_agent.capabilities.statements import Statements
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.mind.care.doses import Doses
from robot_agent.mind.care.emergency import Emergency
from robot_agent.mind.care.held_concerns import HeldConcerns
from robot_agent.mind.care.reports import Reports
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.scribe import Scribe

_WEEK = timedelta(days=7)
_MOST_TOLD = 5


class TellWorry(Act):
    intents = ("inform.worry",)


class TellSafe(Act):
    intents = ("inform.safe",)


class AskWelfare(Act):
    intents = ("ask.welfare",)
    who: tuple[Named, ...] = ()
    when: When = When()


@dataclass
class Wellbeing:
    clock: Clock
    scribe: Scribe
    gate: Gate
    language: Language
    hazards: Hazards
    emergency: Emergency
    doses: Doses
    reports: Reports
    held_concerns: HeldConcerns
    replies: Replies
    statements: Statements
    questions: Questions

    @handles(TellWorry)
    def pass_on(self, turn: Turn, act: TellWorry) -> Response:
        """Short of danger, a confidence holds."""
        response, carers = self.statements.take_in(turn, act), self.scribe.household.carers
        (memory,) = self.scribe.journal.stream.get_many(turn.exchange.focus)
        if not HOUSEHOLD.may_hear(memory):
            return telling("care.worry_kept")
        if turn.role == "carer":
            return response
        text = self.language.say("care.worry_notice", person=turn.speaker, words=act.text, now=turn.now)
        self.held_concerns.hold(text, memory.id, turn.speaker)
        return telling("care.worry", carers=carers)

    @handles(TellSafe)
    def stand_down(self, turn: Turn, act: TellSafe) -> Response:
        """One person's "I'm fine" says nothing of another, so anyone else is asked first."""
        if not self.emergency.is_standing:
            return telling("care.glad")
        is_theirs = self.emergency.concerns(turn.speaker) or (turn.role != "guest" and self.hazards.raised_the_alert)
        if not (is_theirs or act.confirmed):
            return asking("care.stand_down", act, "yes")

        def report(sent: bool) -> None:
            self.replies.say(telling("care.stood_down", sent=sent), turn.speaker)

        self.emergency.stand_down(turn.speaker, report)
        return telling("care.glad")

    def take_carers_question(self, turn: Turn) -> Response | None:
        """When a carer asks for news, what has been raised comes first."""
        if turn.role == "carer" and all(each.intent in ("ask.news", *AskWelfare.intents) for each in turn.readings):
            return self.tell(turn, AskWelfare.of(turn.readings[0]))
        return None

    @handles(AskWelfare)
    def tell(self, turn: Turn, act: AskWelfare) -> Response:
        household, picture = self.scribe.household, self.scribe.picture
        if not picture.audience.is_trusted:
            return declining("questions.visitors", is_the_visitor=turn.role == "guest")
        sole = household.residents[0] if len(household.residents) == 1 else None
        person = next((each.known for each in act.who if each.known in household.residents), sole)
        days = [day for day in act.when.dates() if day <= turn.now.date()]
        since = self.clock.zone.at(days[0], time(0)) if days and not act.when.period else turn.now - _WEEK
        # A concern is for carers, and for the person whom it is about.
        is_private = all(name == person or household.role(name) == "carer" for name in picture.present)
        logged = self.reports.incidents(person, since)
        stood_down = [first for first, then in pairwise(logged) if (first.kind, then.kind) == ("alert", "all_clear")]
        incidents = [each for each in logged if each.kind == "alert" or (is_private and each.kind == "concern")]
        # Missed doses are told from their own log.
        incidents = [each for each in incidents if not self.doses.is_about_one(each.record_id)]
        weightiest = sorted(incidents, key=lambda each: each.kind == "alert")[-_MOST_TOLD:]
        doses = [each for each in self.doses.logged(person) if each.due >= since and self.gate.may_say(each.records)]
        remembered = self.questions.answer(turn, act.text)
        if not (incidents or doses or remembered.declined):
            return remembered
        return telling(
            "care.week",
            tuple(dict.fromkeys(record for each in doses for record in each.records)),
            incidents=[each for each in incidents if each in weightiest],
            stood_down=stood_down,
            more=len(incidents) - len(weightiest),
            is_whole=is_private,
            doses=doses,
            since=since,
            listener=turn.speaker,
            now=turn.now,
        )
