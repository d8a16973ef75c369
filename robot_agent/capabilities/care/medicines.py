"""Takes in what people say of their doses, and answers from that log. It gives no advice on them."""

from dataclasses import dataclass
from datetime import timedelta

from robot_agent.capabilities.questions.asking import Questions
from robot_agent.capabilities.reminders.setting import Reminders, SetReminder
from robot_agent.capabilities.statements import Statements
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import JOBS, Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import DAILY, When
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Source
from robot_agent.mind.care.doses import Dose, Doses
from robot_agent.mind.care.held_concerns import HeldConcerns
from robot_agent.mind.conversation.rescue import CallForHelp
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.likeness import likeness_by_kind

_JUST_ASKED = timedelta(minutes=5)
_EARLY, _LATE = timedelta(hours=3), timedelta(hours=6)
_SAID_AGAIN = timedelta(minutes=15)
_WEEK = timedelta(days=7)
_BY_SHORT_ANSWER = {"chat.yes": "inform.taken", "chat.no": "inform.not_taken", "chat.maybe": "inform.not_taken"}


class OfDoses(Act):
    """`what` is a medicine's own name, if one was said."""

    who: tuple[Named, ...] = ()
    what: str = ""
    when: When = When()


class TellRegimen(OfDoses):
    intents = ("inform.regimen",)


class Watch(Act):
    intents = ("inform.watch",)


class TellOfDose(OfDoses):
    intents = ("inform.taken", "inform.not_taken", "inform.refused")


class AskOfDoses(OfDoses):
    intents = ("ask.taken",)


class AskForDosing(Act):
    intents = ("ask.dosing",)


@dataclass
class Medicines:
    scribe: Scribe
    gate: Gate
    language: Language
    doses: Doses
    held_concerns: HeldConcerns
    reminders: Reminders
    statements: Statements
    questions: Questions
    lexicon: Lexicon

    @handles(TellRegimen)
    def offer(self, turn: Turn, act: TellRegimen) -> Response:
        """A carer who gives the hours wants them kept. Anyone else may only be making conversation."""
        if not (act.what and act.when) or turn.role == "guest":
            return self.statements.take_in(turn, act)
        reminder = SetReminder(**vars(act)).but(intent="remind.dose", when=act.when.completed_by(DAILY))
        if turn.role == "carer" and act.who:
            return self.reminders.set(turn, reminder)
        self.statements.take_in(turn, act)
        return asking("medicines.offer", reminder, "yes")

    @handles(Watch)
    def watch(self, turn: Turn, _: Watch) -> Response:
        if any(self.doses.coming(name) for name in self.scribe.household.residents) and turn.role != "guest":
            return telling("medicines.watching")
        return declining("medicines.none_to_watch")

    def take_answer(self, turn: Turn) -> Response | None:
        """A bare yes or no, just after the robot has asked."""
        first = turn.readings[0]
        is_bare = all(
            each.act not in (*JOBS, "ask", "tool") and each.intent not in TellOfDose.intents for each in turn.readings
        )
        if not (is_bare and first.intent in _BY_SHORT_ANSWER and self._just_asked(turn, turn.speaker)):
            return None
        embedder = self.scribe.journal.stream.embedder
        likeness = likeness_by_kind(embedder, self.language.likenesses("assents"), first.text)
        intent = "inform.not_taken" if likeness["will"] > likeness["have"] else _BY_SHORT_ANSWER[first.intent]
        return self.log(turn, TellOfDose(intent=intent, text=turn.text, confidential=first.confidential))

    @handles(TellOfDose)
    def log(self, turn: Turn, act: TellOfDose) -> Response | None:
        person = self._person(turn, act)
        near = [each for each in self._all(person) if -_EARLY <= turn.now - each.due <= _LATE]
        near = _in_part(near, act.when) if not act.when.day or act.when.day == turn.now.date() else []
        named = near if act.confirmed else _named(near, act.what, self.lexicon)
        unsettled = [each for each in named if each.outcome != "taken"]
        if not named and act.intent == "inform.taken" and (asked := self._just_asked(turn, person)):
            return asking("medicines.is_it_this", act, "yes", dose=asked[0])
        if not named or (turn.role == "guest" and person == turn.speaker):
            return self.statements.take_in(turn, act)
        if act.intent == "inform.not_taken":
            return telling("medicines.not_yet") if unsettled else self._take_back(turn, act, named[-1])
        if not unsettled and act.intent == "inform.taken":
            return self._taken_already(turn, act, named[-1])
        among = unsettled or named
        nearest = min(among, key=lambda each: (each.outcome != "open" or not each.id, abs(turn.now - each.due)))
        return self._settle(turn, act, [each for each in among if each.due == nearest.due])

    @handles(AskOfDoses)
    def tell(self, turn: Turn, act: AskOfDoses) -> Response:
        person = self._person(turn, act, is_asked=True)
        known = _named([each for each in self._all(person) if self.gate.may_say(each.records)], act.what, self.lexicon)
        if not known:
            return self.questions.answer(turn, act.text)
        logged, today = _in_part([each for each in known if each.id], act.when), turn.now.date()
        if days := act.when.dates():
            found = [each for each in logged if each.due.date() in days]
        elif person == turn.speaker or act.when.part:
            found = [each for each in logged if each.due.date() == today] or logged[-1:]
        else:
            found = [each for each in logged if turn.now - each.due < _WEEK]
        evidence = tuple(dict.fromkeys(record for each in found or known for record in each.records))
        coming = next((each for each in known if not each.id), None)
        return telling("medicines.log", evidence, doses=found, coming=coming, listener=turn.speaker, now=turn.now)

    @handles(AskForDosing)
    def refuse_advice(self, _: Turn, __: AskForDosing) -> Response:
        return declining("medicines.no_advice")

    def _settle(self, turn: Turn, act: TellOfDose, doses: list[Dose]) -> Response:
        is_taken = act.intent == "inform.taken"
        sources = tuple(dict.fromkeys(record for each in doses for record in each.records))
        record = self.scribe.remember(turn, Source.TOLD, act.text, confidential=act.confidential, goes_on_from=sources)
        for dose in doses:
            if act.confidential:
                self.doses.stop_asking(dose)
            else:
                self.doses.settle(dose, "taken" if is_taken else "refused", turn.speaker, record.id)
        if act.confidential:
            return telling("medicines.in_confidence")
        if not is_taken:
            text = self.language.say("medicines.refusal", doses=doses, now=turn.now)
            self.held_concerns.hold(text, record.id, turn.speaker)
        if not self.gate.may_say([record.id]):
            return telling("medicines.noted")
        return telling("medicines.taken" if is_taken else "medicines.refused", doses=doses, listener=turn.speaker)

    def _take_back(self, turn: Turn, act: TellOfDose, dose: Dose) -> Response:
        record = self.scribe.remember(turn, Source.TOLD, act.text, goes_on_from=dose.records)
        self.doses.settle(dose, "open", turn.speaker, record.id)
        return telling("medicines.taken_back")

    def _taken_already(self, turn: Turn, act: TellOfDose, dose: Dose) -> Response:
        """Said again much later, it may be a second dose."""
        if not (dose.told_at and self.gate.may_say(dose.records)) or turn.now - dose.told_at < _SAID_AGAIN:
            return telling("medicines.noted")
        twice = CallForHelp(intent="help", text=self.language.say("medicines.twice", dose=dose))
        return asking("medicines.twice_over", twice, "yes", dose=dose, listener=turn.speaker, now=turn.now)

    def _all(self, person: str | None) -> list[Dose]:
        return [*self.doses.logged(person), *self.doses.coming(person)]

    def _just_asked(self, turn: Turn, person: str | None) -> list[Dose]:
        """Those that the robot has spoken of since its last reply to anything else."""
        last = turn.exchange.last_reply
        return [
            each
            for each in self.doses.logged(person)
            if each.outcome == "open"
            and (at := self.doses.asked_at(each))
            and turn.now - at < _JUST_ASKED
            and (last is None or each.record_id in last.evidence)
        ]

    def _person(self, turn: Turn, act: OfDoses, *, is_asked: bool = False) -> str | None:
        """ "She" and "Mum" are the one other person who has doses, if there is only one."""
        if known := next((each.known for each in act.who if each.known), None):
            return known
        others = [name for name in self.scribe.household.residents if name != turn.speaker and self._all(name)]
        is_of_another = bool(act.who) or (is_asked and turn.role == "carer")
        return (others[0] if len(others) == 1 else None) if is_of_another else turn.speaker


def _named(doses: list[Dose], name: str, lexicon: Lexicon) -> list[Dose]:
    """Those whose names share the most with `name`, so that "heart pills" are not "water pills"."""
    shared = [len(lexicon.stems(name) & lexicon.stems(each.medicine)) for each in doses]
    return [each for each, count in zip(doses, shared, strict=True) if not name or count == max(1, *shared)]


def _in_part(doses: list[Dose], when: When) -> list[Dose]:
    return [each for each in doses if when.is_in_part(each.due.time())]
