"""A query, taken apart: whom and when it asks about, and what is left to match."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from robot_agent.memory.lexicon import Lexicon, Period
from robot_agent.memory.words import has_any, names, whole_name

_MOST_TERMS = 24


@dataclass(frozen=True)
class Query:
    """`topic` is `text` without people's names, which would match every greeting. `people` maps name to id."""

    text: str
    topic: str
    terms: tuple[str, ...]
    people: Mapping[str, int]
    period: Period | None
    asks_when: bool


def read_query(text: str, known: Mapping[str, int], asker: str | None, today: date, lexicon: Lexicon) -> Query:
    people = {name: person for name, person in known.items() if names(text, name)}
    topic = text
    for name in sorted(people, key=len, reverse=True):
        topic = whole_name(name, lexicon.name_ending).sub(" ", topic)
    topic = " ".join(topic.split()) if lexicon.content_words(topic) else text
    if asker and has_any(text, *lexicon.first_person):
        people |= {name: person for name, person in known.items() if name.casefold() == asker.casefold()}
    period = lexicon.period_in(text, today)
    # "Yesterday" must not match a "yesterday" of long ago, but "Tuesday" and "May" are also words to find.
    is_relative = period and has_any(period.words, *lexicon.relative_days)
    terms = dict.fromkeys(lexicon.content_words(topic.replace(period.words, " ") if period and is_relative else topic))
    return Query(text, topic, tuple(terms)[:_MOST_TERMS], people, period, lexicon.asks_when(text))
