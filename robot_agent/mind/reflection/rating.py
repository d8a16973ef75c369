"""Has the model refine, in batches, the importance of the memories that matter."""

from dataclasses import dataclass

from robot_agent.dialogue.language import Language
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.thoughts import Content, Thoughts, array_of, numbered
from robot_agent.mind.settings import MindSettings
from robot_agent.store.items import Item, Items

_BATCH = 10
_LOOK_BACK = 100
_WORTH_RATING = 3.0


@dataclass(kw_only=True)
class _Rated(Item):
    stored_as = "rated"
    up_to_id: int = 0


@dataclass
class Rating:
    stream: MemoryStream
    thoughts: Thoughts
    settings: MindSettings
    language: Language

    def __post_init__(self) -> None:
        self._rated = Items(self.stream.store, _Rated)

    def refine(self) -> None:
        """By default the model's rating is averaged with the first, so that a poor model can do only half the harm."""
        stream = self.stream
        is_trusted, rated = self.settings.importance_by_model, next(iter(self._rated), _Rated())
        sources = [Source.TOLD, Source.SEEN] if is_trusted else [Source.TOLD]
        fresh = [memory for memory in stream.latest(HOUSEHOLD, sources, _LOOK_BACK) if memory.id > rated.up_to_id]
        if not fresh:
            return
        rated.up_to_id = max(memory.id for memory in fresh)
        self._rated.save(rated)
        worthwhile = [memory for memory in fresh if is_trusted or memory.importance >= _WORTH_RATING]
        batch = sorted(worthwhile, key=lambda memory: -memory.importance)[:_BATCH]

        def apply(content: Content | None) -> None:
            for memory, rating in zip(batch, content["ratings"] if content else (), strict=False):
                stream.set_importance(memory.id, rating if is_trusted else round((memory.importance + rating) / 2, 1))

        if batch:
            ratings = array_of({"type": "integer", "enum": list(range(1, 11))}, len(batch), len(batch))
            notes = {"notes": numbered([self.language.in_third_person(memory) for memory in batch])}
            self.thoughts.ask("importance", notes, {"ratings": ratings}, apply, max_tokens=20 + 4 * len(batch))
