"""Passes a memory on in the robot's voice, saying where it came from and adding nothing."""

import re
from datetime import datetime
from itertools import takewhile

from robot_agent.locales.en.wording.pronouns import named, turned
from robot_agent.locales.en.wording.sentences import as_sentence, is_participle, mood, split_sentences, stated, tidy
from robot_agent.locales.en.wording.time_phrases import past_phrase, redated
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import STOP_WORDS, has_any

_NO_POSSESSION = STOP_WORDS | {"got", "gone", "left", "lost", "back"}
_APOLOGY = re.compile(r"^(?:(?:sorry|oops|wait|correction|no)[,:!.] +|(?:sorry|oops) )+(?=\w)", re.IGNORECASE)


def retold(memory: Memory, listener: str | None, now: datetime, excerpt: str | None = None) -> str:
    """One or more sentences. `excerpt` is the part of a long memory to pass on."""
    text = tidy(excerpt or memory.text)
    when = past_phrase(memory.time, now)
    if memory.source is Source.INFERRED:
        return as_sentence(f"My impression is that {continued(text)}")
    if memory.source is Source.GIVEN:
        text = redated(text, memory.time.date(), now.date())
        return as_sentence(text if memory.speaker else f"I was told that {continued(text)}")
    if memory.source not in (Source.TOLD, Source.ASKED):
        return as_sentence(f"{when}, I noted that {continued(text)}")
    to_speaker = listener is not None and listener == memory.speaker
    who = "You" if to_speaker else memory.speaker or "Someone"
    text = _APOLOGY.sub("", text)
    # Words that were not spoken to the robot have another "you", and a request or question is no claim.
    was_to_robot = memory.room is not None
    is_claim = memory.source is Source.TOLD and "?" not in text and mood(stated(text)) != "question"
    if not is_claim or (not was_to_robot and has_any(text, "you", "your")):
        return f"{who} said {when}: \u201c{as_sentence(text)}\u201d"
    words = turned(redated(stated(text), memory.time.date(), now.date()), to_speaker=to_speaker)
    if listener and not to_speaker:
        words = re.sub(rf"\b{re.escape(listener)}'s (?=(\w+))", _yours, words)
    return as_sentence(f"{attribution(memory, listener, now)} that {continued(words)}")


def minuted(memory: Memory, most_chars: int) -> str:
    """For a summary, word for word: in a group, "you" and "we" may be anyone. Whole sentences are left off the end."""
    first, *rest = split_sentences(tidy(memory.text)) or [memory.text]
    for sentence in rest:
        if len(first) + len(sentence) >= most_chars:
            break
        first = f"{first} {sentence}"
    verb = "asked" if memory.source is Source.ASKED else "said"
    return f"{memory.speaker or 'Someone'} {verb}: \u201c{as_sentence(first)}\u201d"


def attribution(memory: Memory, listener: str | None, now: datetime) -> str:
    """ "Ada told me this morning", "I noted yesterday"."""
    when = past_phrase(memory.time, now)
    if memory.source is Source.GIVEN:
        return "I was told"
    if memory.source not in (Source.TOLD, Source.ASKED):
        return f"I noted {when}"
    who = "You" if listener is not None and listener == memory.speaker else memory.speaker or "Someone"
    return f"{who} {'said' if memory.room is None else 'told me'} {when}"


def in_third_person(memory: Memory, excerpt: str | None = None) -> str:
    """The memory as a reader who was not there needs it: with a name for "I"."""
    text = tidy(excerpt or memory.text)
    return named(stated(text), memory.speaker) if memory.speaker else text


def continued(text: str) -> str:
    """`text` as the rest of a sentence. Its first word keeps its capital if it may be a name."""
    word = "".join(takewhile(str.isalpha, text))
    is_plain = word != "I" and word.lower() in STOP_WORDS | {"nobody", "everyone", "today", "tomorrow", "yesterday"}
    return text[0].lower() + text[1:] if is_plain else text


def _yours(match: re.Match[str]) -> str:
    """ "Ada's coat" is "your coat" to Ada, but "Ada's leaving" is no possession."""
    is_possessive = match[1] not in _NO_POSSESSION and not is_participle(match[1])
    return "your " if is_possessive else match[0]
