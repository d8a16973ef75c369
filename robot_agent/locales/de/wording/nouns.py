"""The German names of a home's rooms and objects, in each case: "die Küche", "in der Küche", "ins Wohnzimmer"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

from robot_agent.config import fold
from robot_agent.home.layout import Home

Case = Literal["nom", "acc", "dat"]
# By the names that a home's file may give them. The first is spoken.
STATES = {
    "on": ("an", "ein", "eingeschaltet", "angelassen"),
    "off": ("aus", "ausgeschaltet", "ausgemacht"),
    "open": ("offen", "auf", "geöffnet"),
    "closed": ("geschlossen", "zu"),
    "shut": ("geschlossen", "zu"),
    "locked": ("abgeschlossen", "verriegelt", "zu"),
    "unlocked": ("aufgeschlossen", "entriegelt", "offen"),
    "leaking": ("undicht",),
    "running": ("in Betrieb",),
    "playing": ("in Betrieb",),
    "silent": ("still",),
    "standby": ("in Bereitschaft",),
    "low": ("niedrig",),
    "medium": ("mittel",),
    "high": ("hoch",),
    "bright": ("hell",),
    "dim": ("gedimmt",),
    "up": ("oben",),
    "down": ("unten",),
}
_ARTICLES = {
    "der": {"nom": "der", "acc": "den", "dat": "dem"},
    "die": {"nom": "die", "acc": "die", "dat": "der"},
    "das": {"nom": "das", "acc": "das", "dat": "dem"},
}
_MERGED = {"in dem": "im", "in das": "ins"}
_STOOD_ON = ("balkon", "terrasse", "boden", "strasse", "toilette", "klo", "hof", "veranda", "treppe")


@dataclass(frozen=True)
class Noun:
    """`name` is as it follows `article` in the nominative. A name such as "Omas Zimmer" has none."""

    article: str
    name: str

    def in_case(self, case: Case) -> str:
        if not self.article:
            return self.name
        article = _ARTICLES[self.article][case]
        # After a changed article, "kleine" becomes "kleinen".
        name = self.name if article == self.article else re.sub(r"^([a-zäöüß]+e)(?= )", r"\1n", self.name)
        return f"{article} {name}"

    def place(self, case: Case) -> str:
        """Where something is, in the dative, or goes, in the accusative."""
        phrase = f"{'auf' if self.name.casefold().endswith(_STOOD_ON) else 'in'} {self.in_case(case)}"
        return next(
            (phrase.replace(long, short, 1) for long, short in _MERGED.items() if phrase.startswith(f"{long} ")), phrase
        )


def noun(written: str) -> Noun:
    """Without an article, the gender is that of a known noun in which it ends, or else a guess."""
    article, _, name = written.partition(" ")
    if article.lower() in _ARTICLES and name:
        return Noun(article.lower(), name)
    name = written if written != written.lower() else written.title()
    if re.match(r"[A-ZÄÖÜ]\w+(?:s|') [A-ZÄÖÜ]", name):
        return Noun("", name)
    last = [word for word in name.casefold().split() if not word.isdecimal()][-1:] or [""]
    known = (each.split(" ", 1) for names in _usual().values() for each in names)
    fitting = [(len(ending), gender) for gender, ending in known if last[0].endswith(ending.casefold())]
    return Noun(max(fitting)[1] if fitting else "die" if last[0].endswith(("e", "ung", "ei")) else "das", name)


class Nouns:
    """Without a home, as when only a memory file is at hand, the usual names serve."""

    def __init__(self, home: Home | None) -> None:
        self._home = home

    def of(self, key: str) -> Noun:
        return self._all(key)[0]

    def localised(self, home: Home) -> Home:
        def aliases(key: str, own: Sequence[str]) -> dict[str, tuple[str, ...]]:
            german = (fold(re.sub(r" (?:im|in der|auf de[rm]) .*", "", each.name)) for each in self._all(key))
            return {"aliases": tuple(dict.fromkeys([*own, *german]))}

        rooms = {key: each.model_copy(update=aliases(key, each.aliases)) for key, each in home.rooms.items()}
        objects = {key: each.model_copy(update=aliases(key, each.aliases)) for key, each in home.objects.items()}
        return home.model_copy(update={"rooms": rooms, "objects": objects})

    def _all(self, key: str) -> list[Noun]:
        described = self._home and (self._home.rooms.get(key) or self._home.objects.get(key))
        if written := (described and described.names.get("de")) or _usual().get(key):
            return list(map(noun, written))
        first, _, last = key.rpartition(" ")
        if first in _usual() and last.isdecimal():
            return [replace(each, name=f"{each.name} {last}") for each in self._all(first)]
        if first in _usual() and last in _usual():  # "kitchen light"
            return [replace(each, name=f"{each.name} {self.of(first).place('dat')}") for each in self._all(last)]
        if first.endswith("'s") and last in _usual():
            return [Noun("", f"{first.removesuffix(chr(39) + 's').title()}s {each.name}") for each in self._all(last)]
        return [noun(key)]


def state_phrase(state: str) -> str:
    return STATES.get(state, (state,))[0]


@cache
def _usual() -> dict[str, list[str]]:
    listed = YAML(typ="base").load(Path(__file__).with_name("names.yaml"))
    return {key: names for keys, names in listed.items() for key in keys.split(", ")}
