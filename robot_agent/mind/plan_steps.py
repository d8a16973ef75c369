"""One step of a plan, and the skills that carry it out."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from robot_agent.locales.en.wording.sentences import listed
from robot_agent.mind.situation import Situation
from robot_agent.skills import moving, searching
from robot_agent.skills.commands import Result, Skill
from robot_agent.store.items import Item


@dataclass(kw_only=True)
class PlanStep(Item):
    """`words` are what to say or ask, or the name of the user's skill to perform. With no `person`, any will do."""

    stored_as = "plan step"
    skill: Literal["check", "find", "follow", "say", "ask", "wait", "dock", "perform"]
    rooms: tuple[str, ...]
    start: datetime
    lasts: timedelta
    person: str | None = None
    words: str = ""
    # The operator's own goal, which outranks staying put.
    planted: bool = False

    def __str__(self) -> str:
        places, whom = listed([f"the {room}" for room in self.rooms]), self.person or "someone"
        return {
            "check": f"look into {places}",
            "find": f"keep {whom} company",
            "follow": f"follow {whom}",
            "say": f"tell {whom} something",
            "ask": f"ask {whom} something",
            "wait": f"be in {places}",
            "dock": "rest on my dock",
            "perform": self.words,
        }[self.skill]

    @property
    def is_spoken(self) -> bool:
        return self.skill in ("say", "ask")

    def is_possible(self, situation: Situation) -> bool:
        """The home or the profile may have changed since it was planned."""
        is_known = self.skill != "perform" or self.words in situation.skills
        return is_known and set(self.rooms) <= set(situation.home.rooms)


def carry_out(step: PlanStep, situation: Situation) -> Skill:
    end = max(step.start, situation.now - step.lasts / 2) + step.lasts
    if step.skill == "check":
        return (yield from searching.look_round(situation, step.rooms))
    if step.skill == "perform":
        return (yield from moving.perform(situation, step.words, situation.skills[step.words].room))
    if step.skill == "follow" and step.person:
        return (yield from searching.follow(situation, step.person, end))
    if step.skill == "dock":
        ready = yield from moving.dock(situation)
    elif step.skill == "wait":
        ready = yield from moving.go(situation, step.rooms[0])
    else:
        ready = yield from searching.find(situation, step.person, patient=False)
    if ready.ok:
        yield from moving.remain(
            situation, until=end, enough=lambda: step.skill == "find" and step.person not in situation.picture.present
        )
    return Result(ready.ok)
