"""Takes back part of a message, or rewords it. In doubt, too much is taken back: what is said cannot be unsaid."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from robot_agent.capabilities.ledger import SENT, Ledger
from robot_agent.capabilities.messages.sending import Messages, SendMessage
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, Interpreter, Named, Stance
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Source
from robot_agent.mind.likeness import likeness_by_kind

_WORDS_OF_A_CLAUSE, _WORDS_OF_A_PLEA = 4, 7
_MAY_TAKE_BACK = ("chat", "inform", "other", "forget")
_MAY_BE_MEANT = 0.05
_SECOND_THOUGHTS = timedelta(minutes=10)
_CORRECTIONS = ("change", "chat.fragment")


class LeaveOut(Act):
    """Leave part of a waiting message unsaid."""

    intents = ("cancel.part",)
    is_a_tool, needs = True, ("what",)
    who: tuple[Named, ...] = ()
    what: str = ""


class Reword(Act):
    """Change the words of the message that was just given."""

    intents = ("relay.amend",)
    is_a_tool, needs = True, ("what",)
    who: tuple[Named, ...] = ()
    what: str = ""
    old_words: str = ""


@dataclass
class Withdrawals:
    interpreter: Interpreter
    language: Language
    ledger: Ledger
    messages: Messages
    lexicon: Lexicon

    def take_second_thought(self, turn: Turn) -> Response | None:
        """Just after a message, "make that seven" or "forget the last bit" is about it, however unsure the reading."""
        return self._about_the_last(turn) or self._in_doubt(turn) or self._as_a_plea(turn)

    def _as_a_plea(self, turn: Turn) -> Response | None:
        """ "Don't pass that on" reads as a plea for secrecy, but just after a message it takes the message back."""
        last, waiting = turn.exchange.last_act, self.ledger.in_focus(turn, self._sent(turn, ()))
        waiting = [each for each in waiting if each.due and turn.now - each.made_at < _SECOND_THOUGHTS]
        others = {name for each in turn.readings for name in each.slots.people} - {each.to for each in waiting}
        is_bare = not others and all(each.act in ("chat", "inform", "other") for each in turn.readings)
        if not (waiting and last and last.act == "relay" and turn.readings[0].confidential and is_bare):
            return None
        embedder = self.ledger.scribe.journal.stream.embedder
        likeness = likeness_by_kind(embedder, self.language.likenesses("pleas"), turn.text)
        if len(self.lexicon.content_words(turn.text)) > _WORDS_OF_A_PLEA or likeness["secret"] > likeness["unsay"]:
            return None
        return self.withdraw(turn, self._part_named(turn.text, waiting), ()) or self.withdraw(turn, "", ())

    def _in_doubt(self, turn: Turn) -> Response | None:
        """Talk that names part of a fresh message, and has any air of taking back, takes that part back."""
        idle = [each for each in turn.readings if each.act in _MAY_TAKE_BACK and not each.slots.means_all]
        if len(idle) < len(turn.readings) or turn.readings[0].confidential:
            return None
        if all(each.takes_back < _MAY_BE_MEANT and not (each.act == "chat" and each.slots.what) for each in idle):
            return None
        fresh = [each for each in self._sent(turn, ()) if each.due and turn.now - each.made_at < _SECOND_THOUGHTS]
        topic = self._part_named(" ".join(each.slots.what for each in idle).strip() or turn.text, fresh)
        return self.withdraw(turn, topic, ()) if topic else None

    def _about_the_last(self, turn: Turn) -> Response | None:
        last, said = turn.exchange.last_act, turn.readings[-1]
        waiting = [each for each in self.ledger.in_focus(turn, self._sent(turn, ())) if each.due]
        if not (waiting and last and last.act in ("relay", "cancel")) or said.stance is not Stance.ASKED_FOR:
            return None
        meant, slots = {said.intent, *said.rivals}, said.slots
        if slots.sort not in (None, "message"):
            return None
        if said.intent == "relay.amend" or ("relay.amend" in meant and said.act != "cancel"):
            return self.reword(turn, Reword.of(said))
        if said.intent in _CORRECTIONS and not slots.who:
            return self.reword(turn, Reword.of(said).but(what=slots.what or slots.when_words))
        if "cancel.part" in meant or (said.act == "forget" and slots.what and not slots.means_all):
            is_on_it = any(self.interpreter.without_topic(each.what, slots.what) for each in waiting)
            return self.leave_out(turn, LeaveOut.of(said)) if said.act != "forget" or is_on_it else None
        is_doubtful = said.rivals and not meant.isdisjoint(("cancel", "forget", "forget.own", "inform.confide"))
        return self.withdraw(turn, slots.what, slots.who) if is_doubtful else None

    @handles(LeaveOut)
    def leave_out(self, turn: Turn, act: LeaveOut) -> Response:
        topic = act.what or self._part_named(act.text, [each for each in self._sent(turn, act.who) if each.due])
        if self.lexicon.content_words(topic) and (response := self.withdraw(turn, topic, act.who)):
            return response
        if last := self._last(turn, act.who):
            return self._start_over(act, last) if last[0].due else self._too_late(turn, last)
        return declining("messages.none_waiting")

    @handles(SendMessage, Stance.FORBIDDEN)
    def heed(self, turn: Turn, act: SendMessage) -> Response | None:
        return self.withdraw(turn, act.what, act.who)

    @handles(Reword)
    def reword(self, turn: Turn, act: Reword) -> Response:
        last = self._last(turn, act.who)
        if not last:
            return self.messages.pass_on(turn, act)
        old, at = last[0].what, last[0].what.lower().find(act.old_words.lower())
        if act.what and act.old_words and at >= 0:
            words = f"{old[:at]}{act.what}{old[at + len(act.old_words) :]}"
        elif len(act.what.split()) >= _WORDS_OF_A_CLAUSE or len(self.lexicon.content_words(act.what)) >= len(
            self.lexicon.content_words(old)
        ):
            words = act.what
        else:
            words = (act.what and self.interpreter.amended(old, act.what, turn.now)) or ""
        if not words:
            return self._start_over(act, last)
        turn.exchange.focus = last[0].records
        return self.messages.send(turn, _again(act, last).but(what=words, amends=True))

    def withdraw(self, turn: Turn, topic: str, who: Sequence[Named]) -> Response | None:
        """Take `topic` out of every message of the speaker's that waits. With no topic, their last message goes."""
        waiting = [each for each in self._sent(turn, who) if each.due]
        if self.lexicon.content_words(topic):
            rests = [(each, self.interpreter.without_topic(each.what, topic)) for each in waiting]
        else:
            rests = [(each, "") for each in self.ledger.in_focus(turn, waiting)]
        if not (touched := [(each, rest) for each, rest in rests if rest is not None]):
            return None
        for each, rest in touched:
            self._cut(turn, each, rest)
        people = {each.to for each, _ in touched}
        left = [
            each
            for each in self._sent(turn, ())
            if each.due and each.to in people and self.ledger.gate.may_say(each.records)
        ]
        return telling("messages.left_out", left=left[-1:], people=sorted(filter(None, people)), now=turn.now)

    def _cut(self, turn: Turn, message: Commitment, rest: str) -> None:
        """The rest gets a record of its own, since the first holds the words that must not be told."""
        scribe, first = self.ledger.scribe, self.ledger.scribe.journal.stream.get(message.record_id)
        self.ledger.drop([message])
        if rest:
            is_private = first is not None and first.owner is not None
            message.id, message.what = 0, rest
            message.record_id = scribe.remember(turn, Source.ASKED, rest, confidential=is_private).id
            self.ledger.commitments.save(message)
        if first and all(each.record_id != first.id for each in self.ledger.commitments):
            scribe.journal.confide(first.id, turn.speaker)

    def _sent(self, turn: Turn, who: Sequence[Named]) -> list[Commitment]:
        people = {each.known for each in who if each.known} - {EVERYONE}
        return [each for each in self.ledger.own(turn) if each.kind in SENT and (not people or each.to in people)]

    def _last(self, turn: Turn, who: Sequence[Named]) -> list[Commitment]:
        sent = self._sent(turn, who)
        sent = self.ledger.in_focus(turn, sent) or [each for each in sent if each.due]
        return sorted((each for each in sent if each.record_id == sent[-1].record_id), key=lambda each: not each.due)

    def _start_over(self, act: Act, last: list[Commitment]) -> Response:
        self.ledger.drop(last)
        return asking("messages.start_over", _again(act, last), "what", people=[each.to for each in last])

    def _part_named(self, said: str, messages: Sequence[Commitment]) -> str:
        stems = self.lexicon.stems
        held = stems(" ".join(each.what for each in messages)) - stems(" ".join(each.to or "" for each in messages))
        return " ".join(word for word in self.lexicon.content_words(said) if stems(word) & held)

    def _too_late(self, turn: Turn, last: list[Commitment]) -> Response:
        return declining("messages.too_late", message=last[0], now=turn.now)


def _again(act: Act, last: list[Commitment]) -> SendMessage:
    return SendMessage(
        intent="relay.question" if last[0].kind is Kind.QUESTION else "relay",
        text=act.text,
        confidential=act.confidential,
        who=tuple(Named(each.to, each.to) for each in last if each.to),
    )
