"""Calls an MCP tool for someone, and reads out what it returns. That text is neither interpreted nor remembered."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pydantic import JsonValue

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.messages import Cancel, Outcome, Perform, Status
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.intention import Proposal
from robot_agent.skills.custom import SkillSettings
from robot_agent.skills.mcp_tools import CALL_LIMIT_S

_PATIENCE = timedelta(seconds=CALL_LIMIT_S - 2)
_MOST_AT_ONCE = 4


@dataclass(frozen=True)
class _Call:
    skill: str
    asker: str | None
    give_up_at: datetime


@dataclass
class ToolCalls:
    outbox: Outbox
    picture: Picture
    skills: Mapping[str, SkillSettings]
    replies: Replies
    _calls: dict[int, _Call] = field(default_factory=dict)

    def call(self, skill: str, arguments: Mapping[str, JsonValue], asker: str | None) -> Response | None:
        if len(self._calls) >= _MOST_AT_ONCE:
            return declining("skills.busy")
        action = Perform(self.outbox.new_id(), skill, arguments)
        self.outbox.actions.append(action)
        self._calls[action.id] = _Call(skill, asker, self.outbox.now + _PATIENCE)
        return None

    def receive(self, outcome: Outcome) -> None:
        if (call := self._calls.pop(outcome.action_id, None)) is None:
            return
        if outcome.status is not Status.DONE:
            self.replies.say(declining("skills.failed", name=call.skill), call.asker)
        elif self.picture.audience.is_trusted or "guest" in self.skills[call.skill].who:
            self.replies.say(telling("skills.returned", text=outcome.text), call.asker)
        else:
            self.replies.say(declining("skills.not_before_guests"), call.asker)

    def propose(self) -> Iterable[Proposal]:
        for action_id, call in list(self._calls.items()):
            if self.outbox.is_due(call.give_up_at):
                del self._calls[action_id]
                self.outbox.actions.append(Cancel(action_id))
                self.replies.say(declining("skills.unanswered", name=call.skill), call.asker)
        return ()
