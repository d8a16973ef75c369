"""Answers questions: about the robot and the present from the picture, and all else from memory."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from robot_agent.dialogue import acquaintance
from robot_agent.dialogue.answering import Answering, Asking
from robot_agent.dialogue.question import Question, read_question
from robot_agent.dialogue.reply import UNKNOWN, Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.dialogue.retelling import retold
from robot_agent.dialogue.sentences import listed
from robot_agent.dialogue.time_phrases import clock_phrase, moment_phrase
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import stems
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.conversation import ledger
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.intention import Intention
from robot_agent.mind.situation import Situation

_PLACE_STEMS = stems("see seen home house around here room right moment in")
_CLOCK_STEMS = stems("late right week month year clock current")
_RECENTLY = timedelta(hours=2)
_ABILITIES = "I remember what you tell me, find people, carry messages and give reminders. I have no arms."


class Questions:
    def __init__(self, situation: Situation, plan: Plan, doing: Callable[[], Intention | None]) -> None:
        self._situation, self._plan, self._doing = situation, plan, doing
        self._answering = Answering(situation.stream)

    def answer(self, turn: Turn, request: Request) -> Reply:
        situation = self._situation
        question = read_question(request.text, turn.speaker, {*situation.home.residents, *situation.stream.people()})
        if reply := self._about_itself(turn, request, question):
            return reply
        focus = situation.stream.get_many(turn.exchange.focus)
        asking = Asking(turn.speaker, situation.picture.audience, situation.now, focus)
        is_private_company = all(listener.trusted for listener in asking.audience.listeners)
        reply = self._about_household(turn, request, question, asking) if is_private_company else None
        reply = reply or self._answering.answer(question, asking)
        if not reply.declined:
            return reply
        if request.act == "other" and not question.people:
            return refusal("I'm sorry, I can't help with that. I only know about this home.")
        if not is_private_company:
            company = "with" if turn.role == "guest" else "in front of"
            return refusal(f"I'm sorry, I don't talk about the household {company} visitors.")
        return (
            acquaintance.habits(question, situation.routines, asking) or reply
            if request.intent == "ask.routine"
            else reply
        )

    def _about_itself(self, turn: Turn, request: Request, question: Question) -> Reply | None:
        situation, intent = self._situation, request.intent
        is_to_robot = re.search(r"\b(?:you|your|yourself)\b", request.text, re.IGNORECASE)
        if intent == "ask.time" and question.key_stems <= _CLOCK_STEMS and not question.people:
            now = situation.now
            if re.search(r"\b(?:day|date|month|year)\b", request.text, re.IGNORECASE):
                return Reply(f"It's {now:%A}, {now.day} {now:%B %Y}.")
            if re.search(r"\b(?:time|late|clock)\b", request.text, re.IGNORECASE):
                return Reply(f"It's {clock_phrase(now)}.")
        elif intent == "ask.self":
            return Reply(f"I'm {situation.persona.name}, {situation.persona.about.rstrip('.')}. {_ABILITIES}")
        elif intent == "ask.battery" and re.search(r"batter|charg|power", request.text, re.IGNORECASE):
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
        elif intent == "ask.source":
            return self._source(turn)
        return None

    def _about_household(self, turn: Turn, request: Request, question: Question, asking: Asking) -> Reply | None:
        situation, intent = self._situation, request.intent
        person = next(iter(question.people), None)
        if request.act == "agenda" or intent == "ask.plan":
            if ledger.names_a_subject(request) and not (reply := self._answering.answer(question, asking)).declined:
                return reply
            return (
                None
                if ledger.names_a_subject(request) and question.word != "what" and request.confidence < 0.7
                else ledger.agenda(turn, request)
            )
        if handler := {
            "ask.delivered": ledger.delivered,
            "ask.messages": ledger.messages,
            "ask.replies": ledger.replies,
        }.get(intent):
            return handler(turn, request)
        if intent == "ask.routine":
            return acquaintance.habits(question, situation.routines, asking)
        if intent == "ask.suggest":
            offer = (
                turn.text
                if turn.text != request.text
                else " ".join([*(each.text for each in asking.focus[:1]), turn.text])
            )
            return acquaintance.suggestion(situation.stream, offer, situation.household.residents, asking)
        if request.thing and (state := self._state(request.thing, question)):
            return state
        place_stems = _PLACE_STEMS | stems(request.room or "")
        is_about_place = question.key_stems <= place_stems and not question.topic and "'s" not in question.text
        if (
            is_about_place
            and person
            and re.search(r"\b(?:where|see|seen|home|in|around|here)\b", question.text, re.IGNORECASE)
        ):
            return self._whereabouts(person, question, asking)
        if request.room and not person and question.key_stems <= place_stems | stems("free occupied empty busy use"):
            return self._occupancy(request.room)
        if is_about_place and not person and question.word == "who" and question.key_stems:
            return self._at_home()
        if intent == "ask.news" or (question.topic and not question.key_stems):
            specific = self._answering.answer(question, asking) if question.key_stems else UNKNOWN
            is_open = (
                len(question.key_stems - stems("new news interest care busy miss catch nowadays moment learn")) == 0
            )
            return acquaintance.news(situation.stream, person, asking) if specific.declined and is_open else specific
        return None

    def _source(self, turn: Turn) -> Reply:
        situation, last = self._situation, turn.exchange.last_reply
        memories = situation.stream.get_many(last.evidence if last else ())
        if not memories:
            return refusal("I haven't told you anything from memory just now.")
        grounds = [memories[0], *situation.stream.get_many(memories[0].evidence)[:2]]
        return Reply(
            " ".join(self._provenance(memory, turn.speaker) for memory in grounds), tuple(each.id for each in grounds)
        )

    def _provenance(self, memory: Memory, listener: str | None) -> str:
        when = moment_phrase(memory.time, self._situation.now)
        if memory.source in (Source.TOLD, Source.ASKED):
            who = "You" if memory.speaker == listener and listener else memory.speaker or "Someone"
            return f"{who} told me {when}{f', in the {memory.room}' if memory.room else ''}: \u201c{memory.text}\u201d"
        if memory.source is Source.INFERRED:
            return "I worked it out from several things."
        if memory.source is Source.GIVEN:
            return "It was among the things that I was given to know."
        return f"I noted it myself {when}: {memory.text}"

    def _state(self, name: str, question: Question) -> Reply | None:
        situation = self._situation
        described, thing = situation.home.objects[name], situation.picture.thing(name)
        allowed = stems(
            " ".join([name, described.room, *described.aliases, *described.states, "running turned switched state"])
        )
        if (
            thing is None
            or question.word not in ("", "what", "how")
            or not question.key_stems <= allowed
            or question.people
        ):
            return None
        evidence = (thing.record_id,) if thing.record_id else ()
        if described.sensor:
            return Reply(f"Its sensor says that the {name} is {thing.state}.", evidence)
        seen_at = situation.picture.looked_at.get(described.room, thing.since)
        return Reply(
            f"The {name} was {thing.state} when I last looked, {moment_phrase(seen_at, situation.now)}.", evidence
        )

    def _whereabouts(self, person: str, question: Question, asking: Asking) -> Reply:
        situation = self._situation
        seen = situation.picture.last_seen(person)
        if seen and person in situation.picture.present:
            return Reply(f"{person} is here in the {situation.picture.room}.", (seen.id,))
        told = self._answering.answer(
            replace(question, text=f"Where is {person} going?", word="where", key_stems=frozenset()), asking
        )
        news = [memory for memory in situation.stream.get_many(told.evidence) if not told.declined]
        news = [
            memory
            for memory in news
            if memory.time >= (seen.last_time - timedelta(minutes=30) if seen else situation.now - timedelta(days=14))
        ]
        sentences = [retold(memory, asking.asker, situation.now) for memory in news]
        if seen:
            sentences.insert(
                0, f"I last saw {person} in the {seen.room} {moment_phrase(seen.last_time, situation.now)}."
            )
        if not sentences:
            return refusal(f"I don't know. I haven't seen {person}.")
        return Reply(" ".join(sentences), tuple(memory.id for memory in (seen, *news) if memory))

    def _occupancy(self, room: str) -> Reply:
        situation = self._situation
        stays = [seen for seen in self._recent_sightings() if seen.room == room]
        sensed = situation.picture.occupied(room)
        if sensed is False:
            return Reply(f"I sense nobody in the {room}.")
        if stays and not situation.home.rooms[room].private:
            return self._sightings_reply(stays)
        return (
            Reply(f"Someone is in the {room}.") if sensed else refusal(f"I can't tell from here who is in the {room}.")
        )

    def _at_home(self) -> Reply:
        stays = self._recent_sightings()
        return self._sightings_reply(stays) if stays else refusal("I don't know. I haven't seen anyone lately.")

    def _recent_sightings(self) -> list[Memory]:
        situation = self._situation
        sightings = (situation.picture.last_seen(name) for name in situation.home.residents)
        return [seen for seen in sightings if seen and situation.now - seen.last_time < _RECENTLY]

    def _sightings_reply(self, stays: list[Memory]) -> Reply:
        parts = [
            f"{seen.subject} in the {seen.room} {moment_phrase(seen.last_time, self._situation.now)}" for seen in stays
        ]
        return Reply(f"I saw {listed(parts)}.", tuple(seen.id for seen in stays))
