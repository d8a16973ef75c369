"""Times as people say them in English."""

from functools import partial

from robot_agent.locales.en.times.saying import recurrence_phrase
from robot_agent.locales.en.times.tokens import tokenise
from robot_agent.locales.times import reading

__all__ = ["find_when", "read_when", "recurrence_phrase"]

find_when, read_when = partial(reading.find_when, tokenise), partial(reading.read_when, tokenise)
