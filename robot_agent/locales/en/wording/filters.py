"""The grammar that the phrasebook's templates may use."""

from collections.abc import Callable, Iterable
from typing import Any

from robot_agent.locales.en.wording import deliveries, grammar, pronouns, retelling, sentences, time_phrases


def _listed(items: Iterable[str], joint: str = "and") -> str:
    return sentences.listed(list(items), joint)


FILTERS: dict[str, Callable[..., Any]] = {
    "capitalised": sentences.capitalised,
    "clock": time_phrases.clock_phrase,
    "continued": retelling.continued,
    "day": time_phrases.day_phrase,
    "linked": deliveries.linked,
    "listed": _listed,
    "moment": time_phrases.moment_phrase,
    "past": time_phrases.past_phrase,
    "retold": retelling.retold,
    "sentence": sentences.as_sentence,
    "the": "the {}".format,
    "minuted": retelling.minuted,
    "redated": time_phrases.redated,
    "spoken_of": pronouns.spoken_of,
    "stated": sentences.stated,
    "to_their_face": grammar.to_their_face,
}
