"""German, as the interpreter asks for it."""

import re
from collections.abc import Mapping

from robot_agent.dialogue.values import SHOPPING, TO_DO, NamedList
from robot_agent.locales.de.lexicon import LEXICON, MY
from robot_agent.locales.de.reading import numbers, sums, times
from robot_agent.locales.de.stemming import STOP_WORDS, parts, stem
from robot_agent.locales.de.wording import sentences
from robot_agent.locales.de.wording.nouns import STATES
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.memory.words import has_any, words

_SECRECY = re.compile(
    r"\b(?:geheim\w*|heimlich|vertraulich|im vertrauen|unter uns|unter vier augen|überraschung|kein (?:sterbens)?wort"
    r"|für (?:dich|sich) behalten|behalte?n? .{0,20}für (?:dich|sich)|nicht (?:weitersagen|weitererzählen|verraten)"
    r"|(?:sag|erzähl|verrat)(?:e|en sie)? (?:\w+ ){0,4}(?:nichts|niemandem|keinem))\b",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"(?:\w+,? ){0,2}(?:er|sie|es)\b(?! (?:regnet|schneit|gibt))|ich habe (?:ihn|sie|es)\b", re.I)
_LISTS = dict.fromkeys(("einkauf", "einkaufs", "einkaufen", "einkäufe", "lebensmittel", SHOPPING), SHOPPING)
_LISTS |= dict.fromkeys(("to do", "todo", "aufgaben"), TO_DO)
_SAME = {"lichter": "licht", "beleuchtung": "licht", "helligkeit": "licht", "heller": "licht", "dunkler": "licht"}
_SAME |= {"leuchte": "lampe", "tv": "fernseher"} | dict.fromkeys(("wärmer", "kälter", "kühler"), "temperatur")
_IDLE = {*STOP_WORDS, "haus", "wohnung", "überall", "ganzen", "ganze", "sämtliche", "nummer"}
_PLURAL = re.compile(r"\w*(?:lichter|lampen|leuchten|ungen|dosen|türen|oren|läden|hänge|alarme|termine|nachrichten)")
_NOUN_PHRASE = re.compile(r"\b(?:[dD](?:e[rnm]|ie|as)|[mM]eine?[nrm]?|[uU]nsere?[nrm]?) (?:[a-zäöüß]+ )?[A-ZÄÖÜ]\w+")


def list_called(said: str) -> NamedList:
    name = " ".join(word for word in words(said) if word not in (*STOP_WORDS, "liste") or word == "do")
    name = _LISTS.get(re.sub(r"(?:liste|zettel)$", "", name), name)
    return NamedList(name, name != SHOPPING and has_any(said, *MY))


def device_words(text: str) -> list[str]:
    spoken = (word for word in words(numbers.in_digits(text)) if word not in _IDLE)
    return [stem(_SAME.get(part, part)) for word in spoken for part in parts(_SAME.get(word, word))]


class _German(Tongue):
    lexicon = LEXICON
    kinds: Mapping[str, tuple[str, ...]] = {
        stem(kind): tuple(map(stem, members))
        for kind, members in (
            ("licht", ("lampe", "stehlampe", "strahler")),
            ("lampe", ("licht", "stehlampe")),
            ("heizung", ("thermostat",)),
            ("temperatur", ("thermostat", "heizung")),
        )
    }
    tidy = staticmethod(sentences.tidy)
    without_name = staticmethod(sentences.without_name)
    mood = staticmethod(sentences.mood)
    bare = staticmethod(sentences.bare)
    stated = staticmethod(sentences.stated)
    entries = staticmethod(sentences.entries)
    contradiction = staticmethod(sentences.contradiction)
    read_when = staticmethod(times.read_when)
    find_when = staticmethod(times.find_when)
    in_digits = staticmethod(numbers.in_digits)
    read_problem = staticmethod(sums.read_problem)
    list_called = staticmethod(list_called)
    device_words = staticmethod(device_words)

    def words_for_state(self, state: str) -> tuple[str, ...]:
        own = " ".join(words(state))
        return own, *next((each for name, each in STATES.items() if own in (name, *each)), ())

    def as_content(self, statement: str, is_for_a_reminder: bool) -> str:
        return sentences.stated(statement)

    def refers_back(self, text: str) -> bool:
        return _REFERS_BACK.match(text) is not None

    def speaks_of_secrecy(self, text: str) -> bool:
        return _SECRECY.search(text) is not None

    def last_thing_named(self, text: str) -> str:
        return "".join(_NOUN_PHRASE.findall(text)[-1:])

    def is_plural(self, word: str) -> bool:
        """Of the things that are switched or kept, since no ending tells it of all nouns."""
        return _PLURAL.fullmatch(word) is not None


TONGUE = _German()
