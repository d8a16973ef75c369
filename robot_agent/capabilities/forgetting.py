"""Forgets on request. Neither the request nor its confirmation is ever stored."""

from dataclasses import dataclass, replace
from datetime import time, timedelta
from itertools import islice

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory import forgetting
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import words
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.gate import Gate

_NARROW = 3
_SAID = (Source.TOLD, Source.ASKED, Source.GIVEN)
_ALL_THERE_IS = 100_000


class Forget(Act):
    """With the intent `forget.own`, only of the speaker's own words."""

    intents = ("forget", "forget.own")
    who: tuple[Named, ...] = ()
    what: str = ""
    when: When = When()
    means_all: bool = False
    # Set only on the act that waits for a yes to the warning: what that named, and no more.
    doomed: tuple[int, ...] = ()


@dataclass
class Forgetting:
    clock: Clock
    stream: MemoryStream
    gate: Gate
    codes: Codes
    lexicon: Lexicon

    @handles(Forget)
    def forget(self, turn: Turn, act: Forget) -> Response:
        if turn.role == "guest" or not turn.recognised or turn.speaker is None:
            return declining("forgetting.not_for_guests")
        if act.doomed and act.confirmed:
            self.stream.forget(act.doomed)
            return telling("forgetting.done", is_large=len(act.doomed) > 1)
        ids, is_wide = self._meant(turn, act, turn.speaker)
        if turn.role == "carer":
            ids = [memory.id for memory in self.stream.get_many(ids) if memory.speaker == turn.speaker]
        if not ids:
            return declining("forgetting.nothing")
        if is_wide or len(ids) > _NARROW:
            return self._warn(turn, act, ids)
        self.stream.forget(ids)
        return telling("forgetting.done", is_large=False)

    def _warn(self, turn: Turn, act: Forget, ids: list[int]) -> Response:
        """The open question is stored, so it holds the ids and none of the request's words."""
        told = (each for each in self.stream.get_many(sorted(ids, reverse=True)) if each.source in _SAID)
        sayable = list(islice((each for each in told if self.gate.may_say([each.id])), _NARROW))
        named = [each for each in sayable if not self.codes.are_in(each.text)]
        topic = act.what or next((each.known or each.words for each in act.who), "")
        is_code = any(word.isdigit() for word in words(topic)) or len(named) < len(sayable)
        response = asking(
            "forgetting.confirm",
            Forget(intent=act.intent, text="", doomed=tuple(ids)),
            "yes",
            count=len(ids),
            topic="" if is_code and self.codes.are_in(topic) else topic,
            has_code=is_code,
            named=named,
            listener=turn.speaker,
            now=turn.now,
        )
        return replace(response, evidence=tuple(each.id for each in named))

    def _meant(self, turn: Turn, act: Forget, speaker: str) -> tuple[list[int], bool]:
        """The memories to erase, and whether the request is a wide one. Nobody erases another's confidence."""
        stream, audience = self.stream, Audience.alone_with(speaker)
        person = next((each.known for each in act.who if each.known), None)
        said = " ".join([act.what, *(each.words for each in act.who if not each.known)])
        topic = " ".join(
            word for word in self.lexicon.content_words(said) if word not in self.lexicon.content_words(person or "")
        )
        # "My will" has only the commonest words, and must not be taken for everything about the speaker.
        if topic := topic or (act.what if not person and len(words(act.what)) > 1 else ""):
            return forgetting.about_topic(stream, topic, audience), act.means_all
        own = [
            memory.id for memory in stream.latest(INWARD, [Source.TOLD, Source.ASKED], _ALL_THERE_IS, speaker=speaker)
        ]
        if act.when.day:
            first, last = (self.clock.zone.at(act.when.dates()[at], time(0)) for at in (0, -1))
            ids = forgetting.between(stream, first, last + timedelta(days=1), audience)
            ids = [each for each in ids if not person or each in forgetting.about_person(stream, person, audience)]
        elif person or act.means_all:
            ids = forgetting.about_person(stream, person or speaker, audience)
        else:
            focus = [] if act.intent == "forget.own" else stream.get_many(turn.exchange.focus)
            return [memory.id for memory in focus if audience.may_hear(memory)] or own[:1], False
        return (sorted(set(ids) & set(own)), act.means_all) if act.intent == "forget.own" else (ids, True)
