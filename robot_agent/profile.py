"""A profile: every setting of how the robot behaves. Loading one imports none of the mind, which keeps nodes small."""

from pydantic import Field, model_validator

from robot_agent.calendars.settings import CalendarSettings
from robot_agent.config import Settings, find_yaml, load_yaml, unknown
from robot_agent.hearing.settings import HearingSettings
from robot_agent.language.settings import LanguageSettings
from robot_agent.memory.settings import MemorySettings
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.mcp_tools import McpServer
from robot_agent.speech.settings import SpeechSettings
from robot_agent.vision.settings import VisionSettings


class Profile(Settings):
    persona: Persona = Field(default_factory=Persona)
    mind: MindSettings = Field(default_factory=MindSettings)
    memory: MemorySettings = Field(default_factory=MemorySettings)
    skills: dict[str, SkillSettings] = Field(default_factory=dict)
    mcp: dict[str, McpServer] = Field(default_factory=dict)
    calendars: dict[str, CalendarSettings] = Field(default_factory=dict)
    language: LanguageSettings = Field(default_factory=LanguageSettings)
    hearing: HearingSettings = Field(default_factory=HearingSettings)
    speech: SpeechSettings = Field(default_factory=SpeechSettings)
    vision: VisionSettings = Field(default_factory=VisionSettings)

    @model_validator(mode="after")
    def _check_servers(self) -> "Profile":
        for name, skill in self.skills.items():
            if skill.tool and (server := skill.tool.partition("/")[0]) not in self.mcp:
                raise ValueError(f"skills, {name}, tool: {unknown('MCP server', server, self.mcp)}")
        return self

    def named(self, name: str) -> "Profile":
        return self.model_copy(update={"persona": self.persona.model_copy(update={"name": name})})


def load_profile(name_or_path: str = "default") -> Profile:
    path = find_yaml("profile", name_or_path, "config/profiles")
    return load_yaml(path, Profile, {"folder": path.parent})
