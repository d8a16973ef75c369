"""Hears how people respond to what the robot has passed on: answers, replies to invitations, acknowledgements."""

from dataclasses import dataclass
from datetime import timedelta

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import JOBS
from robot_agent.dialogue.response import Response, telling
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.store.items import Items

_JUST_ASKED = timedelta(minutes=3)
_ANSWER_PATIENCE = timedelta(hours=1)
_FEW_WORDS = 4
_REMIND_AHEAD = timedelta(minutes=30)
_SHORT_ANSWERS = {"chat.yes": True, "chat.no": False, "chat.maybe": None}
_WHOLE_ANSWERS = {"inform.coming": True, "inform.not_coming": False, "inform.may_come": None}
_NO_ANSWERS = ("chat.again", "chat.hello", "chat.louder", "chat.quieter", "chat.slower", "chat.faster")


@dataclass
class Responses:
    language: Language
    scribe: Scribe
    commitments: Items[Commitment]
    deliveries: Deliveries
    lexicon: Lexicon

    def take(self, turn: Turn) -> Response | None:
        """The reply, if this turn is such a response."""
        theirs = [each for each in self.commitments if each.to == turn.speaker]
        acknowledged = [each for each in theirs if each.times_unacknowledged]
        for each in acknowledged:
            self.deliveries.close(each)
        first, last = turn.readings[0], turn.readings[-1]
        # "Fish pie, please" sounds like something to fetch.
        is_request = any(each.act in JOBS and each.is_wanted and each.intent != "manipulate" for each in turn.readings)
        if is_request or (first.is_question and last.is_question) or first.intent in _NO_ANSWERS:
            return None
        if acknowledged and first.act == "chat":
            return telling("messages.acknowledged")
        for each in reversed(theirs):
            since_asked = turn.now - each.delivered_at if each.delivered_at and each.reply is None else None
            is_fresh = since_asked is not None and since_asked < _JUST_ASKED
            is_related = bool(self.lexicon.stems(turn.text) & self.lexicon.stems(each.what))
            if each.kind is Kind.QUESTION and since_asked is not None:
                if is_fresh or ((is_related or first.intent in _SHORT_ANSWERS) and since_asked < _ANSWER_PATIENCE):
                    return self._carry_back(turn, each)
            elif each.kind is Kind.INVITATION and not (each.expires and turn.now > each.expires):
                is_about_it = is_related or is_fresh or len(self.lexicon.stems(turn.text)) <= _FEW_WORDS
                answers = (_WHOLE_ANSWERS if is_about_it else {}) | (_SHORT_ANSWERS if since_asked is not None else {})
                if said := [reading.intent for reading in turn.readings if reading.intent in answers]:
                    return self._note_reply(turn, each, answers[said[-1]])
        return None

    def _remember(self, turn: Turn, about: Commitment) -> Memory:
        confidential = turn.readings[0].confidential
        return self.scribe.remember(turn, Source.TOLD, turn.text, confidential=confidential, goes_on_from=about.records)

    def _carry_back(self, turn: Turn, question: Commitment) -> Response:
        record = self._remember(turn, question)
        if turn.readings[0].confidential:
            return telling("statements.kept")
        question.reply, question.record_id = turn.text, record.id
        self.commitments.save(question)
        self.commitments.save(
            Commitment(
                record_id=record.id,
                kind=Kind.REPORT,
                sender=turn.speaker,
                to=question.sender,
                what=self.language.to(question.sender).say("messages.answer", question=question, now=turn.now),
                made_at=turn.now,
                due=turn.now,
            )
        )
        return telling("messages.will_carry_back", asker=question.sender)

    def _note_reply(self, turn: Turn, invitation: Commitment, accepted: bool | None) -> Response:
        record = self._remember(turn, invitation)
        # Only the yes or no is kept here: the words stay in their own record, to be forgotten or confided with it.
        invitation.reply, invitation.accepted = {True: "yes", False: "no", None: "maybe"}[accepted], accepted
        invitation.due, invitation.delivered_at = None, invitation.delivered_at or turn.now
        self.commitments.save(invitation)
        for each in self.commitments:
            if each.kind is Kind.EVENT and (each.to, each.event_at) == (invitation.to, invitation.event_at):
                self.commitments.remove(each)
        if accepted and invitation.event_at and invitation.event_at - _REMIND_AHEAD > turn.now:
            self.commitments.save(
                Commitment(
                    record_id=invitation.record_id if turn.readings[0].confidential else record.id,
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
        return telling(f"messages.replied_{invitation.reply}")
