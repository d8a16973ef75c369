"""Builds an agent from settings."""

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
from robot_agent.mind.situation import Situation
from robot_agent.models.embedder import shared_embedder
from robot_agent.models.reading import load_readers
from robot_agent.profile import Profile
from robot_agent.store.database import Store


def build_agent(profile: Profile, home: Home, body: Body, memory_path: Path, seed: int, *, has_model: bool) -> Agent:
    """The one way to make an agent, for the simulator and the robot alike. Creates a missing memory file."""
    for name, skill in profile.skills.items():
        if skill.room and skill.room not in home.rooms:
            raise InputError(f"the profile's skills, {name}: {unknown('room', skill.room, home.rooms)}")
    load_readers()
    understanding = build_understanding(profile, home)
    stream = MemoryStream(Store(memory_path, create=True), shared_embedder())
    situation = Situation(profile.persona, profile.mind, profile.skills, home, body, stream, has_model)
    return Agent(situation, understanding, profile.memory, seed)


def build_understanding(profile: Profile, home: Home) -> Understanding:
    return Understanding(shared_embedder(), home, profile.persona.name, profile.mind.phrases)


def fetch_models() -> None:
    """The text encoders that every agent needs, and the one that `memory search` reranks with."""
    shared_embedder()
    load_reranker()
    load_readers()
    IntentClassifier(shared_embedder(), {}, ())
