"""Hears how people respond to what the robot has passed on: answers, replies to invitations, acknowledgements."""

import re
from datetime import timedelta

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.en.wording.deliveries import content
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import as_sentence, mood
from robot_agent.memory.record import Source
from robot_agent.memory.words import stems
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.conversation.exchange import Turn

_JUST_ASKED = timedelta(minutes=3)
_ANSWER_PATIENCE = timedelta(hours=1)
_FEW_WORDS = 4
_REMIND_AHEAD = timedelta(minutes=30)
_OF_COMING = re.compile(
    r"\b(?:come|coming|make|manage|be (?:there|at|in|along)|count me|put me down|join|attend|go|miss|skip|pass|love to"
    r"|up for|free|busy|invit\w+|see you|look(?:ing)? forward)\b",
    re.IGNORECASE,
)
_OWN_DOING = re.compile(r"\b(?:i(?:'ll| will| can(?:'t|not)?| won't| shan't)|count me|put me down)\b", re.IGNORECASE)
_OF_REMINDING = re.compile(r"\b(?:remind\w*|forget|alarm|wake|nudge|calendar|diary)\b", re.IGNORECASE)
_KEEN = re.compile(r"\b(?:can't wait|(?:wouldn't|won't) miss|why not|no problem)\b", re.IGNORECASE)
_UNSURE = re.compile(
    r"\b(?:maybe|might|perhaps|not sure|don't know|depends|we'll see|think about|try)\b", re.IGNORECASE
)
_DECLINES = re.compile(
    r"n't\b|\b(?:no|nope|not|cannot|unable|afraid|sorry|busy|me out|miss|skip|pass|away)\b", re.IGNORECASE
)


def respond(turn: Turn, requests: list[Request], deliveries: Deliveries) -> Reply | None:
    """The reply, if this turn is such a response."""
    situation, first = turn.situation, requests[0]
    theirs = [each for each in situation.commitments if each.to == turn.speaker]
    acknowledged = [each for each in theirs if each.times_unacknowledged]
    for each in acknowledged:
        deliveries.close(each)
    is_request = first.act in ("stop", "forget") or (first.act == "remind" and _OF_REMINDING.search(first.text))
    is_own_doing = bool(_OWN_DOING.search(first.text)) and not is_request
    is_plain = first.act in ("inform", "chat", "other") or (first.confidence < 0.7 and first.intent != "stop")
    is_plain |= is_own_doing and any(each.kind is Kind.INVITATION for each in theirs)
    if not is_plain or mood(first.text) == "question" or first.intent in ("chat.again", "chat.hello"):
        return None
    if acknowledged and first.act == "chat":
        return Reply("Thank you.")
    for each in reversed(theirs):
        since_asked = situation.now - each.delivered_at if each.delivered_at else None
        is_fresh = since_asked is not None and since_asked < _JUST_ASKED and each.reply is None
        is_related = bool(stems(turn.text) & stems(each.what)) or first.intent in ("chat.yes", "chat.no")
        if each.kind is Kind.QUESTION and each.reply is None and since_asked is not None:
            if is_fresh or (is_related and since_asked < _ANSWER_PATIENCE):
                return _carry_back(turn, each, first.confidential)
        elif each.kind is Kind.INVITATION and not (each.expires and situation.now > each.expires):
            is_open = each.reply is None and since_asked is not None
            is_own = re.search(r"\b(?:i|me|we)\b", turn.text, re.IGNORECASE) and _OF_COMING.search(turn.text)
            is_word = first.intent in ("chat.yes", "chat.no") and is_open
            is_about_it = is_related or is_fresh or (is_open and len(stems(turn.text)) <= _FEW_WORDS)
            if is_word or (is_own and is_about_it) or (is_fresh and _DECLINES.search(turn.text)):
                return _note_reply(turn, each, first.confidential)
    return None


def _carry_back(turn: Turn, question: Commitment, confidential: bool) -> Reply:
    situation = turn.situation
    record = turn.remember(Source.TOLD, turn.text, confidential=confidential, goes_on_from=(question.record_id or 0,))
    if confidential:
        return Reply("I'll keep that between us.")
    question.reply, question.record_id = turn.text, record.id
    situation.commitments.save(question)
    asked = content(question, question.sender, situation.now)
    text = f"I asked {turn.speaker} {asked}. The answer was: \u201c{as_sentence(turn.text)}\u201d"
    situation.commitments.save(
        Commitment(
            record_id=record.id,
            kind=Kind.REPORT,
            sender=turn.speaker,
            to=question.sender,
            what=text,
            made_at=situation.now,
            due=situation.now,
        )
    )
    return Reply(f"Thank you, I'll tell {question.sender or 'them'}.")


def _note_reply(turn: Turn, invitation: Commitment, confidential: bool) -> Reply:
    situation = turn.situation
    record = turn.remember(Source.TOLD, turn.text, confidential=confidential, goes_on_from=(invitation.record_id or 0,))
    accepted = None if _UNSURE.search(turn.text) else not _DECLINES.search(_KEEN.sub("", turn.text))
    # Only the yes or no is kept here: the words stay in their own record, to be forgotten or confided with it.
    invitation.reply, invitation.accepted = {True: "yes", False: "no", None: "maybe"}[accepted], accepted
    invitation.due, invitation.delivered_at = None, invitation.delivered_at or situation.now
    situation.commitments.save(invitation)
    for each in situation.commitments:
        if each.kind is Kind.EVENT and (each.to, each.event_at) == (invitation.to, invitation.event_at):
            situation.commitments.remove(each)
    if accepted and invitation.event_at and invitation.event_at - _REMIND_AHEAD > situation.now:
        situation.commitments.save(
            Commitment(
                record_id=invitation.record_id if confidential else record.id,
                kind=Kind.EVENT,
                sender=invitation.sender,
                to=invitation.to,
                what=invitation.what,
                made_at=invitation.made_at,
                due=invitation.event_at - _REMIND_AHEAD,
                expires=invitation.event_at + _REMIND_AHEAD,
                event_at=invitation.event_at,
            )
        )
    return Reply(
        {
            True: "Lovely, I've noted that you're coming.",
            False: "All right, I've noted that you can't come.",
            None: "All right, tell me when you know.",
        }[accepted]
    )
