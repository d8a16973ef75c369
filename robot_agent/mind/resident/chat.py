"""A resident's conversations, which start when two people meet and end when neither has more to tell."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reply import Reply
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import names
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.thoughts import Content, Thoughts, numbered, one_line
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.resident.answers import Answers
from robot_agent.mind.resident.arrangements import Arrangements, Plea
from robot_agent.mind.resident.circle import Circle
from robot_agent.mind.resident.day import Day, Firmness
from robot_agent.mind.resident.news import News
from robot_agent.mind.resident.utterance import Sentence, Utterance, sort_out
from robot_agent.mind.settings import Persona
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import halt

_PATIENCE = timedelta(seconds=45)
_SAME_PERSON_AGAIN = timedelta(hours=4)
_AGAIN_WITH_A_PLEA = timedelta(hours=1)
_MINUTES_BETWEEN = (50, 130)
_MINUTES_BETWEEN_WITH_A_PLEA = (10, 30)
_SECONDS_TO_NOTICE = (20, 240)
_MOST_TOPICS = 2
_MOST_TURNS = 8
_TOPICS_OFFERED = 3
# For the night's reflection and for answering invitations.
_CALLS_KEPT_BACK = 6
_ERRANDS = ("manipulate", "device", "go_to", "relay")


@dataclass
class _Chat:
    partner: str
    ends_at: datetime
    has_greeted: bool = False
    topics: int = 0
    turns: int = 0
    plea: Plea | None = None
    is_ending: bool = False


@dataclass
class Chatting:
    clock: Clock
    scribe: Scribe
    thoughts: Thoughts
    picture: Picture
    household: Household
    persona: Persona
    language: Language
    arbiter: Arbiter
    day: Day
    news: News
    circle: Circle
    arrangements: Arrangements
    answers: Answers
    robots: Collection[str]
    seed: int

    def __post_init__(self) -> None:
        self._chat: _Chat | None = None
        self._remarks: list[Remark] = []
        self._ended_at: datetime | None = None
        self._opens_at: datetime | None = None
        self._reminded: set[int] = set()
        self.is_free = True

    def hear(self, turn: Turn, sentences: Sequence[Sentence], is_addressed: bool) -> None:
        speaker = self._name_of(turn)
        chat = self._chat if self._chat and self._chat.partner == speaker else None
        read = sort_out(sentences, answer_due=bool(chat and chat.plea))
        if not is_addressed:
            self._take_in(turn, read)
            return
        if chat and chat.is_ending and not (read.statements or read.proposal or read.question):
            self._end()
            return
        if chat is None and self._chat and read.greets:
            self._say(self._reply("resident.not_now", person=speaker), speaker)
            return
        if chat is None:
            if not (read.question or read.proposal) and (read.parts or speaker in self.robots):
                self._take_in(turn, read)
                return
            self._end()
            chat = self._chat = _Chat(speaker, self.clock.now, has_greeted=not read.greets)
        chat.turns, chat.ends_at, chat.is_ending = chat.turns + 1, self.clock.now + _PATIENCE, False
        if chat.turns <= _MOST_TURNS or speaker not in self.robots:
            self._respond(chat, turn, read)

    def propose(self) -> Iterable[Proposal]:
        chat = self._chat
        if chat and not self._remarks and self.clock.is_due(chat.ends_at):
            self._end()
        elif chat is None:
            self._look_for_company()
        yield from self._remarks[:1]
        if self._chat:
            reason = self.language.say("goals.chatting", person=self._chat.partner)
            yield Intention("chat", Priority.SPEAKING, reason, halt)

    def _look_for_company(self) -> None:
        is_ready = self.is_free and self.day.is_awake and not self.arbiter.is_driving
        here = [name for name in self.picture.present if name and is_ready and self._may_approach(name)]
        if not here:
            self._opens_at = None
            return
        random = Random(f"{self.seed} {self.persona.name} {self._ended_at} {self.picture.room}")
        wanted = [name for name in here if name not in self.robots and self.arrangements.plea_for(name)]
        rest = timedelta(minutes=random.uniform(*(_MINUTES_BETWEEN_WITH_A_PLEA if wanted else _MINUTES_BETWEEN)))
        self._opens_at = self._opens_at or self.clock.now + timedelta(seconds=random.randint(*_SECONDS_TO_NOTICE))
        if self.clock.is_due(max(self._opens_at, self._ended_at + rest) if self._ended_at else self._opens_at):
            self._chat = chat = _Chat(random.choice(wanted or here), self.clock.now + _PATIENCE)
            self._say(self._greeting(chat), chat.partner)

    def _may_approach(self, name: str) -> bool:
        known = self.circle.find(name)
        if known is None or known.talked_at is None:
            return True
        has_plea = name not in self.robots and self.arrangements.plea_for(name)
        return self.clock.is_due(known.talked_at + (_AGAIN_WITH_A_PLEA if has_plea else _SAME_PERSON_AGAIN))

    def _greeting(self, chat: _Chat) -> Reply:
        chat.has_greeted = True
        is_known = chat.partner in self.robots or self.circle.find(chat.partner)
        own_name = None if is_known else self.persona.name
        return self._reply("resident.greeting", person=chat.partner, now=self.clock.now, own_name=own_name)

    def _respond(self, chat: _Chat, turn: Turn, read: Utterance) -> None:
        partner = chat.partner
        was_opened_by_them = not chat.has_greeted
        said = [self._greeting(chat)] if was_opened_by_them else []
        if was_opened_by_them or not read.parts:
            self.circle.meet(partner, self.picture.room)
        if chat.plea:
            self.arrangements.note_answer(chat.plea, partner, bool(read.agrees))
            if read.agrees is not None:
                said.append(self._reply("arrangements.pleased" if read.agrees else "arrangements.disappointed"))
            chat.plea = None
        memory, reaction = self._take_in(turn, read)
        if read.proposal:
            memory = memory or self.scribe.remember(turn, Source.ASKED, turn.text)
            self.arrangements.consider(
                partner, turn.text, read.proposal, memory, lambda reply: self._go_on(chat, [*said, reply])
            )
            return
        said += [reaction] if reaction and partner not in self.robots else []
        if read.question:
            asking = Asking(turn.speaker, self.picture.audience, self.clock.now)
            said.append(self.answers.answer(read.question.main, asking, " ".join(read.statements)))
        if read.parts and not self._has_more(chat):
            self._say(_joined([*said, self._reply("resident.goodbye", person=partner)]), partner)
            self._end()
        elif read.question or (was_opened_by_them and not memory):
            self._say(_joined(said), partner)
        else:
            self._go_on(chat, said)

    def _has_more(self, chat: _Chat) -> bool:
        """Whether to hold back someone who is taking leave after a proper exchange."""
        if chat.partner in self.robots or not 1 < chat.turns < _MOST_TURNS:
            return False
        is_unheard = not chat.topics and bool(self.news.for_listener(chat.partner, 1))
        return is_unheard or self.arrangements.plea_for(chat.partner) is not None

    def _take_in(self, turn: Turn, read: Utterance) -> tuple[Memory | None, Reply | None]:
        """Remember what was told, and take on what was asked. Gives the last memory, and what to say to it."""
        speaker, statements = self._name_of(turn), read.statements
        memory = reaction = None
        is_robot = speaker in self.robots
        for order in read.orders:
            if not is_robot and order.main.act in _ERRANDS:
                memory = self.scribe.remember(turn, Source.ASKED, order.text, confidential=read.is_secret)
                reaction = self.arrangements.run_errand(speaker, order.main, memory)
        if is_robot:
            # What a robot says of nobody but itself and its listener is courtesy.
            others = [name for name in self.household.residents if name != self.persona.name]
            statements = [each for each in statements if any(names(each, name) for name in others)]
        for statement in statements:
            memory, is_new = self.news.take_in(turn, statement, confidential=read.is_secret, passes_on=not is_robot)
            key = "will_not_tell" if read.is_secret else "surprise" if is_new else "known_already"
            reaction = reaction or self._reply(f"resident.{key}", variant=memory.id)
        return memory, reaction

    def _go_on(self, chat: _Chat, said: list[Reply]) -> None:
        """Add the next thing that this resident has to say, or take leave."""
        partner = chat.partner
        if self._chat is not chat:
            return
        plea = None if partner in self.robots else self.arrangements.plea_for(partner)
        stories = self.news.for_listener(partner, _TOPICS_OFFERED) if chat.topics < _MOST_TOPICS else []
        if said and said[-1].asks:
            self._say(_joined(said), partner)
        elif plea and chat.turns < _MOST_TURNS:
            chat.plea = plea[0]
            self._tell(chat, said, plea[1], plea[0].question)
        elif partner in self.robots and chat.topics == 1:
            chat.topics += 1
            self._say(_joined([*said, self._favour_of_a_robot()]), partner)
        elif len(stories) > 1 and not chat.topics and self.thoughts.calls_left > _CALLS_KEPT_BACK:

            def tell(content: Content | None) -> None:
                if self._chat is chat:
                    self._tell(chat, said, stories[content["number"] - 1 if content else 0])

            number = {"number": {"type": "integer", "enum": list(range(1, len(stories) + 1))}}
            known = " ".join(one_line(self.language.in_third_person(each)) for each in self.news.known_of(partner))
            notes = {"known": known, "notes": numbered([self.news.words(story) for story in stories])}
            self.thoughts.ask("topic", notes, number, tell, max_tokens=20)
        elif stories:
            self._tell(chat, said, stories[0])
        else:
            chat.is_ending = True
            self._say(_joined([*said, self._reply("resident.taking_leave", person=partner)]), partner)

    def _tell(self, chat: _Chat, said: list[Reply], memory: Memory, question: str = "") -> None:
        chat.topics += 1
        text = self.language.say("resident.news", variant=memory.id, words=self.news.words(memory), question=question)
        self.news.told(memory, chat.partner)
        self._say(_joined([*said, Reply(text, (memory.id,), asks=bool(question))]), chat.partner)

    def _favour_of_a_robot(self) -> Reply:
        now = self.clock.now
        for activity in self.day.activities:
            ahead = activity.start - timedelta(minutes=15)
            if activity.firmness is Firmness.PROMISE and ahead > now and activity.id not in self._reminded:
                self._reminded.add(activity.id)
                return self._reply("resident.remind_me", at=ahead, now=now, room=activity.room)
        return Reply(self.language.say("resident.any_news"), asks=True)

    def _name_of(self, turn: Turn) -> str:
        return turn.speaker or self.language.say("resident.stranger")

    def _reply(self, key: str, /, **values: object) -> Reply:
        return Reply(self.language.say(key, **values))

    def _say(self, reply: Reply, to: str) -> None:
        remark = Remark(
            "chat",
            Priority.REQUEST,
            reply.text,
            to,
            reply.evidence,
            reply.declined,
            on_end=self._spoken,
            asks=reply.asks,
        )
        self._remarks.append(remark)

    def _spoken(self, _: Result) -> None:
        del self._remarks[0]
        if self._chat:
            self._chat.ends_at = self.clock.now + _PATIENCE

    def _end(self) -> None:
        chat, self._chat, self._opens_at = self._chat, None, None
        if chat:
            self._ended_at = self.clock.now
            self.circle.talked_with(chat.partner)


def _joined(replies: list[Reply]) -> Reply:
    evidence = tuple(each for reply in replies for each in reply.evidence)
    text, asks = " ".join(reply.text for reply in replies), bool(replies) and replies[-1].asks
    return Reply(text, evidence, any(reply.declined for reply in replies), asks)
