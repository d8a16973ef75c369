"""The `calendar` commands."""

import sys
from contextlib import closing
from datetime import time, timedelta
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.civil_time import Zone, local_iso
from robot_agent.cli.lines import AtOption, moment
from robot_agent.cli.output import JsonOption, emit

app = typer.Typer(no_args_is_help=True)


@app.command()
def show(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="An ICS file, or its URL.")],
    days: Annotated[int, typer.Option(min=1, max=366, help="How many days to show.")] = 7,
    at: AtOption = None,
    as_json: JsonOption = False,
) -> None:
    """List a calendar's coming appointments as the robot reads them, in this machine's time zone."""
    from robot_agent.calendars.reading import read_appointments

    zone = Zone()
    today = moment(at, zone).date()
    for each in read_appointments(source, zone.at(today, time()), zone.at(today + timedelta(days), time()), zone):
        result = {
            "title": each.title,
            "starts": local_iso(each.starts),
            "ends": local_iso(each.ends),
            "all_day": each.is_all_day,
        }
        hour = "all day" if each.is_all_day else f"{each.starts:%H:%M}"
        emit(as_json, result, f"{each.starts:%a %Y-%m-%d} {hour:7} {each.title}")


@app.command()
def export(
    memory: Annotated[Path, typer.Option("--memory", metavar="DB", help="The memory file.")],
    person: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Only this person's, with their confidences.")
    ] = None,
) -> None:
    """Print the open reminders and alarms as ICS."""
    from robot_agent.commitments.commitment import Commitment, Kind
    from robot_agent.config import fold
    from robot_agent.locales import catalogue
    from robot_agent.locales.streams import open_stream
    from robot_agent.memory.audience import HOUSEHOLD, Audience
    from robot_agent.store.database import Store
    from robot_agent.store.items import Items
    from robot_agent.transfer.ics import ics_of

    audience, now = Audience.alone_with(person) if person else HOUSEHOLD, moment(None, Zone())
    with closing(Store(memory, create=False, read_only=True)) as store:
        stream = open_stream(store)
        reminders = [
            (each, catalogue.language(stream.lexicon.code).say("agenda.title", one=each, names_person=person is None))
            for each in Items(store, Commitment)
            if each.kind is Kind.REMINDER
            and each.form != "timer"
            and (person is None or fold(each.to or "") == fold(person))
            and all(map(audience.may_hear, stream.get_many(each.records)))
        ]
    sys.stdout.buffer.write(ics_of(reminders, now))
