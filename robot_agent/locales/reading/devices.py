"""Finds the objects that some words name. Every word must fit, so "the garden light" never means another light."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from robot_agent.dialogue.reading import Context
from robot_agent.dialogue.values import Wish
from robot_agent.home.layout import Home
from robot_agent.locales.reading.settings import setting
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.locales.tagger import Part
from robot_agent.memory.words import words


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
    def __init__(self, tongue: Tongue, home: Home | None) -> None:
        self._tongue = tongue
        self._objects, self._rooms = (home.objects, home.rooms) if home else ({}, {})

    def wishes(self, intent: str, part: Part, context: Context) -> tuple[Wish, ...]:
        tongue = self._tongue
        known, is_a_question = list(self._known(context)), intent.startswith("tool")
        state = " ".join(part.spans("state") or (part.spans("") if is_a_question else ()))
        excepted = [
            _excepted(tongue, each, known, context) for span in part.spans("except") for each in tongue.listed(span)
        ]
        if not all(excepted):
            return (Wish(" ".join(part.spans("except"))),)
        known = [each for each in known if not any(each.name in names for names in excepted)]
        means_all, mentions = "all" in part.tags, list(_mentions(tongue, part))
        if is_a_question and not mentions:
            mentions = _passed_over(tongue, part, known)
        if not mentions and not (means_all or is_a_question):
            last = context.last_things if tongue.has(" ".join(part.words), "that_device") else ()
            found = [("", [each.name for each in known if each.name in last], False, False)]
        else:
            found = [
                (
                    f"{thing} {place}".strip(" ,.?!"),
                    *_meant(tongue, thing, place, known, context, means_all, is_a_question),
                )
                for thing, place in mentions or [("", "")]
            ]
        return tuple(
            Wish(said, tuple(setting(tongue, intent, name, self._objects[name], state) for name in names), *flags)
            for said, names, *flags in found
        )

    def _known(self, context: Context) -> Iterator[_Known]:
        tongue = self._tongue
        for name, described in self._objects.items():
            names = [tongue.device_words(each) for each in (name, *described.aliases)]
            given = [called for called, room in context.room_names.items() if room == described.room]
            places = [
                tongue.device_words(each) for each in (described.room, *self._rooms[described.room].aliases, *given)
            ]
            # "Lamp 2" and "light in the hall" are named for what they are before that.
            heads = {word for each in (name, *described.aliases) for word in _head(tongue, each)}
            heads |= {kind for kind, members in tongue.kinds.items() if heads.intersection(members)}
            yield _Known(
                name, described.room, frozenset(heads), tuple(map(frozenset, names)), tuple(map(frozenset, places))
            )


def _mentions(tongue: Tongue, part: Part) -> Iterator[tuple[str, str]]:
    """Each thing with each place that goes with it: those that follow it, or else one that came before all."""
    runs = groupby(zip(part.words, part.tags, strict=True), key=lambda pair: pair[1])
    groups: list[tuple[list[str], list[str]]] = [([], [])]
    for tag, run in runs:
        span = " ".join(word for word, _ in run)
        if tag == "thing":
            groups += [([], [])] if groups[-1][0] and groups[-1][1] else []
            *earlier, last = tongue.listed(span) or [span]
            groups[-1][0].extend([*(f"{each}\n{last}" for each in earlier), last])
        elif tag == "where":
            groups[-1][1].extend(tongue.listed(span))
    for things, places in groups:
        yield from ((thing, place) for thing in things or [""] * bool(places) for place in places or [""])


def _meant(
    tongue: Tongue, thing: str, place: str, known: list[_Known], context: Context, means_all: bool, is_a_question: bool
) -> tuple[list[str], bool, bool]:
    """The names, whether only one of them is meant, and whether no kind of thing was named."""
    thing, _, following = thing.partition("\n")
    if following and not any(each.heads.intersection(tongue.device_words(thing)) for each in known):
        # "The kitchen and hall lights"
        thing = f"{thing} {words(following)[-1]}"
    whole, cues = f"{thing} {place}", tongue.cues
    spoken, said = words(whole), set(tongue.device_words(whole))
    is_of_warmth = not said.isdisjoint(tongue.device_words(" ".join(cues["temperature"])))
    if (tongue.has(whole, "here") and not is_of_warmth) or (tongue.has(whole, "this") and tongue.has(whole, "room")):
        said, known = said - _of_any_room(tongue), [each for each in known if each.room == context.here]
    elif tongue.has(whole, "my") and context.speaker:
        own = said | set(tongue.device_words(context.speaker))
        if any(each.fits(own) for each in known):
            said = own
        elif any(word in cues["my"] and after in cues["room"] for word, after in pairwise(spoken)):
            return [], False, False
    is_everything = not tongue.device_words(thing)
    fitting = [each for each in known if each.fits(said) and (is_everything or _is_named(each, said))]
    longest_place = max((each.named_in_full(said, each.places) for each in fitting), default=0)
    fitting = [each for each in fitting if each.named_in_full(said, each.places) == longest_place]
    is_plural = any(map(tongue.is_plural, words(thing)))
    means_all |= any(word.endswith(cues["rooms"]) for word in spoken)
    if means_all or tongue.has(whole, "whole_home") or (is_a_question and (is_plural or is_everything)):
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


def _excepted(tongue: Tongue, span: str, known: list[_Known], context: Context) -> list[str]:
    said = set(tongue.device_words(span))
    if not said - _of_any_room(tongue):
        return [each.name for each in known if each.room == context.here]
    return [each.name for each in known if each.fits(said)]


def _head(tongue: Tongue, name: str) -> list[str]:
    own = " ".join(takewhile(lambda word: word not in tongue.cues["ends_a_name"], name.split()))
    return [word for word in tongue.device_words(own) if not word.isdecimal()][-1:]


def _of_any_room(tongue: Tongue) -> set[str]:
    return set(tongue.device_words(" ".join(tongue.cues["room"])))


def _passed_over(tongue: Tongue, part: Part, known: list[_Known]) -> list[tuple[str, str]]:
    """A kind of thing that the tagger did not mark, with the telling words just before it."""
    found = []
    for at, word in enumerate(part.words):
        if any(each.heads.intersection(tongue.device_words(word)) for each in known):
            before = list(takewhile(tongue.device_words, reversed(part.words[1:at])))
            found.append((" ".join([*reversed(before), word]), " ".join(part.spans("where"))))
    return found[-1:]
