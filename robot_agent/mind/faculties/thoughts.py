"""Calls to the language model: actions that may come to nothing. Those that nobody waits for have a daily budget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from string import Template
from typing import Any

from jsonschema import Draft202012Validator

from robot_agent.dialogue.language import Language
from robot_agent.messages import Cancel, ModelRequest, Outcome, Think, Written
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items
from robot_agent.trace import ModelCallEvent

FOR_A_PERSON = 0
IN_BACKGROUND = 1
_DEADLINES_S = {FOR_A_PERSON: 12.0, IN_BACKGROUND: 180.0}

Content = Mapping[str, Any]


@dataclass(kw_only=True)
class _Spending(Item):
    stored_as = "model calls"
    day: date
    calls: int = 0


@dataclass(frozen=True)
class _Pending:
    purpose: str
    began: datetime
    deadline: datetime
    is_background: bool
    is_a_reply: bool
    schema: Mapping[str, Any]
    then: Callable[[Content | None], None]
    meanwhile: Callable[[Content], None] | None


class Thoughts:
    def __init__(self, store: Store, outbox: Outbox, language: Language, calls_per_day: int) -> None:
        self._outbox, self._language = outbox, language
        self._calls_per_day = calls_per_day
        self._spending = Items(store, _Spending)
        self._pending: dict[int, _Pending] = {}
        store.on_stale(self._drop_all)

    @property
    def has_model(self) -> bool:
        return self._calls_per_day > 0

    @property
    def calls_left(self) -> int:
        spending = next(iter(self._spending), None)
        return self._calls_per_day - (spending.calls if spending and spending.day == self._outbox.now.date() else 0)

    @property
    def awaited(self) -> tuple[str, datetime] | None:
        """The purpose of the call that a reply waits for, and when it began."""
        return next(((each.purpose, each.began) for each in self._pending.values() if each.is_a_reply), None)

    def is_thinking(self, *purposes: str) -> bool:
        return any(pending.purpose in purposes for pending in self._pending.values())

    def ask(
        self,
        purpose: str,
        blanks: Mapping[str, str],
        properties: Mapping[str, Any],
        then: Callable[[Content | None], None],
        *,
        max_tokens: int,
        priority: int = IN_BACKGROUND,
        is_free: bool = False,
        outlasts_talk_s: float | None = None,
        meanwhile: Callable[[Content], None] | None = None,
    ) -> None:
        """Fill in the locale's prompt for `purpose`, and ask for an object with these properties.

        `then` gets None, perhaps at once, when there is no usable answer. After an erasure it is not called at all,
        since what it holds may have been forgotten. A call for a person is not paid for. Nor is one that `is_free`,
        because a group is waiting for it, however long it takes. One with `outlasts_talk_s` has that deadline, and
        goes on when the talk has moved on. `meanwhile` may be given the answer so far, any number of times.
        """
        is_background = priority != FOR_A_PERSON and not is_free
        if not (self._pay() if is_background else self.has_model):
            then(None)
            return
        system, prompt = (Template(part).substitute(blanks).strip() for part in self._language.prompt(purpose))
        schema = {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }
        deadline_s = outlasts_talk_s or _DEADLINES_S[priority]
        request = ModelRequest(purpose, system, prompt, schema, max_tokens, deadline_s, priority)
        think = Think(self._outbox.new_id(), request, streams=meanwhile is not None)
        deadline = self._outbox.now + timedelta(seconds=request.deadline_s * (1 + priority))
        is_a_reply = priority == FOR_A_PERSON and not outlasts_talk_s
        self._pending[think.id] = _Pending(
            purpose, self._outbox.now, deadline, is_background, is_a_reply, schema, then, meanwhile
        )
        self._outbox.actions.append(think)

    def receive(self, outcome: Outcome) -> None:
        if pending := self._pending.pop(outcome.action_id, None):
            if reply := outcome.reply:
                self._outbox.events.append(
                    ModelCallEvent(pending.purpose, reply.prompt_tokens, reply.output_tokens, pending.is_background)
                )
            # Checked again on arrival: whatever served the call may not have held to the schema.
            is_usable = reply is not None and Draft202012Validator(pending.schema).is_valid(reply.content)
            pending.then(reply.content if reply and is_usable else None)

    def follow(self, written: Written) -> None:
        if (pending := self._pending.get(written.action_id)) and pending.meanwhile:
            pending.meanwhile(written.content)

    def give_up_late(self) -> None:
        for action_id, pending in list(self._pending.items()):
            if action_id in self._pending and self._outbox.is_due(pending.deadline):
                del self._pending[action_id]
                self._outbox.actions.append(Cancel(action_id))
                pending.then(None)

    def drop_replies(self) -> None:
        """The talk has moved on."""
        self._drop([action_id for action_id, each in self._pending.items() if each.is_a_reply])

    def _drop_all(self) -> None:
        self._drop(list(self._pending))

    def _drop(self, action_ids: list[int]) -> None:
        for action_id in action_ids:
            del self._pending[action_id]
            self._outbox.actions.append(Cancel(action_id))

    def _pay(self) -> bool:
        today, calls = self._outbox.now.date(), self._calls_per_day - self.calls_left
        spending = next(iter(self._spending), None) or _Spending(day=today)
        if calls >= self._calls_per_day:
            return False
        spending.day, spending.calls = today, calls + 1
        self._spending.save(spending)
        return True


def array_of(items: Mapping[str, Any], least: int, most: int) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def one_line(text: str, max_chars: int = 200) -> str:
    """People's words as they go into a prompt: quoted, and unable to start a line of their own."""
    return '"' + " ".join(text.replace('"', "'").split())[:max_chars] + '"'


def numbered(texts: list[str]) -> str:
    return "\n".join(f"{number}. {one_line(text)}" for number, text in enumerate(texts, 1))
