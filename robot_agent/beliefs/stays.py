"""How long each room has been in use, by its sensor, and by whom that may be. A sensor never says who."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.home.layout import Home
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.people import habits
from robot_agent.people.habits import PastStay
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

_SAVE_EVERY = timedelta(minutes=5)
_MOST_SIGHTINGS = 2000
_LAST_SIGHTINGS = 5
_MOST_PAST_STAYS = 500


@dataclass(kw_only=True)
class Stay(Item):
    """`room` was occupied whenever the robot could tell, from `since` to `sensed_at`."""

    stored_as = "stay"
    room: str
    since: datetime
    sensed_at: datetime
    raised_alert: bool = False


@dataclass(kw_only=True)
class _Watch(Item):
    """`stirred_at` is when a sensor last showed someone coming into a room that is not for sleeping."""

    stored_as = "watch"
    began: datetime
    stirred_at: datetime | None = None


@dataclass
class Stays:
    stream: MemoryStream
    picture: Picture
    household: Household
    home: Home

    def __post_init__(self) -> None:
        store = self.stream.store
        self._stays, self._past, self._watches = Items(store, Stay), Items(store, PastStay), Items(store, _Watch)
        self._updated_for: object = None
        self._last_seen: dict[str, Memory | None] = {}
        self._sightings: dict[str, list[Memory]] = {}
        self._now = datetime.min
        self.sensed_at: dict[str, datetime] = {}
        store.on_stale(self._last_seen.clear)
        store.on_stale(self._sightings.clear)

    @property
    def current(self) -> list[Stay]:
        return list(self._stays)

    @property
    def is_learned(self) -> bool:
        return self._now - self._watch.began >= habits.LEARNED_AFTER

    @property
    def stirred_at(self) -> datetime | None:
        return next((watch.stirred_at for watch in self._watches), None)

    @property
    def senses_private_rooms(self) -> bool:
        return all(name in self.sensed_at for name, room in self.home.rooms.items() if room.private)

    @property
    def out_of_sight(self) -> list[str]:
        present = self.picture.present
        return [name for name in self.household.residents if name not in present or self.household.is_remote(name)]

    def last_seen(self, person: str) -> Memory | None:
        """A sighting from before the clock was set back says nothing of now."""
        if person not in self._last_seen:
            seen = self.picture.last_seen(person)
            self._last_seen[person] = seen if seen and seen.last_time <= self._now else None
        return self._last_seen[person]

    def last_seen_among(self, person: str, rooms: Sequence[str]) -> str | None:
        return next((each.room for each in reversed(self._sightings_of(person)) if each.room in rooms), None)

    def unseen_since(self, moment: datetime) -> list[str]:
        return [name for name in self.out_of_sight if not (seen := self.last_seen(name)) or seen.last_time <= moment]

    def all_seen_at(self) -> datetime | None:
        """Every resident has been seen or heard at this moment or later."""
        sightings = [self.last_seen(name) for name in self.out_of_sight]
        return min((seen.last_time for seen in sightings if seen), default=self._now) if all(sightings) else None

    def update(self, now: datetime) -> None:
        if (circumstances := (now, self.picture.present)) != self._updated_for:
            self._last_seen.clear()
        if now.date() != self._now.date():
            self._sightings.clear()
        self._updated_for, self._now = circumstances, now
        if max(self._watch.began, self.stirred_at or now) > now:
            self._watches.save(_Watch(id=self._watch.id, began=min(now, self._watch.began)))
        for stay in self._stays:
            if self._is_over(stay):
                self._end(stay)
        for room, is_occupied in self.picture.presence.items():
            self.sensed_at[room] = now
            if is_occupied:
                self._go_on(room)

    def settle(self, stay: Stay) -> None:
        """All was well up to now, so what follows is a new stay."""
        self._learn(stay, self._now)
        stay.since, stay.sensed_at, stay.raised_alert = self._now, self._now, False
        self._stays.save(stay)

    def note_alert(self, stay: Stay) -> None:
        stay.raised_alert = True
        self._stays.save(stay)

    def habit_limit(self, room: str, people: Sequence[str], began: datetime) -> timedelta:
        sensed = [stay for stay in self._past if stay.room == room and stay.person in (None, *people)]
        sensed = [stay for stay in sensed if self._now - stay.began <= habits.HISTORY]
        seen = [
            PastStay(room=room, person=person, began=each.time, lasted=each.last_time - each.time)
            for person in people
            for each in self._sightings_of(person)
            if each.room == room
        ]
        return habits.habit_limit(began, [*sensed, *seen])

    def risen_by(self, person: str) -> time:
        return habits.risen_by([each.time for each in self._sightings_of(person)], self.is_learned)

    @property
    def _watch(self) -> _Watch:
        return next(iter(self._watches), None) or self._watches.save(_Watch(began=self._now))

    def _sightings_of(self, person: str) -> list[Memory]:
        """Before today, oldest first."""
        if person not in self._sightings:
            since = self._now - habits.HISTORY
            latest = self.stream.latest(INWARD, [Source.SEEN], _MOST_SIGHTINGS, since=since, subject=person)
            self._sightings[person] = [each for each in reversed(latest) if each.time.date() < self._now.date()]
        return self._sightings[person]

    def _was_seen_between(self, person: str, start: datetime, end: datetime) -> bool:
        latest = self.stream.latest(INWARD, [Source.SEEN], _LAST_SIGHTINGS, subject=person)
        return any(each.time < end - _SAVE_EVERY and each.last_time > start + _SAVE_EVERY for each in latest)

    def _is_over(self, stay: Stay) -> bool:
        """Two readings that lie far apart may be of two visits."""
        room, gap = self.home.rooms.get(stay.room), self._now - stay.sensed_at
        if room is None or self.picture.presence.get(stay.room) is False or gap < timedelta():
            return True
        return not stay.raised_alert and gap > habits.least_limit(room, self.is_learned) / 2

    def _go_on(self, room: str) -> None:
        now, picture = self._now, self.picture
        stay = next((each for each in self._stays if each.room == room), None)
        if stay is None:
            stay = self._stays.save(Stay(room=room, since=now, sensed_at=now))
            if not self.home.rooms[room].sleeping:
                self._watches.save(_Watch(id=self._watch.id, began=self._watch.began, stirred_at=now))
        # No resident has been in there for longer than they have been out of sight.
        clear_at = now if picture.room == room and picture.present else self.all_seen_at()
        if clear_at and clear_at - stay.since >= _SAVE_EVERY:
            stay.since, stay.raised_alert = clear_at, False
        elif now - stay.sensed_at < _SAVE_EVERY:
            return
        stay.sensed_at = now
        self._stays.save(stay)

    def _end(self, stay: Stay) -> None:
        self._stays.remove(stay)
        if stay.room in self.home.rooms:
            self._learn(stay, stay.sensed_at)

    def _learn(self, stay: Stay, until: datetime) -> None:
        """Only a long stay can move a limit, so the others leave no record."""
        lasted = until - stay.since
        if lasted < habits.least_limit(self.home.rooms[stay.room], is_learned=True) / 2:
            return
        for place, old in enumerate(reversed(list(self._past)), 1):
            if place >= _MOST_PAST_STAYS or self._now - old.began > habits.HISTORY:
                self._past.remove(old)
        people = [name for name in self.household.residents if not self._was_seen_between(name, stay.since, until)]
        person = people[0] if len(people) == 1 else None
        self._past.save(
            PastStay(room=stay.room, person=person, began=stay.since, lasted=lasted, raised_alert=stay.raised_alert)
        )
