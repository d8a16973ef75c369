"""Our agent as a policy. It learns nothing but what the observations hold."""

import tempfile
from datetime import timedelta
from pathlib import Path

import numpy as np

from robot_agent import messages as m
from robot_agent.assembly import build_agent
from robot_agent.language.choice import open_model
from robot_agent.language.worker import answer
from robot_agent.profile import Profile
from robot_agent.simulation.gym import spaces
from robot_agent.simulation.gym.spaces import Layout, Values
from robot_agent.simulation.scenario import Scenario
from robot_agent.trace import SaidEvent


class AgentPolicy:
    def __init__(self, layout: Layout, scenario: Scenario, name: str, profile: Profile, llm: str, seed: int) -> None:
        self._layout, self._start = layout, scenario.start
        self._model = open_model(llm, profile.language, seed)
        self._folder = tempfile.TemporaryDirectory(prefix="robot-agent-")
        memory, has_model = Path(self._folder.name) / "memory.db", self._model is not None
        self._agent = build_agent(
            profile.named(name), scenario.home_of(name), m.Body(), memory, seed, has_model=has_model
        )
        self._last: Values = {}
        self._drive_id = self._say_id = 0

    def __call__(self, observation: Values) -> Values:
        now = self._start + timedelta(seconds=float(observation["time_s"][0]))
        action: Values = {"move": spaces.CARRY_ON, "target": np.zeros(2), "say": "", "to": 0, "declined": 0}
        action |= {"alert": "", "switch_off": 0}
        percepts, self._last = self._percepts(observation), observation
        while True:
            step = self._agent.step(now, percepts)
            # Whatever the environment has no part in ends at once, a model's call included.
            percepts = [outcome for each in step.actions if (outcome := self._translate(each, action))]
            for event in step.events:
                action["declined"] = int(event.declined) if isinstance(event, SaidEvent) else action["declined"]
            if not percepts:
                wait_s = (step.wake_at - now).total_seconds()
                return action | {"wait_s": np.array([min(wait_s, spaces.LONGEST_WAIT_S)])}

    def close(self) -> None:
        self._agent.close()
        self._folder.cleanup()

    def _percepts(self, seen: Values) -> list[m.Percept]:
        layout, last = self._layout, self._last
        x_m, y_m = seen["position"].tolist()
        percepts: list[m.Percept] = [m.Located(x_m, y_m, docked=bool(seen["docked"]))]
        percepts.append(m.Seen(tuple(layout.person(int(number)) for number in np.flatnonzero(seen["people"]))))
        percepts.append(m.BatteryLevel(float(seen["battery"][0])))
        for (name, states), number in zip(layout.objects.items(), seen["objects"][1:], strict=True):
            percepts += [m.ObjectState(name, states[number - 1])] if number else []
        for place, (room, number) in enumerate(zip(layout.rooms, seen["presence"], strict=True)):
            if not last or last["presence"][place] != number:
                percepts.append(m.Presence(room, bool(number - 1) if number else None))
        if seen["heard"]:
            speaker = layout.person(seen["speaker"])
            percepts.append(m.Heard(seen["heard"], speaker, bool(seen["faced"]), bool(seen["doubtful"])))
        percepts += [kind(seen[key]) for key, kind in (("note", m.Noted), ("inner_voice", m.InnerVoice)) if seen[key]]
        if self._drive_id and seen["base"] != spaces.DRIVING:
            status = m.Status.FAILED if seen["base"] == spaces.FAILED else m.Status.DONE
            percepts.append(m.Outcome(self._drive_id, status))
            self._drive_id = 0
        if self._say_id and not seen["speaking"]:
            percepts.append(m.Outcome(self._say_id, m.Status.DONE))
            self._say_id = 0
        return percepts

    def _translate(self, own: m.Action, action: Values) -> m.Outcome | None:
        layout = self._layout
        match own:
            case m.Navigate():
                self._drive_id, action["move"], action["target"] = (
                    own.id,
                    spaces.TO_TARGET,
                    np.array([own.x_m, own.y_m]),
                )
            case m.Dock():
                self._drive_id, action["move"] = own.id, spaces.DOCK
            case m.Cancel(self._drive_id):
                self._drive_id, action["move"] = 0, spaces.STOP
            case m.Say():
                self._say_id, action["say"], action["to"] = own.id, layout.fitted(own.text), layout.number_of(own.to)
            case m.Think() if self._model:
                return answer(self._model, own)
            case m.Alert():
                if own.kind == "alert":
                    action["alert"] = layout.fitted(own.text)
                return m.Outcome(own.id, m.Status.DONE)
            case m.Switch() if own.state == layout.objects[own.name][0]:
                action["switch_off"] = list(layout.objects).index(own.name) + 1
            case m.Perform() | m.ReadCalendar() | m.Switch():
                return m.Outcome(own.id, m.Status.FAILED, "the environment has no such skill")
        return None
