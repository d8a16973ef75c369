"""Questions put to a memory file, with no robot and no home. Nothing is written to it."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from robot_agent.config import unknown
from robot_agent.dialogue.reply import UNKNOWN, Reply
from robot_agent.errors import InputError
from robot_agent.language import worker
from robot_agent.language.model import LanguageModel
from robot_agent.locales.en.answering.composing import Composition
from robot_agent.locales.en.answering.finding import Asking
from robot_agent.locales.en.answering.question import read_question
from robot_agent.locales.en.answering.recollection import Recollection
from robot_agent.locales.en.wording.retelling import provenance
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Think
from robot_agent.mind.conversation.questions import compose
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.people.routines import Routine
from robot_agent.store.database import Store
from robot_agent.store.items import Items

_HOW_KNOWN = re.compile(r"(?:how do you know|who told you|who said|says who)(?: that| so| this)?\W*$", re.IGNORECASE)
_PLANS = re.compile(r"\byour plans?\b", re.IGNORECASE)
_MOST_PLANS = 4


class Interview:
    """With no `asker`, the questions are any resident's, and no confidence is told."""

    def __init__(
        self,
        stream: MemoryStream,
        asker: str | None,
        now: datetime,
        model: LanguageModel | None = None,
        *,
        always_by_model: bool = False,
    ) -> None:
        self._stream, self._now, self._model, self._always_by_model = stream, now, model, always_by_model
        self._names = stream.people()
        self._asker = None if asker is None else self._spelled(asker)
        self._audience = Audience.alone_with(self._asker) if self._asker else HOUSEHOLD
        self._recollection = Recollection(stream, Items(stream.store, Routine))
        self._focus: Sequence[Memory] = ()

    def answer(self, text: str) -> Reply:
        if not re.search(r"\w", text):
            return UNKNOWN
        if _HOW_KNOWN.match(text):
            return provenance(self._stream, self._focus, self._asker, self._now)
        if _PLANS.search(text):
            plans = self._stream.latest(self._audience, [Source.PLANNED], 100, since=self._now - timedelta(days=1))
            weighty = [plan for plan in reversed(plans) if plan.importance > 1][-_MOST_PLANS:]
            if weighty:
                return Reply(" ".join(plan.text for plan in weighty), tuple(plan.id for plan in weighty))
        question = read_question(text, self._asker, self._names)
        asking = Asking(self._asker, self._audience, self._now, self._focus)
        composition = Composition(question, asking, self._recollection.find(question, asking))
        reply = composition.finding.reply
        if self._model and composition.is_possible and (reply.declined or self._always_by_model):
            reply = self._composed(composition, self._model)
        self._focus = self._stream.get_many(reply.evidence)
        return reply

    def _composed(self, composition: Composition, model: LanguageModel) -> Reply:
        """As the robot does it, but waiting for the model, and with the call counted in a scratch file."""
        outbox, replies = Outbox(), [composition.finding.reply]
        with tempfile.TemporaryDirectory() as scratch, closing(Store(Path(scratch) / "calls.db", create=True)) as store:
            thoughts = Thoughts(store, outbox, calls_per_day=1)
            compose(thoughts, composition, replies.append)
            for action in outbox.actions:
                if isinstance(action, Think):
                    thoughts.receive(worker.answer(model, action))
        return replies[-1]

    def _spelled(self, typed: str) -> str:
        for name in self._names:
            if name.casefold() == typed.strip().casefold():
                return name
        raise InputError(f"--as: {unknown('person', typed, self._names)}")
