"""Turns tagged spans into values. A time or a name that the tagger passed over is taken up too."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import groupby, takewhile
from typing import get_args

from robot_agent.dialogue.reading import JOBS, Context, Named, Slots, Sort, Stance, act_of
from robot_agent.dialogue.timing import Clock, When
from robot_agent.locales.reading.devices import Devices
from robot_agent.locales.reading.lists import entries_in, named_list
from robot_agent.locales.reading.names import Names
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.locales.tagger import Part
from robot_agent.memory.words import words

REMINDERS = ("remind", "remind.dose")
_EDGES = ' ,.:;!?"\u201c\u201d'
_MOST_RUN_ON = 3
_CARRY_WORDS = ("remind", "relay")
# Unless someone else is tagged: "Tell Ben I have had my pills" logs none of his.
_OF_THE_SPEAKER = ("inform.taken", "inform.not_taken", "inform.refused")
_OF_DEVICES, _OF_LISTS = ("device", "tool.device", "manipulate."), ("list", "tool.list")
_OF_A_PERSON = ("relay", "find", "follow", "remind")


def resolve(tongue: Tongue, intent: str, part: Part, names: Names, devices: Devices, context: Context) -> Slots:
    act = act_of(intent)
    if intent == "inform.kin":
        return _kinship(part, names, context)
    part = _with_occasions_as_words(tongue, part, context.now) if intent in REMINDERS else part
    part = _with_whole_times(tongue, part, context.now)
    has_spans = act in (*JOBS, "agenda", "tool") or intent in ("chat.fragment", "inform.regimen", "inform.undisturbed")
    rest = " ".join(
        word for word, tag in zip(part.words, part.tags, strict=True) if not tag or not (has_spans or tag == "plea")
    )
    places, things, kinds = _clean(part.spans("where")), _clean(part.spans("thing")), " ".join(part.spans("kind"))
    things = things or (_clean([tongue.last_thing_named(rest)]) if intent == "ask.where" else [])
    marked = " ".join([*things, *places])
    thing = names.thing_in(marked if tongue.lexicon.content_words(marked) else rest)
    what, when = _words_and_time(tongue, intent, part, rest, context.now)
    old, said = " ".join(part.spans("old")), " ".join(part.words)
    return Slots(
        who=tuple(dict.fromkeys(_people(tongue, intent, part, rest, names, context))),
        where=names.room(places[-1], context) if places else names.room_in(" ".join([rest, *things]), context),
        thing=thing or next((Named(each) for each in things), None),
        what=what.strip(_EDGES),
        when=when,
        old_when=tongue.read_when(old, context.now) if old and act == "change" else When(),
        when_words=" ".join(_clean(part.spans("when"))),
        old_words=old.strip(_EDGES),
        sort=_sort(tongue, kinds or rest),
        means_all="all" in part.tags or any(map(tongue.is_plural, words(kinds))),
        condition=" ".join(_clean(part.spans("if"))),
        insists="insist" in part.tags,
        is_urgent="urgent" in part.tags,
        wishes=devices.wishes(intent, part, context) if intent.startswith(_OF_DEVICES) else (),
        entries=entries_in(tongue, part) if intent.startswith(_OF_LISTS) else (),
        named_list=named_list(tongue, part),
        problem=tongue.read_problem(said) if intent == "tool.calculate" else None,
    )


def leaning_on(tongue: Tongue, told: str, intent: str, slots: Slots, context: Context) -> Slots | None:
    """The slots of "remind me an hour before" or "tell her that", filled from the statement before."""
    if not told or intent not in (*REMINDERS, "relay", "relay.invite"):
        return None
    event = tongue.find_when(told, context.now)[0]
    if intent == "relay.invite":
        is_whole = tongue.find_when(slots.what, context.now)[0].names_a_time
        return None if is_whole else slots.model_copy(update={"what": tongue.stated(told).strip(_EDGES)})
    has_words, lacks_event = (
        bool(tongue.lexicon.content_words(slots.what)),
        slots.when.ahead and not slots.when.names_a_time,
    )
    if has_words and not lacks_event:
        return None
    what = slots.what if has_words else tongue.as_content(told, intent in REMINDERS).strip(_EDGES)
    when = slots.when.completed_by(replace(event, lasting=None)) if intent in REMINDERS else slots.when
    return slots.model_copy(update={"what": what, "when": when})


def _sort(tongue: Tongue, text: str) -> Sort | None:
    stems = tongue.lexicon.stems
    sorts: dict[Sort, set[str]] = {sort: stems(" ".join(tongue.cues[sort])) for sort in get_args(Sort)}
    return next((sort for word in words(text) for sort, named in sorts.items() if stems(word) & named), None)


def _kinship(part: Part, names: Names, context: Context) -> Slots:
    """Of the two sides, the person is the one whom the home knows, whichever the tagger took for which."""
    tagged = [word for word, tag in zip(part.words, part.tags, strict=True) if tag in ("who", "what")]
    people = [each for each in names.people(" ".join(tagged), replace(context, kin=())) if each.known]
    rest = [word for word in tagged if not any(names.is_part_of(word, each.known or "") for each in people)]
    return Slots(who=tuple(people), what=" ".join(rest).strip(_EDGES))


def _people(tongue: Tongue, intent: str, part: Part, rest: str, names: Names, context: Context) -> list[Named]:
    """Whoever an order is reported from is not whom it is for."""
    if intent.startswith(_OF_LISTS) and not (
        "who" in part.tags
        and any(word.endswith(tongue.cues["list"]) for word in words(" ".join(part.words[part.tags.index("who") :])))
    ):
        return []
    if tagged := [each for span in _clean(part.spans("who")) for each in names.people(span, context)]:
        return tagged
    if intent in ("find", "check"):
        # A name that the tagger has never met may be taken for a thing's.
        sought = [
            each for span in part.spans("thing") if len(words(span)) == 1 for each in names.people_in(span, context)
        ]
        if sought:
            return sought
    if part.stances.get(Stance.REPORTED, 0.0) > 0.5 or intent in _OF_THE_SPEAKER:
        return []
    return names.people_in(rest, context) or (
        names.pronouns_in(rest, context) if act_of(intent) in _OF_A_PERSON else []
    )


def _words_and_time(tongue: Tongue, intent: str, part: Part, rest: str, now: datetime) -> tuple[str, When]:
    act, spans = act_of(intent), " ".join(part.spans("when"))
    counted = [word for word in tongue.in_digits(spans).strip(_EDGES).split() if word not in tongue.cues["for"]]
    if intent == "remind.timer" and len(counted) == 1 and counted[0].isdecimal():
        spans = f"{spans.strip(_EDGES)} {tongue.cues['minutes'][0]}"
    what, when = _what(tongue, part, act), tongue.read_when(spans, now) if spans else When()
    if intent == "inform.undisturbed":
        return what, _as_a_stretch(tongue, spans, when)
    if intent == "tool.calculate.days" and tongue.has(rest, "looks_back") and (when.day or now.date()) > now.date():
        when = tongue.read_when(spans, now - timedelta(days=7 if tongue.has(spans, "weekdays") else 365))
    if act != "relay":
        passed_over = tongue.find_when(rest, now)[0]
        when = when.completed_by(When(days=passed_over.days) if when.names_a_time else passed_over)
    if intent in REMINDERS and not (when.names_a_time or when.unread):
        within, without = tongue.find_when(what, now)
        if within.names_a_time or (within.day and not when.day):
            is_the_reminders = not when.ahead and not (when.day and within.day)
            when = when.completed_by(within) if is_the_reminders or when.ahead else when
            what = without if is_the_reminders else what
    return what, when.as_set(intent, now) if act == "remind" else when


def _as_a_stretch(tongue: Tongue, span: str, when: When) -> When:
    """For a reminder, "before nine" is nine. Here it is all the hours up to then."""
    if when.until or not (tongue.has(span, "before") or tongue.has(span, "after")):
        return when
    if tongue.has(span, "before"):
        return replace(when, clocks=(), until=When(clocks=when.clocks, part=when.part)) if when.clocks else when
    if when.clocks:
        return replace(when, until=When(clocks=(Clock(time(0)),)))
    return replace(when, clocks=(Clock(time(13)),), lasting=timedelta(hours=3)) if tongue.has(span, "lunch") else when


def _with_occasions_as_words(tongue: Tongue, part: Part, now: datetime) -> Part:
    """A later span that does not read as the reminder's time, such as "before work", is kept among its words."""
    tags = list(part.tags)
    runs = [[at for at, _ in run] for tag, run in groupby(enumerate(tags), key=lambda pair: pair[1]) if tag == "when"]
    kept = ""
    for run in runs:
        span = " ".join(part.words[at] for at in run)
        when = tongue.read_when(f"{kept} {span}", now)
        if when.unread and "what" in tags[: run[0]] and (kept or (not when.names_a_time and not when.day)):
            tags[run[0] : run[-1] + 1] = ["what"] * len(run)
        else:
            kept = f"{kept} {span}"
    return replace(part, tags=tuple(tags))


def _with_whole_times(tongue: Tongue, part: Part, now: datetime) -> Part:
    """A time runs on over untagged words that read as more of it: "twenty" is not all of "twenty to one"."""
    tags = list(part.tags)
    if "when" in tags:
        end = len(tags) - tags[::-1].index("when")
        start = next((at + 1 for at in range(end - 1, -1, -1) if tags[at] != "when"), 0)
        free = sum(1 for _ in takewhile(lambda tag: not tag, tags[end : end + _MOST_RUN_ON]))
        tagged = tongue.read_when(" ".join(part.words[start:end]), now) if free else When()
        for more in range(free, 0, -1):
            longer = tongue.read_when(" ".join(part.words[start : end + more]), now)
            if longer.clocks and not longer.unread and longer != tagged:
                tags[end : end + more] = ["when"] * more
                break
    return replace(part, tags=tuple(tags))


def _what(tongue: Tongue, part: Part, act: str) -> str:
    """From its first word to its last: a gap in the tags must not drop a word from a message."""
    places = [at for at, tag in enumerate(part.tags) if tag == "what"]
    if not places or act not in _CARRY_WORDS:
        return " ".join(_clean(part.spans("what")))
    kept = ("what", "", "who", "where", "thing", "if", *(["when"] if act == "relay" else []))
    said = [part.words[at] for at in range(places[0], places[-1] + 1) if part.tags[at] in kept]
    return " ".join(
        said[1:] if act == "relay" and said[0].lower().strip(_EDGES) in tongue.cues["idle_before_a_message"] else said
    )


def _clean(spans: Iterable[str]) -> list[str]:
    return [cleaned for span in spans if (cleaned := span.strip(_EDGES))]
