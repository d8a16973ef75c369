"""Runs the user's own skills, each in a thread, so that none can hold up the agent."""

import threading
from collections.abc import Callable

from robot_agent.messages import Outcome, Perform
from robot_agent.skills.custom import CustomSkills, SkillCall


class Performer:
    def __init__(self, skills: CustomSkills, finish: Callable[[Outcome], None]) -> None:
        self._skills, self._finish = skills, finish
        self._cancellations: dict[int, threading.Event] = {}

    def start(self, action: Perform) -> None:
        cancellation = self._cancellations[action.id] = threading.Event()

        def run() -> None:
            outcome = self._skills.perform(action, SkillCall(simulated=False, cancelled=cancellation.is_set))
            del self._cancellations[action.id]
            self._finish(outcome)

        threading.Thread(target=run, daemon=True).start()

    def cancel(self, action_id: int) -> None:
        if cancellation := self._cancellations.get(action_id):
            cancellation.set()

    def stop(self) -> None:
        for action_id in list(self._cancellations):
            self.cancel(action_id)
