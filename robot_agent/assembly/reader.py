"""Reads lines as the robot would, with no robot: for `robot-agent understand` and the benchmarks."""

from datetime import datetime
from functools import partial

from robot_agent.assembly import build_interpreter, build_language
from robot_agent.capabilities.catalogue import CAPABILITIES
from robot_agent.dialogue.reading import Context, Reading
from robot_agent.home.layout import Home
from robot_agent.language.model import LanguageModel
from robot_agent.mind.conversation.dispatch import acts_by_intent
from robot_agent.mind.conversation.second_reading import SecondReading
from robot_agent.mind.faculties.waiting import waiting_for
from robot_agent.profile import Profile


class Reader:
    def __init__(self, profile: Profile, home: Home, model: LanguageModel | None = None) -> None:
        self._interpreter, self._model = build_interpreter(profile, home), model
        self._language, self._acts = build_language(profile, home), acts_by_intent(CAPABILITIES.values())

    def read(self, text: str, now: datetime) -> list[Reading]:
        context = Context(now)
        readings = self._interpreter.interpret(text, context)
        if self._model and any(each.rivals for each in readings):
            with waiting_for(self._model, self._language) as thoughts:
                second = SecondReading(thoughts, self._interpreter, self._acts)
                for place in [place for place, each in enumerate(readings) if second.is_worthwhile(each)][:1]:
                    second.read(readings[place], context, partial(readings.__setitem__, place))
        return readings
