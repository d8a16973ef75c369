"""Switches objects off through the smart home, where the owner allows it, and says so only once they report it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.commitments.commitment import own_report
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.memory.record import Draft, Source
from robot_agent.messages import Switch
from robot_agent.mind.intention import Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result

_REPORT_WAIT = timedelta(seconds=10)


@dataclass
class _Attempt:
    give_up_at: datetime
    is_asked_for: bool
    asker: str | None
    outcome: str = ""


class Switching:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._attempts: dict[str, _Attempt] = {}

    def on_request(self, request: Request, asker: str | None, role: str) -> Reply:
        situation, name = self._situation, request.thing or ""
        described, known = situation.home.objects.get(name), situation.picture.thing(name)
        if described is None or described.switch_off == "never":
            return refusal("I'm sorry, I can't do that: I have no arms, and no way to switch it.")
        if role == "guest":
            return refusal("I'm sorry, I only do that for people who live here.")
        if known and known.state == described.states[0]:
            return Reply(f"The {name} is already {known.state}.", (known.record_id,) if known.record_id else ())
        self._send(name, _Attempt(situation.now + _REPORT_WAIT, True, asker))
        return Reply(f"All right, I'll try to switch off the {name}.")

    def on_danger(self, name: str) -> None:
        if self._situation.home.objects[name].switch_off == "when dangerous":
            self._send(name, _Attempt(self._situation.now + _REPORT_WAIT, False, None))

    def propose(self) -> Iterable[Proposal]:
        for name, attempt in list(self._attempts.items()):
            attempt.outcome = attempt.outcome or self._outcome(name, attempt)
            if attempt.outcome and attempt.is_asked_for:
                told = partial(self._told, name)
                yield Remark(f"switched {name}", Priority.REQUEST, attempt.outcome, attempt.asker, on_end=told)
            elif attempt.outcome:
                del self._attempts[name]
                self._tell_later(f"The {name} had become a danger. {attempt.outcome}")

    def _outcome(self, name: str, attempt: _Attempt) -> str:
        known = self._situation.picture.thing(name)
        if known and known.state == self._situation.home.objects[name].states[0]:
            return f"I switched off the {name}."
        is_late = self._situation.is_due(attempt.give_up_at)
        return f"I tried to switch off the {name}, and can't tell that it worked." if is_late else ""

    def _tell_later(self, text: str) -> None:
        situation = self._situation
        record = situation.note(Draft(source=Source.DID, text=text, time=situation.now, importance=7))
        for to in situation.household.residents:
            situation.commitments.save(own_report(record.id, to, text, situation.now, seek=False))

    def _told(self, name: str, _: Result) -> None:
        self._attempts.pop(name, None)

    def _send(self, name: str, attempt: _Attempt) -> None:
        outbox = self._situation.outbox
        outbox.actions.append(Switch(outbox.new_id(), name, self._situation.home.objects[name].states[0]))
        self._attempts[name] = attempt
