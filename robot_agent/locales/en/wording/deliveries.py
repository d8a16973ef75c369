"""The grammar of passing on someone's words."""

from collections.abc import Collection
from datetime import datetime
from itertools import takewhile

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import AUXILIARIES, mood
from robot_agent.locales.en.wording.time_phrases import redated
from robot_agent.locales.en.words.stemming import STOP_WORDS
from robot_agent.memory.words import words

_OF_EVENTS = (Kind.INVITATION, Kind.EVENT)
_LINKS = ("to ", "not to ", "that ", "about ", "of ")
_VERBS = {*AUXILIARIES.split("|"), "re", "ll", "ve", "t"}
_SUBJECTS = ("you", "they", "it", "he", "she", "there")
_DETERMINERS = ("my", "his", "her", "their", "your", "our", "the", "a", "an")
_MOST_BEFORE_A_THING = 4
_BARE_GREETINGS = {"thank": "thank you", "congratulate": "congratulations"}


def content(commitment: Commitment, listener: str | None, now: datetime, names: Collection[str] = ()) -> str:
    """What the sender said, reworded for this listener and this day."""
    text = redated(commitment.what, commitment.made_at.date(), now.date())
    if commitment.is_typed:
        if commitment.kind is not Kind.REMINDER:
            return f"\u201c{text}\u201d"
        return text if listener == commitment.to else text.replace("your ", "their ")
    to_sender = listener == commitment.sender
    to_addressee = not to_sender and listener == commitment.to and commitment.kind not in _OF_EVENTS
    others = [name for name in names if name != listener]
    return continued(turned(text, to_speaker=to_sender, to_addressee=to_addressee, names=others)).rstrip(".")


def linked(text: str) -> str:
    """`text` as it follows "remind you"."""
    if not text or text.startswith(_LINKS):
        return text
    said = words(text)
    return f"that {text}" if _VERBS.intersection(said) or "".join(said[:1]) in _SUBJECTS else f"about {text}"


def purpose(text: str) -> str:
    """`text` as it follows "timer"."""
    return text if not text or text.startswith(_LINKS) else f"for {text}"


def thing_named(text: str) -> str:
    """What a task is done with: "to take my pills with food" names "pills"."""
    said = text.split()
    opener = next((at for at, word in enumerate(said[:_MOST_BEFORE_A_THING]) if word.lower() in _DETERMINERS), None)
    first = said[0].lower() if said else ""
    start = opener + 1 if opener is not None else 2 if first == "to" else int(first in ("about", "for", "of"))
    return " ".join(takewhile(_may_be_in_a_name, said[start:])) or text


def _may_be_in_a_name(word: str) -> bool:
    """The D of "vitamin D" is no "'d"."""
    return word.lower() not in STOP_WORDS or (len(word) == 1 and word not in "aiI")


def told(text: str) -> str:
    """`text` as it follows "tell you"."""
    if text.startswith((*_LINKS[:4], "\u201c")):
        return text
    return f"that {text}" if mood(text) == "statement" else f"this: {text}"


def greeting(text: str) -> str:
    """ "Happy birthday" as the words of a message."""
    first, _, rest = text.partition(" ")
    is_bare = first.lower() in _BARE_GREETINGS and not rest.startswith("you")
    said = f"{_BARE_GREETINGS[first.lower()]} {rest}".strip() if is_bare else text
    return f"\u201c{'thank you ' * (first == 'for')}{said}.\u201d"


def is_direct_question(text: str) -> bool:
    return mood(text) == "question" and not set(words(text)[:2]).isdisjoint(AUXILIARIES.split("|"))
