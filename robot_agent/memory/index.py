"""What a search needs to know of every memory, in arrays. It holds no words, and follows the file change by change."""

from collections.abc import Collection
from typing import Any

import numpy as np
import simsimd
from numpy.typing import NDArray

from robot_agent.memory import vectors
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Source, Visibility
from robot_agent.models.embedder import DIMENSIONS, Embedder, Vector
from robot_agent.store.database import Store

Places = NDArray[np.intp]
Mask = NDArray[np.bool_]

# Vectors lie in blocks, so that growing never needs two copies of them.
_BLOCK = 16_384
_PAGE = 4096
_PAUSE_S = 1800
_ORDINAL_OF_1970 = 719_163
_SOURCE_BITS = {source: 1 << place for place, source in enumerate(Source)}
_VISIBILITY_CODES = {visibility: place for place, visibility in enumerate(Visibility)}


def _coded(column: str, codes: dict[Any, int]) -> str:
    cases = " ".join(f"WHEN '{name.value}' THEN {code}" for name, code in codes.items())
    return f"CASE {column} {cases} ELSE 0 END"


def _day(seconds: str) -> str:
    return f"CAST(({seconds} + utc_offset_s) / 86400 + {_ORDINAL_OF_1970} AS INTEGER)"


_COLUMNS = {
    "id": ("id", np.int64),
    "source": (_coded("source", _SOURCE_BITS), np.uint8),  # None of the bits, once the memory is erased.
    "visibility": (_coded("visibility", _VISIBILITY_CODES), np.uint8),
    "time_s": ("time_s", np.float64),
    "accessed_s": ("accessed_s", np.float64),
    "importance": ("importance", np.float32),
    "speaker": ("ifnull(speaker_id, 0)", np.int32),
    "subject": ("ifnull(subject_id, 0)", np.int32),
    "owner": ("ifnull(owner_id, 0)", np.int32),
    "successor": ("ifnull(superseded_by, 0)", np.int64),
    "chars": ("length(text)", np.int16),
    "asks": ("instr(text, '?') > 0", np.bool_),
    "day": (_day("time_s"), np.int32),
    "first_day": ("ifnull(first_day, 0)", np.int32),
    "last_day": ("ifnull(last_day, 0)", np.int32),
}
_ROW = np.dtype([(name, kind) for name, (_, kind) in _COLUMNS.items()])
_SELECT = f"SELECT {', '.join(sql for sql, _ in _COLUMNS.values())} FROM records"


class Index:
    """`index["importance"]` is a column, in order of id. Call `catch_up` first, within a snapshot of the store."""

    def __init__(self, store: Store, embedder: Embedder) -> None:
        self._store, self._embedder = store, embedder
        self._generation: tuple[int, int] | None = None
        self._revision = self._deletions = 0
        self._clear()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self._columns[column][: self._count]

    def catch_up(self) -> None:
        store = self._store
        generation = (store.meta("generation"), store.rollbacks)
        revision, deletions = store.meta("revision"), store.meta("deletions")
        if generation != self._generation:
            self._clear()
        if self._count and deletions != self._deletions:
            self._drop_erased()
        if self._count and revision != self._revision:
            sql = f"{_SELECT} WHERE revision > ? AND +id <= ?"
            rows = np.array(store.query(sql, (self._revision, int(self["id"][-1]))), _ROW)
            places = np.searchsorted(self["id"], rows["id"])
            for name in _COLUMNS:
                self[name][places] = rows[name]
        self._generation, self._revision, self._deletions = generation, revision, deletions
        while page := store.query(f"{_SELECT} WHERE id > ? ORDER BY id LIMIT ?", (self._last_id, self._page_size)):
            self._append(np.array(page, _ROW))

    def cosines(self, vector: Vector) -> Vector:
        query = vectors.packed(vector)[None]
        products = np.empty(self._count, np.float32)
        for start, block in zip(range(0, self._count, _BLOCK), self._blocks, strict=True):
            products[start : start + _BLOCK] = np.asarray(simsimd.cdist(query, block[: self._count - start], "dot"))[0]
        products /= vectors.SCALE**2
        return products

    def places(self, ids: NDArray[np.int64]) -> Places:
        """Where these ids lie. All of them must be in the index."""
        first, last = int(self["id"][0]), int(self["id"][-1])
        return ids - first if last - first + 1 == self._count else np.searchsorted(self["id"], ids)

    def of_source(self, sources: Collection[Source], places: Places | slice = slice(None)) -> Mask:
        return np.asarray(self["source"][places] & sum({_SOURCE_BITS[source] for source in sources}) != 0)

    def audible(self, audience: Audience, people: dict[str, int]) -> Mask:
        """`Audience.may_hear`, for all at once. `people` gives the id of each name."""
        mask, visibility = np.ones(self._count, np.bool_), self["visibility"]
        for listener in audience.listeners:
            widest = Visibility.HOUSEHOLD if listener.trusted else Visibility.ANYONE
            may_hear = visibility <= _VISIBILITY_CODES[widest]
            for person in (person for name, person in people.items() if listener.is_called(name)):
                may_hear |= (visibility == _VISIBILITY_CODES[Visibility.OWNER]) & (self["owner"] == person)
                may_hear |= (visibility == _VISIBILITY_CODES[Visibility.HOUSEHOLD]) & (self["speaker"] == person)
            mask &= may_hear
        return mask

    @property
    def _last_id(self) -> int:
        return int(self["id"][-1]) if self._count else 0

    @property
    def _page_size(self) -> int:
        return min(_PAGE, _BLOCK - self._count % _BLOCK)

    def _clear(self) -> None:
        self._count = 0
        self._blocks: list[NDArray[np.int8]] = []
        self._columns: dict[str, NDArray[Any]] = {name: np.zeros(0, _ROW[name]) for name in _COLUMNS}
        self._columns["conversation"] = np.zeros(0, np.int32)

    def _append(self, rows: NDArray[Any]) -> None:
        start, end = self._count, self._count + len(rows)
        embedded = self._read_vectors(int(rows["id"][0]), int(rows["id"][-1]))
        if start % _BLOCK == 0:
            self._blocks.append(np.zeros((_BLOCK, DIMENSIONS), np.int8))
        self._blocks[-1][start % _BLOCK :][: len(rows)] = embedded
        for name, column in self._columns.items():
            if end > len(column):
                self._columns[name] = np.concatenate([column, np.zeros(end - len(column) + end // 4, column.dtype)])
        for name in _COLUMNS:
            self._columns[name][start:end] = rows[name]
        before = max(start - 1, 0)
        pauses = np.abs(np.diff(rows["time_s"], prepend=self._columns["time_s"][before])) > _PAUSE_S
        self._columns["conversation"][start:end] = self._columns["conversation"][before] + np.cumsum(pauses)
        self._count = end

    def _read_vectors(self, first_id: int, last_id: int) -> NDArray[np.int8]:
        if vectors.are_from(self._store, self._embedder):
            sql = "SELECT vector FROM vectors WHERE record_id BETWEEN ? AND ? ORDER BY record_id"
            return vectors.unpacked([blob for (blob,) in self._store.query(sql, (first_id, last_id))])
        # A reader may not rewrite another model's vectors, so it makes its own.
        rows = self._store.query("SELECT text FROM records WHERE id BETWEEN ? AND ? ORDER BY id", (first_id, last_id))
        return vectors.packed(self._embedder.embed_all([text for (text,) in rows]))

    def _drop_erased(self) -> None:
        kept = listed_ids(self._store, "SELECT id AS listed FROM records")
        erased = ~np.isin(self["id"], kept)
        if erased.mean() > 0.25:
            self._clear()
            return
        for place in np.flatnonzero(erased & (self["source"] != 0)).tolist():
            self._blocks[place // _BLOCK][place % _BLOCK] = 0
        self["source"][erased] = 0


def listed_ids(store: Store, sql: str, values: tuple[Any, ...] = ()) -> NDArray[np.int64]:
    """A query's column `listed`. One string crosses into Python several times faster than as many rows."""
    joined = store.query(f"SELECT group_concat(listed) FROM ({sql})", values)[0][0]
    return np.fromstring(joined, np.int64, sep=",") if joined else np.zeros(0, np.int64)
