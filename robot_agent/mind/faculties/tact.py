"""How much the robot may say unasked: a few things a day, and fewer to someone who has brushed it off."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.settings import MindSettings
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

_EACH_A_DAY = 4
_REMEMBERED = timedelta(days=7)
_JUST_NOW = timedelta(minutes=2)


@dataclass(kw_only=True)
class _Tally(Item):
    stored_as = "remarks"
    day: date
    remarks: int = 0
    person: str | None = None


@dataclass(kw_only=True)
class _Rebuff(Item):
    stored_as = "rebuff"
    person: str
    at: datetime


class Tact:
    def __init__(self, store: Store, clock: Clock, territory: Territory, settings: MindSettings) -> None:
        self._tallies, self._rebuffs = Items(store, _Tally), Items(store, _Rebuff)
        self._clock, self._territory, self._settings = clock, territory, settings
        self._approached_at: dict[str | None, datetime] = {}

    def may_approach(self, person: str) -> bool:
        """Nothing more on the day of a rebuff. Each one in the last week halves their share."""
        today, rebuffs = self._clock.now.date(), self._rebuffs_by(person)
        tallies = [each for each in self._tallies if each.day == today]
        if any(each.at.date() == today for each in rebuffs) or self._territory.wants_peace(person):
            return False
        theirs = sum(each.remarks for each in tallies if each.person == person)
        is_within_all = sum(each.remarks for each in tallies) < self._settings.remarks_per_day
        return is_within_all and theirs < _EACH_A_DAY >> len(rebuffs)

    def welcomes_small_talk(self, person: str) -> bool:
        """After a rebuff, only what matters to them is brought up. Greetings and company wait for a few days."""
        return all(self._clock.now - each.at >= _REMEMBERED / 2 for each in self._rebuffs_by(person))

    def approached(self, person: str) -> None:
        today, self._approached_at[person] = self._clock.now.date(), self._clock.now
        for old in [each for each in self._tallies if each.day != today]:
            self._tallies.remove(old)
        tally = next((each for each in self._tallies if each.person == person), _Tally(day=today, person=person))
        tally.remarks += 1
        self._tallies.save(tally)

    def has_just_approached(self, person: str | None) -> bool:
        return person in self._approached_at and self._clock.now - self._approached_at[person] <= _JUST_NOW

    def rebuffed(self, person: str) -> None:
        now = self._clock.now
        for old in self._rebuffs:
            if now - old.at >= _REMEMBERED or (old.person == person and old.at.date() == now.date()):
                self._rebuffs.remove(old)
        self._rebuffs.save(_Rebuff(person=person, at=now))

    def _rebuffs_by(self, person: str) -> list[_Rebuff]:
        return [each for each in self._rebuffs if each.person == person and self._clock.now - each.at < _REMEMBERED]
