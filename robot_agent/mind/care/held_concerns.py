"""Holds a concern that rests on someone's own words for a few minutes, since "don't tell her" may be the next words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.response import Response, telling
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

_HELD_FOR = timedelta(minutes=3)


@dataclass(kw_only=True)
class _Held(Item):
    stored_as = "held concern"
    text: str
    speaker: str | None
    at: datetime


@dataclass
class HeldConcerns:
    clock: Clock
    stream: MemoryStream
    alerts: Alerts
    picture: Picture
    household: Household
    say: Callable[[Response, str | None], None]

    def __post_init__(self) -> None:
        self._held = Items(self.stream.store, _Held)

    def hold(self, text: str, record_id: int, speaker: str | None) -> None:
        self._held.save(_Held(record_id=record_id, text=text, speaker=speaker, at=self.clock.now))

    def propose(self) -> Iterable[Proposal]:
        for held in self._held:
            if self.clock.now < held.at or self.clock.is_due(held.at + _HELD_FOR):
                self._held.remove(held)
                if (memory := self.stream.get(held.record_id)) and HOUSEHOLD.may_hear(memory):
                    self.alerts.notify("concern", held.text, partial(self._report, held.speaker), record_id=memory.id)
        return ()

    def _report(self, speaker: str | None, sent: bool) -> None:
        carers = self.household.carers
        if carers and speaker not in carers and speaker in self.picture.present:
            self.say(telling("care.told", sent=sent, carers=carers), speaker)
