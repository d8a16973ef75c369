"""The `language` section of a profile."""

from robot_agent.config import Settings


class LanguageSettings(Settings):
    pass
