"""Builds an agent from settings."""

from pathlib import Path

from pydantic import Field

from robot_agent.config import Settings, find_yaml, load_yaml, unknown
from robot_agent.dialogue.intents import IntentClassifier
from robot_agent.dialogue.understanding import Understanding
from robot_agent.errors import InputError
from robot_agent.hearing.settings import HearingSettings
from robot_agent.home.layout import Home
from robot_agent.language.settings import LanguageSettings
from robot_agent.memory.retrieval import load_reranker
from robot_agent.memory.settings import MemorySettings
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Body
from robot_agent.mind.agent import Agent
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.mind.situation import Situation
from robot_agent.models.embedder import shared_embedder
from robot_agent.models.reading import load_readers
from robot_agent.skills.custom import SkillSettings
from robot_agent.speech.settings import SpeechSettings
from robot_agent.store.database import Store
from robot_agent.vision.settings import VisionSettings


class Profile(Settings):
    persona: Persona = Field(default_factory=Persona)
    mind: MindSettings = Field(default_factory=MindSettings)
    memory: MemorySettings = Field(default_factory=MemorySettings)
    skills: dict[str, SkillSettings] = Field(default_factory=dict)
    language: LanguageSettings = Field(default_factory=LanguageSettings)
    hearing: HearingSettings = Field(default_factory=HearingSettings)
    speech: SpeechSettings = Field(default_factory=SpeechSettings)
    vision: VisionSettings = Field(default_factory=VisionSettings)


def load_profile(name_or_path: str = "default") -> Profile:
    path = find_yaml("profile", name_or_path, "config/profiles")
    return load_yaml(path, Profile, {"folder": path.parent})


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


def household_words(profile: Profile, home: Home | None) -> list[str]:
    """What hearing listens for. "Stop" is among them because, said alone, it has no context and must not be missed."""
    return [profile.persona.name, *([*home.residents, *home.rooms, *home.objects] if home else []), "stop"]


def fetch_models() -> None:
    """The text encoders that every agent needs, and the one that `memory search` reranks with."""
    shared_embedder()
    load_reranker()
    load_readers()
    IntentClassifier(shared_embedder(), {}, ())
