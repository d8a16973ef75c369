"""The grammar that the phrasebook's templates may use."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

from robot_agent.commitments.commitment import Commitment
from robot_agent.locales.en.times.saying import recurrence_phrase
from robot_agent.locales.en.wording import deliveries, grammar, pronouns, retelling, sentences, time_phrases, units
from robot_agent.skills.custom import Argument


def _listed(items: Iterable[str], joint: str = "and") -> str:
    return sentences.listed(list(items), joint)


def _with_article(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def _you(name: str | None, listener: str | None) -> str | None:
    return "you" if name == listener else name


def _timing(commitment: Commitment, now: datetime, due: datetime | None = None) -> str:
    return time_phrases.schedule_phrase(commitment.schedule, due or commitment.due or now, now)


def _timings(commitments: Iterable[Commitment], now: datetime) -> str:
    """ "every day at 8 am and at 8 pm": what a later one shares with the first is left out."""
    first, *rest = dict.fromkeys(_timing(each, now) for each in commitments)
    shared = first.rpartition(" at ")[0]
    return _listed(
        [first, *(each.removeprefix(f"{shared} ") if each.rpartition(" at ")[0] == shared else each for each in rest)]
    )


def _turned(words: str) -> str:
    return retelling.continued(pronouns.turned(words, to_speaker=True))


def _argument(value: Any, declared: Argument, now: datetime) -> str:
    value = declared.for_python(value)
    if isinstance(value, timedelta):
        return time_phrases.duration_phrase(value)
    return time_phrases.until_phrase(value, now) if isinstance(value, datetime) else str(value)


FILTERS: dict[str, Callable[..., Any]] = {
    "a": _with_article,
    "argument": _argument,
    "content": deliveries.content,
    "duration": time_phrases.duration_phrase,
    "greeting": deliveries.greeting,
    "is_direct_question": deliveries.is_direct_question,
    "measure": units.measure_phrase,
    "number": units.number_phrase,
    "purpose": deliveries.purpose,
    "thing_named": deliveries.thing_named,
    "timings": _timings,
    "timing": _timing,
    "told": deliveries.told,
    "turned": _turned,
    "until": time_phrases.until_phrase,
    "weekdays": lambda number: f"{time_phrases.WEEKDAYS[number].title()}s",
    "you": _you,
    "capitalised": sentences.capitalised,
    "clock": time_phrases.clock_phrase,
    "continued": retelling.continued,
    "day": time_phrases.day_phrase,
    "linked": deliveries.linked,
    "listed": _listed,
    "moment": time_phrases.moment_phrase,
    "past": time_phrases.past_phrase,
    "recurrence": recurrence_phrase,
    "retold": retelling.retold,
    "schedule": time_phrases.schedule_phrase,
    "sentence": sentences.as_sentence,
    "the": "the {}".format,
    "minuted": retelling.minuted,
    "redated": time_phrases.redated,
    "spoken_of": pronouns.spoken_of,
    "stated": sentences.stated,
    "to_their_face": grammar.to_their_face,
}
