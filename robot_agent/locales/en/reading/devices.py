"""Finds the objects that some words name. Every word must fit, so "the garden light" never means another light."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from robot_agent.dialogue.reading import Context
from robot_agent.dialogue.values import Wish
from robot_agent.home.layout import Home
from robot_agent.locales.en.reading.names import plain_words
from robot_agent.locales.en.reading.numbers import in_digits
from robot_agent.locales.en.reading.settings import setting
from robot_agent.locales.tagger import Part
from robot_agent.memory.words import STOP_WORDS, has_any, words

_SAME = {"telly": "tv", "television": "tv", "lighting": "light", "brightness": "light", "bulb": "light"}
_SAME |= dict.fromkeys(("brighter", "darker", "dimmer"), "light")
_SAME |= dict.fromkeys(("warmer", "hotter", "cooler"), "temperature")
# A word for a kind, and the other things that are of it.
_KINDS = {"light": ("lamp", "spotlight"), "heating": ("thermostat",), "temperature": ("thermostat", "heating")}
_IDLE = {*STOP_WORDS, "every", "everything", "house", "flat", "home", "whole", "everywhere", "one", "number", "smart"}
_REFERRING = ("it", "them", "that", "again", "dimmer", "brighter", "more")
_WHOLE_HOME = {"house", "flat", "home", "everywhere"}


@dataclass(frozen=True)
class _Known:
    """`names` are the object's own and `places` its room's, each as a set of words. `heads` say what it is."""

    name: str
    room: str
    heads: frozenset[str]
    names: tuple[frozenset[str], ...]
    places: tuple[frozenset[str], ...]

    def fits(self, said: set[str]) -> bool:
        return said <= self.heads.union(*self.names, *self.places)

    def named_in_full(self, said: set[str], among: tuple[frozenset[str], ...]) -> int:
        return max((len(each) for each in among if each <= said), default=0)


class Devices:
    def __init__(self, home: Home | None) -> None:
        self._objects, self._rooms = (home.objects, home.rooms) if home else ({}, {})

    def wishes(self, intent: str, part: Part, context: Context) -> tuple[Wish, ...]:
        known, is_a_question = list(self._known(context)), intent.startswith("tool")
        state = " ".join(part.spans("state") or (part.spans("") if is_a_question else ()))
        excepted = [_excepted(each, known, context) for span in part.spans("except") for each in _listed(span)]
        if not all(excepted):
            return (Wish(" ".join(part.spans("except"))),)
        known = [each for each in known if not any(each.name in names for names in excepted)]
        means_all, mentions = "all" in part.tags, list(_mentions(part))
        if is_a_question and not mentions:
            mentions = _passed_over(part, known)
        if not mentions and not (means_all or is_a_question):
            last = context.last_things if has_any(" ".join(part.words), *_REFERRING) else ()
            found = [("", [each.name for each in known if each.name in last], False, False)]
        else:
            found = [
                (f"{thing} {place}".strip(" ,.?!"), *_meant(thing, place, known, context, means_all, is_a_question))
                for thing, place in mentions or [("", "")]
            ]
        return tuple(
            Wish(said, tuple(setting(intent, name, self._objects[name], state) for name in names), *flags)
            for said, names, *flags in found
        )

    def _known(self, context: Context) -> Iterator[_Known]:
        for name, described in self._objects.items():
            names = [_words(each) for each in (name, *described.aliases)]
            given = [called for called, room in context.room_names.items() if room == described.room]
            places = [_words(each) for each in (described.room, *self._rooms[described.room].aliases, *given)]
            # "Lamp 2" and "light in the hall" are named for what they are before that.
            heads = {word for each in (name, *described.aliases) for word in _head(each)}
            heads |= {kind for kind, members in _KINDS.items() if heads.intersection(members)}
            yield _Known(
                name, described.room, frozenset(heads), tuple(map(frozenset, names)), tuple(map(frozenset, places))
            )


def _mentions(part: Part) -> Iterator[tuple[str, str]]:
    """Each thing with each place that goes with it: those that follow it, or else one that came before all."""
    runs = groupby(zip(part.words, part.tags, strict=True), key=lambda pair: pair[1])
    groups: list[tuple[list[str], list[str]]] = [([], [])]
    for tag, run in runs:
        span = " ".join(word for word, _ in run)
        if tag == "thing":
            groups += [([], [])] if groups[-1][0] and groups[-1][1] else []
            *earlier, last = _listed(span) or [span]
            groups[-1][0].extend([*(f"{each}\n{last}" for each in earlier), last])
        elif tag == "where":
            groups[-1][1].extend(_listed(span))
    for things, places in groups:
        yield from ((thing, place) for thing in things or [""] * bool(places) for place in places or [""])


def _meant(
    thing: str, place: str, known: list[_Known], context: Context, means_all: bool, is_a_question: bool
) -> tuple[list[str], bool, bool]:
    """The names, whether only one of them is meant, and whether no kind of thing was named."""
    thing, _, following = thing.partition("\n")
    if following and not any(each.heads.intersection(_words(thing)) for each in known):
        # "The kitchen and hall lights"
        thing = f"{thing} {words(following)[-1]}"
    spoken, said = set(words(f"{thing} {place}")), set(_words(f"{thing} {place}"))
    if ("here" in spoken and "temperature" not in said) or {"this", "room"} <= spoken:
        said, known = said - {"room"}, [each for each in known if each.room == context.here]
    elif "my" in spoken and context.speaker:
        own = said | set(_words(context.speaker))
        if any(each.fits(own) for each in known):
            said = own
        elif words(f"{thing} {place}")[words(f"{thing} {place}").index("my") + 1 :][:1] == ["room"]:
            return [], False, False
    is_everything = not _words(thing)
    fitting = [each for each in known if each.fits(said) and (is_everything or _is_named(each, said))]
    longest_place = max((each.named_in_full(said, each.places) for each in fitting), default=0)
    fitting = [each for each in fitting if each.named_in_full(said, each.places) == longest_place]
    is_plural = any(_singular(word) != word for word in words(thing) if word not in STOP_WORDS)
    means_all |= any(word.endswith("rooms") for word in spoken)
    if means_all or spoken & _WHOLE_HOME or (is_a_question and (is_plural or is_everything)):
        return [each.name for each in fitting], False, is_everything
    if is_everything:
        return [], False, False
    fitting = [each for each in fitting if each.room == context.here] or fitting
    if not is_plural:
        longest_name = max((each.named_in_full(said, each.names) for each in fitting), default=0)
        is_one_room = len({each.room for each in fitting}) == 1
        fitting = [each for each in fitting if not is_one_room or each.named_in_full(said, each.names) == longest_name]
    is_a_choice = len({each.room if is_plural else each.name for each in fitting}) > 1
    return [each.name for each in fitting], is_a_choice, False


def _is_named(known: _Known, said: set[str]) -> bool:
    return bool(known.heads & said or known.named_in_full(said, known.names))


def _excepted(span: str, known: list[_Known], context: Context) -> list[str]:
    said = set(_words(span))
    if not said - {"room"}:
        return [each.name for each in known if each.room == context.here]
    return [each.name for each in known if each.fits(said)]


def _listed(span: str) -> list[str]:
    return [each for each in span.replace(", ", " and ").split(" and ") if words(each)]


def _head(name: str) -> list[str]:
    return [word for word in _words(name.partition(" in ")[0].partition(" by ")[0]) if not word.isdecimal()][-1:]


def _words(text: str) -> list[str]:
    """ "One" is a number after a room's name, and otherwise stands for the thing."""
    spoken = plain_words(text)
    is_numbered = "one" in spoken[1:] and "the" not in spoken[max(0, spoken.index("one") - 2) : spoken.index("one")]
    kept = " ".join(word for word in spoken if word not in _IDLE or (word == "one" and is_numbered))
    return [_SAME.get(single, single) for single in map(_singular, words(in_digits(kept)))]


def _singular(word: str) -> str:
    if word.endswith(("ches", "shes", "xes")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "as", "us")) else word


def _passed_over(part: Part, known: list[_Known]) -> list[tuple[str, str]]:
    """A kind of thing that the tagger did not mark, with the telling words just before it."""
    found = []
    for at, word in enumerate(part.words):
        if any(each.heads.intersection(_words(word)) for each in known):
            before = list(takewhile(_words, reversed(part.words[1:at])))
            found.append((" ".join([*reversed(before), word]), " ".join(part.spans("where"))))
    return found[-1:]
