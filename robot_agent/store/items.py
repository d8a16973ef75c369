"""Small typed rows that code keeps: errands, commitments, plan steps, beliefs."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from robot_agent.store.database import Store


@dataclass(kw_only=True)
class Item:
    """Stored as JSON under the name `stored_as`, so a field that is added later needs a default.

    An item with household content names its record, and is erased with it.
    """

    stored_as: ClassVar[str]
    id: int = 0
    record_id: int | None = None


ItemT = TypeVar("ItemT", bound=Item)


class Items(Generic[ItemT]):
    """All items of one type, oldest first, cached in memory. Make one for each type.

    One that is only for the current transaction need not `follow` the store, which would keep it alive.
    """

    def __init__(self, store: Store, item_type: type[ItemT], *, follows: bool = True) -> None:
        self._store = store
        self._type = item_type.stored_as
        self._adapter = TypeAdapter(item_type)
        self._cache: dict[int, ItemT] | None = None
        if follows:
            store.on_stale(self._drop_cache)

    def __iter__(self) -> Iterator[ItemT]:
        return iter(list(self._by_id().values()))

    def get(self, item_id: int) -> ItemT | None:
        return self._by_id().get(item_id)

    def save(self, item: ItemT) -> ItemT:
        """Add a new item, or write a changed one. An item that has been erased stays erased."""
        cache = self._by_id()
        data = self._adapter.dump_json(item, exclude={"id", "record_id"}).decode()
        if not item.id:
            sql = "INSERT INTO items (type, record_id, data) VALUES (?, ?, ?)"
            item.id = self._store.insert(sql, (self._type, item.record_id, data))
            cache[item.id] = item
        elif item.id in cache:
            self._store.query("UPDATE items SET record_id = ?, data = ? WHERE id = ?", (item.record_id, data, item.id))
            cache[item.id] = item
        return item

    def remove(self, item: ItemT) -> None:
        self._store.query("DELETE FROM items WHERE id = ?", (item.id,))
        self._by_id().pop(item.id, None)

    def _by_id(self) -> dict[int, ItemT]:
        if self._cache is None:
            rows = self._store.query("SELECT id, record_id, data FROM items WHERE type = ? ORDER BY id", (self._type,))
            self._cache = {}
            for item_id, record_id, data in rows:
                try:
                    item = self._cache[item_id] = self._adapter.validate_json(data)
                except ValidationError:
                    # An import can bring in anything. It stays in the file, and must not stop the robot.
                    logging.getLogger(__name__).warning(
                        "%s: %s %d is unreadable", self._store.path, self._type, item_id
                    )
                    continue
                item.id, item.record_id = item_id, record_id
        return self._cache

    def _drop_cache(self) -> None:
        self._cache = None
