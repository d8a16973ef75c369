"""Finds the home's people, rooms and things in what was said."""

import difflib
from collections.abc import Iterable, Mapping
from itertools import dropwhile, groupby, pairwise

from robot_agent.dialogue.reading import EVERYONE, EVERYWHERE, Context, Named
from robot_agent.home.layout import Home
from robot_agent.locales.reading.tongue import Tongue, plain_words
from robot_agent.memory.words import names

_SAME_SOUND = str.maketrans("ykz", "ics", "h")
_MISHEARD_ROOM, _MISHEARD_NAME = 0.88, 0.8


class Names:
    def __init__(self, tongue: Tongue, home: Home | None) -> None:
        self._tongue, self._cues, self._stop_words = tongue, tongue.cues, tongue.lexicon.stop_words
        kin = (words for name, words in tongue.cues.items() if name.startswith("kin_"))
        self._kin = {word: group[0] for group in kin for word in group}
        residents, rooms, things = (home.residents, home.rooms, home.objects) if home else ({}, {}, {})
        self._people = {plain_words(name): name for name in residents}
        self._rooms = {plain_words(alias): name for name, room in rooms.items() for alias in (*room.aliases, name)}
        self._things = {plain_words(alias): name for name, one in things.items() for alias in (*one.aliases, name)}

    def people(self, span: str, context: Context) -> list[Named]:
        """`span` is known to name people."""
        said = plain_words(span)
        if exact := _found(said, self._people):
            # "Ada's sister" is not Ada, as "Ada's my sister" is.
            is_anothers = any(word == "s" and after not in self._stop_words for word, after in pairwise(said))
            return [Named(span)] if is_anothers else [Named(span, name) for name in exact]
        if (joint := self._cues["and"][0]) in said[1:-1]:
            return [each for part in span.split(f" {joint} ") if part != span for each in self.people(part, context)]
        if self._tongue.has(span, "everyone"):
            return [Named(span, EVERYONE)]
        if set(said) <= set(self._cues["self"]):
            return [Named(span, context.speaker)] if context.speaker else []
        if set(said) <= set(self._cues["someone"]):
            return [Named("", context.last_person)]
        return [
            self._by_another_name(span, tuple(word for word in said if word not in self._cues["determiners"]), context)
        ]

    def people_in(self, text: str, context: Context) -> list[Named]:
        """Those mentioned anywhere, where "will" and "may" are mostly not names."""
        said = plain_words(text)
        found = [
            name
            for name in _found(said, self._people)
            if not name.isascii() or " " in name or "-" in name or names(text, name)
        ]
        kin = {
            self._kin_word(plain_words(each.word)): each.person
            for each in context.kin
            if each.speaker == context.speaker
        }
        found += _found(tuple(self._kin.get(word, word) for word in said), kin)
        return [Named(name, name) for name in dict.fromkeys(found)]

    def is_part_of(self, word: str, name: str) -> bool:
        return not set(plain_words(word)).isdisjoint(plain_words(name))

    def pronouns_in(self, text: str, context: Context) -> list[Named]:
        return [Named("", context.last_person)] if self._tongue.has(text, "him_or_her") else []

    def room(self, span: str, context: Context) -> Named:
        """`span` is known to name a place."""
        if room := self.room_in(span, context):
            return room
        said = plain_words(span)
        if self._tongue.has(span, "here") or self._tongue.has(span, "this"):
            return Named(span, context.here)
        if said and said[-1] in (*self._cues["whole_home"], *self._cues["all_round"]):
            return Named(span, EVERYWHERE)
        place = " ".join(dropwhile({*self._stop_words, *self._cues["before_a_place"]}.__contains__, said))
        rooms = {" ".join(alias): room for alias, room in self._rooms.items()}
        close = difflib.get_close_matches(place, rooms, n=1, cutoff=_MISHEARD_ROOM)
        return Named(place, rooms[close[0]] if close else None)

    def room_in(self, text: str, context: Context) -> Named | None:
        """The home's own names come before those that people have given."""
        given = {plain_words(name): room for name, room in context.room_names.items() if room in self._rooms.values()}
        return next((Named(room, room) for room in reversed(_found(plain_words(text), given | self._rooms))), None)

    def thing_in(self, text: str) -> Named | None:
        return next((Named(thing, thing) for thing in _found(plain_words(text), self._things)), None)

    def _kin_word(self, said: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._kin.get(word, word) for word in said if word not in self._cues["determiners"])

    def _by_another_name(self, span: str, said: tuple[str, ...], context: Context) -> Named:
        """What the speaker calls them, part of their name, or another spelling. What others call them is a guess."""
        kin = [each for each in context.kin if self._kin_word(plain_words(each.word)) == self._kin_word(said)]
        sure = [each.person for each in kin if each.speaker == context.speaker] or [
            name
            for alias, name in self._people.items()
            if said and (set(said) <= set(alias) or _sound(alias) == _sound(said))
        ]
        if len(fitting := tuple(dict.fromkeys(sure))) == 1:
            return Named(span, fitting[0])
        people = {" ".join(alias): name for alias, name in self._people.items()}
        close = [people[each] for each in difflib.get_close_matches(" ".join(said), people, cutoff=_MISHEARD_NAME)]
        return Named(span, None, fitting or tuple(dict.fromkeys([*(each.person for each in kin), *close])))


def _sound(said: Iterable[str]) -> str:
    """The same for spellings that a recogniser cannot tell apart, such as Sara and Sarah."""
    letters = "".join(said).replace("ph", "f").translate(_SAME_SOUND).replace("ei", "e")
    return "".join(letter for letter, _ in groupby(letters))


def _found(said: tuple[str, ...], known: Mapping[tuple[str, ...], str]) -> list[str]:
    """What each name in `said` stands for, in the order spoken. Of overlapping names, the longest counts."""
    found, at = [], 0
    while at < len(said):
        alias = max((each for each in known if each and said[at : at + len(each)] == each), key=len, default=())
        found += [known[alias]] if alias else []
        at += len(alias) or 1
    return list(dict.fromkeys(found))
