"""The `calendars` section of a profile."""

from pathlib import Path

from pydantic import Field, ValidationInfo, field_validator, model_validator

from robot_agent.config import Settings

URL_SCHEMES = ("http://", "https://", "webcal://")


class CalendarSettings(Settings):
    """`source` is a file or a URL. With no `person` it is the household's. One that is `private` is a confidence."""

    source: str = Field(min_length=1)
    person: str | None = None
    private: bool = False

    @field_validator("source")
    @classmethod
    def _beside_profile(cls, source: str, info: ValidationInfo) -> str:
        if source.lower().startswith(URL_SCHEMES):
            return source
        return str((info.context or {}).get("folder", Path()) / Path(source).expanduser())

    @model_validator(mode="after")
    def _check(self) -> "CalendarSettings":
        if self.private and not self.person:
            raise ValueError("a `private` calendar is told only to its `person`; name one")
        return self
