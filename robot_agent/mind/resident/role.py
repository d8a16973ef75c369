"""The role of a generative resident: its concerns, and which of them learns of what."""

from collections.abc import Callable, Collection, Sequence

from robot_agent.dialogue.history import Exchange, Turn
from robot_agent.dialogue.reading import MAX_UTTERANCE_CHARS, Context, Reading
from robot_agent.memory.record import Memory
from robot_agent.messages import Dismissed, Heard, InnerVoice, Percept, Prompted, Seated
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.faculties.bundle import Faculties
from robot_agent.mind.groups.seat import Seat
from robot_agent.mind.intention import Concern
from robot_agent.mind.resident.answers import Answers
from robot_agent.mind.resident.arrangements import Arrangements
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.mind.resident.chat import Chatting
from robot_agent.mind.resident.circle import Circle
from robot_agent.mind.resident.day import Day
from robot_agent.mind.resident.news import News
from robot_agent.mind.resident.utterance import Sentence

_MOST_SENTENCES = 12


class ResidentRole:
    def __init__(
        self,
        faculties: Faculties,
        arbiter: Arbiter,
        character: Character,
        pastimes: Sequence[Pastime],
        robots: Collection[str],
        seed: int,
    ) -> None:
        self._faculties, self._character, equip = faculties, character, faculties.equip
        day = equip(Day, character=character, pastimes=pastimes, seed=seed)
        self._news, self._circle = news, circle = equip(News), equip(Circle)
        self._arrangements = equip(Arrangements, day=day, news=news, circle=circle)
        people = faculties.home.residents
        answers = equip(Answers, people=people, acquaintances=circle.acquaintances, activities=day.activities)
        self._chatting = equip(
            Chatting,
            arbiter=arbiter,
            day=day,
            news=news,
            circle=circle,
            arrangements=self._arrangements,
            answers=answers,
            robots=robots,
            seed=seed,
        )
        self._seat = equip(Seat, improvises=True)
        self.concerns: Sequence[Concern] = [self._seat, self._chatting, day]

    def start(self, is_new: Callable[[str], bool]) -> None:
        for name in self._character.knows:
            self._circle.befriend(name)
        for text in filter(is_new, self._character.memories):
            self._news.own(text)
        for wish in filter(is_new, self._character.wishes):
            self._arrangements.adopt(wish)

    def perceive(self, percept: Percept) -> None:
        match percept:
            case Heard():
                self._hear(percept)
            case InnerVoice(text) if text.strip():
                self._arrangements.adopt(text[:MAX_UTTERANCE_CHARS])
            case Seated() | Prompted() | Dismissed():
                self._seat.perceive(percept)
                self._chatting.is_free = not self._seat.is_taken

    def react(self, memory: Memory) -> None:
        """A resident reacts to the people there, which `Chatting` finds in the picture."""

    def _hear(self, heard: Heard) -> None:
        faculties, language, now = self._faculties, self._faculties.language, self._faculties.clock.now
        if not (text := language.grammar.tidy(heard.text[:MAX_UTTERANCE_CHARS])):
            return
        faculties.picture.hear(heard.speaker, now)
        spoken = language.grammar.sentences(text)
        spoken[_MOST_SENTENCES:] = filter(None, [" ".join(spoken[_MOST_SENTENCES:])])
        sentences = [self._read(each) for each in spoken]
        readings = [reading for sentence in sentences for reading in sentence.readings]
        turn = Turn(text, readings, now, heard.speaker, True, faculties.household.role(heard.speaker), Exchange(now))
        if not self._seat.hear(turn):
            is_addressed = heard.faced or language.calls(text, faculties.persona.name)
            self._chatting.hear(turn, sentences, is_addressed and not self._seat.is_taken)

    def _read(self, spoken: str) -> Sentence:
        faculties = self._faculties
        if not (text := faculties.language.grammar.without_name(spoken, faculties.persona.name)):
            return Sentence(spoken, [Reading(intent="chat.hello", text=spoken)])
        return Sentence(text, faculties.interpreter.interpret(text, Context(faculties.clock.now)))
