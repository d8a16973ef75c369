"""Reads the appointments of an ICS file or URL, with icalendar and recurring-ical-events."""

import logging
from collections.abc import Mapping
from datetime import date, datetime, time
from math import prod
from pathlib import Path
from typing import Any

import httpx

from robot_agent.calendars.settings import URL_SCHEMES, CalendarSettings
from robot_agent.civil_time import Zone
from robot_agent.config import read_text
from robot_agent.errors import InputError
from robot_agent.messages import Appointment, Outcome, ReadCalendar, Status

MAX_BYTES, MOST_APPOINTMENTS, MOST_TITLE_CHARS = 10_000_000, 3000, 120
_TIMEOUT_S = 20
_log = logging.getLogger(__name__)


def serve(action: ReadCalendar, calendars: Mapping[str, CalendarSettings], zone: Zone) -> Outcome:
    try:
        found = read_appointments(calendars[action.name].source, action.since, action.until, zone)
    except InputError as error:
        _log.warning("the calendar %r: %s", action.name, error)
        return Outcome(action.id, Status.FAILED, "the calendar cannot be read")
    return Outcome(action.id, Status.DONE, appointments=found)


def read_appointments(source: str, since: datetime, until: datetime, zone: Zone) -> tuple[Appointment, ...]:
    """Soonest first. A URL may hold a secret, so no error repeats it."""
    # Most homes have no calendar, and need not load these.
    import recurring_ical_events
    from icalendar import Calendar

    is_url = source.lower().startswith(URL_SCHEMES)
    text, where = (_fetched(source), "its URL") if is_url else (read_text(Path(source), MAX_BYTES), source)
    if not text.lstrip().upper().startswith("BEGIN:VCALENDAR"):
        raise InputError(f"{where}: not an ICS calendar; export it as .ics, or use its iCal address")
    try:
        calendars = Calendar.from_ical(text.strip().encode(), multiple=True)
        if not calendars:
            raise ValueError("it has no end")
        if any(_is_restless(event) for each in calendars for event in each.walk("VEVENT")):
            raise InputError(f"{where}: an event repeats more often than hourly; remove it")
        events = [
            event
            for each in calendars
            for event in recurring_ical_events.of(each, skip_bad_series=True).between(since, until)
            if str(event.get("STATUS", "")).upper() != "CANCELLED"
        ]
        found = sorted({_appointment(event, zone) for event in events}, key=lambda each: (each.starts, each.title))
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        raise InputError(
            f"{where}: the calendar is damaged or cut short ({str(error)[:80]}); export it again"
        ) from None
    return tuple(found[:MOST_APPOINTMENTS])


def _fetched(url: str) -> str:
    content = bytearray()
    try:
        address = f"https{url[len('webcal') :]}" if url.lower().startswith("webcal") else url
        with httpx.stream("GET", address, timeout=_TIMEOUT_S, follow_redirects=True) as response:
            if not response.is_success:
                raise InputError(f"its URL answers with status {response.status_code}; check the address")
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MAX_BYTES:
                    raise InputError(f"its URL gives more than the limit of {MAX_BYTES:,} bytes")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise InputError(f"its URL is out of reach ({type(error).__name__}); check the address") from None
    return content.decode("utf-8-sig", errors="replace")


def _is_restless(event: Any) -> bool:
    """Unfolding such a rule for a year would take minutes."""
    rules = event.get("RRULE", [])
    return any(
        {"SECONDLY", "MINUTELY"} & set(rule.get("FREQ", ()))
        or prod(len(rule.get(part, [0])) for part in ("BYMINUTE", "BYSECOND")) > 1
        for rule in (rules if isinstance(rules, list) else [rules])
    )


def _appointment(event: Any, zone: Zone) -> Appointment:
    title = "".join(each if each.isprintable() else " " for each in str(event.get("SUMMARY", ""))[:MOST_TITLE_CHARS])
    return Appointment(
        " ".join(title.split()),
        _instant(event["DTSTART"].dt, zone),
        _instant(event["DTEND"].dt, zone),
        is_all_day=not isinstance(event["DTSTART"].dt, datetime),
        is_private=str(event.get("CLASS", "")).upper() in ("PRIVATE", "CONFIDENTIAL"),
    )


def _instant(moment: date, zone: Zone) -> datetime:
    return zone.instant(moment) if isinstance(moment, datetime) else zone.at(moment, time())
