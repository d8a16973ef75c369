"""The household's own words, which Whisper would otherwise spell as it likes."""

from collections.abc import Iterable

from robot_agent.hearing.wording import words_of

_MAX_HINT_CHARACTERS = 300
_RECITED_WORDS = 4


class Vocabulary:
    """The first name is the robot's. Names that do not fit in the hint are left out."""

    def __init__(self, names: Iterable[str]) -> None:
        kept: list[str] = []
        for name in dict.fromkeys(" ".join(name.replace("<|", " ").split()) for name in names):
            if words_of(name) and len(", ".join([*kept, name])) <= _MAX_HINT_CHARACTERS:
                kept.append(name)
        self.hint = f"{', '.join(kept)}." if kept else ""
        self._robot = _spaced(kept[0]) if kept else None

    def names_robot(self, text: str) -> bool:
        return self._robot is not None and self._robot in _spaced(text)

    def is_recited(self, text: str) -> bool:
        """Whisper may answer an unclear sound by reading its hint back."""
        return len(words_of(text)) >= _RECITED_WORDS and _spaced(text) in _spaced(self.hint)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
