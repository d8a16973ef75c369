"""What every part of the mind works with: the time, the home, the memory and the picture."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.whereabouts import likeliest_room
from robot_agent.civil_time import Zone
from robot_agent.commitments.commitment import Commitment
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Draft, Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Alert, Body, Outcome, Status
from robot_agent.mind.manner import Manner
from robot_agent.mind.outbox import Outbox
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.mind.thoughts import Thoughts
from robot_agent.people.household import Household
from robot_agent.people.routines import Routine
from robot_agent.skills.custom import SkillSettings
from robot_agent.store.items import Item, Items
from robot_agent.trace import AlertEvent, ConfidedEvent, MemoryEvent

_ALERT_PATIENCE = timedelta(seconds=30)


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


@dataclass(kw_only=True)
class Portrait(Item):
    stored_as = "portrait"
    person: str


class Situation:
    def __init__(
        self,
        persona: Persona,
        settings: MindSettings,
        skills: Mapping[str, SkillSettings],
        home: Home,
        body: Body,
        stream: MemoryStream,
        has_model: bool,
    ) -> None:
        self.persona, self.settings, self.home, self.body, self.stream = persona, settings, home, body, stream
        self.skills = skills
        self.zone = Zone(home.timezone)
        self.outbox = Outbox()
        self.now = self.started_at = self.outbox.now
        self.household = Household(home.residents, settings.lives_alone, settings.trusts_introductions)
        self.picture = Picture(home, self.household, stream, self.note)
        self.thoughts = Thoughts(stream.store, self.outbox, settings.model_calls_per_day if has_model else 0)
        self.commitments = Items(stream.store, Commitment)
        self.routines = Items(stream.store, Routine)
        self.portraits = Items(stream.store, Portrait)
        self.keep_outs = Items(stream.store, KeepOut)
        self.room_names = Items(stream.store, RoomName)
        self.clock_is_right = True
        self.peer_is_speaking = False
        self.manners = Items(stream.store, Manner)
        # When each person last spoke to the robot, and when anyone last spoke at all.
        self.addressed_at: dict[str | None, datetime] = {}
        self.voices_at: datetime | None = None
        self.on_noted: Callable[[Memory], None] = lambda _: None
        self._alerts: dict[int, tuple[datetime, Callable[[bool], None]]] = {}

    @property
    def manner(self) -> Manner:
        return next(iter(self.manners), Manner())

    def listen_again(self) -> None:
        if not (manner := self.manner).listening:
            manner.listening, manner.listen_again_at = True, None
            self.manners.save(manner)

    def is_due(self, moment: datetime) -> bool:
        """Whether `moment` has come. If not, the agent will wake when it does."""
        return self.outbox.is_due(moment)

    def note(self, draft: Draft) -> Memory:
        memory = self.stream.add(draft)
        self.outbox.events.append(
            MemoryEvent(memory.id, memory.source.kind, memory.text, memory.importance, memory.evidence)
        )
        if not HOUSEHOLD.may_hear(memory):
            self.outbox.events.append(ConfidedEvent((memory.id,)))
        self.on_noted(memory)
        return memory

    def confide(self, memory_id: int, owner: str | None) -> None:
        self.outbox.events.append(ConfidedEvent(tuple(self.stream.confide(memory_id, owner))))

    def may_say(self, record_ids: Iterable[int], cleared: str | None = None) -> bool:
        """Whether everyone in earshot, `cleared` aside, may hear of these records, which all still exist."""
        ids = set(record_ids)
        memories = self.stream.get_many(ids) if ids else []
        listeners = self.picture.audience.listeners
        audience = Audience(tuple(each for each in listeners if cleared is None or each.name != cleared))
        return len(memories) == len(ids) and all(audience.may_hear(memory) for memory in memories)

    def alert(self, text: str, then: Callable[[bool], None] = lambda _: None) -> None:
        """Call someone outside the home. `then` learns whether the call went out."""
        action = Alert(self.outbox.new_id(), text)
        self._alerts[action.id] = (self.now + _ALERT_PATIENCE, then)
        self.outbox.actions.append(action)
        self.outbox.events.append(AlertEvent(text))

    def receive(self, outcome: Outcome) -> None:
        self.thoughts.receive(outcome)
        if alert := self._alerts.pop(outcome.action_id, None):
            alert[1](outcome.status is Status.DONE)

    def give_up_late(self) -> None:
        self.thoughts.give_up_late()
        for action_id, (deadline, _) in list(self._alerts.items()):
            if self.is_due(deadline):
                self.receive(Outcome(action_id, Status.FAILED))

    def is_quiet_hours(self, at: datetime | None = None) -> bool:
        quiet = self.home.quiet_hours
        if quiet is None or quiet.start == quiet.end:
            return False
        next_start, next_end = (self.zone.next_at(clock, at or self.now) for clock in (quiet.start, quiet.end))
        if at is None:
            self.is_due(min(next_start, next_end))
        return next_end < next_start

    def off_limits(self, room: str) -> bool:
        is_barred = room not in self.home.rooms or self.home.rooms[room].off_limits
        return is_barred or any(
            rule.room == room and not (rule.until and self.is_due(rule.until)) for rule in self.keep_outs
        )

    def with_room_names(self, text: str) -> str:
        """Memories name a room as the home's file does. Aloud, it has the name that people have given it."""
        for given in self.room_names:
            text = re.sub(rf"(?<=\b[Tt]he ){re.escape(given.room)}(?!\w)", given.name.replace("\\", ""), text)
        return text

    def likeliest_room(self, person: str | None, rooms: list[str]) -> str:
        return likeliest_room(person, rooms, self.home, self.picture, self.routines_today(), self.now)

    def routines_today(self) -> list[Routine]:
        """For someone whose weekends are not known yet, or whose weekdays are not, the other kind stands in."""
        fitting = [routine for routine in self.routines if routine.applies_on(self.now.date())]
        known = {routine.person for routine in fitting}
        return [*fitting, *(routine for routine in self.routines if routine.person not in known)]
