"""Reads an utterance once, into readings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from robot_agent import locales
from robot_agent.civil_time import Zone
from robot_agent.dialogue.reading import (
    CRY,
    JOBS,
    MAX_UTTERANCE_CHARS,
    SKILL,
    Context,
    Reading,
    Slots,
    Stance,
    act_of,
)
from robot_agent.dialogue.timing import DAILY
from robot_agent.home.layout import Home
from robot_agent.locales.reading.clauses import amended, without_topic
from robot_agent.locales.reading.devices import Devices
from robot_agent.locales.reading.lists import entries_in
from robot_agent.locales.reading.names import Names
from robot_agent.locales.reading.resolving import REMINDERS, leaning_on, resolve
from robot_agent.locales.reading.skills import Skills
from robot_agent.locales.reading.taught import Taught
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.locales.tagger import Part, shared_tagger
from robot_agent.memory.words import words
from robot_agent.skills.custom import SkillSettings

_SURE = 0.7
_POSSIBLE_JOB = 0.3
_RIVAL = 0.05
_PLEA = 0.25
_DESPAIR, _LONELY, _CODE = 0.35, 0.25, 0.15
# Below this, a finer kind of talk or news counts as the plain kind.
_LIKELY = 0.45
# News that is taken for small talk is lost, so a modest chance of it is enough.
_MAY_BE_NEWS = 0.25
_PLEAS = ("inform.confide", "inform.confide_next")
_TAKING_BACK = ("cancel", "cancel.part", "forget", "forget.own", "chat.never_mind", "inform.confide")
# Each of these is acted on, so it is not run into the statements around it.
_APART = tuple(f"inform.{kind}" for kind in ("despair", "safe", "regimen", "taken", "not_taken", "refused"))
_IDLE = ("chat", "other", "other.knowledge")
_OF_PEACE = "inform.undisturbed"
_COURTESIES = ("chat", "chat.hello", "chat.how", "chat.bye", "chat.night", "chat.thanks", "chat.maybe")
_NEVER_A_SKILL = ("help", "stop", "relay", "remind", "cancel", "change", "forget")


class TaggedInterpreter:
    def __init__(
        self,
        tongue: Tongue,
        home: Home | None,
        robot_name: str,
        phrases: Mapping[str, Sequence[str]],
        skills: Mapping[str, SkillSettings],
    ) -> None:
        self._tongue, self._robot_name = tongue, robot_name
        self._tagger, self._names = shared_tagger(locales.adapter_file(tongue.lexicon.code)), Names(tongue, home)
        self._devices, self._taught = Devices(tongue, home), Taught(tongue, phrases, self._tagger.intents)
        self._skills = Skills(tongue, skills, self._names, Zone(home.timezone if home else None))
        self._reflexes = {word: intent for intent in ("stop", "help") for word in tongue.cues[intent]}
        self.amended, self.without_topic = partial(amended, tongue), partial(without_topic, tongue)
        self.argument = self._skills.argument

    def interpret(self, utterance: str, context: Context) -> list[Reading]:
        spoken, is_named = self._tongue.tidy(utterance[:MAX_UTTERANCE_CHARS]), False
        for name in (self._robot_name, *self._tongue.cues["robot"]):
            spoken, is_called = self._tongue.without_name(spoken, name)
            is_named |= is_called
        said = set(words(spoken))
        silence = "chat.hello" if is_named else "other"
        if len(said) <= 1 and (intent := self._reflexes.get(said.pop()) if said else silence):
            return [Reading(intent=intent, text=spoken, danger=float(intent == "help"), names_robot=is_named)]
        readings: list[Reading] = []
        parts = [(part, self._read(part, context)) for part in self._tagger.tag(spoken)]
        for part, reading in parts:
            self._add(reading, readings, part, context)
        confidential = self._tongue.speaks_of_secrecy(spoken) or any(each.confidential for _, each in parts)
        return [
            replace(
                each,
                confidential=confidential,
                danger=max(reading.danger for _, reading in parts),
                despairs=any(part.intents["inform.despair"] >= _DESPAIR for part, _ in parts),
                is_lonely=any(part.intents.get("inform.lonely", 0.0) >= _LONELY for part, _ in parts),
                holds_code=any(part.intents["inform.code"] >= _CODE for part, _ in parts),
                names_robot=is_named,
                content_words=len(self._tongue.lexicon.content_words(each.text)),
            )
            for each in _without_padding(
                [_as_secret(self._tongue, each) for each in readings] if confidential else readings
            )
        ]

    def read_as(self, intent: str, reading: Reading, spans: Mapping[str, str], context: Context) -> Reading:
        parts = self._tagger.tag(reading.text)
        said, tags = [word for part in parts for word in part.words], [tag for part in parts for tag in part.tags]
        plain = [words(word) for word in said]
        for tag, span in spans.items():
            wanted = [words(word) for word in span.split()]
            at = next((at for at in range(len(said)) if plain[at : at + len(wanted)] == wanted), None)
            if tag not in tags and at is not None:
                tags[at : at + len(wanted)] = [each or tag for each in tags[at : at + len(wanted)]]
        slots = self._resolve(intent, Part(tuple(said), tuple(tags), {}, {}, 0.0), context)
        return replace(reading, intent=intent, slots=slots, rivals=())

    def _resolve(self, intent: str, part: Part, context: Context) -> Slots:
        return resolve(self._tongue, intent, part, self._names, self._devices, context)

    def _of_the_whole(self, reading: Reading, context: Context) -> Slots:
        """The room and the hours may be in one sentence, and the wish for peace in another."""
        slots, when = (
            self.read_as(reading.intent, reading, {}, context).slots,
            self._tongue.find_when(reading.text, context.now)[0],
        )
        return slots if slots.when else slots.model_copy(update={"when": when})

    def _read(self, part: Part, context: Context) -> Reading:
        text = _without_plea(self._tongue, part)
        taught = self._taught.intent(text, " ".join(part.spans("")))
        chances = {taught: 1.0} if taught else part.intents
        is_question = text.endswith("?") or self._tongue.mood(text) == "question"
        intent, confidence, rivals = _choice(
            chances, is_statement=not is_question and len(self._tongue.lexicon.content_words(text)) >= 2
        )
        stance = max(part.stances, key=part.stances.__getitem__)
        slots = self._resolve(intent, part, context)
        if act_of(intent) not in _NEVER_A_SKILL and (for_skill := self._skills.read(text, slots, context)):
            intent, rivals, slots = SKILL, (), for_skill
        elif act_of(intent) not in JOBS:
            stance = Stance.ASKED_FOR
        elif _POSSIBLE_JOB <= part.stances[Stance.ASKED_FOR] < _SURE and not taught:
            stance, rivals = Stance.ASKED_FOR, rivals or (intent,)
        if taught and stance is not Stance.FORBIDDEN:
            stance = Stance.ASKED_FOR
        return Reading(
            intent=intent,
            text=text,
            slots=slots,
            stance=stance,
            confidence=confidence,
            rivals=rivals if stance is Stance.ASKED_FOR else (),
            danger=max(chances.get("help", 0.0), part.intents["help"]),
            confidential=max(part.plea, sum(chances.get(each, 0.0) for each in _PLEAS)) >= _PLEA,
            takes_back=sum(chances.get(each, 0.0) for each in _TAKING_BACK) + part.stances[Stance.FORBIDDEN],
            is_question=is_question,
            refers_back=act_of(intent) == "inform" and self._tongue.refers_back(text),
        )

    def _add(self, reading: Reading, readings: list[Reading], part: Part, context: Context) -> None:
        """A statement goes on from the statement or message before it, and a request may lean on either."""
        last = readings[-1] if readings else None
        goes_on_news = last and last.is_news and last.intent not in _APART and reading.intent not in _APART
        if last and reading.is_news and (goes_on_news or last.intent == "relay"):
            slots = last.slots.model_copy(update={"what": f"{last.slots.what}. {reading.text}".strip(" .")})
            is_finer = last.intent == "inform" or reading.intent in ("inform.worry", "inform.big_day", _OF_PEACE)
            readings[-1] = replace(
                last,
                intent=reading.intent if goes_on_news and is_finer else last.intent,
                text=f"{last.text} {reading.text}",
                slots=slots if last.act == "relay" else last.slots,
            )
            if readings[-1].intent == _OF_PEACE:
                readings[-1] = replace(readings[-1], slots=self._of_the_whole(readings[-1], context))
            return
        if last and (whole := _completing(last, reading)):
            readings[-1] = whole
            return
        if last and last.slots.people and any(not each.words for each in reading.slots.who):
            slots = self._resolve(reading.intent, part, replace(context, last_person=last.slots.people[0]))
            reading = replace(reading, slots=slots)
        told = last.text if last and last.is_news else context.just_told
        if leaning := leaning_on(self._tongue, told, reading.intent, reading.slots, context):
            reading = replace(reading, slots=leaning, refers_back=True)
        elif reading.intent == "list.add" and told and not reading.slots.entries:
            entries = tuple(
                entry for each in self._tagger.tag(f"{told} {reading.text}") for entry in entries_in(self._tongue, each)
            )
            reading = replace(reading, slots=reading.slots.model_copy(update={"entries": entries}), refers_back=True)
        # A message is taken to its person anyway.
        if last and (last.act, reading.act) == ("find", "relay") and last.slots.people == reading.slots.people != ():
            readings.pop()
        readings.append(reading)


def _completing(first: Reading, second: Reading) -> Reading | None:
    """As one request, where the second part only supplies what the first lacks."""
    had, more = first.slots, second.slots
    if first.act == "relay" and had.who and not had.what and not more.people and second.act != "inform":
        is_message = second.act == "relay"
        changes: dict[str, object] = {"what": more.what if is_message else second.text}
        intent = second.intent if is_message else first.intent
    elif first.intent == "inform.regimen" and second.intent in ("inform.watch", *REMINDERS) and not more.when.clocks:
        when, who = had.when.completed_by(more.when).completed_by(DAILY), had.who if had.people else more.who or had.who
        changes, intent = {"when": when, "who": who}, "remind.dose"
    elif (first.intent, second.intent) == ("remind.dose", "inform.watch"):
        # A single reminder is not logged, so whoever asked is told if it goes unanswered.
        changes, intent = {"insists": had.insists or not had.when.rule}, first.intent
    elif first.act == "remind" and second.intent in REMINDERS and not (more.what or more.who or more.when.names_a_time):
        changes, intent = {"when": had.when.completed_by(more.when)}, first.intent
    else:
        return None
    text, slots = f"{first.text} {second.text}", had.model_copy(update=changes)
    return replace(first, intent=intent, text=text, slots=slots) if second.stance is Stance.ASKED_FOR else None


def _choice(chances: Mapping[str, float], *, is_statement: bool) -> tuple[str, float, tuple[str, ...]]:
    """The intent, the chance of its act, and its rivals if it is a job that may not be meant."""
    if chances.get("help", 0.0) >= CRY:
        return "help", chances["help"], ()
    by_act: dict[str, float] = defaultdict(float)
    best: dict[str, str] = {}
    for intent in sorted(chances, key=chances.__getitem__):
        if intent != "help":
            by_act[act_of(intent)] += chances[intent]
            best[act_of(intent)] = intent
    acts = sorted(by_act, key=by_act.__getitem__, reverse=True)
    job = next((act for act in acts if act in JOBS and by_act[act] >= _POSSIBLE_JOB), None)
    if job and by_act[job] < _SURE:
        others = [best[act] for act in acts if act != job and by_act[act] >= _RIVAL]
        return best[job], by_act[job], (best[job], *others[:2])
    is_news = is_statement and best[acts[0]] in _IDLE and by_act["inform"] >= _MAY_BE_NEWS
    act = "inform" if is_news else acts[0]
    is_a_guess = act in ("chat", "inform") and chances[best[act]] < (_SURE if best[act] == "inform.worry" else _LIKELY)
    return act if is_a_guess else best[act], by_act[act], ()


def _without_plea(tongue: Tongue, part: Part) -> str:
    """A plea in the middle stays, since the sentence would not stand without it."""
    kept = [at for at, tag in enumerate(part.tags) if tag != "plea"]
    if len(kept) == len(part.tags) or len(tongue.lexicon.content_words(" ".join(part.words[at] for at in kept))) < 2:
        return " ".join(part.words)
    said = list(part.words[kept[0] : kept[-1] + 1])
    while kept[-1] + 1 < len(part.words) and said[-1].lower() in tongue.cues["before_a_plea"]:
        said.pop()
    return " ".join(said[1:] if kept[0] and said[0].lower() in tongue.cues["after_a_plea"] else said).strip(" ,:")


def _as_secret(tongue: Tongue, reading: Reading) -> Reading:
    """What is said in confidence is no small talk."""
    is_idle = reading.intent in _IDLE or (reading.act in JOBS and reading.stance is Stance.REPORTED)
    if not is_idle or reading.is_question:
        return reading
    intent = "inform" if len(tongue.lexicon.content_words(reading.text)) >= 2 else _PLEAS[0]
    return replace(reading, intent=intent, stance=Stance.ASKED_FOR)


def _without_padding(readings: list[Reading]) -> list[Reading]:
    """ "Thanks. Now go home." is one request, and a plea beside its secret has done its work."""
    readings = [each for each in readings if each.intent not in _COURTESIES] or readings[-1:]
    has_secret = any(each.is_news or each.act in ("remind", "relay", "list") for each in readings)
    is_spent = (
        has_secret and each.intent in _PLEAS and not (each.slots.what or each.slots.means_all) for each in readings
    )
    return [each for each, goes in zip(readings, is_spent, strict=True) if not goes]
