"""The form of English sentences, as the mind asks about it."""

import re
from collections.abc import Collection, Mapping, Sequence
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
from robot_agent.memory.words import names, words

_WISH = re.compile(
    r"^(?:you|i)(?:'d| would)?(?: really)? (?:should|must|will|ought to|(?:want|need|have|like|wish|plan|intend"
    r"|are going|am going) to) ",
    re.IGNORECASE,
)


class EnglishGrammar:
    tidy = staticmethod(tidy)
    entries = staticmethod(entries)
    sound_sentences = staticmethod(sound_sentences)
    sentences = staticmethod(split_sentences)
    supports_insight = staticmethod(supports_insight)

    def without_name(self, text: str, name: str) -> str:
        return without_name(text, name)[0]

    def asked_in(self, text: str, people: Collection[str]) -> str | None:
        for sentence in reversed(split_sentences(text)):
            called = [name for name in people if without_name(sentence, name)[1]]
            if called := called or [name for name in people if sentence.endswith("?") and names(sentence, name)]:
                return called[0]
        return None

    def has_second_person(self, text: str) -> bool:
        return not {"you", "your"}.isdisjoint(words(text))

    def unleading(self, question: str) -> tuple[str, ...]:
        if not (asked := state_asked(question)):
            return (question,)
        opening, states = asked
        return tuple(f"{opening} {' or '.join(pair)}?" for pair in (states, states[::-1]))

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

    def own_sentences(self, line: str, speaker: str, given: Sequence[str], *, may_be_cut: bool) -> str:
        sentences = split_sentences(self.without_name(tidy(line).removeprefix(f"{speaker}:").strip(" '"), speaker))
        echoes = [set(words(each)) for each in given if each]
        whole = [each for each in sentences if each.endswith((".", "!", "?")) or not may_be_cut]
        fresh = [each for each in whole if all(len(set(words(each)) - echo) > 1 for echo in echoes)]
        return " ".join(as_sentence(each) for each in fresh if not each.startswith(f"You are {speaker}"))


def to_their_face(text: str) -> str:
    """The robot's own words about someone, as it says them to that person. Only the third person turns round."""
    runs = groupby(text.split(), key=lambda word: word.partition("'")[0] == "I")
    return " ".join(
        " ".join(run) if is_own else turned(" ".join(run), to_speaker=False, to_addressee=True) for is_own, run in runs
    )
