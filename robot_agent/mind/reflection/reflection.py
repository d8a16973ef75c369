"""Reflection: salient questions, retrieval for each, and insights that cite their evidence."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.audience import HOUSEHOLD, INWARD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.retrieval import search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.messages import Body
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Content, Thoughts, array_of, numbered
from robot_agent.mind.intention import Proposal
from robot_agent.mind.reflection.needs import Needs
from robot_agent.mind.reflection.patterns import Patterns
from robot_agent.mind.reflection.rating import Rating
from robot_agent.mind.settings import MindSettings
from robot_agent.people.household import Household
from robot_agent.store.items import Item, Items

_RECENT = 100
_NOTES_FOR_QUESTIONS = 20
_NOTES_FOR_INSIGHT = 8
_QUESTIONS = 3
_REPEAT = 0.85
_RELEVANT = 0.2
_NIGHTFALL = time(22, 0)
_NIGHT_LASTS = timedelta(hours=9)
_OBSERVED = (Source.TOLD, Source.GIVEN, Source.SEEN, Source.ASKED)


@dataclass(kw_only=True)
class _Progress(Item):
    stored_as = "reflection"
    reflected_at: datetime
    next_night: datetime


@dataclass
class Reflection:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    territory: Territory
    thoughts: Thoughts
    picture: Picture
    household: Household
    home: Home
    body: Body
    settings: MindSettings
    language: Language
    patterns: Patterns
    rating: Rating
    needs: Needs

    def __post_init__(self) -> None:
        self._progress = Items(self.stream.store, _Progress)
        self._importance_sum: float | None = None
        self._has_unrated = False

    def noticed(self, memory: Memory) -> None:
        self._has_unrated |= memory.source in _OBSERVED
        if self._importance_sum is not None and memory.source in _OBSERVED:
            self._importance_sum += memory.importance

    def propose(self) -> Iterable[Proposal]:
        """Reflecting needs neither the base nor the voice."""
        progress = next(iter(self._progress), None) or self._progress.save(
            _Progress(reflected_at=self.clock.now - timedelta(days=1), next_night=self._next_night())
        )
        if self._importance_sum is None:
            recent = self.stream.latest(INWARD, _OBSERVED, _RECENT, since=progress.reflected_at)
            self._importance_sum = sum(memory.importance for memory in recent)
        if self.thoughts.is_thinking("importance", "mood", "questions", "insight"):
            return ()
        if self._has_unrated and self.settings.importance_by_model:
            self._has_unrated = False
            self.rating.refine()
        if not self.settings.reflects:
            return ()
        # A clock that was once far ahead must not put off every night to come.
        progress.next_night = min(progress.next_night, self._next_night())
        is_night = self.clock.is_due(progress.next_night)
        can_rest = self.picture.docked or not self.body.has_battery
        is_night = is_night and (can_rest or self.clock.is_due(progress.next_night + _NIGHT_LASTS))
        if is_night or self._importance_sum >= self.settings.reflect_at_importance:
            since, progress.reflected_at, self._importance_sum = progress.reflected_at, self.clock.now, 0.0
            if is_night:
                progress.next_night = self._next_night()
                self.patterns.revise_routines()
            self.rating.refine()
            self._progress.save(progress)
            self._ask_questions(since)
        return ()

    def _next_night(self) -> datetime:
        quiet = self.home.quiet_hours
        return self.clock.zone.next_at(quiet.start if quiet else _NIGHTFALL, self.clock.now)

    def _ask_questions(self, since: datetime) -> None:
        # Confidences are left out altogether: nothing that is drawn from them could be shared.
        told = self.stream.latest(HOUSEHOLD, [Source.TOLD, Source.GIVEN], _RECENT)
        news = [self.language.in_third_person(memory) for memory in told if memory.time >= since]
        talked_of = Counter(name for text in news for name in self.household.residents if mentions(text, name))
        people = [name for name, _ in talked_of.most_common()]
        self.needs.let_lapse()
        for person in self.household.residents:
            if any(memory.speaker == person and memory.time >= since for memory in told):
                self.needs.revise(person, told)
        for person in people:
            if found := self.patterns.common_theme(person, told):
                self._keep(person, *found, shown=())
            self.patterns.revise_portrait(person)
        if not people:
            return

        def answer(content: Content | None) -> None:
            asked = [str(question) for question in content["questions"]] if content else []
            by_person = {name: question for question in reversed(asked) for name in people if mentions(question, name)}
            for person in people[:_QUESTIONS]:
                question = by_person.get(person) or self.language.say("insights.question", person=person)
                self._seek_insight(person, question, shown)

        shown = told[:_NOTES_FOR_QUESTIONS]
        questions = array_of({"type": "string", "maxLength": 90}, _QUESTIONS, _QUESTIONS)
        notes = {"notes": numbered([self.language.in_third_person(memory) for memory in reversed(shown)])}
        self.thoughts.ask("questions", notes, {"questions": questions}, answer, max_tokens=110)

    def _seek_insight(self, person: str, question: str, shown: Sequence[Memory]) -> None:
        sources = (Source.TOLD, Source.GIVEN, Source.INFERRED)
        hits = search(
            self.stream,
            question,
            HOUSEHOLD,
            self.clock.now,
            k=4 * _NOTES_FOR_INSIGHT,
            profile="now",
            sources=sources,
        )
        habits = {routine.record_id for routine in self.territory.routines} | self.patterns.portrait_ids()
        notes = [
            hit.memory
            for hit in hits
            if hit.memory.superseded_by is None
            and hit.memory.id not in habits
            and mentions(self.language.in_third_person(hit.memory), person)
        ][:_NOTES_FOR_INSIGHT]
        if len(notes) >= 2:
            properties = {
                "insight": {"type": "string", "maxLength": 110},
                "notes": array_of({"type": "integer", "enum": list(range(1, len(notes) + 1))}, 2, min(4, len(notes))),
            }
            blanks = {
                "notes": numbered([self.language.in_third_person(memory) for memory in notes]),
                "question": " ".join(question.split()),
            }
            weigh = partial(self._weigh, person, notes, [*shown, *notes])
            self.thoughts.ask("insight", blanks, properties, weigh, max_tokens=70)

    def _weigh(self, person: str, notes: list[Memory], shown: list[Memory], content: Content | None) -> None:
        claim = self.language.say("insights.claim", text=content["insight"]) if content else ""
        if content is None or not mentions(claim, person):
            return
        embedder = self.stream.embedder
        gist = embedder.embed(claim.replace(person, ""))
        cited = [notes[number - 1] for number in dict.fromkeys(content["notes"])]
        evidence = [
            each
            for each in cited
            if embedder.embed(self.language.in_third_person(each).replace(person, "")) @ gist >= _RELEVANT
        ]
        if self.language.grammar.supports_insight(claim, evidence, person, embedder):
            self._keep(person, claim, evidence, shown)
            self.patterns.revise_portrait(person)

    def _keep(self, person: str, claim: str, evidence: Sequence[Memory], shown: Sequence[Memory]) -> None:
        """Store an insight, unless it only repeats its evidence or an earlier insight."""
        embedder = self.stream.embedder
        earlier = self.stream.latest(INWARD, [Source.INFERRED], _RECENT, subject=person)
        known = embedder.embed_all([self.language.in_third_person(memory) for memory in (*earlier, *evidence)])
        if (known @ embedder.embed(claim)).max(initial=0) < _REPEAT:
            cited, seen = tuple(memory.id for memory in evidence), tuple(memory.id for memory in shown)
            self.journal.note(
                Draft(
                    source=Source.INFERRED,
                    text=claim,
                    time=self.clock.now,
                    subject=person,
                    importance=6,
                    evidence=cited,
                    shown=seen,
                )
            )
