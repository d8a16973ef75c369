"""The phrases that a profile teaches for the robot's own intents."""

from collections.abc import Collection, Mapping, Sequence

from robot_agent.config import unknown
from robot_agent.errors import InputError
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.memory.words import words

_SAME_PHRASE = 0.75
# Profiles may still hold an earlier name.
_RENAMED = {"manipulate.switch_off": "device.off"}
_TELLING_WORDS = 3
# "Turn the lamp on" and "turn the lamp off" are alike to an embedding, but contradict each other.
_CONTRARY = 0.3
_MOST_COMPARED = 3


class Taught:
    def __init__(self, tongue: Tongue, phrases: Mapping[str, Sequence[str]], intents: Collection[str]) -> None:
        self._tongue = tongue
        for intent in phrases:
            if _RENAMED.get(intent, intent) not in intents:
                raise InputError(f"the profile's mind, phrases: {unknown('intent', intent, intents)}")
        self._phrases = [(phrase, _RENAMED.get(intent, intent)) for intent, each in phrases.items() for phrase in each]

    def intent(self, text: str, frame: str) -> str | None:
        """`frame` is the text without its spans, so that a phrase still fits with another name, time or message."""
        bare = self._tongue.bare
        said, opening = f" {' '.join(words(bare(text)))} ", f" {' '.join(words(bare(frame)))} "
        for phrase, intent in self._phrases:
            plain = f" {' '.join(words(bare(phrase)))} "
            is_inside = len(plain.split()) >= _TELLING_WORDS and (plain in said or plain in opening)
            if (
                plain == said
                or is_inside
                or (len(opening.split()) >= _TELLING_WORDS and opening in plain and opening != said)
            ):
                return intent
        return likest(self._tongue, bare(text), self._phrases, _SAME_PHRASE)


def likest(tongue: Tongue, text: str, phrases: Sequence[tuple[str, str]], least: float) -> str | None:
    if not phrases:
        return None
    embed, mood = tongue.embed, tongue.mood
    ranked = sorted(((float(embed(phrase) @ embed(text)), phrase, name) for phrase, name in phrases), reverse=True)
    for likeness, phrase, name in ranked[:_MOST_COMPARED]:
        if likeness >= least and mood(phrase) == mood(text) and tongue.contradiction(text, phrase) < _CONTRARY:
            return name
    return None
