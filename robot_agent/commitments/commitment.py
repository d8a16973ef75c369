"""A promise to say something to someone, kept as a row."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from typing import Literal

from robot_agent.commitments.schedule import Schedule
from robot_agent.store.items import Item

MOST_OPEN = 500
_JUST_GIVEN = timedelta(minutes=10)

Form = Literal["reminder", "alarm", "timer"]


class Kind(str, Enum):
    REMINDER = "reminder"
    MESSAGE = "message"
    QUESTION = "question"
    INVITATION = "invitation"
    EVENT = "reminder of an invitation"
    REPORT = "report"  # the robot's own news for whoever sent it on an errand
    BAD_NEWS = "bad news"  # a report that the errand could not be done


@dataclass(kw_only=True)
class Commitment(Item):
    """Hangs off the record of the request, so forgetting the request ends it.

    `what` is in the sender's words, as of `made_at`. `due` is None once nothing more is to be said.
    """

    stored_as = "commitment"
    kind: Kind
    sender: str | None
    to: str | None
    what: str
    made_at: datetime
    due: datetime | None
    schedule: Schedule | None = None
    expires: datetime | None = None
    event_at: datetime | None = None
    # False when the robot is not to go looking, and only speaks when they meet.
    seek: bool = True
    overrides_quiet_hours: bool = False
    wants_acknowledgement: bool = False
    times_unacknowledged: int = 0
    delivered_at: datetime | None = None
    missed_at: datetime | None = None
    reply: str | None = None
    accepted: bool | None = None
    form: Form = "reminder"
    # A timer's whole length, and what is left of one that is paused. While it is, `due` is None.
    length: timedelta | None = None
    left: timedelta | None = None
    # Set on a reminder whose doses are logged.
    medicine: str = ""
    # Typed into a form, where "you" is whom it is for, and not the robot.
    is_typed: bool = False

    @property
    def is_open(self) -> bool:
        return self.due is not None or self.left is not None

    def was_just_given(self, now: datetime) -> bool:
        return self.delivered_at is not None and timedelta() <= now - self.delivered_at < _JUST_GIVEN

    @property
    def records(self) -> tuple[int, ...]:
        return (self.record_id,) if self.record_id else ()


def own_report(
    record_id: int | None,
    to: str | None,
    text: str,
    now: datetime,
    *,
    seek: bool = True,
    expires: datetime | None = None,
    overrides_quiet_hours: bool = False,
) -> Commitment:
    """News from the robot itself, due at once."""
    return Commitment(
        record_id=record_id,
        kind=Kind.REPORT,
        sender=None,
        to=to,
        what=text,
        made_at=now,
        due=now,
        seek=seek,
        expires=expires,
        overrides_quiet_hours=overrides_quiet_hours,
    )
