"""Alerts and notices for someone outside the home. Each is stored until every channel has it."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from robot_agent.dialogue.language import Language
from robot_agent.messages import Alert, Cancel, Outcome, OutgoingKind, Receipt, Status, WayOut
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items
from robot_agent.trace import AlertEvent, MemoryEvent, NoticeEvent, NoticeKind

MAX_WAITING = 100
_PATIENCE = timedelta(seconds=30)
_FIRST_PAUSE = timedelta(seconds=2)
_LONGEST_PAUSE = timedelta(minutes=1)
_LATE = timedelta(minutes=2)
_KEPT_FOR = timedelta(days=7)
_SUMMARY_KEPT_FOR = timedelta(days=2)
_LEAST_NEEDED_FIRST = ("summary", "concern", "all_clear", "alert")

Then = Callable[[bool], None]


@dataclass(kw_only=True)
class _Message(Item):
    stored_as = "outgoing"
    kind: OutgoingKind
    text: str
    raised_at: datetime
    clock_was_right: bool = True
    message_id: str = ""
    taken_by: frozenset[str] = frozenset()


@dataclass(kw_only=True)
class _StandingAlert(Item):
    stored_as = "standing alert"
    at: datetime


@dataclass
class _Progress:
    """What this process knows of a message. `then` is dropped once it has been told of success."""

    then: Then | None = None
    report_by: datetime | None = None
    action_id: int | None = None
    tried_at: datetime | None = None
    pause: timedelta = field(default_factory=timedelta)

    def report(self, sent: bool) -> None:
        then, is_first = self.then, self.report_by is not None
        self.then, self.report_by = None if sent else then, None
        if then and (sent or is_first):
            then(sent)


class Alerts:
    def __init__(self, store: Store, outbox: Outbox, clock: Clock, language: Language) -> None:
        self._store, self._outbox, self._clock, self._language = store, outbox, clock, language
        self._waiting, self._standing = Items(store, _Message), Items(store, _StandingAlert)
        self._progress: dict[int, _Progress] = {}
        self._has_way_out = True
        self.on_raised: Callable[[OutgoingKind, str, int | None], None] = lambda *_: None

    @property
    def last_alert_at(self) -> datetime | None:
        """When the newest alert was raised, unless an all-clear has followed it."""
        return next((each.at for each in self._standing), None)

    def send(self, text: str, then: Then | None = None, *, record_id: int | None = None) -> None:
        """Raise an alert. `then` hears True once a channel has it, and before that False, once, if it is delayed.

        While it waits, it is erased with the memory `record_id`: by default, one of this step that it quotes.
        """
        self._outbox.events.append(AlertEvent(text))
        self._stand_down()
        self._standing.save(_StandingAlert(at=self._clock.now))
        for untrue in (each for each in self._waiting if each.kind == "all_clear"):
            self._waiting.remove(untrue)
        self._keep("alert", text, then, record_id)

    def notify(self, kind: NoticeKind, text: str, then: Then | None = None, *, record_id: int | None = None) -> None:
        """As `send`, for what is not urgent."""
        self._outbox.events.append(NoticeEvent(kind, text))
        if kind == "all_clear":
            self._stand_down()
        self._keep(kind, text, then, record_id)

    def way_changed(self, way: WayOut) -> None:
        self._has_way_out = way.is_open
        self._retry_at_once()

    def receive(self, outcome: Outcome) -> None:
        tried = next((key for key, each in self._progress.items() if each.action_id == outcome.action_id), None)
        if tried is None:
            return
        progress, is_done = self._progress[tried], outcome.status is Status.DONE
        progress.action_id = None
        if message := self._waiting.get(tried):
            self._note(message, outcome.receipt or Receipt(frozenset(), is_complete=is_done))
        progress.report(is_done)
        if message and not is_done and not message.taken_by:
            for held in (each for each in self._waiting if _must_precede(message, each)):
                self._progress_of(held).report(False)

    def give_up_late(self) -> None:
        """Report what is delayed, and drop what is too old to be news."""
        for message in self._waiting if self._clock.is_right else ():
            if not message.clock_was_right:
                message.raised_at, message.clock_was_right = self._clock.now, True
                self._waiting.save(message)
            elif self._clock.now - message.raised_at > (_SUMMARY_KEPT_FOR if message.kind == "summary" else _KEPT_FOR):
                self._drop(message, "is too old")
        for key, progress in list(self._progress.items()):
            is_gone = self._waiting.get(key) is None
            if progress.report_by and (is_gone or self._clock.is_due(progress.report_by)):
                progress.report(False)
            if is_gone and progress.action_id is None:
                del self._progress[key]

    def dispatch(self) -> None:
        """Try whatever is due. Call it last in a step, so that what the step raised goes out with it."""
        for key, progress in self._progress.items():
            if progress.action_id is not None and self._waiting.get(key) is None:
                self._outbox.actions.append(Cancel(progress.action_id))
                progress.action_id = None
            if progress.report_by:
                self._clock.is_due(progress.report_by)
        waiting = list(self._waiting)
        for message in waiting:
            only_to = _channels_ready_for(message, waiting)
            if (only_to is None or only_to - message.taken_by) and self._is_due(self._progress_of(message)):
                self._try(message, only_to)

    def _keep(self, kind: OutgoingKind, text: str, then: Then | None, record_id: int | None) -> None:
        if len(waiting := list(self._waiting)) >= MAX_WAITING:
            spare = min(waiting, key=lambda each: _LEAST_NEEDED_FIRST.index(each.kind))
            self._drop(spare, f"is the least needed of {MAX_WAITING} that wait")
        now, record_id = self._clock.now, record_id or self._memory_quoted_in(text)
        self.on_raised(kind, text, record_id)
        message = self._waiting.save(
            _Message(kind=kind, text=text, raised_at=now, clock_was_right=self._clock.is_right, record_id=record_id)
        )
        message.message_id = hashlib.sha256(f"{message.id} {now.isoformat()} {text}".encode()).hexdigest()[:32]
        self._waiting.save(message)
        self._progress[message.id] = _Progress(then, report_by=now + _PATIENCE)
        self._retry_at_once()

    def _memory_quoted_in(self, text: str) -> int | None:
        quoted = (each.id for each in self._outbox.events if isinstance(each, MemoryEvent) and each.text in text)
        return next((each for each in quoted if self._store.query("SELECT 1 FROM records WHERE id = ?", (each,))), None)

    def _note(self, message: _Message, receipt: Receipt) -> None:
        if receipt.is_complete:
            self._waiting.remove(message)
        elif receipt.taken_by - message.taken_by:
            message.taken_by |= receipt.taken_by
            self._waiting.save(message)
        else:
            return
        self._retry_at_once()

    def _is_due(self, progress: _Progress) -> bool:
        if progress.tried_at is None:
            return progress.action_id is None
        if progress.action_id is not None:
            return False
        is_set_back = self._clock.now < progress.tried_at
        return self._has_way_out and (is_set_back or self._clock.is_due(progress.tried_at + progress.pause))

    def _try(self, message: _Message, only_to: frozenset[str] | None) -> None:
        progress, now, text = self._progress_of(message), self._clock.now, message.text
        progress.action_id, progress.tried_at = self._outbox.new_id(), now
        progress.pause = min(2 * progress.pause or _FIRST_PAUSE, _LONGEST_PAUSE)
        if now - message.raised_at > _LATE:
            text = self._language.say("alerts.late", text=text, raised_at=self._clock.zone.local(message.raised_at))
        self._outbox.actions.append(
            Alert(
                progress.action_id, text, message.kind, message.message_id, message.raised_at, message.taken_by, only_to
            )
        )

    def _retry_at_once(self) -> None:
        for progress in self._progress.values():
            progress.tried_at, progress.pause = None, timedelta()

    def _progress_of(self, message: _Message) -> _Progress:
        return self._progress.setdefault(message.id, _Progress())

    def _stand_down(self) -> None:
        for standing in self._standing:
            self._standing.remove(standing)

    def _drop(self, message: _Message, why: str) -> None:
        self._waiting.remove(message)
        if not message.taken_by:
            logging.getLogger(__name__).warning("dropped an unsent %s, which %s", message.kind, why)


def _must_precede(first: _Message, second: _Message) -> bool:
    """Only an alert holds up other kinds, so a receiver that refuses notices still gets every alert."""
    return first.id < second.id and first.kind in ("alert", second.kind)


def _channels_ready_for(message: _Message, waiting: Sequence[_Message]) -> frozenset[str] | None:
    """Those that have all that must precede it. None stands for every channel."""
    ahead = [each.taken_by for each in waiting if _must_precede(each, message)]
    return frozenset.intersection(*ahead) if ahead else None
