"""Waits for the answer to "Do you need help?". It asks once more, and takes silence for a yes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from robot_agent.dialogue.language import Language
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.care.emergency import Cry, Emergency
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.store.items import Item, Items

Doubt = Literal["danger", "fall", "despair"]
_WAITS = {"danger": timedelta(seconds=40), "fall": timedelta(seconds=40), "despair": timedelta(seconds=70)}


@dataclass(kw_only=True)
class Check(Item):
    stored_as = "check"
    cry: Cry
    doubt: Doubt
    asked_at: datetime
    was_repeated: bool = False


@dataclass
class Checks:
    clock: Clock
    stream: MemoryStream
    language: Language
    emergency: Emergency
    say: Callable[[str, str | None], None]

    def __post_init__(self) -> None:
        self._checks = Items(self.stream.store, Check)

    def open(self, cry: Cry, doubt: Doubt) -> None:
        self.close(cry.person)
        self._checks.save(Check(cry=cry, doubt=doubt, asked_at=self.clock.now))

    def awaited_of(self, speaker: str | None) -> Check | None:
        """Their own, or else any that they may be answering for."""
        return min(self._checks, key=lambda each: each.cry.person != speaker, default=None)

    def about(self, doubt: Doubt) -> Check | None:
        return next((each for each in self._checks if each.doubt == doubt), None)

    def repeated(self, check: Check) -> None:
        check.asked_at, check.was_repeated = self.clock.now, True
        self._checks.save(check)
        self.clock.is_due(check.asked_at + _WAITS[check.doubt])

    def close(self, person: str | None) -> None:
        for check in self._checks:
            if check.cry.person == person:
                self._checks.remove(check)

    def propose(self) -> Iterable[Proposal]:
        for check in self._checks:
            is_set_back = self.clock.now < check.asked_at
            if not (is_set_back or self.clock.is_due(check.asked_at + _WAITS[check.doubt])):
                continue
            if check.was_repeated:
                self._checks.remove(check)
                self.emergency.call_for(check.cry, f"silent_after_{check.doubt}")
            else:
                self.repeated(check)
                self.say(
                    self.language.to(check.cry.person).say(f"care.again_{check.doubt}", person=check.cry.person),
                    check.cry.person,
                )
        return ()
