"""Puts German times into the words of the shared grammar: "morgen um halb drei" is "tomorrow at 2:30"."""

import re
from collections.abc import Callable
from functools import partial

from robot_agent.locales.de.reading.numbers import and_a_half, cardinal, ordinal
from robot_agent.locales.times import reading, words
from robot_agent.locales.times.tokens import Token, classified

WEEKDAYS = ("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag")
MONTHS = "januar februar märz april mai juni juli august september oktober november dezember".split()  # noqa: SIM905
_DAYS = dict(zip(WEEKDAYS, words.WEEKDAYS, strict=True)) | {"sonnabend": "saturday"}
_MONTHS = dict(zip(MONTHS, words.MONTHS, strict=True)) | {"jänner": "january"}
_PARTS = {"früh": "morning", "morgen": "morning", "vormittag": "morning", "mittag": "lunchtime"}
_PARTS |= {"nachmittag": "afternoon", "abend": "evening", "nacht": "night"}
_SAID = {
    "at": "um gegen",
    "on": "am an",
    "in": "in im",
    "for": "für auf über",
    "from": "von vom",
    "until": "bis",
    "starting": "ab",
    "the": "der die das den dem des zum",
    "and": "und",
    "or": "oder",
    "between": "zwischen",
    "except": "ausser",
    "before": "vor",
    "after": "nach",
    "beforehand": "vorher davor zuvor",
    "earlier": "früher",
    "later": "später",
    "about": "so etwa ungefähr circa ca",
    "just": "genau pünktlich punkt bitte noch lang mal dann auch immer jeweils schon erst spätestens weitere",
    "no": "nein",
    "now": "jetzt sofort",
    "today": "heute heutigen heutige",
    "tomorrow": "morgen morgigen morgige",
    "yesterday": "gestern",
    "day after tomorrow": "übermorgen",
    "day before yesterday": "vorgestern",
    "this": "diese diesen diesem dieser dieses",
    "next": "nächste nächsten nächster nächstes nächstem kommende kommenden kommendes",
    "last": "letzte letzten letzter letztes vorige vorigen vergangene vergangenen",
    "every": "jede jeden jedem jeder jedes",
    "every day": "täglich",
    "every hour": "stündlich",
    "every week": "wöchentlich",
    "every month": "monatlich",
    "every year": "jährlich",
    "weekdays": "werktags wochentags werktagen wochentagen",
    "weekday": "werktag wochentag",
    "weekend": "wochenende",
    "weekends": "wochenenden",
    "seconds": "sekunde sekunden sek",
    "minutes": "minute minuten min",
    "hours": "stunde stunden std",
    "day": "tag tage tagen",
    "week": "woche wochen",
    "month": "monat monate monaten monats",
    "year": "jahr jahre jahren jahres",
    "once": "einmal",
    "twice": "zweimal",
    "thrice": "dreimal",
    "a": "pro",
    "a few": "paar",
    "midnight": "mitternacht",
    "christmas eve": "heiligabend",
    "christmas": "weihnachten",
    "new year's eve": "silvester",
    "new year's day": "neujahr",
    "easter": "ostern ostersonntag",
    "easter monday": "ostermontag",
    "good friday": "karfreitag",
    "7 weeks after easter": "pfingsten",
    "6th december": "nikolaus nikolaustag",
    # After these, a number is no hour.
    "percent": "prozent euro grad leute personen",
}
_WORDS = {word: meant for meant, said in _SAID.items() for word in said.split()}
_WORDS |= _MONTHS | _DAYS | {f"{day}s": f"{meant}s" for day, meant in _DAYS.items()}
_PIECE = re.compile(r"\d+(?:[:.,]\d+)*(?:\.(?!\d))?|[^\W\d_]+|[^\s\-\u2013]")
_DAY, _PART, _MONTH = "|".join(_DAYS), "|".join(_PARTS), "|".join(_MONTHS)
_HOUR = r"(2[0-4]|[01]?\d)\.?"
_UNIT = r"(?:sekunden?|minuten?|stunden?|tage?n?|wochen?|monate?n?|jahre?n?)"
_MINUTES = {"viertel": 15}


def _clock(hour: str, minutes: int = 0) -> str:
    """An hour up to twelve stays in either half of the day."""
    hours, minutes = divmod(int(hour) * 60 + minutes, 60)
    return f"{hours or 12 if 0 < int(hour) <= 12 else f'{hours % 24:02}'}:{minutes:02}"


def _beside(found: re.Match[str]) -> str:
    """ "Zehn nach drei", and "fünf vor halb drei"."""
    minutes = _MINUTES.get(found[1]) or int(found[1])
    return _clock(found[4], (minutes if found[2] == "nach" else -minutes) - 30 * bool(found[3]))


def _date(found: re.Match[str]) -> str:
    day, month, year = found.groups()
    if not 1 <= int(month) <= 12:
        return "32nd january"
    return f"{int(day)}th {list(words.MONTHS)[int(month) - 1]} {'20' * (len(year or '') == 2)}{year or ''}"


# Each is tried at every word, in this order, on the text in lower case with its numbers in digits.
_PHRASES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"guten? (?:{_PART}|tag)", "greeting"),
    (r"(?:eine[rn]? )?halben? stunde", "30 minutes"),
    (r"(?:eine[rn]? )?(?:drei|3 )viertel ?stunde", "45 minutes"),
    (r"(?:eine[rn]? )?viertel ?stunde", "15 minutes"),
    (rf"(viertel|[12]?\d)(?: minuten)? (vor|nach) (halb )?{_HOUR}(?: uhr)?", _beside),
    (rf"halb {_HOUR}(?: uhr)?", lambda found: _clock(found[1], -30)),
    (rf"(?:drei|3 )viertel {_HOUR}", lambda found: _clock(found[1], -15)),
    (rf"viertel {_HOUR}", lambda found: _clock(found[1], -45)),
    (rf"{_HOUR} uhr ([0-5]?\d)(?!\. ?(?:\d|{_MONTH})| {_UNIT})\.?", lambda found: f"{found[1]}:{int(found[2]):02}"),
    (r"(\d\d?)[.:](\d\d) uhr|(?<=um )(\d\d?)\.(\d\d)\.?", lambda found: ":".join(filter(None, found.groups()))),
    (r"(\d\d?) uhr", lambda found: f"{found[1]}:00"),
    (r"ein uhr", "1:00"),
    (r"(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)?\.?", _date),
    (rf"(\d\d?)\.?(?= (?:{_MONTH}) )", r"\1th"),
    (
        r"(?:(?<=am )|(?<=den )|(?<=dem )|(?<=zum )|(?<=vom )|(?<=der )|(?<=ab )|(?<=bis ))(\d\d?)\.",
        r"\1th",
    ),
    (rf"vor (\d+|eine[rm]) ({_UNIT})", lambda found: f"{found[1] if found[1].isdigit() else 1} {_WORDS[found[2]]} ago"),
    (rf"eine?[rnm]?(?= {_UNIT} )", "1"),
    (r"ein(?= paar )", ""),
    (r"alle(?= \d)", "every"),
    (r"unter der woche", "weekdays"),
    (r"(?<=mal )(?:am|die|in der|im)", "a"),
    (r"übernächste[nrs]? (woche|monat|wochenende)", lambda found: f"{_WORDS[found[1]]} after next"),
    (rf"übernächsten ({_DAY})", lambda found: f"{_DAYS[found[1]]} after next"),
    (rf"(?:von )?({_DAY})s? bis ({_DAY})s?", lambda found: f"{_DAYS[found[1]]} through {_DAYS[found[2]]}"),
    (rf"({_DAY})({_PART})", lambda found: f"{_DAYS[found[1]]} {_PARTS[found[2]]}"),
    (rf"ende(?= (?:{_MONTH}|de[sr]|nächste\w*) )", "end of"),
    (rf"anfang(?= (?:{_MONTH}|de[sr]|nächste\w*) )", "start of"),
    (rf"(?:am|in der|zu) ({_PART})e?", lambda found: f"in the {_PARTS[found[1]]}"),
    (r"(?<=heute )morgen|(?<=gestern )morgen|(?<=jeden )morgen|(?<=tag )morgen|(?<=woch )morgen", "morning"),
    (r"(?!morgen)" + f"({_PART})", lambda found: _PARTS[found[1]]),
]
_COMPILED = [(re.compile(f"(?:{pattern})(?= )"), meant) for pattern, meant in _PHRASES]
_HABIT = re.compile(rf"({_PART})s")
_NAMES_AN_HOUR = re.compile(rf"\d|heute|morgen |{_DAY}|jede|täglich")


def tokenise(text: str, is_a_time: bool) -> list[Token]:
    pieces = list(_PIECE.finditer(text))
    said = [_in_digits(piece[0].casefold()) for piece in pieces]
    line, tokens, at, offset = f"{' '.join(said)} ", [], 0, 0
    # "Morgens" alone is a habit. Beside an hour or a day it only says which part of it.
    habit = "in the" if _NAMES_AN_HOUR.search(line) else "every"
    while at < len(said):
        meant, count = _meant(line, offset, said[at], habit)
        span = pieces[at].start(), pieces[at + count - 1].end()
        tokens += [Token(word, *span) for word in meant.split() if word != "." or not is_a_time]
        offset, at = offset + sum(len(word) + 1 for word in said[at : at + count]), at + count
    return classified(tokens)


def _in_digits(word: str) -> str:
    if word[0].isdigit():
        return word
    value = and_a_half(word) or cardinal(word)
    return str(value) if value is not None else f"{place}." if (place := ordinal(word)) else word


def _meant(line: str, offset: int, word: str, habit: str) -> tuple[str, int]:
    """The grammar's words for what begins at `word`, and how many German ones they stand for."""
    for pattern, meant in _COMPILED:
        if found := pattern.match(line, offset):
            return found.expand(meant) if isinstance(meant, str) else meant(found), len(found[0].split())
    if part := _HABIT.fullmatch(word):
        return f"{habit} {_PARTS[part[1]]}", 1
    if word[0].isdigit():
        return word.replace(",", ".").rstrip(".") + " ." * word.endswith("."), 1
    # Any other word is marked, since some are English too.
    return _WORDS.get(word, f"_{word}" if word.isalpha() else word), 1


find_when, read_when = partial(reading.find_when, tokenise), partial(reading.read_when, tokenise)
