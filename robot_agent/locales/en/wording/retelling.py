"""Passes a memory on in the robot's voice, saying where it came from and adding nothing."""

import re
from datetime import datetime
from itertools import takewhile

from robot_agent.locales.en.wording.pronouns import named, spoken_of, turned
from robot_agent.locales.en.wording.sentences import as_sentence, is_participle, mood, split_sentences, stated, tidy
from robot_agent.locales.en.wording.time_phrases import past_phrase, redated
from robot_agent.locales.en.words.stemming import OF_HEARER, OF_SELF, STOP_WORDS
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import has_any

_BRIEF_WORDS, _LONGEST_TURNED_WORDS = 16, 24
_NO_POSSESSION = STOP_WORDS | {"got", "gone", "left", "lost", "back"}
_APOLOGY = re.compile(r"^(?:(?:sorry|oops|wait|correction|no)[,:!.] +|(?:sorry|oops) )+(?=\w)", re.IGNORECASE)


def retold(memory: Memory, listener: str | None, now: datetime, excerpt: str | None = None) -> str:
    """One or more sentences. `excerpt` is the part of a long memory to pass on."""
    text = tidy(excerpt or memory.text)
    when = past_phrase(memory.time, now)
    if memory.source is Source.INFERRED:
        return as_sentence(f"My impression is that {continued(_to_its_subject(text, listener))}")
    if memory.source is Source.GIVEN:
        text = redated(text, memory.time.date(), now.date())
        return as_sentence(text if memory.speaker else f"I was told that {continued(text)}")
    if memory.source not in (Source.TOLD, Source.ASKED):
        return as_sentence(f"{when}, I noted that {continued(text)}")
    to_speaker = listener is not None and listener == memory.speaker
    who = "You" if to_speaker else memory.speaker or "Someone"
    text = _APOLOGY.sub("", text)
    if not _can_be_turned(memory, text):
        return f"{who} said {when}: \u201c{as_sentence(text)}\u201d"
    words = turned(redated(stated(text), memory.time.date(), now.date()), to_speaker=to_speaker)
    return as_sentence(f"{attribution(memory, listener, now)} that {continued(yours(words, listener))}")


def as_a_claim(memory: Memory, listener: str | None, now: datetime, excerpt: str) -> str | None:
    """A brief remark as the robot would state it, or None if its grammar would have to change."""
    text = stated(_APOLOGY.sub("", tidy(excerpt))).rstrip(".! ")
    if len(text.split()) > _BRIEF_WORDS or len(split_sentences(text)) > 1 or not _can_be_turned(memory, text):
        return None
    text = redated(text, memory.time.date(), now.date())
    if listener is not None and listener == memory.speaker:
        return turned(text, to_speaker=True)
    if has_any(text, "we", "us", "our", *OF_HEARER) or (has_any(text, *OF_SELF) and not memory.speaker):
        return None
    claim = spoken_of(text, memory.speaker or "")
    return None if claim.startswith(f"{memory.speaker} says that") else yours(claim, listener)


def yours(text: str, listener: str | None) -> str:
    return re.sub(rf"\b{re.escape(listener)}'s (?=(\w+))", _yours, text) if listener else text


def _to_its_subject(insight: str, listener: str | None) -> str:
    """ "Ada seems tired" is "you seem tired" to Ada."""
    rest = insight.removeprefix(f"{listener} ")
    if rest == insight or " and " in rest.replace(", and may", "") or has_any(rest, *OF_SELF):
        return insight
    return turned(f"he {rest}", to_speaker=False, to_addressee=True)


def _can_be_turned(memory: Memory, text: str) -> bool:
    """A request or question is no claim. Talk that was not to the robot, and a long turn, garble when turned."""
    is_claim = memory.source is Source.TOLD and "?" not in text and mood(stated(text)) != "question"
    if memory.room is None:
        return is_claim and not has_any(text, *OF_SELF, *OF_HEARER) and len(split_sentences(text)) == 1
    return is_claim and len(text.split()) <= _LONGEST_TURNED_WORDS and not has_any(text, "i mean", "you know")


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


def as_passage(speaker: str | None, text: str) -> str:
    """Someone's words as the reader is trained on them."""
    return f"{speaker}: {named(text, speaker)}" if speaker else text


def continued(text: str) -> str:
    """`text` as the rest of a sentence. Its first word keeps its capital if it may be a name."""
    word = "".join(takewhile(str.isalpha, text))
    is_plain = word != "I" and word.lower() in STOP_WORDS | {"nobody", "everyone", "today", "tomorrow", "yesterday"}
    return text[0].lower() + text[1:] if is_plain else text


def _yours(match: re.Match[str]) -> str:
    """ "Ada's coat" is "your coat" to Ada, but "Ada's leaving" is no possession."""
    is_possessive = match[1] not in _NO_POSSESSION and not is_participle(match[1])
    return "your " if is_possessive else match[0]
