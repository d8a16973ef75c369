"""Alerts and concerns as one person may see them, and who has said that they are on it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dashboard.editing import Editor, may_see
from robot_agent.errors import InputError
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.memory.words import mentions
from robot_agent.mind.care.reports import Incident
from robot_agent.store.items import Item, Items

_OPEN_FOR = timedelta(days=2)
_NEWS_FOR = {"alert": timedelta(hours=1), "concern": timedelta(hours=12)}


@dataclass(kw_only=True)
class _Claim(Item):
    """Hangs off the record of the robot's news of it. An id may be used again, so the incident goes by its time."""

    stored_as = "claim"
    incident_at: datetime
    person: str
    at: datetime


@dataclass(frozen=True)
class Shown:
    """`text` may have lost its words, and `is_open` is false once it is stood down or old."""

    incident: Incident
    text: str
    claims: list[_Claim]
    is_open: bool


def visible(editor: Editor, *, as_carer: bool) -> list[Shown]:
    """Newest first. A concern is for carers and whom it names. Of a confidence, they learn only that there is one."""
    stream, shown = editor.stream, []
    incidents = list(Items(stream.store, Incident, follows=False))
    claims = list(Items(stream.store, _Claim, follows=False))
    cleared_at = max((each.at for each in incidents if each.kind == "all_clear"), default=None)
    is_carer = editor.home.residents[editor.person] == "carer"
    for incident in reversed(incidents):
        text, record = incident.text, stream.get(incident.record_id)
        if incident.kind == "concern" and not (is_carer or mentions(text, editor.person)):
            continue
        if not may_see(stream, editor.audience, incident.record_id):
            owner = record.owner if record else None
            if not (as_carer and (is_carer or owner == editor.person)):
                continue
            text = editor.language.say("family.wordless", kind=incident.kind, person=owner)
        is_stood_down = incident.kind == "alert" and cleared_at is not None and cleared_at >= incident.at
        is_open = incident.kind in _NEWS_FOR and not is_stood_down and editor.now - incident.at < _OPEN_FOR
        shown.append(Shown(incident, text, [each for each in claims if each.incident_at == incident.at], is_open))
    return shown


def claim(editor: Editor, incident_id: int) -> None:
    """The robot stays with whoever an alert is for, so that is said where it stands. Of a concern it tells them."""
    stream, person, now, roles = editor.stream, editor.person, editor.now, editor.home.residents
    with stream.store.transaction():
        found = (each for each in visible(editor, as_carer=roles[person] == "carer") if each.incident.id == incident_id)
        if (shown := next(found, None)) is None or not shown.is_open:
            raise InputError(editor.language.say("problems.gone"))
        if any(each.person == person for each in shown.claims):
            return
        incident, is_alert = shown.incident, shown.incident.kind == "alert"
        text = editor.language.say("family.on_it_aloud", person=person, kind=incident.kind)
        draft = Draft(source=Source.DID, text=text, time=now, importance=3)
        record = stream.add(
            replace(draft, visibility=Visibility.ANYONE)
            if is_alert
            else replace(draft, shown=(incident.record_id,) if incident.record_id else ())
        )
        Items(stream.store, _Claim, follows=False).save(
            _Claim(record_id=record.id, incident_at=incident.at, person=person, at=now)
        )
        about = [name for name, role in roles.items() if role == "resident" and mentions(incident.text, name)]
        to, expires = None if is_alert else next(iter(about), None), now + _NEWS_FOR[incident.kind]
        Items(stream.store, Commitment, follows=False).save(
            own_report(record.id, to, text, now, seek=to is not None, expires=expires, overrides_quiet_hours=is_alert)
        )
