"""The people whom a resident knows."""

from dataclasses import dataclass
from datetime import datetime

from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.store.items import Item, Items


@dataclass(kw_only=True)
class Acquaintance(Item):
    stored_as = "acquaintance"
    name: str
    talked_at: datetime | None = None
    is_friend: bool = False


@dataclass
class Circle:
    clock: Clock
    journal: Journal
    language: Language

    def __post_init__(self) -> None:
        self.acquaintances = Items(self.journal.stream.store, Acquaintance)

    @property
    def friends(self) -> list[str]:
        return [each.name for each in self.acquaintances if each.is_friend]

    def find(self, name: str) -> Acquaintance | None:
        return next((each for each in self.acquaintances if each.name == name), None)

    def befriend(self, name: str) -> None:
        if self.find(name) is None:
            self._add(name, self.language.say("resident.old_friend", person=name), is_friend=True)

    def meet(self, name: str, room: str) -> None:
        if self.find(name) is None:
            self._add(name, self.language.say("resident.met", person=name, room=room, now=self.clock.now))

    def talked_with(self, name: str) -> None:
        if known := self.find(name):
            known.talked_at = self.clock.now
            self.acquaintances.save(known)

    def _add(self, name: str, text: str, *, is_friend: bool = False) -> None:
        record = self.journal.note(Draft(source=Source.DID, text=text, time=self.clock.now, importance=3))
        self.acquaintances.save(Acquaintance(record_id=record.id, name=name, is_friend=is_friend))
