from datetime import timedelta

from robot_agent.assembly import build_agent
from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.messages import Alert, Body, Dock, Heard, Located, Navigate, Outcome, Say, Status
from robot_agent.profile import Profile

START = Zone().parse("2027-06-07T10:00")


class Puppeteer:
    """Plays the body by hand: speech and drives succeed at once."""

    def __init__(self, memory, body=None, now=START):
        profile = Profile.model_validate({"mind": {"plans": False, "remarks_per_day": 0}})
        self.agent = build_agent(profile, load_home("cottage"), body or Body(), memory, 0, has_model=False)
        self.now, self.said, self.goals = now, [], []
        self.alerts, self.events, self.wake_at = [], [], now
        self.is_plugged_in, self._actions = False, []

    def step(self, *percepts, seconds=0):
        self.now += timedelta(seconds=seconds)
        while True:
            step, percepts = self.agent.step(self.now, percepts), []
            self.events, self.wake_at = [*self.events, *step.events], step.wake_at
            self._actions += step.actions
            for action in step.actions:
                if self.is_plugged_in and isinstance(action, Navigate | Dock):
                    percepts.append(Outcome(action.id, Status.FAILED, "the charger is plugged in"))
                    continue
                if isinstance(action, Navigate):
                    self.goals.append(action)
                    percepts.append(Located(action.x_m, action.y_m, yaw_rad=action.yaw_rad))
                elif isinstance(action, Say):
                    self.said.append(action.text)
                elif isinstance(action, Dock):
                    percepts.append(Located(1, 1, docked=True))
                elif isinstance(action, Alert):
                    self.alerts.append(action.text)
                if isinstance(action, Navigate | Say | Dock | Alert):
                    percepts.append(Outcome(action.id, Status.DONE))
            if not percepts:
                return

    def wait(self, minutes):
        until = self.now + timedelta(minutes=minutes)
        while self.now < until:
            self.now = min(until, self.wake_at)
            self.step()

    def tell(self, text):
        self.step(Heard(text, "Ada", faced=True))

    def actions_of(self, kind):
        return [action for action in self._actions if isinstance(action, kind)]

    def faces(self):
        return [event for event in self.events if event.name == "face"]

    def rooms(self):
        return [load_home("cottage").room_at(goal.x_m, goal.y_m) for goal in self.goals]

    def close(self):
        self.agent.close()
