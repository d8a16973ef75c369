"""Turns a goal that the operator plants in words into steps of the plan."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.dialogue.request import EVERYONE, Request
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import as_sentence, tidy
from robot_agent.dialogue.time_words import read_time
from robot_agent.dialogue.understanding import MAX_UTTERANCE_CHARS, Understanding
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.plan_steps import PlanStep
from robot_agent.mind.situation import Situation
from robot_agent.mind.skill_choice import skill_meant
from robot_agent.skills.searching import open_rooms

_WISH = re.compile(
    r"^(?:you|i)(?:'d| would)?(?: really)? (?:should|must|will|ought to|(?:want|need|have|like|plan|intend|are going"
    r"|am going) to) ",
    re.IGNORECASE,
)


def plant(text: str, situation: Situation, understanding: Understanding, plan: Plan) -> None:
    wish = _WISH.sub("", tidy(text)[:MAX_UTTERANCE_CHARS])
    if not re.search(r"\w", wish):
        return
    goal = situation.note(
        Draft(
            source=Source.PLANNED, text=as_sentence(f"A new goal: {continued(wish)}"), time=situation.now, importance=7
        )
    )
    steps = [step for request in understanding.requests(wish, situation.now) for step in _steps(request, situation)]
    for step in steps:
        plan.add(step, goal.id)
    if not steps:
        text = "None of my skills serves that goal, so my plan stands."
        situation.note(Draft(source=Source.PLANNED, text=text, time=situation.now, importance=2, evidence=(goal.id,)))


def _steps(request: Request, situation: Situation) -> list[PlanStep]:
    home, lasts = situation.home, timedelta(minutes=situation.settings.step_minutes[1])
    room = request.room or (home.objects[request.thing].room if request.thing else None)
    step = PlanStep(
        skill="wait", rooms=(room or home.dock_room,), start=_start(request, situation), lasts=lasts, planted=True
    )
    people = situation.household.residents if EVERYONE in request.people else request.people
    if skill := skill_meant(request, situation):
        return [
            replace(step, skill="perform", words=skill, rooms=(situation.skills[skill].room or situation.picture.room,))
        ]
    if request.act == "dock":
        return [replace(step, skill="dock")]
    if people and request.act != "manipulate":
        rooms = open_rooms(situation) or [home.dock_room]
        return [
            _with_person(replace(step, person=name, rooms=(room or situation.likeliest_room(name, rooms),)), request)
            for name in people
        ]
    if request.act == "check":
        return [replace(step, skill="check", rooms=(room,) if room else tuple(open_rooms(situation)) or step.rooms)]
    return [step] if room and request.act != "manipulate" and request.intent != "stop.avoid" else []


def _with_person(step: PlanStep, request: Request) -> PlanStep:
    if request.act in ("relay", "remind") and request.what:
        # The words are the robot's own, so only the third person turns round.
        words = " I ".join(
            turned(part, to_speaker=False, to_addressee=True) for part in re.split(r" ?\bI\b ?", request.what)
        ).strip()
        if request.intent == "relay.question":
            return replace(step, skill="ask", words=f"I'd like to know {words}.")
        link = "" if re.match(r"(?:to|not to|that|about)\b", words) else "that "
        return replace(
            step, skill="say", words=f"I wanted to {'remind' if request.act == 'remind' else 'tell'} you {link}{words}."
        )
    if request.act == "check":
        return replace(step, skill="ask", words="I came to see how you are. Is all well?")
    return replace(step, skill="follow" if request.act == "follow" else "find")


def _start(request: Request, situation: Situation) -> datetime:
    """The time named, or now; never in the quiet hours."""
    when, zone = request.when or read_time("", situation.now), situation.zone
    schedule = when.schedule(situation.now, zone)
    start = schedule.first(zone) if schedule else zone.at(when.day, time(9)) if when.day else situation.now
    start, quiet = max(start, situation.now), situation.home.quiet_hours
    return zone.next_at(quiet.end, start) if quiet and situation.is_quiet_hours(start) else start
