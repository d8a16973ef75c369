"""A question answered from memory alone, at once and with no model."""

from collections.abc import Collection, Iterable

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering.question import read_question
from robot_agent.locales.en.answering.recollection import Recollection
from robot_agent.locales.en.wording.grammar import EnglishGrammar
from robot_agent.locales.en.wording.pronouns import named, turned
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.routines import Routine


def recall(
    stream: MemoryStream,
    routines: Iterable[Routine],
    text: str,
    asking: Asking,
    people: Collection[str],
    you: str | None = None,
) -> Reply:
    question = read_question(text, asking.asker, people)
    if you and question.topic is None and EnglishGrammar().has_second_person(question.text):
        question = read_question(named(turned(question.text, to_speaker=False), you), None, people)
    return Recollection(stream, routines).find(question, asking).reply
