"""Turns a goal that the operator plants in words into steps of the plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, MAX_UTTERANCE_CHARS, SKILL, Context, Interpreter, Reading, Stance
from robot_agent.dialogue.timing import When
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.words import words
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.planning.plan import Plan
from robot_agent.mind.planning.steps import PlanStep
from robot_agent.mind.settings import MindSettings
from robot_agent.people.household import Household
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.searching import open_rooms


@dataclass
class InnerVoice:
    clock: Clock
    journal: Journal
    territory: Territory
    picture: Picture
    household: Household
    home: Home
    settings: MindSettings
    skills: Mapping[str, SkillSettings]
    language: Language
    interpreter: Interpreter
    plan: Plan

    def plant(self, text: str) -> None:
        grammar, now = self.language.grammar, self.clock.now
        wish = grammar.wished(grammar.tidy(text)[:MAX_UTTERANCE_CHARS])
        if not words(wish):
            return
        worded = self.language.say("inner_voice.goal", wish=wish)
        goal = self.journal.note(Draft(source=Source.PLANNED, text=worded, time=now, importance=7))
        room_names = {given.name: given.room for given in self.territory.room_names}
        readings = self.interpreter.interpret(wish, Context(now, here=self.picture.room, room_names=room_names))
        steps = [step for each in readings if each.stance is not Stance.FORBIDDEN for step in self._steps(each)]
        for step in steps:
            self.plan.add(step, goal.id)
        if not steps:
            worded = self.language.say("inner_voice.unserved")
            self.journal.note(Draft(source=Source.PLANNED, text=worded, time=now, importance=2, evidence=(goal.id,)))

    def _steps(self, reading: Reading) -> list[PlanStep]:
        home, slots, lasts = self.home, reading.slots, timedelta(minutes=self.settings.step_minutes[1])
        thing = home.objects.get(slots.thing.known or "") if slots.thing else None
        room = slots.room or (thing.room if thing else None)
        step = PlanStep(
            skill="wait", rooms=(room or home.dock_room,), start=self._start(slots.when), lasts=lasts, planted=True
        )
        if reading.intent == SKILL:
            room = self.skills[slots.what].room or self.picture.room
            return [replace(step, skill="perform", words=slots.what, rooms=(room,))]
        if reading.act == "manipulate" or reading.intent == "stop.avoid":
            return []
        if reading.act == "dock":
            return [replace(step, skill="dock")]
        rooms = open_rooms(self.territory) or [home.dock_room]
        if people := self.household.residents if EVERYONE in slots.people else slots.people:
            places = {name: room or self.territory.likeliest_room(name, rooms) for name in people}
            return [self._with_person(replace(step, person=name, rooms=(at,)), reading) for name, at in places.items()]
        if reading.act == "check":
            return [replace(step, skill="check", rooms=(room,) if room else tuple(rooms))]
        return [step] if room else []

    def _with_person(self, step: PlanStep, reading: Reading) -> PlanStep:
        say, what = self.language.say, reading.slots.what
        if reading.intent == "relay.question" and what:
            return replace(step, skill="ask", words=say("inner_voice.question", what=what))
        if reading.act in ("relay", "remind") and what:
            worded = say("inner_voice.word", what=what, is_reminder=reading.act == "remind")
            return replace(step, skill="say", words=worded)
        if reading.act == "check":
            return replace(step, skill="ask", words=say("inner_voice.check"))
        return replace(step, skill="follow" if reading.act == "follow" else "find")

    def _start(self, when: When) -> datetime:
        """The time named, or now; never in the quiet hours."""
        now, zone, quiet = self.clock.now, self.clock.zone, self.home.quiet_hours
        schedule = when.schedule(now, zone)
        start = max(schedule.first(zone) if schedule else zone.at(when.day, time(9)) if when.day else now, now)
        return zone.next_at(quiet.end, start) if quiet and self.clock.is_quiet_hours(start) else start
