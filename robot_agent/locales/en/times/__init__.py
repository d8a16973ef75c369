"""Times as people say them in English."""

from datetime import datetime

from robot_agent.dialogue.time_words import read_time
from robot_agent.dialogue.timing import Clock, When
from robot_agent.locales.en.times.saying import recurrence_phrase

__all__ = ["find_when", "read_when", "recurrence_phrase"]


def read_when(words: str, now: datetime) -> When:
    """Read words that are all known to be about a time."""
    when, rest = find_when(words, now)
    if not when:
        when, rest = find_when(f"at {words}", now)
    return When(**{**vars(when), "unread": rest if when else words})


def find_when(text: str, now: datetime) -> tuple[When, str]:
    """The time that free text mentions, and the text without it."""
    found = read_time(text, now)
    when = When(
        days=(found.day,) if found.day else (),
        clocks=() if found.clock is None else (Clock(found.clock, found.either_half),),
        part=found.part,
        delay=found.delay,
        lasting=found.lasting,
        ahead=found.ahead,
        rule=";".join(f"{key}={value}" for key, value in found.repeat.items()),
        impossible=found.impossible,
    )
    return when, found.rest
