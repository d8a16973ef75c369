"""The memory stream: adding, reading, changing and erasing memories."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from robot_agent.civil_time import local_iso
from robot_agent.memory import erasing, rows, vectors
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.importance import ImportanceScale
from robot_agent.memory.index import Index
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Draft, Memory, Source, Visibility, check_text
from robot_agent.memory.settings import MemorySettings
from robot_agent.models.embedder import Embedder, Vector
from robot_agent.store.database import Store

_SAME_SIGHTING = timedelta(minutes=10)
_ACCOUNTS_COMPARED = 20
CLOCK_BEHIND = timedelta(minutes=10)
_CLOCK_AHEAD = timedelta(days=30)


def clock_fits(now: datetime, last_known: datetime) -> bool:
    return -CLOCK_BEHIND <= now - last_known <= _CLOCK_AHEAD


class MemoryStream:
    def __init__(self, store: Store, embedder: Embedder, lexicon: Lexicon) -> None:
        self.store = store
        self.embedder, self.lexicon = embedder, lexicon
        self.index = Index(store, embedder)
        self._importance = ImportanceScale(embedder)
        store.on_stale(embedder.embed.cache_clear)
        if not store.read_only:
            vectors.adopt(store, embedder)

    def add(self, draft: Draft) -> Memory:
        """A repeated sighting lengthens the last one. A plain new account of a thing supersedes the older."""
        check_text(draft.text)
        vector = self.embedder.embed(draft.text)
        with self.store.transaction():
            if same := self._same_sighting(draft):
                self.extend(same.id, max(same.last_time, draft.until or draft.time))
                return self.get_many([same.id])[0]
            record_id = self.keep(draft, vector)
            self.settle(record_id)
            return self.get_many([record_id])[0]

    def keep(self, draft: Draft, vector: Vector, wanted_id: int = 0) -> int:
        """Store a draft as a memory of its own, within the caller's transaction."""
        vectors.adopt(self.store, self.embedder)
        sources = self.get_many([*draft.evidence, *draft.shown])
        visibility, owner = _narrowest([draft, *sources])
        final = replace(
            draft,
            importance=draft.importance or self._importance.score(vector, vectors.recent_likeness(self.store, vector)),
            visibility=visibility,
            owner=owner,
            evidence=tuple(source.id for source in sources if source.id in draft.evidence),
            shown=tuple(source.id for source in sources if source.id not in draft.evidence),
        )
        return rows.insert(self.store, final, vector, self.lexicon, wanted_id)

    def settle(self, memory_id: int) -> None:
        """Of the accounts of this memory's matter, let each newer one supersede those that it contradicts."""
        clauses = "matter = (SELECT matter FROM records WHERE id = ?) ORDER BY time_s DESC, r.id DESC LIMIT ?"
        accounts = {each.id: each for each in rows.select(self.store, clauses, (memory_id, _ACCOUNTS_COMPARED))}
        if memory_id not in accounts:
            accounts |= {each.id: each for each in self.get_many([memory_id] if accounts else [])}
        newest_first = list(accounts.values())
        for place, earlier in enumerate(newest_first):
            successor = accounts.get(earlier.superseded_by or 0)
            # Those who may not hear of one change must still learn of the next.
            if earlier.superseded_by and not (successor and successor.visibility is not earlier.visibility):
                continue
            for later in reversed(newest_first[:place]):
                is_news = memory_id in (earlier.id, later.id) and later.superseded_by != later.id
                if (
                    is_news
                    and (not successor or later.visibility is earlier.visibility)
                    and _replaces(later, earlier, self.lexicon)
                ):
                    self.supersede(earlier.id, later.id)
                    break

    def get(self, memory_id: int | None) -> Memory | None:
        return next(iter(self.get_many([] if memory_id is None else [memory_id])), None)

    def get_many(self, ids: Iterable[int]) -> list[Memory]:
        """Those that still exist, in the order asked for."""
        if not (wanted := list(dict.fromkeys(ids))):
            return []
        found = {each.id: each for each in rows.select(self.store, f"r.id {rows.IN_LIST}", (json.dumps(wanted),))}
        return [found[memory_id] for memory_id in wanted if memory_id in found]

    def latest(
        self,
        audience: Audience,
        sources: Collection[Source],
        limit: int,
        *,
        since: datetime | None = None,
        speaker: str | None = None,
        subject: str | None = None,
    ) -> list[Memory]:
        """Of the newest `limit` that match, those that the audience may hear, newest first."""
        conditions = ["source = ?"]
        values: list[Any] = []
        for condition, value in (
            ("time_s >= ?", since and since.timestamp()),
            ("speaker_id = (SELECT id FROM people WHERE name = ?)", speaker),
            ("subject_id = (SELECT id FROM people WHERE name = ?)", subject),
        ):
            if value is not None:
                conditions.append(condition)
                values.append(value)
        # Asked for one source at a time, SQLite reads the end of an index and has nothing to sort.
        sql = f"SELECT time_s, id FROM records WHERE {' AND '.join(conditions)} ORDER BY time_s DESC, id DESC LIMIT ?"
        found = [row for source in set(sources) for row in self.store.query(sql, [source.value, *values, limit])]
        newest = self.get_many(record_id for _, record_id in sorted(found, reverse=True)[:limit])
        return [memory for memory in newest if audience.may_hear(memory)]

    def people(self) -> list[str]:
        """Everyone who has spoken or been seen."""
        return [name for (name,) in self.store.query("SELECT name FROM people ORDER BY id")]

    def extend(self, memory_id: int, until: datetime) -> None:
        """What the memory describes was still so at `until`."""
        self.store.query("UPDATE records SET until_s = max(time_s, ?) WHERE id = ?", (until.timestamp(), memory_id))

    def touch(self, ids: Iterable[int], now: datetime) -> None:
        """Using a memory makes it recent again."""
        for memory_id in ids:
            self.store.query("UPDATE records SET accessed_s = ? WHERE id = ?", (now.timestamp(), memory_id))

    def set_importance(self, memory_id: int, importance: float) -> None:
        self.store.query("UPDATE records SET importance = ? WHERE id = ?", (importance, memory_id))

    def supersede(self, old_id: int, new_id: int) -> None:
        """Keep the older memory as history. One that is superseded by itself has been withdrawn."""
        self.store.query("UPDATE records SET superseded_by = ? WHERE id = ?", (new_id, old_id))

    def confide(self, memory_id: int, owner: str | None) -> list[int]:
        """Make a confidence of a stored memory, and of all that was derived from it. Gives their ids."""
        with self.store.transaction():
            ids = erasing.closure(self.store, [memory_id])
            for memory in self.get_many(ids):
                visibility, sole_owner = _narrowest([memory, replace(memory, visibility=Visibility.OWNER, owner=owner)])
                sql = "UPDATE records SET visibility = ?, owner_id = ? WHERE id = ?"
                self.store.query(sql, (visibility.value, rows.person_id(self.store, sole_owner), memory.id))
        return ids

    def forget(self, ids: Iterable[int], *, person: str | None = None) -> int:
        """Erase memories with all that was derived from them, and say how many went.

        When they are all that is known of a `person`, name them, to strike them from the lists of who was present too.
        """
        with self.store.transaction():
            doomed = erasing.closure(self.store, ids)
            if person:
                erasing.strike_name(self.store, person)
            erasing.delete(self.store, doomed)
            self.store.erased()
        return len(doomed)

    def expire(self, now: datetime, settings: MemorySettings) -> int:
        """Drop old routine sightings, and say how many went. Nothing rests on them, so no cache goes stale."""
        with self.store.transaction():
            doomed = erasing.routine(self.store, now, settings)
            erasing.delete(self.store, doomed)
            self.store.finish_erasing_after_commit()
        return len(doomed)

    def clock_warning(self, now: datetime) -> str | None:
        """A message for the operator, if `now` does not fit with when the robot last saw or did something."""
        last = rows.select(self.store, "+source IN ('seen', 'did') ORDER BY r.id DESC LIMIT 1", ())
        if not last or clock_fits(now, last[0].time):
            return None
        cause = "has gone back" if now < last[0].time else "has jumped ahead, unless the robot was off"
        return (
            f"{self.store.path}: the clock {cause}: it shows {local_iso(now)}, and the robot's last memory is from "
            f"{local_iso(last[0].time)}; check the date and time (no memory has been lost)"
        )

    def _same_sighting(self, draft: Draft) -> Memory | None:
        if draft.source is not Source.SEEN or draft.evidence or draft.shown:
            return None
        for last in self.latest(INWARD, [Source.SEEN], 1, subject=draft.subject):
            is_same = (last.text, last.room, last.visibility) == (draft.text, draft.room, draft.visibility)
            goes_on = last.time <= draft.time < last.last_time + _SAME_SIGHTING
            if is_same and goes_on and last.time.date() == draft.time.date() and last.superseded_by is None:
                return last
        return None


def _replaces(later: Memory, earlier: Memory, lexicon: Lexicon) -> bool:
    new, old = (lexicon.matter_of(each.text, each.speaker) for each in (later, earlier))
    return new is not None and old is not None and lexicon.replaces(new, later.text, old)


def _narrowest(parts: Sequence[Draft]) -> tuple[Visibility, str | None]:
    visibility = max((part.visibility for part in parts), key=list(Visibility).index)
    if visibility is not Visibility.OWNER:
        return visibility, None
    owners = {part.owner and part.owner.casefold(): part.owner for part in parts if part.visibility is visibility}
    return (visibility, owners.popitem()[1]) if len(owners) == 1 and None not in owners else (Visibility.NOBODY, None)
