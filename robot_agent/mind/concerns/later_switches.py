"""Keeps what is to be switched later, once or repeatedly, and switches it when its time comes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.timing import When
from robot_agent.dialogue.values import Setting
from robot_agent.home.layout import Home
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.store.items import Item, Items

# Any later, and the house may no longer be as the asker expected.
_LATEST = timedelta(minutes=10)


@dataclass(kw_only=True)
class LaterSwitch(Item):
    stored_as = "later switch"
    settings: tuple[Setting, ...]
    asker: str | None
    due: datetime
    schedule: Schedule | None = None
    expires: datetime | None = None


@dataclass(frozen=True)
class Timing:
    """`starts` is empty for now. What `ends` is a recurrence, or else the new state."""

    when: When
    starts: Sequence[tuple[Schedule, datetime]]
    ends: datetime | None


@dataclass
class LaterSwitches:
    clock: Clock
    stream: MemoryStream
    picture: Picture
    home: Home
    language: Language
    switching: Switching

    def __post_init__(self) -> None:
        self.arranged = Items(self.stream.store, LaterSwitch)

    def timing(self, when: When) -> Timing | None:
        """None where the words leave the hour open, or it has passed."""
        now, zone = self.clock.now, self.clock.zone
        starts = [(each, each.next_after(now, zone) or each.first(zone)) for each in when.schedules(now, zone)]
        first = starts[0][1] if starts else now
        if (starts or when.day or when.rule or when.impossible) and first <= now:
            return None
        return Timing(when, starts, first + when.lasting if when.lasting else when.end(first, zone))

    def arrange(self, settings: Sequence[Setting], timing: Timing, asker: str | None, record_id: int) -> None:
        lasting, repeats = timing.when.lasting, bool(timing.when.rule)
        there = LaterSwitch(record_id=record_id, settings=tuple(settings), asker=asker, due=self.clock.now)
        back = replace(there, settings=tuple(map(self._undone, settings)))
        for schedule, due in timing.starts:
            self.arranged.save(replace(there, due=due, schedule=schedule, expires=None if lasting else timing.ends))
            if lasting and repeats:
                later = replace(schedule, start=schedule.start + lasting)
                self.arranged.save(replace(back, due=due + lasting, schedule=later))
        if timing.ends and not repeats:
            self.arranged.save(replace(back, due=timing.ends))

    def call_off(self, laters: Iterable[LaterSwitch], names: Collection[str] | None = None) -> list[str]:
        """Gives the objects that are now left alone. With `names`, the others go ahead."""
        left: list[str] = []
        for later in laters:
            left += [each.name for each in later.settings if names is None or each.name in names]
            later.settings = tuple(each for each in later.settings if each.name not in left)
            (self.arranged.save if later.settings else self.arranged.remove)(later)
        return list(dict.fromkeys(left))

    def propose(self) -> Iterable[Proposal]:
        for later in self.arranged:
            if self.clock.is_right and self.clock.is_due(later.due):
                self._begin(later)
        return ()

    def _begin(self, later: LaterSwitch) -> None:
        now, objects, switching = self.clock.now, self.home.objects, self.switching
        allowed = [
            each
            for each in later.settings
            if each.name in objects and objects[each.name].may_be_set(each.state, each.level)
        ]
        if now - later.due <= _LATEST:
            switching.switch(
                [each for each in allowed if not switching.is_so_already(each)], later.asker, is_waiting=False
            )
        elif allowed:
            text = self.language.say("devices.missed", settings=allowed, objects=objects, due=later.due, now=now)
            switching.tell_later(text, [later.asker], importance=3)
        following = later.schedule.next_after(now, self.clock.zone) if later.schedule else None
        if following and allowed and not (later.expires and following > later.expires):
            later.due = following
            self.arranged.save(later)
            self.clock.is_due(following)
        else:
            self.arranged.remove(later)

    def _undone(self, setting: Setting) -> Setting:
        """Back as it is now, or else to its first other state."""
        known, states = self.picture.thing(setting.name), self.home.objects[setting.name].states
        state = known.state if known else states[0]
        if setting.level is not None and setting.state in (None, state):
            return Setting(setting.name, level=self.picture.levels.get(setting.name))
        return Setting(setting.name, next((each for each in (state, *states) if each != setting.state), None))
