"""The `speech` section of a profile."""

from pydantic import Field

from robot_agent.models.runtime import RuntimeSettings

MIN_RATE, MAX_RATE = 0.5, 2.0
MIN_VOLUME, MAX_VOLUME = 0.1, 3.0


class SpeechSettings(RuntimeSettings):
    voice: str = "en_US-ljspeech-medium"
    # What the voice must speak, if that matters.
    language: str | None = None
    rate: float = Field(default=1.0, ge=MIN_RATE, le=MAX_RATE)
    volume: float = Field(default=1.0, ge=MIN_VOLUME, le=MAX_VOLUME)
