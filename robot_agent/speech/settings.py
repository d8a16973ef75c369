"""The `speech` section of a profile."""

from robot_agent.config import Settings


class SpeechSettings(Settings):
    pass
