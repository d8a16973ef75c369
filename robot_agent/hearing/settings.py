"""The `hearing` section of a profile."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from robot_agent.models.runtime import RuntimeSettings

_ANY_CASE = BeforeValidator(lambda typed: str(typed).strip().lower())
_CALL_WORDS = ("stop", "help", "halt", "emergency", "ambulance", "fallen")


def _pronounceable(phrase: str) -> str:
    if sum(map(str.isalpha, phrase)) < 2 or not all(each.isalpha() or each in " ,'-!" for each in phrase):
        raise ValueError('write a wake word in letters, as it is said, such as "Hey Robin"')
    return phrase.strip(" ,!")


_WakeWord = Annotated[str, Field(max_length=30), AfterValidator(_pronounceable)]


class HearingSettings(RuntimeSettings):
    engine: Annotated[Literal["onnx", "openai-whisper"], _ANY_CASE] = "onnx"
    model: Annotated[Literal["tiny", "base", "small"], _ANY_CASE] = "base"
    language: Annotated[str, _ANY_CASE] = "en"
    call_words: tuple[Annotated[str, _ANY_CASE], ...] = Field(default=_CALL_WORDS, min_length=1, max_length=30)
    end_pause_s: float = Field(default=0.6, ge=0.2, le=5)
    background_db: float = Field(default=-42.0, ge=-120, le=0)
    channel: Annotated[Literal["auto", "mix"] | Annotated[int, Field(ge=0, lt=16)], _ANY_CASE] = "auto"
    interruptible: bool = True
    patience_s: dict[str, Annotated[float, Field(ge=0, le=5)]] = Field(default_factory=dict)
    wake_word: _WakeWord | None = None
    other_wake_words: tuple[_WakeWord, ...] = Field(default=(), max_length=8)

    @property
    def all_wake_words(self) -> tuple[str, ...]:
        return (self.wake_word, *self.other_wake_words) if self.wake_word else ()
