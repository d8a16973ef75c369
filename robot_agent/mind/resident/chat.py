"""A resident's conversations, which start when two people meet and end when neither has more to tell."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from robot_agent.locales.en.answering.finding import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.wording.retelling import continued
from robot_agent.locales.en.wording.time_phrases import moment_phrase
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.concerns.initiative import greeting
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.resident.answers import Acquaintance, Answers
from robot_agent.mind.resident.arrangements import Arrangements, Plea
from robot_agent.mind.resident.day import Day, Firmness
from robot_agent.mind.resident.news import News
from robot_agent.mind.resident.utterance import Utterance, read_utterance
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import Content, numbered
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import halt
from robot_agent.store.items import Items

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
_LEAD_INS = ("By the way:", "Guess what:", "Listen:")
# Each has too few words to be taken for news itself.
_SURPRISES = ("I didn't know.", "I see.", "Fancy that.", "Well, well.")
_ERRANDS = ("manipulate", "go_to", "relay")
# All else that a robot says is courtesy.
_ROBOTS_NEWS = re.compile(r"(?<!\b[Yy]ou) (?:told me|asked me|said|says|invites)\b")


@dataclass
class _Chat:
    partner: str
    ends_at: datetime
    has_greeted: bool = False
    topics: int = 0
    turns: int = 0
    plea: Plea | None = None
    is_ending: bool = False


class Chatting:
    def __init__(
        self,
        situation: Situation,
        arbiter: Arbiter,
        understanding: Understanding,
        day: Day,
        news: News,
        robots: Collection[str],
        seed: int,
    ) -> None:
        self._situation, self._arbiter, self._understanding = situation, arbiter, understanding
        self._day, self._news, self._robots, self._seed = day, news, robots, seed
        self._acquaintances = Items(situation.stream.store, Acquaintance)
        self.arrangements = Arrangements(situation, day, news, self._friends)
        own = (situation.persona.name, situation.persona.about)
        self._answers = Answers(situation.stream, own, situation.home.residents, self._acquaintances, day.activities)
        self._chat: _Chat | None = None
        self._remarks: list[Remark] = []
        self._ended_at: datetime | None = None
        self._opens_at: datetime | None = None
        self._reminded: set[int] = set()
        self.is_free = True

    def befriend(self, name: str) -> None:
        if self._acquaintance(name) is None:
            self._meet(name, f"I have known {name} for a long time.", is_friend=True)

    def hear(self, turn: Turn, is_addressed: bool) -> None:
        situation, speaker = self._situation, turn.speaker or "Someone"
        chat = self._chat if self._chat and self._chat.partner == speaker else None
        people, is_due = situation.home.residents, bool(chat and chat.plea)
        read = read_utterance(turn.text, situation.persona.name, people, answer_due=is_due)
        if not is_addressed:
            self._take_in(turn, read)
            return
        if chat and chat.is_ending and not (read.statements or read.proposes or read.question):
            self._end()
            return
        if chat is None and self._chat and read.greets:
            self._say(Reply(f"Let's talk later, {speaker}."), speaker)
            return
        if chat is None:
            if not (read.question or read.proposes) and (read.parts or speaker in self._robots):
                self._take_in(turn, read)
                return
            self._end()
            chat = self._chat = _Chat(speaker, situation.now, has_greeted=not read.greets)
        chat.turns, chat.ends_at, chat.is_ending = chat.turns + 1, situation.now + _PATIENCE, False
        if chat.turns <= _MOST_TURNS or speaker not in self._robots:
            self._respond(chat, turn, read)

    def propose(self) -> Iterable[Proposal]:
        situation, chat = self._situation, self._chat
        if chat and not self._remarks and situation.is_due(chat.ends_at):
            self._end()
        elif chat is None:
            self._look_for_company()
        yield from self._remarks[:1]
        if self._chat:
            yield Intention("chat", Priority.SPEAKING, f"talking with {self._chat.partner}", halt)

    def _look_for_company(self) -> None:
        situation = self._situation
        is_ready = self.is_free and self._day.is_awake and not self._arbiter.is_driving
        here = [name for name in situation.picture.present if name and is_ready and self._may_approach(name)]
        if not here:
            self._opens_at = None
            return
        random = Random(f"{self._seed} {situation.persona.name} {self._ended_at} {situation.picture.room}")
        wanted = [name for name in here if name not in self._robots and self.arrangements.plea_for(name)]
        rest = timedelta(minutes=random.uniform(*(_MINUTES_BETWEEN_WITH_A_PLEA if wanted else _MINUTES_BETWEEN)))
        self._opens_at = self._opens_at or situation.now + timedelta(seconds=random.randint(*_SECONDS_TO_NOTICE))
        if situation.is_due(max(self._opens_at, self._ended_at + rest) if self._ended_at else self._opens_at):
            self._chat = chat = _Chat(random.choice(wanted or here), situation.now + _PATIENCE)
            self._say(Reply(self._greeting(chat)), chat.partner)

    def _may_approach(self, name: str) -> bool:
        known = self._acquaintance(name)
        if known is None or known.talked_at is None:
            return True
        has_plea = name not in self._robots and self.arrangements.plea_for(name)
        return self._situation.is_due(known.talked_at + (_AGAIN_WITH_A_PLEA if has_plea else _SAME_PERSON_AGAIN))

    def _greeting(self, chat: _Chat) -> str:
        situation, chat.has_greeted = self._situation, True
        is_known = chat.partner in self._robots or self._acquaintance(chat.partner)
        return f"{greeting(situation.now)}, {chat.partner}." + ("" if is_known else f" I'm {situation.persona.name}.")

    def _respond(self, chat: _Chat, turn: Turn, read: Utterance) -> None:
        situation, partner = self._situation, chat.partner
        was_opened_by_them = not chat.has_greeted
        said = [Reply(self._greeting(chat))] if was_opened_by_them else []
        if self._acquaintance(partner) is None and (was_opened_by_them or not read.parts):
            self._meet(partner, f"I met {partner} in the {situation.picture.room} on {situation.now:%A}.")
        if chat.plea:
            self.arrangements.note_answer(chat.plea, partner, bool(read.agrees))
            said += [Reply("Lovely." if read.agrees else "A pity.")] * (read.agrees is not None)
            chat.plea = None
        memory, reaction = self._take_in(turn, read)
        if read.proposes:
            memory = memory or turn.remember(Source.ASKED, turn.text)
            self.arrangements.consider(partner, turn.text, memory, lambda reply: self._go_on(chat, [*said, reply]))
            return
        said += [reaction] if reaction and partner not in self._robots else []
        if read.question:
            asking = Asking(turn.speaker, situation.picture.audience, situation.now)
            said.append(self._answers.answer(read.question, asking, " ".join(read.statements)))
        if read.parts and not self._has_more(chat):
            self._say(_joined([*said, Reply(f"Goodbye, {partner}.")]), partner)
            self._end()
        elif read.question or (was_opened_by_them and not memory):
            self._say(_joined(said), partner)
        else:
            self._go_on(chat, said)

    def _has_more(self, chat: _Chat) -> bool:
        """Whether to hold back someone who is taking leave after a proper exchange."""
        if chat.partner in self._robots or not 1 < chat.turns < _MOST_TURNS:
            return False
        is_unheard = not chat.topics and bool(self._news.for_listener(chat.partner, 1))
        return is_unheard or self.arrangements.plea_for(chat.partner) is not None

    def _take_in(self, turn: Turn, read: Utterance) -> tuple[Memory | None, Reply | None]:
        """Remember what was told, and take on what was asked. Gives the last memory, and what to say to it."""
        speaker, now = turn.speaker or "Someone", self._situation.now
        memory = reaction = None
        statements = list(read.statements)
        for order in read.orders:
            request = self._understanding.requests(order, now)[0]
            if speaker in self._robots or request.act not in _ERRANDS:
                statements += [order] * (request.act == "inform")
            else:
                memory = turn.remember(Source.ASKED, order)
                reaction = self.arrangements.run_errand(speaker, request, memory)
        if speaker in self._robots:
            statements = [each for each in statements if _ROBOTS_NEWS.search(each)]
        is_secret = bool(statements) and any(map(self._understanding.holds_plea, (*statements, *read.orders)))
        for statement in statements:
            passes_on = speaker not in self._robots
            memory, is_new = self._news.take_in(turn, statement, confidential=is_secret, passes_on=passes_on)
            surprise = _SURPRISES[memory.id % len(_SURPRISES)]
            reaction = reaction or Reply("I won't tell." if is_secret else surprise if is_new else "So I hear.")
        return memory, reaction

    def _go_on(self, chat: _Chat, said: list[Reply]) -> None:
        """Add the next thing that this resident has to say, or take leave."""
        situation, partner = self._situation, chat.partner
        if self._chat is not chat:
            return
        plea = None if partner in self._robots else self.arrangements.plea_for(partner)
        stories = self._news.for_listener(partner, _TOPICS_OFFERED) if chat.topics < _MOST_TOPICS else []
        if said and said[-1].text.endswith("?"):
            self._say(_joined(said), partner)
        elif plea and chat.turns < _MOST_TURNS:
            chat.plea = plea[0]
            self._tell(chat, said, plea[1], plea[0].question)
        elif partner in self._robots and chat.topics == 1:
            chat.topics += 1
            self._say(_joined([*said, Reply(self._favour_of_a_robot())]), partner)
        elif len(stories) > 1 and not chat.topics and situation.thoughts.calls_left > _CALLS_KEPT_BACK:

            def tell(content: Content | None) -> None:
                if self._chat is chat:
                    self._tell(chat, said, stories[content["number"] - 1 if content else 0])

            number = {"number": {"type": "integer", "enum": list(range(1, len(stories) + 1))}}
            notes = {"notes": numbered([self._news.words(story) for story in stories])}
            situation.thoughts.ask("topic", notes, number, tell, max_tokens=20)
        elif stories:
            self._tell(chat, said, stories[0])
        else:
            chat.is_ending = True
            self._say(_joined([*said, Reply(f"See you later, {partner}.")]), partner)

    def _tell(self, chat: _Chat, said: list[Reply], memory: Memory, question: str = "") -> None:
        chat.topics += 1
        lead_in = _LEAD_INS[memory.id % len(_LEAD_INS)]
        text = f"{lead_in} {continued(self._news.words(memory))} {question}".strip()
        self._news.told(memory, chat.partner)
        self._say(_joined([*said, Reply(text, (memory.id,))]), chat.partner)

    def _favour_of_a_robot(self) -> str:
        now = self._situation.now
        for activity in self._day.activities:
            ahead = activity.start - timedelta(minutes=15)
            if activity.firmness is Firmness.PROMISE and ahead > now and activity.id not in self._reminded:
                self._reminded.add(activity.id)
                return f"Please remind me {moment_phrase(ahead, now)} to go to the {activity.room}."
        return "Any news?"

    def _say(self, reply: Reply, to: str) -> None:
        remark = Remark("chat", Priority.REQUEST, reply.text, to, reply.evidence, reply.declined, on_end=self._spoken)
        self._remarks.append(remark)

    def _spoken(self, _: Result) -> None:
        del self._remarks[0]
        if self._chat:
            self._chat.ends_at = self._situation.now + _PATIENCE

    def _end(self) -> None:
        chat, self._chat, self._opens_at = self._chat, None, None
        if chat:
            self._ended_at = self._situation.now
            if known := self._acquaintance(chat.partner):
                known.talked_at = self._situation.now
                self._acquaintances.save(known)

    def _acquaintance(self, name: str) -> Acquaintance | None:
        return next((each for each in self._acquaintances if each.name == name), None)

    def _friends(self) -> list[str]:
        return [each.name for each in self._acquaintances if each.is_friend]

    def _meet(self, name: str, text: str, *, is_friend: bool = False) -> None:
        record = self._situation.note(Draft(source=Source.DID, text=text, time=self._situation.now, importance=3))
        self._acquaintances.save(Acquaintance(record_id=record.id, name=name, is_friend=is_friend))


def _joined(replies: list[Reply]) -> Reply:
    evidence = tuple(each for reply in replies for each in reply.evidence)
    return Reply(" ".join(reply.text for reply in replies), evidence, any(reply.declined for reply in replies))
