"""What memory gives for a question, and a language model's wording of it, which is spoken only if it is borne out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.answering.accounts import Account
from robot_agent.locales.en.answering.checking import follows_from
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.answering.weighing import gives_detail
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.wording.retelling import attribution, continued, in_third_person
from robot_agent.locales.en.wording.sentences import as_sentence, listed, tidy
from robot_agent.locales.en.wording.time_phrases import redated
from robot_agent.memory.record import Memory, Source

UNKNOWN = refusal(say("questions.unknown"))


@dataclass(frozen=True)
class Found:
    """A reply, and the accounts from which a language model might word another."""

    reply: Reply
    accounts: Sequence[Account] = ()


def about_another(name: str, memory: Memory, asking: Asking) -> Reply:
    """For a question about the wrong person. The other's business is not passed on unasked."""
    return Reply(say("questions.about_another", person=name, listener=asking.asker), (memory.id,), declined=True)


@dataclass(frozen=True)
class Finding:
    question: Question
    asking: Asking
    found: Found

    @property
    def reply(self) -> Reply:
        return self.found.reply

    @property
    def plain_question(self) -> str:
        return self.question.text

    @property
    def notes(self) -> list[str]:
        # A request is no claim, and a remark that leans on an outdated one cannot be shown without it.
        if any(each.memory.source is Source.ASKED or each.context for each in self.found.accounts):
            return []
        return [in_third_person(memory) for memory in self._memories]

    def checked(self, claim: str, cited: Collection[int]) -> Reply:
        memories, claim = self._memories, tidy(claim)
        given = [memory for number, memory in enumerate(memories, 1) if number in cited]
        # Every note was chosen as a part of the answer, so one that the model forgot to cite may still bear it out.
        grounds = next((each for each in (given, memories) if self._answers(claim, each)), None)
        if not grounds:
            return self.reply
        asker, now = self.asking.asker, self.asking.now
        sources = listed(list(dict.fromkeys(f"what {continued(attribution(each, asker, now))}" for each in grounds)))
        words = claim.replace(f"{asker}'s ", "your ") if asker else claim
        return Reply(as_sentence(f"From {sources}, {continued(words)}"), tuple(dict.fromkeys(m.id for m in grounds)))

    @property
    def _memories(self) -> list[Memory]:
        return [self._as_of_today(account) for account in self.found.accounts]

    def _as_of_today(self, account: Account) -> Memory:
        return replace(account.memory, text=redated(account.words, account.memory.time.date(), self.asking.now.date()))

    def _answers(self, claim: str, grounds: Sequence[Memory]) -> bool:
        """True, to the point, and no less than code would have said."""
        question, meant = self.question, senses(claim)
        asked = senses(question.text)
        if self.reply.declined:
            is_whole = question.keys | senses(" ".join(question.people)) <= meant
        else:
            is_whole = all(meant & each.senses - asked or not question.word for each in self.found.accounts)
        says_more = not question.word or (bool(meant - asked) and gives_detail(question, claim))
        return is_whole and says_more and follows_from(claim, grounds)
