"""Answers questions: about the robot and the present from the picture, and all else from memory."""

import re
from collections.abc import Callable

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.answering import acquaintance, whereabouts
from robot_agent.locales.en.answering.composing import Composition
from robot_agent.locales.en.answering.finding import Asking, Finding
from robot_agent.locales.en.answering.question import Question, read_question
from robot_agent.locales.en.answering.recollection import Recollection
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.retelling import provenance
from robot_agent.locales.en.wording.time_phrases import clock_phrase, moment_phrase
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.conversation import ledger
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Thoughts, numbered, one_line
from robot_agent.mind.intention import Intention
from robot_agent.mind.situation import Situation

_CLOCK_KEYS = senses("late right week month year clock current")
_ROOM_KEYS = whereabouts.PLACE_KEYS | senses("free occupied empty busy use")
_SOURCE_KEYS = senses("hear sure certain think make learn source find information believe true right")
# "What time is it due?" is about something just spoken of, not about the clock.
_EVENT = re.compile(r"\b(?:due|on$|at$|he|she|they|that|\w+ing|does|when)\b|\bit (?:on|at)\W*$", re.IGNORECASE)
_RECALLING = re.compile(r"\byou (?:know|remember|recall|seen?|hear|tell me (?:where|when|who))\b", re.IGNORECASE)
_WOULD = re.compile(r"\b(?:would|might|should|could|think|best|most)\b|'d\b", re.IGNORECASE)
_LEDGER_WORDS = {
    "ask.delivered": r"\b(?:you|message|answer\w*|repl\w+|remind\w*|told|know)\b",
    "ask.messages": r"\b(?:messages?|word|tell me|for me)\b",
    "ask.replies": r"\b(?:who|any\w+|every\w+|how many|repl\w+|invit\w+|coming)\b",
}
_LEDGER = {"ask.delivered": ledger.delivered, "ask.messages": ledger.messages, "ask.replies": ledger.replies}
_ABILITIES = "I remember what you tell me, find people, carry messages and give reminders. I have no arms."


def compose(thoughts: Thoughts, composition: Composition, say: Callable[[Reply], None]) -> None:
    """Have the model word an answer. `say` gets it if it passes the check, and code's own reply if not."""
    thoughts.ask(
        "answer",
        {"notes": numbered(composition.notes), "question": one_line(composition.question.text)},
        composition.properties,
        lambda content: say(composition.reply(content)),
        max_tokens=70,
        priority=FOR_A_PERSON,
    )


class Questions:
    def __init__(
        self,
        situation: Situation,
        plan: Plan,
        doing: Callable[[], Intention | None],
        say_later: Callable[[Reply, str | None], None],
    ) -> None:
        self._situation, self._plan, self._doing, self._say_later = situation, plan, doing, say_later
        self._recollection = Recollection(
            situation.stream, situation.routines, situation.picture.last_seen, situation.home.rooms
        )

    def answer(self, turn: Turn, request: Request) -> Reply:
        """At once, with no language model."""
        return self._consider(turn, request).finding.reply

    def respond(self, turn: Turn, request: Request) -> Reply | None:
        """The same, or None when the model is asked and the reply will come through `say_later`."""
        composition = self._consider(turn, request)
        is_wanted = composition.finding.reply.declined or self._situation.settings.dialogue_by_model
        if not (is_wanted and composition.is_possible):
            return composition.finding.reply
        compose(self._situation.thoughts, composition, lambda reply: self._say_later(reply, turn.speaker))
        return None

    def _consider(self, turn: Turn, request: Request) -> Composition:
        situation, last = self._situation, turn.exchange.last_reply
        question = read_question(request.text, turn.speaker, [*situation.home.residents, *situation.stream.people()])
        # After "I don't know", "it" is the thing that was not known.
        is_lost = last is not None and last.declined and not last.evidence
        focus = situation.stream.get_many(() if is_lost else turn.exchange.focus)
        asking = Asking(turn.speaker, situation.picture.audience, situation.now, focus)
        return Composition(question, asking, self._find(turn, request, question, asking))

    def _find(self, turn: Turn, request: Request, question: Question, asking: Asking) -> Finding:
        is_private_company = all(listener.trusted for listener in asking.audience.listeners)
        reply = self._about_itself(turn, request, question)
        if reply := reply or (self._about_the_present(turn, request, question, asking) if is_private_company else None):
            return Finding(reply)
        finding = self._recollection.find(question, asking)
        if not finding.reply.declined:
            return finding
        if is_private_company and (reply := self._failing_memory(turn, request, question, asking)):
            return Finding(reply)
        if request.act == "other" and not (question.people or question.topic or finding.reply.evidence):
            return Finding(refusal("I'm sorry, I can't help with that. I only know about this home."))
        if not is_private_company:
            company = "with" if turn.role == "guest" else "in front of"
            return Finding(refusal(f"I'm sorry, I don't talk about the household {company} visitors."))
        return finding

    def _about_itself(self, turn: Turn, request: Request, question: Question) -> Reply | None:
        situation, intent = self._situation, request.intent
        is_to_robot = re.search(r"\b(?:you|your|yourself)\b", request.text, re.IGNORECASE)
        is_to_robot = (
            is_to_robot if question.topic in (None, "yourself") and not _RECALLING.search(request.text) else None
        )
        if (
            intent == "ask.time"
            and question.keys <= _CLOCK_KEYS
            and not question.people
            and not _EVENT.search(request.text)
        ):
            now = situation.now
            if re.search(r"\b(?:day|date|month|year)\b", request.text, re.IGNORECASE):
                return Reply(f"It's {now:%A}, {now.day} {now:%B %Y}.")
            if re.search(r"\b(?:time|late|clock)\b", request.text, re.IGNORECASE):
                return Reply(f"It's {clock_phrase(now)}.")
        elif intent == "ask.self" and is_to_robot:
            return Reply(f"I'm {situation.persona.name}, {situation.persona.about.rstrip('.')}. {_ABILITIES}")
        elif (
            intent == "ask.battery"
            and question.word != "where"
            and re.search(r"batter|charg|power", request.text, re.IGNORECASE)
        ):
            return Reply(f"My battery is at {situation.picture.battery * 100:.0f} percent.")
        elif intent == "ask.doing" and is_to_robot:
            doing = self._doing()
            if doing and turn.role != "guest" and situation.may_say(doing.sources):
                return Reply(f"I'm {doing.reason.replace(f'as {turn.speaker} asked', 'as you asked')}.", doing.sources)
            return Reply(f"I'm going about my day, here in the {situation.picture.room}.")
        elif intent == "ask.plan" and is_to_robot:
            text, records = self._plan.describe()
            return (
                Reply(text, records)
                if situation.may_say(records)
                else Reply("I plan to look round the house, and to rest on my dock.")
            )
        elif intent == "ask.source" and question.keys <= _SOURCE_KEYS:
            last = turn.exchange.last_reply
            memories = situation.stream.get_many(last.evidence if last else ())
            return provenance(situation.stream, memories, turn.speaker, situation.now)
        return None

    def _about_the_present(self, turn: Turn, request: Request, question: Question, asking: Asking) -> Reply | None:
        """What the ledger of commitments, the sensors and the robot's own eyes say."""
        situation, intent, picture = self._situation, request.intent, self._situation.picture
        if _is_about_the_diary(request, question) and not ledger.names_a_subject(request):
            listing = ledger.agenda(turn, request)
            told = None if listing.evidence else self._recollection.find(question, asking).reply
            return told if told and not told.declined else listing
        is_for_ledger = intent in _LEDGER and re.search(_LEDGER_WORDS[intent], request.text, re.IGNORECASE)
        if is_for_ledger and (reply := _LEDGER[intent](turn, request)):
            return reply
        if intent == "ask.suggest" and _WOULD.search(request.text):
            said_before = [each.text for each in asking.focus[:1]] if turn.text == request.text else []
            offer = " ".join([*said_before, turn.text])
            return acquaintance.suggestion(situation.stream, offer, situation.household.residents, asking)
        if request.thing and (state := self._state(request.thing, question)):
            return state
        if whereabouts.asks_where_someone_is(question, situation.home.rooms) and question.people[0] in picture.present:
            person, seen = question.people[0], picture.last_seen(question.people[0])
            who = "You are" if person == turn.speaker else f"{person} is"
            return Reply(f"{who} here in the {picture.room}.", (seen.id,) if seen else ())
        is_about_a_room = request.room and not question.people and question.word in ("", "who")
        if request.room and is_about_a_room and question.keys <= _ROOM_KEYS | senses(request.room):
            return None if question.refers_back else self._occupancy(request.room, asking)
        return None

    def _failing_memory(self, turn: Turn, request: Request, question: Question, asking: Asking) -> Reply | None:
        if request.intent == "ask.routine":
            return acquaintance.habits(question, self._situation.routines, asking)
        if _is_about_the_diary(request, question) and question.word != "where":
            listing = ledger.agenda(turn, request)
            is_open = (
                question.word == "what" and not question.kind and re.search(r"\b(?:I|my|we)\b", request.text, re.I)
            )
            return listing if listing.evidence and (is_open or question.keys & senses(listing.text)) else None
        return None

    def _state(self, name: str, question: Question) -> Reply | None:
        situation = self._situation
        described, thing = situation.home.objects[name], situation.picture.thing(name)
        allowed = senses(
            " ".join([name, described.room, *described.aliases, *described.states, "running turned switched state"])
        )
        if thing is None or question.word not in ("", "what", "how") or not question.keys <= allowed or question.people:
            return None
        evidence = (thing.record_id,) if thing.record_id else ()
        if described.sensor:
            return Reply(f"Its sensor says that the {name} is {thing.state}.", evidence)
        seen_at = situation.picture.looked_at.get(described.room, thing.since)
        return Reply(
            f"The {name} was {thing.state} when I last looked, {moment_phrase(seen_at, situation.now)}.", evidence
        )

    def _occupancy(self, room: str, asking: Asking) -> Reply:
        situation = self._situation
        recent = whereabouts.recent_sightings(situation.home.residents, situation.picture.last_seen, situation.now)
        stays = [seen for seen in recent if seen.room == room]
        sensed = situation.picture.occupied(room)
        if sensed is False:
            return Reply(f"I sense nobody in the {room}.")
        if stays and not situation.home.rooms[room].private:
            return whereabouts.sightings_reply(stays, asking)
        return (
            Reply(f"Someone is in the {room}.") if sensed else refusal(f"I can't tell from here who is in the {room}.")
        )


def _is_about_the_diary(request: Request, question: Question) -> bool:
    return (request.act == "agenda" or request.intent == "ask.plan") and not (
        question.refers_back and _EVENT.search(request.text)
    )
