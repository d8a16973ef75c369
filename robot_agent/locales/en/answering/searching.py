"""Answers from memory with no language model: by finding the accounts that hold the answer, and retelling them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering import cues, transcripts
from robot_agent.locales.en.answering.accounts import Account, accounts_of
from robot_agent.locales.en.answering.finding import UNKNOWN, Found, about_another
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.revisions import standing
from robot_agent.locales.en.answering.senses import sense, senses, synonyms
from robot_agent.locales.en.answering.weighing import Weighing
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.wording.retelling import retold
from robot_agent.locales.en.wording.sentences import AUXILIARIES
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import Hit, newest, search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import STOP_WORDS, content_words, mentions

EVIDENCE = (Source.TOLD, Source.GIVEN, Source.SEEN, Source.ASKED)
_SEARCHED = 40
_CANDIDATES = 12
_NEWEST = 4
# Each reading costs some 50 ms.
_READ_COVERING = 4
_READ_REWORDED = 2
_MOST_RETOLD = 3
_MOST_JOINED = 4
_PRONOUN_AS_SUBJECT = re.compile(rf"\b(?:{AUXILIARIES}) (?:it|he|she)\b(?! (?:so|that|my)\b)", re.IGNORECASE)
_ASKS_WHERE_OR_WHEN = re.compile(
    r"^(?:is|are|was|were|does|do|will) (.+?) (?:still )?(?:in|on|at|under|behind|by|inside) .+", re.IGNORECASE
)


class Search:
    def __init__(self, stream: MemoryStream) -> None:
        self._stream = stream

    def find(self, question: Question, asking: Asking) -> Found:
        if question.refers_back:
            focus = [memory for memory in asking.focus if _is_evidence(memory) and asking.audience.may_hear(memory)]
            found = self._among(focus, question, asking)
            if not found.reply.declined or not question.keys or _PRONOUN_AS_SUBJECT.search(question.text):
                return found
            question = replace(question, refers_back=False)
        hits = self._search(question.text, asking)
        turns = [hit for hit in hits if transcripts.is_a_turn(self._stream, hit.memory)]
        remarks = [hit.memory for hit in hits if hit not in turns][:_CANDIDATES]
        if others := synonyms(question.text):
            more = [hit.memory for hit in self._search(" ".join(others), asking)[: _CANDIDATES // 3]]
            remarks += [memory for memory in more if not transcripts.is_a_turn(self._stream, memory)]
        if question.word in ("where", ""):
            remarks += [memory for memory in self._newest(question, asking) if memory not in remarks]
        found = self._among(remarks, question, asking)
        if found.reply.declined and turns:
            told = transcripts.answer(self._stream, question, asking)
            return told if told.reply.evidence or not found.reply.evidence else found
        return found

    def _search(self, query: str, asking: Asking) -> list[Hit]:
        hits = search(self._stream, query, asking.audience, asking.now, k=_SEARCHED, sources=EVIDENCE)
        return [hit for hit in hits if _is_evidence(hit.memory)]

    def _newest(self, question: Question, asking: Asking) -> list[Memory]:
        """The last word on the thing from anyone, and from its owner."""
        keys = [word for word in content_words(question.text) if sense(word) in question.keys]
        wanted = [[word, *synonyms(word)] for word in keys]
        return [
            memory
            for speaker in (None, *question.people)
            for memory in newest(self._stream, wanted, asking.audience, _NEWEST, speaker)
            if memory.time <= asking.now and _is_evidence(memory) and not transcripts.is_a_turn(self._stream, memory)
        ]

    def _among(self, memories: Sequence[Memory], question: Question, asking: Asking) -> Found:
        accounts = accounts_of(
            self._stream,
            memories,
            asking.audience,
            whole=question.word in ("why", "how") and not question.topic,
            with_history=question.wants_history,
        )
        weighing = Weighing(question, self._stream.people(), asking.now.date(), self._stream.embedder)
        theirs = [each for each in accounts if weighing.is_about_them(each)]
        theirs = [each for each in theirs if question.teller in (None, each.memory.speaker)]
        found = self._answering(weighing, theirs) or self._by_another_name(weighing, theirs, accounts)
        found = found or self._otherwise(weighing, theirs)
        if found:
            return Found(_retelling(found, question, asking), found)
        return Found(self._declined(weighing, accounts, asking), _joinable(weighing, accounts))

    def _answering(self, weighing: Weighing, accounts: list[Account]) -> list[Account]:
        question = weighing.question
        timely = [each for each in accounts if weighing.is_on_the_day(each) and not weighing.is_only_a_wish(each)]
        covering = [each for each in timely if weighing.covers(each)]
        if question.topic is not None:
            return standing(weighing, covering, accounts)[-_MOST_RETOLD:]
        covering.sort(key=lambda each: (weighing.has_detail(each), each.order), reverse=True)
        found = [each for each in covering[:_READ_COVERING] if weighing.answers(each)]
        # The same thing in other words: the answer itself, or a later account of it.
        latest = max((each.order for each in found), default=(0.0, 0))
        reworded = [each for each in timely[:_CANDIDATES] if each not in covering and each.order > latest]
        reworded = [each for each in reworded if weighing.has_detail(each) and (weighing.covered(each) or not found)]
        reworded.sort(key=lambda each: -len(weighing.covered(each)))
        if question.keys or question.people:
            found += [each for each in reworded[:_READ_REWORDED] if weighing.answers(each)]
        # "It's been cancelled" gives no time, and is still what one who asks for the time should hear.
        found = found or [each for each in covering if _calls_off(each) and question.word in ("when", "where")]
        if not found and not question.word:
            found = [each for each in timely if _is_near(weighing, each) and cues.CALLED_OFF.search(each.words)]
        if question.wants_history:
            return sorted(found, key=lambda each: each.order)[-2:]
        return standing(weighing, found, accounts)[-_MOST_RETOLD:]

    def _by_another_name(self, weighing: Weighing, theirs: list[Account], accounts: list[Account]) -> list[Account]:
        """ "My aunt is called Vi" and "Vi lands at noon" say together when the aunt lands."""
        question = weighing.question
        for link in theirs:
            for role, name in _introductions(link.own):
                if sense(role) in question.keys and not mentions(question.text, name):
                    text = re.sub(r"(?:the |our |\w+'s )?(\w+)", _swap(sense(role), name), question.text)
                    people = tuple(person for person in question.people if mentions(text, person))
                    keys = question.keys - {sense(role)} | senses(name)
                    renamed = replace(question, text=text, people=people, keys=keys, proper=senses(name))
                    again = weighing.of(renamed)
                    others = [each for each in accounts if each is not link and again.is_about_them(each)]
                    found = self._answering(again, others)
                    return [link, *found] if found else []
        return []

    def _otherwise(self, weighing: Weighing, accounts: list[Account]) -> list[Account]:
        """ "Is the tape in the drawer?" is answered by where the tape is, and "Is it on Monday?" by when."""
        question = weighing.question
        parts = None if question.word else _ASKS_WHERE_OR_WHEN.match(question.text)
        if question.word or not (parts or weighing.days) or question.text.startswith(("Ha", "Did")):
            return []
        subject = parts[1] if parts else cues.DAY_WORDS.sub("", question.text.split(" ", 1)[-1]).strip(" ?")
        word = "when" if cues.TIME.search(question.text) else "where"
        keys = question.keys & senses(subject)
        asked = replace(question, text=f"{word} is {subject}?", word=word, keys=keys, proper=question.proper & keys)
        again = weighing.of(asked)
        return self._answering(again, [each for each in accounts if again.covers(each)])

    def _declined(self, weighing: Weighing, accounts: list[Account], asking: Asking) -> Reply:
        """With what is known instead, where that is plainly about the same thing."""
        question = weighing.question
        near = [each for each in accounts if _is_near(weighing, each)]
        most = max((len(weighing.covered(each)) for each in near), default=0)
        for each in standing(weighing, [each for each in near if len(weighing.covered(each)) == most], accounts)[-1:]:
            known = _retelling([each], question, asking)
            return Reply(say("questions.near", known=known.text), known.evidence, declined=True)
        for each in accounts:
            others = [name for name in self._stream.people() if mentions(each.own, name)]
            is_of_others = others and not set(others) & set(question.people) and not weighing.is_about_them(each)
            if question.keys and weighing.covers(each) and is_of_others:
                return about_another(others[0], each.memory, asking)
        return UNKNOWN


def _is_evidence(memory: Memory) -> bool:
    """Sightings of people are left to `whereabouts`."""
    return memory.source in EVIDENCE and not (memory.source is Source.SEEN and memory.text.startswith("I saw"))


def _calls_off(account: Account) -> bool:
    return bool(cues.DENIAL.search(account.words) or cues.CALLED_OFF.search(account.words))


def _is_near(weighing: Weighing, account: Account) -> bool:
    question = weighing.question
    if account.memory.source is Source.SEEN or not question.keys or not weighing.is_about_them(account):
        return False
    if question.word:
        return weighing.covers(account) or weighing.shares_a_thing(account)
    is_half = bool(question.people) and 2 * len(weighing.covered(account)) >= len(question.keys)
    return weighing.covers(account) or is_half or weighing.shares_a_thing(account)


def _introductions(text: str) -> list[tuple[str, str]]:
    """What someone is, and their name: "aunt Vi", "my aunt is called Vi", "Vi is my aunt"."""
    pairs = re.findall(
        r"\b([a-z]+)(?:,| is called| is named|'s name is| is)? (?:(?:Mrs?|Ms|Dr)\.? )?([A-Z][a-z]+)\b", text
    )
    pairs += [(role, name) for name, role in re.findall(r"\b([A-Z][a-z]+) is (?:our|the|\w+'s) (?:new )?(\w+)", text)]
    return [(role, name) for role, name in pairs if role not in STOP_WORDS and not cues.TIME.search(name)]


def _swap(role: str, name: str) -> Callable[[re.Match[str]], str]:
    return lambda match: name if sense(match[1].lower()) == role else match[0]


def _joinable(weighing: Weighing, accounts: list[Account]) -> list[Account]:
    """Accounts that have all of the question between them and are linked by a word, though none has it alone."""
    question = weighing.question
    asked = question.keys | senses(" ".join(question.people))
    partial = [each for each in accounts[:_CANDIDATES] if each.senses & asked and not asked <= each.senses]
    partial = [each for each in partial if each.memory.source is not Source.ASKED]
    for first in partial:
        for second in partial:
            shared = first.senses & second.senses - asked - senses(f"{first.memory.speaker} {second.memory.speaker}")
            if shared and question.keys and asked <= first.senses | second.senses and weighing.has_detail(second):
                return [first, *standing(weighing, [second], accounts)][:_MOST_JOINED]
    return []


def _retelling(accounts: Sequence[Account], question: Question, asking: Asking) -> Reply:
    sentences = [
        _heading(each, question, asking.asker) + retold(each.memory, asking.asker, asking.now, each.words)
        for each in accounts
    ]
    ids = [each.memory.id for each in reversed(accounts)]
    ids += [memory.id for each in accounts for memory in each.context]
    return Reply(" ".join(dict.fromkeys(sentences)), tuple(dict.fromkeys(ids)))


def _heading(account: Account, question: Question, asker: str | None) -> str:
    """Names what "it" stands for, without the rest of the earlier remark, which may be out of date."""
    if not account.context or question.keys <= senses(account.own):
        return ""
    for phrase in re.finditer(r"(?:\b(?:the|\w+'s) )?\b(\w+)(?=(?: (\w+))?)", account.passage, re.IGNORECASE):
        if sense(phrase[1].lower()) in question.keys - senses(account.own):
            name = f"{phrase[0]} {phrase[2]}" if phrase[2] and sense(phrase[2].lower()) in question.keys else phrase[0]
            name = f"the {name[4:]}" if name.startswith("The ") else name
            return say("questions.heading", subject=name.replace(f"{asker}'s", "your")) + " "
    return ""
