"""Turns what the owner tells `setup`, by flag or when asked, into a home and a way out for alerts."""

import os
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import typer

from robot_agent.cli.home import loaded_map
from robot_agent.cli.output import printable
from robot_agent.cli.trial_alert import named_channels
from robot_agent.config import MAX_YAML_BYTES, fold, one_of, read_text
from robot_agent.errors import InputError
from robot_agent.home.drawing import draw_home
from robot_agent.home.layout import Home, load_home
from robot_agent.home.proposing import propose_rooms
from robot_agent.installation.files import home_text, with_room_names, with_values
from robot_agent.installation.service import Service
from robot_agent.people.enrolment import checked_name
from robot_agent.smart_home.apprise_channels import FROM_ENVIRONMENT, URLS_VARIABLE

AnswerT = TypeVar("AnswerT")


@dataclass(frozen=True)
class Owner:
    """One who is not `is_there` is asked nothing, and has the defaults."""

    is_there: bool

    def says(self, given: str | None, question: str, read: Callable[[str], AnswerT], default: str = "") -> AnswerT:
        """A typed answer that `read` refuses is asked for again, so that a slip loses none before it."""
        while given is None and self.is_there:
            try:
                return read(str(typer.prompt(printable(question), default=default, show_default=bool(default))).strip())
            except InputError as error:
                print(printable(str(error)))
        return read(default if given is None else given)

    def lists(self, given: Sequence[str] | None, question: str, read: Callable[[list[str]], AnswerT]) -> AnswerT:
        """With commas between. An empty place is kept, since rooms are named in order."""
        return self.says(
            ",".join(given) if given else None,
            question,
            lambda typed: read([" ".join(each.split()) for each in typed.split(",")] if typed else []),
        )


@dataclass(frozen=True)
class HomeAnswers:
    """None is what no flag has given."""

    map_file: str | None
    rooms: list[str] | None
    private: list[str] | None
    bedrooms: list[str] | None
    residents: list[str] | None
    carers: list[str] | None


def described_home(file: Path, given: HomeAnswers, radius_m: float, owner: Owner) -> str:
    """The text of the home. One that exists is added to, and not asked about, unless another map is given."""
    home = load_home(str(file)) if file.exists() else None
    new_map = given.map_file and Path(given.map_file).expanduser().resolve()
    if home and home.map and new_map == (file.parent / Path(home.map).expanduser()).resolve():
        new_map = None
    if home and not new_map and (not given.rooms or _names_its_rooms(given.rooms, home)):
        text, rooms, owner = read_text(file, MAX_YAML_BYTES), list(home.rooms), Owner(is_there=False)
    else:
        text, rooms = _proposed(given, radius_m, owner)
    marks: dict[str, dict[str, bool]] = {}
    for mark, flagged, question in (
        ("private", given.private, "Which are private, such as bathrooms?"),
        ("sleeping", given.bedrooms, "Which are slept in?"),
    ):
        for room in owner.lists(flagged, question, lambda typed: [one_of("room", fold(e), rooms) for e in typed if e]):
            marks.setdefault(room, {})[mark] = True
    residents = owner.lists(given.residents, "Who lives here? (names, with commas)", _checked_names)
    carers = owner.lists(given.carers, "Who looks after them? (names, if anyone)", _checked_names)
    roles = dict.fromkeys(residents, "resident") | dict.fromkeys(carers, "carer")
    return with_values(text, {"rooms": marks, "residents": roles})


def route_alerts(service: Service, places: Sequence[str]) -> None:
    """Each is a webhook's URL, an Apprise URL or an Apprise file. They replace those of an earlier run."""
    places = [each for each in places if each.lower() != "nowhere"]
    webhooks = [each for each in places if each.lower().startswith(("http://", "https://"))]
    urls = [each for each in places if "://" in each and each not in webhooks]
    files = [str(Path(each).expanduser().absolute()) for each in places if "://" not in each]
    if len(webhooks) > 1 or len(files) + bool(urls) > 1:
        raise InputError("--alert: give at most one webhook, and either Apprise URLs or one file that lists them")
    if urls:
        os.environ[URLS_VARIABLE] = " ".join(urls)
    ways = {"alert_apprise": FROM_ENVIRONMENT if urls else "".join(files), "alert_webhook": "".join(webhooks)}
    try:
        named_channels(*ways.values())
    except InputError as error:
        raise InputError(f"--alert: {str(error).partition(': ')[2]}") from None
    if urls:
        service.variables[URLS_VARIABLE] = os.environ[URLS_VARIABLE]
    service.arguments = {name: value for name, value in (service.arguments | ways).items() if value}


def _names_its_rooms(names: Sequence[str], home: Home) -> bool:
    return all(home.room_named(name) for name in ",".join(names).split(",") if name.strip())


def _checked_names(typed: Sequence[str]) -> list[str]:
    return [checked_name(name) for name in typed if name]


def _proposed(given: HomeAnswers, radius_m: float, owner: Owner) -> tuple[str, list[str]]:
    text, numbered = owner.says(given.map_file, "Where is the map's YAML file?", partial(_from_map, radius_m=radius_m))
    with tempfile.TemporaryDirectory() as folder:
        if owner.is_there and not given.rooms:
            (draft := Path(folder, "home.yaml")).write_text(text, encoding="utf-8")
            draw_home(load_home(str(draft))).save(picture := Path(folder, "rooms.png"))
            print(f"The map shows {len(numbered)} rooms. Open {picture} to see them.")
        return owner.lists(
            given.rooms, "What are they called? (in order, with commas)", partial(_named, text, numbered)
        )


def _from_map(typed: str, radius_m: float) -> tuple[str, list[str]]:
    if not typed:
        raise InputError("no map is named; give --map, with the YAML file that Nav2's map saver wrote")
    path = Path(typed).expanduser()
    proposal = propose_rooms(loaded_map(path), radius_m)
    return home_text(str(path.resolve()), proposal), list(proposal.places)


def _named(text: str, numbered: list[str], typed: list[str]) -> tuple[str, list[str]]:
    names = [fold(each) for each in typed]
    if len(names) > len(numbered):
        raise InputError(f"{len(names)} rooms are named, and the map shows {len(numbered)}; add the rest to the file")
    rooms = [name or number for name, number in zip([*names, *numbered[len(names) :]], numbered, strict=True)]
    if len(set(rooms)) < len(rooms):
        raise InputError("two rooms have the same name; tell them apart")
    return with_room_names(text, names), rooms
