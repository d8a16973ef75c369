"""Runs robots and generative residents in the simulated house, jumping from each event to the next."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.civil_time import Zone
from robot_agent.home.plan import floor_plan
from robot_agent.messages import Bid, Heard, Peers, Percept, Prompted, Say, Seated, Signal, Step
from robot_agent.simulation.drive import Drive
from robot_agent.simulation.house import House
from robot_agent.simulation.member import Member, Part, speaking_time
from robot_agent.simulation.moderator import Moderator, Typist
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Go, Inject, PutThing, Restart, ScriptStep, SetDoors, Speak
from robot_agent.simulation.walker import Walker
from robot_agent.simulation.world import World
from robot_agent.trace import Event, HouseEvent, ObjectEvent, RouteEvent, SaidEvent, TraceEntry

_MAX_STEPS_AN_INSTANT = 1000


@dataclass(frozen=True)
class Happening:
    """A script step that was taken. It is the world's truth, so it is no part of an agent's trace."""

    time: datetime
    step: ScriptStep
    unheard: bool = False


class Simulation:
    """`house` is the truth, and `worlds` has each robot's body. The first of the cast is a robot, named `robot`."""

    def __init__(self, scenario: Scenario, cast: Sequence[Part], typist: Typist | None = None) -> None:
        self.scenario, self.robot = scenario, cast[0].name
        self.house = House(scenario.home, scenario.people)
        self.worlds = {
            part.name: World(scenario.home_of(part.name), part.body, self.house, scenario.start)
            for part in cast
            if part.name not in scenario.characters
        }
        self.cues = deque(scenario.script)
        self.talks = deque(Moderator(plan, self, typist, scenario.language) for plan in scenario.talks)
        self.members: dict[str, Member] = {}
        self._zone, self._now = Zone(scenario.home.timezone), scenario.start
        self._signals: dict[str, Signal] = {}
        self._drives: dict[str, Drive | None] = {}
        self._output: list[TraceEntry | Happening] = []
        self._has_begun = False
        try:
            for part in cast:
                body = self.worlds.get(part.name) or Walker(part.name, self.house, scenario.start)
                self.members[part.name] = Member(part, body, scenario.start)
        except BaseException:
            self.close()
            raise

    @property
    def now(self) -> datetime:
        return self._zone.local(self._now)

    @property
    def world(self) -> World:
        return self.worlds[self.robot]

    def run(self, until: datetime | None = None) -> list[TraceEntry]:
        """Play to `until`, or to the scenario's end, and return the trace of that time."""
        return [item for item in self.play(until) if isinstance(item, TraceEntry)]

    def play(self, until: datetime | None = None) -> Iterator[TraceEntry | Happening]:
        """Play to `until` inclusive, or to the scenario's end, yielding each event as it comes."""
        until = until or self.scenario.until
        while (instant := self.next_instant()) <= until:
            yield from self.play_instant(instant)
        self._pass_time(max(until, self._now))

    def interject(self, step: ScriptStep, patience: timedelta) -> Iterator[TraceEntry | Happening]:
        """Take an unscripted step now, and play until the robots are at rest or `patience` runs out."""
        give_up_at, robots = self.now + patience, [self.members[name] for name in self.worlds]
        yield from self.play_instant(self.now, step)
        while any(robot.is_busy for robot in robots) and (instant := self.next_instant()) <= give_up_at:
            yield from self.play_instant(instant)

    def close(self) -> None:
        for member in self.members.values():
            member.close()

    def next_instant(self) -> datetime:
        times = [member.due for member in self.members.values()]
        if self.cues:
            times.append(self.cues[0].at)
        if self.talks:
            times.append(self.talks[0].due or self._now)
        return max(self._now, min(times))

    def play_instant(self, instant: datetime, *unscripted: ScriptStep) -> list[TraceEntry | Happening]:
        # What is true at the start is first sensed with the script's opening steps already taken.
        self._pass_time(now := self._zone.local(instant))
        if not self._has_begun:
            self._begin()
        steps = list(unscripted)
        while self.cues and self.cues[0].at <= now:
            steps.append(self.cues.popleft().step)
        for step in steps:
            self._take(step)
        for _ in range(_MAX_STEPS_AN_INSTANT):
            self._spread_changes()
            if due := [member for member in self.members.values() if member.due <= now]:
                for member in due:
                    self._attend(member)
            elif self.talks and (self.talks[0].due or now) <= now:
                self._moderate(self.talks[0])
            else:
                output, self._output = self._output, []
                return output
        raise RuntimeError(f"an agent took {_MAX_STEPS_AN_INSTANT} steps at {now} without letting time pass")

    def room_of(self, name: str) -> str | None:
        return self.worlds[name].room if name in self.worlds else self.house.people[name].room

    def summon(self, name: str, seated: Seated) -> None:
        if name in self.members:
            self.prompt(name, seated)
        elif self.room_of(name) != seated.room:
            self._take(Go(name, seated.room))

    def prompt(self, name: str, percept: Percept) -> None:
        if member := self.members.get(name):
            member.tell(percept)

    def bid_of(self, name: str, prompted: Prompted) -> float:
        if (member := self.members.get(name)) is None:
            return 0.0
        member.catch_up(self._now)
        return max(
            (each.strength for each in self._step(member, [prompted]).actions if isinstance(each, Bid)), default=0
        )

    def speak_for(self, name: str, text: str) -> timedelta:
        self._take(Speak(name, text, to_robot=False), is_turn=False)
        return speaking_time(text)

    def _begin(self) -> None:
        self._has_begun = True
        docks = {name: world.home.dock.at for name, world in self.worlds.items()}
        self._record(self.robot, HouseEvent(floor_plan(self.scenario.home) | {"docks": docks}))
        for name, state in self.house.objects.items():
            self._record(self.robot, ObjectEvent(name, state))

    def _pass_time(self, now: datetime) -> None:
        self._now = now
        for name in self.worlds:
            self.members[name].catch_up(now)
            self.members[name].refresh()

    def _moderate(self, talk: Moderator) -> None:
        if talk.due:
            talk.advance(self._now)
        else:
            self.talks.popleft()

    def _take(self, step: ScriptStep, *, is_turn: bool = True) -> None:
        member = self.members[getattr(step, "to", None) or self.robot]
        member.catch_up(self._now)
        if isinstance(step, Restart):
            member.restart()
            self._signals.pop(member.name, None)
        elif isinstance(step, Inject):
            member.tell(step.percept)
        elif isinstance(step, Speak):
            if step.to_robot:
                world = self.worlds.get(member.name)
                near = world.pose[:2] if world else self.house.people[member.name].position
                self.house.place(step.who, member.body.room, near)
            self._carry(step.who, step.text, member.name if step.to_robot else None, to_all=True)
            if self.talks and is_turn:
                self.talks[0].took_turn(step.who, step.text, None, self._now + speaking_time(step.text))
        else:
            for name in self.worlds if isinstance(step, SetDoors | PutThing) else [member.name]:
                self.worlds[name].apply(step)
        member.refresh()
        unheard = isinstance(step, Speak) and all(each.room != self.room_of(step.who) for each in self.worlds.values())
        self._output.append(Happening(self.now, step, unheard))

    def _carry(self, speaker: str, text: str, to: str | None, *, to_all: bool) -> None:
        """Robots hear all that is said in their room. Residents do not listen in on what is said to another."""
        if (room := self.room_of(speaker)) is None:
            return
        people = self.house.people_in(room) if to_all or to is None else [to] * (self.room_of(to) == room)
        for name in dict.fromkeys([*(name for name, world in self.worlds.items() if world.room == room), *people]):
            if name != speaker:
                self.prompt(name, Heard(text, speaker, faced=name == to))

    def _attend(self, member: Member) -> None:
        repeat, member.repeat = member.repeat, None
        if repeat and self.room_of(repeat.who) == member.body.room:
            self._take(replace(repeat, to=member.name))
        percepts = member.take_percepts(self._now, lambda say: self._said(member.name, say))
        if percepts is not None:
            step = self._step(member, percepts)
            if self.talks and any(isinstance(action, Bid) for action in step.actions):
                self.talks[0].took_turn(member.name, "", None, self._now)
        member.refresh()

    def _said(self, speaker: str, say: Say) -> None:
        talk = self.talks[0] if self.talks and self.talks[0].plan.at <= self._now else None
        to = say.to if say.to in self.members or say.to in self.house.people else None
        self._carry(speaker, say.text, to, to_all=talk is not None and speaker in talk.plan.briefs)
        if talk:
            talk.took_turn(speaker, say.text, to, self._now)

    def _step(self, member: Member, percepts: list[Percept]) -> Step:
        step, room = member.step(self.now, percepts), member.body.room
        member.refresh()
        in_earshot = tuple(name for name in self.house.people_in(room) if name != member.name) if room else ()
        for event in step.events:
            self._record(member.name, replace(event, heard_by=in_earshot) if isinstance(event, SaidEvent) else event)
        if len(self.worlds) > 1 and step.signal and step.signal != self._signals.get(member.name):
            self._signals[member.name] = step.signal
            for name in self.worlds:
                self.prompt(name, Peers(name, {other: each for other, each in self._signals.items() if other != name}))
        return step

    def _spread_changes(self) -> None:
        for name, world in self.worlds.items():
            self.house.set_robot_room(name, world.room)
            if self._drives.get(name, False) is not world.drive:
                self._drives[name] = world.drive
                points = tuple((round(x_m, 2), round(y_m, 2)) for x_m, y_m in world.route or [world.pose[:2]])
                self._record(name, RouteEvent(points, world.speed_m_per_s))
        changes, rooms = self.house.take_changes()
        for event in changes:
            self._record(self.robot, event)
        witnesses = [name for room in rooms for name in self.house.people_in(room)]
        witnesses += self.worlds if changes else ()
        for member in filter(None, map(self.members.get, witnesses)):
            member.body.notice()
            member.refresh()

    def _record(self, name: str, event: Event) -> None:
        self._output.append(TraceEntry(self.now, name, event, resident=name not in self.worlds))
