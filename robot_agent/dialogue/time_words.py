"""Reads times as people say them: "half past six", "on Friday morning", "every other day"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from dateutil import parser, rrule
from dateutil.relativedelta import relativedelta, weekday

from robot_agent.civil_time import Zone
from robot_agent.commitments.schedule import Schedule

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_UNITS = [*_SMALL.split(), "eighteen", "nineteen"]
_ORDINALS = [*_ORDINAL_WORDS.split(), *(f"{word}th" for word in _UNITS[13:])]
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
_VALUES = {
    **{word: index + 1 for words in (_UNITS, _ORDINALS) for index, word in enumerate(words)},
    **_TENS,
    "twentieth": 20,
    "thirtieth": 30,
    "a": 1,
    "an": 1,
    "other": 2,
    "couple": 2,
    "few": 3,
    "quarter": 15,
    "half": 30,
}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PART_HOURS = {"morning": 9, "lunchtime": 12, "afternoon": 15, "evening": 19, "night": 21}

_NUMBER = rf"(?:\d{{1,3}}|(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_UNITS[:9])})\b)?|{'|'.join(reversed(_UNITS))})"
_ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)[ -])?(?:{'|'.join(_ORDINALS)})|twentieth|thirtieth)"
_HOUR = rf"(?:[01]?\d|2[0-3]|{'|'.join(_UNITS[:12])})"
_MINUTE = (
    rf"(?:[0-5]\d|oh \w+|(?:twenty|thirty|forty|fifty)(?:[ -](?:{'|'.join(_UNITS[:9])})\b)?|{'|'.join(_UNITS[9:])})"
)
_UNIT = r"(?:second|minute|min|hour|day|week|fortnight|month|year)s?"
_SPAN = (
    rf"(?:half an hour|(?:a )?quarter of an hour|(?:\d{{1,3}}\.\d+|{_NUMBER}|an?|a couple of|a few)"
    rf"(?: and a half)? {_UNIT}"
    rf"(?: and a half| (?:and )?{_NUMBER} minutes)?)"
)
_DAY = rf"(?:{'|'.join(WEEKDAYS)})"
_MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december)"
_PART = rf"(?:{'|'.join(_PART_HOURS)})"
_HALF_DAY = r"(?: ?(?P<half>[ap])\.? ?m\b\.?)"
_AT = r"(?:(?:at|for|by|around|about) )+"


@dataclass
class TimeWords:
    """What a sentence says about time, and `rest`, the sentence without it. Nothing unsaid is filled in."""

    rest: str
    delay: timedelta | None = None
    lasting: timedelta | None = None
    ahead: timedelta | None = None
    day: date | None = None
    clock: time | None = None
    either_half: bool = False  # "at four" may be 04:00 or 16:00
    part: str | None = None
    repeat: dict[str, str] = field(default_factory=dict)
    impossible: bool = False  # "the 31st of February"

    @property
    def names_a_time(self) -> bool:
        has_interval = self.repeat.get("FREQ") in ("HOURLY", "MINUTELY")
        return not self.impossible and (bool(self.delay or self.part or has_interval) or self.clock is not None)

    def completed_by(self, other: "TimeWords") -> None:
        if self.clock is None:
            self.clock, self.either_half = other.clock, other.either_half
        self.delay, self.ahead = self.delay or other.delay, self.ahead or other.ahead
        self.day, self.part, self.repeat = self.day or other.day, self.part or other.part, self.repeat or other.repeat
        self.impossible = other.impossible

    def as_for_a_gathering(self) -> None:
        """Gatherings at seven or eight are in the evening, unless the words say otherwise."""
        if self.clock and self.either_half and self.clock.hour in (7, 8):
            self.part = self.part or "evening"

    def schedule(self, now: datetime, zone: Zone) -> Schedule | None:
        """When this falls, or None if the words fix no time of day. A day that has passed stays in the past."""
        if not self.names_a_time:
            return None
        rule = ";".join(f"{key}={value}" for key, value in self.repeat.items())
        if self.clock is None and (self.delay or not self.part):
            unit = timedelta(hours=1) if self.repeat.get("FREQ") == "HOURLY" else timedelta(minutes=1)
            due = zone.local(now + (self.delay or unit * int(self.repeat["INTERVAL"])))
            return Schedule(due.replace(tzinfo=None), rule, utc_offset=due.utcoffset())
        clocks = self.clocks()
        if self.day or rule:
            # With no other hint, one to six o'clock is in the afternoon.
            clocks = sorted(clocks, key=lambda clock: not 7 <= clock.hour < 19)[: 2 if self.day == now.date() else 1]
        days = [self.day] if self.day else [now.date(), now.date() + timedelta(days=1)]
        moments = sorted(datetime.combine(day, clock) for day in days for clock in clocks)
        civil_now = now.replace(tzinfo=None)
        waking = [moment for moment in moments if moment > civil_now and (len(clocks) == 1 or moment.hour >= 6)]
        start = next(iter(waking), moments[-1])
        if rule:
            start = rrule.rrulestr(rule, dtstart=start).after(start, inc=True) or start
        return Schedule(start - (self.ahead or timedelta()), rule)

    def clocks(self) -> list[time]:
        """The times of day that the words may mean."""
        if self.clock is None:
            return [time(_PART_HOURS[self.part or "morning"])]
        if not self.either_half:
            return [self.clock]
        early = self.clock.replace(hour=self.clock.hour % 12)
        late = early.replace(hour=early.hour + 12)
        if self.part is None:
            return [early, late]
        is_early = self.part == "morning" or (self.part == "night" and early.hour < 5)
        return [early if is_early else late]


def read_time(text: str, now: datetime) -> TimeWords:
    found = TimeWords(text)
    for pattern, read in _READERS:
        if read is _read_clock and found.clock is not None:
            break
        if match := pattern.search(found.rest):
            try:
                read(found, {name: value.lower() for name, value in match.groupdict().items() if value}, now)
            except (ValueError, KeyError, OverflowError):
                found.impossible = True
            found.rest = f"{found.rest[: match.start()].rstrip()} {found.rest[match.end() :].lstrip()}".strip()
    if found.delay and found.delay >= timedelta(days=1) and (found.clock is not None or found.part):
        found.day, found.delay = (now + found.delay).date(), None
    return found


def _number(words: str) -> int:
    digits = re.match(r"\d+", words)
    return int(digits[0]) if digits else sum(_VALUES[word] for word in re.split("[ -]", words) if word != "oh")


def _duration(words: str, now: datetime) -> timedelta:
    if words == "half an hour" or "quarter" in words:
        return timedelta(minutes=15 if "quarter" in words else 30)
    total = timedelta()
    counts = rf"(\d+\.\d+|{_NUMBER}|couple|few|an?)(?: of| and a half)? ({_UNIT})"
    for count, unit in re.findall(counts, words):
        amount = (float(count) if "." in count else _number(count)) + 0.5 * ("and a half" in words)
        unit = {"min": "minute"}.get(unit.rstrip("s"), unit.rstrip("s"))
        if unit in ("month", "year"):
            total += now + relativedelta(months=int(amount * (12 if unit == "year" else 1))) - now
        else:
            total += timedelta(weeks=2 * amount) if unit == "fortnight" else timedelta(**{f"{unit}s": amount})
    return total


_Groups = dict[str, str]


def _read_span(found: TimeWords, said: _Groups, now: datetime) -> None:
    for name in ("delay", "lasting", "ahead"):
        if name in said:
            setattr(found, name, _duration(said[name], now))


def _read_interval(found: TimeWords, said: _Groups, _now: datetime) -> None:
    unit = said.get("unit", said.get("adverb", "day")).removesuffix("s")
    frequency = {"minute": "MINUTELY", "hour": "HOURLY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
    found.repeat = {"FREQ": frequency.get(unit, "DAILY"), "INTERVAL": str(max(1, _number(said.get("count", "1"))))}
    found.part = unit if unit in _PART_HOURS else None


def _read_weekly(found: TimeWords, said: _Groups, _now: datetime) -> None:
    days = [day for day in WEEKDAYS if day in said["days"]]
    days = days or list(WEEKDAYS[5:] if "weekend" in said["days"] else WEEKDAYS[:5])
    interval = "2" if "other" in said["days"] else "1"
    found.repeat = {"FREQ": "WEEKLY", "INTERVAL": interval, "BYDAY": ",".join(day[:2].upper() for day in days)}
    found.part = said.get("part")


def _read_date(found: TimeWords, said: _Groups, now: datetime) -> None:
    number, today = _number(said["number"]), now.date()
    if "month" in said:
        month = parser.parserinfo().month(said["month"]) or 1
        months = [date(year, month, 1) for year in range(today.year, today.year + 5)]
    else:
        months = [today.replace(day=1) + relativedelta(months=ahead) for ahead in range(3)]
    if "year" in said:
        found.day = months[0].replace(year=int(said["year"]), day=number)
        return
    days = [first + timedelta(days=number - 1) for first in months]
    found.day = min(day for day in days if day.day == number and day >= today)


def _read_day(found: TimeWords, said: _Groups, now: datetime) -> None:
    today, word = now.date(), said["day"]
    found.part = said.get("part", "night" if word.endswith("night") else found.part)
    if found.day:
        return
    if word not in WEEKDAYS:
        offsets = {"the day after tomorrow": 2, "tomorrow": 1, "yesterday": -1, "last night": -1, "next week": 7}
        found.day = today + timedelta(days=offsets.get(word, 0))
    elif said.get("which") == "last":
        found.day = today + relativedelta(days=-1, weekday=weekday(WEEKDAYS.index(word), -1))
    else:
        skip_today = 0 if said.get("which") == "this" else 1
        found.day = today + relativedelta(days=skip_today, weekday=WEEKDAYS.index(word))


def _read_part(found: TimeWords, said: _Groups, now: datetime) -> None:
    found.part = said["part"]
    found.day = found.day or (now.date() if "this" in said else None)


def _read_clock(found: TimeWords, said: _Groups, _now: datetime) -> None:
    if "named" in said:
        found.clock = time(0 if said["named"] == "midnight" else 12)
        if found.day and said["named"] == "midnight":
            found.day += timedelta(days=1)
        return
    hour, minutes = _number(said["hour"]), _number(said.get("minute", "0"))
    if "half" in said and hour <= 12:
        hour = hour % 12 + 12 * (said["half"] == "p")
    found.either_half = "half" not in said and 1 <= hour <= 12 and not said["hour"].startswith("0")
    found.clock = time(*divmod((hour * 60 + (-minutes if said.get("side") == "to" else minutes)) % 1440, 60))


_Reader = Callable[[TimeWords, _Groups, datetime], None]
_PATTERNS: list[tuple[str, _Reader]] = [
    (rf"(?:in|after) (?:about )?(?P<delay>{_SPAN})(?:'s?)?(?: time)?", _read_span),
    (rf"(?:for )?(?P<delay>{_SPAN}) from now", _read_span),
    (rf"(?P<ahead>{_SPAN}) (?:before(?:hand)?|earlier|in advance)", _read_span),
    (rf"for (?:the next |about )?(?P<lasting>{_SPAN})", _read_span),
    (
        rf"(?:on )?(?P<days>(?:(?:every|each) (?:other )?(?:{_DAY}|weekday|weekend)s?|(?:{_DAY}|weekday|weekend)s)"
        rf"(?:(?:,|,? and) {_DAY}s?)*)(?: (?P<part>{_PART})s?)?",
        _read_weekly,
    ),
    (
        rf"(?:of )?(?:every|each) (?:(?P<count>{_NUMBER}|other) )?(?P<unit>(?!second|fortn){_UNIT}|{_PART})",
        _read_interval,
    ),
    (r"daily|everyday|(?P<adverb>hour|week|month|year|night)ly", _read_interval),
    (
        rf"(?:on |for )?(?:the )?(?P<number>{_ORDINAL}|\d\d?) (?:of )?(?P<month>{_MONTH})(?:,? (?P<year>20\d\d))?",
        _read_date,
    ),
    (rf"(?:on |for )?(?P<month>{_MONTH}) (?:the )?(?P<number>{_ORDINAL}|\d\d?)(?:,? (?P<year>20\d\d))?", _read_date),
    (rf"on the (?P<number>{_ORDINAL})(?=\W*$|,| (?:at|to|in|that|about)\b)", _read_date),
    (
        rf"(?:on |for |by )?(?:(?P<which>this|next|last) )?(?P<day>the day after tomorrow|today|tonight|tomorrow"
        rf"|yesterday|last night|next week|{_DAY})(?!')(?: (?P<part>{_PART}))?",
        _read_day,
    ),
    (rf"(?:in the|at|(?P<this>this)) (?P<part>{_PART})", _read_part),
    (rf"(?:{_AT})?(?P<named>noon|midday|midnight)", _read_clock),
    (
        rf"(?:(?:{_AT})?(?:a )?(?=quarter|half|\w+(?:[ -]five)? (?:past|minutes))|{_AT})"
        rf"(?P<minute>quarter|half|{_NUMBER})(?: minutes)? (?:(?P<side>past|after|to) "
        rf"|(?<=half ))(?P<hour>{_HOUR}){_HALF_DAY}?",
        _read_clock,
    ),
    (
        rf"(?:{_AT}|(?=\d\d?:\d\d|\w+(?:[ .]\w+)?(?: ?[ap]\.? ?m\b| o'? ?clock)))(?P<hour>{_HOUR})"
        rf"(?:[:. ](?P<minute>{_MINUTE}))?(?: o'? ?clock)?{_HALF_DAY}?(?![:.,]?\d| (?:people|of|{_UNIT})\b)",
        _read_clock,
    ),
]
_READERS = [(re.compile(rf"\b(?:{pattern})(?!\w)", re.IGNORECASE), read) for pattern, read in _PATTERNS]
