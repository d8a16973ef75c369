"""Turns tagged spans into values. A time or a name that the tagger passed over is taken up too."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import groupby, takewhile

from robot_agent.dialogue.reading import JOBS, Context, Named, Slots, Sort, Stance, act_of
from robot_agent.dialogue.timing import Clock, When
from robot_agent.locales.en.answering.senses import naming_words, senses
from robot_agent.locales.en.reading.devices import Devices
from robot_agent.locales.en.reading.lists import entries_in, named_list
from robot_agent.locales.en.reading.names import Names
from robot_agent.locales.en.reading.numbers import in_digits
from robot_agent.locales.en.reading.sums import read_sum
from robot_agent.locales.en.reading.units import read_conversion
from robot_agent.locales.en.times import find_when, read_when
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import stated
from robot_agent.locales.en.wording.time_phrases import WEEKDAYS
from robot_agent.locales.tagger import Part
from robot_agent.memory.words import content_words, has_any, stem, words

REMINDERS = ("remind", "remind.dose")
_EDGES = ' ,.:;!?"\u201c\u201d'
_SORTS: dict[str, Sort] = {"alarm": "alarm", "timer": "timer", "remind": "reminder", "messag": "message"}
_MOST_RUN_ON = 3
_CARRY_WORDS = ("remind", "relay")
# Unless someone else is tagged: "Tell Ben I have had my pills" logs none of his.
_OF_THE_SPEAKER = ("inform.taken", "inform.not_taken", "inform.refused")
_OF_DEVICES, _OF_LISTS = ("device", "tool.device", "manipulate."), ("list", "tool.list")
_OF_A_PERSON = ("relay", "find", "follow", "remind")


def resolve(intent: str, part: Part, names: Names, devices: Devices, context: Context) -> Slots:
    act = act_of(intent)
    if intent == "inform.kin":
        return _kinship(part, names, context)
    part = _with_occasions_as_words(part, context.now) if intent in REMINDERS else part
    part = _with_whole_times(part, context.now)
    has_spans = act in (*JOBS, "agenda", "tool") or intent in ("chat.fragment", "inform.regimen", "inform.undisturbed")
    rest = " ".join(
        word for word, tag in zip(part.words, part.tags, strict=True) if not tag or not (has_spans or tag == "plea")
    )
    places, things, kinds = _clean(part.spans("where")), _clean(part.spans("thing")), " ".join(part.spans("kind"))
    things = things or (_last_thing_named(rest) if intent == "ask.where" else [])
    marked = " ".join([*things, *places])
    thing = names.thing_in(marked if content_words(marked) else rest)
    what, when = _words_and_time(intent, part, rest, context.now)
    old, said = " ".join(part.spans("old")), " ".join(part.words)
    return Slots(
        who=tuple(dict.fromkeys(_people(intent, part, rest, names, context))),
        where=names.room(places[-1], context) if places else names.room_in(" ".join([rest, *things]), context),
        thing=thing or next((Named(each) for each in things), None),
        what=what.strip(_EDGES),
        when=when,
        old_when=read_when(old, context.now) if old and act == "change" else When(),
        when_words=" ".join(_clean(part.spans("when"))),
        old_words=old.strip(_EDGES),
        sort=next((_SORTS[stem(word)] for word in words(kinds or rest) if stem(word) in _SORTS), None),
        means_all="all" in part.tags or any(word.endswith("s") for word in words(kinds)),
        condition=" ".join(_clean(part.spans("if"))),
        insists="insist" in part.tags,
        is_urgent="urgent" in part.tags,
        wishes=devices.wishes(intent, part, context) if intent.startswith(_OF_DEVICES) else (),
        entries=entries_in(part) if intent.startswith(_OF_LISTS) else (),
        named_list=named_list(part),
        problem=(read_conversion(said) or read_sum(said)) if intent == "tool.calculate" else None,
    )


def leaning_on(told: str, intent: str, slots: Slots, context: Context) -> Slots | None:
    """The slots of "remind me an hour before" or "tell her that", filled from the statement before."""
    if not told or intent not in (*REMINDERS, "relay", "relay.invite"):
        return None
    event = find_when(told, context.now)[0]
    if intent == "relay.invite":
        is_whole = find_when(slots.what, context.now)[0].names_a_time
        return None if is_whole else slots.model_copy(update={"what": stated(told).strip(_EDGES)})
    has_words, lacks_event = bool(content_words(slots.what)), slots.when.ahead and not slots.when.names_a_time
    if has_words and not lacks_event:
        return None
    what = slots.what if has_words else f"{'that ' * (intent in REMINDERS)}{continued(stated(told))}".strip(_EDGES)
    when = slots.when.completed_by(replace(event, lasting=None)) if intent in REMINDERS else slots.when
    return slots.model_copy(update={"what": what, "when": when})


def _last_thing_named(text: str) -> list[str]:
    return [f"the {phrase}" for phrase in naming_words(text, senses(text))[-1:]]


def _kinship(part: Part, names: Names, context: Context) -> Slots:
    """Of the two sides, the person is the one whom the home knows, whichever the tagger took for which."""
    tagged = [word for word, tag in zip(part.words, part.tags, strict=True) if tag in ("who", "what")]
    people = [each for each in names.people(" ".join(tagged), replace(context, kin=())) if each.known]
    rest = [word for word in tagged if not any(names.is_part_of(word, each.known or "") for each in people)]
    return Slots(who=tuple(people), what=" ".join(rest).strip(_EDGES))


def _people(intent: str, part: Part, rest: str, names: Names, context: Context) -> list[Named]:
    """Whoever an order is reported from is not whom it is for."""
    if intent.startswith(_OF_LISTS) and not (
        "who" in part.tags and has_any(" ".join(part.words[part.tags.index("who") :]), "list")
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


def _words_and_time(intent: str, part: Part, rest: str, now: datetime) -> tuple[str, When]:
    act, spans = act_of(intent), " ".join(part.spans("when"))
    if intent == "remind.timer" and in_digits(spans).strip(_EDGES).removeprefix("for ").isdecimal():
        spans = f"{spans.strip(_EDGES)} minutes"
    what, when = _what(part, act), read_when(spans, now) if spans else When()
    if intent == "inform.undisturbed":
        return what, _as_a_stretch(spans, when)
    if (
        intent == "tool.calculate.days"
        and has_any(rest, "since", "ago", "was")
        and (when.day or now.date()) > now.date()
    ):
        when = read_when(spans, now - timedelta(days=7 if has_any(spans, *WEEKDAYS) else 365))
    if act != "relay":
        passed_over = find_when(rest, now)[0]
        when = when.completed_by(When(days=passed_over.days) if when.names_a_time else passed_over)
    if intent in REMINDERS and not (when.names_a_time or when.unread):
        within, without = find_when(what, now)
        if within.names_a_time or (within.day and not when.day):
            is_the_reminders = not when.ahead and not (when.day and within.day)
            when = when.completed_by(within) if is_the_reminders or when.ahead else when
            what = without if is_the_reminders else what
    return what, when.as_set(intent, now) if act == "remind" else when


def _as_a_stretch(span: str, when: When) -> When:
    """For a reminder, "before nine" is nine. Here it is all the hours up to then."""
    if when.until or not has_any(span, "before", "after"):
        return when
    if has_any(span, "before"):
        return replace(when, clocks=(), until=When(clocks=when.clocks, part=when.part)) if when.clocks else when
    if when.clocks:
        return replace(when, until=When(clocks=(Clock(time(0)),)))
    return replace(when, clocks=(Clock(time(13)),), lasting=timedelta(hours=3)) if has_any(span, "lunch") else when


def _with_occasions_as_words(part: Part, now: datetime) -> Part:
    """A later span that does not read as the reminder's time, such as "before work", is kept among its words."""
    tags = list(part.tags)
    runs = [[at for at, _ in run] for tag, run in groupby(enumerate(tags), key=lambda pair: pair[1]) if tag == "when"]
    kept = ""
    for run in runs:
        span = " ".join(part.words[at] for at in run)
        when = read_when(f"{kept} {span}", now)
        if when.unread and "what" in tags[: run[0]] and (kept or (not when.names_a_time and not when.day)):
            tags[run[0] : run[-1] + 1] = ["what"] * len(run)
        else:
            kept = f"{kept} {span}"
    return replace(part, tags=tuple(tags))


def _with_whole_times(part: Part, now: datetime) -> Part:
    """A time runs on over untagged words that read as more of it: "twenty" is not all of "twenty to one"."""
    tags = list(part.tags)
    if "when" in tags:
        end = len(tags) - tags[::-1].index("when")
        start = next((at + 1 for at in range(end - 1, -1, -1) if tags[at] != "when"), 0)
        free = sum(1 for _ in takewhile(lambda tag: not tag, tags[end : end + _MOST_RUN_ON]))
        tagged = read_when(" ".join(part.words[start:end]), now) if free else When()
        for more in range(free, 0, -1):
            longer = read_when(" ".join(part.words[start : end + more]), now)
            if longer.clocks and not longer.unread and longer != tagged:
                tags[end : end + more] = ["when"] * more
                break
    return replace(part, tags=tuple(tags))


def _what(part: Part, act: str) -> str:
    """From its first word to its last: a gap in the tags must not drop a word from a message."""
    places = [at for at, tag in enumerate(part.tags) if tag == "what"]
    if not places or act not in _CARRY_WORDS:
        return " ".join(_clean(part.spans("what")))
    kept = ("what", "", "who", "where", "thing", "if", *(["when"] if act == "relay" else []))
    said = [part.words[at] for at in range(places[0], places[-1] + 1) if part.tags[at] in kept]
    return " ".join(said[1:] if act == "relay" and said[0].lower().strip(_EDGES) == "that" else said)


def _clean(spans: Iterable[str]) -> list[str]:
    return [cleaned for span in spans if (cleaned := span.strip(_EDGES))]
