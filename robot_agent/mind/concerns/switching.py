"""Switches objects off through the smart home, where the owner allows it, and says so only once they report it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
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


@dataclass
class _Attempt:
    give_up_at: datetime
    is_asked_for: bool
    asker: str | None
    outcome: str = ""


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
        self._attempts: dict[str, _Attempt] = {}

    def switch_off(self, name: str, asker: str | None) -> None:
        """The asker hears how it went."""
        self._send(name, _Attempt(self.clock.now + _REPORT_WAIT, True, asker))

    def on_danger(self, name: str) -> None:
        if self.home.objects[name].switch_off == "when dangerous":
            self._send(name, _Attempt(self.clock.now + _REPORT_WAIT, False, None))

    def propose(self) -> Iterable[Proposal]:
        for name, attempt in list(self._attempts.items()):
            attempt.outcome = attempt.outcome or self._outcome(name, attempt)
            if attempt.outcome and attempt.is_asked_for:
                told = partial(self._told, name)
                yield Remark(f"switched {name}", Priority.REQUEST, attempt.outcome, attempt.asker, on_end=told)
            elif attempt.outcome:
                del self._attempts[name]
                self._tell_later(self.language.say("hazards.switched_unasked", thing=name, outcome=attempt.outcome))

    def _outcome(self, name: str, attempt: _Attempt) -> str:
        known = self.picture.thing(name)
        if known and known.state == self.home.objects[name].states[0]:
            return self.language.say("hazards.switched_off", thing=name)
        is_late = self.clock.is_due(attempt.give_up_at)
        return self.language.say("hazards.may_be_on", thing=name) if is_late else ""

    def _tell_later(self, text: str) -> None:
        record = self.journal.note(Draft(source=Source.DID, text=text, time=self.clock.now, importance=7))
        for to in self.household.residents:
            self.commitments.save(own_report(record.id, to, text, self.clock.now, seek=False))

    def _told(self, name: str, _: Result) -> None:
        self._attempts.pop(name, None)

    def _send(self, name: str, attempt: _Attempt) -> None:
        outbox = self.outbox
        outbox.actions.append(Switch(outbox.new_id(), name, self.home.objects[name].states[0]))
        self._attempts[name] = attempt
