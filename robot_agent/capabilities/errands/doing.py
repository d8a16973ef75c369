"""Runs the user's own skills and tools, once their arguments are known. The robot has no arms."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from robot_agent.capabilities.errands.sending_off import SendingOff
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import SKILL, Interpreter
from robot_agent.dialogue.response import Response, asking, declining
from robot_agent.dialogue.timing import When
from robot_agent.mind.concerns.errands import Errand
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.tool_calls import ToolCalls
from robot_agent.skills.custom import SkillSettings


class Handle(Act):
    """The robot fetches, carries or handles an object."""

    intents = ("manipulate",)
    is_a_tool = True


class Perform(Act):
    intents = (SKILL,)
    what: str = ""
    when: When = When()
    arguments: Mapping[str, JsonValue] = {}
    answer: str = ""


@dataclass
class Doing:
    skills: Mapping[str, SkillSettings]
    interpreter: Interpreter
    exchanges: Exchanges
    sending: SendingOff
    tool_calls: ToolCalls

    @handles(Handle)
    def handle(self, _turn: Turn, _act: Handle) -> Response:
        return declining("errands.no_arms")

    @handles(Perform)
    def perform(self, turn: Turn, act: Perform) -> Response | None:
        skill = self.skills.get(act.what)
        if skill is None or not skill.is_for(turn.speaker if turn.recognised else None, turn.role):
            return declining("errands.not_for_guests" if turn.role == "guest" else "skills.not_for_you")
        missing = [name for name, each in skill.arguments.items() if not each.optional and name not in act.arguments]
        if missing and act.answer:
            value = self.interpreter.argument(act.what, missing[0], act.answer, self.exchanges.context(turn.speaker))
            if value is None:
                return declining("skills.no_such_value", argument=skill.arguments[missing[0]], name=missing[0])
            act = act.but(arguments={**act.arguments, missing.pop(0): value}, answer="")
        if missing:
            return asking("skills.ask", act, "answer", argument=skill.arguments[missing[0]], name=missing[0])
        deed: dict[str, Any] = {"name": act.what, "arguments": act.arguments, "declared": skill.arguments}
        is_only_now = bool(skill.tool and act.when.names_a_time)
        if (skill.confirm or is_only_now) and not act.confirmed:
            return asking("skills.confirm", act, "yes", is_only_now=is_only_now, now=turn.now, **deed)
        if skill.tool:
            return self.tool_calls.call(act.what, act.arguments, turn.speaker)
        rooms = (skill.room,) if skill.room else ()
        errand = Errand(task="perform", made_at=turn.now, skill=act.what, arguments=dict(act.arguments), rooms=rooms)
        return self.sending.send(turn, errand, act.when, "skills.performing", **deed)
