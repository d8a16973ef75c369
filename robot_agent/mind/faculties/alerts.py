"""Calls to someone outside the home."""

from collections.abc import Callable
from datetime import datetime, timedelta

from robot_agent.messages import Alert, Outcome, Status
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.trace import AlertEvent

_PATIENCE = timedelta(seconds=30)


class Alerts:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._pending: dict[int, tuple[datetime, Callable[[bool], None]]] = {}

    def send(self, text: str, then: Callable[[bool], None] = lambda _: None) -> None:
        """`then` learns whether the call went out."""
        action = Alert(self._outbox.new_id(), text)
        self._pending[action.id] = (self._outbox.now + _PATIENCE, then)
        self._outbox.actions.append(action)
        self._outbox.events.append(AlertEvent(text))

    def receive(self, outcome: Outcome) -> None:
        if alert := self._pending.pop(outcome.action_id, None):
            alert[1](outcome.status is Status.DONE)

    def give_up_late(self) -> None:
        for action_id, (deadline, _) in list(self._pending.items()):
            if self._outbox.is_due(deadline):
                self.receive(Outcome(action_id, Status.FAILED))
