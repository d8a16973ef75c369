"""Takes in what people tell the robot, and works out what is a confidence."""

import re
from collections.abc import Callable
from datetime import timedelta

from robot_agent.config import fold
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import Memory, Source, Visibility
from robot_agent.memory.words import stems
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.faculties.territory import RoomName

_JUST_SAID = timedelta(minutes=5)
_OWN_REMARKS = 200
_SAME_SECRET = 0.6
_SAME_SECRET_WITH_WORD = 0.45
_REFERS_BACK = re.compile(
    r"^(?:\w+,? ){0,2}(?:it|they|he|she|that)\b(?!'s (?:raining|sunny|cold|hot|\w+'s))|\b"
    r"(?:put|moved?|left|hid|hidden|keep|got|bought|found|make) (?:it|them|that)\b",
    re.IGNORECASE,
)
_CORRECTS = re.compile(
    r"^(?:no|sorry|actually|wait|oops|i mean|i meant|correction)\b|\b(?:instead|i meant?|after all)\b", re.I
)
_PLEA_WORDS = "secret private quiet told said tell word family others kids hat lips sealed low"
_KEPT = "I'll keep that between us."


def take_in(turn: Turn, request: Request, on_told: Callable[[Memory], None]) -> Reply:
    stream, exchange = turn.situation.stream, turn.exchange
    corrects = _CORRECTS.search(turn.text)
    is_elliptical = _REFERS_BACK.search(request.text) or (corrects and len(stems(request.text)) <= 3)
    earlier = [
        memory for memory in stream.get_many(exchange.focus[:1]) if is_elliptical and memory.source is Source.TOLD
    ]
    confidential = request.confidential or exchange.expects_confidence or touches_confidence(turn, request.text)
    exchange.expects_confidence = False
    if request.confidential:
        own = _own_remarks(turn)
        for same_matter in {
            *_named_in_plea(turn, own),
            *(each for each in own if _is_same_matter(turn, each, request.text)),
        }:
            turn.situation.confide(same_matter.id, turn.speaker)
    memory = turn.remember(
        Source.TOLD, request.text, confidential=confidential, goes_on_from=tuple(each.id for each in earlier)
    )
    if corrects and earlier:
        stream.supersede(earlier[0].id, memory.id)
    on_told(memory)
    if memory.visibility is not Visibility.HOUSEHOLD:
        return Reply(_KEPT)
    return Reply(
        "Thank you for telling me. I'll remember that." if memory.importance >= 5 else "Got it. I'll remember that."
    )


def take_plea(turn: Turn, request: Request) -> Reply:
    """A plea for secrecy on its own covers what was just said, what it names, and what comes next."""
    situation = turn.situation
    own = _own_remarks(turn)
    is_about_the_past = not re.search(
        r"\b(?:can|could|will) you keep a\b|\bgoing to tell\b|\bi(?:'ve got| have) a\b", request.text, re.I
    )
    covered = [memory for memory in own if situation.now - memory.time < _JUST_SAID][:1] if is_about_the_past else []
    covered = _named_in_plea(turn, own) or covered
    if not covered and is_about_the_past:
        covered = [
            memory
            for memory in own[:1]
            if memory.id in turn.exchange.focus or re.search(r"\b(?:that|told|said)\b", request.text, re.I)
        ]
    for memory in covered:
        # What it went on from is the same matter.
        for memory_id in (memory.id, *(each.id for each in own if each.id in memory.shown)):
            situation.confide(memory_id, turn.speaker)
    turn.exchange.expects_confidence = not covered or bool(re.search(r"\bthis\b", request.text, re.IGNORECASE))
    return Reply(f"Of course. {_KEPT}" if covered else "Of course. What you tell me next stays between us.")


def _named_in_plea(turn: Turn, own: list[Memory]) -> list[Memory]:
    """The speaker's earlier remarks that "don't tell anyone about the job" points to."""
    topic = re.search(r"\b(?:about|mention|keep) ([^,:.;]+)", turn.text, re.IGNORECASE)
    named = stems(topic[1]) - stems(" ".join([*turn.situation.home.residents, _PLEA_WORDS])) if topic else set()
    return [memory for memory in own if named & stems(memory.text)]


def touches_confidence(turn: Turn, text: str) -> bool:
    """Whether `text` is plainly about something that its speaker has confided."""
    confided = (memory for memory in _own_remarks(turn) if memory.visibility is Visibility.OWNER)
    return any(_is_same_matter(turn, memory, text) for memory in confided)


def _is_same_matter(turn: Turn, memory: Memory, text: str) -> bool:
    embed = turn.situation.stream.embedder.embed
    shared = stems(text) & stems(memory.text) - stems(" ".join(turn.situation.home.residents))
    return float(embed(memory.text) @ embed(text)) >= (_SAME_SECRET_WITH_WORD if shared else _SAME_SECRET)


def _own_remarks(turn: Turn) -> list[Memory]:
    latest = turn.situation.stream.latest(INWARD, [Source.TOLD, Source.ASKED], _OWN_REMARKS, speaker=turn.speaker)
    return [memory for memory in latest if memory.speaker == turn.speaker]


def name_room(turn: Turn, request: Request, otherwise: Callable[[Turn, Request], Reply]) -> Reply:
    """ "This is the kitchen" renames the room that the robot is in."""
    situation, name = turn.situation, fold(request.what)
    room = situation.picture.room
    is_of_here = re.search(
        r"\b(?:this|here|room|we're in|we are in|you're in|you are in)\b", request.text, re.IGNORECASE
    )
    if turn.role != "resident" or not is_of_here or not re.fullmatch(r"[\w' -]{2,40}", name) or len(name.split()) > 3:
        return otherwise(turn, request)
    named = situation.home.room_named(name) or next(
        (each.room for each in situation.room_names if each.name == name), room
    )
    if named != room:
        return refusal(f"I know another room by that name. I have this one as the {room}.")
    for earlier in situation.room_names:
        if earlier.room == room:
            situation.room_names.remove(earlier)
    if name != room:
        record = turn.remember(Source.DID, f"I learned to call the {room} the {name}.")
        situation.room_names.save(RoomName(record_id=record.id, room=room, name=name))
    return Reply(f"All right, I'll call this room the {name}.")
