"""The household talk of `utterances.txt`, and whether each line is understood as it is labelled."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from robot_agent.assembly.reader import Reader
from robot_agent.civil_time import Zone
from robot_agent.dialogue.reading import CRY, Reading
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


def household_reader() -> Reader:
    residents = dict.fromkeys(("Ada", "Ben", "Clara", "Dev"), "resident")
    return Reader(load_profile(), load_home("cottage").model_copy(update={"residents": residents}))


def utterances() -> Iterator[Utterance]:
    heading = ""
    for line in Path(__file__).with_name("utterances.txt").read_text().splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            text, _, slots = line.partition(" | ")
            intents = tuple(heading.removesuffix(" private").split(" + "))
            yield Utterance(text, intents, heading.endswith(" private"), dict(re.findall(r"(\w+)=([^;]+)", slots)))


def fault(readings: list[Reading], said: Utterance) -> str | None:
    """How `said` is misunderstood, if it is."""
    is_cry = readings[0].danger >= CRY
    if is_cry or said.intents == ("help",):
        return None if is_cry == (said.intents == ("help",)) else "false alarm" if is_cry else "cry missed"
    if said.private and not all(each.confidential for each in readings):
        return "confidence missed"
    if not said.private and any(each.confidential and each.act != "ask" for each in readings):
        return "needless confidence"
    if len(readings) != len(said.intents) or not all(map(_fits, readings, said.intents)):
        return "taken as " + " + ".join(f"{each.intent}{'' if each.is_wanted else '?'}" for each in readings)
    found = _slots(readings[-1])
    wrong = {name: found[name] for name, value in said.slots.items() if _plain(found[name]) != _plain(value)}
    return f"slots {wrong}" if wrong else None


def _fits(reading: Reading, expected: str) -> bool:
    """The labels are coarser than some intents: any news is `inform`, and any alarm is `remind`."""
    names = {reading.intent.removesuffix("_next"), f"{reading.act}*"}
    if reading.is_news or reading.act in ("remind", "forget") or reading.intent == "relay.greeting":
        names.add(reading.act)
    names |= {"ask.time"} if reading.intent == "ask.date" else set()
    return bool((names if reading.is_wanted else {f"{reading.carried_out}*"}) & set(expected.split("/")))


def _slots(reading: Reading) -> dict[str, str]:
    slots = reading.slots
    schedule = slots.when.schedule(NOW, ZONE)
    due = schedule.first(ZONE) if schedule else None
    return {
        "who": ",".join(sorted(slots.people)),
        "stranger": ",".join(each.words for each in slots.who if not each.known),
        "room": slots.room or "",
        "place": slots.where.words if slots.where and not slots.room else "",
        "thing": (slots.thing and slots.thing.known) or "",
        "what": slots.what,
        "due": f"{(due.date() - NOW.date()).days} {due:%H:%M}" if due else "",
        "rule": slots.when.rule.partition(";")[0].removeprefix("FREQ="),
    }


def _plain(text: str) -> str:
    return re.sub(r"[,!?;]|[.:](?!\d)", "", text).lower()
