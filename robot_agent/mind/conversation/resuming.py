"""Keeps each open question, and each promise to keep what comes next, in the store until it is settled."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.history import SECRET_PATIENCE, Exchange, Turn
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import OpenQuestion, Response, Wanted
from robot_agent.mind.conversation.dialogue import Dialogue
from robot_agent.mind.conversation.dispatch import Dispatch
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

# The name of an act's class, and its values.
_StoredAct = tuple[str, dict[str, Any]]


@dataclass(kw_only=True)
class _OpenTalk(Item):
    stored_as = "open talk"
    speaker: str | None
    active_at: datetime
    focus: tuple[int, ...]
    expects_confidence: bool
    wanted: Wanted | None
    act: _StoredAct | None
    otherwise: _StoredAct | None


@dataclass
class Resuming:
    clock: Clock
    household: Household
    exchanges: Exchanges
    dispatch: Dispatch
    dialogue: Dialogue

    def __post_init__(self) -> None:
        self._stored = Items(self.exchanges.stream.store, _OpenTalk)

    def resume(self) -> None:
        for talk in self._stored:
            exchange = Exchange(talk.active_at, talk.focus, expects_confidence=talk.expects_confidence)
            exchange.last_reply = Reply("", asks=True)
            self.exchanges.running[talk.speaker] = exchange
            if talk.wanted and (act := self._restored(talk.act)):
                question = OpenQuestion(act, talk.wanted, self._restored(talk.otherwise))
                # Its wording is gone, so it is not put again.
                exchange.asked = Response("talk.not_understood", {"again": True}, question=question)
                role = self.household.role(talk.speaker)
                self.dialogue.wait_on(Turn("", (), self.clock.now, talk.speaker, False, role, exchange))

    def propose(self) -> Iterable[Proposal]:
        talks = {name: talk for name, each in self.exchanges.running.items() if (talk := self._open(name, each))}
        for stored in self._stored:
            if talks.get(stored.speaker) == replace(stored, id=0):
                del talks[stored.speaker]
            else:
                self._stored.remove(stored)
        for talk in talks.values():
            self._stored.save(talk)
        return ()

    def _open(self, speaker: str | None, exchange: Exchange) -> _OpenTalk | None:
        asked = exchange.asked or exchange.held
        question = asked.question if asked else None
        expects = exchange.expects_confidence and not self.clock.is_due(exchange.active_at + SECRET_PATIENCE)
        if not (question or expects):
            return None
        return _OpenTalk(
            speaker=speaker,
            active_at=exchange.active_at,
            focus=exchange.focus,
            expects_confidence=expects,
            wanted=question.wanted if question else None,
            act=_stored(question.act) if question else None,
            otherwise=_stored(question.otherwise) if question and question.otherwise else None,
        )

    def _restored(self, stored: _StoredAct | None) -> Act | None:
        """An act of another release may no longer be read, and is then simply not resumed."""
        kind = self.dispatch.acts_by_name.get(stored[0]) if stored else None
        try:
            return kind.model_validate(stored[1]) if kind and stored else None
        except ValueError:
            return None


def _stored(act: Act) -> _StoredAct:
    return type(act).__name__, act.model_dump(mode="json")
