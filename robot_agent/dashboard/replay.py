"""Folds trace events, so that the house and the talk can be shown as they were at any time."""

import math
import threading
from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count, pairwise
from operator import attrgetter
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from robot_agent.home.grid import Point
from robot_agent.home.layout import Area
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.words import names, words

_ONE_EXCHANGE = timedelta(seconds=15)
_LINES_AWAITING_REPLIES = 200
_WORDS_THAT_GIVE_AWAY, _LINES_THAT_MAY_BE_ECHOED = 2, 500
_TIME = attrgetter("time")
LocalTime = Annotated[datetime, AfterValidator(lambda time: time.replace(tzinfo=None))]


class _Lenient(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Room(_Lenient):
    boxes: list[Area]
    place: Point


class _Door(_Lenient):
    at: Point
    width_m: float


class _Thing(_Lenient):
    room: str
    states: list[str]


class Plan(_Lenient):
    rooms: dict[str, _Room] = Field(min_length=1)
    doors: list[_Door] = []
    objects: dict[str, _Thing] = {}
    docks: dict[str, Point] = {}


class Event(_Lenient):
    """Any line of a trace. Kinds and keys that are not known are passed over."""

    time: LocalTime
    robot: str
    event: str
    resident: bool = False
    text: str = ""
    speaker: str | None = None
    to: str | None = None
    evidence: list[int] = []
    ids: list[int] = []
    id: int = 0
    line: int | None = None
    is_private: bool = False
    kind: str = ""
    importance: float = 1.0
    start: LocalTime | None = None
    minutes: float = Field(default=0, ge=0, le=1e6)
    room: str | None = None
    reason: str = ""
    x: float | None = None
    y: float | None = None
    person: str | None = None
    expression: str = ""
    object: str = ""
    state: str = ""
    points: list[Point] = []
    speed_m_per_s: float = 0.0
    plan: Plan | None = None


@dataclass
class Utterance:
    """`sources` are the agents' records that its words give away: those that it made, cited or was answered from."""

    number: int
    event: Event
    sources: set[tuple[str, int]] = field(default_factory=set)
    is_answered: bool = False
    answers: "Utterance | None" = None

    @property
    def time(self) -> datetime:
        return self.event.time


class Replay:
    """Hold `lock` to read it. With `most_kept`, each track drops its oldest events."""

    def __init__(self, plan: Plan, lexicon: Lexicon, most_kept: int | None = None) -> None:
        self._lexicon = lexicon
        self.lock = threading.RLock()
        self._given_plan, self._most_kept, self._numbers = plan, most_kept, count(1)
        self.clear()

    def clear(self) -> None:
        with self.lock:
            self.plan = self._given_plan
            self.start: datetime | None = None
            self.end: datetime | None = None
            self.agents: dict[str, bool] = {}
            self.talk: list[Utterance] = []
            self.confided: set[tuple[str, int]] = set()
            # Each agent, with each person whose words it has stored.
            self.remembered: set[tuple[str, str]] = set()
            self.memories: dict[str, list[Event]] = {}
            self._tracks: dict[tuple[str, str], list[Event]] = {}
            self._lines: dict[tuple[str, int | None], Utterance] = {}

    def add(self, event: Event) -> None:
        with self.lock:
            # Clocks go back, but a replay must not.
            event.time = self.end = max(event.time, self.end or event.time)
            self.start = self.start or event.time
            self.agents.setdefault(event.robot, event.resident)
            track = "alert" if event.event == "notice" else event.event
            subject = {"moved": event.person or "", "object": event.object, "alert": ""}.get(track, event.robot)
            self._keep(self._tracks.setdefault((track, subject), []), event)
            self.plan = event.plan or self.plan
            exchange = self._exchange_of(event)
            if event.event == "heard":
                self._keep_line(event, self._hear(event))
            elif event.event == "said":
                self._say(event, exchange)
            elif event.event == "confided":
                self.confided.update((event.robot, each) for each in event.ids)
            elif exchange and event.event == "memory" and (event.line or _records(event, exchange.event)):
                exchange.sources.add((event.robot, event.id))
                event.speaker = exchange.event.speaker
                self.remembered.update([(event.robot, event.speaker)] if event.speaker else [])
            if event.event in ("memory", "planned", "confided") and self._most_kept is None:
                self.memories.setdefault(event.robot, []).append(event)

    def forget(self, person: str) -> None:
        """Drop what they said, what was said to them, whatever names them, and where they were."""

        def is_theirs(event: Event) -> bool:
            return person in (event.speaker, event.to, event.person) or names(f"{event.text} {event.reason}", person)

        with self.lock:
            self.remembered = {pair for pair in self.remembered if pair[1] != person}
            self.talk = [each for each in self.talk if not is_theirs(each.event)]
            self._lines = {key: each for key, each in self._lines.items() if not is_theirs(each.event)}
            tracks = {key: [each for each in track if not is_theirs(each)] for key, track in self._tracks.items()}
            self._tracks = {key: track for key, track in tracks.items() if track}

    def latest(self, kind: str, subject: str, at: datetime, most: int = 1) -> list[Event]:
        track = self._tracks.get((kind, subject), [])
        end = bisect_right(track, at, key=_TIME)
        return track[max(0, end - most) : end]

    def talk_until(self, at: datetime, most: int) -> list[Utterance]:
        end = bisect_right(self.talk, at, key=_TIME)
        return self.talk[max(0, end - most) : end]

    def subjects(self, kind: str) -> list[str]:
        return [subject for each, subject in self._tracks if each == kind]

    def house_at(self, at: datetime) -> dict[str, Any]:
        def last(kind: str) -> list[Event]:
            return [event for subject in self.subjects(kind) for event in self.latest(kind, subject, at)]

        return {
            "people": {each.person: {"room": each.room, "at": (each.x, each.y)} for each in last("moved")},
            "objects": {each.object: each.state for each in last("object")},
            "robots": {name: self._robot_at(name, at) for name, resident in self.agents.items() if not resident},
        }

    def _robot_at(self, name: str, at: datetime) -> dict[str, Any]:
        goal, plan = next(iter(self.latest("goal", name, at)), None), self.plan
        if routes := self.latest("route", name, at):
            driven_m = (at - routes[0].time).total_seconds() * routes[0].speed_m_per_s
            ahead = _left_after(routes[0].points, driven_m)
        else:
            # A trace without routes shows only which room the robot is in.
            moves = sorted([*self.latest("entered", name, at), *self.latest("docked", name, at)], key=_TIME)
            room = plan.rooms.get(moves[-1].room or "") if moves else None
            ahead = [room.place if room else next(iter(plan.docks.values()), (0.0, 0.0))]
        faces = [each.model_dump(include={"state", "expression", "person"}) for each in self.latest("face", name, at)]
        return {
            "route": ahead,
            "reason": goal.reason if goal and len(ahead) > 1 else "",
            "face": next(iter(faces), None),
        }

    def _exchange_of(self, event: Event) -> Utterance | None:
        """The line that an event belongs to. A trace from before lines had ids can only go by the time."""
        exchange = self._lines.get((event.robot, event.line))
        return exchange if exchange and (event.line or event.time - exchange.time <= _ONE_EXCHANGE) else None

    def _keep_line(self, heard: Event, utterance: Utterance) -> None:
        self._lines.pop((heard.robot, heard.line), None)
        self._lines[heard.robot, heard.line] = utterance
        if len(self._lines) > _LINES_AWAITING_REPLIES:
            del self._lines[next(iter(self._lines))]

    def _hear(self, event: Event) -> Utterance:
        """An agent's line is listed once, as it is said, and a person's once however many robots hear it."""
        for earlier in reversed(self.talk[-8:]):
            is_same = earlier.event.text == event.text and event.time - earlier.time <= 4 * _ONE_EXCHANGE
            if is_same and (earlier.event.event == "said" or earlier.event.robot != event.robot):
                return earlier
        event.is_private = event.is_private or self._echoes_a_confidence(event)
        self._keep(self.talk, utterance := Utterance(next(self._numbers), event))
        return utterance

    def _echoes_a_confidence(self, heard: Event) -> bool:
        """To ask about one's own secret gives it away, even if the robot finds no answer to cite."""
        spoken = set(self._lexicon.content_words(heard.text))
        return any(
            len(spoken.intersection(words(each.event.text))) >= _WORDS_THAT_GIVE_AWAY
            for each in self.talk[-_LINES_THAT_MAY_BE_ECHOED:]
            if each.event.speaker == heard.speaker and (each.event.is_private or each.sources & self.confided)
        )

    def _say(self, event: Event, exchange: Utterance | None) -> None:
        # A question and its answer give each other away, so they share their sources.
        is_reply = exchange is not None and exchange.event.event == "heard" and exchange.event.speaker == event.to
        sources: set[tuple[str, int]] = set()
        answers = exchange if exchange and is_reply and (event.line or not exchange.is_answered) else None
        if answers:
            sources, answers.is_answered, event.is_private = answers.sources, True, answers.event.is_private
        sources.update((event.robot, each) for each in event.evidence)
        self._keep(self.talk, Utterance(next(self._numbers), event, sources, answers=answers))
        if "between us" in event.text and not event.evidence:  # Older traces have no `confided` events.
            self.confided |= sources

    def _keep(self, track: list[Any], item: Any) -> None:
        track.append(item)
        if self._most_kept and len(track) > 2 * self._most_kept:
            del track[: self._most_kept]


def _records(memory: Event, heard: Event) -> bool:
    """Whether a memory is of the words just heard. On a live robot it has no text, and may be."""
    own, spoken = set(words(memory.text)), set(words(heard.text))
    return memory.kind == "observation" and (not own or 2 * len(own & spoken) > len(own))


def _left_after(points: list[Point], driven_m: float) -> list[Point]:
    for index, (start, end) in enumerate(pairwise(points), 1):
        leg_m = math.dist(start, end)
        if driven_m < leg_m:
            share = driven_m / leg_m
            return [(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share), *points[index:]]
        driven_m -= leg_m
    return points[-1:] or [(0.0, 0.0)]
