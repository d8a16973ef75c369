"""Danger in what people say: calls for help, asks when in doubt, and hears the answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import JOBS, POSSIBLE_CRY, QUESTIONS
from robot_agent.dialogue.response import Response, asking, telling
from robot_agent.memory.record import Source
from robot_agent.mind.care.checks import Check, Checks
from robot_agent.mind.care.emergency import Cry, Emergency
from robot_agent.mind.care.judging import Judge
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.scribe import Scribe

_BAD_ANSWERS = ("chat.yes", "chat.maybe")
_GOOD_ANSWERS = ("chat.no", "chat.never_mind", "inform.safe")
_NO_ANSWERS = ("chat.again", "chat.louder", "chat.slower", "chat.fragment")
_ILL = ("inform.unwell", "inform.worry")
_CAUSES = {"danger": "called", "fall": "fall", "despair": "self_harm"}
_SAME_DESPAIR = timedelta(minutes=30)


class CallForHelp(Act):
    """Somebody needs help now."""

    intents = ("help",)


class WantCompany(Act):
    """The yes to an offer to call someone."""

    intents = ()


@dataclass
class Rescue:
    scribe: Scribe
    alerts: Alerts
    manners: Manners
    language: Language
    replies: Replies
    emergency: Emergency
    checks: Checks
    judge: Judge

    def __post_init__(self) -> None:
        self._despaired_at: dict[str | None, datetime] = {}
        self._was_told: dict[str | None, bool] = {}

    @handles(CallForHelp)
    def call(self, turn: Turn, act: CallForHelp | None = None) -> None:
        self._call(Cry(turn.speaker, act.text, act.confidential) if act else self._cry(turn))

    def awaits(self, turn: Turn) -> bool:
        """Whether the turn bears on a danger, so that it need not be addressed to the robot."""
        is_all_clear = self.emergency.is_standing and any(each.intent == "inform.safe" for each in turn.readings)
        return is_all_clear or self._check(turn) is not None

    def ask(self, turn: Turn) -> Response:
        """The model may judge it an emergency before the answer comes."""
        cry = self._cry(turn)
        self.checks.open(cry, "danger")

        def call_unless_answered() -> None:
            if (check := self.checks.awaited_of(cry.person)) and check.cry == cry:
                self._call(cry)

        self._judge(cry, call_unless_answered)
        return _concerned("talk.need_help")

    def weigh(self, turn: Turn) -> None:
        """For words with only a faint chance of danger, which are answered as usual meanwhile."""
        cry = self._cry(turn)

        def ask() -> None:
            if not self.checks.awaited_of(cry.person):
                self.checks.open(cry, "danger")
                self.replies.say(_concerned("talk.need_help"), cry.person)

        self._judge(cry, ask)

    def console(self, turn: Turn) -> Response:
        """The words are kept as a confidence. The carer learns only that there is cause to call."""
        person, carers = turn.speaker, self.scribe.household.carers
        memory = self.scribe.remember(turn, Source.TOLD, turn.text, confidential=True)
        if (last := self._despaired_at.get(person)) and turn.now - last < _SAME_DESPAIR:
            return self._offer_company(turn, "care.still_here")
        self._despaired_at[person], self._was_told[person] = turn.now, False
        text = self.language.say("care.despair_notice", person=person, now=turn.now)
        self.alerts.notify("concern", text, lambda sent: self._was_told.update({person: sent}), record_id=memory.id)
        self.checks.open(Cry(person), "despair")
        is_private = turn.readings[0].confidential
        return _concerned("care.despair", person=person, carers=carers, is_private=is_private)

    def take_answer(self, turn: Turn) -> list[Response] | None:
        """None unless the turn answers the question. Other talk shows that the speaker is well enough."""
        if (check := self._check(turn)) is None:
            return None
        intents = [each.intent for each in turn.readings]
        is_unclear = intents == ["chat"] and check.doubt == "danger" and turn.readings[0].danger < POSSIBLE_CRY
        if intents[0] in _NO_ANSWERS or (is_unclear and not check.was_repeated):
            self.checks.repeated(check)
            return [_concerned(f"care.again_{check.doubt}", person=check.cry.person)]
        self.checks.close(check.cry.person)
        is_good = any(intent in _GOOD_ANSWERS for intent in intents) and intents[0] != "chat.yes"
        is_ill = check.doubt != "despair" and any(intent in _ILL for intent in intents)
        is_bad = any(intent in _BAD_ANSWERS for intent in intents) or is_ill or turn.readings[0].danger >= POSSIBLE_CRY
        is_a_request = any(each.act in (*JOBS, *QUESTIONS) and each.is_wanted for each in turn.readings)
        is_bad = is_bad or (check.doubt == "fall" and not is_a_request and self.judge.tells_of_a_fall(turn.text))
        if is_bad and not is_good and "inform.safe" not in intents:
            self._call(check.cry, _CAUSES[check.doubt])
            return []
        if is_a_request:
            return None
        if check.doubt == "despair":
            return [self._offer_company(turn, "care.answered")]
        return [Response("care.glad", expression="happy")] if is_good or check.doubt == "fall" else None

    @handles(WantCompany)
    def send_for_company(self, turn: Turn, _: WantCompany) -> None:
        def report(sent: bool) -> None:
            self.replies.say(telling("care.told", sent=sent, carers=self.scribe.household.carers), turn.speaker)

        self.alerts.notify("concern", self.language.say("care.wants_a_call", person=turn.speaker, now=turn.now), report)

    def _judge(self, cry: Cry, if_danger: Callable[[], None]) -> None:
        """A confidence is kept from the model, which may be on another machine."""
        if not cry.are_private:
            self.judge.weigh(cry.words, if_danger)

    def _offer_company(self, turn: Turn, key: str) -> Response:
        sent, carers = self._was_told.get(turn.speaker), self.scribe.household.carers
        offer = asking(key, WantCompany(intent="chat", text=""), "yes", sent=sent, carers=carers)
        return replace(offer, expression="concerned")

    def _check(self, turn: Turn) -> Check | None:
        """Another may answer for the person with a plain yes or no, but cannot dismiss their despair."""
        check = self.checks.awaited_of(turn.speaker)
        if check is None or check.cry.person == turn.speaker or (check.doubt, check.cry.person) == ("fall", None):
            return check
        intents = {each.intent for each in turn.readings}
        may_be_theirs = None in (check.cry.person, turn.speaker) or check.doubt != "despair"
        return check if "chat.yes" in intents or (may_be_theirs and intents & {*_GOOD_ANSWERS}) else None

    def _call(self, cry: Cry, cause: str = "called") -> None:
        # Whoever is in trouble must be able to talk.
        self.manners.listen_again()
        self.replies.clear()
        self.checks.close(cry.person)
        self.emergency.call_for(cry, cause)

    def _cry(self, turn: Turn) -> Cry:
        is_private = turn.readings[0].confidential or turn.exchange.expects_confidence
        cry = Cry(turn.speaker, " ".join(each.text for each in turn.readings))
        return replace(cry, are_private=is_private or self.scribe.touches_confidence(turn, turn.text))


def _concerned(key: str, **values: object) -> Response:
    return Response(key, values, asks=True, expression="concerned")
