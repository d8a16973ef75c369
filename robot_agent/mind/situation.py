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
from robot_agent.mind.faculties.manner import Manner, Manners
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.people.household import Household
from robot_agent.people.routines import Routine
from robot_agent.skills.custom import SkillSettings
from robot_agent.store.items import Item, Items
from robot_agent.trace import AlertEvent, ConfidedEvent, MemoryEvent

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
        self.outbox = Outbox()
        self.clock, self.journal = Clock(home, self.outbox), Journal(stream, self.outbox)
        self.household = Household(home.residents, settings.lives_alone, settings.trusts_introductions)
        self.picture = Picture(home, self.household, stream, self.journal.note)
        self.gate, self.alerts, self.voices = Gate(stream, self.picture), Alerts(self.outbox), Voices()
        self.territory = Territory(home, body, self.picture, self.clock, stream.store)
        self.thoughts = Thoughts(stream.store, self.outbox, settings.model_calls_per_day if has_model else 0)
        self.commitments = Items(stream.store, Commitment)
        self.portraits = Items(stream.store, Portrait)
        self.manners = Manners(stream.store)
        self.zone, self.is_due, self.is_quiet_hours = self.clock.zone, self.clock.is_due, self.clock.is_quiet_hours
        self.note, self.confide, self.may_say = self.journal.note, self.journal.confide, self.gate.may_say
        self.alert, self.listen_again = self.alerts.send, self.manners.listen_again
        self.routines, self.keep_outs = self.territory.routines, self.territory.keep_outs
        self.room_names, self.off_limits = self.territory.room_names, self.territory.off_limits
        self.likeliest_room, self.routines_today = self.territory.likeliest_room, self.territory.routines_today
        self.addressed_at = self.voices.addressed_at

    @property
    def now(self) -> datetime:
        return self.clock.now

    @property
    def manner(self) -> Manner:
        return self.manners.current

    def with_room_names(self, text: str) -> str:
        """Memories name a room as the home's file does. Aloud, it has the name that people have given it."""
        for given in self.room_names:
            text = re.sub(rf"(?<=\b[Tt]he ){re.escape(given.room)}(?!\w)", given.name.replace("\\", ""), text)
        return text

