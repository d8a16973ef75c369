"""Forgets on request. Neither the request nor its confirmation is ever stored."""

from dataclasses import dataclass
from datetime import time, timedelta

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory import forgetting
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.record import Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import content_words
from robot_agent.mind.faculties.clock import Clock

_NARROW = 3
_ALL_THERE_IS = 100_000


class Forget(Act):
    """With the intent `forget.own`, only of the speaker's own words."""

    intents = ("forget", "forget.own")
    who: tuple[Named, ...] = ()
    what: str = ""
    when: When = When()
    means_all: bool = False
    # Set only on the act that waits for a yes to the warning.
    knows_the_loss: bool = False


@dataclass
class Forgetting:
    clock: Clock
    stream: MemoryStream

    @handles(Forget)
    def forget(self, turn: Turn, act: Forget) -> Response:
        if turn.role == "guest" or not turn.recognised or turn.speaker is None:
            return declining("forgetting.not_for_guests")
        ids, is_wide = self._meant(turn, act, turn.speaker)
        if turn.role == "carer":
            ids = [memory.id for memory in self.stream.get_many(ids) if memory.speaker == turn.speaker]
        if not ids:
            return declining("forgetting.nothing")
        is_large = is_wide or len(ids) > _NARROW
        if is_large and not (act.knows_the_loss and act.confirmed):
            return asking("forgetting.confirm", act.but(knows_the_loss=True), "yes")
        self.stream.forget(ids)
        return telling("forgetting.done", is_large=is_large)

    def _meant(self, turn: Turn, act: Forget, speaker: str) -> tuple[list[int], bool]:
        """The memories to erase, and whether the request is a wide one. Nobody erases another's confidence."""
        stream, audience = self.stream, Audience.alone_with(speaker)
        person = next((each.known for each in act.who if each.known), None)
        words = content_words(" ".join([act.what, *(each.words for each in act.who if not each.known)]))
        if topic := " ".join(word for word in words if word not in content_words(person or "")):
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
