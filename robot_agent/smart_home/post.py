"""Hands each try at a message to the channels, and says which have it. What must outlast a kill is the agent's."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from robot_agent.smart_home.channel import Channel, Envelope
from robot_agent.smart_home.courier import Courier

_MOST_REMEMBERED = 1000


@dataclass(frozen=True)
class Standing:
    """The channels that have a message, those that are being tried, and those that lack it."""

    taken_by: frozenset[str]
    trying: frozenset[str]
    lacking: frozenset[str]


@dataclass
class _Record:
    attempt: str = ""
    taken_by: set[str] = field(default_factory=set)
    trying: set[str] = field(default_factory=set)


class Post:
    def __init__(self, channels: Sequence[Channel], heartbeat_s: float) -> None:
        self.couriers = {channel.name: Courier(channel, heartbeat_s, self._note) for channel in channels}
        self._records: dict[str, _Record] = {}
        self._lock = threading.Lock()

    def offer(
        self, envelope: Envelope, attempt: str, taken_by: Collection[str] = (), only_to: Collection[str] | None = None
    ) -> Standing:
        """Try each channel that lacks the message, once for each `attempt`. Offer it again to learn how that went."""
        with self._lock:
            record = self._records[envelope.id] = self._records.pop(envelope.id, _Record())
            if len(self._records) > _MOST_REMEMBERED:
                del self._records[next(iter(self._records))]
            record.taken_by |= self.couriers.keys() & set(taken_by)
            lacking = self.couriers.keys() - record.taken_by
            if attempt != record.attempt:
                record.attempt = attempt
                for name in lacking - record.trying:
                    if only_to is None or name in only_to:
                        record.trying.add(name)
                        self.couriers[name].add(envelope)
            return Standing(frozenset(record.taken_by), frozenset(record.trying), frozenset(lacking))

    def _note(self, message_id: str, channel: str, is_taken: bool) -> None:
        with self._lock:
            if record := self._records.get(message_id):
                record.trying.discard(channel)
                if is_taken:
                    record.taken_by.add(channel)
