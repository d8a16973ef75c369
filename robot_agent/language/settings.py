"""The `language` section of a profile."""

from pydantic import Field

from robot_agent.config import Settings


class LanguageSettings(Settings):
    model: str = Field(default="auto", max_length=1000)
    threads: int = Field(default=2, ge=1, le=256)
    context_tokens: int = Field(default=2048, ge=256, le=131_072)
    temperature: float = Field(default=0.0, ge=0.0, le=2.0)
    repack: bool = False
    server_model: str | None = None
