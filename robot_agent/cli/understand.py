"""The `understand` command."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robot_agent.civil_time import Zone, local_iso
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, LanguageOption, LlmOption, ProfileOption, emit

if TYPE_CHECKING:
    from robot_agent.dialogue.reading import Reading

app = typer.Typer()


@app.command()
def understand(
    at: AtOption = None,
    home: Annotated[str, typer.Option("--home", help="A built-in home's name, or a YAML file.")] = "cottage",
    llm: LlmOption = "none",
    profile: ProfileOption = "default",
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how each line of standard input is understood, as if said to the robot. Nothing is done or kept."""
    from robot_agent.assembly.reader import Reader
    from robot_agent.home.layout import load_home
    from robot_agent.language.choice import open_model
    from robot_agent.profile import load_profile

    layout, settings = load_home(home), load_profile(profile, language)
    zone = Zone(layout.timezone)
    now, reader = moment(at, zone), Reader(settings, layout, open_model(llm, settings.language, seed=0))
    for text in typed_lines():
        readings = reader.read(text, now)
        readable = " + ".join(_readable(_described(reading, now, zone)) for reading in readings)
        emit(as_json, {"text": text, **line_of(readings, now, zone)}, readable)


def line_of(readings: "list[Reading]", now: datetime, zone: Zone) -> dict[str, Any]:
    from robot_agent.dialogue.reading import main_reading

    main = main_reading(readings)
    extras = {
        "also": [_described(reading, now, zone) for reading in readings if reading is not main],
        "by_model": any(reading.by_model for reading in readings),
    }
    return _described(main, now, zone) | {name: value for name, value in extras.items() if value}


def _described(reading: "Reading", now: datetime, zone: Zone) -> dict[str, Any]:
    """A time that was not read whole is left out, since the robot would ask about it."""
    slots, when = reading.slots, reading.slots.when
    schedules = [] if when.unread else when.schedules(now, zone)
    day = None if when.unread or when.impossible else when.first_day(now)
    moments = [local_iso(schedule.first(zone)) for schedule in schedules]
    values = {
        "tool": reading.tool,
        "stance": reading.stance.value if reading.stance.value != "asked_for" else "",
        "who": [each.known or each.words for each in slots.who if each.known or each.words],
        "where": slots.where and (slots.where.known or slots.where.words),
        "thing": next(iter(slots.things), None),
        "when": moments[0] if moments else day and day.isoformat(),
        "other_times": moments[1:],
        "repeat": schedules[0].rule if schedules else when.rule,
        "what": slots.what,
        "entries": list(slots.entries),
        "list": slots.named_list.name,
        "unread": when.unread or slots.condition,
        "confidential": reading.confidential,
        "rivals": list(reading.rivals),
    }
    named = {"act": reading.carried_out, "intent": reading.intent}
    return named | {name: value for name, value in values.items() if value}


def _readable(described: dict[str, Any]) -> str:
    slots = [
        f"{name}: {', '.join(value) if isinstance(value, list) else value}"
        for name, value in described.items()
        if name not in ("act", "intent")
    ]
    return f"{described['intent']} ({'; '.join(slots)})" if slots else str(described["intent"])
