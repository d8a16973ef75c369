"""Embeddings as the file holds them: int8, and all from one model."""

import logging

import numpy as np
from numpy.typing import NDArray

from robot_agent.models.embedder import DIMENSIONS, Embedder, Vector
from robot_agent.store.database import Store

# No component of a unit sentence embedding comes near 127 / SCALE.
SCALE = 300.0
_RECENT_COUNT = 500
_PAGE = 1000
# A model is known by what it makes of this sentence, since a user's own file can stand in under the same name.
_PROBE = "The robot remembers where the keys are."
_SAME_MODEL = 0.995
_log = logging.getLogger(__name__)


def packed(vector: Vector) -> NDArray[np.int8]:
    return np.asarray(np.clip(np.rint(vector * SCALE), -127, 127), np.int8)


def unpacked(blobs: list[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(blobs), np.int8).reshape(-1, DIMENSIONS)


def recent_likeness(store: Store, vector: Vector) -> float:
    rows = store.query("SELECT vector FROM vectors ORDER BY record_id DESC LIMIT ?", (_RECENT_COUNT,))
    return float((unpacked([blob for (blob,) in rows]) @ vector).max(initial=0.0)) / SCALE


def are_from(store: Store, embedder: Embedder) -> bool:
    stored = np.frombuffer(store.meta("embedder") or bytes(DIMENSIONS), np.int8).astype(np.float32)
    return len(stored) == DIMENSIONS and bool(stored @ embedder.embed(_PROBE) > _SAME_MODEL * np.linalg.norm(stored))


def adopt(store: Store, embedder: Embedder) -> None:
    """If the file's vectors are another model's, replace them all in one transaction."""
    if are_from(store, embedder):
        return
    with store.transaction():
        last_id, done, total = 0, 0, store.query("SELECT count(*) FROM records")[0][0]
        while rows := store.query("SELECT id, text FROM records WHERE id > ? ORDER BY id LIMIT ?", (last_id, _PAGE)):
            _log.warning("%s: the embedding model has changed; re-embedding: %d of %d done", store.path, done, total)
            done += len(rows)
            for last_id, text in rows:
                vector = packed(embedder.embed(text)).tobytes()
                store.query("INSERT OR REPLACE INTO vectors VALUES (?, ?)", (last_id, vector))
        store.set_meta("embedder", packed(embedder.embed(_PROBE)).tobytes())
        store.set_meta("embedding model", embedder.name)
        store.set_meta("generation", store.meta("generation") + 1)
