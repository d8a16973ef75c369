"""Where loose things were seen. One memory stands for a thing's whole stay in a room, however many frames show it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.store.items import Item, Items

# A detector often overlooks a thing. One that is back within this long has not been away.
_OVERLOOKED_FOR = timedelta(hours=12)
_SAVE_EVERY = timedelta(minutes=5)


@dataclass(kw_only=True)
class Sighting(Item):
    """`is_missing` says that the room has since been looked over without it."""

    stored_as = "sighting"
    label: str
    room: str
    seen_at: datetime
    is_missing: bool = False


class Sightings:
    """`in_view` is None until a camera has reported on things at all. `describe` words a label and its room."""

    def __init__(
        self, home: Home, stream: MemoryStream, note: Callable[[Draft], Memory], describe: Callable[[str, str], str]
    ) -> None:
        self._home, self._stream, self._note, self._describe = home, stream, note, describe
        self._sightings = Items(stream.store, Sighting)
        self._room = home.dock_room
        self.in_view: frozenset[str] | None = None

    @property
    def labels(self) -> set[str]:
        return {each.label for each in self._sightings}

    def of(self, label: str) -> list[Sighting]:
        """The likeliest first."""
        found = (each for each in self._sightings if each.label == label and each.room in self._home.rooms)
        return sorted(found, key=lambda each: (not each.is_missing, each.seen_at), reverse=True)

    def spot(self, labels: Collection[str], room: str, now: datetime, *, is_whole_room: bool) -> None:
        self._confirm(now, timedelta())
        self._room, self.in_view = room, frozenset(() if self._home.rooms[room].private else labels)
        for label in sorted(self.in_view):
            self._record(label, now)
        if is_whole_room:
            self.looked_over(room, self.labels - self.in_view)

    def looked_over(self, room: str, missing: Collection[str]) -> None:
        for each in self._sightings:
            if each.room == room and each.label in missing and not each.is_missing:
                each.is_missing = True
                self._sightings.save(each)

    def settle(self, room: str, now: datetime) -> None:
        if room != self._room and self.in_view:
            self.spot((), room, now, is_whole_room=False)
        self._confirm(now, _SAVE_EVERY)

    def _confirm(self, now: datetime, unless_within: timedelta) -> None:
        for each in self._sightings if self.in_view else ():
            if each.room == self._room and each.label in (self.in_view or ()) and now - each.seen_at > unless_within:
                self._extend(each, now)

    def _record(self, label: str, now: datetime) -> None:
        known = next((each for each in self.of(label) if each.room == self._room), None)
        if known and not (known.is_missing and now - known.seen_at > _OVERLOOKED_FOR):
            self._extend(known, now)
            return
        text = self._describe(label, self._room)
        memory = self._note(Draft(source=Source.SEEN, text=text, time=now, room=self._room, importance=1))
        if known and known.record_id:
            self._stream.supersede(known.record_id, memory.id)
        self._sightings.save(
            Sighting(id=known.id if known else 0, record_id=memory.id, label=label, room=self._room, seen_at=now)
        )

    def _extend(self, sighting: Sighting, now: datetime) -> None:
        sighting.seen_at, sighting.is_missing = now, False
        self._sightings.save(sighting)
        if sighting.record_id:
            self._stream.extend(sighting.record_id, now)
