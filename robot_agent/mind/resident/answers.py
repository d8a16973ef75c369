"""A resident's answers, in talk and in interviews. Like the robot's, each retells a memory or admits to having none."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from robot_agent.locales.en.answering.finding import Asking
from robot_agent.locales.en.wording.pronouns import named, turned
from robot_agent.locales.en.answering.question import read_question
from robot_agent.locales.en.answering.recollection import Recollection
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.wording.retelling import retold
from robot_agent.locales.en.wording.sentences import bare
from robot_agent.memory.record import Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import names
from robot_agent.mind.resident.day import Activity, describe_plan
from robot_agent.store.items import Item

_KNOWS = re.compile(
    r"(?:do you know(?: of)?|have you met|who is|what do you think (?:of|about)) ([\w' -]+)", re.IGNORECASE
)
_SELF = re.compile(r"who are you|(?:introduce|describe|tell me about) yourself|what(?:'s| is) your name", re.IGNORECASE)
_PLANS = re.compile(
    r"\byour (?:plans?|schedule|day)\b|\b(?:are|will) you(?: be)? (?:doing|up to)\b|\bwhere (?:are|will) you\b", re.I
)
_DECISION = re.compile(
    r"\b(?:why|will|are|did|were)(?:n't)? (?:\w+ )?you (?:not )?(?:come|coming|go|going to the)\b", re.I
)
_OPINION = re.compile(r"\byou (?:think|like to say)\b(?: (?:of|about) (.+))?", re.IGNORECASE)
_RELEVANT = 0.2


@dataclass(kw_only=True)
class Acquaintance(Item):
    stored_as = "acquaintance"
    name: str
    talked_at: datetime | None = None
    is_friend: bool = False


class Answers:
    def __init__(
        self,
        stream: MemoryStream,
        own: tuple[str, str],
        people: Collection[str],
        acquaintances: Iterable[Acquaintance],
        activities: Iterable[Activity],
    ) -> None:
        self._stream, (self._name, self._about), self._people = stream, own, people
        self._acquaintances, self._activities = acquaintances, activities
        self._recollection = Recollection(stream, ())

    def answer(self, text: str, asking: Asking, context: str = "") -> Reply:
        """`context` is what was said just before, which "what do you think?" is about."""
        words = bare(text)
        if re.match(r"how are you\b(?! \w+ing (?!today|this))", words, re.IGNORECASE):
            return Reply("Well, thanks.")
        if _SELF.search(words):
            return Reply(f"I'm {self._name}, {self._about.rstrip('.')}.")
        knows = _KNOWS.fullmatch(words)
        if person := next((name for name in self._people if knows and name.lower() == knows[1].lower()), None):
            return self._knows(person, asking)
        if opinion := _OPINION.search(words):
            found = likest(self._stream, opinion[1] or context or self._about, asking.audience, asking.now)
            own = [memory for memory, likeness in found if likeness >= _RELEVANT and memory.source is Source.GIVEN]
            if own:
                return Reply(retold(own[0], asking.asker, asking.now), (own[0].id,))
            if not opinion[1]:
                return refusal("I pass.")
        if _DECISION.search(words) and (decision := self._decision(words, asking)):
            return decision
        if _PLANS.search(words):
            return Reply(*describe_plan(self._activities, asking.now))
        question = read_question(text, asking.asker, self._people)
        if question.topic is None and re.search(r"\byour?\b", question.text, re.IGNORECASE):
            question = read_question(named(turned(question.text, to_speaker=False), self._name), None, self._people)
        return self._recollection.find(question, asking).reply

    def _knows(self, person: str, asking: Asking) -> Reply:
        met = self._stream.get(next((each.record_id for each in self._acquaintances if each.name == person), None))
        if met is None:
            return refusal(f"No, I haven't met {person}.")
        told = [
            memory
            for memory in self._stream.latest(asking.audience, [Source.TOLD, Source.GIVEN], 200)
            if memory.id != met.id and (memory.speaker == person or names(memory.text, person))
        ]
        weightiest = sorted(told, key=lambda memory: -memory.importance)[:1]
        more = [retold(memory, asking.asker, asking.now) for memory in weightiest]
        return Reply(" ".join(["Yes.", met.text, *more]), (met.id, *(memory.id for memory in weightiest)))

    def _decision(self, words: str, asking: Asking) -> Reply | None:
        """Whether they are going to something, and why: the latest change of plan that rests on word of it."""
        about = likest(self._stream, words, asking.audience, asking.now)
        ids = {memory.id for memory, likeness in about[:2] if likeness >= _RELEVANT}
        for plan in self._stream.latest(asking.audience, [Source.PLANNED], 200):
            if ids.intersection(plan.evidence):
                return Reply(f"On {plan.time:%A} I decided this. {plan.text}", (plan.id, *plan.evidence))
        return None
