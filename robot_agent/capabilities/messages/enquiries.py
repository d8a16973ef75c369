"""Says what became of a message: whether it was given, whether any wait, and who is coming."""

from dataclasses import dataclass
from datetime import timedelta

from robot_agent.capabilities.ledger import SENT, Ledger, Picking
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.commitments.commitment import Kind
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.lexicon import Lexicon


class AskDelivered(Picking):
    intents = ("ask.delivered",)


class AskMessages(Act):
    intents = ("ask.messages",)


class AskReplies(Act):
    intents = ("ask.replies",)


@dataclass
class Enquiries:
    ledger: Ledger
    questions: Questions
    lexicon: Lexicon

    @handles(AskDelivered)
    def delivered(self, turn: Turn, act: AskDelivered) -> Response:
        """Giving a reminder is never taken for its being done."""
        sent = [
            each
            for each in self.ledger.audible()
            if each.kind is Kind.REMINDER or (each.kind in SENT and each.sender == turn.speaker)
        ]
        if not (found := self.ledger.picked(act, When(), sent)):
            return self.questions.answer(turn, act.text)
        latest = [each for each in found if each.record_id == found[-1].record_id]
        return telling("messages.delivered", latest[0].records, sent=latest, listener=turn.speaker, now=turn.now)

    @handles(AskMessages)
    def waiting(self, turn: Turn, _: AskMessages) -> Response:
        theirs = [each for each in self.ledger.commitments if each.kind in SENT and each.to == turn.speaker]
        if any(each.due and each.due <= turn.now for each in theirs):
            return telling("messages.some_waiting")
        given = [
            each
            for each in theirs
            if each.delivered_at
            and turn.now - each.delivered_at < timedelta(days=1)
            and self.ledger.gate.may_say(each.records)
        ]
        if not given:
            return telling("messages.none_for_you")
        names = self.ledger.scribe.household.members
        return telling("messages.nothing_new", given[-1].records, message=given[-1], names=names, now=turn.now)

    @handles(AskReplies)
    def replies(self, turn: Turn, act: AskReplies) -> Response:
        invitations = [each for each in self.ledger.audible() if each.kind is Kind.INVITATION]
        named = [each for each in invitations if self.lexicon.stems(act.text) & self.lexicon.stems(each.what)]
        if not named and not (remembered := self.questions.answer(turn, act.text)).declined:
            return remembered
        if not (named := named or invitations):
            return remembered
        groups: dict[str, list[str | None]] = {}
        for each in (each for each in named if each.record_id == named[-1].record_id):
            groups.setdefault(each.reply or ("silent" if each.delivered_at else "unasked"), []).append(each.to)
        return telling("messages.replies", named[-1].records, groups=groups, listener=turn.speaker)
