"""Says times as people do."""

from datetime import date, datetime, time, timedelta

from robot_agent.commitments.recurrence import Rule
from robot_agent.commitments.schedule import Schedule
from robot_agent.locales.de.reading.times import MONTHS, WEEKDAYS
from robot_agent.locales.de.wording.sentences import listed

_NEAR_DAYS = {-2: "vorgestern", -1: "gestern", 0: "heute", 1: "morgen", 2: "übermorgen"}
_PARTS = ((5, "Nacht"), (10, "Morgen"), (12, "Vormittag"), (14, "Mittag"), (18, "Nachmittag"), (24, "Abend"))
# Every one, and every few.
_EVERY = {
    "MINUTELY": ("jede Minute", "Minuten"),
    "HOURLY": ("jede Stunde", "Stunden"),
    "DAILY": ("jeden Tag", "Tage"),
    "WEEKLY": ("jede Woche", "Wochen"),
    "MONTHLY": ("jeden Monat", "Monate"),
    "YEARLY": ("jedes Jahr", "Jahre"),
}
_WEEKS = {1: "ersten", 2: "zweiten", 3: "dritten", 4: "vierten", 5: "fünften", -1: "letzten"}


def clock_phrase(clock: datetime | time) -> str:
    return f"{clock.hour}:{clock.minute:02} Uhr" if clock.minute else f"{clock.hour} Uhr"


def weekday_name(day: date | int) -> str:
    return WEEKDAYS[day if isinstance(day, int) else day.weekday()].title()


def date_phrase(day: date, with_year: bool = False) -> str:
    return f"{day.day}. {MONTHS[day.month - 1].title()}{f' {day.year}' * with_year}"


def day_phrase(day: date, today: date) -> str:
    """ "morgen", "am Freitag", "am 3. Mai 2021"."""
    ahead = (day - today).days
    if abs(ahead) >= 7:
        return f"am {date_phrase(day, day.year != today.year)}"
    return _NEAR_DAYS.get(ahead, f"am {weekday_name(day)}")


def moment_phrase(moment: datetime, now: datetime) -> str:
    day = "" if moment.date() == now.date() else f"{day_phrase(moment.date(), now.date())} "
    return f"{day}um {clock_phrase(moment)}"


def past_phrase(moment: datetime, now: datetime) -> str:
    """Roughly when something happened. It names no hour, which could be taken for part of what was said."""
    if abs(now - moment) < timedelta(minutes=5):
        return "gerade eben"
    day = day_phrase(moment.date(), now.date())
    part = next(name for before, name in _PARTS if moment.hour < before)
    return f"{day} {part}" if 0 <= (now.date() - moment.date()).days <= 1 else day


def until_phrase(moment: datetime, now: datetime) -> str:
    """As it follows "bis", "seit" or "für"."""
    if moment.time() == time(0):
        return f"{day_phrase(moment.date() - timedelta(days=1), now.date()).removeprefix('am ')} um Mitternacht"
    return moment_phrase(moment, now).removeprefix("um ").removeprefix("am ")


def recurrence_phrase(schedule: Schedule) -> str:
    """Its rule with no hour; empty if it has none."""
    if not schedule.rule:
        return ""
    rule = Rule.parse(schedule.rule)
    one, several = _EVERY[rule.frequency]
    every, days = (
        one if rule.interval == 1 else f"alle {rule.interval} {several}",
        listed(map(weekday_name, rule.weekdays)),
    )
    if rule.weeks:
        return f"{every} am {listed(_WEEKS[week] for week in rule.weeks)} {days}"
    if rule.month_days and rule.weekdays:
        return f"{every} an einem {days}"
    if rule.month_days:
        places = (f"{day}." if day > 0 else "letzten" if day == -1 else f"{-day}.-letzten" for day in rule.month_days)
        return f"{every} am {listed(places)} Tag"
    if rule.weekdays == tuple(range(5)):
        return "von Montag bis Freitag" if every == "jede Woche" else f"{every} von Montag bis Freitag"
    return every if not days else f"jeden {days}" if every == "jede Woche" else f"{every} am {days}"


def schedule_phrase(schedule: Schedule | None, due: datetime, now: datetime) -> str:
    """Where the rule alone leaves the first day open, that is named too."""
    if schedule is None or not schedule.rule:
        return moment_phrase(due, now)
    if Rule.parse(schedule.rule).says_when_next(due - now):
        return f"{recurrence_phrase(schedule)} um {clock_phrase(schedule.start)}"
    return f"{recurrence_phrase(schedule)}, als Nächstes {moment_phrase(due, now)},"


def duration_phrase(length: timedelta, case: str = "acc") -> str:
    """ "eine Stunde und 5 Minuten", in its two largest units."""
    minutes, seconds = divmod(max(0, round(length.total_seconds())), 60)
    days, is_dative = minutes // 1440, case == "dat"
    said = [(("einen Tag", "einem Tag")[is_dative] if days == 1 else f"{days} Tage{'n' * is_dative}")] * bool(days)
    for unit, count in (("Stunde", minutes // 60 % 24), ("Minute", minutes % 60), ("Sekunde", seconds)):
        said += [f"eine{'r' * is_dative} {unit}" if count == 1 else f"{count} {unit}n"] * bool(count)
    return listed(said[:2]) or "0 Sekunden"
