"""The broad agenda that each day begins with, and the hours in which it falls."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.sentences import listed
from robot_agent.locales.en.wording.time_phrases import clock_phrase
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import Content, numbered
from robot_agent.store.items import Item

HOUR = timedelta(hours=1)
_DEFAULT_DAY = (time(7), time(22))
# Each part of the day: its hours, and the one in which to call on someone whose habits are not known.
_PERIODS = {"morning": (range(12), 10), "afternoon": (range(12, 18), 16), "evening": (range(18, 24), 19)}
_REST = "rest between rounds"
_ON_THEIR_MIND = 5.5
_NOTES = 8


@dataclass(kw_only=True)
class DayPlan(Item):
    """`company` maps an hour to the person who is to have some in it. `next_hour` is the first not yet refined."""

    stored_as = "day plan"
    day: date
    company: dict[int, str]
    next_hour: datetime
    ends: datetime


def waking_hours(situation: Situation) -> tuple[datetime, datetime]:
    quiet, zone = situation.home.quiet_hours, situation.zone
    rise, retire = (quiet.end, quiet.start) if quiet else _DEFAULT_DAY
    start = zone.at(situation.now.date(), rise)
    return start, min(zone.next_at(retire, start), zone.next_at(time(0), start))


def draw_up(situation: Situation, then: Callable[[DayPlan], object]) -> None:
    """The model chooses whom to keep company; without it, whoever had most on their mind yesterday."""
    notes, residents = _notes(situation), situation.household.residents
    activities = {_REST: "", **{f"keep {name} company": name for name in residents}}

    def adopt(content: Content | None) -> None:
        weighty = [in_third_person(memory) for memory in notes if memory.importance >= _ON_THEIR_MIND]
        in_need = dict.fromkeys(name for text in weighty for name in residents if mentions(text, name))
        chosen = {period: activities[content[period]] for period in _PERIODS} if content else {}
        if not any(chosen.values()):
            chosen = dict(zip(("afternoon", "evening"), in_need, strict=False))
        then(_into_hours(situation, chosen, notes))

    if not notes or not situation.settings.remarks_per_day:
        then(_into_hours(situation, {}, []))
        return
    blanks = {
        "persona": situation.persona.described,
        "day": f"{situation.now:%A}",
        "notes": numbered([in_third_person(memory) for memory in notes]),
        "activities": "; ".join(activities),
    }
    properties = {period: {"type": "string", "enum": list(activities)} for period in _PERIODS}
    situation.thoughts.ask("plan", blanks, properties, adopt, max_tokens=80)


def _notes(situation: Situation) -> list[Memory]:
    """Yesterday's weightiest memories, what is promised for today, and the portraits."""
    stream, today = situation.stream, situation.now.date()
    recent = stream.latest(HOUSEHOLD, [Source.TOLD, Source.GIVEN], 100, since=situation.now - 36 * HOUR)
    promised = [each.record_id for each in situation.commitments if each.due and each.due.date() == today]
    others = stream.get_many(filter(None, [*promised[:2], *(each.record_id for each in situation.portraits)]))
    weightiest = sorted(recent, key=lambda memory: -memory.importance)[: _NOTES // 2]
    return [memory for memory in (*weightiest, *others) if HOUSEHOLD.may_hear(memory)][:_NOTES]


def _into_hours(situation: Situation, chosen: dict[str, str], notes: list[Memory]) -> DayPlan:
    now, (start, end) = situation.now, waking_hours(situation)
    first = max(start, now).replace(minute=0, second=0, microsecond=0)
    hours_left = range(first.hour + 1, (end - timedelta(minutes=30)).hour + 1)
    company: dict[int, str] = {}
    aims = ["watch over the house"]
    for period, person in chosen.items():
        hour = _hour_for(situation, person, period, hours_left) if person else None
        if hour is not None and person not in company.values():
            company[hour] = person
            aims.append(f"keep {person} company in the {period}")
    if any(each.due and each.due.date() == now.date() for each in situation.commitments):
        aims.append("keep my promises")
    agenda = f"Plan for {now:%A}: {listed([*aims, 'stay charged'])}."
    shown = tuple(memory.id for memory in notes)
    broad = situation.note(Draft(source=Source.PLANNED, text=agenda, time=now, importance=3, shown=shown))
    calls = "".join(f" At {clock_phrase(time(hour))}, time with {name}." for hour, name in company.items())
    text = f"Hour by hour: a round of the house each hour from {clock_phrase(first)} to {clock_phrase(end)}.{calls}"
    hourly = situation.note(Draft(source=Source.PLANNED, text=text, time=now, importance=2, evidence=(broad.id,)))
    return DayPlan(record_id=hourly.id, day=now.date(), company=company, next_hour=first, ends=end)


def _hour_for(situation: Situation, person: str, period: str, hours_left: range) -> int | None:
    """An hour in which they are usually at home, and not in a bedroom."""
    (span, usual), rooms = _PERIODS[period], situation.home.rooms
    habits = [each for each in situation.routines_today() if each.person == person and each.pattern == "stays"]
    public = [each for each in habits if each.room in rooms and not rooms[each.room].sleeping]
    hours = [
        hour
        for hour in hours_left
        if hour in span and (not habits or any(each.covers(time(hour, 30)) for each in public))
    ]
    return min(hours, key=lambda hour: abs(hour - usual), default=None)
