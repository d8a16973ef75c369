"""Takes in what the robot hears, enacts what was asked, and queues the replies."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import count
from typing import NamedTuple

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import tidy, without_name
from robot_agent.dialogue.understanding import MAX_UTTERANCE_CHARS, Understanding
from robot_agent.memory.record import Source
from robot_agent.memory.words import content_words
from robot_agent.messages import Heard
from robot_agent.mind.arbiter import WITHHELD, Arbiter
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.concerns.emergency import Emergency
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.concerns.initiative import Initiative
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.conversation import (
    adjustments,
    erasure,
    ledger,
    promises,
    references,
    responses,
    small_talk,
    statements,
)
from robot_agent.mind.conversation.addressing import Addressing
from robot_agent.mind.conversation.exchange import TRAIN_OF_THOUGHT, Exchange, Turn
from robot_agent.mind.conversation.movement import Movement
from robot_agent.mind.conversation.questions import Questions
from robot_agent.mind.conversation.settling import Settling
from robot_agent.mind.groups.meeting import Meeting
from robot_agent.mind.groups.peers import PeerTurns
from robot_agent.mind.groups.seat import Seat
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.mind.skill_choice import skill_meant
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import attend
from robot_agent.trace import HeardEvent

_ANSWER_PATIENCE = timedelta(minutes=5)
_LINGER = timedelta(seconds=60)
_MOST_QUEUED = 8
_MOVES = ("go_to", "find", "follow", "check", "stop", "stop.stay", "go_to.here", "dock")


class Groups(NamedTuple):
    peers: PeerTurns
    seat: Seat
    meeting: Meeting


class Conversation:
    def __init__(
        self,
        situation: Situation,
        understanding: Understanding,
        arbiter: Arbiter,
        errands: Errands,
        deliveries: Deliveries,
        plan: Plan,
        body: BodyCare,
        initiative: Initiative,
        switching: Switching,
        groups: Groups,
    ) -> None:
        self._situation, self._understanding, self._arbiter = situation, understanding, arbiter
        self._errands, self._deliveries, self._initiative = errands, deliveries, initiative
        self._plan, self._settling = plan, Settling(situation, understanding)
        self._addressing, self._groups = Addressing(situation, understanding, arbiter), groups
        self._exchanges: dict[str | None, Exchange] = {}
        self._replies: dict[int, Remark] = {}
        self._reply_ids = count(1)
        self._doing: Intention | None = None
        self._emergency = Emergency(
            situation, errands, lambda text, to: self._queue(Reply(text), to, Priority.EMERGENCY)
        )
        questions = Questions(situation, plan, lambda: self._doing, self._queue)
        movement = self._movement = Movement(errands, body, questions.answer)
        take_in = partial(statements.take_in, on_told=initiative.heard)
        # By intent, or failing that by act.
        self._handlers: dict[str, Callable[[Turn, Request], Reply | None]] = {
            "go_to": movement.go_to,
            "find": movement.find,
            "follow": movement.follow,
            "check": movement.check,
            "dock": movement.dock,
            "stop": movement.stop,
            "stop.stay": movement.stay,
            "stop.avoid": movement.avoid,
            "inform.allow": movement.allow,
            "inform": take_in,
            "inform.room_name": partial(statements.name_room, otherwise=take_in),
            "inform.confide": statements.take_plea,
            "relay": promises.relay,
            "relay.invite": partial(promises.invite, plan=plan),
            "remind": promises.remind,
            "chat.stop_listening": adjustments.stop_listening,
            "chat.start_listening": adjustments.start_listening,
            "chat.introduce": adjustments.introduce,
            **dict.fromkeys(adjustments.VOICE_CHANGES, adjustments.change_voice),
            "cancel": ledger.cancel,
            "forget": erasure.forget,
            "agenda": questions.answer,
            "ask": questions.respond,
            "other": questions.respond,
            "manipulate": lambda *_: refusal("I'm sorry, I can't do that: I have no arms."),
            "manipulate.switch_off": lambda turn, request: switching.on_request(request, turn.speaker, turn.role),
            "chat": lambda turn, request: small_talk.chat(turn, request, partial(self._queue, to=turn.speaker)),
        }
        situation.stream.store.on_stale(self._exchanges.clear)
        arbiter.on_spoken = self._spoken

    def hear(self, heard: Heard) -> None:
        situation, text = self._situation, tidy(heard.text[: MAX_UTTERANCE_CHARS + 1])
        addressing, understanding, groups = self._addressing, self._understanding, self._groups
        if not text or not (situation.manner.listens_at(situation.now) or addressing.must_be_heard(heard, text)):
            return
        is_stop = addressing.is_bare_stop(text)
        is_direct = is_stop or addressing.is_direct(heard, text)
        if groups.peers.is_a_robot(heard, is_direct, partial(understanding.is_cry_for_help, text)):
            return
        recognised = situation.household.spelled(heard.speaker)
        situation.picture.hear(recognised, situation.now)
        speaker = situation.household.taken_for(recognised, situation.picture.in_earshot)
        situation.outbox.events.append(HeardEvent(speaker, heard.text[:MAX_UTTERANCE_CHARS]))
        situation.voices.heard_at = situation.now
        if understanding.is_cry_for_help(text):
            self._call_for_help(speaker)
            return
        exchange = self._exchanges.get(speaker)
        if exchange is None or situation.now - exchange.active_at > TRAIN_OF_THOUGHT:
            exchange = Exchange(situation.now - TRAIN_OF_THOUGHT)
        turn = Turn(situation, text, speaker, recognised is not None, exchange)
        may_need_help = not is_stop and len(text.split()) > 2 and understanding.may_be_cry_for_help(text)
        if not (is_stop or may_need_help or heard.doubtful) and (groups.seat.hear(turn) or groups.meeting.hear(turn)):
            return
        goes_on, is_named = addressing.goes_on(turn), understanding.names_robot(text)
        is_addressed = (is_direct or goes_on) and (is_stop or is_named or not groups.peers.names_another(text))
        answer = partial(self._answer, heard, turn, is_addressed, is_stop, may_need_help)
        if is_stop:
            answer()
        elif not (is_addressed or may_need_help):
            if situation.settings.remember_overheard and not heard.doubtful:
                self._overhear(turn)
        elif recognised or may_need_help or not groups.peers.is_looping(text):
            groups.peers.claim(text, answer, named=is_named, faced=heard.faced, in_exchange=goes_on)

    def _answer(self, heard: Heard, turn: Turn, is_addressed: bool, is_stop: bool, may_need_help: bool) -> None:
        situation, speaker, exchange = self._situation, turn.speaker, turn.exchange
        if situation.now - exchange.active_at > _ANSWER_PATIENCE:
            exchange.awaiting, exchange.expects_confidence = None, False
        exchange.active_at = situation.addressed_at[speaker] = situation.now
        self._exchanges[speaker] = exchange
        self._settling.stop_waiting()
        situation.thoughts.drop_replies()
        if may_need_help:
            self._queue(self._ask_if_in_need(turn, is_addressed and not heard.doubtful), speaker)
        elif heard.doubtful and not is_stop:
            self._queue(Reply("Sorry, I didn't catch that. Could you say it again?"), speaker)
        elif len(heard.text) > MAX_UTTERANCE_CHARS:
            self._queue(refusal("That was too much for me at once. Please tell me in shorter parts."), speaker)
        elif reply := self._respond(turn):
            self._queue(reply, speaker)

    def propose(self) -> Iterable[Proposal]:
        situation, remark, running = self._situation, self._arbiter.remark, self._arbiter.intention
        if running and running.key != "attend":
            self._doing = running
        yield from self._replies.values()

        def attending(priority: Priority, person: str | None) -> Intention:
            return Intention("attend", priority, "talking", partial(attend, situation, person))

        if remark and remark.to in situation.picture.present and not remark.key.startswith("greet"):
            yield attending(Priority.HAZARD if remark.priority is Priority.HAZARD else Priority.SPEAKING, remark.to)
        for person, exchange in self._exchanges.items():
            if person in situation.picture.present and not situation.is_due(exchange.active_at + _LINGER):
                is_asking = exchange.last_reply is not None and "?" in exchange.last_reply.text[-2:]
                yield attending(Priority.SPEAKING if is_asking else Priority.COURTESY, person)

    def _call_for_help(self, speaker: str | None) -> None:
        # Whoever is in trouble must be able to talk.
        self._situation.listen_again()
        self._replies.clear()
        self._emergency.cry_heard(speaker)

    def _ask_if_in_need(self, turn: Turn, is_meant: bool) -> Reply:
        """What was meant for the robot is answered as usual too, so that a needless question loses nothing."""
        usual = self._respond(turn) if is_meant else None

        def answered(later: Turn, said: list[Request]) -> Reply | None:
            if said[0].intent == "chat.yes" or re.match(
                r"\W*(?:yes|yeah|please)\b\W*$|\W*yes\b", later.text, re.IGNORECASE
            ):
                self._call_for_help(later.speaker)
                return Reply("All right.")
            return Reply("All right.") if said[0].intent == "chat.no" else None

        question = turn.ask_back("Do you need me to call for help?", answered)
        keeps = usual and not usual.declined and "?" not in usual.text
        return replace(usual, text=f"{usual.text} {question.text}") if usual and keeps else question

    def _overhear(self, turn: Turn) -> None:
        for request in self._understanding.requests(turn.text, self._situation.now):
            if request.intent == "inform":
                turn.remember(Source.TOLD, request.text, confidential=request.confidential)

    def _respond(self, turn: Turn) -> Reply | None:
        self._understanding.slots.also_call({each.name: each.room for each in self._situation.room_names})
        requests = self._understanding.requests(turn.text, self._situation.now)
        turn = replace(turn, text=without_name(turn.text, self._situation.persona.name)[0] or turn.text)
        awaiting, turn.exchange.awaiting = turn.exchange.awaiting, None
        if reply := self._groups.meeting.respond(turn):
            return reply
        if awaiting and (reply := awaiting(turn, requests)):
            return reply
        if awaiting and len(content_words(turn.text)) <= 2 and requests[0].act in ("forget", "cancel"):
            return Reply("All right, never mind.")
        if reply := responses.respond(turn, requests, self._deliveries):
            return reply
        resolved = [references.resolved(turn, request, self._understanding) for request in requests]
        if len(requests) > 1 or resolved[0] is not requests[0] or not self._settling.is_worthwhile(requests[0]):
            return self._enact(turn, resolved)

        def enact(request: Request) -> None:
            if late_reply := self._enact(turn, [request]):
                self._queue(late_reply, turn.speaker)

        self._settling.settle(requests[0], enact)
        return None

    def _enact(self, turn: Turn, requests: list[Request]) -> Reply | None:
        if any(request.intent == "stop" for request in requests):
            self._replies.clear()
            self._arbiter.hush()
            if self._doing:
                self._deliveries.call_off_search(self._doing.key)
                self._plan.drop_step(self._doing.key)
        if any(request.intent in _MOVES for request in requests):
            self._errands.clear()
        replies = []
        for index, request in enumerate(requests):
            if request.act in (*_MOVES, "relay") and request.act != "stop":
                self._errands.release()
            if skill := skill_meant(request, self._situation):
                reply: Reply | None = self._movement.perform(turn, skill)
            else:
                reply = (self._handlers.get(request.intent) or self._handlers[request.act])(turn, request)
            turn.exchange.last_request = request
            turn.exchange.person = next(iter(request.people), turn.exchange.person)
            # "I have a spare ticket. Who would like it?" wants an answer, not thanks and then an answer.
            is_preamble = request.intent == "inform" and index + 1 < len(requests) and not request.confidential
            if reply and not is_preamble:
                replies.append(reply)
        if not replies:
            return None
        evidence = tuple(dict.fromkeys(memory_id for reply in replies for memory_id in reply.evidence))
        text = " ".join([replies[0].text, *(_follow_on(reply.text) for reply in replies[1:])])
        return Reply(text, evidence, any(reply.declined for reply in replies))

    def _queue(self, reply: Reply, to: str | None, priority: Priority = Priority.REQUEST) -> None:
        reply_id = next(self._reply_ids)

        def ended(result: Result) -> None:
            self._replies.pop(reply_id, None)
            if result.why_not == WITHHELD:
                self._queue(refusal("I'd rather not say just now."), to)

        self._replies[reply_id] = Remark(
            f"reply {reply_id}", priority, reply.text, to, reply.evidence, reply.declined, on_end=ended
        )
        while len(self._replies) > _MOST_QUEUED:
            del self._replies[next(iter(self._replies))]
        self._situation.stream.touch(reply.evidence, self._situation.now)
        if exchange := self._exchanges.get(to):
            exchange.last_reply, exchange.focus = reply, reply.evidence or exchange.focus

    def _spoken(self, remark: Remark) -> None:
        """Whatever the robot says to someone opens an exchange with them."""
        self._initiative.spoke_with(remark.to)
        if not remark.key.startswith("greet"):
            exchange = self._exchanges.setdefault(remark.to, Exchange(self._situation.now))
            exchange.active_at = self._situation.now
            if not remark.key.startswith("reply"):
                exchange.last_reply = Reply(remark.text, remark.evidence, remark.declined)
                exchange.focus = remark.evidence or exchange.focus


def _follow_on(text: str) -> str:
    return re.sub(
        r"^All right[,.] (?:I'm going|I'll)", lambda match: "Then I'll go" if "going" in match[0] else "Then I'll", text
    )
