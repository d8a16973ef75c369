"""Reads what the robot hears, once, and decides whether and how to take it up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from robot_agent.dialogue.history import SECRET_PATIENCE, WONDERS_FOR, Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import CRY, FAINT_CRY, MAX_UTTERANCE_CHARS, POSSIBLE_CRY, Context, Interpreter
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.memory.record import Source
from robot_agent.messages import Heard
from robot_agent.mind.conversation.addressing import Addressing
from robot_agent.mind.conversation.dialogue import Dialogue
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.conversation.rescue import Rescue
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.groups.peers import PeerTurns
from robot_agent.mind.settings import MindSettings
from robot_agent.trace import HeardEvent

# Fewer are too easily misheard to ask about.
_TELLING_WORDS = 3


@dataclass
class Conversation:
    """Each of `groups` may take a turn as said to a whole group, which then gets no answer."""

    outbox: Outbox
    gate: Gate
    codes: Codes
    voices: Voices
    manners: Manners
    thoughts: Thoughts
    scribe: Scribe
    interpreter: Interpreter
    language: Language
    exchanges: Exchanges
    replies: Replies
    addressing: Addressing
    dialogue: Dialogue
    rescue: Rescue
    peers: PeerTurns
    groups: Sequence[Callable[[Turn], bool]]
    settings: MindSettings
    _lines: Iterator[int] = field(default_factory=partial(count, 1))

    def hear(self, heard: Heard) -> None:
        household, picture, now = self.scribe.household, self.scribe.picture, self.outbox.now
        if not (text := " ".join(heard.text[: MAX_UTTERANCE_CHARS + 1].replace("\u2019", "'").split())):
            return
        recognised = household.spelled(heard.speaker)
        context = self.exchanges.context(household.taken_for(recognised, picture.in_earshot))
        readings = self.interpreter.interpret(text, context)
        is_stop, is_named = self.addressing.is_bare_stop(text, readings), readings[0].names_robot
        is_cry, is_direct = readings[0].danger >= CRY, is_stop or is_named or heard.faced
        is_recall = is_direct and any(each.intent == "chat.start_listening" for each in readings)
        if not (self.manners.current.listens_at(now) or is_recall or is_stop or is_cry):
            return
        if self.peers.is_a_robot(heard, calls_this_one=is_stop or is_named, is_cry=is_cry):
            return
        picture.hear(recognised, now, heard.remote_role)
        speaker = household.taken_for(recognised, picture.in_earshot)
        self.voices.heard_at = now
        exchange, line = self.exchanges.of(speaker), next(self._lines)
        turn = Turn(text, readings, now, speaker, recognised is not None, household.role(speaker), exchange, line)
        exchange.line, is_private = line, readings[0].confidential or exchange.expects_confidence
        self.outbox.events.append(HeardEvent(speaker, heard.text[:MAX_UTTERANCE_CHARS], line, is_private))
        self.gate.released = ()
        if is_cry:
            self.rescue.call(turn)
            # "She can't breathe! Where is her inhaler?"
            turn.exchange.person = next(iter(readings[0].slots.people), turn.exchange.person)
            asked = [each for each in self.language.grammar.sentences(text)[1:] if each.endswith("?")]
            apart = [reading for each in asked for reading in self.interpreter.interpret(each, context)]
            needs = [each for each in (*readings, *apart) if each.intent == "ask.rescue"][:1]
            self.replies.say_all(self.dialogue.dispatch.enact(turn, needs), speaker)
            return
        goes_on = self.addressing.goes_on(turn)
        is_addressed = (is_direct or goes_on) and (is_stop or is_named or not self.peers.names_another(text))
        despairs = readings[0].despairs and (is_addressed or recognised is not None)
        is_grave = not is_stop and (despairs or _may_need_help(turn) or self.rescue.awaits(turn))
        if not (is_stop or is_grave) and readings[0].danger >= FAINT_CRY and len(text.split()) >= _TELLING_WORDS:
            self.rescue.weigh(turn)
        if not (is_stop or is_grave or heard.doubtful) and any(hears(turn) for hears in self.groups):
            return
        if is_stop:
            stop = replace(readings[0], intent="stop", rivals=(), danger=0.0, despairs=False)
            self._answer(replace(heard, doubtful=False), replace(turn, readings=[stop]), context, is_addressed=True)
        elif not (is_addressed or is_grave):
            if self.settings.remember_overheard and not heard.doubtful:
                self._overhear(turn)
        elif recognised or is_grave or not self.peers.is_looping(text):
            answer = partial(self._answer, heard, turn, context, is_addressed=is_addressed)
            awaits = self.rescue.awaits(turn) or (goes_on and turn.exchange.asked is not None)
            tidied = replace(heard, text=text, speaker=recognised)
            self.peers.claim(tidied, answer, named=is_named, asked=awaits, in_exchange=goes_on)

    def _answer(self, heard: Heard, turn: Turn, context: Context, *, is_addressed: bool) -> None:
        exchange = self.exchanges.running[turn.speaker] = turn.exchange
        exchange.expects_confidence &= turn.now - exchange.active_at <= SECRET_PATIENCE
        if exchange.last_reply and turn.now - exchange.active_at > WONDERS_FOR:
            exchange.last_reply = replace(exchange.last_reply, wonders="")
        exchange.active_at = self.voices.addressed_at[turn.speaker] = self.outbox.now
        exchange.guards_code = (exchange.guards_code and exchange.asked is not None) or self._holds_code(turn)
        self.dialogue.stop_waiting()
        self.thoughts.drop_replies()
        self.replies.say_all(self._respond(heard, turn, context, is_addressed=is_addressed), turn.speaker)

    def _respond(self, heard: Heard, turn: Turn, context: Context, *, is_addressed: bool) -> list[Response]:
        exchange = turn.exchange
        if not heard.doubtful and (answered := self.rescue.take_answer(turn)) is not None:
            return answered
        if turn.readings[0].despairs:
            exchange.asked = exchange.held = None
            return [self.rescue.console(turn)]
        if _may_need_help(turn):
            # What was meant for the robot is answered as usual too, so that a needless question loses nothing.
            usual = self.dialogue.respond(turn, context) if is_addressed and not heard.doubtful else []
            exchange.held = None
            self.thoughts.drop_replies()
            kept = [each for each in usual if not (each.declined or each.question or each.key == "statements.noted")]
            return [*kept, self.rescue.ask(turn)]
        if heard.doubtful:
            return [replace(telling("talk.not_caught"), asks=True)]
        if len(heard.text) > MAX_UTTERANCE_CHARS:
            return [declining("talk.too_long")]
        return self.dialogue.respond(turn, context)

    def _holds_code(self, turn: Turn) -> bool:
        """Only a request is said back, and only before a guest does that matter."""
        is_request = turn.exchange.asked or any(each.act in ("relay", "remind", "list") for each in turn.readings)
        if not is_request or self.scribe.picture.audience.is_trusted:
            return False
        return any(self.codes.are_in(each.slots.what or each.text) for each in turn.readings if each.act != "forget")

    def _overhear(self, turn: Turn) -> None:
        for reading in turn.readings:
            if reading.is_news:
                self.scribe.remember(turn, Source.TOLD, reading.text, confidential=reading.confidential)


def _may_need_help(turn: Turn) -> bool:
    return turn.readings[0].danger >= POSSIBLE_CRY and len(turn.text.split()) >= _TELLING_WORDS
