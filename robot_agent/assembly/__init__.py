"""Builds an agent from settings."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from string import Template

from robot_agent import locales
from robot_agent.assembly.robot import RobotRole
from robot_agent.config import one_of, unknown
from robot_agent.dialogue.reading import Interpreter
from robot_agent.errors import InputError, located
from robot_agent.home.layout import Home
from robot_agent.locales import catalogue
from robot_agent.locales.streams import open_stream
from robot_agent.locales.tagger import shared_tagger
from robot_agent.messages import Body
from robot_agent.mind.agent import Agent
from robot_agent.mind.faculties.bundle import Faculties
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.mind.resident.readings import SharedReadings
from robot_agent.mind.resident.role import ResidentRole
from robot_agent.mind.settings import Persona
from robot_agent.models.embedder import shared_embedder
from robot_agent.models.pair_encoder import forget_what_was_read
from robot_agent.profile import Profile
from robot_agent.store.database import Store

# Background thought pauses while a person waits for an answer, so a second core is free.
_READING_THREADS = 2
_AWAITED_PURPOSES = ("danger", "small_talk", "same_thing", "answer", "intent", "knowledge")


def build_agent(profile: Profile, home: Home, body: Body, memory_path: Path, seed: int, *, has_model: bool) -> Agent:
    """The one way to make a robot's agent, for the simulator and the robot alike. Creates a missing memory file."""
    faculties = build_faculties(profile, home, body, memory_path, has_model=has_model)
    return Agent(faculties, profile.memory, partial(RobotRole, seed=seed))


def build_faculties(profile: Profile, home: Home, body: Body, memory_path: Path, *, has_model: bool) -> Faculties:
    for name, skill in profile.skills.items():
        if skill.room and skill.room not in home.rooms:
            raise InputError(f"the profile's skills, {name}: {unknown('room', skill.room, home.rooms)}")
    for name, calendar in profile.calendars.items():
        with located(f"the profile's calendars, {name}"):
            if calendar.person and home.residents:
                one_of("person", calendar.person, home.residents)
    language = build_language(profile, home)
    language.load_models(threads=None)
    interpreter, home = build_interpreter(profile, home), language.localised(home)
    stream = open_stream(Store(memory_path, create=True), profile.locale)
    stream.store.on_stale(forget_what_was_read)
    persona, settings, skills = profile.persona, profile.mind, profile.skills
    return Faculties(persona, settings, skills, home, body, stream, language, interpreter, has_model, profile.calendars)


class ResidentBuilder:
    """Makes the agents of one place's generative residents, who share what is costly to load."""

    def __init__(
        self, profile: Profile, home: Home, pastimes: Sequence[Pastime], robots: Collection[str], seed: int
    ) -> None:
        self._language = catalogue.language(profile.locale, home)
        self._language.load_models(threads=None)
        # A resident keeps a confidence from everyone, and ordinary news from nobody.
        roles = dict.fromkeys(home.residents, "resident") | dict.fromkeys(robots, "carer")
        self._profile, self._home = profile, self._language.localised(home).model_copy(update={"residents": roles})
        self._interpreter = SharedReadings(build_interpreter(profile.model_copy(update={"skills": {}}), home))
        self._role = partial(ResidentRole, pastimes=pastimes, robots=robots, seed=seed)

    def build(self, name: str, character: Character, body: Body, memory_path: Path, *, has_model: bool) -> Agent:
        persona = Persona(name=name, about=character.about)
        settings = self._profile.mind.model_copy(update={"model_calls_per_day": character.model_calls_per_day})
        stream = open_stream(Store(memory_path, create=True), self._profile.locale)
        faculties = Faculties(
            persona, settings, {}, self._home, body, stream, self._language, self._interpreter, has_model, {}
        )
        return Agent(faculties, self._profile.memory, partial(self._role, character=character))


def build_language(profile: Profile, home: Home | None = None) -> catalogue.Locale:
    return catalogue.language(profile.locale, home, profile.address)


def build_interpreter(profile: Profile, home: Home | None) -> Interpreter:
    return catalogue.interpreter(profile.locale, home, profile.persona.name, profile.mind.phrases, profile.skills)


def load_text_models(profile: Profile) -> None:
    """Read every text encoder into memory now, so that no reply waits for one."""
    language = build_language(profile)
    shared_embedder(language.tongue.lexicon.embedding_model).embed("")
    shared_tagger(locales.adapter_file(profile.locale))
    language.load_models(_READING_THREADS)


def awaited_prompts(profile: Profile) -> list[str]:
    """The system prompts of the calls that a person waits for, the most pressing first."""
    systems = (Template(build_language(profile).prompt(purpose)[0]) for purpose in _AWAITED_PURPOSES)
    return [system.substitute(persona=profile.persona.described).strip() for system in systems]
