"""Things that people have mislaid: where the robot saw one, and searches. It cannot tell whose a thing is."""

from collections.abc import Sequence
from dataclasses import dataclass

from robot_agent.capabilities.errands.sending_off import SendingOff
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import OpenQuestion, Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.concerns.errands import Errand
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.likeness import likeness_by_kind

_ALIKE, _CLEARLY_AHEAD = 0.72, 0.03
_UNSEEABLE = "other"
_STAYS = 3


class Search(Act):
    """The yes to an offer to look. With a `room`, it looks only there."""

    intents = ()
    label: str
    room: str | None = None
    when: When = When()


@dataclass
class Things:
    stream: MemoryStream
    territory: Territory
    language: Language
    sending: SendingOff
    lexicon: Lexicon

    def label_for(self, words: str) -> str | None:
        """The camera's name for what `words` mean, if it knows such things."""
        sightings, name = self.territory.sightings, " ".join(self.lexicon.content_words(words))
        if sightings.in_view is None or not name:
            return None
        if name in sightings.labels:
            return name
        likeness = likeness_by_kind(self.stream.embedder, self.language.likenesses("things"), name)
        best, second, *_ = sorted(likeness, key=likeness.__getitem__, reverse=True)
        is_clear = likeness[best] >= max(_ALIKE, likeness[second] + _CLEARLY_AHEAD)
        return best if is_clear and best != _UNSEEABLE else None

    def whereabouts(self, turn: Turn, label: str, recalled: Sequence[Memory]) -> Response | None:
        """None if what it was told, among the `recalled`, is newer than what it saw."""
        seen = next(iter(self.territory.sightings.of(label)), None)
        told = [each for each in recalled if each.source in (Source.TOLD, Source.GIVEN)]
        if told and (seen is None or seen.is_missing or told[0].time > seen.seen_at) and not self._sees(label):
            return None
        offer = Search(intent="find", text=turn.text, label=label)
        if seen is None:
            return asking("things.not_seen", offer, "yes", declined=True, label=label)
        evidence = (seen.record_id,) if seen.record_id else ()
        if self._sees(label):
            return telling("things.here", evidence, label=label, room=self.territory.picture.room)
        if seen.is_missing:
            return Response(
                "things.gone", {"seen": seen, "now": turn.now}, evidence, question=OpenQuestion(offer, "yes")
            )
        return telling("things.seen", evidence, seen=seen, now=turn.now)

    @handles(Search)
    def search(self, turn: Turn, act: Search, recalled: Sequence[Memory] = ()) -> Response:
        """It looks first where one was seen, or is said to be, and then where the speaker has been."""
        territory, rooms = self.territory, self.territory.home.rooms
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if act.room and (territory.off_limits(act.room) or rooms[act.room].private):
            return declining("things.private" if rooms[act.room].private else "errands.keeping_out", room=act.room)
        if self._sees(act.label) and act.room in (None, territory.picture.room) and not act.when:
            return telling("things.here", label=act.label, room=territory.picture.room)
        seen = [each.room for each in territory.sightings.of(act.label) if not each.is_missing]
        told = [room for each in recalled for room in rooms if mentions(each.text, room)]
        stays = self.stream.latest(territory.picture.audience, [Source.SEEN], _STAYS, subject=turn.speaker)
        likely = dict.fromkeys([*seen, *told, *(each.room for each in stays if each.room in rooms)])
        errand = Errand(
            task="look in for" if act.room else "search",
            made_at=turn.now,
            thing=act.label,
            rooms=(act.room,) if act.room else tuple(filter(None, likely)),
        )
        return self.sending.send(turn, errand, act.when, "things.searching", label=act.label, room=act.room)

    def _sees(self, label: str) -> bool:
        return label in (self.territory.sightings.in_view or ())
