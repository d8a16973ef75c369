"""A profile: every setting of how the robot behaves. Loading one imports none of the mind, which keeps nodes small."""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from robot_agent import locales
from robot_agent.calendars.settings import CalendarSettings
from robot_agent.config import Settings, find_yaml, load_yaml, one_of, unknown
from robot_agent.hearing.settings import HearingSettings
from robot_agent.language.settings import LanguageSettings
from robot_agent.memory.settings import MemorySettings
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.mcp_tools import McpServer
from robot_agent.speech.settings import SpeechSettings
from robot_agent.vision.settings import VisionSettings

SectionT = TypeVar("SectionT", bound=Settings)
LocaleCode = Annotated[str, AfterValidator(lambda typed: one_of("language", typed, locales.available()))]
_Address = Annotated[Literal["familiar", "formal"], BeforeValidator(lambda typed: _address(str(typed).strip().lower()))]
_BY_LOCALE = ("persona", "hearing", "speech")


class Profile(Settings):
    locale: LocaleCode = locales.DEFAULT
    address: dict[str, _Address] = Field(default_factory=dict)
    persona: Persona = Field(default_factory=Persona, validate_default=True)
    mind: MindSettings = Field(default_factory=MindSettings)
    memory: MemorySettings = Field(default_factory=MemorySettings)
    skills: dict[str, SkillSettings] = Field(default_factory=dict)
    mcp: dict[str, McpServer] = Field(default_factory=dict)
    calendars: dict[str, CalendarSettings] = Field(default_factory=dict)
    language: LanguageSettings = Field(default_factory=LanguageSettings)
    hearing: HearingSettings = Field(default_factory=HearingSettings, validate_default=True)
    speech: SpeechSettings = Field(default_factory=SpeechSettings, validate_default=True)
    vision: VisionSettings = Field(default_factory=VisionSettings)

    @field_validator(*_BY_LOCALE)
    @classmethod
    def _fill_from_locale(cls, section: Settings, info: ValidationInfo) -> Settings:
        return _moved(section, info.field_name or "", locales.DEFAULT, info.data.get("locale", locales.DEFAULT))

    @model_validator(mode="after")
    def _check_servers(self) -> "Profile":
        for name, skill in self.skills.items():
            if skill.tool and (server := skill.tool.partition("/")[0]) not in self.mcp:
                raise ValueError(f"skills, {name}, tool: {unknown('MCP server', server, self.mcp)}")
        return self

    def named(self, name: str) -> "Profile":
        return self.model_copy(update={"persona": self.persona.model_copy(update={"name": name})})

    def in_locale(self, code: str | None) -> "Profile":
        """For `--language`, and for a scenario's."""
        if code is None:
            return self
        code = one_of("language", code, locales.available())
        sections = {name: _moved(getattr(self, name), name, self.locale, code) for name in _BY_LOCALE}
        return self.model_copy(update={"locale": code, **sections})


def load_profile(name_or_path: str = "default", language: str | None = None) -> Profile:
    path = find_yaml("profile", name_or_path, "config/profiles")
    return load_yaml(path, Profile, {"folder": path.parent}).in_locale(language)


def _moved(section: SectionT, name: str, old: str, new: str) -> SectionT:
    """Each value that is the old locale's default becomes the new one's."""
    before, after = (locales.module(code).DEFAULTS.get(name, {}) for code in (old, new))
    plain = {key: type(section).model_fields[key].default for key in (*before, *after)}
    usual = [key for key in plain if getattr(section, key) == before.get(key, plain[key])]
    return section.model_copy(update={key: after.get(key, plain[key]) for key in usual})


def _address(typed: str) -> str:
    """A locale's own word for either, such as "du", will do too."""
    own = (getattr(locales.module(code), "ADDRESS", {}) for code in locales.available())
    return next((str(each[typed]) for each in own if typed in each), typed)
