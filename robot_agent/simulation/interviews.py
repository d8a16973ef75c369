"""Questions put to any agent of a run, from its memory file. They change nothing."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from robot_agent.config import one_of
from robot_agent.locales.en.answering.finding import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.language.model import LanguageModel
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.conversation.interview import Interview
from robot_agent.mind.resident.answers import Acquaintance, Answers
from robot_agent.mind.resident.day import Activity
from robot_agent.models.embedder import shared_embedder
from robot_agent.simulation.scenario import Scenario
from robot_agent.store.database import Store
from robot_agent.store.items import Items

Ask = Callable[[str], tuple[Reply, list[Memory]]]


@contextmanager
def open_interview(
    scenario: Scenario,
    name: str,
    memory: Path,
    now: datetime,
    *,
    asker: str | None = None,
    model: LanguageModel | None = None,
) -> Iterator[Ask]:
    """Each answer comes with the memories that it cites."""
    with closing(Store(memory, create=False, read_only=True)) as store:
        stream = MemoryStream(store, shared_embedder())
        answer: Callable[[str], Reply]
        if character := scenario.characters.get(name):
            asker = asker and one_of("person", asker, scenario.people)
            asking = Asking(asker, Audience.alone_with(asker) if asker else HOUSEHOLD, now)
            own = (name, character.about)
            answers = Answers(stream, own, scenario.people, Items(store, Acquaintance), Items(store, Activity))
            answer = lambda question: answers.answer(question, asking)  # noqa: E731
        else:
            answer = Interview(stream, asker, now, model).answer

        def ask(question: str) -> tuple[Reply, list[Memory]]:
            reply = answer(question)
            return reply, stream.get_many(reply.evidence)

        yield ask
