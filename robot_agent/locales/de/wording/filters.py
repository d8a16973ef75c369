"""The grammar that the phrasebook's templates may use."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.values import SHOPPING, TO_DO
from robot_agent.locales.de.wording import retelling, sentences, time_phrases, units
from robot_agent.locales.de.wording.nouns import Nouns, noun, state_phrase
from robot_agent.locales.de.wording.pronouns import Person, genitive
from robot_agent.skills.custom import Argument

_LISTS = {SHOPPING: "Einkaufsliste", TO_DO: "Aufgabenliste", "": "Liste"}
_KEPT = {"reminder": "die Erinnerung", "alarm": "der Wecker", "timer": "der Timer", "message": "die Nachricht"}
_KEPT |= {"question": "die Frage", "invitation": "die Einladung", "alert": "der Alarm", "concern": "der Hinweis"}
_INDEFINITE = {"der": "ein", "den": "einen", "die": "eine"}


def _kept(kind: str, case: Any = "nom") -> str:
    """A reminder, a message and their like, by the mind's names for them."""
    return noun(_KEPT.get(kind, _KEPT["message"])).in_case(case)


def _indefinite(phrase: str) -> str:
    article, _, rest = phrase.partition(" ")
    return f"{_INDEFINITE[article]} {rest}"


def _list_name(name: str) -> str:
    title = sentences.capitalised(name)
    return _LISTS.get(name, title if name.endswith("liste") else f"Liste {title}")


def _timing(commitment: Commitment, now: datetime, due: datetime | None = None) -> str:
    return time_phrases.schedule_phrase(commitment.schedule, due or commitment.due or now, now)


def _timings(commitments: Iterable[Commitment], now: datetime) -> str:
    """ "jeden Tag um 8 Uhr und um 20 Uhr": what a later one shares with the first is left out."""
    first, *rest = dict.fromkeys(_timing(each, now) for each in commitments)
    return sentences.listed([first, *(each.removeprefix(f"{first.rpartition(' um ')[0]} ") for each in rest)])


def _argument(value: Any, declared: Argument, now: datetime) -> str:
    value = declared.for_python(value)
    if isinstance(value, timedelta):
        return time_phrases.duration_phrase(value)
    return time_phrases.until_phrase(value, now) if isinstance(value, datetime) else str(value)


def filters(nouns: Nouns, *, is_formal: bool) -> dict[str, Callable[..., Any]]:
    you, telling = Person(is_formal=is_formal), retelling.Retelling(is_formal)
    return {
        "the": lambda key, case="nom": nouns.of(key).in_case(case),
        "inside": lambda key: nouns.of(key).place("dat"),
        "into": lambda key: nouns.of(key).place("acc"),
        "state": state_phrase,
        "you": lambda name, listener, case: you.pronoun(case) if name == listener else name,
        "whose": lambda name, listener, ending="": you.possessive(ending) if name == listener else genitive(name),
        "genitive": genitive,
        "content": telling.content,
        "retold": telling.retold,
        "turned": telling.turned,
        "linked": retelling.linked,
        "medicine_named": retelling.medicine_named,
        "minuted": retelling.minuted,
        "purpose": retelling.purpose,
        "told": retelling.told,
        "a": _indefinite,
        "argument": _argument,
        "kept": _kept,
        "list_name": _list_name,
        "measure": units.measure_phrase,
        "number": units.number_phrase,
        "capitalised": sentences.capitalised,
        "continued": sentences.continued,
        "listed": sentences.listed,
        "quoted": sentences.quoted,
        "sentence": sentences.as_sentence,
        "stated": sentences.stated,
        "clock": time_phrases.clock_phrase,
        "date": time_phrases.date_phrase,
        "day": time_phrases.day_phrase,
        "duration": time_phrases.duration_phrase,
        "moment": time_phrases.moment_phrase,
        "past": time_phrases.past_phrase,
        "recurrence": time_phrases.recurrence_phrase,
        "schedule": time_phrases.schedule_phrase,
        "timing": _timing,
        "timings": _timings,
        "until": time_phrases.until_phrase,
        "weekday": time_phrases.weekday_name,
    }
