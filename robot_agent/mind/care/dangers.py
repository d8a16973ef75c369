"""Reads what other programs report for danger, as speech is read."""

from dataclasses import dataclass
from functools import partial

from robot_agent.dialogue.reading import CRY, FAINT_CRY, POSSIBLE_CRY, Context, Interpreter
from robot_agent.home.layout import Home
from robot_agent.memory.record import Memory
from robot_agent.memory.words import mentions
from robot_agent.mind.care.emergency import Emergency
from robot_agent.mind.care.judging import OF_THE_HOUSE, Judge
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.faculties.alerts import Alerts


@dataclass
class Dangers:
    home: Home
    alerts: Alerts
    interpreter: Interpreter
    judge: Judge
    hazards: Hazards
    emergency: Emergency

    def take(self, report: Memory) -> bool:
        """Whether the report has been acted on. A danger never waits for the model."""
        readings = self.interpreter.interpret(report.text, Context(report.time))
        danger, intents = readings[0].danger, {each.intent for each in readings}
        ask = partial(self.hazards.warn_of, report, is_grave=True)
        if danger >= CRY and self.judge.kind_of(report.text) not in OF_THE_HOUSE:
            self.emergency.reported(
                report, next((name for name in self.home.rooms if mentions(report.text, name)), None)
            )
        elif danger >= POSSIBLE_CRY:
            ask()
        elif "inform.hazard" in intents:
            self.hazards.warn_of(report)
        elif "inform.worry" in intents:
            self.alerts.notify("concern", report.text, record_id=report.id)
        elif "inform.safe" in intents:
            return self.hazards.call_off(report)
        else:
            if danger >= FAINT_CRY:
                self.judge.weigh(report.text, ask)
            return False
        return True
