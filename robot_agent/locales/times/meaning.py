"""Puts the pieces that were read together as one `When`. A piece that has no place in it is left over."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any

from robot_agent.commitments.recurrence import Rule
from robot_agent.dialogue.timing import PART_HOURS, Clock, When
from robot_agent.locales.times.days import day_of, next_place
from robot_agent.locales.times.tokens import Token

DAY_KINDS = ("DAY", "WEEKDAY", "DAY_OF_MONTH")
HOUR_KINDS = ("CLOCK", "PART_OF_DAY")
RULE_KINDS = ("RULE", "WEEKDAYS")
KINDS = frozenset(
    (*DAY_KINDS, *HOUR_KINDS, *RULE_KINDS, "PERIOD", "DELAY", "LASTING", "AHEAD", "EXCEPT", "COUNT", "IMPOSSIBLE")
)
_LINKS = ("and", ",", "also", "again")
_DAY = timedelta(days=1)
_DAILY = Rule("DAILY")
_NOON, _DAWN = time(12), time(5)


def meaning(tokens: list[Token], now: datetime) -> tuple[When, list[Token]]:
    """What the tokens say, and those of them that it does not account for."""
    tokens, limit = _without_limit(tokens)
    groups = _groups(tokens)
    readings = [_Reading(group, now) for group in groups]
    when = _paired(readings) if len(readings) > 1 else None
    if when is None:
        readings = [_Reading(tokens, now)]
        when = readings[0].when
        if len(groups) > 1:  # Which hour goes with which day is lost.
            readings[0].left += [token for token in groups[-1] if token.kind in KINDS]
    left = [token for reading in readings for token in reading.left]
    if limit:
        # In "from Monday until Friday", it is the Friday after that Monday.
        until = _Reading(limit, max(now, datetime.combine(when.day or now.date(), time(), now.tzinfo)))
        when, left = _limited(when, until.when), left + until.left
    return when, sorted({id(token): token for token in left}.values(), key=lambda token: token.start)


def _without_limit(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Takes out "until Friday". In "every day until Friday at nine", the only clock is not the limit's."""
    start = next((at for at, token in enumerate(tokens) if token.kind == "UNTIL"), len(tokens))
    has_hour = any(token.kind in (*HOUR_KINDS, "DELAY") or _is_interval(token) for token in tokens[:start])
    wanted, end = {*DAY_KINDS, *HOUR_KINDS, "PERIOD", "DELAY", "IMPOSSIBLE"}, start
    for at, token in enumerate(tokens[start + 1 :], start + 1):
        if token.kind in wanted:
            end = at + 1
            wanted -= {token.kind} if token.kind in HOUR_KINDS else {*DAY_KINDS, "PERIOD", "DELAY"}
            wanted -= set() if has_hour else {"CLOCK"}
        elif token.word not in ("on", "at", "the", "about", "around"):
            break
    return tokens[:start] + tokens[end:], tokens[start + 1 : end]


def _is_interval(token: Token) -> bool:
    return token.kind == "RULE" and token.value.elapsed_step is not None


def _limited(when: When, until: When) -> When:
    if len(when.clocks) == len(until.clocks) == 1:
        (first,), last = when.clocks, until.times_of_day()
        earlier = [reading for reading in first.readings(when.part) if len(last) == 1 and reading < last[0]]
        if earlier:  # "from two to four in the afternoon"
            when = replace(when, clocks=(first.settled(earlier[-1]),))
        elif when.rule and not when.part:  # "every hour from nine to five"
            when = when.nearest_to(_NOON)
    return replace(when, until=until, impossible=when.impossible or until.impossible)


def _groups(tokens: list[Token]) -> list[list[Token]]:
    """ "9 on Monday and 10 on Tuesday" is two groups, each with its own hour and day."""

    def is_whole(group: list[Token]) -> bool:
        kinds = {token.kind for token in group}
        return not kinds.isdisjoint(HOUR_KINDS) and not kinds.isdisjoint((*DAY_KINDS, *RULE_KINDS))

    groups: list[list[Token]] = [[]]
    for token in tokens:
        if token.word in _LINKS and is_whole(groups[-1]):
            groups.append([])
        groups[-1].append(token)
    if len(groups) > 1 and not is_whole(groups[-1]):
        groups[-2:] = [groups[-2] + groups[-1]]
    return groups


def _paired(readings: list["_Reading"]) -> When | None:
    whens = [reading.when for reading in readings]
    rules = [when.rule for when in whens if when.rule]
    clocks: list[Clock] = []
    for reading, when in zip(readings, whens, strict=True):
        rule, days = when.rule, when.days
        if rules and not rule:  # "every Monday at 9 and Thursday at 10"
            shared = Rule.parse(rules[0])
            if shared.frequency != "WEEKLY" or any(token.kind in ("DAY", "DAY_OF_MONTH") for token in reading.tokens):
                return None
            rule, days = str(replace(shared, weekdays=tuple(sorted({day.weekday() for day in days})))), ()
        for clock in when.clocks or (Clock(time(PART_HOURS[when.part or "morning"])),):
            in_part = clock.settled(clock.readings(when.part)[0]) if when.part else clock
            ends_day = clock.ends_day or (when.part == "night" and in_part.at < _DAWN)
            clocks += [replace(in_part, day=day, rule=rule, ends_day=ends_day) for day in days or (None,)]
    if any(when.delay or when.period or when.lasting or when.until for when in whens):
        return None
    return When(
        days=tuple(sorted({clock.day for clock in clocks if clock.day})),
        clocks=tuple(clocks),
        ahead=next((when.ahead for when in whens if when.ahead), None),
        rule=next(iter(rules), ""),
        impossible=any(when.impossible for when in whens),
    )


class _Reading:
    """One group of tokens: its `when`, and what is `left`."""

    def __init__(self, tokens: list[Token], now: datetime) -> None:
        self.tokens, self.left, self._now = tokens, list(tokens), now
        rule = self._rule()
        clocks, part = self._clocks_and_part()
        days = self._days()
        period, lasting, ahead = (self._take_one(kind) for kind in ("PERIOD", "LASTING", "AHEAD"))
        days, delay = self._with_delay(days, has_hour=bool(clocks or part), repeats=rule is not None)
        until = None
        if rule and period:
            until = When(days=(period[1],))
        elif rule and lasting and lasting >= (rule.elapsed_step or _DAY):
            until, lasting = When(lasting=lasting), None
        elif period and not all(period[0] <= day <= period[1] for day in days):
            self.left += [token for token in tokens if token.kind == "PERIOD"]
            period = None
        self._check_count(rule, clocks)
        impossible = bool(self._take("IMPOSSIBLE"))
        self.when = When(days, period, clocks, part, delay, lasting, ahead, str(rule or ""), until, impossible)

    def _of(self, *kinds: str) -> list[Token]:
        return [token for token in self.left if token.kind in kinds]

    def _use(self, *tokens: Token) -> None:
        self.left = [token for token in self.left if not any(token is used for used in tokens)]

    def _take(self, *kinds: str) -> list[Token]:
        taken = self._of(*kinds)
        self._use(*taken)
        return taken

    def _take_one(self, kind: str) -> Any:
        found = self._of(kind)
        self._use(*(token for token in found if token.value == found[0].value))
        return found[0].value if found else None

    def _take_list(self, *kinds: str) -> list[Token]:
        """Those that "and" or a comma joins. A second with no link may be a correction, so it is left."""
        found = self._of(*kinds)
        taken = found[:1]
        for before, token in pairwise(found):
            is_linked = any(before.end <= link.start < token.start for link in self.tokens if link.word in _LINKS)
            if not (is_linked or before.value == token.value or before.kind == token.kind == "WEEKDAY"):
                break
            taken.append(token)
        self._use(*taken)
        return taken

    def _rule(self) -> Rule | None:
        rule = None
        for token in self._of(*RULE_KINDS):
            said = token.value if token.kind == "RULE" else Rule("WEEKLY", weekdays=token.value)
            if both := said if rule is None else _narrowed(rule, said) or _narrowed(said, rule):
                rule = both
                self._use(token)
        if rule is None:
            return None
        named = self._of("WEEKDAY")
        weekdays = tuple(sorted({day for token in named for day in token.value}))
        if named and (both := _narrowed(rule, Rule("WEEKLY", weekdays=weekdays))):
            rule = both
            self._use(*named)
        for token in self._of("DAY_OF_MONTH"):
            if both := _narrowed(rule, token.value):
                rule = both
                self._use(token)
        for token in self._of("EXCEPT"):
            kept = tuple(day for day in rule.weekdays or range(7) if day not in token.value)
            is_weekly = rule.frequency == "WEEKLY" and rule.weekdays
            both = _narrowed(replace(rule, weekdays=()), Rule("WEEKLY", weekdays=kept))
            if kept and both and (is_weekly or rule == _DAILY or rule.elapsed_step):
                rule = both
                self._use(token)
        return rule

    def _clocks_and_part(self) -> tuple[tuple[Clock, ...], str | None]:
        clocks: list[Clock] = [token.value for token in self._take_list("CLOCK")]
        said = self._of("PART_OF_DAY")
        parts: list[str] = list(dict.fromkeys(token.value for token in said))
        if len(clocks) == 2 and clocks[0] == clocks[1] and clocks[0].either_half and not parts:  # "at 8 and 8"
            return tuple(clocks[0].settled(reading) for reading in clocks[0].readings()), None
        if len(parts) == 1 and all(_fits(clock, parts[0]) for clock in clocks[:1] if len(clocks) == 1):
            self._use(*said)
            return tuple(dict.fromkeys(clocks)), parts[0]
        is_list = any(token.word in _LINKS for token in self.tokens)
        if len(parts) > 1 and is_list and len(clocks) in (0, 1, len(parts)):
            self._use(*said)
            clocks = clocks * (len(parts) // len(clocks)) if clocks else [Clock(time(PART_HOURS[p])) for p in parts]
            clocks = [clock.settled(clock.readings(part)[0]) for clock, part in zip(clocks, parts, strict=True)]
        return tuple(dict.fromkeys(clocks)), None

    def _days(self) -> tuple[date, ...]:
        days = set()
        for token in self._take_list(*DAY_KINDS):
            if token.kind == "DAY_OF_MONTH":
                places = [replace(token.value, month_days=(day,)) for day in token.value.month_days]
                places += [replace(token.value, weeks=(week,)) for week in token.value.weeks]
                days |= {next_place(self._now, place) for place in places}
            else:
                days.add(day_of(self._now, token.value))
        for token in self._of(*DAY_KINDS):  # "tomorrow at nine, Tuesday"
            if day_of(self._now, token.value) in days:
                self._use(token)
        return tuple(sorted(days))

    def _with_delay(
        self, days: tuple[date, ...], *, has_hour: bool, repeats: bool
    ) -> tuple[tuple[date, ...], timedelta | None]:
        """ "In three days at five" names a day. A delay at odds with the day or the hour is left."""
        if not (days or has_hour or repeats or self._of("DELAY")) and self._take("NOW"):
            return days, timedelta(seconds=1)
        for token in self._of("DELAY")[:1]:
            day, is_days = (self._now + token.value).date(), token.value >= _DAY
            has_clock = any(said.kind == "CLOCK" for said in self.tokens)
            if days in ((), (day,)) and token.value and (is_days or not has_clock):
                self._use(token)
                return ((day,), None) if is_days and has_hour else (days, token.value)
        return days, None

    def _check_count(self, rule: Rule | None, clocks: tuple[Clock, ...]) -> None:
        """ "Twice a day" needs two clocks, or none yet; "twice a week" needs two days."""
        for token in self._of("COUNT"):
            times = len(clocks) if rule == _DAILY else len(rule.weekdays + rule.month_days) if rule else 0
            if token.value in (1, times) or (rule == _DAILY and not any(t.kind in HOUR_KINDS for t in self.tokens)):
                self._use(token)


def _fits(clock: Clock, part: str) -> bool:
    if clock.either_half or part == "lunchtime":
        return True
    return clock.at <= _NOON if part == "morning" else not _DAWN < clock.at < _NOON


def _narrowed(rule: Rule, days: Rule) -> Rule | None:
    """`rule` on the days of another, if they go together: "every other week" and "on Fridays"."""
    if rule == days or (rule == _DAILY and days.elapsed_step):
        return days
    if rule.names_days or not days.names_days:
        return None
    if rule == _DAILY and days.frequency == "WEEKLY":
        return days
    if rule.frequency == days.frequency and days.interval == 1:
        return replace(days, interval=rule.interval)
    is_within_days = rule.elapsed_step and rule.elapsed_step < _DAY
    if is_within_days and days.frequency == "WEEKLY" and days.interval == 1:
        return replace(rule, weekdays=days.weekdays)
    return None
