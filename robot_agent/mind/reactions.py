"""For each thing that is noticed: go on, or react and change the plan."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import cache, partial

from robot_agent.config import Settings, load_yaml, shipped
from robot_agent.locales.en.wording.time_phrases import clock_phrase
from robot_agent.memory.record import Memory
from robot_agent.memory.words import mentions
from robot_agent.mind.concerns.hazards import Hazards
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.plan_steps import PlanStep
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import Content, one_line

_LIKE_A_DANGER = 0.45
_WORTH_A_THOUGHT = 4.0
_WORTH_TELLING = 6.0
_GO_ON = "go on"
_TELL = "tell someone"
_ALL_CLEAR = re.compile(
    r"n't detect|\b(?:no|not detected|cleared?|stopped|ended|over|test\w*|false|out|normal)\b", re.I
)


class _Examples(Settings):
    dangerous: tuple[str, ...]
    ordinary: tuple[str, ...]


class Reactions:
    def __init__(self, situation: Situation, hazards: Hazards, plan: Plan) -> None:
        self._situation, self._hazards, self._plan = situation, hazards, plan

    def to_note(self, memory: Memory) -> None:
        """An observation in words. A danger never waits for the model."""
        if self._is_danger(memory.text):
            self._hazards.warn_of(memory)
        elif memory.importance >= _WORTH_A_THOUGHT or self._situation.settings.reactions_by_model:
            self._deliberate(memory)

    def to_change(self, memory: Memory) -> None:
        """A sighting or a change of state. By default the concerns react to those, in code."""
        if self._situation.settings.reactions_by_model and self._situation.now > self._situation.clock.started_at:
            self._deliberate(memory)

    def _is_danger(self, text: str) -> bool:
        embedder, examples = self._situation.stream.embedder, _examples()
        vector = embedder.embed(text)
        danger = (embedder.embed_examples(examples.dangerous) @ vector).max()
        ordinary = (embedder.embed_examples(examples.ordinary) @ vector).max()
        return bool(danger >= max(_LIKE_A_DANGER, ordinary)) and not _ALL_CLEAR.search(text)

    def _deliberate(self, memory: Memory) -> None:
        situation = self._situation
        room = next((name for name in situation.home.rooms if mentions(memory.text, name)), None)
        step = partial(
            PlanStep,
            rooms=(room or situation.picture.room,),
            lasts=timedelta(minutes=situation.settings.step_minutes[1]),
        )
        choices: dict[str, Callable[..., PlanStep]] = {}
        if memory.subject:
            choices[f"keep {memory.subject} company"] = partial(step, skill="find", person=memory.subject)
        else:
            choices[_TELL] = partial(step, skill="say", words=f"I noticed this: {memory.text}")
            if room and not situation.off_limits(room) and not situation.home.rooms[room].private:
                choices[f"look into the {room}"] = partial(step, skill="check")

        def react(content: Content | None) -> None:
            fallback = _TELL if memory.importance >= _WORTH_TELLING else _GO_ON
            if (choice := content["reaction"] if content else fallback) in choices:
                self._plan.add(choices[choice](start=situation.now), memory.id)

        options = [_GO_ON, *choices]
        blanks = {
            "time": clock_phrase(situation.now),
            "observation": one_line(memory.text),
            "reactions": "; ".join(options),
        }
        situation.thoughts.ask(
            "reaction", blanks, {"reaction": {"type": "string", "enum": options}}, react, max_tokens=30
        )


@cache
def _examples() -> _Examples:
    return load_yaml(shipped("config/dangers.yaml"), _Examples)
