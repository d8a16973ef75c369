"""The part of a `Grammar` that needs only a language's sentences and its ways of calling someone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence

from robot_agent.memory.words import names, words


class Forms(ABC):
    def __init__(self, without_name: Callable[[str, str], tuple[str, bool]], as_sentence: Callable[[str], str]) -> None:
        self._without_name, self._as_sentence = without_name, as_sentence

    @abstractmethod
    def tidy(self, text: str) -> str: ...

    @abstractmethod
    def sentences(self, text: str) -> list[str]: ...

    def without_name(self, text: str, name: str) -> str:
        return self._without_name(text, name)[0]

    def asked_in(self, text: str, people: Collection[str]) -> str | None:
        for sentence in reversed(self.sentences(text)):
            called = [name for name in people if self._without_name(sentence, name)[1]]
            if called := called or [name for name in people if sentence.endswith("?") and names(sentence, name)]:
                return called[0]
        return None

    def own_sentences(self, line: str, speaker: str, given: Sequence[str], *, may_be_cut: bool) -> str:
        sentences = self.sentences(self.without_name(self.tidy(line).removeprefix(f"{speaker}:").strip(" '"), speaker))
        echoes = [set(words(each)) for each in given if each]
        whole = [each for each in sentences if each.endswith((".", "!", "?")) or not may_be_cut]
        fresh = [each for each in whole if all(len(set(words(each)) - echo) > 1 for echo in echoes)]
        return " ".join(self._as_sentence(each) for each in fresh if not self._is_the_prompt(each, speaker))

    @abstractmethod
    def _is_the_prompt(self, sentence: str, speaker: str) -> bool: ...
