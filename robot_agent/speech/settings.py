"""The `speech` section of a profile."""

from pydantic import Field

from robot_agent.config import Settings


class SpeechSettings(Settings):
    voice: str = "en_US-ljspeech-medium"
    threads: int = Field(default=1, ge=1, le=64)
