"""Takes a German question apart: what it asks for, about whom, and which words an answer must have."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from robot_agent.locales.de.lexicon import LEXICON, MY
from robot_agent.locales.de.stemming import stems
from robot_agent.locales.de.wording.sentences import QUESTION_WORDS, bare, tidy
from robot_agent.memory.words import has_any, whole_name

_MAX_CHARS = 500
_LEAD_IN = re.compile(rf"^.{{0,60}}?, (?=(?:{QUESTION_WORDS}|ob)\b)", re.IGNORECASE)
_ASKED_FOR = (
    ("when", r"wann|um wie ?viel uhr|welche[mn] (?:tag|datum)"),
    ("amount", r"wie ?viel\w*|wie (?:alt|lange|oft|teuer)|was (?:kostet|verlangt|nimmt)"),
    ("where", r"wo|wohin"),
    ("who", r"we[rnm]|wessen"),
    ("what", QUESTION_WORDS),
)
# These shape a question, but the memory that answers it need not hold them.
_FRAME = stems(
    """
    weißt wissen ahnung sagen erzählen erinnern nochmal liegen stehen stecken hängen befinden finden legen hingelegt
    hingetan getan lassen gelassen abgeblieben bleiben kommen gehen geben machen heißen lauten uhr tag datum viel viele
    wieviel lange oft teuer kosten verlangen nehmen heute zuletzt neues neu gern gerne liebsten wogegen gegen worüber
    """
)
_THEM = ("er", "sie", "es", "das", "ihn", "ihm", "dort")


@dataclass(frozen=True)
class Question:
    """`word` is "when", "where" and so on, or empty for yes or no. `owners` are the `people` whose thing is meant."""

    text: str
    word: str
    people: tuple[str, ...]
    owners: tuple[str, ...]
    keys: frozenset[str]

    def has(self, *any_of: str) -> bool:
        return has_any(self.text, *any_of)

    @property
    def refers_back(self) -> bool:
        return not self.people and (not self.keys or (len(self.keys) == 1 and self.has(*_THEM[:2])))


def read_question(spoken: str, asker: str | None, names: Collection[str]) -> Question:
    text = bare(_LEAD_IN.sub("", tidy(spoken)[:_MAX_CHARS]))
    people, owners, rest = [], [], text
    for name in names:
        if found := whole_name(name, "(s|'s?)?").search(rest):
            people.append(name)
            owners += [name] * bool(found[1] or re.search(r"\bvon $", rest[: found.start()]))
            rest = rest.replace(found[0], " ")
    if asker and has_any(text, "ich", *MY):
        people.append(asker)
        owners += [asker] * has_any(text, *MY)
    word = next((name for name, form in _ASKED_FOR if re.match(rf"(?:\w+ )??(?:{form})\b", text, re.IGNORECASE)), "")
    asked = re.sub(rf"(?i)\b(?:{QUESTION_WORDS})\b", "", rest)
    return Question(f"{text}?", word, tuple(dict.fromkeys(people)), tuple(owners), frozenset(stems(asked) - _FRAME))


def speaks_of_self(text: str) -> bool:
    return has_any(text, *LEXICON.first_person)
