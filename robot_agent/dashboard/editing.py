"""Changes that a page makes to a memory file, in someone's name. A robot that is running notices them by itself."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from robot_agent.assembly.remote import Remote
from robot_agent.capabilities.everyday.lists import Entry
from robot_agent.civil_time import Zone
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dashboard.forms import FORMS, Filled, values_of
from robot_agent.dashboard.problems import FieldError
from robot_agent.dialogue.reading import Named
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.locales.catalogue import Locale
from robot_agent.memory import forgetting
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.likeness import kind_scores
from robot_agent.people.household import OPERATOR
from robot_agent.profile import Profile
from robot_agent.store.items import Items

# Below this, words are read out as they were typed, which suits anything.
_PLAINLY_A_TASK = 0.55


@dataclass(frozen=True)
class Editor:
    """`home` gives `person` a role. They can touch only what their `audience` may hear."""

    stream: MemoryStream
    profile: Profile
    language: Locale
    home: Home
    person: str
    audience: Audience
    now: datetime

    def save(self, filled: Filled) -> None:
        if filled.id is not None:
            self._change(filled)
            return
        form, when = FORMS[filled.form], filled.when()
        if "when" in form.slots and not when.rule:
            self._check_is_ahead(filled)
        slots: dict[str, Any] = {
            "who": (Named(filled.to, filled.to),),
            "when": when,
            "entries": tuple(self.language.grammar.entries(filled.words)),
            "named_list": self.language.tongue.list_called(filled.list or self.language.say("lists.usual")),
        }
        with self._remote() as remote:
            slots["what"] = self._worded(filled, remote)
            text = self.language.say(f"remote.{filled.form}_form", filled=filled, what=slots["what"])
            reply = remote.handle(
                self.now, form.intent, text, is_a_form=True, **{name: slots[name] for name in form.slots}
            )
        if reply.declined:
            raise InputError(reply.text)

    def may_change(self, commitment: Commitment) -> bool:
        is_theirs = self.person == commitment.sender or (self.person, Kind.REMINDER) == (commitment.to, commitment.kind)
        is_in_charge = self.home.residents[self.person] == "carer" and commitment.kind is Kind.REMINDER
        return is_theirs or is_in_charge or self.is_operator

    @property
    def is_operator(self) -> bool:
        """Their audience has no name: whoever can open the dashboard speaks for the whole household."""
        return all(listener.name is None for listener in self.audience.listeners)

    def cancel(self, commitment_id: int) -> None:
        self._open(Items(self.stream.store, Commitment, follows=False), commitment_id)
        with self._remote() as remote:
            remote.call_off(self.now, commitment_id)

    def tick_off(self, entry_id: int) -> None:
        with self.stream.store.transaction():
            entries = Items(self.stream.store, Entry, follows=False)
            entry = entries.get(entry_id)
            if entry and entry.owner in (None, self.person) and may_see(self.stream, self.audience, entry.record_id):
                entries.remove(entry)
                if entry.record_id:
                    self.stream.supersede(entry.record_id, entry.record_id)

    def _change(self, filled: Filled) -> None:
        zone, stream = Zone(self.home.timezone), self.stream
        with self._remote() as remote:
            what = self._worded(filled, remote)
        with stream.store.transaction():
            commitments = Items(stream.store, Commitment, follows=False)
            kept = self._open(commitments, filled.id or 0)
            before = values_of(kept, zone.local(kept.due or self.now), self.language)
            if (filled.words, filled.to) != (before["what"], before["to"]):
                # The robot must not put one person's words into another's mouth.
                if filled.words != before["what"]:
                    kept.what, kept.sender = what if kept.kind is Kind.REMINDER else filled.words, self.person
                    kept.medicine = kept.medicine and self.language.say("medicines.name", words=what)
                    kept.made_at, kept.is_typed = self.now, True
                text = self.language.say(f"remote.{filled.form}_form", filled=filled, what=kept.what)
                draft = Draft(
                    source=Source.ASKED, text=text, time=self.now, speaker=self.person, importance=3, shown=kept.records
                )
                kept.record_id, kept.to = stream.add(draft).id, filled.to
            if filled.due and (f"{filled.due:%Y-%m-%dT%H:%M}", filled.repeat) != (before["due"], before["repeat"]):
                self._retime(kept, filled, zone)
            commitments.save(kept)

    def _retime(self, kept: Commitment, filled: Filled, zone: Zone) -> None:
        when, old = filled.when(), kept.schedule
        if filled.repeat == "as_now" and old and filled.due:
            schedule = replace(old, start=filled.due)
        else:
            if not when.rule:
                self._check_is_ahead(filled)
            schedule = replace(when.schedules(self.now, zone)[0], skipped=old.skipped if old else ())
        kept.schedule, kept.due = schedule, schedule.next_after(self.now, zone) or schedule.first(zone)
        kept.overrides_quiet_hours, kept.times_unacknowledged = True, 0
        kept.expires = kept.expires if kept.expires and kept.expires > kept.due else None

    def _check_is_ahead(self, filled: Filled) -> None:
        if filled.due and Zone(self.home.timezone).instant(filled.due) <= self.now:
            raise FieldError("due", "has_passed")

    def _worded(self, filled: Filled, remote: Remote) -> str:
        if filled.form == "medicine":
            return self.language.say("remote.to_take", words=filled.words)
        if filled.form != "reminder":
            return filled.words
        scores = kind_scores(self.stream.embedder, self.language.likenesses("tasks"), filled.words)
        is_a_dose = (
            remote.intent_of(self.language.say("remote.as_request", words=filled.words), self.now) == "remind.dose"
        )
        is_the_listeners = self.person in (filled.to, OPERATOR) or is_a_dose
        return self.language.grammar.as_reminder(
            filled.words, is_a_task=scores["task"] >= _PLAINLY_A_TASK, is_the_listeners=is_the_listeners
        )

    def _open(self, commitments: Items[Commitment], commitment_id: int) -> Commitment:
        found = commitments.get(commitment_id)
        if not (
            found and found.due and may_see(self.stream, self.audience, found.record_id) and self.may_change(found)
        ):
            raise InputError(self.language.say("problems.gone"))
        return found

    @contextmanager
    def _remote(self) -> Iterator[Remote]:
        with closing(Remote(self.profile, self.home, self.stream.store.path, self.person)) as remote:
            yield remote


def may_see(stream: MemoryStream, audience: Audience, record_id: int | None) -> bool:
    record = stream.get(record_id)
    return audience.may_hear(record) if record else audience.is_trusted


def forget_person(stream: MemoryStream, name: str) -> int:
    """Their confidences go too."""
    count = stream.forget(forgetting.about_person(stream, name, INWARD), person=name)
    stream.store.finish_erasing()
    return count
