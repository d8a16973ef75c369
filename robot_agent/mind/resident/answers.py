"""A resident's answers, in talk and in interviews. Like the robot's, each retells a memory or admits to having none."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Reading
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.memory.record import Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import names, words
from robot_agent.mind.resident.circle import Acquaintance
from robot_agent.mind.resident.day import Activity, describe_plan
from robot_agent.mind.settings import Persona

_RELEVANT = 0.2


@dataclass
class Answers:
    stream: MemoryStream
    persona: Persona
    language: Language
    people: Collection[str]
    acquaintances: Iterable[Acquaintance]
    activities: Iterable[Activity]

    def answer(self, question: Reading, asking: Asking, context: str = "") -> Reply:
        """`context` is what was said just before, which "what do you think?" is about."""
        reply = self._of_themself(question, asking, context)
        asking = replace(asking, intent=question.intent, addressee=self.persona.name)
        return reply or self.language.answerer(self.stream, people=self.people).find(question.text, asking).reply

    def _of_themself(self, question: Reading, asking: Asking, context: str) -> Reply | None:
        person = next((name for name in self.people if names(question.text, name)), None)
        # An opinion of a person is what one knows of them.
        is_of_person = person and set(self.stream.lexicon.content_words(question.slots.what)) <= set(words(person))
        match question.intent:
            case "chat.how":
                return Reply(self.language.say("resident.how"))
            case "ask.self":
                return Reply(self.language.say("resident.self", persona=self.persona))
            case "ask.acquainted" | "ask.opinion" if person and is_of_person:
                return self._knows(person, asking)
            case "ask.opinion":
                return self._opinion(question.slots.what, context, asking)
            case "ask.decision" | "ask.proposal":
                return self._decision(question.text, asking)
            case "ask.plan" | "ask.doing":
                return Reply(*describe_plan(self.language, self.activities, asking.now))
        return None

    def _opinion(self, topic: str, context: str, asking: Asking) -> Reply | None:
        found = likest(self.stream, topic or context or self.persona.about, asking.audience, asking.now)
        if own := [memory for memory, likeness in found if likeness >= _RELEVANT and memory.source is Source.GIVEN]:
            text = self.language.say("resident.opinion", memory=own[0], listener=asking.asker, now=asking.now)
            return Reply(text, (own[0].id,))
        return None if topic else refusal(self.language.say("resident.pass"))

    def _knows(self, person: str, asking: Asking) -> Reply:
        met = self.stream.get(next((each.record_id for each in self.acquaintances if each.name == person), None))
        if met is None:
            return refusal(self.language.say("resident.not_met", person=person))
        told = [
            memory
            for memory in self.stream.latest(asking.audience, [Source.TOLD, Source.GIVEN], 200)
            if memory.id != met.id and (memory.speaker == person or names(memory.text, person))
        ]
        weightiest = sorted(told, key=lambda memory: -memory.importance)[:1]
        text = self.language.say("resident.knows", met=met, more=weightiest, listener=asking.asker, now=asking.now)
        return Reply(text, (met.id, *(memory.id for memory in weightiest)))

    def _decision(self, question: str, asking: Asking) -> Reply | None:
        """Whether they are going to something, and why: the latest change of plan that rests on word of it."""
        about = likest(self.stream, question, asking.audience, asking.now)
        ids = {memory.id for memory, likeness in about[:2] if likeness >= _RELEVANT}
        for plan in self.stream.latest(asking.audience, [Source.PLANNED], 200):
            if ids.intersection(plan.evidence):
                return Reply(self.language.say("resident.decided", plan=plan), (plan.id, *plan.evidence))
        return None
