"""The operator's changes to a memory file. A robot that is running notices them by itself."""

from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from robot_agent.civil_time import Zone
from robot_agent.commitments.commitment import MOST_OPEN, Commitment, Kind
from robot_agent.dashboard.replay import LocalTime
from robot_agent.errors import InputError
from robot_agent.memory import forgetting
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.record import Draft, Source, check_time
from robot_agent.memory.stream import MemoryStream
from robot_agent.store.items import Items


class CommitmentForm(BaseModel):
    """With an `id`, it replaces that commitment's words, person and time."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)
    id: int | None = None
    to: str = Field(min_length=1, max_length=100)
    what: str = Field(min_length=1, max_length=500)
    due: LocalTime


def save_commitment(
    stream: MemoryStream, form: CommitmentForm, sender: str, audience: Audience, zone: Zone, now: datetime
) -> None:
    due, what = zone.instant(check_time(form.due)), " ".join(form.what.split())
    with stream.store.transaction():
        commitments = Items(stream.store, Commitment, follows=False)
        if form.id is not None:
            kept = _open(stream, commitments, form.id, audience)
        elif sum(each.due is not None for each in commitments) >= MOST_OPEN:
            raise InputError(f"the robot holds {MOST_OPEN} commitments already; cancel some")
        else:
            kept = Commitment(kind=Kind.REMINDER, sender=sender, to=form.to, what=what, made_at=now, due=None)
        is_moved = kept.due is None or kept.due.replace(second=0, microsecond=0) != due
        if is_moved and due < now.replace(second=0, microsecond=0):
            raise InputError("that time has passed; choose a later one")
        # The robot must not put the operator's words into a resident's mouth.
        if what != kept.what or form.id is None:
            text, shown = f"A {kept.kind.value} for {form.to}: {what}", (kept.record_id,) if kept.record_id else ()
            draft = Draft(source=Source.ASKED, text=text, time=now, speaker=sender, importance=3, shown=shown)
            kept.record_id, kept.sender, kept.what, kept.made_at = stream.add(draft).id, sender, what, now
        if is_moved:
            kept.due, kept.overrides_quiet_hours = due, True
            kept.schedule = kept.schedule and replace(kept.schedule, start=form.due)
            kept.expires = kept.expires if kept.expires and kept.expires > due else None
        kept.to = form.to
        commitments.save(kept)


def cancel_commitment(stream: MemoryStream, commitment_id: int, audience: Audience) -> None:
    with stream.store.transaction():
        commitments = Items(stream.store, Commitment, follows=False)
        commitments.remove(_open(stream, commitments, commitment_id, audience))


def forget_person(stream: MemoryStream, name: str) -> int:
    """Their confidences go too."""
    count = stream.forget(forgetting.about_person(stream, name, INWARD), person=name)
    stream.store.finish_erasing()
    return count


def _open(stream: MemoryStream, commitments: Items[Commitment], commitment_id: int, audience: Audience) -> Commitment:
    found = commitments.get(commitment_id)
    record = stream.get(found.record_id) if found else None
    if found is None or found.due is None or (record and not audience.may_hear(record)):
        raise InputError("that commitment is no longer open")
    return found
