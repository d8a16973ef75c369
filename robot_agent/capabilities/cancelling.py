"""Cancels reminders, alarms, timers and messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from robot_agent.capabilities.ledger import SENT, Ledger, Picking, records_of
from robot_agent.commitments.commitment import Commitment
from robot_agent.dialogue.acts import handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.mind.faculties.alerts import Alerts

_MOST_NAMED = 6


class Cancel(Picking):
    """Cancel a reminder, alarm, timer, appointment or message that is already set."""

    intents = ("cancel",)
    is_a_tool = True


@dataclass
class Cancelling:
    alerts: Alerts
    language: Language
    ledger: Ledger

    @handles(Cancel)
    def cancel(self, turn: Turn, act: Picking) -> Response:
        ledger, is_named = self.ledger, bool(act.what or act.when or act.who)
        own = ledger.own(turn)
        found = ledger.picked(act, act.when, (each for each in own if each.is_open))
        # "Stop the alarm", as it rings, must not cancel tomorrow's.
        spoken_of = [] if is_named or act.means_all else ledger.picked(act, act.when, ledger.in_focus(turn, own))
        if spoken_of and all(each.was_just_given(turn.now) for each in spoken_of):
            if spoken_of[-1].kind not in SENT:
                return telling("ledger.silenced")
            found = []
        over = [] if found else spoken_of or ledger.picked(act, act.when, own if is_named or act.sort else ())
        if over and over[-1].kind in SENT:
            return declining("messages.too_late", message=over[-1], now=turn.now)
        if not found:
            return declining("ledger.none_to_cancel")
        if len(records_of(found)) > 1 and not act.means_all:
            in_focus = [] if act.what else ledger.in_focus(turn, found)
            if not in_focus and (act.sort or not act.when.dates()):
                choices = [each for each in found if ledger.gate.may_say(each.records)][:3]
                cancel = Cancel(**{**vars(act), "intent": "cancel"})
                return asking("ledger.which", cancel, "which", choices=choices, listener=turn.speaker, now=turn.now)
            found = in_focus or found
        for_the_day = self.call_off(found, turn.speaker, act.when.days)
        named = [each for each in found if ledger.gate.may_say(each.records)][:_MOST_NAMED]
        return telling(
            "ledger.cancelled",
            records_of(named),
            cancelled=named,
            for_the_day=for_the_day,
            listener=turn.speaker,
            now=turn.now,
        )

    def call_off(self, commitments: Sequence[Commitment], by: str | None, days: Sequence[date] = ()) -> bool:
        """One that repeats loses only those `days`, if any are given. Says whether there was such a one."""
        skipped = [each for each in commitments if days and each.schedule and each.schedule.rule]
        for each in skipped:
            for day in days:
                self.ledger.skip(each, day)
        self.ledger.drop(each for each in commitments if each not in skipped)
        # Whoever set a dose must not go on thinking that it is watched.
        watched = {each.record_id: each for each in commitments if each.medicine and each.sender != by}
        for record_id, each in watched.items():
            text = self.language.say("medicines.stopped", one=each, by=by, for_the_day=bool(skipped))
            self.alerts.notify("concern", text, record_id=record_id)
        return bool(skipped)
