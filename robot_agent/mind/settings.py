"""The `persona` and `mind` sections of a profile."""

from robot_agent.config import Settings


class Persona(Settings):
    name: str = "Pip"


class MindSettings(Settings):
    pass
