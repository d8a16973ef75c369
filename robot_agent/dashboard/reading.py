"""What the page shows of a memory file. Each query reads the end of an index, so size does not slow it."""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from robot_agent.civil_time import Zone
from robot_agent.commitments.commitment import Commitment
from robot_agent.dashboard.forms import values_of
from robot_agent.dialogue.language import Language
from robot_agent.memory import forgetting, retrieval, rows
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.planning.span import PlanSpan
from robot_agent.store.items import Items
from robot_agent.transfer.json_lines import line_of

_PAGE = 40
_FOUND, _NEAR_IN_MEANING = 20, 0.3
_MOST_IN_A_TREE = 200
_MOST_PLANS = 300
_MOST_PEOPLE = 200
# Outlines and routine steps rate no higher.
_USUAL_PLAN_IMPORTANCE = 3

Json = dict[str, Any]


class Reading:
    """Nothing is shown that the `audience` may not hear. `at` is the time on show."""

    def __init__(self, stream: MemoryStream, audience: Audience, zone: Zone, at: datetime, language: Language) -> None:
        self._language = language
        self._stream, self._audience, self._zone, self._at = stream, audience, zone, at

    def page(self, kind: str | None, before: int | None, *, is_past: bool) -> Json:
        """The newest memories, or those older than the one with the id `before`. `at` limits only the past."""
        last = self._stream.get(before)
        cursor = (last.time.timestamp(), last.id) if last else (self._at.timestamp() + 1 if is_past else math.inf, 0)
        clauses = "source = ? AND (time_s, r.id) < (?, ?) ORDER BY time_s DESC, r.id DESC LIMIT ?"
        sources = [source for source in Source if kind in (None, source.kind)]
        found = [
            each
            for source in sources
            for each in rows.select(self._stream.store, clauses, (source.value, *cursor, _PAGE))
        ]
        newest = sorted(found, key=lambda memory: (memory.time, memory.id), reverse=True)[:_PAGE]
        return {"memories": self._shown(newest), "before": newest[-1].id if len(newest) == _PAGE else None}

    def search(self, query: str, kind: str | None) -> Json:
        sources = [source for source in Source if kind in (None, source.kind)]
        hits = retrieval.search(self._stream, query, self._audience, self._at, k=_FOUND, sources=sources)
        stems, embed = self._stream.lexicon.stems, self._stream.embedder.embed
        wanted, vector = stems(query), embed(query)

        def bears_on_it(memory: Memory) -> bool:
            shares_a_word = wanted & stems(f"{memory.speaker or ''} {memory.text}")
            return bool(shares_a_word) or float(embed(memory.text) @ vector) >= _NEAR_IN_MEANING

        found = [
            _described(hit.memory) | {"score": hit.score, "parts": hit.parts} for hit in hits if bears_on_it(hit.memory)
        ]
        return {"memories": found, "before": None}

    def trees(self, ids: Iterable[int]) -> list[Json]:
        """Each memory with what it rests on. One that comes up twice is unfolded once."""
        unfolded: set[int] = set()

        def tree(memory: Json) -> Json:
            is_new = memory["id"] not in unfolded and len(unfolded) < _MOST_IN_A_TREE
            unfolded.add(memory["id"])
            grounds = self._shown(self._stream.get_many(memory["evidence"])) if is_new else []
            return memory | {"rests_on": [tree(each) for each in grounds]}

        return [tree(each) for each in self._shown(self._stream.get_many(ids))]

    def plan(self) -> list[Json]:
        """Today's plans, with the cause of each change. One with no span is listed on the day when it was made."""
        clauses = "source = 'planned' AND time_s BETWEEN ? AND ? ORDER BY time_s DESC LIMIT ?"
        week = ((self._at - timedelta(days=7)).timestamp(), self._at.timestamp() + 1, _MOST_PLANS)
        spans = {each.record_id: each for each in Items(self._stream.store, PlanSpan, follows=False)}
        shown = []
        for memory in filter(self._audience.may_hear, rows.select(self._stream.store, clauses, week)):
            span = spans.get(memory.id)
            start = _local(self._zone.local(span.start)) if span else None
            if (start or memory.time).date() == self._at.date():
                is_change = memory.importance > _USUAL_PLAN_IMPORTANCE
                causes = self._shown(self._stream.get_many(memory.evidence)) if is_change else []
                timing = {"start": start, "minutes": span.lasts.total_seconds() / 60 if span else 0}
                shown.append(_described(memory) | timing | {"change": is_change, "because": causes})
        return sorted(shown, key=lambda each: (each["start"] or datetime.min, each["id"]))

    def commitments(self) -> list[Json]:
        shown: list[Json] = []
        for each in Items(self._stream.store, Commitment, follows=False):
            record = self._stream.get(each.record_id)
            if each.due and (record is None or self._audience.may_hear(record)):
                repeats = (
                    self._language.say("agenda.repeats", one=each, now=self._at)
                    if each.schedule and each.schedule.rule
                    else ""
                )
                due = _local(self._zone.local(each.due))
                about = {"kind": each.kind.value, "sender": each.sender, "repeats": repeats}
                shown.append(about | {"values": values_of(each, due, self._language)})
        return sorted(shown, key=lambda each: each["values"]["due"])

    def people(self, residents: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([*residents, *self._stream.people()]))[:_MOST_PEOPLE]

    def person(self, name: str) -> Json:
        latest, audience = self._stream.latest, self._audience
        insights = latest(audience, [Source.INFERRED], _PAGE, subject=name)
        return {
            "seen": self._shown(latest(audience, [Source.SEEN], 3, subject=name)),
            "insights": self._shown(each for each in insights if each.superseded_by is None),
            "said": self._shown(latest(audience, [Source.TOLD, Source.ASKED], _PAGE, speaker=name)),
        }

    def export(self, name: str) -> Iterator[str]:
        """As `memory export` writes it, without links to the memories that are left out."""
        ids = set(forgetting.about_person(self._stream, name, self._audience))
        for memory in self._stream.get_many(sorted(ids)):
            kept = replace(
                memory,
                evidence=tuple(ids.intersection(memory.evidence)),
                shown=tuple(ids.intersection(memory.shown)),
                superseded_by=memory.superseded_by
                and (memory.superseded_by if memory.superseded_by in ids else memory.id),
            )
            yield f"{json.dumps(line_of(kept))}\n"

    def _shown(self, memories: Iterable[Memory]) -> list[Json]:
        return [_described(memory) for memory in memories if self._audience.may_hear(memory)]


def _described(memory: Memory) -> Json:
    fields = {key: getattr(memory, key) for key in ("id", "text", "importance", "speaker", "room", "evidence")}
    kinds = {"kind": memory.source.kind, "visibility": memory.visibility.value}
    return fields | kinds | {"time": _local(memory.time), "outdated": memory.superseded_by is not None}


def _local(instant: datetime) -> datetime:
    return instant.replace(tzinfo=None, microsecond=0)
