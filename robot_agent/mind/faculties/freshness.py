"""What the robot has said for company in the last week, so that it does not repeat itself."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from robot_agent.dialogue.language import Language
from robot_agent.memory.words import words
from robot_agent.mind.faculties.clock import Clock
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

_WEEK = timedelta(days=7)


@dataclass(kw_only=True)
class _Said(Item):
    """The digest is too short to give the words away."""

    stored_as = "said"
    digest: str
    at: datetime


class Freshness:
    def __init__(self, store: Store, clock: Clock, language: Language) -> None:
        self._said, self._clock, self._language = Items(store, _Said), clock, language

    def is_fresh(self, text: str) -> bool:
        return _digest(text) not in self._this_week()

    def note(self, text: str) -> None:
        digest = _digest(text)
        for old in self._said:
            if old.digest == digest or abs(self._clock.now - old.at) >= _WEEK:
                self._said.remove(old)
        self._said.save(_Said(digest=digest, at=self._clock.now))

    def fresh(self, key: str, to: str | None, /, **values: Any) -> str | None:
        """A variant in the phrasebook that has not been said this week, which now counts as said."""
        text = self._longest_unsaid(key, to, values)
        if not self.is_fresh(text):
            return None
        self.note(text)
        return text

    def freshest(self, key: str, to: str | None, /, **values: Any) -> str:
        """The variant that has gone unsaid for longest, which now counts as said."""
        self.note(text := self._longest_unsaid(key, to, values))
        return text

    def _longest_unsaid(self, key: str, to: str | None, values: dict[str, Any]) -> str:
        texts, said = self._language.to(to).variants(key, **values), self._this_week()
        # Each day begins at another, or the last would never be reached by someone who asks once a week.
        first = self._clock.now.toordinal() % len(texts)
        return min(texts[first:] + texts[:first], key=lambda text: said.get(_digest(text), 0))

    def _this_week(self) -> dict[str, int]:
        return {each.digest: each.id for each in self._said if abs(self._clock.now - each.at) < _WEEK}


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(words(text)).encode(errors="replace")).hexdigest()[:6]
