"""Passes the door of a bathroom whose sensor can be read only from there, silently and at any hour."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.stays import Stays
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority
from robot_agent.people.habits import is_for_short_stays
from robot_agent.people.household import Household
from robot_agent.skills.commands import Drive, Result, Skill, Wait
from robot_agent.skills.moving import remain
from robot_agent.skills.searching import open_rooms

# With the least limit of a stay and the time to ask, this comes to under two hours.
_EVERY = timedelta(minutes=25)
# Longer than the gap between two rounds, which pass the door anyway.
_EVERY_UNLEARNED = timedelta(minutes=80)
# Often enough to tell one long stay from several short ones.
_EVERY_IN_USE = timedelta(minutes=10)
_YIELDS_TO_TALK, _YIELDS_TO_STAYING = timedelta(minutes=2), timedelta(minutes=30)
_READING_TAKES = timedelta(seconds=3)
_SAME_MOMENT = timedelta(minutes=1)
_WATCH_BEGINS, _WATCH_ENDS = 0.75, 0.45


@dataclass
class DoorChecks:
    clock: Clock
    territory: Territory
    voices: Voices
    picture: Picture
    household: Household
    home: Home
    language: Language
    stays: Stays

    def __post_init__(self) -> None:
        self._rooms = [name for name, room in self.home.rooms.items() if is_for_short_stays(room)]
        self._tried_at: dict[str, datetime] = {}
        self._unsensed: set[str] = set()
        self._post: str | None = None

    def propose(self) -> Iterable[Intention]:
        self._unsensed -= self.picture.presence.keys()
        yield from self._keep_watch()
        rooms = [room for room in self._rooms if room not in self.picture.presence and room not in self._unsensed]
        if not rooms or not self.stays.out_of_sight:
            return
        is_accounted_for = self._is_sensed_elsewhere()
        for room in rooms:
            if is_accounted_for:
                self._tried_at[room] = self.clock.now
            elif self.clock.is_due(due := self._due(room)) and self._may_approach(room):
                reason = self.language.say("silence.passing", room=room)
                look, looked = partial(self._look, room), partial(self._looked, room)
                yield Intention(f"pass {room}", self._priority(due), reason, look, looked)

    def _keep_watch(self) -> Iterable[Intention]:
        """Where it would be back every few minutes for someone who lives alone, it stays while its battery allows."""
        stays, picture = self.stays, self.picture
        is_lost = stays.is_learned and len(self.household.residents) == 1 and stays.out_of_sight
        if not is_lost or self._is_sensed_elsewhere() or picture.battery < _WATCH_ENDS:
            self._post = None
        elif self._post:
            reason = self.language.say("silence.watching", room=self._post)
            yield Intention("keep watch", Priority.WATCH, reason, partial(remain, self.territory, self._post))

    def _due(self, room: str) -> datetime:
        stays, clock = self.stays, self.clock
        stay = next((each for each in stays.current if each.room == room and not each.raised_alert), None)
        known = [stays.sensed_at.get(room), self._tried_at.get(room), stays.all_seen_at(), clock.started_at]
        last = max(moment for moment in known if moment and moment <= clock.now)
        return last + (_EVERY_IN_USE if stay else _EVERY if stays.is_learned else _EVERY_UNLEARNED)

    def _is_sensed_elsewhere(self) -> bool:
        """The one resident out of sight was seen in a room whose sensor still shows someone, or going into it."""
        person, *others = self.stays.out_of_sight
        seen = None if others else self.stays.last_seen(person)
        return seen is not None and any(
            self.picture.presence.get(stay.room)
            and stay.room != self.picture.room
            and (stay.since - seen.last_time if stay.room == seen.room else abs(stay.since - seen.last_time))
            <= _SAME_MOMENT
            for stay in self.stays.current
        )

    def _may_approach(self, room: str) -> bool:
        doorstep = self.home.doorstep(room)
        return doorstep is not None and self.home.room_at(*doorstep) in open_rooms(self.territory)

    def _priority(self, due: datetime) -> Priority:
        if self.clock.is_due(due + _YIELDS_TO_STAYING):
            return Priority.WAITING
        is_talking = self.voices.heard_at and not self.clock.is_due(self.voices.heard_at + _YIELDS_TO_TALK)
        return Priority.PLAN if is_talking else Priority.RETRY

    def _look(self, room: str) -> Skill:
        """A reading ends this by itself, as the look is then no longer due."""
        doorstep = self.home.doorstep(room)
        outside = self.home.room_at(*doorstep) if doorstep else None
        self._post = outside if self.picture.battery >= _WATCH_BEGINS else None
        if doorstep is None or not (yield Drive(outside or room, doorstep)).ok:
            self._post = None
            return Result(False)
        yield Wait(self.clock.now + _READING_TAKES)
        return Result(True)

    def _looked(self, room: str, result: Result) -> None:
        self._tried_at[room] = self.clock.now
        if result.ok:
            self._unsensed.add(room)
            self._post = None
