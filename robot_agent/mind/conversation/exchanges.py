"""The running exchange with each person, and what their next words can lean on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta

from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.history import TRAIN_OF_THOUGHT, Exchange
from robot_agent.dialogue.reading import Context, Kinship
from robot_agent.memory.record import Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.store.items import Items

_JUST_DELIVERED = timedelta(minutes=3)


@dataclass
class Exchanges:
    clock: Clock
    stream: MemoryStream
    territory: Territory
    commitments: Iterable[Commitment]
    running: dict[str | None, Exchange] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.kin = Items(self.stream.store, Kinship)
        self.stream.store.on_stale(self.running.clear)

    def of(self, speaker: str | None) -> Exchange:
        """A new one counts as long over until it is put in `running`."""
        exchange = self.running.get(speaker)
        is_running = exchange is not None and self.clock.now - exchange.active_at <= TRAIN_OF_THOUGHT
        return exchange if exchange and is_running else Exchange(self.clock.now - TRAIN_OF_THOUGHT)

    def context(self, speaker: str | None) -> Context:
        now, exchange = self.clock.now, self.of(speaker)
        focus = self.stream.get_many(exchange.focus[:1])
        # "Tell her yes" goes to whoever has just sent word.
        senders = [
            each.sender
            for each in self.commitments
            if each.to == speaker != each.sender and each.delivered_at and now - each.delivered_at < _JUST_DELIVERED
        ]
        return Context(
            now=now,
            speaker=speaker,
            last_person=exchange.person or next(reversed(senders), None),
            here=self.territory.picture.room,
            just_told=next((each.text for each in focus if each.source is Source.TOLD and each.speaker == speaker), ""),
            last_things=exchange.things,
            kin=list(self.kin),
            room_names={each.name: each.room for each in self.territory.room_names},
        )
