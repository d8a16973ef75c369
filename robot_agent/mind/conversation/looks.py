"""Puts a question to the camera, and says what comes back. That is a guess, so it is not remembered."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Cancel, Look, Outcome, Status
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.intention import Proposal
from robot_agent.mind.likeness import kind_scores
from robot_agent.models.embedder import Embedder
from robot_agent.people.household import Household

_PATIENCE = timedelta(seconds=90)
# Well short of even odds, since a misread dose does more harm than a label that goes unread.
_MAY_BE_A_DOSE = 0.35


def look_for(action_id: int, question: str, language: Language) -> Look:
    return Look(action_id, language.grammar.unleading(question), language.prompt("sight")[0].strip())


def account_of_sight(question: str, answer: str, language: Language, embedder: Embedder) -> Response:
    """`answer` is the model's, and empty if it could not tell."""
    examples = language.likenesses("labels")
    if any(kind_scores(embedder, examples, text)["dose"] >= _MAY_BE_A_DOSE for text in (question, answer) if text):
        return declining("sight.no_doses")
    return telling("sight.answer", text=answer) if answer else declining("sight.cannot_tell")


@dataclass(frozen=True)
class _Asked:
    look: Look
    question: str
    asker: str | None
    give_up_at: datetime


@dataclass
class Looks:
    outbox: Outbox
    territory: Territory
    picture: Picture
    household: Household
    stream: MemoryStream
    language: Language
    replies: Replies
    _asked: _Asked | None = None

    @property
    def is_looking(self) -> bool:
        return self._asked is not None

    def look(self, question: str, asker: str | None) -> Response:
        """Someone who types from afar is not shown the home."""
        if not self.territory.body.answers_by_sight:
            return declining("sight.unable")
        if self.territory.home.rooms[self.picture.room].private or self.household.is_remote(asker):
            return declining("sight.private")
        self._give_up()
        self._asked = _Asked(
            look_for(self.outbox.new_id(), question, self.language), question, asker, self.outbox.now + _PATIENCE
        )
        self.outbox.actions.append(self._asked.look)
        return telling("sight.looking")

    def receive(self, outcome: Outcome) -> None:
        if (asked := self._asked) is None or asked.look.id != outcome.action_id:
            return
        self._asked = None
        if outcome.status is Status.DONE:
            account = account_of_sight(asked.question, outcome.text, self.language, self.stream.embedder)
            self.replies.say(account, asked.asker)
        else:
            self.replies.say(declining("sight.failed"), asked.asker)

    def propose(self) -> Iterable[Proposal]:
        if self._asked and self.outbox.is_due(self._asked.give_up_at):
            self.replies.say(declining("sight.failed"), self._asked.asker)
            self._give_up()
        return ()

    def _give_up(self) -> None:
        if self._asked:
            self.outbox.actions.append(Cancel(self._asked.look.id))
            self._asked = None
