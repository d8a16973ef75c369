"""Rooms to keep out of, and what rooms are called."""

from dataclasses import dataclass
from datetime import datetime, time

from robot_agent.capabilities.statements import Statements
from robot_agent.config import fold
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.home.layout import Home
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Source
from robot_agent.mind.concerns.errands import Errands
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.territory import KeepOut, RoomName, Territory

_PART_ENDS = {"morning": time(12), "afternoon": time(18)}
_MOST_NAME_WORDS, _MOST_NAME_CHARS = 3, 40


class KeepOutOf(Act):
    """The robot must not enter a room."""

    intents = ("stop.avoid",)
    where: Named | None = None
    when: When = When()


class AllowIn(Act):
    intents = ("inform.allow",)
    where: Named | None = None


class NameRoom(Act):
    intents = ("inform.room_name",)
    what: str = ""


@dataclass
class Rooms:
    clock: Clock
    territory: Territory
    language: Language
    scribe: Scribe
    errands: Errands
    statements: Statements
    lexicon: Lexicon

    @handles(KeepOutOf)
    def keep_out(self, turn: Turn, act: KeepOutOf) -> Response:
        home, room = self.territory.home, act.where and act.where.known
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if room is None or room not in home.rooms:
            return ask_room(act, act.where, home)
        if room == home.dock_room:
            return declining("rooms.dock_is_there", room=room)
        until = self._until(act.when, turn.now)
        self._lift(room)
        self.errands.drop(lambda each: each.rooms == (room,))
        self.territory.keep_outs.save(KeepOut(room=room, until=until))
        return telling("rooms.keeping_out", room=room, until=until, now=turn.now)

    @handles(AllowIn)
    def allow(self, turn: Turn, act: AllowIn) -> Response:
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if not (act.where and act.where.known in self.territory.home.rooms):
            return ask_room(act, act.where, self.territory.home)
        self._lift(act.where.known)
        for rule in self.territory.seclusions:
            if rule.room == act.where.known and rule.person == turn.speaker:
                self.territory.seclusions.remove(rule)
        return telling("rooms.allowed", room=act.where.known)

    @handles(NameRoom)
    def name(self, turn: Turn, act: NameRoom) -> Response:
        """ "This is the kitchen" renames the room that the robot is in."""
        said, room, given = fold(act.what).split(), self.territory.picture.room, self.territory.room_names
        name = " ".join(said[1:] if len(said) > 1 and not self.lexicon.content_words(said[0]) else said)
        if turn.role != "resident" or not 1 < len(name) <= _MOST_NAME_CHARS or len(name.split()) > _MOST_NAME_WORDS:
            return self.statements.take_in(turn, act)
        named = self.territory.home.room_named(name) or next((each.room for each in given if each.name == name), room)
        if named != room:
            return declining("rooms.name_taken", room=room)
        for earlier in given:
            if earlier.room == room:
                given.remove(earlier)
        if name != room:
            record = self.scribe.remember(turn, Source.DID, self.language.say("rooms.learned", room=room, name=name))
            given.save(RoomName(record_id=record.id, room=room, name=name))
        return telling("rooms.named", name=name)

    def _until(self, when: When, now: datetime) -> datetime | None:
        zone = self.clock.zone
        if when.lasting:
            return now + when.lasting
        if when.until or when.clocks:
            return (when if when.until else When(until=when)).end(now, zone)
        if when.day or when.part:
            day = zone.at(when.dates()[-1] if when.day else now.date(), time(0))
            return zone.next_at(_PART_ENDS.get(when.part or "", time(0)), max(day, now))
        return None

    def _lift(self, room: str | None) -> None:
        for rule in self.territory.keep_outs:
            if rule.room == room:
                self.territory.keep_outs.remove(rule)


def ask_room(act: Act, where: Named | None, home: Home) -> Response:
    if where and where.words and not where.known:
        return asking("rooms.unknown", act, "where", declined=True, words=where.words, rooms=list(home.rooms))
    return asking("rooms.which", act, "where")
