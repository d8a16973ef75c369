"""What can be asked of the robot by a form. Each form is an act, and its fields fill that act's slots."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from robot_agent.capabilities.everyday.lists import AddToList
from robot_agent.capabilities.messages.sending import SendMessage
from robot_agent.capabilities.reminders.setting import SetReminder
from robot_agent.commitments.commitment import Commitment
from robot_agent.commitments.recurrence import Rule
from robot_agent.dashboard.problems import FieldError
from robot_agent.dashboard.replay import LocalTime
from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.timing import Clock, When

MOST_CHARS = 500
_LAST_YEAR = 2199
Repeat = Literal["once", "daily", "weekdays", "weekends", "weekly", "fortnightly", "monthly", "as_now"]
_RULES: dict[Repeat, Rule] = {
    "daily": Rule("DAILY"),
    "weekdays": Rule("WEEKLY", weekdays=(0, 1, 2, 3, 4)),
    "weekends": Rule("WEEKLY", weekdays=(5, 6)),
    "weekly": Rule("WEEKLY"),
    "fortnightly": Rule("WEEKLY", interval=2),
    "monthly": Rule("MONTHLY"),
}
# The fields that fill each slot, in the order in which they are shown.
_FIELDS = {"who": ("to",), "named_list": ("list",), "what": ("what",), "entries": ("what",), "when": ("due", "repeat")}


@dataclass(frozen=True)
class Form:
    act: type[Act]
    intent: str
    leaves_out: tuple[str, ...] = ()

    @property
    def slots(self) -> list[str]:
        return [slot for slot in _FIELDS if slot in self.act.slot_names() and slot not in self.leaves_out]

    @property
    def fields(self) -> list[str]:
        return [name for slot in self.slots for name in _FIELDS[slot]]


FORMS = {
    "message": Form(SendMessage, "relay", leaves_out=("when",)),
    "reminder": Form(SetReminder, "remind"),
    "medicine": Form(SetReminder, "remind.dose"),
    "entry": Form(AddToList, "list.add", leaves_out=("who",)),
}


class Filled(BaseModel):
    """With an `id`, it changes that commitment. `once` is made as the form opens, so that it is saved only once."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)
    form: Literal["message", "reminder", "medicine", "entry"] = "reminder"
    once: str = Field(default="", max_length=64)
    id: int | None = Field(default=None, ge=0, lt=2**62)
    to: str = Field(default="", max_length=100)
    list: str = Field(default="", max_length=60)
    what: str = Field(default="", max_length=MOST_CHARS)
    due: LocalTime | None = None
    repeat: Repeat = "once"

    @property
    def words(self) -> str:
        return " ".join(self.what.split())

    def check(self, people: Collection[str]) -> None:
        fields = FORMS[self.form].fields
        if "to" in fields and self.to not in people:
            raise FieldError("to")
        if not any(char.isalnum() for char in self.what):
            raise FieldError("what")
        if "due" in fields and not (self.due and 2000 <= self.due.year <= _LAST_YEAR):
            raise FieldError("due")
        if self.form == "medicine" and self.id is None and self.repeat == "once":
            raise FieldError("repeat")

    def when(self) -> When:
        """A weekly or monthly rule keeps to the day that was chosen."""
        if self.due is None:
            return When()
        rule = _rule(self.repeat, self.due)
        return When(days=(self.due.date(),), clocks=(Clock(self.due.time()),), rule=str(rule) if rule else "")


def described(name: str, people: Collection[str], language: Language) -> dict[str, Any]:
    """For a page to draw."""
    say = language.say
    repeats = [each for each in ("once", *_RULES, "as_now") if (name, each) != ("medicine", "once")]
    choices = {"to": [[each, each] for each in people], "repeat": [[each, say(f"forms.{each}")] for each in repeats]}
    fields = [
        {"name": field, "label": say(f"forms.{field}", form=name), "choices": choices.get(field)}
        for field in FORMS[name].fields
    ]
    return {"title": say(f"forms.{name}"), "submit": say("forms.submit", form=name), "fields": fields}


def values_of(commitment: Commitment, due: datetime, language: Language) -> dict[str, Any]:
    """What fills the form that changes it. `due` is local."""
    return {
        "form": "medicine" if commitment.medicine else "reminder",
        "id": commitment.id,
        "to": commitment.to,
        "what": commitment.medicine or language.grammar.as_typed(commitment.what),
        "due": f"{due:%Y-%m-%dT%H:%M}",
        "repeat": repeat_of(commitment, due),
    }


def repeat_of(commitment: Commitment, due: datetime) -> Repeat:
    if not (commitment.schedule and commitment.schedule.rule):
        return "once"
    kept = Rule.parse(commitment.schedule.rule)
    return next((name for name, rule in _RULES.items() if kept in (rule, _rule(name, due))), "as_now")


def _rule(repeat: Repeat, due: datetime) -> Rule | None:
    if (rule := _RULES.get(repeat)) is None or rule.names_days or rule.frequency == "DAILY":
        return rule
    if rule.frequency == "MONTHLY":
        return replace(rule, month_days=(due.day if due.day < 31 else -1,))
    return replace(rule, weekdays=(due.weekday(),))
