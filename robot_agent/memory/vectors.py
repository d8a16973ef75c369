"""Every memory's embedding, as int8, for one quick scan."""

import numpy as np
from numpy.typing import NDArray

from robot_agent.models.embedder import DIMENSIONS, Vector
from robot_agent.store.database import Store

# No component of a unit sentence embedding comes near 127 / _SCALE.
_SCALE = 300.0
_RECENT_COUNT = 500


class VectorIndex:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clear()
        store.on_stale(self._clear)

    def add(self, record_id: int, vector: Vector) -> None:
        packed = np.clip(np.rint(vector * _SCALE), -127, 127).astype(np.int8)
        self._store.query("INSERT INTO vectors VALUES (?, ?)", (record_id, packed.tobytes()))

    def cosines(self, vector: Vector) -> tuple[NDArray[np.int64], Vector]:
        """Every memory's id, ascending, and its likeness to `vector`."""
        self._catch_up()
        return self._ids, (self._matrix @ vector / _SCALE).astype(np.float32)

    def recent_likeness(self, vector: Vector) -> float:
        self._catch_up()
        return float((self._matrix[-_RECENT_COUNT:] @ vector).max(initial=0.0)) / _SCALE

    def _clear(self) -> None:
        self._ids = np.zeros(0, np.int64)
        self._matrix = np.zeros((0, DIMENSIONS), np.int8)

    def _catch_up(self) -> None:
        sql = "SELECT record_id, vector FROM vectors WHERE record_id > ? ORDER BY record_id"
        if rows := self._store.query(sql, (int(self._ids.max(initial=0)),)):
            added = np.frombuffer(b"".join(row[1] for row in rows), np.int8).reshape(-1, DIMENSIONS)
            self._ids = np.append(self._ids, [row[0] for row in rows])
            self._matrix = np.vstack([self._matrix, added])
