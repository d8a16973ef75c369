"""Switches objects through the smart home, and says that it is done only once they report it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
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
from robot_agent.store.items import Items

_REPORT_WAIT = timedelta(seconds=10)
# A lock, a blind or a door takes a while to get there.
_SLOW_REPORT_WAIT = timedelta(seconds=30)
# Devices round a level to their own steps.
_SAME_LEVEL_SHARE = 0.015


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

    def holds(self, setting: Setting) -> bool:
        known, described = self.picture.thing(setting.name), self.home.objects[setting.name]
        if setting.state and not (known and known.state == setting.state):
            return False
        if setting.level is None or described.level is None:
            return True
        (low, high), level = described.level.range, self.picture.levels.get(setting.name)
        return level is not None and abs(level - setting.level) <= (high - low) * _SAME_LEVEL_SHARE

    def is_so_already(self, setting: Setting) -> bool:
        """What was only seen may have changed since."""
        return self.home.objects[setting.name].sensor and self.holds(setting)

    def switch(self, settings: Sequence[Setting], asker: str | None, *, is_waiting: bool) -> None:
        """An asker who is not waiting hears only of a failure."""
        self._send(settings, [asker]).is_waiting = is_waiting

    def on_danger(self, name: str) -> None:
        if (described := self.home.objects[name]).switch_off == "when dangerous":
            self._send([Setting(name, described.states[0])], self.household.residents).is_for_danger = True

    def propose(self) -> Iterable[Proposal]:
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
            self.tell_later(text, attempt.askers, importance=7 if attempt.is_for_danger else 3)

    def tell_later(self, text: str, people: Iterable[str | None], importance: float) -> None:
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
