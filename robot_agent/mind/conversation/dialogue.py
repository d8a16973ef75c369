"""Responds to a turn that is meant for the robot. It either answers the open question or is a new act."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import JOBS, QUESTIONS, Context, Interpreter, Reading
from robot_agent.dialogue.response import Response, telling
from robot_agent.mind.conversation.completing import completed, is_refusal
from robot_agent.mind.conversation.dispatch import Dispatch
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.conversation.second_reading import SecondReading
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal

_ANSWER_PATIENCE = timedelta(minutes=5)


@dataclass
class Dialogue:
    """Each of `in_context` gets a turn first, in case what has just happened gives it another meaning."""

    clock: Clock
    picture: Picture
    interpreter: Interpreter
    exchanges: Exchanges
    replies: Replies
    dispatch: Dispatch
    second_reading: SecondReading
    in_context: Sequence[Callable[[Turn], Response | None]]

    def __post_init__(self) -> None:
        self._with_model: Callable[[], None] | None = None
        self._asked_in: dict[str | None, Turn] = {}
        self.exchanges.stream.store.on_stale(self._drop_all)

    def respond(self, turn: Turn, context: Context) -> list[Response]:
        """Empty when the reply will come later."""
        exchange, self._asked_in[turn.speaker] = turn.exchange, turn
        asked, exchange.asked, exchange.held = exchange.asked or exchange.held, None, None
        if not (asked and asked.question):
            response = self._take_in_context(turn)
            return [response] if response else self._enact(turn, turn.readings, context)
        question, rest = asked.question, [each for each in turn.readings[1:] if each.act in (*JOBS, *QUESTIONS)]
        if is_refusal(question, turn):
            rest = [each for each in turn.readings if each in rest or (each.intent == "stop" and each.is_wanted)]
            return self._enact(turn, rest, context) if rest else [telling("talk.let_go", act=question.act)]
        if act := completed(question, turn, self.interpreter, context):
            return [*filter(None, [self.dispatch.handle(turn, act)]), *self._enact(turn, rest, context)]
        if response := self._take_in_context(turn):
            return [response, *self._give_up(turn, asked)]
        is_aside = all(each.act not in JOBS for each in turn.readings) and question.wanted != "yes"
        if is_aside and not asked.values.get("again"):
            exchange.held = replace(asked, values={**asked.values, "again": True}, declined=False)
            return self._enact(turn, turn.readings, context)
        is_said_afresh = any(each.intent == question.act.intent for each in turn.readings) and not question.otherwise
        given_up = [] if is_said_afresh and _is_same_request(turn, asked) else self._give_up(turn, asked)
        return [*given_up, *self._enact(turn, turn.readings, context)]

    def wait_on(self, turn: Turn) -> None:
        """For a question that was open before a restart."""
        self._asked_in[turn.speaker] = turn

    def stop_waiting(self) -> None:
        """The talk has moved on, and the request that the model was reading must not be lost."""
        if self._with_model:
            self._with_model()

    def propose(self) -> Iterable[Proposal]:
        """A question that gets no answer is given up aloud."""
        for speaker, turn in list(self._asked_in.items()):
            asked = turn.exchange.asked
            if self.clock.is_due(turn.exchange.active_at + _ANSWER_PATIENCE) if asked else not self._with_model:
                del self._asked_in[speaker]
                turn.exchange.asked = None
                responses = self._give_up(replace(turn, now=self.clock.now), asked) if asked else []
                if speaker in self.picture.present and not self.clock.is_quiet_hours():
                    self.replies.say_all(responses, speaker)
        return ()

    def _take_in_context(self, turn: Turn) -> Response | None:
        return next(filter(None, (take(turn) for take in self.in_context)), None)

    def _give_up(self, turn: Turn, asked: Response) -> list[Response]:
        question = asked.question
        if question and question.otherwise:
            return [each for each in [self.dispatch.handle(turn, question.otherwise)] if each and not each.question]
        if question is None or question.wanted == "yes" or (asked.declined and question.wanted == "where"):
            return []
        return [telling("talk.dropped", act=question.act)]

    def _enact(self, turn: Turn, readings: Sequence[Reading], context: Context) -> list[Response]:
        unsure = next((each for each in readings if self.second_reading.is_worthwhile(each)), None)
        if unsure is None:
            return self.dispatch.enact(turn, readings)

        def enact(read: Reading) -> None:
            self._with_model = None
            settled = [read if each is unsure else each for each in readings]
            self.replies.say_all(self.dispatch.enact(replace(turn, now=self.clock.now), settled), turn.speaker)

        self._with_model = lambda: enact(unsure)
        self.second_reading.read(unsure, context, enact)
        return []

    def _drop_all(self) -> None:
        self._with_model = None
        self._asked_in.clear()


def _is_same_request(turn: Turn, asked: Response) -> bool:
    """Said again in full, the request needs no word about its first try."""
    what = getattr(asked.question and asked.question.act, "what", "")
    return not what or any(what.lower() in each.text.lower() for each in turn.readings)
