"""What was said about a time, in any language, and the moments that it means in a home."""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time, timedelta

from dateutil.rrule import rrulestr

from robot_agent.civil_time import Zone
from robot_agent.commitments.recurrence import Rule
from robot_agent.commitments.schedule import Schedule

PART_HOURS = {"morning": 9, "lunchtime": 12, "afternoon": 15, "evening": 19, "night": 21}
_PART_SPANS = {"morning": range(12), "lunchtime": range(11, 15), "afternoon": range(12, 18)}
_LATE_HOURS = range(17, 24)
_DAY = timedelta(days=1)
_NIGHT_ENDS = time(5)
_WAKING = time(6)
_DAYTIME_HOURS = range(7, 19)
_SOON_HOURS = {"remind.alarm": 9, "remind.wake": 3}
_EARLIEST_ALARM_HOUR = 4


@dataclass(frozen=True)
class Clock:
    """A time of day as it was said."""

    at: time
    either_half: bool = False  # "at four" may be 04:00 or 16:00
    ends_day: bool = False  # "Friday at midnight" is early on Saturday
    day: date | None = None  # its own day, as in "9 on Monday and 10 on Tuesday"
    rule: str = ""  # its own recurrence, as in "7 on weekdays and 9 at weekends"

    def readings(self, part: str | None = None) -> list[time]:
        """The one or two times that it may mean in that part of the day."""
        if not self.either_half:
            return [self.at]
        early = self.at.replace(hour=self.at.hour % 12)
        late = early.replace(hour=early.hour + 12)
        if part is None:
            return [early, late]
        is_early = {
            "morning": True,
            "lunchtime": early.hour >= 10,
            "evening": early.hour == 0,
            "night": early < _NIGHT_ENDS,
        }
        return [early if is_early.get(part) else late]

    def settled(self, at: time) -> "Clock":
        return replace(self, at=at, either_half=False)


@dataclass(frozen=True)
class When:
    """What some words say about time. Nothing unsaid is filled in, and `When()` is false."""

    days: tuple[date, ...] = ()
    period: tuple[date, date] | None = None  # its first and last day
    clocks: tuple[Clock, ...] = ()
    part: str | None = None  # a key of PART_HOURS
    delay: timedelta | None = None
    lasting: timedelta | None = None
    ahead: timedelta | None = None  # "an hour before"
    rule: str = ""  # RFC 5545, with no DTSTART or UNTIL
    until: "When | None" = None
    impossible: bool = False  # "the 31st of February"
    unread: str = ""  # words that mean something and were not understood

    def __bool__(self) -> bool:
        return any(getattr(self, field.name) for field in fields(self))

    @property
    def names_a_time(self) -> bool:
        return not self.impossible and bool(self.clocks or self.part or self.delay or self._interval)

    @property
    def day(self) -> date | None:
        return next(iter(self.days or self.period or ()), None)

    @property
    def _interval(self) -> timedelta | None:
        return Rule.parse(self.rule).elapsed_step if self.rule else None

    def dates(self) -> list[date]:
        if self.days or not self.period:
            return list(self.days)
        first, last = self.period
        return [first + offset * _DAY for offset in range((last - first).days + 1)]

    def times_of_day(self) -> list[time]:
        """Every time that its clocks may mean."""
        return sorted({reading for clock in self.clocks for reading in clock.readings(self.part)})

    def is_in_part(self, clock: time) -> bool:
        """True of any time where no part of the day was named."""
        return not self.part or clock.hour in _PART_SPANS.get(self.part, _LATE_HOURS)

    def completed_by(self, other: "When") -> "When":
        """This, with what it lacks taken from `other`. What `other` left unread is not carried over."""
        if self.delay and self.delay < _DAY:  # "In an hour" lacks neither a day nor a clock.
            other = When(rule=other.rule, until=other.until)
        has_day, has_hour = bool(self.day or self.delay), bool(self.clocks or self.part)
        is_settled = any(not clock.either_half for clock in self.clocks)
        other_day_counts = not has_day and not (has_hour and other.delay and other.delay < _DAY)
        dated = other if other_day_counts else self
        clocks = self.clocks or tuple(
            replace(clock, day=None if has_day else clock.day, rule="" if self.rule else clock.rule)
            for clock in other.clocks
            if clock.either_half or not self.part or clock.at in replace(clock, either_half=True).readings(self.part)
        )
        return replace(
            self,
            days=dated.days,
            period=dated.period,
            delay=dated.delay,
            clocks=clocks,
            part=self.part or (None if is_settled else other.part),
            lasting=self.lasting or other.lasting,
            ahead=self.ahead or other.ahead,
            rule=self.rule or other.rule,
            until=self.until or other.until,
            impossible=self.impossible or (other.impossible and not has_day and not has_hour),
        )

    def as_set(self, intent: str, now: datetime) -> "When":
        """A bare length counts from now. An alarm for "six" is for the morning, unless that hour comes soon today."""
        if self.lasting and intent == "remind.timer" and not (self.delay or self.rule):
            return When(delay=self.lasting, lasting=self.lasting, unread=self.unread)
        if self.lasting and not (self.names_a_time or self.day or self.rule):
            return replace(self, delay=self.lasting)
        hours = [clock.at.hour % 12 for clock in self.clocks if clock.either_half]
        if intent not in _SOON_HOURS or self.part or not hours or min(hours) < _EARLIEST_ALARM_HOUR:
            return self
        is_today = not self.rule and self.day in (None, now.date())
        is_soon = is_today and any(0 <= hour + 12 - now.hour <= _SOON_HOURS[intent] for hour in hours)
        return self if is_soon else replace(self, part="morning")

    def for_a_gathering(self) -> "When":
        """Gatherings at seven or eight are in the evening, unless the words say otherwise."""
        if self.part is None and any(clock.either_half and clock.at.hour in (7, 8) for clock in self.clocks):
            return replace(self, part="evening")
        return self

    def nearest_to(self, clock: time) -> "When":
        """With each clock that may be in either half of the day put in the half nearest to `clock`."""

        def minutes_apart(other: time) -> int:
            minutes = (other.hour - clock.hour) * 60 + other.minute - clock.minute
            return min(minutes % 1440, -minutes % 1440)

        settled = (said.settled(min(said.readings(self.part), key=minutes_apart)) for said in self.clocks)
        return replace(self, clocks=tuple(settled))

    def schedule(self, now: datetime, zone: Zone) -> Schedule | None:
        return next(iter(self.schedules(now, zone)), None)

    def schedules(self, now: datetime, zone: Zone) -> list[Schedule]:
        """One for each time meant, soonest first; none if no time of day is fixed. A past day stays in the past."""
        if not self.names_a_time:
            return []
        now = zone.local(now)
        civil_now, ahead = now.replace(tzinfo=None), self.ahead or timedelta()
        if self._counts_from_now(now.date()):
            due = zone.local(now + (self.delay or self._interval or timedelta()) - ahead)
            start = due.replace(tzinfo=None)
            found = [Schedule(self._first_after(start, civil_now) or start, self.rule, due.utcoffset())]
        else:
            clocks = self.clocks or (Clock(time(PART_HOURS[self.part or "morning"])),)
            place = self._recurring if self.rule else self._single
            found = [schedule for clock in clocks for schedule in place(clock, civil_now)]
            if self._interval:
                found = [replace(one, utc_offset=zone.instant(one.start).utcoffset()) for one in found]
        return sorted(set(found), key=lambda schedule: schedule.start)

    def first_day(self, now: datetime) -> date | None:
        """The first day meant, even if no hour is."""
        day = (now + self.delay).date() if self.delay else self.day
        if self.period and not self.days and self.period[0] <= now.date() <= self.period[1]:
            day = now.date()
        if not self.rule:
            return day
        civil_now = now.replace(tzinfo=None)
        if self.clocks and (found := [one for clock in self.clocks for one in self._recurring(clock, civil_now)]):
            return min(schedule.start for schedule in found).date()
        first = self._first_after(datetime.combine(day or now.date(), time(23, 59, 59)), civil_now.replace(second=0))
        return first.date() if first else None

    def end(self, start: datetime, zone: Zone) -> datetime | None:
        """The instant that `until` means, seen from `start`: as a day ends, or as a period begins."""
        until, start = self.until, zone.local(zone.instant(start))
        if until is None or until.impossible:
            return None
        if span := until.lasting or until.delay:
            # Just short of whole days, so that daily for a week is seven times.
            civil_end = start.replace(tzinfo=None) + span - timedelta(seconds=1)
            return zone.instant(civil_end) if span >= _DAY else zone.local(start + span)
        if until.clocks and not until.day:
            return min(zone.next_at(clock, start) for clock in until.times_of_day())
        if schedule := until.schedule(start, zone):
            return schedule.first(zone)
        if until.days:
            return zone.at(until.days[-1] + _DAY, time())
        if until.period:
            first, last = until.period
            return zone.at(first if first > start.date() else last + _DAY, time())
        return None

    def _counts_from_now(self, today: date) -> bool:
        """As "in an hour" and "every four hours" do."""
        if self.delay:
            return not self.clocks and (self.delay < _DAY or not self.part)
        return not self.clocks and not self.part and (self.day or today) <= today

    def _named_days(self, clock: Clock, now: datetime) -> list[date]:
        if clock.day or self.delay:
            return [clock.day or (now + (self.delay or timedelta())).date()]
        return list(self.days)

    def _on(self, day: date, reading: time, clock: Clock, now: datetime) -> datetime:
        """The small hours of a day's night fall on the next date, unless that night is still going on."""
        moment = datetime.combine(day, reading)
        is_still_to_come = day == now.date() and moment > now
        return moment + _DAY if self._is_after_midnight(reading, clock) and not is_still_to_come else moment

    def _is_after_midnight(self, reading: time, clock: Clock) -> bool:
        return clock.ends_day or (self.part in ("evening", "night") and reading < _NIGHT_ENDS)

    def _by_daytime(self, clock: Clock) -> list[time]:
        """With no other hint, one to six o'clock is in the afternoon, and seven to eleven in the morning."""
        return sorted(clock.readings(self.part), key=lambda reading: reading.hour not in _DAYTIME_HOURS)

    def _single(self, clock: Clock, now: datetime) -> list[Schedule]:
        readings, ahead = self._by_daytime(clock), self.ahead or timedelta()
        named = self._named_days(clock, now)
        choices = [[day] for day in named] or [self.dates() or [now.date(), now.date() + _DAY]]
        found = []
        for days in choices:
            meant = readings if now.date() in days else readings[:1]
            moments = sorted(
                self._on(day, reading, clock, now) if self.day or named else datetime.combine(day, reading)
                for day in days
                for reading in meant
            )
            waking = (one for one in moments if one > now and (len(meant) == 1 or one.time() >= _WAKING))
            found.append(Schedule(next(waking, moments[-1]) - ahead))
        return found

    def _recurring(self, clock: Clock, now: datetime) -> list[Schedule]:
        if clock.rule and clock.rule != self.rule:
            return replace(self, rule=clock.rule)._recurring(clock, now)
        ahead, reading = self.ahead or timedelta(), self._by_daytime(clock)[0]
        named = self._named_days(clock, now) or ([self.period[0]] if self.period else [])
        ends = [self.until._by_daytime(end)[0] for end in self.until.clocks] if self.until else []
        is_under_way = any(reading <= now.time() < end for end in ends)
        if self._interval and not named and not is_under_way:
            anchors = [replace(self, ahead=None)._single(clock, now)[0].start]
        else:
            anchors = [datetime.combine(day, reading) for day in named or [now.date()]]
        rule = Rule.parse(self.rule)
        found = []
        for anchor in anchors:
            is_next_day = (named or rule.names_days) and not self._interval and self._is_after_midnight(reading, clock)
            shift = (_DAY if is_next_day else timedelta()) - ahead
            if not named and not rule.names_days and not self._interval and anchor + shift <= now:
                anchor += _DAY
            if first := self._first_after(anchor, now - shift, is_fixed=bool(named)):
                days_moved = ((first + shift).date() - first.date()).days
                found.append(Schedule(first + shift, str(rule.moved(days_moved)) if days_moved else self.rule))
        return found

    def _first_after(self, anchor: datetime, now: datetime, *, is_fixed: bool = False) -> datetime | None:
        """Its first occurrence after `now`. "Every other Monday" begins on the next Monday, whichever week that is."""
        if not self.rule:
            return anchor
        rule = Rule.parse(self.rule)
        if rule.elapsed_step and anchor < now:  # Spares counting every minute since a day long past.
            anchor += (now - anchor) // rule.elapsed_step * rule.elapsed_step
        if rule.names_days and not rule.elapsed_step:
            every_one = rrulestr(str(replace(rule, interval=1)), dtstart=anchor)
            anchor = (every_one.after(anchor, inc=True) if is_fixed else every_one.after(now)) or anchor
        first: datetime | None = rrulestr(self.rule, dtstart=anchor).after(now)
        return first


DAILY = When(rule=str(Rule("DAILY")))
