"""Keeps the embeddings of faces and voices in the memory file. Each hangs off a record, and is erased with it."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

import numpy as np

from robot_agent.errors import InputError, MemoryFileError
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.identity import Embedding, Gallery
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

MAX_NAME_CHARS = 100
_REREAD_S = 1.0

Trait = Literal["face", "voice"]


@dataclass(kw_only=True)
class Enrolment(Item):
    """Samples of one person's face or voice. `encoder` names the model that they can be compared by."""

    stored_as = "enrolment"
    name: str
    trait: Trait
    encoder: str
    embeddings: list[list[float]]


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not any(map(str.isalpha, name)) or len(name) > MAX_NAME_CHARS or not name.isprintable():
        raise InputError(f"{typed[:40]!r} is not a name; give up to {MAX_NAME_CHARS} printable characters, as in Ada")
    return name


def enrolments(store: Store) -> list[Enrolment]:
    return list(Items(store, Enrolment))


def gallery_of(enrolled: Sequence[Enrolment], encoder: str) -> Gallery:
    samples: dict[str, list[Embedding]] = {}
    for each in enrolled:
        if each.encoder == encoder:
            samples.setdefault(each.name, []).extend(np.array(each.embeddings, np.float32))
    return Gallery(samples)


def spelling_of(name: str, enrolled: Sequence[Enrolment]) -> str:
    """The name as it was first enrolled."""
    return next((each.name for each in enrolled if each.name.casefold() == name.casefold()), name)


def enrol(
    stream: MemoryStream, name: str, trait: Trait, encoder: str, embeddings: Sequence[Embedding], now: datetime
) -> None:
    """Add to the person's samples."""
    with stream.store.transaction():
        name = spelling_of(name, enrolments(stream.store))
        text = f"I learned to recognise {name}'s {trait}."
        record = stream.add(Draft(source=Source.DID, text=text, time=now, subject=name, importance=5))
        rounded = [embedding.astype(float).round(5).tolist() for embedding in embeddings]
        enrolment = Enrolment(record_id=record.id, name=name, trait=trait, encoder=encoder, embeddings=rounded)
        Items(stream.store, Enrolment).save(enrolment)


def remove(stream: MemoryStream, name: str) -> None:
    """Erase the person's face and voice. What the robot remembers of them stays."""
    with stream.store.transaction():
        theirs = [each for each in enrolments(stream.store) if each.name.casefold() == name.casefold()]
        stream.forget([each.record_id for each in theirs if each.record_id])


def read_enrolments(memory: Path) -> list[Enrolment]:
    with closing(Store(memory, create=False, read_only=True)) as store:
        return enrolments(store)


class Roster:
    """Who is enrolled in a memory file that other processes make and change. It only reads."""

    def __init__(
        self, memory: Path | None, warn: Callable[[str], None], clock_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._memory, self._warn, self._clock_s = memory, warn, clock_s
        self._enrolled: list[Enrolment] = []
        self._read_at_s = -math.inf
        self._warned: set[str] = set()

    def has(self, trait: Trait) -> bool:
        return any(each.trait == trait for each in self._current())

    def gallery(self, trait: Trait, encoder: str) -> Gallery:
        enrolled = self._current()
        gallery = gallery_of(enrolled, encoder)
        if any(each.trait == trait and each.name not in gallery.names for each in enrolled):
            self.warn_once(f"a {trait} was enrolled with another model than {encoder}; enrol it again")
        return gallery

    def warn_once(self, problem: str) -> None:
        if problem not in self._warned:
            self._warned.add(problem)
            self._warn(problem)

    def _current(self) -> list[Enrolment]:
        if self._memory and self._clock_s() - self._read_at_s >= _REREAD_S:
            self._read_at_s, self._enrolled = self._clock_s(), []
            try:
                # The agent may not have made the file yet.
                if self._memory.exists() and self._memory.stat().st_size:
                    self._enrolled = read_enrolments(self._memory)
            except (MemoryFileError, OSError) as error:
                self.warn_once(f"nobody is recognised for now: {error}")
        return self._enrolled
