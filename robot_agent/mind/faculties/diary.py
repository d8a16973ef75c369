"""The appointments in the profile's calendars. The last reading of each is stored, so they are known offline."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.calendars.settings import CalendarSettings
from robot_agent.config import fold
from robot_agent.memory.audience import Audience
from robot_agent.messages import Appointment, Outcome, ReadCalendar, Status
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.intention import Proposal
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

_READ_EVERY = timedelta(minutes=30)
_FIRST_READING_WAIT = timedelta(seconds=30)
_BACK, _AHEAD = timedelta(days=7), timedelta(days=366)
_STALE_AFTER_DAYS = 2


@dataclass(kw_only=True)
class _Reading(Item):
    stored_as = "calendar"
    name: str
    read_on: date
    appointments: tuple[Appointment, ...]


@dataclass(frozen=True)
class Booking:
    """`person` is None in the household's own calendar."""

    appointment: Appointment
    person: str | None


class Diary:
    def __init__(self, calendars: Mapping[str, CalendarSettings], store: Store, outbox: Outbox, clock: Clock) -> None:
        self._calendars, self._outbox, self._clock = calendars, outbox, clock
        self._readings = Items(store, _Reading)
        self._asked_at: datetime | None = None
        self._awaited: dict[int, str] = {}

    @property
    def is_loading(self) -> bool:
        """Only just after the start."""
        is_unread = self._calendars and (self._asked_at is None or self._awaited)
        return bool(is_unread) and not self._clock.is_due(self._clock.started_at + _FIRST_READING_WAIT)

    @property
    def is_stale(self) -> bool:
        today, read_on = self._clock.now.date(), {each.name: each.read_on for each in self._readings}
        return any((today - read_on.get(name, date.min)).days >= _STALE_AFTER_DAYS for name in self._calendars)

    def bookings(self, days: Collection[date], audience: Audience) -> list[Booking]:
        """Those on any of `days`, or else all to come. A guest hears none, and only its person a private one."""
        found = [
            Booking(each, calendar.person)
            for reading in self._readings
            if (calendar := self._calendars.get(reading.name)) and audience.is_trusted
            for each in reading.appointments
            if (any(_falls_on(each, day) for day in days) if days else each.ends > self._clock.now)
            and not ((each.is_private or calendar.private) and not _is_alone(calendar.person, audience))
        ]
        return sorted(dict.fromkeys(found), key=lambda each: each.appointment.starts)

    def is_busy(self, person: str, since: datetime, until: datetime) -> bool:
        return any(
            each.starts < until and since < each.ends and not each.is_all_day
            for reading in self._readings
            if (calendar := self._calendars.get(reading.name)) and fold(calendar.person or person) == fold(person)
            for each in reading.appointments
        )

    def propose(self) -> Iterable[Proposal]:
        now, asked_at = self._clock.now, self._asked_at
        if asked_at is None:
            for gone in (each for each in self._readings if each.name not in self._calendars):
                self._readings.remove(gone)
        if asked_at is None or (self._calendars and (now < asked_at or self._clock.is_due(asked_at + _READ_EVERY))):
            midnight = self._clock.zone.at(now.date(), time())
            actions = [
                ReadCalendar(self._outbox.new_id(), name, midnight - _BACK, midnight + _AHEAD)
                for name in self._calendars
            ]
            self._asked_at, self._awaited = now, {each.id: each.name for each in actions}
            self._outbox.actions += actions
        return ()

    def receive(self, outcome: Outcome) -> None:
        name = self._awaited.pop(outcome.action_id, None)
        if name is not None and outcome.status is Status.DONE:
            old = next((each for each in self._readings if each.name == name), None)
            new = _Reading(
                id=old.id if old else 0, name=name, read_on=self._clock.now.date(), appointments=outcome.appointments
            )
            if new != old:
                self._readings.save(new)


def _falls_on(appointment: Appointment, day: date) -> bool:
    last = max(appointment.starts, appointment.ends - timedelta(seconds=1))
    return appointment.starts.date() <= day <= last.date()


def _is_alone(person: str | None, audience: Audience) -> bool:
    return all(each.is_called(person) for each in audience.listeners)
