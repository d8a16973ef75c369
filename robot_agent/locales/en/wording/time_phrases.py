"""Says times as people do."""

import re
from datetime import date, datetime, time, timedelta

from robot_agent.commitments.recurrence import Rule
from robot_agent.commitments.schedule import Schedule
from robot_agent.locales.en.times import recurrence_phrase
from robot_agent.locales.en.wording.sentences import listed

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DEICTIC = re.compile(
    r"\b(?:(?P<day>the day after tomorrow|today|tomorrow|yesterday)(?: (?P<part>morning|afternoon|evening|night))?"
    r"|this (?P<today_part>morning|afternoon|evening)|(?P<night>tonight|last night))\b(?!')",
    re.IGNORECASE,
)
_OF_THAT_WEEK = {"this": "that", "next": "the following"}
_DAYS_AHEAD = {"the day after tomorrow": 2, "tomorrow": 1, "yesterday": -1, "last night": -1}


def clock_phrase(clock: datetime | time) -> str:
    minutes = f":{clock.minute:02}" if clock.minute else ""
    return f"{clock.hour % 12 or 12}{minutes} {'am' if clock.hour < 12 else 'pm'}"


def day_phrase(day: date, today: date, part: str | None = None) -> str:
    """ "tomorrow", "this morning", "on Friday", "on 3 May 2021"."""
    ahead = (day - today).days
    if part and ahead == 0:
        return "tonight" if part == "night" else f"this {part}"
    if part == "night" and ahead == -1:
        return "last night"
    if abs(ahead) >= 7:
        return f"on {day.day} {day:%B}" + (f" {day.year}" if day.year != today.year else "")
    name = {0: "today", 1: "tomorrow", -1: "yesterday"}.get(ahead, f"on {WEEKDAYS[day.weekday()].title()}")
    return f"{name} {part}" if part else name


def moment_phrase(moment: datetime, now: datetime) -> str:
    """ "at 4 pm", "tomorrow at 11 am"."""
    day = "" if moment.date() == now.date() else f"{day_phrase(moment.date(), now.date())} "
    return f"{day}at {clock_phrase(moment)}"


def past_phrase(moment: datetime, now: datetime) -> str:
    """Roughly when something happened. It names no hour, which could be taken for part of what was said."""
    if abs(now - moment) < timedelta(minutes=5):
        return "just now"
    part = "morning" if moment.hour < 12 else "afternoon" if moment.hour < 18 else "evening"
    return day_phrase(moment.date(), now.date(), part if abs((now.date() - moment.date()).days) <= 1 else None)


def schedule_phrase(schedule: Schedule | None, due: datetime, now: datetime) -> str:
    """Where the rule alone leaves the first day open, that is named too."""
    if schedule is None or not schedule.rule:
        return moment_phrase(due, now)
    every = recurrence_phrase(schedule)
    if Rule.parse(schedule.rule).says_when_next(due - now):
        return f"{every} at {clock_phrase(schedule.start)}"
    return f"{every}, next {moment_phrase(due, now)}"


def until_phrase(moment: datetime, now: datetime) -> str:
    """As it follows "until" or "for": "4 pm", "the end of Friday"."""
    if moment.time() == time(0):
        return f"the end of {day_phrase(moment.date() - timedelta(days=1), now.date()).removeprefix('on ')}"
    return moment_phrase(moment, now).removeprefix("at ").removeprefix("on ")


def duration_phrase(length: timedelta, before_a_noun: bool = False) -> str:
    """ "1 hour and 5 minutes", in its two largest units."""
    minutes, seconds = divmod(max(0, round(length.total_seconds())), 60)
    counts = {"day": minutes // 1440, "hour": minutes // 60 % 24, "minute": minutes % 60, "second": seconds}
    parts = [f"{count} {unit}{'s' * (count != 1 and not before_a_noun)}" for unit, count in counts.items() if count]
    return listed(parts[:2]) or "0 seconds"


def redated(text: str, said_on: date, today: date) -> str:
    """Reword "tomorrow" and its like, so that what was said on one day is still true on another."""
    if said_on == today:
        return text

    def reword(match: re.Match[str]) -> str:
        day = said_on + timedelta(days=_DAYS_AHEAD.get((match["day"] or match["night"] or "").lower(), 0))
        part = "night" if match["night"] else match["part"] or match["today_part"]
        # "It opens yesterday" would be no English.
        if said_on < day == today - timedelta(days=1):
            return f"on {WEEKDAYS[day.weekday()].title()} {(part or '').lower()}".strip()
        return day_phrase(day, today, part and part.lower())

    text = _DEICTIC.sub(reword, text)
    if said_on.isocalendar()[:2] != today.isocalendar()[:2]:
        text = re.sub(r"\b(this|next)(?= week(?:end)?\b)", lambda word: _OF_THAT_WEEK[word[0]], text)
    return text
