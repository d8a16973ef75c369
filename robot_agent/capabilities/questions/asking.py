"""Answers questions: about the robot and the present from the picture, and all else from memory."""

from dataclasses import dataclass, replace
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.capabilities.errands.things import Things
from robot_agent.capabilities.questions.recalling import aliases, compose, needs_model, provenance, recall_in_general
from robot_agent.config import fold
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.answers import Asking, Finding, Gist
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Context, Interpreter, Named, main_reading
from robot_agent.dialogue.response import Response, declining, telling, worded
from robot_agent.dialogue.timing import When
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.conversation.banter import Banter
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.looks import Looks
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.diary import Booking, Diary
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.planning.plan import Plan
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.people.household import Household

_OF_THE_HOUSEHOLD = ("ask.news", "ask.routine", "ask.suggest", "ask.acquainted", "ask.rescue")
_OF_ITSELF = ("ask.time", "ask.date", "ask.self", "ask.battery", "ask.doing", "ask.plan", "ask.source")
_FOR_A_PERSON = ("ask.opinion", "ask.decision", "ask.proposal")
_OF_THE_WORLD = "other.knowledge"


class Ask(Act):
    """Answer a question about the household, its people and things, or the robot."""

    intents = ("ask", *_OF_THE_HOUSEHOLD, *_OF_ITSELF, *_FOR_A_PERSON, "other", _OF_THE_WORLD)
    who: tuple[Named, ...] = ()
    where: Named | None = None
    thing: Named | None = None


class AskWhere(Act):
    """Say where a mislaid thing is."""

    intents = ("ask.where",)
    thing: Named | None = None


class AskWhatItSees(Act):
    """Answer a question about what is in front of the robot's camera."""

    intents = ("ask.sight",)


class Likewise(Act):
    """The last question again, about `what`."""

    intents = ("ask.likewise",)
    what: str = ""
    who: tuple[Named, ...] = ()
    when: When = When()


@dataclass
class Questions:
    persona: Persona
    settings: MindSettings
    home: Home
    household: Household
    stream: MemoryStream
    picture: Picture
    territory: Territory
    gate: Gate
    diary: Diary
    codes: Codes
    thoughts: Thoughts
    language: Language
    interpreter: Interpreter
    plan: Plan
    exchanges: Exchanges
    replies: Replies
    banter: Banter
    things: Things
    looks: Looks
    lexicon: Lexicon

    def __post_init__(self) -> None:
        self._answerer = self.language.answerer(
            self.stream, self.territory.routines, self.home.residents, self.home.rooms, self.picture.last_seen
        )
        # What each speaker's last `Likewise` stood for, since another may follow it.
        self._repeated: dict[str | None, Act | None] = {}
        self.stream.store.on_stale(self._repeated.clear)

    def answer(self, turn: Turn, text: str) -> Response:
        """At once, with no language model."""
        return self._consider(turn, self._read(turn, text))[0]

    def answer_or_look(self, turn: Turn, text: str) -> Response:
        response = self.answer(turn, text)
        return (
            self.looks.look(text, turn.speaker)
            if self._may_be_in_view(turn, self._read(turn, text), response)
            else response
        )

    def prepare(self, text: str, recognised: str | None) -> None:
        """Look for the answer and drop it. The readers keep their work, so that it comes at once if the turn ends."""
        speaker = self.household.taken_for(self.household.spelled(recognised), self.picture.in_earshot)
        context = Context(self.exchanges.clock.now, speaker)
        reading = main_reading(self.interpreter.interpret(text, context))
        if reading.act == "ask" and reading.intent not in _OF_ITSELF:
            self._answerer.find(
                reading.text, Asking(speaker, self.picture.audience, context.now, intent=reading.intent)
            )

    @handles(Ask)
    def ask(self, turn: Turn, act: Ask) -> Response | None:
        response, finding = self._consider(turn, act)
        if self._may_be_in_view(turn, act, response):
            return self.looks.look(act.text, turn.speaker)
        if response.declined and not response.evidence and self.thoughts.has_model and self.banter.is_all_talk(turn):
            gist = self._answerer.gist(act.text, self._asking(turn, act))
            if act.intent == _OF_THE_WORLD and not (gist.is_of_household or act.confidential):
                recall_in_general(self.thoughts, act.text, response, partial(self.replies.say, to=turn.speaker))
                return None
            is_a_view = act.intent == "ask.opinion" and not any(each.known for each in act.who)
            if is_a_view or (gist.is_personal and act.is_question and act.intent not in _OF_THE_HOUSEHOLD):
                return self.banter.reply(turn, is_question=True)
        if not (finding and needs_model(finding, self.settings.dialogue_by_model)):
            return response
        compose(
            self.thoughts,
            finding,
            lambda reply: self.replies.say(response if reply == finding.reply else worded(reply), turn.speaker),
        )
        return None

    @handles(AskWhere)
    def ask_where(self, turn: Turn, act: AskWhere) -> Response | None:
        text = (
            self.language.say("errands.where_is", words=act.thing.words) if act.thing and act.thing.words else act.text
        )
        return self.ask(turn, self._read(turn, text))

    @handles(AskWhatItSees)
    def look(self, turn: Turn, act: AskWhatItSees) -> Response:
        """With no camera to ask, "What colour is it?" may still be about something that it was told."""
        if not self.territory.body.answers_by_sight and not (known := self.answer(turn, act.text)).declined:
            return known
        return self.looks.look(act.text, turn.speaker)

    @handles(Likewise)
    def likewise(self, turn: Turn, act: Likewise) -> Response | None:
        exchange = turn.exchange
        if isinstance(exchange.last_act, Likewise):
            exchange.last_act = self._repeated.get(turn.speaker)
        last = self._repeated[turn.speaker] = exchange.last_act
        again = None
        if last and last.act == "ask" and act.what:
            again = self._answerer.asked_again(last.text, act.what, self._asking(turn, Ask(intent="ask", text="")))
        self._repeated[turn.speaker] = asked = self._read(turn, again or act.text)
        return self.ask(turn, asked)

    def _may_be_in_view(self, turn: Turn, act: Ask, known: Response) -> bool:
        """ "Is the door open?", where no sensor says, and the door is not known to be in another room."""
        thing = self.home.objects.get(act.thing.known or "") if act.thing else None
        rooms = {thing and thing.room, act.where and act.where.known} - {None, self.picture.room}
        can_look = self.territory.body.answers_by_sight and not rooms and act.intent == "ask"
        return (
            can_look
            and known.declined
            and not known.evidence
            and self._answerer.gist(act.text, self._asking(turn, act)).asks_how_it_looks
        )

    def _read(self, turn: Turn, text: str) -> Ask:
        reading = next((each for each in turn.readings if each.text == text), None)
        if reading is None:
            reading = main_reading(self.interpreter.interpret(text, self.exchanges.context(turn.speaker)))
        return Ask.of(reading).but(text=text, intent=reading.intent if reading.intent in Ask.intents else "ask")

    def _asking(self, turn: Turn, act: Ask) -> Asking:
        exchange, last = turn.exchange, turn.exchange.last_reply
        # After "I don't know", "it" is the thing that was not known.
        is_lost = last is not None and last.declined and not last.evidence
        return Asking(
            turn.speaker,
            self.picture.audience,
            turn.now,
            focus=self.stream.get_many(() if is_lost else exchange.focus),
            intent=act.intent,
            last_person=exchange.person,
            aliases=aliases(act.who, self.exchanges.kin, turn.speaker),
        )

    def _consider(self, turn: Turn, act: Ask) -> tuple[Response, Finding | None]:
        """With the finding, if the response is from memory and a model might better it."""
        is_for_a_guest = act.intent == "ask.rescue" and not self.picture.audience.is_trusted
        if is_for_a_guest and (response := self._for_anyone(turn, act)):
            return response, None
        asking, name = self._asking(turn, act), act.thing.known if act.thing else None
        thing = self.home.objects[name] if name else None
        thing_words = [name, thing.room, *thing.aliases, *thing.states] if name and thing else []
        gist = self._answerer.gist(act.text, asking, thing_words, act.where.known if act.where else None)
        if act.intent in _OF_ITSELF and not gist.strays:
            return self._about_itself(turn, asking), None
        if asking.is_among_trusted and (response := self._about_the_present(turn, act, gist, asking)):
            return response, None
        finding = self._answerer.find(act.text, asking)
        reply = finding.reply
        if asking.is_among_trusted and (label := self.things.label_for(gist.sought_thing)):
            recalled = [] if reply.declined else self.stream.get_many(reply.evidence)
            if seen := self.things.whereabouts(turn, label, recalled):
                return seen, None
        if not reply.declined:
            return worded(reply), finding
        if booking := self._booking(turn, act):
            return telling("agenda.booking", one=booking, listener=turn.speaker, now=turn.now), None
        if act.act == "other" and not (gist.is_of_household or reply.evidence):
            return declining("questions.out_of_scope"), None
        if act.intent in _FOR_A_PERSON and not reply.evidence:
            return declining(f"questions.{act.intent}"), finding
        if not asking.is_among_trusted:
            return declining("questions.visitors", is_the_visitor=turn.role == "guest"), None
        return worded(reply), finding

    def _booking(self, turn: Turn, act: Ask) -> Booking | None:
        """The next appointment whose title holds all that the question is about."""
        people = [each.known for each in act.who if each.known]
        subject = self.lexicon.stems(act.text) - self.lexicon.stems(
            " ".join([*people, self.language.say("agenda.idle_words")])
        )
        bookings = self.diary.bookings((), self.picture.audience) if subject and act.intent == "ask" else []
        theirs = {fold(name) for name in people or [turn.speaker or ""]}
        fitting = (each for each in bookings if subject <= self.lexicon.stems(each.appointment.title))
        return next((each for each in fitting if each.person is None or fold(each.person) in theirs), None)

    def _for_anyone(self, turn: Turn, act: Ask) -> Response | None:
        """What an emergency needs is told to a guest too, unless a code comes with it."""
        reply = self._answerer.find(act.text, replace(self._asking(turn, act), audience=HOUSEHOLD)).reply
        if reply.declined or any(self.codes.are_in(each.text) for each in self.stream.get_many(reply.evidence)):
            return None
        self.gate.released = reply.evidence
        return worded(reply)

    def _about_itself(self, turn: Turn, asking: Asking) -> Response:
        match asking.intent:
            case "ask.self":
                return telling("questions.self", persona=self.persona)
            case "ask.battery":
                return telling("questions.battery", percent=round(self.picture.battery * 100))
            case "ask.doing":
                doing = self.replies.doing
                if doing and turn.role != "guest" and self.gate.may_say(doing.sources):
                    return telling("questions.doing", doing.sources, intention=doing, listener=turn.speaker)
                return telling("questions.idle", room=self.picture.room)
            case "ask.plan":
                return self.plan.describe(turn.speaker)
            case "ask.source":
                last = turn.exchange.last_reply
                return provenance(self.stream, self.stream.get_many(last.evidence if last else ()), asking)
        return telling("questions.date" if asking.intent == "ask.date" else "questions.time", now=turn.now)

    def _about_the_present(self, turn: Turn, act: Ask, gist: Gist, asking: Asking) -> Response | None:
        """What the sensors and the robot's own eyes say, and what it makes of the people it lives with."""
        if act.intent == "ask.suggest":
            said_before = [each.text for each in asking.focus[:1]] if len(turn.readings) == 1 else []
            return worded(self._answerer.suggest(" ".join([*said_before, turn.text]), self.household.residents, asking))
        if gist.asks_state and act.thing and act.thing.known and (state := self._state(act.thing.known, asking)):
            return state
        if gist.sought and gist.sought in self.picture.present:
            seen = self.picture.last_seen(gist.sought)
            values = {"person": gist.sought, "listener": turn.speaker, "room": self.picture.room}
            return Response("questions.here", values, (seen.id,) if seen else ())
        if gist.asks_occupancy and act.where and act.where.known:
            return self._occupancy(act.where.known, asking)
        return None

    def _state(self, name: str, asking: Asking) -> Response | None:
        described, thing = self.home.objects[name], self.picture.thing(name)
        if thing is None:
            return None
        key = "questions.sensed" if described.sensor else "questions.looked"
        seen_at = self.picture.looked_at.get(described.room, thing.since)
        evidence = (thing.record_id,) if thing.record_id else ()
        return telling(key, evidence, thing=name, state=thing.state, seen_at=seen_at, now=asking.now)

    def _occupancy(self, room: str, asking: Asking) -> Response:
        sensed = self.picture.occupied(room)
        if sensed is False:
            return telling("questions.room_empty", room=room)
        seen = self._answerer.sightings(room, asking)
        if not (seen.declined or self.home.rooms[room].private):
            return worded(seen)
        return (
            telling("questions.room_occupied", room=room) if sensed else declining("questions.room_unknown", room=room)
        )
