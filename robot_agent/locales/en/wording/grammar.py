"""The form of English sentences, as the mind asks about it."""

import re
from collections.abc import Mapping
from itertools import groupby

from robot_agent.locales.en.answering.checking import sound_sentences
from robot_agent.locales.en.wording.insights import supports_insight
from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.locales.en.wording.sentences import (
    as_sentence,
    capitalised,
    entries,
    split_sentences,
    tidy,
    without_name,
)
from robot_agent.locales.en.wording.states import state_asked
from robot_agent.locales.en.wording.typed import as_reminder, as_typed
from robot_agent.locales.forms import Forms
from robot_agent.memory.words import words
from robot_agent.models.reading import support

_WISH = re.compile(
    r"^(?:you|i)(?:'d| would)?(?: really)? (?:should|must|will|ought to|(?:want|need|have|like|wish|plan|intend"
    r"|are going|am going) to) ",
    re.IGNORECASE,
)


class EnglishGrammar(Forms):
    tidy = staticmethod(tidy)
    entries = staticmethod(entries)
    sound_sentences = staticmethod(sound_sentences)
    sentences = staticmethod(split_sentences)
    supports_insight = staticmethod(supports_insight)
    as_reminder = staticmethod(as_reminder)
    as_typed = staticmethod(as_typed)

    def __init__(self) -> None:
        super().__init__(without_name, as_sentence)

    def contradiction(self, text: str, other: str) -> float:
        return support(text, other).contradicts

    def has_second_person(self, text: str) -> bool:
        return not {"you", "your"}.isdisjoint(words(text))

    def unleading(self, question: str) -> tuple[str, ...]:
        if not (asked := state_asked(question)):
            return (question,)
        opening, states = asked
        return tuple(f"{opening} {' or '.join(pair)}?" for pair in (states, states[::-1]))

    def _is_the_prompt(self, sentence: str, speaker: str) -> bool:
        return sentence.startswith(f"You are {speaker}")

    def wished(self, text: str) -> str:
        return _WISH.sub("", text)

    def without_title(self, text: str, title: str) -> str:
        if title not in text:
            return text
        sentences = split_sentences(without_name(text, title)[0].replace(title, "someone at my web page"))
        return " ".join(map(capitalised, sentences))

    def with_room_names(self, text: str, names: Mapping[str, str]) -> str:
        for room, name in names.items():
            text = re.sub(rf"(?<=\b[Tt]he ){re.escape(room)}(?!\w)", name.replace("\\", ""), text)
        return text


def to_their_face(text: str) -> str:
    """The robot's own words about someone, as it says them to that person. Only the third person turns round."""
    runs = groupby(text.split(), key=lambda word: word.partition("'")[0] == "I")
    return " ".join(
        " ".join(run) if is_own else turned(" ".join(run), to_speaker=False, to_addressee=True) for is_own, run in runs
    )
