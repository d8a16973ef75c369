"""Replies to small talk: in the model's words where they invent nothing, and else by the kind of remark."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import POSSIBLE_CRY
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response, worded
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.words import mentions
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.freshness import Freshness
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, Thoughts, one_line
from robot_agent.mind.likeness import kind_scores
from robot_agent.mind.settings import Persona
from robot_agent.trace import Expression

_BEARS_ON_IT, _PLAINLY_OF_A_KIND = 0.3, 0.45
_MOST_NOTES = 2
_MOST_REPLY_CHARS, _MOST_REMARK_CHARS = 160, 300
_EXPRESSIONS: dict[str, Expression] = {
    "glad": "happy",
    "liking": "happy",
    "past": "curious",
    "sad": "concerned",
    "worried": "concerned",
    "lonely": "concerned",
}


@dataclass
class Banter:
    persona: Persona
    scribe: Scribe
    codes: Codes
    freshness: Freshness
    thoughts: Thoughts
    language: Language
    replies: Replies

    def kind_of(self, turn: Turn) -> str:
        """One in the locale's `remarks`. A guess at a feeling would give a wrong reply, so doubt makes it plain."""
        scores = kind_scores(self.scribe.journal.stream.embedder, self.language.likenesses("remarks"), _remark(turn))
        if turn.readings[0].is_lonely and scores["note"] < _PLAINLY_OF_A_KIND:
            return "lonely"
        kind = max(scores, key=scores.__getitem__)
        return kind if scores[kind] >= _PLAINLY_OF_A_KIND else "plain"

    def is_all_talk(self, turn: Turn) -> bool:
        """Beside a request or a danger, a remark gets no reply of its own."""
        is_safe = turn.readings[0].danger < POSSIBLE_CRY
        return is_safe and (len(turn.readings) == 1 or all(each.act in ("chat", "inform") for each in turn.readings))

    def reply(self, turn: Turn, *, is_question: bool = False, otherwise: Response | None = None) -> Response | None:
        """None while the model is at work. It is shown no confidence, as it may be on another machine."""
        remark, exchange = _remark(turn), turn.exchange
        is_private = turn.readings[0].confidential or exchange.expects_confidence
        if not self.thoughts.has_model or is_private or self.scribe.touches_confidence(turn, remark):
            return otherwise or self._stock(turn, is_question)
        notes, asked = self._notes(turn, remark), exchange.wondered
        expression = _EXPRESSIONS.get(self.kind_of(turn), "neutral")
        may_begin = not exchange.held  # A question that was held back follows the whole reply.
        begun: list[str] = []

        def fit_to_say(text: str) -> list[str]:
            offered = self.language.to(turn.speaker).grammar.sound_sentences(text, turn.speaker, remark, notes)
            fresh = [each for each in offered if each not in begun and self.freshness.is_fresh(each)]
            for sentence in fresh:
                self.freshness.note(sentence)
            return fresh

        def begin(content: Content) -> None:
            """The first sentence is spoken while the next is written. A question waits, since it ends the turn."""
            nonlocal may_begin
            *whole, _ = self.language.grammar.sentences(content.get("reply", "")) or [""]
            if whole and may_begin and not whole[0].endswith("?"):
                may_begin = False
                begun.extend(fit_to_say(whole[0]))
                if begun:
                    self.replies.say(self.said(" ".join(begun), notes, expression), turn.speaker)

        def speak(content: Content | None) -> None:
            if fresh := fit_to_say(content["reply"]) if content else []:
                self.replies.say(self.said(" ".join(fresh), notes, expression), turn.speaker)
                if exchange.last_reply:  # "Say that again" is for all of it.
                    exchange.last_reply = replace(
                        exchange.last_reply, text=" ".join([*begun, exchange.last_reply.text])
                    )
            elif not begun:
                self.replies.say(otherwise or self._stock(turn, is_question), turn.speaker)

        lines = [self.language.say("chat.note", words=one_line(self.language.in_third_person(each))) for each in notes]
        lines += [self.language.say("chat.asked", words=one_line(asked))] if asked else []
        blanks = {
            "persona": self.persona.described,
            "notes": "".join(f"{line} " for line in lines),
            "remark": one_line(remark, _MOST_REMARK_CHARS),
        }
        reply = {"reply": {"type": "string", "maxLength": _MOST_REPLY_CHARS}}
        self.thoughts.ask("small_talk", blanks, reply, speak, max_tokens=70, priority=FOR_A_PERSON, meanwhile=begin)
        return None

    def said(self, text: str, notes: Sequence[Memory] = (), expression: Expression = "happy") -> Response:
        """If it ends in a question, the next words are taken for the answer."""
        wonders = self.language.grammar.sentences(text)[-1] if text.endswith("?") else ""
        reply = Reply(text, asks=bool(wonders), wonders=wonders, draws_on=tuple(each.id for each in notes))
        return replace(worded(reply), expression=expression)

    def _stock(self, turn: Turn, is_question: bool) -> Response:
        kind = "question" if is_question else self.kind_of(turn).replace("note", "plain")
        # One question after another would be an interrogation.
        more = None if turn.exchange.wondered else self.freshness.fresh(f"company.{kind}_more", turn.speaker)
        text = " ".join(filter(None, [self.freshness.freshest(f"company.{kind}", turn.speaker), more]))
        return self.said(text, expression=_EXPRESSIONS.get(kind, "neutral"))

    def _notes(self, turn: Turn, remark: str) -> list[Memory]:
        """What it knows of the speaker that bears on the remark."""
        stream, sources = self.scribe.journal.stream, (Source.TOLD, Source.GIVEN, Source.INFERRED)
        found = likest(stream, remark, self.scribe.picture.audience, turn.now, 4 * _MOST_NOTES, sources)
        theirs = [
            memory
            for memory, likeness in found
            if likeness >= _BEARS_ON_IT and memory.time < turn.now and HOUSEHOLD.may_hear(memory)
            if turn.speaker and mentions(self.language.in_third_person(memory), turn.speaker)
        ]
        return [each for each in theirs[:_MOST_NOTES] if not self.codes.are_in(each.text)]


def _remark(turn: Turn) -> str:
    return " ".join(each.text for each in turn.readings)
