"""The words in which a commitment is kept."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.sentences import AUXILIARIES, as_sentence, mood
from robot_agent.locales.en.wording.time_phrases import moment_phrase, past_phrase, redated

_LATE = timedelta(minutes=20)
_OF_EVENTS = (Kind.INVITATION, Kind.EVENT)


def content(commitment: Commitment, listener: str | None, now: datetime, names: Collection[str] = ()) -> str:
    """What the sender said, reworded for this listener and this day."""
    text = redated(commitment.what, commitment.made_at.date(), now.date())
    to_sender = listener == commitment.sender
    to_addressee = not to_sender and listener == commitment.to and commitment.kind not in _OF_EVENTS
    others = [name for name in names if name != listener]
    return continued(turned(text, to_speaker=to_sender, to_addressee=to_addressee, names=others)).rstrip(".")


def linked(words: str) -> str:
    """`words` as they follow "remind you" or "tell you"."""
    if not words or re.match(r"(?:to|not to|that|about|of)\b", words):
        return words
    is_clause = re.search(
        rf"\b(?:{AUXILIARIES})(?:n't)?\b|'(?:re|ll|ve)\b|^(?:you|they|it|he|she|there)\b", words, re.I
    )
    return f"that {words}" if is_clause else f"about {words}"


def delivery(commitment: Commitment, now: datetime, names: Collection[str]) -> str:
    if commitment.kind in (Kind.REPORT, Kind.BAD_NEWS):
        said = commitment.what
    else:
        said = _passed_on(commitment, content(commitment, commitment.to, now, names), now)
    return as_sentence(f"{commitment.to}, {continued(said)}" if commitment.to else said)


def _passed_on(commitment: Commitment, words: str, now: datetime) -> str:
    sender = commitment.sender or "Someone"
    if commitment.kind is Kind.QUESTION:
        if re.match(r"about\b", words):
            return f"{sender} asked me to ask you {words}. What shall I say?"
        return (
            f"{sender} asks: {words.rstrip('?')}?"
            if _is_direct_question(words)
            else f"{sender} would like to know {words}. What shall I say?"
        )
    if commitment.kind in _OF_EVENTS:
        invitation = (
            f"{sender} invites you {words}."
            if re.match(r"(?:to|for)\b", words)
            else f"{sender} says that {words}. You're invited."
        )
        return (
            f"{invitation} Will you come?" if commitment.kind is Kind.INVITATION else f"It's nearly time. {invitation}"
        )
    if commitment.kind is Kind.MESSAGE:
        when = f" {past_phrase(commitment.made_at, now)}" if now - commitment.made_at > _LATE else ""
        link = "" if re.match(r"(?:to|not to|about)\b", words) else "that "
        return f"{sender} asked me{when} to tell you {link}{words}"
    asker = "you" if commitment.sender == commitment.to else sender
    text = as_sentence(f"{asker} asked me to remind you {linked(words)}")
    if commitment.due and now - commitment.due > _LATE and not commitment.times_unacknowledged:
        text += f" It was due {moment_phrase(commitment.due, now)}, and I missed you then."
    elif commitment.missed_at:
        text += f" I missed you for the one {moment_phrase(commitment.missed_at, now)}."
    return f"{text} Please let me know that you've heard." if commitment.wants_acknowledgement else text


def _is_direct_question(words: str) -> bool:
    return mood(words) == "question" and re.match(rf"(?:\w+ )?(?:{AUXILIARIES})\b", words) is not None
