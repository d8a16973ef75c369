"""The hri node: people and speech from a ROS4HRI (REP-155) pipeline, in place of the hearing and vision nodes."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import Field
from rclpy.exceptions import InvalidTopicNameException
from std_msgs.msg import Bool, String

from robot_agent.config import Settings, fold
from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import LATEST, RELIABLE, BaseNode
from robot_agent.nodes.home_file import home_of

_REPEAT_S = 0.5
_LEAST_CONFIDENCE = 0.3
_MOST_KEPT = 2 * wire.MAX_PEOPLE


class HriParameters(Settings):
    home: str = Field("", description="The agent's home. A person's name or id is matched with its residents.")
    humans: str = Field("/humans", description="The namespace of the REP-155 topics.")


@dataclass
class _Person:
    name: str = ""
    voice_id: str = ""
    alias: str = ""
    anonymous: bool = False
    subscriptions: list[Any] = field(default_factory=list)


class HriNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("hri", cleanup)
        parameters = self.read_parameters(HriParameters)
        try:
            from hri_msgs.msg import IdsList, LiveSpeech
        except ImportError:
            raise InputError("the hri node needs hri_msgs; install it, or use the robot's own perception") from None
        self._speech_type, self._humans = LiveSpeech, parameters.humans.rstrip("/")
        self._residents = {fold(name): name for name in home_of(parameters.home).residents}
        self._people: dict[str, _Person] = {}
        self._tracked: list[str] = []
        self._voices: dict[str, Any] = {}
        self._publish_heard, self._publish_seen = self.json_publisher(wire.HEARD), self.json_publisher(wire.SEEN)
        # The person manager latches its list, and sends it only on a change. Other publishers do not latch.
        for qos in (LATEST, RELIABLE):
            self.create_subscription(IdsList, f"{self._humans}/persons/tracked", self._on_people, qos)
            self.create_subscription(IdsList, f"{self._humans}/voices/tracked", self._on_voices, qos)
        self.every(_REPEAT_S, self._report)

    def _on_people(self, message: Any) -> None:
        self._tracked = list(dict.fromkeys(message.ids))[: wire.MAX_PEOPLE]
        for person_id in self._tracked:
            self._follow(person_id)
        self._report()

    def _follow(self, person_id: str) -> None:
        """The person who was last of interest longest ago makes way."""
        if person_id in self._people:
            self._people[person_id] = self._people.pop(person_id)
            return
        person = self._people[person_id] = _Person()
        for key, kind in (("name", String), ("voice_id", String), ("alias", String), ("anonymous", Bool)):
            topic = f"{self._humans}/persons/{person_id}/{key}"
            person.subscriptions += self._subscribed(kind, topic, partial(self._on_detail, person, key), LATEST)
        if len(self._people) > _MOST_KEPT:
            for subscription in self._people.pop(next(iter(self._people))).subscriptions:
                self.destroy_subscription(subscription)

    def _on_detail(self, person: _Person, key: str, message: Any) -> None:
        setattr(person, key, message.data)
        if key == "alias" and message.data:
            self._follow(message.data)

    def _on_voices(self, message: Any) -> None:
        # A voice's last words may follow its leaving the list, so its subscription stays until room is needed.
        for voice_id in message.ids[: wire.MAX_PEOPLE]:
            topic, on_speech = f"{self._humans}/voices/{voice_id}/speech", partial(self._on_speech, voice_id)
            known = self._voices.pop(voice_id, None)
            self._voices[voice_id] = (
                self._subscribed(self._speech_type, topic, on_speech, RELIABLE) if known is None else known
            )
        while len(self._voices) > _MOST_KEPT:
            for subscription in self._voices.pop(next(iter(self._voices))):
                self.destroy_subscription(subscription)

    def _subscribed(self, kind: type, topic: str, callback: Any, qos: Any) -> list[Any]:
        try:
            return [self.create_subscription(kind, topic, callback, qos)]
        except (InvalidTopicNameException, ValueError):
            self.complain("an id cannot be part of a topic's name; use letters, digits and underscores")
            return []

    def _on_speech(self, voice_id: str, speech: Any) -> None:
        if text := speech.final.strip()[: wire.MAX_TEXT_CHARS]:
            owners = {self._merged(key) for key, person in self._people.items() if person.voice_id == voice_id}
            speaker = self._name_of(owners.pop()) if len(owners) == 1 else None
            # Recognisers that give no confidence leave it at zero.
            self._publish_heard(
                wire.HeardPayload(text=text, speaker=speaker, doubtful=0 < speech.confidence < _LEAST_CONFIDENCE)
            )

    def _merged(self, person_id: str) -> str:
        """The id that stands for everyone who has been found to be this person."""
        passed: list[str] = []
        while person_id not in passed and (alias := self._people.get(person_id, _Person()).alias):
            passed.append(person_id)
            person_id = alias
        return min(passed[passed.index(person_id) :]) if person_id in passed else person_id

    def _name_of(self, person_id: str) -> str | None:
        same = [(key, person) for key, person in self._people.items() if self._merged(key) == person_id]
        words = [word for key, person in same if not person.anonymous for word in (person.name, key)]
        names = {self._residents[fold(word)] for word in words if fold(word) in self._residents}
        return names.pop() if len(names) == 1 else None

    def _report(self) -> None:
        if self.count_publishers(self.resolve_topic_name(f"{self._humans}/persons/tracked")):
            people = dict.fromkeys(map(self._merged, self._tracked))
            self._publish_seen(wire.SeenPayload(people=tuple(map(self._name_of, people))))
