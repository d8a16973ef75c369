"""A robot's body in the simulated house, and what it senses there. No agent lives here."""

from collections.abc import Collection
from datetime import datetime

from robot_agent.home.grid import Grid, Point
from robot_agent.home.layout import Home
from robot_agent.home.paths import NoRouteError, Planner
from robot_agent.home.walls import HALF_WALL_M, build_grid
from robot_agent.messages import (
    BatteryLevel,
    Body,
    Dock,
    Heard,
    Located,
    Navigate,
    ObjectState,
    OnFloor,
    Outcome,
    Percept,
    Presence,
    Seen,
    Spotted,
    Status,
    Switch,
)
from robot_agent.simulation.battery import CHARGING_PER_H, DRIVING_PER_H, IDLE_PER_H, Charge
from robot_agent.simulation.drive import Drive, Pose
from robot_agent.simulation.house import House
from robot_agent.simulation.script import (
    Go,
    Inject,
    PutThing,
    ScriptStep,
    SetBattery,
    SetDoors,
    SetObject,
    SetPosture,
    Speak,
)


class World:
    """`start`, `cancel` and `apply` act at `now`, the time of the last `advance`; the next one reports on them."""

    def __init__(self, home: Home, body: Body, house: House, now: datetime) -> None:
        self.home, self.house = home, house
        self.now = now
        self.pose: Pose = (*home.dock.at, home.dock.yaw_rad)
        self.room = home.dock_room
        self.docked = True
        self.shut_rooms: frozenset[str] = frozenset()
        self._body = body
        self._planner = self._planner_for(())
        self._charge = Charge(1.0, now, 0.0)
        self._errand: tuple[Navigate | Dock, Drive] | None = None
        self._heard: list[Percept] = []
        self._outcomes: list[Outcome] = []
        self._forget_reports()

    @property
    def battery(self) -> float:
        return self._charge.at(self.now)

    @property
    def grid(self) -> Grid:
        """The map with its doors as they now stand. It is a new object after a door has moved."""
        return self._planner.grid

    @property
    def route(self) -> list[Point]:
        """What is left of the drive, from the robot on. Empty while it stands still."""
        return self._errand[1].corners_left(self.now) if self._errand else []

    @property
    def drive(self) -> Drive | None:
        return self._errand[1] if self._errand else None

    @property
    def is_moving(self) -> bool:
        return self._errand is not None

    @property
    def speed_m_per_s(self) -> float:
        return self._body.speed_m_per_s

    def inject(self, percept: Percept) -> None:
        self._heard.append(percept)
        self._has_news = True

    def notice(self) -> None:
        """Something in the house has changed."""
        self._has_news = True

    def restart(self) -> None:
        self._end_drive(Status.CANCELLED)
        self._outcomes.clear()
        self._forget_reports()

    def put(self, pose: Pose, docked: bool, battery: float) -> None:
        """Stand where a saved run left off."""
        self.pose, self.docked, self._charge = pose, docked, Charge(battery, self.now, 0.0)
        self._notice_room()
        self._set_battery_rate()

    def start(self, action: Navigate | Dock) -> None:
        """Begin a drive, in place of any under way."""
        self._end_drive(Status.CANCELLED, "another drive took its place")
        if isinstance(action, Dock) and self.docked:
            self._report(Outcome(action.id, Status.DONE))
        else:
            self._set_off(action)

    def switch(self, action: Switch) -> None:
        self._has_news = True
        self.house.switch(action.name, action.state, action.level)
        self._outcomes.append(Outcome(action.id, Status.DONE))

    def cancel(self, action_id: int) -> None:
        if self._errand and self._errand[0].id == action_id:
            self._end_drive(Status.CANCELLED, "cancelled")

    def apply(self, step: ScriptStep) -> None:
        self._has_news = True
        match step:
            case Go(who, room):
                self.house.place(who, room)
            case Speak(who, text, to_robot):
                if to_robot:
                    self.house.place(who, self.room, self.pose[:2])
                if self.house.people[who].room == self.room:
                    self._heard.append(Heard(text, who, faced=to_robot))
            case SetPosture(who, posture):
                self.house.set_posture(who, posture)
            case PutThing(label, room):
                self.house.things[label] = room
            case Inject(percept):
                self._heard.append(percept)
            case SetObject(name, state):
                self.house.set_object(name, state)
            case SetBattery(fraction):
                self._charge = Charge(fraction, self.now, self._charge.rate_per_h)
                self._set_battery_rate()
                self._battery_is_news = True
                self._stop_if_flat()
            case SetDoors(room, shut):
                self._move_doors(self.shut_rooms | {room} if shut else self.shut_rooms - {room})

    def next_change_at(self) -> datetime | None:
        """When `advance` will next have something to report."""
        return self.now if self._has_news else self._next_milestone()

    def advance(self, now: datetime) -> list[Percept]:
        """Let time pass. Returns what the robot perceived on the way, with the outcomes of drives last."""
        percepts: list[Percept] = []
        if self._has_news:
            percepts += self._sense()
        while (milestone := self._next_milestone()) and milestone <= now:
            self._move_to(milestone)
            percepts += self._sense()
        self._move_to(max(now, self.now))
        percepts += [*self._heard, *self._outcomes]
        self._heard, self._outcomes, self._has_news = [], [], False
        return percepts

    def _next_milestone(self) -> datetime | None:
        drive_at = self._errand[1].next_change_after(self.now) if self._errand else None
        return min(filter(None, (drive_at, self._charge.next_percent_at(self.now))), default=None)

    def _move_to(self, now: datetime) -> None:
        """Go forward, no further than the next milestone."""
        self._battery_is_news |= now == self._charge.next_percent_at(self.now)
        at_milestone = now == self._next_milestone()
        self.now = now
        if not self._errand:
            return
        action, drive = self._errand
        self.pose = drive.pose_at(now)
        if at_milestone:
            self._notice_room()
        if now >= drive.arrives_at:
            self.docked = isinstance(action, Dock)
            self._end_drive(Status.DONE)
        self._stop_if_flat()

    def _notice_room(self) -> None:
        self.room = self.home.room_at(*self.pose[:2]) or self.room

    def _set_off(self, action: Navigate | Dock) -> None:
        dock = self.home.dock
        goal, yaw_rad = (
            (dock.at, dock.yaw_rad) if isinstance(action, Dock) else ((action.x_m, action.y_m), action.yaw_rad)
        )
        try:
            if self.battery == 0:
                raise NoRouteError("the battery is empty")
            corners = self._planner.route(self.pose[:2], goal)
        except NoRouteError as error:
            self._report(Outcome(action.id, Status.FAILED, str(error)))
            return
        drive = Drive([self.pose[:2], *corners], yaw_rad, self.now, self._body.speed_m_per_s, self.home)
        self._errand = (action, drive)
        if self.docked:
            self.docked, self._place_is_news, self._has_news = False, True, True
        self._set_battery_rate()

    def _end_drive(self, status: Status, reason: str = "") -> None:
        if self._errand:
            action, self._errand = self._errand[0], None
            self._notice_room()
            self._report(Outcome(action.id, status, reason))

    def _report(self, outcome: Outcome) -> None:
        self._outcomes.append(outcome)
        self._place_is_news = self._has_news = True
        self._set_battery_rate()

    def _stop_if_flat(self) -> None:
        if self.battery == 0:
            self._end_drive(Status.FAILED, "the battery is empty")

    def _set_battery_rate(self) -> None:
        if self._body.has_battery:
            rate_per_h = CHARGING_PER_H if self.docked else DRIVING_PER_H if self._errand else IDLE_PER_H
            self._charge = Charge(self.battery, self.now, rate_per_h)

    def _planner_for(self, shut_rooms: Collection[str]) -> Planner:
        return Planner(build_grid(self.home, shut_rooms), self._body.radius_m)

    def _move_doors(self, shut_rooms: frozenset[str]) -> None:
        self.shut_rooms = shut_rooms
        self._planner = self._planner_for(shut_rooms)
        self._notice_room()
        if not self.docked and not self._planner.fits(self.pose[:2]):
            # A door that shuts on the robot nudges it into the room it was in, never through.
            clearance_m = self._body.radius_m + HALF_WALL_M
            self.pose = (*self.home.nearest_in(self.room, self.pose[:2], clearance_m), self.pose[2])
        if self._errand:
            action, self._errand = self._errand[0], None
            self._set_off(action)

    def _forget_reports(self) -> None:
        self._reported_room: str | None = None
        self._reported: dict[tuple[str, str], Percept] = {}
        self._has_news = self._place_is_news = self._battery_is_news = True

    def _sense(self) -> list[Percept]:
        """What differs from the last report. On coming into a room, all that is in view is news."""
        entered = self.room != self._reported_room
        percepts: list[Percept] = []
        if entered or self._place_is_news:
            percepts.append(Located(*self.pose[:2], docked=self.docked, yaw_rad=self.pose[2]))
        readings = self._readings()
        for key, reading in readings.items():
            if reading != self._reported.get(key) or (entered and key[0] in ("people", "sight")):
                percepts.append(reading)
        percepts += [Presence(key[1], None) for key in self._reported if key[0] == "presence" and key not in readings]
        if self._battery_is_news and self._body.has_battery:
            percepts.append(BatteryLevel(self.battery))
        self._reported, self._reported_room = readings, self.room
        self._place_is_news = self._battery_is_news = False
        return percepts

    def _readings(self) -> dict[tuple[str, str], Percept]:
        """All that reaches the robot where it is, by channel and subject."""
        people, things = self.house.people_in(self.room), self.house.things
        readings: dict[tuple[str, str], Percept] = {
            ("people", ""): Seen(people),
            ("people", "lying"): OnFloor(tuple(each for each in people if self.house.people[each].posture == "floor")),
            ("sight", ""): Spotted(frozenset(label for label, room in things.items() if room == self.room)),
        }
        for name, item in sorted(self.home.objects.items(), key=lambda named: named[1].sensor):
            if item.sensor or item.room == self.room:
                reading = ObjectState(name, self.house.objects[name], self.house.levels.get(name))
                readings["sensor" if item.sensor else "sight", name] = reading
        for name, room in self.home.rooms.items():
            if room.presence_sensor or (
                room.private and any({name, self.room} == set(door.between) for door in self.home.doors)
            ):
                readings["presence", name] = Presence(name, bool(self.house.people_in(name)))
        return readings
