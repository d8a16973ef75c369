"""For each thing that is noticed: go on, or react and change the plan."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Content, Thoughts, numbered, one_line
from robot_agent.mind.planning.plan import Plan
from robot_agent.mind.planning.steps import PlanStep
from robot_agent.mind.settings import MindSettings

_WORTH_A_THOUGHT = 4.0
_WORTH_TELLING = 6.0
_KNOWN = (Source.TOLD, Source.GIVEN, Source.INFERRED)
_BEARS_ON_IT, _MOST_NOTES = 0.3, 3


@dataclass
class Reactions:
    clock: Clock
    stream: MemoryStream
    territory: Territory
    thoughts: Thoughts
    picture: Picture
    home: Home
    settings: MindSettings
    language: Language
    plan: Plan

    def to_note(self, memory: Memory) -> None:
        """An observation in words that shows no danger."""
        if memory.importance >= _WORTH_A_THOUGHT or self.settings.reactions_by_model:
            self._deliberate(memory)

    def to_change(self, memory: Memory) -> None:
        """A sighting or a change of state. By default the concerns react to those, in code."""
        if self.settings.reactions_by_model and self.clock.now > self.clock.started_at:
            self._deliberate(memory)

    def _deliberate(self, memory: Memory) -> None:
        room = next((name for name in self.home.rooms if mentions(memory.text, name)), None)
        step = partial(
            PlanStep,
            rooms=(room or self.picture.room,),
            lasts=timedelta(minutes=self.settings.step_minutes[1]),
        )
        say = self.language.say
        go_on, tell = say("plan.go_on"), say("plan.tell_someone")
        choices: dict[str, Callable[..., PlanStep]] = {}
        if memory.subject:
            choices[say("plan.company", person=memory.subject)] = partial(step, skill="find", person=memory.subject)
        else:
            choices[tell] = partial(step, skill="say", words=say("plan.noticed", text=memory.text))
            if room and not self.territory.off_limits(room) and not self.home.rooms[room].private:
                choices[say("plan.look_into", rooms=[room])] = partial(step, skill="check")

        def react(content: Content | None) -> None:
            fallback = tell if memory.importance >= _WORTH_TELLING else go_on
            if (choice := content["reaction"] if content else fallback) in choices:
                self.plan.add(choices[choice](start=self.clock.now), memory.id)

        options = [go_on, *choices]
        found = likest(self.stream, memory.text, HOUSEHOLD, self.clock.now, sources=_KNOWN)
        notes = [self.language.in_third_person(each) for each, likeness in found if likeness >= _BEARS_ON_IT]
        blanks = {
            "time": say("plan.clock", at=self.clock.now),
            "notes": numbered(notes[:_MOST_NOTES]),
            "observation": one_line(memory.text),
            "reactions": "; ".join(options),
        }
        self.thoughts.ask("reaction", blanks, {"reaction": {"type": "string", "enum": options}}, react, max_tokens=30)
