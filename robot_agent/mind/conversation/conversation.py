"""Reads what the robot hears, once, and decides whether and how to take it up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import CRY, MAX_UTTERANCE_CHARS, POSSIBLE_CRY, Context, Interpreter
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.memory.record import Source
from robot_agent.messages import Heard
from robot_agent.mind.conversation.addressing import Addressing
from robot_agent.mind.conversation.dialogue import Dialogue
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.conversation.rescue import Rescue
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.groups.peers import PeerTurns
from robot_agent.mind.settings import MindSettings
from robot_agent.trace import HeardEvent

_SECRET_PATIENCE = timedelta(minutes=5)


@dataclass
class Conversation:
    """Each of `groups` may take a turn as said to a whole group, which then gets no answer."""

    outbox: Outbox
    voices: Voices
    manners: Manners
    thoughts: Thoughts
    scribe: Scribe
    interpreter: Interpreter
    exchanges: Exchanges
    replies: Replies
    addressing: Addressing
    dialogue: Dialogue
    rescue: Rescue
    peers: PeerTurns
    groups: Sequence[Callable[[Turn], bool]]
    settings: MindSettings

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
        if self.peers.is_a_robot(heard, is_direct, is_cry):
            return
        picture.hear(recognised, now, heard.remote_role)
        speaker = household.taken_for(recognised, picture.in_earshot)
        self.outbox.events.append(HeardEvent(speaker, heard.text[:MAX_UTTERANCE_CHARS]))
        self.voices.heard_at = now
        turn = Turn(
            text, readings, now, speaker, recognised is not None, household.role(speaker), self.exchanges.of(speaker)
        )
        if is_cry:
            self.rescue.call(turn)
            return
        may_need_help = not is_stop and len(text.split()) > 2 and readings[0].danger >= POSSIBLE_CRY
        if not (is_stop or may_need_help or heard.doubtful) and any(hears(turn) for hears in self.groups):
            return
        goes_on = self.addressing.goes_on(turn)
        is_addressed = (is_direct or goes_on) and (is_stop or is_named or not self.peers.names_another(text))
        if is_stop:
            self._answer(
                replace(heard, doubtful=False),
                replace(turn, readings=[replace(readings[0], intent="stop", rivals=())]),
                context,
                True,
                False,
            )
        elif not (is_addressed or may_need_help):
            if self.settings.remember_overheard and not heard.doubtful:
                self._overhear(turn)
        elif recognised or may_need_help or not self.peers.is_looping(text):
            answer = partial(self._answer, heard, turn, context, is_addressed, may_need_help)
            self.peers.claim(text, answer, named=is_named, faced=heard.faced, in_exchange=goes_on)

    def _answer(self, heard: Heard, turn: Turn, context: Context, is_addressed: bool, may_need_help: bool) -> None:
        exchange = self.exchanges.running[turn.speaker] = turn.exchange
        exchange.expects_confidence &= turn.now - exchange.active_at <= _SECRET_PATIENCE
        exchange.active_at = self.voices.addressed_at[turn.speaker] = self.outbox.now
        self.dialogue.stop_waiting()
        self.thoughts.drop_replies()
        responses: list[Response]
        if may_need_help:
            # What was meant for the robot is answered as usual too, so that a needless question loses nothing.
            usual = self.dialogue.respond(turn, context) if is_addressed and not heard.doubtful else []
            exchange.held = None
            self.thoughts.drop_replies()
            responses = [*(each for each in usual if not (each.declined or each.question)), self.rescue.ask(turn)]
        elif heard.doubtful:
            responses = [replace(telling("talk.not_caught"), asks=True)]
        elif len(heard.text) > MAX_UTTERANCE_CHARS:
            responses = [declining("talk.too_long")]
        else:
            responses = self.dialogue.respond(turn, context)
        self.replies.say_all(responses, turn.speaker)

    def _overhear(self, turn: Turn) -> None:
        for reading in turn.readings:
            if reading.is_news:
                self.scribe.remember(turn, Source.TOLD, reading.text, confidential=reading.confidential)
