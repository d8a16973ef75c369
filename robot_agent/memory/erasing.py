"""Deletes records with all that hangs off them. The caller holds the transaction."""

import json
from collections.abc import Iterable
from datetime import datetime

from robot_agent.memory.rows import IN_LIST
from robot_agent.memory.settings import MemorySettings
from robot_agent.memory.words import names
from robot_agent.store.database import Store

_DAY_S = 86_400
_CLOSURE = """
WITH RECURSIVE closure(id) AS (
    SELECT value FROM json_each(?) UNION SELECT record_id FROM derivations JOIN closure ON source_id = closure.id
) SELECT id FROM closure WHERE id IN (SELECT id FROM records)
"""
_UNUSED_PEOPLE = """
DELETE FROM people WHERE NOT EXISTS (SELECT 1 FROM records WHERE speaker_id = people.id)
    AND NOT EXISTS (SELECT 1 FROM records WHERE subject_id = people.id)
    AND NOT EXISTS (SELECT 1 FROM records WHERE owner_id = people.id)
    AND NOT EXISTS (SELECT 1 FROM witnesses WHERE person_id = people.id)
"""
# What something rests on stays, and so does the last word on a thing or a person.
_ROUTINE = """
SELECT id FROM records r
WHERE source = 'seen' AND time_s < ?1 AND max(accessed_s, ifnull(until_s, 0)) < ?1 AND importance <= ?2
    AND NOT EXISTS (SELECT 1 FROM derivations WHERE source_id = r.id)
    AND NOT EXISTS (SELECT 1 FROM items WHERE record_id = r.id)
    AND (superseded_by IS NOT NULL OR NOT EXISTS (SELECT 1 FROM records WHERE superseded_by = r.id))
    AND (subject_id IS NULL
        OR EXISTS (SELECT 1 FROM records WHERE subject_id = r.subject_id AND source = 'seen' AND time_s > r.time_s))
"""


def closure(store: Store, ids: Iterable[int]) -> list[int]:
    """These records, and all that were derived from them."""
    return [record_id for (record_id,) in store.query(_CLOSURE, (json.dumps(list(ids)),))]


def delete(store: Store, ids: list[int]) -> None:
    listed = json.dumps(ids)
    successors = dict(store.query(f"SELECT id, superseded_by FROM records WHERE id {IN_LIST}", (listed,)))
    outdated = f"SELECT id, superseded_by FROM records WHERE superseded_by {IN_LIST} AND id NOT {IN_LIST}"
    for record_id, successor in store.query(outdated, (listed, listed)):
        # With a link gone from a chain of accounts, the older stay outdated by whichever newer one is left.
        passed = set()
        while successor in successors and successor not in passed:
            passed.add(successor)
            successor = successors[successor]
        heir = None if successor in successors or successor == record_id else successor
        store.query("UPDATE records SET superseded_by = ? WHERE id = ?", (heir, record_id))
    store.query(f"DELETE FROM records WHERE id {IN_LIST}", (listed,))
    store.query(_UNUSED_PEOPLE)


def strike_name(store: Store, name: str) -> None:
    """Remove what is left of a person once their memories are gone: that they were present, and loose items."""
    store.query("DELETE FROM witnesses WHERE person_id = (SELECT id FROM people WHERE name = ?)", (name,))
    loose = [item_id for item_id, record_id in items_naming(store, name) if record_id is None]
    store.query(f"DELETE FROM items WHERE id {IN_LIST}", (json.dumps(loose),))


def items_naming(store: Store, name: str) -> list[tuple[int, int | None]]:
    """The id of each, and of its record."""
    sql = "SELECT items.id, record_id, atom FROM items, json_tree(data) part WHERE part.type = 'text'"
    return [(item_id, record_id) for item_id, record_id, text in store.query(sql) if names(text, name)]


def routine(store: Store, now: datetime, settings: MemorySettings) -> list[int]:
    """The sightings that have expired. Only days that left a memory count, so a clock that leaps ahead ages nothing."""
    before_s = now.timestamp()
    for _ in range(settings.routine_days):
        newest_s = store.query("SELECT max(time_s) FROM records WHERE time_s < ?", (before_s,))[0][0]
        if newest_s is None:
            return []
        before_s = newest_s - newest_s % _DAY_S
    before_s = min(before_s, now.timestamp() - settings.routine_days * _DAY_S)
    return [record_id for (record_id,) in store.query(_ROUTINE, (before_s, settings.routine_importance))]
