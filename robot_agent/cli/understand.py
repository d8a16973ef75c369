"""The `understand` command."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robot_agent.civil_time import Zone, local_iso
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, ProfileOption, emit

if TYPE_CHECKING:
    from robot_agent.dialogue.request import Request

app = typer.Typer()


@app.command()
def understand(
    at: AtOption = None,
    home: Annotated[str, typer.Option("--home", help="A built-in home's name, or a YAML file.")] = "cottage",
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Show how each line of standard input is understood, as if said to the robot. Nothing is done or kept."""
    from robot_agent.assembly import build_understanding
    from robot_agent.dialogue.request import main_request
    from robot_agent.home.layout import load_home
    from robot_agent.profile import load_profile

    layout = load_home(home)
    zone = Zone(layout.timezone)
    now, understanding = moment(at, zone), build_understanding(load_profile(profile), layout)
    for text in typed_lines():
        requests = understanding.requests(text, now)
        main = main_request(requests)
        result = {"text": text, **_described(main, now, zone)}
        if others := [_described(request, now, zone) for request in requests if request is not main]:
            result["also"] = others
        emit(as_json, result, " + ".join(_readable(_described(request, now, zone)) for request in requests))


def _described(request: "Request", now: datetime, zone: Zone) -> dict[str, Any]:
    when = request.when
    schedule = when.schedule(now, zone) if when else None
    day = when.day.isoformat() if when and when.day else None
    slots = {
        "who": [*request.people, *filter(None, [request.unknown_person])],
        "where": request.room or request.unknown_place,
        "thing": request.thing,
        "when": local_iso(schedule.first(zone)) if schedule else day,
        "repeat": schedule and schedule.rule,
        "what": request.what,
        "confidential": request.confidential,
        "rivals": list(request.rivals),
    }
    return {"act": request.act, "intent": request.intent} | {name: value for name, value in slots.items() if value}


def _readable(described: dict[str, Any]) -> str:
    slots = [
        f"{name}: {', '.join(value) if isinstance(value, list) else value}"
        for name, value in described.items()
        if name not in ("act", "intent")
    ]
    return f"{described['intent']} ({'; '.join(slots)})" if slots else str(described["intent"])
