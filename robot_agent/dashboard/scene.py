"""The house, the talk and the alerts at one time, less any words that are confided or forgotten."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any

from robot_agent.dashboard.replay import Utterance
from robot_agent.dashboard.source import Source
from robot_agent.memory.audience import Audience
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.household import OPERATOR

_LINES_SHOWN = 80
_ALERTS_SHOWN = 20

OwnStream = Callable[[str], MemoryStream | None]


def scene(source: Source, at: datetime | None, audience: Audience, own_stream: OwnStream) -> dict[str, Any]:
    replay, now = source.replay, source.now()
    at = min(at or now, now)
    with replay.lock:
        _drop_the_forgotten(source, own_stream(source.robot))
        talk, alerts = replay.talk_until(at, _LINES_SHOWN), replay.latest("alert", "", at, _ALERTS_SHOWN)
        house = replay.house_at(at)
        house["robots"] = house["robots"] or {source.robot: {"route": list(replay.plan.docks.values()), "reason": ""}}
        state = {
            "mode": source.mode,
            "agents": list(dict.fromkeys([source.robot, *replay.agents])),
            "at": at,
            "start": replay.start or now,
            "now": now,
            "house": house,
            "talk": lines(source, talk, audience, own_stream),
            "alerts": [
                {"time": each.time, "kind": each.kind or "alert", "text": each.text} for each in reversed(alerts)
            ],
        }
    return state | {
        "controls": source.controls(),
        "operator": OPERATOR,
        "vitals": [vital._asdict() for vital in source.vitals(at)],
    }


def _drop_the_forgotten(source: Source, stream: MemoryStream | None) -> None:
    """Someone whose words were remembered, and whom the file no longer knows, was forgotten by voice or by command."""
    remembered = {person for agent, person in source.replay.remembered if agent == source.robot}
    for person in remembered - set(stream.people()) if stream else ():
        source.forget(person)


def lines(
    source: Source, talk: Collection[Utterance], audience: Audience, own_stream: OwnStream
) -> list[dict[str, Any]]:
    """Each with `hidden` saying why its text is missing, if it is."""
    hidden = dict.fromkeys(source.replay.confided if audience.listeners else (), "a confidence")
    sources = {each for utterance in talk for each in utterance.sources}
    for agent in {agent for agent, _ in sources}:
        if stream := own_stream(agent):
            found = {each.id: each for each in stream.get_many(number for name, number in sources if name == agent)}
            for number in (number for name, number in sources if name == agent):
                if number not in found:
                    hidden[agent, number] = "forgotten"
                elif not audience.may_hear(found[number]):
                    hidden[agent, number] = "a confidence"
    shown = []
    for utterance in talk:
        event, why = utterance.event, next((hidden[each] for each in utterance.sources if each in hidden), None)
        is_said = event.event == "said"
        # Real people's talk among themselves is not the dashboard's to show, and nor is anyone's secret.
        is_overheard = not (is_said or utterance.is_answered or utterance.sources)
        if (
            is_overheard
            and audience.listeners
            and (source.mode == "live" or source.language.tongue.speaks_of_secrecy(event.text))
        ):
            why = "not meant for the robot"
        if event.is_private and audience.listeners:
            why = why or "a confidence"
        shown.append(
            {
                "number": utterance.number,
                "time": event.time,
                "speaker": event.robot if is_said else event.speaker,
                "by_agent": is_said,
                "by_robot": is_said and not event.resident,
                "to": event.to,
                "answers": utterance.answers and utterance.answers.number,
                "text": "" if why else event.text,
                "hidden": why or (None if event.text else "words not known"),
                "evidence": [] if why else event.evidence,
            }
        )
    return shown
