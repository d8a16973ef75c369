"""An answer worded by a language model from a few accounts. It is spoken only if they bear it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering.accounts import Account
from robot_agent.locales.en.answering.checking import follows_from
from robot_agent.locales.en.answering.finding import Asking, Finding
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.answering.weighing import gives_detail
from robot_agent.locales.en.wording.retelling import attribution, continued, in_third_person
from robot_agent.locales.en.wording.sentences import as_sentence, listed, tidy
from robot_agent.locales.en.wording.time_phrases import redated
from robot_agent.memory.record import Memory, Source

_MAX_ANSWER_CHARS = 160


@dataclass(frozen=True)
class Composition:
    question: Question
    asking: Asking
    finding: Finding

    @property
    def notes(self) -> list[str]:
        """What the model is shown."""
        return [in_third_person(memory) for memory in self._memories]

    @property
    def properties(self) -> dict[str, Any]:
        numbers = {"type": "integer", "enum": list(range(1, len(self._memories) + 1))}
        return {
            "answer": {"type": "string", "maxLength": _MAX_ANSWER_CHARS},
            "notes": {"type": "array", "items": numbers, "minItems": 1, "maxItems": len(self._memories)},
        }

    @property
    def is_possible(self) -> bool:
        """A request is no claim, and a remark that leans on an outdated one cannot be shown without it."""
        notes = self.finding.notes
        return bool(notes) and all(each.memory.source is not Source.ASKED and not each.context for each in notes)

    def reply(self, content: Mapping[str, Any] | None) -> Reply:
        """The model's sentence, attributed, or else code's own reply."""
        memories = self._memories
        claim = tidy(content["answer"]) if content else ""
        cited = [memory for number, memory in enumerate(memories, 1) if content and number in content["notes"]]
        # Every note was chosen as a part of the answer, so one that the model forgot to cite may still bear it out.
        grounds = next((each for each in (cited, memories) if self._answers(claim, each)), None)
        if not grounds:
            return self.finding.reply
        asker, now = self.asking.asker, self.asking.now
        sources = listed(list(dict.fromkeys(f"what {continued(attribution(each, asker, now))}" for each in grounds)))
        words = claim.replace(f"{asker}'s ", "your ") if asker else claim
        return Reply(as_sentence(f"From {sources}, {continued(words)}"), tuple(dict.fromkeys(m.id for m in grounds)))

    @property
    def _memories(self) -> list[Memory]:
        return [self._as_of_today(account) for account in self.finding.notes]

    def _as_of_today(self, account: Account) -> Memory:
        return replace(account.memory, text=redated(account.words, account.memory.time.date(), self.asking.now.date()))

    def _answers(self, claim: str, grounds: Sequence[Memory]) -> bool:
        """True, to the point, and no less than code would have said."""
        question, meant = self.question, senses(claim)
        asked = senses(question.text)
        if self.finding.reply.declined:
            is_whole = question.keys | senses(" ".join(question.people)) <= meant
        else:
            is_whole = all(meant & each.senses - asked or not question.word for each in self.finding.notes)
        says_more = not question.word or (bool(meant - asked) and gives_detail(question, claim))
        return is_whole and says_more and follows_from(claim, grounds)
