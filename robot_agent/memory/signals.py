"""The parts of a score, each from 0 to 1. Some are measured for every memory, and the rest for a shortlist.

Only memories that the audience may hear take part, so a confidence leaves no trace in another memory's score.
"""

import json
import math
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_agent.memory.index import Mask, Places, listed_ids
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.query import Query
from robot_agent.memory.record import Source
from robot_agent.memory.rows import IN_LIST
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import has_any, names, words
from robot_agent.models.embedder import Vector

_RECENCY_PER_HOUR = 0.995
# A word in more memories than this says little, and is looked up in the newest only. That bounds a search's time.
_MOST_MATCHES = 10_000
# Among a few memories that are much alike, scaling must not make a gulf of a slight difference.
_LEAST_COSINE_SPREAD = 0.4
_NEARBY = (-2, -1, 1, 2)
_SPECIFIC = re.compile(r"(?<=[a-z] )[A-Z][a-z]|\d|\"")


class Signals:
    def __init__(
        self, stream: MemoryStream, query: Query, allowed: Mask, now: datetime, people: Mapping[str, int]
    ) -> None:
        self._stream, self._index, self._query = stream, stream.index, query
        self._allowed, self._now, self._people = allowed, now, people
        self._hidden = np.flatnonzero(~allowed)
        self._measured: dict[str, NDArray[Any] | None] = {}

    def of_all(self, part: str) -> NDArray[Any] | None:
        """None if the part is only for the shortlist, or has no bearing on this query."""
        measures: dict[str, Callable[[], NDArray[Any] | None]] = {
            "relevance": lambda: self._likeness(self._query.text),
            "meaning": lambda: self._likeness(self._query.topic, _LEAST_COSINE_SPREAD),
            "words": self._words,
            "recency": self._recency,
            "importance": lambda: self._scaled(self._index["importance"].copy()),
            "person": self._maybe_person,
            "date": self._date,
        }
        if part not in self._measured:
            self._measured[part] = measures[part]() if part in measures else None
        return self._measured[part]

    def of_shortlist(self, places: Places, parts: list[str]) -> dict[str, NDArray[Any]]:
        index = self._index
        sql = f"SELECT text FROM records WHERE id {IN_LIST} ORDER BY id"
        texts = [text for (text,) in self._stream.store.query(sql, (json.dumps(index["id"][places].tolist()),))]
        measures: dict[str, Callable[[], Any]] = {
            "person": lambda: self._person(places, texts),
            "nearby words": lambda: self._nearby_words(places),
            "conversation": lambda: self._conversation(places),
            "reply": lambda: self._reply(places),
            "says when": lambda: (index["first_day"][places] > 0) & self._query.asks_when,
            "specific": lambda: [bool(_SPECIFIC.search(text)) for text in texts],
            "first hand": lambda: [_first_hand(text, self._stream.lexicon) for text in texts],
        }
        return {
            part: np.asarray(measures[part]() if part in measures else self._at(part, places), np.float32)
            for part in parts
        }

    def beside(self, places: Places, step: int) -> tuple[Places, Mask]:
        """The memories `step` on from these, and whether each is a turn of the same conversation."""
        index, others = self._index, np.clip(places + step, 0, len(self._index) - 1)
        same = (others == places + step) & (index["conversation"][others] == index["conversation"][places])
        told = index.of_source([Source.TOLD], places) & index.of_source([Source.TOLD], others)
        return others, same & told & self._allowed[others]

    def _at(self, part: str, places: Places) -> NDArray[Any]:
        values = self.of_all(part)
        return np.zeros(len(places), np.float32) if values is None else values[places]

    def _scaled(self, values: Vector, least_spread: float = 0.0) -> Vector:
        """Min-max, in place."""
        values[self._hidden] = values[self._allowed.argmax()]
        values -= min(values.min(), values.max() - least_spread) if least_spread else values.min()
        values /= values.max() or 1
        return values

    def _likeness(self, text: str, least_spread: float = 0.0) -> Vector:
        return self._scaled(self._index.cosines(self._stream.embedder.embed(text)), least_spread)

    def _recency(self) -> Vector:
        ages = np.subtract(self._now.timestamp(), self._index["accessed_s"], out=np.empty(len(self._index), np.float32))
        ages *= math.log(_RECENCY_PER_HOUR) / 3600
        # The lower bound keeps clear of denormal numbers, which are slow.
        return self._scaled(np.exp(np.clip(ages, -80, 0, out=ages), out=ages))

    @cached_property
    def _matches(self) -> list[tuple[Places, float]]:
        """For each term, the memories that hold it, ascending, and how rare it is."""
        found, total = [], len(self._index) - len(self._hidden)
        for term in self._query.terms:
            places, share_read = self._holding(self._stream.lexicon.any_form(term))
            if count := min(len(places) / share_read, total):
                found.append((places, math.log(1 + (total - count + 0.5) / (count + 0.5))))
        return found

    def _holding(self, expression: str) -> tuple[Places, float]:
        sql = "SELECT rowid AS listed FROM words WHERE words MATCH ? ORDER BY rowid DESC LIMIT ?"
        places = self._index.places(np.sort(listed_ids(self._stream.store, sql, (expression, _MOST_MATCHES))))
        share_read = 1 - places[0] / len(self._index) if len(places) == _MOST_MATCHES else 1.0
        return places[self._allowed[places]], share_read

    def _words(self) -> Vector | None:
        """BM25, with each word counted once in a memory."""
        if not self._matches:
            return None
        scores, chars = np.zeros(len(self._index), np.float32), self._index["chars"]
        sample = slice(None, None, 1 + len(chars) // 10_000)
        usual_chars = chars[sample][self._allowed[sample]].mean() if self._allowed[sample].any() else 100
        for places, rarity in self._matches:
            scores[places] += rarity / (1.72 + 0.48 * chars[places] / usual_chars)
        scores /= scores.max()
        return scores

    def _maybe_person(self) -> Mask | None:
        if not self._query.people:
            return None
        theirs = np.zeros(len(self._index), np.bool_)
        for name, person in self._query.people.items():
            theirs |= (self._index["speaker"] == person) | (self._index["subject"] == person)
            theirs[self._holding(f'"{" ".join(words(name))}"')[0]] = True
        return theirs

    def _date(self) -> Mask | None:
        """Said on a day that is asked about, or speaking of one."""
        if not (period := self._query.period):
            return None
        index, first, last = self._index, period.first.toordinal(), period.last.toordinal()
        said_then = (index["day"] >= first) & (index["day"] <= last)
        return np.asarray(said_then | (index["first_day"] <= last) & (index["last_day"] >= first))

    def _person(self, places: Places, texts: list[str]) -> Vector:
        """Whether it is about someone who is asked about. What they said of somebody else counts half."""
        scores, asked = np.zeros(len(places), np.float32), self._query.people
        if not asked:
            return scores
        speakers, subjects = self._index["speaker"][places].tolist(), self._index["subject"][places].tolist()
        for row, text in enumerate(texts):
            folded = text.casefold()
            spoken_of = {name for name in self._people if name.casefold() in folded and _speaks_of(text, name)}
            if subjects[row] in asked.values() or spoken_of & asked.keys():
                scores[row] = 1
            elif speakers[row] in asked.values():
                scores[row] = 0.5 if spoken_of and not has_any(text, *self._stream.lexicon.first_person) else 1
        return scores

    def _match(self, places: Places) -> Vector:
        return np.asarray(0.65 * self._at("meaning", places) + 0.35 * self._at("words", places), np.float32)

    def _nearby_words(self, places: Places) -> Vector:
        """How much of the query is covered by the memory together with the turns around it."""
        window = np.array(
            [places, *(np.where(same, others, places) for others, same in (self.beside(places, s) for s in _NEARBY))]
        )
        covered = np.zeros(len(places), np.float32)
        for holding, rarity in self._matches:
            covered += rarity * (holding.take(np.searchsorted(holding, window), mode="clip") == window).any(axis=0)
        return covered / (sum(rarity for _, rarity in self._matches) or 1)

    def _conversation(self, places: Places) -> Vector:
        """The best match in the memory's conversation."""
        _, groups = np.unique(self._index["conversation"][places], return_inverse=True)
        best = np.zeros(len(places), np.float32)
        np.maximum.at(best, groups, self._match(places))
        return best[groups]

    def _reply(self, places: Places) -> Vector:
        """How well the question that it answers matches, beyond what any question would."""
        before, same = self.beside(places, -1)
        return np.asarray((self._match(before) - 0.3) * (same & self._index["asks"][before]), np.float32)


def _speaks_of(text: str, name: str) -> bool:
    """True of "Ben is out" and "I rang Ben", but not of "Thanks, Ben!"."""
    addressed = (
        rf"(?:^|[,.!?]|\b(?:hey|hi|hello|thanks|you|bye|wow|oh|yeah|yes|congrats))\s*{re.escape(name)}\s*[,.!?-]"
    )
    return names(re.sub(addressed, " ", text, flags=re.IGNORECASE), name)


def _first_hand(text: str, lexicon: Lexicon) -> float:
    """People are better evidence about themselves than about whoever they are talking to."""
    said = words(text)
    of_self, of_hearer = (sum(word in each for word in said) for each in (lexicon.of_self, lexicon.of_hearer))
    return 1 - of_hearer / (of_hearer + of_self + 1)
