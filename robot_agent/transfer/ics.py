"""Writes open reminders and alarms as an ICS calendar."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from icalendar import Alarm, Calendar, Event

from robot_agent.commitments.commitment import Commitment


def ics_of(reminders: Iterable[tuple[Commitment, str]], now: datetime) -> bytes:
    """Each comes with its title. Times are floating, since a reminder keeps its hour across a clock change."""
    calendar = Calendar()
    calendar.add("prodid", "-//robot_agent//reminders//EN")
    calendar.add("version", "2.0")
    for reminder, title in reminders:
        if reminder.due:
            calendar.add_component(_event(reminder, reminder.due.replace(tzinfo=None), title, now))
    return bytes(calendar.to_ical())


def _event(reminder: Commitment, due: datetime, title: str, now: datetime) -> Event:
    event, alarm, schedule = Event(), Alarm(), reminder.schedule
    event.add("uid", f"{reminder.id}-{reminder.made_at:%Y%m%dT%H%M%S}@robot-agent.invalid")
    event.add("dtstamp", now)
    event.add("summary", title)
    event.add("dtstart", schedule.start if schedule and schedule.rule else due)
    if schedule and schedule.rule:
        event.add(
            "rrule", f"{schedule.rule};UNTIL={reminder.expires:%Y%m%dT%H%M%S}" if reminder.expires else schedule.rule
        )
        for day in schedule.skipped:
            event.add("exdate", datetime.combine(day, schedule.start.time()))
    for name, value in (("action", "DISPLAY"), ("description", title), ("trigger", timedelta())):
        alarm.add(name, value)
    event.add_component(alarm)
    return event
