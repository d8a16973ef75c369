"""The home as skills move through it: where the robot may go, what rooms are called, and where to look for people."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.sightings import Sightings
from robot_agent.beliefs.whereabouts import likeliest_room
from robot_agent.home.layout import Home
from robot_agent.messages import Body
from robot_agent.mind.faculties.clock import Clock
from robot_agent.people.routines import Routine
from robot_agent.people.seclusion import Seclusion
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

_A_DRIVE = timedelta(minutes=5)


@dataclass(kw_only=True)
class RoomName(Item):
    stored_as = "room name"
    room: str
    name: str


@dataclass(kw_only=True)
class KeepOut(Item):
    stored_as = "keep out"
    room: str
    until: datetime | None = None


class Territory:
    def __init__(
        self, home: Home, body: Body, picture: Picture, sightings: Sightings, clock: Clock, store: Store
    ) -> None:
        self.home, self.body, self.picture, self._clock = home, body, picture, clock
        self.sightings = sightings
        self.routines = Items(store, Routine)
        self.keep_outs = Items(store, KeepOut)
        self.seclusions = Items(store, Seclusion)
        self.room_names = Items(store, RoomName)

    @property
    def now(self) -> datetime:
        return self._clock.now

    def is_quiet_hours(self) -> bool:
        return self._clock.is_quiet_hours()

    def off_limits(self, room: str) -> bool:
        is_barred = room not in self.home.rooms or self.home.rooms[room].off_limits
        return is_barred or any(
            rule.room == room and not (rule.until and self._clock.is_due(rule.until)) for rule in self.keep_outs
        )

    def wants_peace(self, person: str | None, at: datetime | None = None) -> bool:
        """Someone who wants a room to themselves may be spoken to when they are met in another."""
        is_met_elsewhere = at is None and person in self.picture.present
        return any(
            rule.person == person and (rule.room in (None, self.picture.room) if is_met_elsewhere else rule.has_hours)
            for rule in self.seclusions
            if rule.holds_at(at or self.now)
        )

    def secluded_rooms(self, but_for: str | None = None) -> set[str]:
        """Those that are entered only at need, now or before a drive could end. `but_for` is a person who is needed."""
        rules = (rule for rule in self.seclusions if rule.holds_at(self.now) or rule.holds_at(self.now + _A_DRIVE))
        return {rule.room for rule in rules if rule.room and rule.person != but_for}

    def likeliest_room(self, person: str | None, rooms: list[str]) -> str:
        return likeliest_room(person, rooms, self.home, self.picture, self.routines_today(), self.now)

    def routines_today(self) -> list[Routine]:
        """For someone whose weekends are not known yet, or whose weekdays are not, the other kind stands in."""
        fitting = [routine for routine in self.routines if routine.applies_on(self.now.date())]
        known = {routine.person for routine in fitting}
        return [*fitting, *(routine for routine in self.routines if routine.person not in known)]
