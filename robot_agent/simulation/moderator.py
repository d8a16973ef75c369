"""Runs one of a scenario's talks: seats everyone, and gives each turn to whomever the policy names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from robot_agent.dialogue.turns import Policy, Talk, director, microphone, round_robin
from robot_agent.locales import DEFAULT, catalogue
from robot_agent.messages import Dismissed, Line, Percept, Prompted, Seated

_GATHER_PATIENCE = timedelta(minutes=5)
_LOOK_AGAIN = timedelta(seconds=5)
_TURN_PATIENCE = timedelta(seconds=30)
_BREATH = timedelta(seconds=1)
# Above any agent's, so that whoever types a line gets to say it.
_TYPED_BID = 10.0


@dataclass(frozen=True)
class TalkPlan:
    """`briefs` has every seat, and the chair if there is one. `turns` counts the chair's too."""

    at: datetime
    room: str
    topic: str
    policy: Policy
    briefs: Mapping[str, str]
    chair: str | None
    turns: int


@dataclass(frozen=True)
class Typist:
    """The human who has taken a seat. `ask` gives their next line, or an empty one to pass."""

    name: str
    ask: Callable[[], str]


class Stage(Protocol):
    def room_of(self, name: str) -> str | None: ...

    def summon(self, name: str, seated: Seated) -> None:
        """Tell an agent of its seat, or put a scripted person in the room."""

    def prompt(self, name: str, percept: Percept) -> None: ...

    def bid_of(self, name: str, prompted: Prompted) -> float: ...

    def speak_for(self, name: str, text: str) -> timedelta:
        """Have a person say a typed line, and give the time that it takes."""


class Moderator:
    """Call `advance` at `due`, which is None once the talk is over."""

    def __init__(self, plan: TalkPlan, stage: Stage, typist: Typist | None, language: str | None) -> None:
        self.plan, self._language = plan, language or DEFAULT
        self.lines: list[Line] = []
        self.due: datetime | None = plan.at
        self._stage, self._typist = stage, typist if typist and typist.name in plan.briefs else None
        self._summoned_at: datetime | None = None
        self._has_begun = False
        self._holder: str | None = None
        self._typed: str | None = None

    def advance(self, now: datetime) -> None:
        plan, stage = self.plan, self._stage
        if self._summoned_at is None:
            self._summoned_at = now
            for name in plan.briefs:
                stage.summon(name, self._seat_for(name))
            self.due = now + _BREATH
            return
        is_gathering = not self._has_begun and any(stage.room_of(name) != plan.room for name in plan.briefs)
        if is_gathering and now < self._summoned_at + _GATHER_PATIENCE:
            self.due = now + _LOOK_AGAIN
            return
        self._has_begun = True
        if self._holder:
            self.lines.append(Line(self._holder, ""))
        seats = tuple(name for name in plan.briefs if name != plan.chair)
        talk = Talk(seats, plan.chair, tuple(self.lines), self._bid)
        self._holder = plan.policy(talk) if len(self.lines) < plan.turns else None
        if self._holder is None:
            self.due = None
            for name in plan.briefs:
                stage.prompt(name, Dismissed())
        elif self._typist and self._holder == self._typist.name:
            text, self._typed = self._typed or self._typist.ask(), None
            self.took_turn(self._holder, text, None, now + stage.speak_for(self._holder, text) if text else now)
        else:
            self.due = now + _TURN_PATIENCE
            stage.prompt(self._holder, Prompted(talk.lines))

    def took_turn(self, speaker: str, text: str, to: str | None, ended_at: datetime) -> None:
        """Words that are spoken out of turn do not count, and change nothing."""
        if speaker == self._holder:
            others = [name for name in self.plan.briefs if name != speaker]
            self.lines.append(
                Line(
                    speaker,
                    text,
                    to if to in others else catalogue.language(self._language).grammar.asked_in(text, others),
                )
            )
            self._holder, self.due = None, ended_at + _BREATH

    def _bid(self, name: str) -> float:
        if self._typist and name == self._typist.name:
            self._typed = self._typed or self._typist.ask()
            return _TYPED_BID * bool(self._typed)
        return self._stage.bid_of(name, Prompted(tuple(self.lines), to_bid=True))

    def _seat_for(self, name: str) -> Seated:
        plan, others = self.plan, tuple(other for other in self.plan.briefs if other != name)
        seat = (plan.room, plan.topic, others, plan.briefs[name])
        if name != plan.chair:
            return Seated(*seat, hands_on=plan.policy is microphone)
        if plan.policy is director:
            return Seated(*seat, "director")
        return Seated(*seat, "storyteller" if plan.policy is round_robin else "host", plan.policy is microphone)
