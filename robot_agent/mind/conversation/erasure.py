"""Forgets on request. Neither the request nor its confirmation is ever stored."""

import re
from datetime import time, timedelta

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.memory import forgetting
from robot_agent.memory.audience import INWARD, Audience
from robot_agent.memory.record import Source
from robot_agent.memory.words import content_words, stem, stems
from robot_agent.mind.conversation.exchange import Turn

_NARROW = 3
_REQUEST_STEMS = stems(
    """
    forget erase delete wipe remove clear strike scratch unlearn pretend never remember memory memories record keep
    want tell say mention hear know last thing things everything conversation actually moment ago earlier rather
    second
    """
)
_WIDE = re.compile(r"\b(?:everything|all|anything)\b", re.IGNORECASE)
# "Wipe that from your memory" and "forget I said it" point back, whatever else is in the sentence.
_POINTS_BACK = re.compile(
    r"\b(?:that|this|it|last (?:thing|bit|one|part)|what i(?:'ve| have)? (?:just )?(?:said|told you|mentioned))"
    r"(?: (?:last )?(?:bit|one|part|thing))?(?:\s*(?:[,.!?]|$)| (?:from|off|out|please|just|now|again|for me)\b)",
    re.IGNORECASE,
)


def forget(turn: Turn, request: Request) -> Reply:
    if turn.role == "guest" or not turn.recognised or turn.speaker is None:
        return refusal("I'm sorry, I only forget things for people who live here, and whom I recognise.")
    stream = turn.situation.stream
    ids, is_wide = _meant(turn, request, turn.speaker)
    if turn.role == "carer":
        ids = [memory.id for memory in stream.get_many(ids) if memory.speaker == turn.speaker]
    if not ids:
        return refusal("I have nothing like that to forget.")
    if not is_wide and len(ids) <= _NARROW:
        stream.forget(ids)
        return Reply("Done. I've forgotten it.")

    def answered(later: Turn, said: list[Request]) -> Reply | None:
        is_yes = said[0].intent == "chat.yes" or re.match(r"\W*yes\b", later.text, re.IGNORECASE)
        if is_yes and later.recognised and not re.search(r"n't\b|\b(?:no|not|but)\b", later.text, re.IGNORECASE):
            stream.forget(
                [*ids, *(_meant(later, request, later.speaker or "")[0] if is_wide and turn.role != "carer" else ())]
            )
            return Reply("Done. I've forgotten all of it.")
        return Reply("All right, I'll keep it.") if said[0].act in ("chat", "stop", "cancel") else None

    return turn.ask_back("I would lose that for good, with all that I drew from it. Are you sure?", answered)


def _meant(turn: Turn, request: Request, speaker: str) -> tuple[list[int], bool]:
    """The memories to erase, and whether the request is a wide one. Nobody erases another's confidence."""
    situation, stream, audience = turn.situation, turn.situation.stream, Audience.alone_with(speaker)
    rest = request.when.rest if request.when else request.text
    names = stems(" ".join(request.people))
    topic = " ".join(word for word in content_words(rest) if stem(word) not in _REQUEST_STEMS | names)
    is_wide = bool(_WIDE.search(request.text))
    if topic:
        found = forgetting.about_topic(stream, topic, audience)
        if is_wide or not _POINTS_BACK.search(rest) or (found and re.search(r"\b(?:about|my|our)\b", rest, re.I)):
            return found, is_wide
    own = [memory.id for memory in stream.latest(INWARD, [Source.TOLD, Source.ASKED], 100_000, speaker=speaker)]
    is_of_own_words = re.search(
        r"\bi(?:'ve| have)? (?:ever |just )?(?:told|said|mentioned)\b", request.text, re.IGNORECASE
    )
    if request.people:
        ids = forgetting.about_person(stream, request.people[0], audience)
    elif request.when and request.when.day:
        start = situation.zone.at(request.when.day, time(0))
        ids = forgetting.between(stream, start, start + timedelta(days=1), audience)
    elif is_wide:
        ids = forgetting.about_person(stream, speaker, audience)
    else:
        focus = [] if is_of_own_words else stream.get_many(turn.exchange.focus)
        return [memory.id for memory in focus if audience.may_hear(memory)] or own[:1], False
    return ([each for each in ids if each in set(own)], is_wide) if is_of_own_words else (ids, True)
