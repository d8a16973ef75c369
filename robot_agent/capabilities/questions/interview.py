"""Questions put to a memory file, with no robot and no home. Nothing is written to it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from robot_agent.capabilities.questions.recalling import aliases, compose, needs_model, provenance
from robot_agent.config import unknown
from robot_agent.dialogue.answers import Asking, Finding
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Context, Interpreter, Kinship, main_reading
from robot_agent.dialogue.reply import Reply
from robot_agent.errors import InputError
from robot_agent.language.model import LanguageModel
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.waiting import waiting_for
from robot_agent.people.routines import Routine
from robot_agent.store.items import Items

_MOST_PLANS = 4


class Interview:
    """With no `asker`, the questions are any resident's, and no confidence is told."""

    def __init__(
        self,
        stream: MemoryStream,
        language: Language,
        interpreter: Interpreter,
        asker: str | None,
        now: datetime,
        model: LanguageModel | None = None,
        *,
        always_by_model: bool = False,
    ) -> None:
        self._stream, self._now, self._model, self._always_by_model = stream, now, model, always_by_model
        self._language, self._interpreter = language, interpreter
        self._names = stream.people()
        self._asker = None if asker is None else self._spelled(asker)
        self._audience = Audience.alone_with(self._asker) if self._asker else HOUSEHOLD
        self._answerer = language.answerer(stream, Items(stream.store, Routine))
        self._kin = list(Items(stream.store, Kinship))
        self._focus: Sequence[Memory] = ()
        self._last_question = ""

    def answer(self, text: str) -> Reply:
        context = Context(self._now, self._asker, kin=self._kin)
        reading = main_reading(self._interpreter.interpret(text, context))
        asking = Asking(self._asker, self._audience, self._now, self._focus)
        if reading.intent == "ask.likewise" and self._last_question:
            text = self._answerer.asked_again(self._last_question, reading.slots.what, asking) or text
            reading = main_reading(self._interpreter.interpret(text, context))
        asking = replace(asking, intent=reading.intent, aliases=aliases(reading.slots.who, self._kin, self._asker))
        if reply := self._about_itself(text, asking):
            return reply
        finding = self._answerer.find(text, asking)
        reply = finding.reply
        if self._model and needs_model(finding, self._always_by_model):
            reply = self._composed(finding, self._model)
        self._focus, self._last_question = self._stream.get_many(reply.evidence), text
        return reply

    def _about_itself(self, text: str, asking: Asking) -> Reply | None:
        if asking.intent not in ("ask.source", "ask.plan") or self._answerer.gist(text, asking).strays:
            return None
        if asking.intent == "ask.source":
            told = provenance(self._stream, self._focus, asking)
            return Reply(self._language.to(self._asker).say(told.key, **told.values), told.evidence, told.declined)
        plans = self._stream.latest(self._audience, [Source.PLANNED], 100, since=self._now - timedelta(days=1))
        weighty = [plan for plan in reversed(plans) if plan.importance > 1][-_MOST_PLANS:]
        return Reply(" ".join(plan.text for plan in weighty), tuple(plan.id for plan in weighty)) if weighty else None

    def _composed(self, finding: Finding, model: LanguageModel) -> Reply:
        replies = [finding.reply]
        with waiting_for(model, self._language) as thoughts:
            compose(thoughts, finding, replies.append)
        return replies[-1]

    def _spelled(self, typed: str) -> str:
        for name in self._names:
            if name.casefold() == typed.strip().casefold():
                return name
        raise InputError(f"--as: {unknown('person', typed, self._names)}")
