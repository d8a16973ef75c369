"""Stands in for the robot's agent: turns percepts into an observation, and an action into the agent's actions."""

from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import count

import numpy as np

from robot_agent import messages as m
from robot_agent.home.layout import Home
from robot_agent.simulation.gym import spaces
from robot_agent.simulation.gym.spaces import Layout, Values
from robot_agent.trace import AlertEvent, DockedEvent, EnteredEvent, Event, SaidEvent

_NEVER = timedelta(days=9999)


class Puppet:
    def __init__(self, layout: Layout, home: Home) -> None:
        self.has_news = False
        self._layout, self._home, self._ids = layout, home, count(1)
        self._actions: list[m.Action] = []
        self._events: list[Event] = []
        self._words: deque[Values] = deque()
        self._drive_id = self._say_id = 0
        self._located: m.Located | None = None
        self._state: Values = {
            "battery": np.ones(1),
            "base": spaces.STANDING,
            "people": np.zeros(len(layout.people) + 1, np.int8),
            "objects": np.zeros(len(layout.objects) + 1, np.int64),
            "presence": np.zeros(len(layout.rooms), np.int64),
        }

    def step(self, now: datetime, percepts: Sequence[m.Percept]) -> m.Step:
        for percept in percepts:
            self._perceive(percept)
        self.has_news |= bool(percepts)
        step = m.Step(tuple(self._actions), tuple(self._events), now + _NEVER)
        self._actions, self._events = [], []
        return step

    def close(self) -> None:
        """A restart ends what was under way."""
        self._state["base"] = spaces.FAILED if self._drive_id else self._state["base"]
        self._drive_id = self._say_id = 0

    def observe(self) -> Values:
        """Each observation holds at most one utterance. The next ones follow with no time passing."""
        silence = {"heard": "", "speaker": 0, "faced": 0, "doubtful": 0, "note": "", "inner_voice": ""}
        words = self._words.popleft() if self._words else {}
        self.has_news = bool(self._words)
        return deepcopy(self._state) | {"speaking": int(bool(self._say_id))} | silence | words

    def act(self, action: Values) -> None:
        layout, move = self._layout, int(action.get("move", spaces.CARRY_ON))
        if move != spaces.CARRY_ON:
            self._actions.append(m.Cancel(self._drive_id))
            self._drive_id = 0 if move == spaces.STOP else next(self._ids)
            self._state["base"] = spaces.DRIVING if self._drive_id else spaces.STANDING
        if move == spaces.DOCK:
            self._actions.append(m.Dock(self._drive_id))
        elif move == spaces.TO_TARGET:
            self._actions.append(m.Navigate(self._drive_id, *map(float, action["target"])))
        elif move >= spaces.TO_FIRST_ROOM:
            place = self._home.rooms[layout.rooms[move - spaces.TO_FIRST_ROOM]].place
            self._actions.append(m.Navigate(self._drive_id, *place))
        if text := action.get("say", "").strip():
            to, cut_off, self._say_id = layout.person(int(action.get("to", 0))), self._say_id, next(self._ids)
            self._actions += [m.Cancel(cut_off), m.Say(self._say_id, text, to)]
            self._events.append(SaidEvent(text, to, (), (), bool(action.get("declined", 0))))
        if text := action.get("alert", "").strip():
            self._events.append(AlertEvent(text))
        if number := int(action.get("switch_off", 0)):
            name, states = list(layout.objects.items())[number - 1]
            if self._home.objects[name].switch_off != "never":
                self._actions.append(m.Switch(next(self._ids), name, states[0]))

    def _perceive(self, percept: m.Percept) -> None:
        layout, state = self._layout, self._state
        match percept:
            case m.Located():
                self._locate(percept)
            case m.BatteryLevel(fraction):
                state["battery"][0] = fraction
            case m.Seen(people):
                state["people"][:] = 0
                state["people"][[layout.number_of(name) for name in people]] = 1
            case m.ObjectState(name, value):
                state["objects"][list(layout.objects).index(name) + 1] = layout.objects[name].index(value) + 1
            case m.Presence(room, occupied):
                state["presence"][layout.rooms.index(room)] = 0 if occupied is None else 1 + occupied
            case m.Heard(text, speaker, faced, doubtful):
                heard = {"heard": layout.fitted(text), "speaker": layout.number_of(speaker)}
                self._words.append(heard | {"faced": int(faced), "doubtful": int(doubtful)})
            case m.Noted(text):
                self._words.append({"note": layout.fitted(text)})
            case m.InnerVoice(text):
                self._words.append({"inner_voice": layout.fitted(text)})
            case m.Outcome(self._drive_id, status):
                self._drive_id, state["base"] = 0, spaces.STANDING if status is m.Status.DONE else spaces.FAILED
            case m.Outcome(self._say_id):
                self._say_id = 0

    def _locate(self, located: m.Located) -> None:
        state, rooms, before, self._located = self._state, self._layout.rooms, self._located, located
        room = self._home.room_at(located.x_m, located.y_m) or rooms[state.get("room", 0)]
        if before and rooms[state["room"]] != room:
            self._events.append(EnteredEvent(room))
        if before and located.docked and not before.docked:
            self._events.append(DockedEvent())
        state |= {"position": np.array([located.x_m, located.y_m], np.float64), "room": rooms.index(room)}
        state["docked"] = int(located.docked)
