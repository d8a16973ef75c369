"""Switches objects through the smart home, now or later, and says that it is done only once they report it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.commitments.schedule import Schedule
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.values import Setting
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Source
from robot_agent.messages import Switch
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.intention import Priority, Proposal, Remark
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.store.items import Item, Items

_REPORT_WAIT = timedelta(seconds=10)
# A lock, a blind or a door takes a while to get there.
_SLOW_REPORT_WAIT = timedelta(seconds=30)
# Any later, and the house may no longer be as the asker expected.
_LATEST = timedelta(minutes=10)
# Devices round a level to their own steps.
_SAME_LEVEL_SHARE = 0.015


@dataclass(kw_only=True)
class LaterSwitch(Item):
    stored_as = "later switch"
    settings: tuple[Setting, ...]
    asker: str | None
    due: datetime
    schedule: Schedule | None = None
    expires: datetime | None = None


@dataclass(eq=False)
class _Attempt:
    """The outcome is told to `askers` when they are next met, unless one of them `is_waiting` for it."""

    settings: Sequence[Setting]
    give_up_at: datetime
    askers: Sequence[str | None]
    is_waiting: bool = False
    is_for_danger: bool = False
    unconfirmed: Sequence[Setting] | None = None


@dataclass
class Switching:
    clock: Clock
    journal: Journal
    outbox: Outbox
    picture: Picture
    household: Household
    home: Home
    commitments: Items[Commitment]
    language: Language

    def __post_init__(self) -> None:
        self._attempts: list[_Attempt] = []
        self.later = Items(self.journal.stream.store, LaterSwitch)

    def holds(self, setting: Setting) -> bool:
        known, described = self.picture.thing(setting.name), self.home.objects[setting.name]
        if setting.state and not (known and known.state == setting.state):
            return False
        if setting.level is None or described.level is None:
            return True
        (low, high), level = described.level.range, self.picture.levels.get(setting.name)
        return level is not None and abs(level - setting.level) <= (high - low) * _SAME_LEVEL_SHARE

    def switch(self, settings: Sequence[Setting], asker: str | None) -> None:
        """The asker hears how it went."""
        self._send(settings, [asker]).is_waiting = True

    def on_danger(self, name: str) -> None:
        if (described := self.home.objects[name]).switch_off == "when dangerous":
            self._send([Setting(name, described.states[0])], self.household.residents).is_for_danger = True

    def propose(self) -> Iterable[Proposal]:
        for later in self.later:
            if self.clock.is_right and self.clock.is_due(later.due):
                self._begin(later)
        for attempt in list(self._attempts):
            if attempt.unconfirmed is None:
                lacking = [each for each in attempt.settings if not self.holds(each)]
                if lacking and not self.clock.is_due(attempt.give_up_at):
                    continue
                attempt.unconfirmed = lacking
            yield from self._report(attempt, attempt.unconfirmed)

    def _report(self, attempt: _Attempt, unconfirmed: Sequence[Setting]) -> Iterable[Remark]:
        done = [each for each in attempt.settings if each not in unconfirmed]
        text = self.language.say("devices.outcome", done=done, unconfirmed=unconfirmed, objects=self.home.objects)
        if attempt.is_waiting:
            key, told = f"switched {attempt.settings[0].name} {attempt.give_up_at}", partial(self._told, attempt)
            yield Remark(key, Priority.REQUEST, text, attempt.askers[0], declined=bool(unconfirmed), on_end=told)
            return
        self._attempts.remove(attempt)
        if attempt.is_for_danger:
            text = self.language.say("hazards.switched_unasked", thing=attempt.settings[0].name, outcome=text)
        if attempt.is_for_danger or unconfirmed:
            self._tell_later(text, attempt.askers, importance=7 if attempt.is_for_danger else 3)

    def _begin(self, later: LaterSwitch) -> None:
        now, objects = self.clock.now, self.home.objects
        allowed = [
            each
            for each in later.settings
            if each.name in objects and objects[each.name].may_be_set(each.state, each.level)
        ]
        if now - later.due <= _LATEST:
            self._send(
                [each for each in allowed if not (objects[each.name].sensor and self.holds(each))], [later.asker]
            )
        elif allowed:
            text = self.language.say("devices.missed", settings=allowed, objects=objects, due=later.due, now=now)
            self._tell_later(text, [later.asker], importance=3)
        following = later.schedule.next_after(now, self.clock.zone) if later.schedule else None
        if following and allowed and not (later.expires and following > later.expires):
            later.due = following
            self.later.save(later)
        else:
            self.later.remove(later)

    def _tell_later(self, text: str, people: Iterable[str | None], importance: float) -> None:
        record = self.journal.note(Draft(source=Source.DID, text=text, time=self.clock.now, importance=importance))
        for to in people:
            self.commitments.save(own_report(record.id, to, text, self.clock.now, seek=False))

    def _told(self, attempt: _Attempt, _: Result) -> None:
        self._attempts = [each for each in self._attempts if each is not attempt]

    def _send(self, settings: Sequence[Setting], askers: Sequence[str | None]) -> _Attempt:
        outbox, is_slow = self.outbox, any(each.is_delicate for each in settings)
        outbox.actions += [Switch(outbox.new_id(), each.name, each.state, each.level) for each in settings]
        self._attempts.append(
            _Attempt(settings, self.clock.now + (_SLOW_REPORT_WAIT if is_slow else _REPORT_WAIT), askers)
        )
        return self._attempts[-1]
