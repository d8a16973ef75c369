"""A generative resident's body. It walks from door to door, has hands, and attends to only a few people at once."""

import math
from collections import deque
from datetime import datetime, timedelta

from robot_agent.home.grid import Point
from robot_agent.home.ways import ways
from robot_agent.messages import Body, Dock, Located, Navigate, ObjectState, Outcome, Percept, Seen, Status, Switch
from robot_agent.simulation.house import House, Person

HUMAN_BODY = Body(speed_m_per_s=1.2, radius_m=0.3, has_battery=False)
# As in Generative Agents, attention is limited, so a crowd costs no more than a few.
_ATTENTION = 6


class Walker:
    """Offers what `World` does for a robot. It perceives on arriving, and while it stands."""

    def __init__(self, name: str, house: House, now: datetime) -> None:
        self.now = now
        self._name, self._house = name, house
        self._walk: Navigate | None = None
        self._stages: deque[tuple[datetime, str, Point]] = deque()
        self._pending: list[Percept] = []
        self._reported: dict[str, Percept] = {}
        self._in_view: tuple[str, ...] = ()
        self._has_news = True

    @property
    def room(self) -> str | None:
        return self._house.people[self._name].room

    @property
    def is_moving(self) -> bool:
        return self._walk is not None

    def start(self, action: Navigate | Dock) -> None:
        self._stop(Status.CANCELLED)
        home, person = self._house.home, self._house.people[self._name]
        goal = home.room_at(action.x_m, action.y_m) if isinstance(action, Navigate) else None
        if not isinstance(action, Navigate) or goal is None:
            self._pending.append(Outcome(action.id, Status.FAILED, "there is no such place"))
            return
        position, at = person.position or home.rooms[goal].place, self.now
        for room, point in (*ways(home, person.room or goal, position)[goal][1], (goal, home.rooms[goal].place)):
            at += timedelta(seconds=math.dist(position, point) / HUMAN_BODY.speed_m_per_s)
            self._stages.append((at, room, point))
            position = point
        self._walk = action
        self._house.put(self._name, Person(person.room, person.position, is_walking=True))

    def switch(self, action: Switch) -> None:
        self._house.switch(action.name, action.state, action.level)
        self._pending.append(Outcome(action.id, Status.DONE))

    def cancel(self, action_id: int) -> None:
        if self._walk and self._walk.id == action_id:
            self._stop(Status.CANCELLED)

    def inject(self, percept: Percept) -> None:
        self._pending.append(percept)

    def notice(self) -> None:
        self._has_news = True

    def restart(self) -> None:
        self._stop(Status.CANCELLED)
        self._pending, self._reported, self._has_news = [], {}, True

    def next_change_at(self) -> datetime | None:
        return self.now if self._has_news or self._pending else self._stages[0][0] if self._stages else None

    def advance(self, now: datetime) -> list[Percept]:
        self.now = now
        if self._walk and not self._house.people[self._name].is_walking:
            self._stop(Status.FAILED)  # The script has put them somewhere else.
        while self._stages and self._stages[0][0] <= now:
            _, room, point = self._stages.popleft()
            self._house.put(self._name, Person(room, point, is_walking=True))
            if not self._stages:
                self._stop(Status.DONE)
        percepts = [*([] if self._walk else self._sense()), *self._pending]
        self._pending, self._has_news = [], False
        return percepts

    def _stop(self, status: Status) -> None:
        if self._walk:
            self._pending.append(Outcome(self._walk.id, status))
            self._walk = None
            self._stages.clear()
            if (person := self._house.people[self._name]).is_walking:
                self._house.place(self._name, person.room, None if status is Status.DONE else person.position)

    def _sense(self) -> list[Percept]:
        house, me = self._house, self._house.people[self._name]
        readings: dict[str, Percept] = {}
        standing: list[str] = []
        if me.room and me.position:
            readings["place"] = Located(*me.position)
            others = house.people_in(me.room)
            # Starting from their own place in the list, so that not everyone attends to the same few.
            mine = others.index(self._name)
            standing = [name for name in (*others[mine + 1 :], *others[:mine]) if not house.people[name].is_walking]
        kept = [name for name in self._in_view if name in standing]
        self._in_view = tuple(dict.fromkeys([*kept, *standing]))[:_ATTENTION]
        robots = [name for name, room in house.robot_rooms.items() if room == me.room]
        readings["people"] = Seen((*self._in_view, *robots))
        for name, item in house.home.objects.items():
            if item.room == me.room:
                readings[f"the {name}"] = ObjectState(name, house.objects[name])
        has_moved = readings.get("place") != self._reported.get("place")
        news = [reading for key, reading in readings.items() if has_moved or reading != self._reported.get(key)]
        self._reported = readings
        return news
