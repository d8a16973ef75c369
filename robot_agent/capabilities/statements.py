"""Takes in what people tell the robot, and works out what is a confidence."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise, takewhile

from robot_agent.capabilities.messages.withdrawing import Withdrawals
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import EVERYONE, JOBS, Kinship, Named
from robot_agent.dialogue.response import Response, telling
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source, Visibility
from robot_agent.mind.conversation.banter import Banter
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.planning.anticipation import Anticipation

_JUST_SAID = timedelta(minutes=5)
_ONE_BREATH = timedelta(seconds=45)
_WEIGHTY = 5
_FEW_WORDS, _FEW_WORDS_OF_AN_ANSWER = 3, 6
_ONLY_FILED = tuple(f"inform.{kind}" for kind in ("correct", "code", "hazard", "coming", "not_coming", "may_come"))


class Tell(Act):
    intents = (
        "inform",
        *(f"inform.{kind}" for kind in ("upcoming", "unwell", "away", "correct", "coming", "not_coming", "may_come")),
        *(f"inform.{kind}" for kind in ("big_day", "lonely")),
        # Despair is answered before any act is handled.
        *(f"inform.{kind}" for kind in ("code", "hazard", "despair")),
    )


class TellKin(Act):
    intents = ("inform.kin",)
    who: tuple[Named, ...] = ()
    what: str = ""


class Plead(Act):
    intents = ("inform.confide", "inform.confide_next")
    means_all: bool = False
    who: tuple[Named, ...] = ()
    what: str = ""


@dataclass
class Statements:
    scribe: Scribe
    exchanges: Exchanges
    anticipation: Anticipation
    withdrawals: Withdrawals
    banter: Banter
    lexicon: Lexicon

    @handles(Tell)
    def talk_over(self, turn: Turn, act: Act) -> Response | None:
        """What is only to be filed gets a word of thanks, and anything else a reply of its own."""
        noted = self.take_in(turn, act)
        is_its_own_act = turn.readings[-1].text == act.text and turn.readings[-1].act not in JOBS
        if noted.key == "statements.kept" or not (is_its_own_act and self.banter.is_all_talk(turn)):
            return noted
        if act.intent in _ONLY_FILED or turn.readings[0].holds_code:
            return noted
        kind = "talk" if act.act == "chat" or turn.exchange.wondered else self.banter.kind_of(turn)
        # "I'll remember that" says more to plain news than a stock remark would.
        return noted if kind == "note" else self.banter.reply(turn, otherwise=noted if kind == "plain" else None)

    def take_in(self, turn: Turn, act: Act) -> Response:
        memory = self._remember(turn, act)
        if memory.visibility is not Visibility.HOUSEHOLD:
            return telling("statements.kept")
        return telling("statements.noted", is_weighty=memory.importance >= _WEIGHTY)

    @handles(TellKin)
    def take_kin(self, turn: Turn, act: TellKin) -> Response:
        response = self.take_in(turn, act)
        for person in (each.known for each in act.who if each.known and each.known != EVERYONE and act.what):
            self.exchanges.kin.save(
                Kinship(record_id=turn.exchange.focus[0], speaker=turn.speaker, word=act.what, person=person)
            )
        return response

    @handles(Plead)
    def take_plea(self, turn: Turn, act: Plead) -> Response:
        """A plea for secrecy on its own covers what it names, what was just said, or else what comes next."""
        own, exchange = self.scribe.own_remarks(turn), turn.exchange
        topic = self.lexicon.stems(act.what) - self.lexicon.stems(" ".join(self.scribe.household.members))
        covered = [memory for memory in own if topic & self.lexicon.stems(memory.text)]
        if not covered and act.intent == "inform.confide":
            covered = [
                each for each in own[:1] if turn.now - each.time < _JUST_SAID or each.id in exchange.focus or not topic
            ]
        if covered and act.intent == "inform.confide" and (act.means_all or not topic):
            covered += _in_one_run(own, _JUST_SAID if act.means_all else _ONE_BREATH)
        # "Don't tell Cy" keeps a message to Ben, and "don't tell anyone" stops it.
        withdrawn = (
            self.withdrawals.withdraw(turn, act.what, act.who)
            if act.intent == "inform.confide" and (topic or act.who)
            else None
        )
        for memory in covered:
            # What it went on from is the same matter.
            for memory_id in (memory.id, *(each.id for each in own if each.id in memory.shown)):
                self.scribe.journal.confide(memory_id, turn.speaker)
        exchange.expects_confidence = not any(turn.now - memory.time < _JUST_SAID for memory in covered) and not (
            topic and covered
        )
        return withdrawn or telling("statements.plea_kept" if covered else "statements.plea_ahead")

    def _remember(self, turn: Turn, act: Act) -> Memory:
        scribe, exchange, corrects = self.scribe, turn.exchange, act.intent == "inform.correct"
        is_elliptical = act.refers_back or (corrects and len(self.lexicon.stems(act.text)) <= _FEW_WORDS)
        focus = scribe.journal.stream.get_many(exchange.focus[:1]) if is_elliptical else []
        earlier = tuple(memory.id for memory in focus if memory.source is Source.TOLD)
        last = scribe.just_told(turn)
        # A secret is often told in several sentences.
        goes_on = last is not None and last.owner is not None and turn.now - last.time <= _ONE_BREATH
        confidential = act.confidential or exchange.expects_confidence or goes_on
        confidential = confidential or scribe.touches_confidence(turn, act.text)
        exchange.expects_confidence = False
        for each in scribe.own_remarks(turn) if act.confidential else ():
            if scribe.is_same_matter(each, act.text):
                scribe.journal.confide(each.id, turn.speaker)
        # "In Cork" means nothing without the robot's question.
        is_an_answer = (
            exchange.wondered and not earlier and len(self.lexicon.stems(act.text)) <= _FEW_WORDS_OF_AN_ANSWER
        )
        asked = (scribe.note_question(turn, exchange.wondered, confidential=confidential).id,) if is_an_answer else ()
        memory = scribe.remember(turn, Source.TOLD, act.text, confidential=confidential, goes_on_from=earlier or asked)
        if corrects and earlier:
            scribe.journal.stream.supersede(earlier[0], memory.id)
        self.anticipation.heard(memory, act.intent)
        return memory


def _in_one_run(newest_first: list[Memory], longest_pause: timedelta) -> list[Memory]:
    """The statements that lead up to the newest, back to a longer pause."""
    pauses = (later.time - earlier.time for later, earlier in pairwise(newest_first))
    length = 1 + sum(1 for _ in takewhile(lambda pause: pause <= longest_pause, pauses))
    return [memory for memory in newest_first[:length] if memory.source is Source.TOLD]
