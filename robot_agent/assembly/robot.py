"""The role of a home robot: its concerns and capabilities, and which of them learns of what."""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, TypeVar

from robot_agent import messages
from robot_agent.capabilities.cancelling import Cancelling
from robot_agent.capabilities.catalogue import CAPABILITIES
from robot_agent.capabilities.inner_voice import InnerVoice
from robot_agent.capabilities.messages.responses import Responses
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.capabilities.statements import Statements
from robot_agent.config import fold
from robot_agent.dialogue.reply import Reply
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.care.checks import Checks
from robot_agent.mind.care.dangers import Dangers
from robot_agent.mind.care.doses import Doses
from robot_agent.mind.care.emergency import Emergency
from robot_agent.mind.care.falls import Falls
from robot_agent.mind.care.held_concerns import HeldConcerns
from robot_agent.mind.care.judging import Judge
from robot_agent.mind.care.reports import Reports
from robot_agent.mind.concerns.bundle import RobotConcerns
from robot_agent.mind.conversation.addressing import Addressing
from robot_agent.mind.conversation.banter import Banter
from robot_agent.mind.conversation.conversation import Conversation
from robot_agent.mind.conversation.countenance import Countenance
from robot_agent.mind.conversation.dialogue import Dialogue
from robot_agent.mind.conversation.dispatch import Dispatch
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.looks import Looks
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.conversation.resuming import Resuming
from robot_agent.mind.conversation.second_reading import SecondReading
from robot_agent.mind.conversation.tool_calls import ToolCalls
from robot_agent.mind.faculties.bundle import Faculties
from robot_agent.mind.groups.peers import PeerTurns
from robot_agent.mind.groups.seat import Seat
from robot_agent.mind.intention import Concern, Priority

PartT = TypeVar("PartT")


class RobotRole:
    def __init__(self, faculties: Faculties, arbiter: Arbiter, seed: int) -> None:
        own = self._own = RobotConcerns(faculties, seed)
        self._faculties = faculties
        parts: dict[str, Any] = {"arbiter": arbiter, **vars(own)}

        def build(name: str, part: Callable[..., PartT], **others: Any) -> PartT:
            wanted = signature(part).parameters
            built = faculties.equip(part, **{key: each for key, each in parts.items() if key in wanted} | others)
            parts[name] = built
            return built

        build("exchanges", Exchanges)
        replies = build("replies", Replies, on_spoken_to=own.initiative.spoke_with)
        build("banter", Banter)
        self._tool_calls = build("tool_calls", ToolCalls)
        build("judge", Judge, embedder=faculties.stream.embedder)
        build("emergency", Emergency, say=lambda text, to: replies.queue(Reply(text), to, Priority.EMERGENCY))

        def ask_if_safe(text: str, to: str | None) -> None:
            replies.queue(Reply(text, asks=True), to, Priority.HAZARD)

        checks = build("checks", Checks, say=ask_if_safe)
        self._falls, self._looks = build("falls", Falls, say=ask_if_safe), build("looks", Looks)
        doses, reports, self._dangers = build("doses", Doses), build("reports", Reports), build("dangers", Dangers)
        held_concerns = build("held_concerns", HeldConcerns, say=replies.say)
        self.dispatch = parts["dispatch"] = Dispatch([build(name, part) for name, part in CAPABILITIES.items()])
        self.questions: Questions = parts["questions"]
        self.cancelling: Cancelling = parts["cancelling"]
        self.statements: Statements = parts["statements"]
        self._peers, self._seat = build("peers", PeerTurns), build("seat", Seat, improvises=False)
        self._inner_voice, meetings = build("inner_voice", InnerVoice), parts["meetings"]
        build("addressing", Addressing)
        build("second_reading", SecondReading, acts=self.dispatch.acts)
        responses = build("responses", Responses)
        in_context = (
            parts["peace"].notice_rebuff,
            parts["medicines"].take_answer,
            parts["word_game"].take_guess,
            parts["wellbeing"].take_carers_question,
            parts["devices"].take_second_thought,
            parts["withdrawals"].take_second_thought,
            responses.take,
        )
        dialogue = build("dialogue", Dialogue, in_context=in_context)
        self._resuming = build("resuming", Resuming)
        self._conversation = build("conversation", Conversation, groups=(self._seat.hear, meetings.hear))
        self.concerns: Sequence[Concern] = [
            faculties.diary,
            self._peers,
            dialogue,
            self._resuming,
            checks,
            self._falls,
            self._looks,
            doses,
            reports,
            held_concerns,
            self._tool_calls,
            replies,
            self._seat,
            meetings,
            own.hazards,
            own.later_switches,
            own.switching,
            own.knocking,
            own.body,
            own.errands,
            own.deliveries,
            own.welfare,
            own.silence,
            own.initiative,
            own.plan,
            build("countenance", Countenance),
        ]

    def start(self, is_new: Callable[[str], bool]) -> None:
        self._resuming.resume()
        for text in filter(is_new, self._faculties.persona.memories):
            self._faculties.journal.note(Draft(source=Source.GIVEN, text=text, time=self._faculties.clock.now))

    def perceive(self, percept: messages.Percept) -> None:
        match percept:
            case messages.Heard():
                self._own.knocking.heard_a_voice()
                self._conversation.hear(percept)
            case messages.Drafted(text, speaker):
                self.questions.prepare(text, speaker)
            case messages.OnFloor(people):
                self._falls.see(people)
            case messages.Halted(engaged=True):
                self._own.errands.clear(later_too=True)
            case messages.PluggedIn(is_in=False):
                self._own.deliveries.look_again()
            case messages.Presence(room, occupied=True):
                was_empty = self._faculties.picture.presence.get(fold(room)) is False
                if was_empty and not self._faculties.home.rooms[fold(room)].private:
                    self._own.deliveries.look_again()
            case messages.Outcome():
                self._tool_calls.receive(percept)
                self._looks.receive(percept)
                self._faculties.diary.receive(percept)
            case messages.InnerVoice():
                self._inner_voice.plant(percept.text)
            case messages.Peers():
                self._peers.update(percept)
            case messages.Seated() | messages.Prompted() | messages.Dismissed():
                self._seat.perceive(percept)

    def react(self, memory: Memory) -> None:
        if memory.room:
            self._own.reactions.to_change(memory)
        elif not self._dangers.take(memory):
            self._own.reactions.to_note(memory)
