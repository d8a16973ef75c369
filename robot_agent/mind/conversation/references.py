"""Fills in what a request leaves to the talk before it: "him", "and Ada's?", "no, the study"."""

import re
from dataclasses import replace

from robot_agent.commitments.commitment import Kind
from robot_agent.dialogue.request import Request
from robot_agent.dialogue.time_words import read_time
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.words import content_words
from robot_agent.mind.conversation.exchange import Turn

_CORRECTION_WORDS = frozenset(
    {"actually", "sorry", "mean", "meant", "make", "change", "move", "instead", "wait", "rather", "go"}
)
_NEW_HOUR = re.compile(r"\b(?:make (?:it|that)|i meant?|(?:change|move) (?:it|that) to) (?:at )?(.+)", re.IGNORECASE)
_LIKEWISE = re.compile(r"^(?:and what about|what about|how about|and) (.+?)\W*$", re.IGNORECASE)


def resolved(turn: Turn, request: Request, understanding: Understanding) -> Request:
    exchange, last, now = turn.exchange, turn.exchange.last_request, turn.situation.now
    pronoun = re.search(r"\b(?:him|her|he|she|them)\b", request.text, re.IGNORECASE)
    if pronoun and exchange.person and not request.people and not request.unknown_person:
        if request.act in ("relay", "find", "follow", "check") or re.search(
            r"\bremind (?:him|her)\b", request.text, re.I
        ):
            return replace(request, people=(exchange.person,))
        if request.act == "ask" and re.search(r"\b(?:where|seen?|tell|told|usually)\b", request.text, re.IGNORECASE):
            text = re.sub(r"\b(?:his|her)\b(?= \w)", f"{exchange.person}'s", request.text, flags=re.IGNORECASE)
            text = re.sub(r"\b(?:him|her|he|she)\b", exchange.person, text, flags=re.IGNORECASE)
            return replace(request, text=text, people=understanding.slots.people_in(text))
    if last is None:
        return request
    rest = set(content_words(request.when.rest if request.when else request.text)) - _CORRECTION_WORDS
    corrects = re.match(r"\W*(?:no|not|sorry|actually|i mean|make that)\b", turn.text, re.IGNORECASE)
    if last.act == "go_to" and corrects and request.room and len(rest) <= 3 and request.act not in ("ask", "stop"):
        return replace(last, room=request.room)
    if last.act == "remind" and (bare_hour := _NEW_HOUR.search(turn.text)):
        # In "make that ten", nothing marks the number as a time.
        when = read_time(f"at {bare_hour[1]}", now)
        if (when.names_a_time or when.day) and set(content_words(when.rest)) <= _CORRECTION_WORDS:
            return _rescheduled(turn, last, replace(request, when=when))
    is_only_a_time = request.when and (request.when.names_a_time or request.when.day) and not rest
    if last.act == "remind" and is_only_a_time and request.act not in ("agenda", "cancel", "ask"):
        return _rescheduled(turn, last, request)
    likewise = _LIKEWISE.match(turn.text) if last.act in ("ask", "agenda") else None
    if likewise and len(likewise[1].split()) <= 4 and (again := _asked_again(last, request, likewise[1])):
        return understanding.slots.fill(replace(last, text=again), now)
    return request


def _rescheduled(turn: Turn, last: Request, correction: Request) -> Request:
    """ "Make that five": the reminder just set gives way to one at the new time."""
    situation = turn.situation
    for commitment in situation.commitments:
        if commitment.kind is Kind.REMINDER and commitment.record_id in turn.exchange.focus and commitment.record_id:
            situation.commitments.remove(commitment)
            situation.stream.supersede(commitment.record_id, commitment.record_id)
    if correction.when and last.when:
        correction.when.completed_by(replace(last.when, delay=None))
    return replace(last, text=f"{last.text} {turn.text}", when=correction.when)


def _asked_again(last: Request, request: Request, subject: str) -> str | None:
    """The last question, about `subject` instead."""
    if re.match(r"(?:wh\w+|how|is|are|did|does)\b", subject, re.IGNORECASE):
        return None
    if request.when and request.when.day and last.when:
        return f"{last.when.rest} {subject}"
    if request.people and len(subject.split()) == 1:
        owner = re.escape(last.people[0]) if last.people else "my"
        return re.sub(
            rf"\b{owner}\b", request.people[0] + ("" if last.people else "'s"), last.text, count=1, flags=re.IGNORECASE
        )
    opening = re.match(r"(?:where|when|what)(?:'s| is| are)", last.text, re.IGNORECASE)
    return f"{opening[0]} {subject}?" if opening else None
