"""The other ways in which the grammar's words are said and written."""

from robot_agent.dialogue.timing import PART_HOURS
from robot_agent.locales.times.words import MONTHS, WEEKDAYS

# Words that are read as others.
SPELLINGS = {
    **dict.fromkeys(("daily", "everyday"), "every day"),
    **{f"{unit}ly": f"every {unit}" for unit in ("hour", "night", "week", "fortnight", "month", "year")},
    "annually": "every year",
    "quarterly": "every 3 months",
    "each": "every",
    "tonight": "this night",
    **{f"{part}s": f"every {part}" for part in PART_HOURS if part != "night"},
    **dict.fromkeys(("till", "til", "untill"), "until"),
    **dict.fromkeys(("min", "mins"), "minutes"),
    **dict.fromkeys(("hr", "hrs"), "hours"),
    **dict.fromkeys(("sec", "secs"), "seconds"),
    "workday": "weekday",
    "workdays": "weekdays",
    "weeknight": "weekday night",
    "weeknights": "weekdays night",
    "xmas": "christmas",
    "thru": "through",
    "@": "at",
    "&": "and",
    "½": "1/2",
    "¼": "1/4",
    "¾": "3/4",
}

# These may mean something else in free text, where "sat" is a verb and "lunch" a meal.
SPELLINGS_IN_A_TIME = {
    **{name[:length]: name for name in (*WEEKDAYS, *MONTHS) for length in (3, 4, 5) if length < len(name)},
    "weds": "wednesday",
    **dict.fromkeys(("tmrw", "tmr", "tmw", "tomoz", "morrow"), "tomorrow"),
    "tonite": "this night",
    "nite": "night",
    "nights": "every night",
    "morn": "morning",
    "lunch": "lunchtime",
    "noontime": "noon",
    "noonish": "noon",
    "annual": "every year",
    "alternate": "every other",
    "wkend": "weekend",
    **dict.fromkeys(("wk", "wks"), "weeks"),
    **dict.fromkeys(("yr", "yrs"), "years"),
    "qtr": "quarter",
    "upcoming": "coming",
}
OFTEN_MISSPELT = (*WEEKDAYS, *(name for name in MONTHS if len(name) > 5), "tomorrow", "tonight", "morning")
OFTEN_MISSPELT += ("afternoon", "evening", "midnight", "minutes", "minute", "seconds", "quarter")
