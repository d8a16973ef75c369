"""The family's page, in words, for one person. Whatever has a record is shown only if they may hear of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, Literal

from robot_agent.capabilities.everyday.lists import Entry
from robot_agent.civil_time import Zone
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dashboard import forms
from robot_agent.dashboard.editing import Editor, may_see
from robot_agent.dashboard.family import incidents
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.care.doses import Dose
from robot_agent.store.items import Items

_DAYS_BEHIND = 7
_MOST_STAYS, _MOST_MESSAGES = 1000, 10
_LONG_UNSEEN = timedelta(hours=12)
_SOON = timedelta(hours=24)
_SENT = (Kind.MESSAGE, Kind.QUESTION)

Tone = Literal["plain", "good", "warning", "urgent"]


@dataclass(frozen=True)
class Button:
    """It opens the form that `values` name or, with a `route`, posts them there. With `asks`, only after a yes."""

    label: str
    values: dict[str, Any]
    route: str = ""
    asks: str = ""


@dataclass(frozen=True)
class Row:
    text: str
    detail: str = ""
    tone: Tone = "plain"
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class Section:
    """One with no `empty` text is left out while it has no rows."""

    name: str
    title: str
    rows: Sequence[Row]
    empty: str = ""
    buttons: Sequence[Button] = ()


class Overview:
    """With `as_carers_see_it`, a resident is shown what any carer would be, and can change nothing."""

    def __init__(self, editor: Editor, *, as_carers_see_it: bool) -> None:
        self._role, self._is_preview = editor.home.residents[editor.person], as_carers_see_it
        self._editor = editor = replace(editor, audience=HOUSEHOLD) if as_carers_see_it else editor
        self._say = editor.language.say
        self._zone, self._now = Zone(editor.home.timezone), editor.now
        self._residents = [name for name, role in editor.home.residents.items() if role == "resident"]
        self._may_ask = self._role != "guest" and not as_carers_see_it
        store = editor.stream.store
        self._commitments = list(Items(store, Commitment, follows=False))
        since = self._zone.at(self._now.date() - timedelta(days=_DAYS_BEHIND), datetime.min.time())
        doses = (each for each in Items(store, Dose, follows=False) if each.due >= since)
        self._doses = sorted((each for each in doses if self._may_see(each.record_id)), key=lambda each: each.due)
        self._incidents = incidents.visible(editor, as_carer=as_carers_see_it or self._role == "carer")
        latest = editor.stream.latest
        self._stays = {
            name: latest(editor.audience, [Source.SEEN], _MOST_STAYS, subject=name, since=since)
            or latest(editor.audience, [Source.SEEN], 1, subject=name)
            for name in self._residents
        }

    def page(self, *, is_robot_running: bool) -> dict[str, Any]:
        needs, person = self._needs(), self._editor.person
        sections = [
            Section("needs", self._say("family.needs"), needs),
            Section("seen", self._say("family.seen"), self._seen()),
            Section("doses", self._say("family.doses"), self._todays_doses()),
            Section(
                "coming", self._say("family.coming"), self._reminders(soon=True), self._say("family.nothing_coming")
            ),
            Section("messages", self._say("family.messages"), self._messages(), buttons=self._adding("message")),
            Section(
                "later",
                self._say("family.later"),
                self._reminders(soon=False),
                buttons=self._adding("reminder", "medicine"),
            ),
            Section("lists", self._say("family.lists"), self._entries(), buttons=self._adding("entry")),
            Section("week", self._say("family.week"), self._week()),
        ]
        return {
            "title": self._say("family.title", people=self._residents),
            "greeting": self._say("family.greeting", person=person, now=self._now, is_preview=self._is_preview),
            "headline": self._headline(needs, is_robot_running=is_robot_running),
            "sections": [each for each in sections if each.rows or each.empty or each.buttons],
            "switch": self._say("family.switch", is_preview=self._is_preview) if self._role == "resident" else "",
            "forms": {
                name: forms.described(name, self._residents, self._editor.language)
                for name in forms.FORMS
                if self._may_ask
            },
            "words": {name: self._say(f"forms.{name}") for name in ("close", "yes", "saved")},
            "unreachable": self._say("family.unreachable"),
            "language": self._editor.language.code,
        }

    def _may_see(self, record_id: int | None) -> bool:
        return may_see(self._editor.stream, self._editor.audience, record_id)

    def _adding(self, *names: str) -> list[Button]:
        """A form opens on the next whole hour but one."""
        due = {"due": f"{self._now + timedelta(minutes=90):%Y-%m-%dT%H}:00", "list": self._say("lists.usual")}
        return [Button(self._say(f"forms.{name}"), {"form": name, **due}) for name in names if self._may_ask]

    def _headline(self, needs: Sequence[Row], *, is_robot_running: bool) -> Row:
        """It never says that someone is well, which the robot cannot know."""
        if self._role == "guest":
            return Row(self._say("family.for_a_guest"))
        stopped = "" if is_robot_running else self._say("family.not_running")
        for tone in ("urgent", "warning"):
            if count := sum(row.tone == tone for row in needs):
                return Row(self._say(f"family.{tone}", count=count), stopped, tone)
        if stopped:
            return Row(stopped, tone="warning")
        if unseen := [name for name, stays in self._stays.items() if self._is_long_unseen(stays)]:
            return Row(self._say("family.long_unseen", people=unseen), tone="warning")
        return Row(self._say("family.in_hand")) if needs else Row(self._say("family.nothing_needs"), tone="good")

    def _is_long_unseen(self, stays: Sequence[Memory]) -> bool:
        return not stays or self._now - stays[0].last_time > _LONG_UNSEEN

    def _needs(self) -> list[Row]:
        rows = []
        for shown in sorted((each for each in self._incidents if each.is_open), key=lambda each: each.incident.kind):
            incident, claims = shown.incident, [(each.person, self._zone.local(each.at)) for each in shown.claims]
            detail = self._say(
                "family.raised",
                kind=incident.kind,
                at=self._zone.local(incident.at),
                claims=claims,
                listener=self._editor.person,
                now=self._now,
            )
            is_theirs = self._role == "resident" and mentions(incident.text, self._editor.person)
            may_claim = self._may_ask and not is_theirs and all(name != self._editor.person for name, _ in claims)
            tone: Tone = "plain" if claims else "urgent" if incident.kind == "alert" else "warning"
            rows.append(
                Row(
                    shown.text,
                    detail,
                    tone,
                    [Button(self._say("family.on_it"), {"id": incident.id}, "claim")] * may_claim,
                )
            )
        return rows

    def _seen(self) -> list[Row]:
        return [
            Row(
                self._say("family.last_seen", person=name, seen=next(iter(stays), None), now=self._now),
                tone="warning" if self._is_long_unseen(stays) else "plain",
            )
            for name, stays in self._stays.items()
            if self._role != "guest"
        ]

    def _todays_doses(self) -> list[Row]:
        tones: dict[str, Tone] = {"taken": "good", "open": "plain"}
        return [
            Row(
                self._say("family.dose", dose=each, due=self._zone.local(each.due)),
                self._say("family.dose_outcome", dose=each, told_at=each.told_at and self._zone.local(each.told_at)),
                tones.get(each.outcome, "warning"),
            )
            for each in self._doses_on(self._now.date())
        ]

    def _doses_on(self, day: date) -> list[Dose]:
        return [each for each in self._doses if self._zone.local(each.due).date() == day]

    def _reminders(self, *, soon: bool) -> list[Row]:
        found = [(each.due, each) for each in self._commitments if each.due and each.kind is Kind.REMINDER]
        rows = []
        for due, each in sorted(found, key=lambda pair: pair[0]):
            if (due - self._now <= _SOON) == soon and self._may_see(each.record_id):
                local, buttons = self._zone.local(due), []
                values = forms.values_of(each, local, self._editor.language)
                if self._may_ask and self._editor.may_change(each):
                    buttons = [Button(self._say("family.change"), values)] * (
                        each.to in self._residents and bool(each.what)
                    )
                    buttons.append(
                        Button(self._say("family.remove"), {"id": each.id}, "cancel", self._say("family.really_remove"))
                    )
                text = self._say("family.reminder", one=each, words=values["what"])
                rows.append(Row(text, self._say("family.due", one=each, due=local, now=self._now), buttons=buttons))
        return rows

    def _messages(self) -> list[Row]:
        """Only their own, and none to them before its time."""
        person = self._editor.person
        own = [
            each
            for each in self._commitments
            if each.kind in _SENT and not self._is_preview and self._may_see(each.record_id)
            if each.sender == person
            or (each.to == person and (each.delivered_at or (each.due and each.due <= self._now)))
        ]
        return [
            Row(
                self._say("family.message", one=each, listener=person, now=self._now, names=self._residents),
                self._say(
                    "family.delivery",
                    one=each,
                    at=each.delivered_at and self._zone.local(each.delivered_at),
                    listener=person,
                    now=self._now,
                ),
                "good" if each.delivered_at and each.sender == person else "plain",
                [Button(self._say("family.take_back"), {"id": each.id}, "cancel")]
                * bool(each.due and each.sender == person),
            )
            for each in reversed(own[-_MOST_MESSAGES:])
        ]

    def _entries(self) -> list[Row]:
        owners = (None,) if self._is_preview else (None, self._editor.person)
        entries = Items(self._editor.stream.store, Entry, follows=False)
        return [
            Row(
                each.words,
                self._say("family.on_list", name=each.name, is_own=each.owner is not None),
                buttons=[Button(self._say("family.tick"), {"id": each.id}, "tick")] * self._may_ask,
            )
            for each in sorted(entries, key=lambda each: each.name)
            if each.words and each.owner in owners and self._may_see(each.record_id)
        ]

    def _week(self) -> list[Row]:
        rows = []
        for day in (self._now.date() - timedelta(days=back) for back in range(_DAYS_BEHIND + 1)):
            seen = {name: [each for each in stays if each.time.date() == day] for name, stays in self._stays.items()}
            doses = self._doses_on(day)
            past = [each for each in self._incidents if self._zone.local(each.incident.at).date() == day]
            if doses or past or any(seen.values()):
                is_amiss = past or any(each.outcome in ("refused", "no answer") for each in doses)
                detail = self._say("family.day_told", seen=seen, doses=doses, incidents=past[::-1])
                rows.append(
                    Row(self._say("family.day", day=day, now=self._now), detail, "warning" if is_amiss else "plain")
                )
        return rows
