"""Has the language model judge words in which the encoder saw some danger. It can raise concern, and never lower it."""

from collections.abc import Callable
from dataclasses import dataclass

from robot_agent.dialogue.language import Language
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, Thoughts, one_line
from robot_agent.mind.likeness import likeness_by_kind, likest_kind
from robot_agent.models.embedder import Embedder

# The kinds that whoever is at home can still see to, or get away from.
OF_THE_HOUSE = ("fire", "gas", "intruder")
_ALIKE, _CLEARLY_AHEAD = 0.4, 0.05
_DEADLINE_S = 60.0
_MOST_CHARS = 400


@dataclass
class Judge:
    thoughts: Thoughts
    language: Language
    embedder: Embedder

    def weigh(self, words: str, if_danger: Callable[[], None]) -> None:
        def judged(content: Content | None) -> None:
            if content and content["verdict"] == "danger":
                if_danger()

        blanks, verdict = {"words": one_line(words, _MOST_CHARS)}, {"type": "string", "enum": ["danger", "safe"]}
        self.thoughts.ask(
            "danger",
            blanks,
            {"verdict": verdict},
            judged,
            max_tokens=16,
            priority=FOR_A_PERSON,
            outlasts_talk_s=_DEADLINE_S,
        )

    def tells_of_a_fall(self, words: str) -> bool:
        """From someone on the floor, "I slipped" means more than it would from an armchair."""
        return likest_kind(self.embedder, self.language.likenesses("floor_answers"), words) == "fell"

    def kind_of(self, words: str) -> str | None:
        """A kind in the locale's `dangers`, if one is clearly the likest."""
        likeness = likeness_by_kind(self.embedder, self.language.likenesses("dangers"), words)
        best, second, *_ = sorted(likeness, key=likeness.__getitem__, reverse=True)
        return best if likeness[best] >= max(_ALIKE, likeness[second] + _CLEARLY_AHEAD) else None
