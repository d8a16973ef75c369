"""Builds an agent from settings."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from robot_agent.config import unknown
from robot_agent.dialogue.intents import IntentClassifier
from robot_agent.dialogue.understanding import Understanding
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.memory.retrieval import load_reranker
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Body
from robot_agent.mind.agent import Agent
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.mind.resident.role import ResidentRole
from robot_agent.mind.robot import RobotRole
from robot_agent.mind.settings import Persona
from robot_agent.mind.situation import Situation
from robot_agent.models.embedder import shared_embedder
from robot_agent.models.reading import load_readers
from robot_agent.profile import Profile
from robot_agent.store.database import Store


def build_agent(profile: Profile, home: Home, body: Body, memory_path: Path, seed: int, *, has_model: bool) -> Agent:
    """The one way to make a robot's agent, for the simulator and the robot alike. Creates a missing memory file."""
    for name, skill in profile.skills.items():
        if skill.room and skill.room not in home.rooms:
            raise InputError(f"the profile's skills, {name}: {unknown('room', skill.room, home.rooms)}")
    load_readers()
    understanding = build_understanding(profile, home)
    stream = MemoryStream(Store(memory_path, create=True), shared_embedder())
    situation = Situation(profile.persona, profile.mind, profile.skills, home, body, stream, has_model)
    return Agent(situation, profile.memory, partial(RobotRole, understanding=understanding, seed=seed))


class ResidentBuilder:
    """Makes the agents of one place's generative residents, who share what is costly to load."""

    def __init__(
        self, profile: Profile, home: Home, pastimes: Sequence[Pastime], robots: Collection[str], seed: int
    ) -> None:
        load_readers()
        # A resident keeps a confidence from everyone, and ordinary news from nobody.
        roles = dict.fromkeys(home.residents, "resident") | dict.fromkeys(robots, "carer")
        self._profile, self._home = profile, home.model_copy(update={"residents": roles})
        understanding = build_understanding(profile, home)
        self._role = partial(ResidentRole, understanding=understanding, pastimes=pastimes, robots=robots, seed=seed)

    def build(self, name: str, character: Character, body: Body, memory_path: Path, *, has_model: bool) -> Agent:
        persona = Persona(name=name, about=character.about)
        settings = self._profile.mind.model_copy(update={"model_calls_per_day": character.model_calls_per_day})
        stream = MemoryStream(Store(memory_path, create=True), shared_embedder())
        situation = Situation(persona, settings, {}, self._home, body, stream, has_model)
        return Agent(situation, self._profile.memory, partial(self._role, character=character))


def build_understanding(profile: Profile, home: Home) -> Understanding:
    return Understanding(shared_embedder(), home, profile.persona.name, profile.mind.phrases)


def fetch_models() -> None:
    """The text encoders that every agent needs, and the one that `memory search` reranks with."""
    shared_embedder()
    load_reranker()
    load_readers()
    IntentClassifier(shared_embedder(), {}, ())
