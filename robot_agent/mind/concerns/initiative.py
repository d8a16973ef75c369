"""Speaks unasked, with tact: greets people, wishes them well, asks later how it went, and keeps them company."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.freshness import Freshness
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.tact import Tact
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.planning.approach import Approach
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain
from robot_agent.store.items import Items

_ABSENCE = timedelta(hours=5)
_GREETING_WINDOW = timedelta(minutes=2)
# Leave room for people to speak first, and do not cut into their talk.
_PAUSE = timedelta(seconds=3)
_LULL = timedelta(seconds=45)


@dataclass
class Initiative:
    clock: Clock
    stream: MemoryStream
    gate: Gate
    territory: Territory
    voices: Voices
    manners: Manners
    picture: Picture
    household: Household
    tact: Tact
    freshness: Freshness
    approaches: Items[Approach]
    language: Language

    def __post_init__(self) -> None:
        self._seen_at: dict[str, datetime] = {}
        self._met_at: dict[str, datetime] = {}
        self._ungreeted: set[str] = set()
        self._openers: dict[int, str] = {}

    def propose(self) -> Iterable[Proposal]:
        here = self._watch_arrivals()
        for stale in [each for each in self.approaches if self.clock.now >= each.lapses]:
            self.approaches.remove(stale)
            self._openers.pop(stale.id, None)
        if not here or self.clock.is_quiet_hours() or not self.manners.current.listens_at(self.clock.now):
            return
        for person in filter(self.tact.may_approach, here):
            approach = next((each for each in self.approaches if each.person == person and self._is_due(each)), None)
            is_greeted = person in self._ungreeted and self.tact.welcomes_small_talk(person)
            if not (approach or is_greeted):
                continue
            is_lull = self.voices.heard_at is None or self.clock.is_due(self.voices.heard_at + _LULL)
            if is_lull and self.clock.is_due(self._met_at[person] + _PAUSE):
                yield self._remark(approach) if approach else self._greeting(person)
            elif approach:
                reason = self.language.say("goals.waiting_to_ask", person=person)
                yield Intention("wait to ask", Priority.COURTESY, reason, partial(remain, self.territory))

    def _is_due(self, approach: Approach) -> bool:
        """Company is offered without giving its reason away."""
        if not self.clock.is_due(approach.due):
            return False
        if approach.purpose == "company":
            return self.tact.welcomes_small_talk(approach.person)
        return self.gate.may_say([approach.record_id or 0])

    def _remark(self, approach: Approach) -> Remark:
        person, purpose = approach.person, approach.purpose
        remark = partial(
            Remark,
            f"approach {approach.id}",
            Priority.COURTESY,
            to=person,
            on_end=partial(self._said, person, approach),
        )
        if purpose == "company":
            if approach.id not in self._openers:
                self._openers[approach.id] = self.freshness.freshest("company.opener", person, person=person)
            text = self._openers[approach.id]
            return remark(text=text, asks=True, wonders=self.language.grammar.sentences(text)[-1])
        key = ("how_it_went" if approach.event_at else "how_they_feel") if purpose == "ask" else purpose
        (memory,) = self.stream.get_many([approach.record_id or 0])
        text = self.language.to(person).say(f"initiative.{key}", person=person, memory=memory, now=self.clock.now)
        wonders = self.language.grammar.sentences(text)[-1] if purpose == "ask" else ""
        return remark(text=text, evidence=(memory.id,), asks=bool(wonders), wonders=wonders)

    def _greeting(self, person: str) -> Remark:
        text = self.language.say("initiative.greeting", person=person, now=self.clock.now)
        return Remark(f"greet {person}", Priority.COURTESY, text, person, on_end=partial(self._said, person, None))

    def spoke_with(self, person: str | None) -> None:
        self._ungreeted.discard(person or "")

    def _watch_arrivals(self) -> list[str]:
        now = self.clock.now
        here = [name for name in self.picture.present if name]
        for person in list(self._met_at):
            self._seen_at[person] = now
            if person not in here:
                del self._met_at[person]
        for person in here:
            if person not in self._met_at:
                self._met_at[person] = now
                if now - self._seen_at.get(person, self.clock.started_at) >= _ABSENCE:
                    self._ungreeted.add(person)
        self._ungreeted = {
            person
            for person in self._ungreeted
            if person in here
            and now - self._met_at[person] < _GREETING_WINDOW
            and self.voices.addressed_at.get(person) != now
        }
        return here

    def _said(self, person: str, approach: Approach | None, _: Result) -> None:
        self._ungreeted.discard(person)
        self.tact.approached(person)
        if approach:
            self.approaches.remove(approach)
            self._openers.pop(approach.id, None)
