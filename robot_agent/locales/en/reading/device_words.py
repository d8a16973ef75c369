"""The words that tell a home's objects apart."""

from robot_agent.locales.en.reading.numbers import in_digits
from robot_agent.locales.en.words.stemming import STOP_WORDS
from robot_agent.locales.reading.tongue import plain_words
from robot_agent.memory.words import words

_SAME = {"telly": "tv", "television": "tv", "lighting": "light", "brightness": "light", "bulb": "light"}
_SAME |= dict.fromkeys(("brighter", "darker", "dimmer"), "light")
_SAME |= dict.fromkeys(("warmer", "hotter", "cooler"), "temperature")
# A word for a kind, and the other things that are of it.
KINDS = {"light": ("lamp", "spotlight"), "heating": ("thermostat",), "temperature": ("thermostat", "heating")}
_IDLE = {*STOP_WORDS, "every", "everything", "house", "flat", "home", "whole", "everywhere", "one", "number", "smart"}


def device_words(text: str) -> list[str]:
    """ "One" is a number after a room's name, and otherwise stands for the thing."""
    spoken = plain_words(text)
    is_numbered = "one" in spoken[1:] and "the" not in spoken[max(0, spoken.index("one") - 2) : spoken.index("one")]
    kept = " ".join(word for word in spoken if word not in _IDLE or (word == "one" and is_numbered))
    return [_SAME.get(single, single) for single in map(_singular, words(in_digits(kept)))]


def _singular(word: str) -> str:
    if word.endswith(("ches", "shes", "xes")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "as", "us")) else word


def is_plural(word: str) -> bool:
    return word not in STOP_WORDS and _singular(word) != word
