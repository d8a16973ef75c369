"""The role of a home robot: its concerns, and which of them learns of what."""

from collections.abc import Callable, Sequence
from functools import partial

from robot_agent.config import fold
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.messages import Dismissed, Halted, Heard, InnerVoice, Peers, Percept, Presence, Prompted, Seated
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.concerns.initiative import Initiative
from robot_agent.mind.concerns.knocking import Knocking
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.concerns.welfare import Welfare
from robot_agent.mind.conversation.conversation import Conversation, Groups
from robot_agent.mind.groups.meeting import Meeting
from robot_agent.mind.groups.peers import PeerTurns
from robot_agent.mind.groups.seat import Seat
from robot_agent.mind.inner_voice import plant
from robot_agent.mind.intention import Concern
from robot_agent.mind.reactions import Reactions
from robot_agent.mind.situation import Situation


class RobotRole:
    def __init__(self, situation: Situation, arbiter: Arbiter, understanding: Understanding, seed: int) -> None:
        self._situation = situation
        self._deliveries, self._errands = Deliveries(situation), Errands(situation)
        plan, body, initiative = Plan(situation, seed), BodyCare(situation), Initiative(situation)
        switching, self._knocking = Switching(situation), Knocking(situation)
        hazards = Hazards(situation, switching.on_danger)
        self._reactions = Reactions(situation, hazards, plan)
        self._plant = partial(plant, situation=situation, understanding=understanding, plan=plan)
        self._groups = groups = Groups(
            PeerTurns(situation, arbiter),
            Seat(situation, understanding, improvises=False),
            Meeting(situation, understanding),
        )
        self._conversation = Conversation(
            situation,
            understanding,
            arbiter,
            self._errands,
            self._deliveries,
            plan,
            body,
            initiative,
            switching,
            groups,
        )
        self.concerns: Sequence[Concern] = [
            groups.peers,
            self._conversation,
            groups.seat,
            groups.meeting,
            hazards,
            switching,
            self._knocking,
            body,
            self._errands,
            self._deliveries,
            Welfare(situation),
            initiative,
            plan,
        ]

    def start(self, is_new: Callable[[str], bool]) -> None:
        for text in filter(is_new, self._situation.persona.memories):
            self._situation.note(Draft(source=Source.GIVEN, text=text, time=self._situation.now))

    def perceive(self, percept: Percept) -> None:
        situation = self._situation
        match percept:
            case Heard():
                self._knocking.heard_a_voice()
                self._conversation.hear(percept)
            case Halted(engaged=True):
                self._errands.clear()
            case Presence(room, occupied=True):
                if situation.picture.presence.get(fold(room)) is False and not situation.home.rooms[fold(room)].private:
                    self._deliveries.look_again()
            case InnerVoice():
                self._plant(percept.text)
            case Peers():
                self._groups.peers.update(percept)
            case Seated() | Prompted() | Dismissed():
                self._groups.seat.perceive(percept)

    def react(self, memory: Memory) -> None:
        (self._reactions.to_change if memory.room else self._reactions.to_note)(memory)
