"""Hands each reading to its capability. Only what is asked for, and understood whole, is carried out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from robot_agent.dialogue.acts import Act, handlers_of
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import JOBS, SKILL, Reading, Slots, Stance, act_of
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.mind.conversation.completing import corrected

Handler = Callable[[Turn, Act], Response | None]
_CORRECTABLE_FOR = timedelta(minutes=3)
_SHORT_ANSWERS = ("chat.yes", "chat.no", "chat.never_mind")
# With nothing asked, these would not be understood.
_BARE_ANSWERS = ("chat.fragment", "chat.introduce")
# A bare "no" is enough for a message, which cannot be unsaid later.
_CALLED_OFF_BY = {"chat.never_mind": ("remind", "relay"), "chat.no": ("relay",)}
# These cannot be done at all, or never wait.
_NEVER_CONFIRMED = ("manipulate", "stop")


def acts_by_intent(capabilities: Iterable[type]) -> dict[str, type[Act]]:
    return {intent: act for each in capabilities for act, _ in handlers_of(each) for intent in act.intents}


def _is_fresh(turn: Turn) -> bool:
    return turn.exchange.acted_at is not None and turn.now - turn.exchange.acted_at <= _CORRECTABLE_FOR


class Dispatch:
    def __init__(self, capabilities: Sequence[object]) -> None:
        self.acts = acts_by_intent(type(each) for each in capabilities)
        self._handlers: dict[tuple[type[Act], Stance], Handler] = {
            key: partial(method, each) for each in capabilities for key, method in handlers_of(type(each)).items()
        }
        self.acts_by_name = {act.__name__: act for act, _ in self._handlers}

    def enact(self, turn: Turn, readings: Sequence[Reading]) -> list[Response]:
        """Of several questions back, the first is put and the other requests are given up aloud."""
        responses: list[Response] = []
        readings = [each for each in readings if each.intent not in _SHORT_ANSWERS] or readings[:1]
        for place, reading in enumerate(readings, 1):
            turn.exchange.things = reading.slots.things or (turn.exchange.things if place > 1 else ())
            response = self._respond(turn, reading)
            turn.exchange.person = next(iter(reading.slots.people), turn.exchange.person)
            # "I have a spare ticket. Who would like it?" wants an answer, not thanks and then an answer.
            is_beside_more = place < len(readings) or any(each.act in JOBS for each in readings)
            is_preamble = reading.act == "inform" and is_beside_more and not reading.confidential
            if response and response.question and any(each.question for each in responses):
                responses.append(telling("talk.dropped", act=response.question.act))
            elif response and not (is_preamble and response.key == "statements.noted"):
                responses.append(response)
        return responses

    def handle(self, turn: Turn, act: Act) -> Response | None:
        response = self._handlers[type(act), Stance.ASKED_FOR](turn, act)
        if act.act != "chat":
            turn.exchange.last_act, turn.exchange.acted_at = act, turn.now
        return response

    def _respond(self, turn: Turn, reading: Reading) -> Response | None:
        last = turn.exchange.last_act
        if reading.intent == "ask.likewise" and last and last.act == "agenda" and (again := corrected(last, reading)):
            return self.handle(turn, again)
        is_called_off = last and last.act in _CALLED_OFF_BY.get(reading.intent, ()) and not turn.exchange.wondered
        if is_called_off and _is_fresh(turn):
            return self._as(turn, reading, "cancel")
        if reading.intent in _BARE_ANSWERS and turn.exchange.wondered and not reading.is_question:
            return self._as(turn, reading, "chat")
        if reading.intent == "chat.fragment":
            return self._correct(turn, reading)
        act = self._act(reading)
        if reading.stance is Stance.FORBIDDEN:
            heed = self._handlers.get((type(act), Stance.FORBIDDEN))
            return (heed and heed(turn, act)) or telling("talk.forbidden")
        if reading.stance is Stance.ASKED_ABOUT:
            if answer := self._handlers.get((type(act), Stance.ASKED_ABOUT)):
                return answer(turn, act)
            if reading.act in ("remind", "relay"):
                return self._as(turn, reading, "ask.delivered")
            return self._as(turn, replace(reading, slots=Slots()), "ask")
        if reading.stance is Stance.REPORTED or reading.rivals:
            return self._ask_first(turn, reading, act)
        if (reading.act in JOBS or reading.intent == SKILL) and reading.intent not in _NEVER_CONFIRMED:
            slots, taken = reading.slots, act.slot_names()
            if slots.condition and "condition" not in taken:
                return asking("talk.condition", act, "yes", act=act, condition=slots.condition)
            if slots.when.unread and reading.act not in ("remind", "change", "list"):
                return asking("talk.unread", act, "yes", act=act, words=slots.when.unread)
            if slots.when.names_a_time and "when" not in taken and reading.act != "list":
                return asking("talk.only_now", act, "yes", act=act)
        return self.handle(turn, act)

    def _ask_first(self, turn: Turn, reading: Reading, act: Act) -> Response | None:
        """It may be news as well, which must not be lost while the robot asks."""
        idle = next((each for each in reading.rivals if act_of(each) not in JOBS), None)
        if reading.intent == "manipulate":
            return self._as(turn, reading, "inform" if reading.stance is Stance.REPORTED else idle or reading.intent)
        if reading.act != "forget" and (reading.stance is Stance.REPORTED or act_of(idle or "") == "inform"):
            self._as(turn, reading, "inform")
        return asking("talk.reported" if reading.stance is Stance.REPORTED else "talk.unsure", act, "yes", act=act)

    def _correct(self, turn: Turn, fragment: Reading) -> Response | None:
        if (last := turn.exchange.last_act) and _is_fresh(turn):
            if act := corrected(last, fragment):
                return self.handle(turn, act)
            if last.act == "inform":
                return self._as(turn, fragment, "inform.correct")
            if last.act == "ask":
                slots = fragment.slots.model_copy(update={"what": fragment.slots.what or fragment.text})
                return self._as(turn, replace(fragment, slots=slots), "ask.likewise")
        return replace(declining("talk.not_understood"), asks=True)

    def _as(self, turn: Turn, reading: Reading, intent: str) -> Response | None:
        return self.handle(turn, self._act(replace(reading, intent=intent)))

    def _act(self, reading: Reading) -> Act:
        return self.acts[reading.intent].of(reading)
