"""Requests about the talk itself: how to speak, whether to listen, and who is speaking."""

from dataclasses import dataclass

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import EVERYONE, Named
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.settings import MindSettings

# Each intent's setting, its factor, and the bounds within which the robot stays audible and intelligible.
_VOICE_CHANGES = {
    "chat.louder": ("volume", 1.4, 0.25, 2.0),
    "chat.quieter": ("volume", 1 / 1.4, 0.25, 2.0),
    "chat.faster": ("rate", 1.15, 0.65, 1.5),
    "chat.slower": ("rate", 1 / 1.15, 0.65, 1.5),
}


class ChangeVoice(Act):
    intents = tuple(_VOICE_CHANGES)


class StopListening(Act):
    intents = ("chat.stop_listening",)
    when: When = When()


class StartListening(Act):
    intents = ("chat.start_listening",)


class Introduce(Act):
    intents = ("chat.introduce",)
    who: tuple[Named, ...] = ()


@dataclass
class Manner:
    clock: Clock
    manners: Manners
    picture: Picture
    settings: MindSettings

    @handles(ChangeVoice)
    def change_voice(self, _: Turn, act: ChangeVoice) -> Response:
        manner, (setting, factor, lowest, highest) = self.manners.current, _VOICE_CHANGES[act.intent]
        before = getattr(manner, setting)
        after = min(max(before * factor, lowest), highest)
        if after == before:
            return declining("manner.at_its_limit", intent=act.intent)
        setattr(manner, setting, after)
        self.manners.save(manner)
        return Response("manner.like_this", asks=True)

    @handles(StopListening)
    def stop_listening(self, turn: Turn, act: StopListening) -> Response:
        manner = self.manners.current
        until = turn.now + act.when.lasting if act.when.lasting else act.when.end(turn.now, self.clock.zone)
        manner.listening, manner.listen_again_at = False, until
        self.manners.save(manner)
        return telling("manner.not_listening", until=until, now=turn.now)

    @handles(StartListening)
    def start_listening(self, _turn: Turn, _act: StartListening) -> Response:
        self.manners.listen_again()
        return telling("manner.listening")

    @handles(Introduce)
    def introduce(self, turn: Turn, act: Introduce) -> Response:
        """A name that someone gives never outweighs the one that the robot knows them by."""
        given = next((each for each in act.who if each.words and each.known != EVERYONE), None)
        if turn.recognised or given is None:
            is_another = given is not None and given.known not in (None, turn.speaker)
            return telling("manner.known_as" if is_another else "manner.hello", name=turn.speaker)
        name = given.known or given.words.title()
        self.picture.introduce(name, turn.now)
        is_believed = self.settings.trusts_introductions or given.known in (None, turn.speaker)
        return telling("manner.hello" if is_believed else "manner.name_only_claimed", name=name)
