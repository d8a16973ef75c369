"""Builds an agent's faculties. Only the agent and the wiring of a role take them all."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, TypeVar

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.sightings import Sightings
from robot_agent.calendars.settings import CalendarSettings
from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Interpreter
from robot_agent.home.layout import Home
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Body
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.diary import Diary
from robot_agent.mind.faculties.freshness import Freshness
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.planning.approach import Approach
from robot_agent.mind.reflection.needs import Need
from robot_agent.mind.reflection.portrait import Portrait
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.people.household import Household
from robot_agent.skills.custom import SkillSettings
from robot_agent.store.items import Items

PartT = TypeVar("PartT")


class Faculties:
    def __init__(
        self,
        persona: Persona,
        settings: MindSettings,
        skills: Mapping[str, SkillSettings],
        home: Home,
        body: Body,
        stream: MemoryStream,
        language: Language,
        interpreter: Interpreter,
        has_model: bool,
        calendars: Mapping[str, CalendarSettings],
    ) -> None:
        self.persona, self.settings, self.skills, self.home, self.body = persona, settings, skills, home, body
        self.stream, self.language, self.interpreter = stream, language, interpreter
        self.lexicon, self.outbox = stream.lexicon, Outbox()
        self.clock, self.journal = Clock(home, self.outbox), Journal(stream, self.outbox)
        self.household = Household(home.residents, settings.lives_alone, settings.trusts_introductions)
        self.picture = Picture(home, self.household, stream, self.journal.note, language.say)
        self.gate, self.voices = Gate(stream, self.picture), Voices()
        self.alerts = Alerts(stream.store, self.outbox, self.clock, language)
        self.sightings = Sightings(
            home, stream, self.journal.note, lambda label, room: language.say("things.noted", label=label, room=room)
        )
        self.territory = Territory(home, body, self.picture, self.sightings, self.clock, stream.store)
        self.scribe = Scribe(self.journal, self.picture, self.household, self.lexicon)
        self.thoughts = Thoughts(stream.store, self.outbox, language, settings.model_calls_per_day if has_model else 0)
        self.commitments = Items(stream.store, Commitment)
        self.portraits = Items(stream.store, Portrait)
        self.codes = Codes(self.clock, interpreter, self.lexicon)
        self.diary = Diary(calendars, stream.store, self.outbox, self.clock)
        self.manners = Manners(stream.store)
        self.tact = Tact(stream.store, self.clock, self.territory, settings)
        self.freshness = Freshness(stream.store, self.clock, language)
        self.needs, self.approaches = Items(stream.store, Need), Items(stream.store, Approach)

    def equip(self, part: Callable[..., PartT], /, **others: Any) -> PartT:
        """Build `part` with each faculty that it has a parameter for, and with `others`."""
        wanted = signature(part).parameters
        return part(**{name: faculty for name, faculty in vars(self).items() if name in wanted} | others)
