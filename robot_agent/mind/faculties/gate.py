"""The one check of who is in earshot."""

from collections.abc import Iterable

from robot_agent.beliefs.picture import Picture
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.stream import MemoryStream


class Gate:
    def __init__(self, stream: MemoryStream, picture: Picture) -> None:
        self._stream, self._picture = stream, picture
        # Records that anyone may hear until the next utterance, such as what an emergency needs. No confidence is.
        self.released: tuple[int, ...] = ()

    def may_say(self, record_ids: Iterable[int], cleared: str | None = None) -> bool:
        """Whether everyone in earshot, `cleared` aside, may hear of these records, which all still exist."""
        ids = set(record_ids)
        memories = self._stream.get_many(ids) if ids else []
        listeners = self._picture.audience.listeners
        audience = Audience(tuple(each for each in listeners if cleared is None or each.name != cleared))
        is_audible = ((HOUSEHOLD if each.id in self.released else audience).may_hear(each) for each in memories)
        return len(memories) == len(ids) and all(is_audible)
