"""The role of a generative resident: its concerns, and which of them learns of what."""

from collections.abc import Callable, Collection, Sequence

from robot_agent.locales.en.wording.sentences import tidy, without_name
from robot_agent.dialogue.understanding import MAX_UTTERANCE_CHARS, Understanding
from robot_agent.memory.record import Memory
from robot_agent.messages import Dismissed, Heard, InnerVoice, Percept, Prompted, Seated
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.conversation.exchange import Exchange, Turn
from robot_agent.mind.groups.seat import Seat
from robot_agent.mind.intention import Concern
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.mind.resident.chat import Chatting
from robot_agent.mind.resident.day import Day
from robot_agent.mind.resident.news import News
from robot_agent.mind.situation import Situation


class ResidentRole:
    def __init__(
        self,
        situation: Situation,
        arbiter: Arbiter,
        understanding: Understanding,
        character: Character,
        pastimes: Sequence[Pastime],
        robots: Collection[str],
        seed: int,
    ) -> None:
        self._situation, self._character = situation, character
        day, self._news = Day(situation, character, pastimes, seed), News(situation)
        self._chatting = Chatting(situation, arbiter, understanding, day, self._news, robots, seed)
        self._seat = Seat(situation, understanding, improvises=True)
        self.concerns: Sequence[Concern] = [self._seat, self._chatting, day]

    def start(self, is_new: Callable[[str], bool]) -> None:
        for name in self._character.knows:
            self._chatting.befriend(name)
        for text in filter(is_new, self._character.memories):
            self._news.own(text)
        for wish in filter(is_new, self._character.wishes):
            self._chatting.arrangements.adopt(wish)

    def perceive(self, percept: Percept) -> None:
        match percept:
            case Heard():
                self._hear(percept)
            case InnerVoice(text) if text.strip():
                self._chatting.arrangements.adopt(text[:MAX_UTTERANCE_CHARS])
            case Seated() | Prompted() | Dismissed():
                self._seat.perceive(percept)
                self._chatting.is_free = not self._seat.is_taken

    def react(self, memory: Memory) -> None:
        """A resident reacts to the people there, which `Chatting` finds in the picture."""

    def _hear(self, heard: Heard) -> None:
        situation, text = self._situation, tidy(heard.text[:MAX_UTTERANCE_CHARS])
        if not text:
            return
        situation.picture.hear(heard.speaker, situation.now)
        turn = Turn(situation, text, heard.speaker, True, Exchange(situation.now))
        if not self._seat.hear(turn):
            is_addressed = heard.faced or without_name(text, situation.persona.name)[1]
            self._chatting.hear(turn, is_addressed and not self._seat.is_taken)
