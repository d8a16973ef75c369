"""What memory gives for a question, and what a language model makes of it, which counts only if it is borne out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.answering.attribution import is_of_another
from robot_agent.locales.en.answering.checking import follows_from
from robot_agent.locales.en.answering.choosing import chosen
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.searching import Candidate, Search, is_brief, want_of
from robot_agent.locales.en.answering.senses import naming_words, senses
from robot_agent.locales.en.answering.telling import told
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.wording.retelling import attribution, retold, yours
from robot_agent.locales.en.wording.sentences import tidy
from robot_agent.locales.en.wording.time_phrases import redated
from robot_agent.locales.reader import Want
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions, words

UNKNOWN = refusal(say("questions.unknown"))
# Down to this, the reader leaves room for the language model to see an answer.
_MAY_ANSWER = -14.0
_PLAIN, _UNSURE, _DOUBTED = 6.0, 2.0, -7.0
_MOST_NOTES, _MOST_ON_A_TOPIC, _MOST_CITED = 3, 3, 3
# With this many key words, a question stands alone even if it has an "it".
_STANDS_ALONE = 2


@dataclass(frozen=True)
class Finding:
    """`grounds` are what a language model might answer from."""

    question: Question
    asking: Asking
    reply: Reply
    grounds: Sequence[Candidate] = ()

    @property
    def plain_question(self) -> str:
        return self.question.text

    @property
    def notes(self) -> list[str]:
        return [each.account.passage.text.replace(" // ", " ") for each in self.grounds]

    @property
    def in_doubt(self) -> tuple[str, str] | None:
        question = self.question
        if self.reply.declined or len(self.grounds) != 1 or not question.word or question.refers_back:
            return None
        account = self.grounds[0].account
        if not (is_brief(account.memory) and account.memory.room):
            return None
        named = naming_words(question.text, question.keys) if question.keys & account.senses else self._presumed
        unsaid = _unsaid(" ".join(named), account.senses)
        if not unsaid and self.grounds[0].answer.margin < _UNSURE:
            unsaid = _unsaid(" ".join(self._presumed), account.senses)
        return (unsaid, self.notes[0]) if unsaid else None

    @property
    def unknown(self) -> Reply:
        return UNKNOWN

    @property
    def _presumed(self) -> list[str]:
        """ "Who broke it?" takes for granted that someone did."""
        return [word for word in words(self.question.text) if self.question.word and senses(word) & self.question.keys]

    def checked(self, claim: str, cited: Collection[int]) -> Reply:
        given, claim = [each for number, each in enumerate(self.grounds, 1) if number in cited], tidy(claim)
        memories = [memory for each in given for memory in (*each.account.context, self._as_of_today(each))]
        if not given:
            return self.reply
        if self._is_whole(claim, given) and follows_from(claim, memories):
            asker, now = self.asking.asker, self.asking.now
            sources = list(dict.fromkeys(attribution(each, asker, now) for each in memories))
            text = say("answers.worded", claim=yours(claim, asker), sources=sources)
            return Reply(text, tuple(dict.fromkeys(each.id for each in reversed(memories))))
        # Where the model finds the very words that the reader hesitated over, the two together are enough to quote.
        agreed = [each for each in given if senses(each.span) & senses(claim) - senses(self.question.text)]
        if not agreed or not self.reply.declined:
            return self.reply
        return told([max(agreed, key=lambda each: each.account.order)], Want.PARTICULAR, self.question, self.asking)

    def unmatched(self, reply: Reply) -> tuple[str, str] | None:
        cited = [each.account.passage.text for each in self.grounds if each.account.memory.id in reply.evidence]
        note, question = " ".join(dict.fromkeys(cited)).replace(" // ", " "), self.question
        names = [word.rstrip("?").removesuffix("'s") for word in question.text.split()[1:] if word[0].isupper()]
        named = [*naming_words(question.text, question.keys), *(each for each in names if senses(each) & question.keys)]
        lacking = (_unsaid(each, senses(note)) for each in [*named, *question.people, *self._presumed])
        return next(((each, note) for each in lacking if each), None)

    def _as_of_today(self, candidate: Candidate) -> Memory:
        memory = candidate.account.memory
        return replace(memory, text=redated(candidate.words, memory.time.date(), self.asking.now.date()))

    def _is_whole(self, claim: str, given: Sequence[Candidate]) -> bool:
        """To the point, and no less than code would have said."""
        question, meant = self.question, senses(claim)
        if self.reply.declined:
            return question.keys | senses(" ".join(question.people)) <= meant and bool(meant - senses(question.text))
        return len(given) == len(self.grounds) and all(senses(each.span) <= meant for each in given)


def find(stream: MemoryStream, question: Question, asking: Asking) -> Finding:
    search = Search(stream, question, asking)
    if question.topic is not None and (reply := _on_the_topic(search, question, asking)):
        return Finding(question, asking, reply)
    found = search.about_the_focus() if question.refers_back else []
    if not any(each.answers for each in found) and (not question.refers_back or len(question.keys) >= _STANDS_ALONE):
        found = search.candidates()
    if question.word == "who" and not (question.keys or question.refers_back):
        # That someone made a remark does not say who they are.
        found = [
            each for each in found if each.account.memory.speaker not in question.people or each.answer.margin > _PLAIN
        ]
    want = want_of(found)
    answers = chosen(search, found, want)
    # A request is no claim for a model to word.
    claims = [each for each in found if each.account.memory.source is not Source.ASKED]
    doubtful = [each for each in claims if each.odds > _MAY_ANSWER and not each.account.memory.superseded_by]
    is_plain = question.refers_back or all(_is_plainly_theirs(each, question) for each in answers or doubtful)
    if not is_plain and is_of_another(search.matches, question):
        return Finding(question, asking, _about_another(search, question, asking))
    if not answers:
        return Finding(question, asking, UNKNOWN, sorted(doubtful, key=lambda each: -each.odds)[:_MOST_NOTES])
    if _is_only_near(answers, search):
        return Finding(question, asking, UNKNOWN)
    reply = told(answers, want, question, asking)
    if want is Want.PARTICULAR:
        others = [
            each.account.memory.id for each in sorted(found, key=lambda each: -each.rank) if each.odds > _MAY_ANSWER
        ]
        cited = list(dict.fromkeys([reply.evidence[0], *others]))[:_MOST_CITED]
        reply = replace(reply, evidence=tuple(dict.fromkeys([*cited, *reply.evidence])))
    return Finding(question, asking, reply, [each for each in answers if each in claims and not each.account.context])


def _unsaid(phrase: str, said: frozenset[str]) -> str:
    """Shown a word that the note shares, as the "code" of "gate code", the model calls the two the same."""
    return " ".join(word for word in phrase.split() if not senses(word) <= said)


def _is_plainly_theirs(candidate: Candidate, question: Question) -> bool:
    """The reader can tell whom a remark is about if it was made to the robot, or is brief and names them."""
    memory = candidate.account.memory
    names_them = all(mentions(candidate.account.passage.own, name) for name in question.people)
    return memory.room is not None or (is_brief(memory) and names_them and candidate.answer.margin > _PLAIN)


def _is_only_near(answers: Sequence[Candidate], search: Search) -> bool:
    """A long turn may answer against the reader's doubt, but not if a key word is in none that fits."""
    if any(each.answer.margin >= _DOUBTED for each in answers):
        return False
    fitting = sorted(search.matches, key=lambda each: -each.fit)[:_MOST_NOTES]
    accounts = [*(each.account for each in answers), *(each.account for each in fitting)]
    return not search.question.keys <= frozenset().union(*(each.senses for each in accounts))


def _about_another(search: Search, question: Question, asking: Asking) -> Reply:
    """The other's business is not passed on unasked."""
    memory = max(search.matches, key=lambda each: each.fit).account.memory
    if memory.speaker in (None, *question.people):
        return UNKNOWN
    text = say("questions.about_another", person=memory.speaker, listener=asking.asker)
    return Reply(text, (memory.id,), declined=True)


def _on_the_topic(search: Search, question: Question, asking: Asking) -> Reply | None:
    """For "What did Ben say about the roof?", which has no one answer. The newest word on it is always told."""
    fitting = [
        account
        for account in (each.account for each in search.matches)
        if question.keys and question.keys <= account.senses and not search.accounts.replacement(account)
        if all(mentions(account.passage.text, name) for name in question.people)
    ]
    fitting = [each for each in fitting if each.memory.source is not Source.INFERRED] or fitting
    if not fitting:
        return None
    best = list(dict.fromkeys([*fitting[: _MOST_ON_A_TOPIC - 1], max(fitting, key=lambda each: each.order)]))
    sentences = [
        retold(each.memory, asking.asker, asking.now, " ".join(f for f in each.facts if senses(f) & question.keys))
        for each in sorted(best, key=lambda each: each.order)
    ]
    return Reply(" ".join(sentences), tuple(each.memory.id for each in best))
