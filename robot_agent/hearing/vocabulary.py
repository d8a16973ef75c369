"""The household's own words, which Whisper would otherwise spell as it likes."""

import re
from collections.abc import Iterable
from itertools import chain

from robot_agent.hearing.wording import words_of

_MAX_HINT_CHARACTERS = 300
_RECITED_WORDS = 4


class Vocabulary:
    """The first name is the robot's. Names that do not fit in the hint are left out."""

    def __init__(self, names: Iterable[str], wake_words: Iterable[str] = ()) -> None:
        kept: list[str] = []
        for name in dict.fromkeys(" ".join(name.replace("<|", " ").split()) for name in names):
            if words_of(name) and len(", ".join([*kept, name])) <= _MAX_HINT_CHARACTERS:
                kept.append(name)
        hinted = ", ".join(dict.fromkeys([*wake_words, *kept]))
        self.hint = f"{hinted}." if hinted else ""
        names_only = [name for name in kept if name.istitle() and name.isalpha()]
        sounds = [_sound_of(name) for name in names_only]
        self._spellings = {
            sound: name for sound, name in zip(sounds, names_only, strict=True) if sounds.count(sound) == 1
        }
        self.robot_name = kept[0] if kept else ""

    def names_robot(self, text: str) -> bool:
        return bool(self.robot_name) and _spaced(self.robot_name) in _spaced(text)

    def respelled(self, text: str) -> str:
        """Whisper writes a name as most people do: "Sarah" for this household's Sara."""
        return re.sub(r"\b[A-Z][a-z]+", lambda word: self._spellings.get(_sound_of(word[0]), word[0]), text)

    def is_recited(self, text: str) -> bool:
        """Whisper may answer an unclear sound by reading its hint back."""
        return len(words_of(text)) >= _RECITED_WORDS and _spaced(text) in _spaced(self.hint)


def household_words(robot_name: str, stop: str, *groups: Iterable[str]) -> list[str]:
    """The word for `stop` is among them because, said alone, it has no context and must not be missed."""
    return [robot_name, *chain(*groups), stop]


def _sound_of(name: str) -> str:
    """The same for spellings that cannot be told apart by ear."""
    sound = name.lower()
    for written, heard in (
        (r"(?:ie|ey|y)$", "i"),
        (r"(?<=[aeiou])h(?![aeiou])", ""),
        ("ph", "f"),
        (r"ck|c(?![eiyh])", "k"),
        (r"([^aeiou])\1", r"\1"),
    ):
        sound = re.sub(written, heard, sound)
    return sound


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
