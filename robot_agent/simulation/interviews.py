"""Questions put to any agent of a run, from its memory file. They change nothing."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from robot_agent.assembly import build_interpreter, build_language
from robot_agent.capabilities.questions.interview import Interview
from robot_agent.config import one_of
from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reading import Context, main_reading
from robot_agent.dialogue.reply import Reply
from robot_agent.language.model import LanguageModel
from robot_agent.locales.streams import open_stream
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Memory
from robot_agent.mind.resident.answers import Answers
from robot_agent.mind.resident.circle import Acquaintance
from robot_agent.mind.resident.day import Activity
from robot_agent.mind.settings import Persona
from robot_agent.profile import Profile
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
        stream = open_stream(store)
        profile = Profile(locale=stream.lexicon.code, persona=Persona(name=name))
        language, interpreter = build_language(profile, scenario.home), build_interpreter(profile, scenario.home)
        answer: Callable[[str], Reply]
        if character := scenario.characters.get(name):
            asker = asker and one_of("person", asker, scenario.people)
            asking = Asking(asker, Audience.alone_with(asker) if asker else HOUSEHOLD, now)
            persona = Persona(name=name, about=character.about)
            known = Items(store, Acquaintance), Items(store, Activity)
            answers = Answers(stream, persona, language, scenario.people, *known)

            def answer(question: str) -> Reply:
                return answers.answer(main_reading(interpreter.interpret(question, Context(now, asker))), asking)

        else:
            answer = Interview(stream, language, interpreter, asker, now, model).answer

        def ask(question: str) -> tuple[Reply, list[Memory]]:
            reply = answer(question)
            return reply, stream.get_many(reply.evidence)

        yield ask
