"""Passes a memory on in the robot's voice, saying where it came from and adding nothing."""

import re
from datetime import datetime

from robot_agent.dialogue.pronouns import named, turned
from robot_agent.dialogue.sentences import as_sentence, mood, stated, tidy
from robot_agent.dialogue.time_phrases import past_phrase, redated
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import STOP_WORDS


def retold(memory: Memory, listener: str | None, now: datetime, excerpt: str | None = None) -> str:
    """One or more sentences. `excerpt` is the part of a long memory to pass on."""
    text = tidy(excerpt or memory.text)
    when = past_phrase(memory.time, now)
    if memory.source is Source.INFERRED:
        return as_sentence(f"My impression is that {continued(text)}")
    if memory.source is Source.GIVEN:
        return as_sentence(f"I was told that {continued(text)}")
    if memory.source not in (Source.TOLD, Source.ASKED):
        return as_sentence(f"{when}, I noted that {continued(text)}")
    to_speaker = listener is not None and listener == memory.speaker
    who = "You" if to_speaker else memory.speaker or "Someone"
    # Words that were not spoken to the robot have another "you", and a request or question is no claim.
    was_to_robot = memory.room is not None
    is_claim = memory.source is Source.TOLD and "?" not in text and mood(stated(text)) != "question"
    if not is_claim or (not was_to_robot and re.search(r"\byour?\b", text, re.IGNORECASE)):
        return f"{who} said {when}: \u201c{as_sentence(text)}\u201d"
    words = turned(redated(stated(text), memory.time.date(), now.date()), to_speaker=to_speaker)
    return as_sentence(f"{who} {'told me' if was_to_robot else 'said'} {when} that {continued(words)}")


def in_third_person(memory: Memory) -> str:
    """The memory as a reader who was not there needs it: with a name for "I"."""
    text = tidy(memory.text)
    return named(stated(text), memory.speaker) if memory.speaker else text


def continued(text: str) -> str:
    """`text` as the rest of a sentence. Its first word keeps its capital if it may be a name."""
    first = re.match(r"[^\W\d_]*", text)
    word = first[0] if first else ""
    is_plain = word != "I" and word.lower() in STOP_WORDS | {"nobody", "everyone", "today", "tomorrow", "yesterday"}
    return text[0].lower() + text[1:] if is_plain else text
