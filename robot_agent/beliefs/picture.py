"""The robot's picture of its home: what it last perceived, and when. It records changes, not frames."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.home.grid import Point
from robot_agent.home.layout import Home
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Weather
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

# Sightings in one room that lie closer than this, on one day, are one stay.
_SAME_STAY = timedelta(minutes=75)
_SAVE_STAY_EVERY = timedelta(minutes=5)
ANSWER_HOLDS = timedelta(minutes=3)
_VOICE_LINGERS = timedelta(seconds=60)
_INTRODUCTION_LASTS = timedelta(minutes=10)


@dataclass(kw_only=True)
class ThingState(Item):
    stored_as = "thing"
    name: str
    state: str
    since: datetime
    # When its room was last known to be empty of people, if it still is.
    alone_since: datetime | None = None


class Picture:
    def __init__(
        self,
        home: Home,
        household: Household,
        stream: MemoryStream,
        note: Callable[[Draft], Memory],
        say: Callable[..., str],
    ) -> None:
        self._say = say
        self._home, self._household, self._stream, self._note = home, household, stream, note
        self.position: Point = home.dock.at
        self.room = home.dock_room
        self.yaw_rad = home.dock.yaw_rad
        self.places: Mapping[str | None, Point] = {}
        self.docked = self.halted = self.plugged_in = False
        self.held_by_cable = False  # It has had somewhere to go while it was plugged in.
        self.knocking_at: str | None = None
        self._answers: dict[str, tuple[bool, datetime]] = {}
        self.battery = 1.0
        self.presence: dict[str, bool] = {}
        self.levels: dict[str, float] = {}
        self.weather: tuple[Weather, datetime] | None = None
        self.looked_at: dict[str, datetime] = {}
        self.things = Items(stream.store, ThingState)
        self._in_view: tuple[str | None, ...] = ()
        self._voices: dict[str | None, datetime] = {}
        self._stays: dict[str | None, Memory] = {}
        self._introduction_ends: datetime | None = None
        stream.store.on_stale(self._stays.clear)

    @property
    def in_earshot(self) -> tuple[str | None, ...]:
        """Those in view, and those who have just spoken here. None is an unrecognised person."""
        return (*self._in_view, *(voice for voice in self._voices if voice not in self._in_view))

    def sees(self, person: str | None) -> bool:
        """An unknown voice may be that of anyone in view."""
        return person in self._in_view if person else bool(self._in_view)

    @property
    def present(self) -> list[str | None]:
        """Those in earshot, by the names that the robot takes them to have."""
        return [self._household.taken_for(name, self.in_earshot) for name in self.in_earshot]

    @property
    def audience(self) -> Audience:
        """With nobody noticed, a stranger may still be out of view. Whoever is seen through a doorway can hear too."""
        onlookers = [name for name, at in self.places.items() if self._home.room_at(*at) not in (self.room, None)]
        # Whoever is seen is not the one who types from afar under the same name.
        onlookers = [None if self._household.is_remote(name) else name for name in onlookers]
        return self._household.audience([*(self.in_earshot or [None]), *onlookers])

    def occupied(self, room: str) -> bool | None:
        if room == self.room and self.in_earshot:
            return True
        return self.presence.get(room, self._answers[room][0] if room in self._answers else None)

    def learn_by_asking(self, occupied: bool, now: datetime) -> None:
        if self.knocking_at:
            self._answers[self.knocking_at], self.knocking_at = (occupied, now), None

    def thing(self, name: str) -> ThingState | None:
        return next((thing for thing in self.things if thing.name == name), None)

    def last_seen(self, person: str) -> Memory | None:
        return self._stays.get(person) or next(
            iter(self._stream.latest(INWARD, [Source.SEEN], 1, subject=person)), None
        )

    def move(self, position: Point, docked: bool, now: datetime) -> None:
        room = self._home.room_at(*position) or self.room
        if room != self.room:
            self._voices.clear()
            self.places = {}
            self._household.introduced = None
            self.see((), now)
        self.position, self.room, self.docked = position, room, docked

    def see(self, people: tuple[str | None, ...], now: datetime) -> None:
        names = tuple(self._household.spelled(name) for name in people)
        for gone in set(self._in_view) - set(names):
            self._voices.pop(gone, None)
        if names.count(None) < self._in_view.count(None):
            self._household.introduced = None
        self._in_view = names
        for name in names:
            self._household.remote_roles.pop(name, None)
        self._record_stays(now)

    def hear(self, speaker: str | None, now: datetime, remote_role: str | None = None) -> None:
        self._lapse_introduction(now)
        is_here = speaker in self.in_earshot and speaker not in self._household.remote_roles
        if speaker and remote_role and not is_here:
            self._household.remote_roles[speaker] = remote_role
        else:
            self._household.remote_roles.pop(speaker, None)
        if speaker is None:
            self._introduction_ends = now + _INTRODUCTION_LASTS
        self._voices[speaker] = now
        self._record_stays(now)

    def introduce(self, name: str, now: datetime) -> None:
        """The name holds until its giver or the robot leaves, or they have long been silent."""
        self._household.introduced, self._introduction_ends = name, now + _INTRODUCTION_LASTS

    def sense_presence(self, room: str, occupied: bool | None) -> None:
        if occupied is None:
            self.presence.pop(room, None)
        else:
            self.presence[room] = occupied

    def sense_thing(self, name: str, state: str, now: datetime) -> None:
        known, described = self.thing(name), self._home.objects.get(name)
        if described is None or (known and known.state == state):
            return
        is_hazard = described.hazard is not None and described.hazard.state == state
        memory = self._note(
            Draft(
                source=Source.SEEN,
                text=self._say("noted.state", thing=name, room=described.room, state=state, is_a_change=bool(known)),
                time=now,
                room=described.room,
                importance=5 if is_hazard else 1,
                # A visitor may need to be warned too.
                visibility=Visibility.ANYONE if is_hazard else Visibility.HOUSEHOLD,
            )
        )
        if known and known.record_id:
            self._stream.supersede(known.record_id, memory.id)
        self.things.save(
            ThingState(id=known.id if known else 0, record_id=memory.id, name=name, state=state, since=now)
        )

    def settle(self, now: datetime) -> None:
        """Bring up to date, after a step's percepts, all that depends on the time."""
        self._voices = {voice: at for voice, at in self._voices.items() if now - at < _VOICE_LINGERS}
        self._lapse_introduction(now)
        self._answers = {room: answer for room, answer in self._answers.items() if now - answer[1] < ANSWER_HOLDS}
        if self._in_view and self._home.rooms[self.room].private:
            # They did not answer the knock, and the robot must not walk in on them again.
            self._answers[self.room] = (True, now)
        self.looked_at[self.room] = now
        self._record_stays(now)
        for thing in self.things:
            described = self._home.objects.get(thing.name)
            is_alone = described is not None and not self.occupied(described.room)
            if is_alone != (thing.alone_since is not None):
                thing.alone_since = now if is_alone else None
                self.things.save(thing)

    def _lapse_introduction(self, now: datetime) -> None:
        if self._introduction_ends and now >= self._introduction_ends:
            self._household.introduced = None

    def _record_stays(self, now: datetime) -> None:
        present = self.present
        for person, stay in list(self._stays.items()):
            is_over = person not in present or stay.time.date() != now.date()
            if is_over or now - stay.last_time >= _SAVE_STAY_EVERY:
                self._stream.extend(stay.id, now)
                self._stays[person] = replace(stay, until=now)
            if is_over:
                del self._stays[person]
        for person in present:
            if person not in self._stays and not self._household.is_remote(person):
                self._stays[person] = self._begin_stay(person, now)

    def _begin_stay(self, person: str | None, now: datetime) -> Memory:
        is_seen = person in self._in_view or bool(self._in_view and person not in self._voices)
        text = self._say("noted.stay", person=person, room=self.room, is_seen=is_seen)
        recent = self._stream.latest(INWARD, [Source.SEEN], 1, subject=person)
        is_today = recent and recent[0].time.date() == now.date()
        if is_today and recent[0].text == text and timedelta() <= now - recent[0].last_time < _SAME_STAY:
            self._stream.extend(recent[0].id, now)
            return replace(recent[0], until=now)
        return self._note(Draft(source=Source.SEEN, text=text, time=now, subject=person, room=self.room, importance=1))
