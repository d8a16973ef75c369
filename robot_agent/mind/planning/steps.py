"""One step of a plan, and the skills that carry it out."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from robot_agent.home.layout import Home
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.planning.approach import Purpose
from robot_agent.skills import moving, searching
from robot_agent.skills.commands import Result, Skill
from robot_agent.skills.custom import SkillSettings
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
    # Why someone is sought: for one of the robot's approaches, or only to see that they are all right.
    purpose: Purpose | Literal["look in", ""] = ""

    @property
    def is_spoken(self) -> bool:
        return self.skill in ("say", "ask")

    def is_possible(self, home: Home, skills: Mapping[str, SkillSettings]) -> bool:
        """The home or the profile may have changed since it was planned."""
        is_known = self.skill != "perform" or self.words in skills
        return is_known and set(self.rooms) <= set(home.rooms)


def carry_out(step: PlanStep, around: Territory, skills: Mapping[str, SkillSettings]) -> Skill:
    end = max(step.start, around.now - step.lasts / 2) + step.lasts
    spared = set() if step.planted else around.secluded_rooms()
    if step.skill == "check":
        return (yield from searching.look_round(around, [room for room in step.rooms if room not in spared]))
    if step.skill == "perform":
        return (yield from moving.perform(around, step.words, skills[step.words].room, {}))
    if step.skill == "follow" and step.person:
        return (yield from searching.follow(around, step.person, end))
    if step.skill == "dock":
        ready = yield from moving.dock(around)
    elif step.skill == "wait":
        ready = yield from moving.go(around, step.rooms[0])
    elif step.purpose:
        ready = yield from searching.look_for(
            around, step.person, spared=spared | (around.home.rooms.keys() - step.rooms)
        )
    else:
        ready = yield from searching.find(around, step.person, patient=False, spared=spared)
    if ready.ok and step.purpose != "look in":
        yield from moving.remain(
            around, until=end, enough=lambda: step.skill == "find" and step.person not in around.picture.present
        )
    return Result(ready.ok)
