"""The household talk of `utterances.txt`, and whether each line is understood as it is labelled."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from robot_agent.assembly import build_understanding
from robot_agent.civil_time import Zone
from robot_agent.dialogue.request import Request
from robot_agent.dialogue.understanding import Understanding
from robot_agent.home.layout import load_home
from robot_agent.profile import load_profile

ZONE = Zone("Europe/London")
NOW = ZONE.parse("2027-06-07T09:00")


@dataclass(frozen=True)
class Utterance:
    text: str
    intents: tuple[str, ...]
    private: bool
    slots: dict[str, str]

    def unpunctuated(self) -> "Utterance":
        return replace(self, text=_plain(self.text))


def household_understanding() -> Understanding:
    residents = dict.fromkeys(("Ada", "Ben", "Clara", "Dev"), "resident")
    return build_understanding(load_profile(), load_home("cottage").model_copy(update={"residents": residents}))


def utterances() -> Iterator[Utterance]:
    heading = ""
    for line in Path(__file__).with_name("utterances.txt").read_text().splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            text, _, slots = line.partition(" | ")
            intents = tuple(heading.removesuffix(" private").split(" + "))
            yield Utterance(text, intents, heading.endswith(" private"), dict(re.findall(r"(\w+)=([^;]+)", slots)))


def fault(understanding: Understanding, said: Utterance) -> str | None:
    """How `said` is misunderstood, if it is."""
    is_cry = understanding.is_cry_for_help(said.text)
    if is_cry or said.intents == ("help",):
        return None if is_cry == (said.intents == ("help",)) else "false alarm" if is_cry else "cry missed"
    requests = understanding.requests(said.text, NOW)
    if said.private and not all(request.confidential for request in requests):
        return "confidence missed"
    if not said.private and any(each.confidential and each.act != "ask" for each in requests):
        return "needless confidence"
    if len(requests) != len(said.intents) or not all(map(_fits, requests, said.intents)):
        return f"taken as {' + '.join(request.intent for request in requests)}"
    found = _slots(requests[-1])
    wrong = {name: found[name] for name, value in said.slots.items() if _plain(found[name]) != _plain(value)}
    return f"slots {wrong}" if wrong else None


def _fits(request: Request, expected: str) -> bool:
    return bool({request.intent, f"{request.act}*"} & set(expected.split("/")))


def _slots(request: Request) -> dict[str, str]:
    schedule = request.when.schedule(NOW, ZONE) if request.when else None
    due = schedule.first(ZONE) if schedule else None
    return {
        "who": ",".join(sorted(request.people)),
        "stranger": request.unknown_person or "",
        "room": request.room or "",
        "place": request.unknown_place or "",
        "thing": request.thing or "",
        "what": request.what,
        "due": f"{(due.date() - NOW.date()).days} {due:%H:%M}" if due else "",
        "rule": request.when.repeat.get("FREQ", "") if request.when else "",
    }


def _plain(text: str) -> str:
    return re.sub(r"[,!?;]|[.:](?!\d)", "", text).lower()
