"""Runs the user's own skills and reads calendars, each in a thread, so that none can hold up the agent."""

import threading
from collections.abc import Callable

from robot_agent.calendars import reading
from robot_agent.civil_time import Zone
from robot_agent.messages import Outcome, Perform, ReadCalendar
from robot_agent.profile import Profile
from robot_agent.skills.custom import CustomSkills


class Performer:
    def __init__(self, profile: Profile, zone: Zone, finish: Callable[[Outcome], None]) -> None:
        self._skills, self._finish = CustomSkills(profile.skills, profile.mcp, simulated=False), finish
        self._calendars, self._zone = profile.calendars, zone
        self._cancellations: dict[int, threading.Event] = {}

    def start(self, action: Perform | ReadCalendar) -> None:
        cancellation = self._cancellations[action.id] = threading.Event()

        def run() -> None:
            if isinstance(action, Perform):
                outcome = self._skills.perform(action, cancellation.is_set)
            else:
                outcome = reading.serve(action, self._calendars, self._zone)
            del self._cancellations[action.id]
            self._finish(outcome)

        threading.Thread(target=run, daemon=True).start()

    def cancel(self, action_id: int) -> None:
        if cancellation := self._cancellations.get(action_id):
            cancellation.set()

    def stop(self) -> None:
        for action_id in list(self._cancellations):
            self.cancel(action_id)
