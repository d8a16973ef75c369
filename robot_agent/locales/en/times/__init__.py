"""Times as people say them in English."""

from robot_agent.locales.en.times.reading import find_when, read_when
from robot_agent.locales.en.times.saying import recurrence_phrase

__all__ = ["find_when", "read_when", "recurrence_phrase"]
