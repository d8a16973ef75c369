"""Builds the concerns that a robot has whether or not anyone talks to it."""

from robot_agent.beliefs.stays import Stays
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.concerns.door_checks import DoorChecks
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.concerns.initiative import Initiative
from robot_agent.mind.concerns.knocking import Knocking
from robot_agent.mind.concerns.later_switches import LaterSwitches
from robot_agent.mind.concerns.reactions import Reactions
from robot_agent.mind.concerns.silence import Silence
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.concerns.welfare import Welfare
from robot_agent.mind.faculties.bundle import Faculties
from robot_agent.mind.planning.agenda import Agenda
from robot_agent.mind.planning.anticipation import Anticipation
from robot_agent.mind.planning.plan import Plan


class RobotConcerns:
    def __init__(self, faculties: Faculties, seed: int) -> None:
        equip = faculties.equip
        self.deliveries, self.errands = equip(Deliveries), equip(Errands)
        self.plan = equip(Plan, agenda=equip(Agenda), seed=seed)
        self.body, self.initiative = equip(BodyCare), equip(Initiative)
        self.anticipation = equip(Anticipation)
        self.switching, self.knocking = equip(Switching), equip(Knocking)
        self.later_switches = equip(LaterSwitches, switching=self.switching)
        self.hazards = equip(Hazards, on_danger=self.switching.on_danger)
        self.reactions = equip(Reactions, plan=self.plan)
        stays = equip(Stays)
        self.welfare = equip(Welfare, stays=stays)
        self.silence = equip(
            Silence,
            stays=stays,
            door_checks=equip(DoorChecks, stays=stays),
            knocking=self.knocking,
            may_be_away=self.welfare.may_be_away,
        )
