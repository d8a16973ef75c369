"""From an utterance to the requests in it."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import pairwise, zip_longest

from robot_agent.dialogue.confidences import without_plea
from robot_agent.dialogue.intents import Guess, IntentClassifier, act_of
from robot_agent.dialogue.repairs import repaired
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import bare, mood, split_sentences, stated, tidy, without_name
from robot_agent.dialogue.slots import Slots
from robot_agent.home.layout import Home
from robot_agent.memory.words import content_words
from robot_agent.models.embedder import Embedder

MAX_UTTERANCE_CHARS = 2000
_MAX_SENTENCES = 12
_JOINT = re.compile(r",? (?:and then|and also|and after that|and|then) |, ", re.IGNORECASE)
_TASKS = (
    "go_to",
    "find",
    "follow",
    "check",
    "stop",
    "dock",
    "relay",
    "remind",
    "cancel",
    "forget",
    "manipulate",
)
_CARRY_WORDS = ("relay", "remind")
_WISH = re.compile(
    r"\bi(?:'d| would)? (?:want|need|like|love) to\b|\bi (?:wonder|was wondering|can't remember)\b", re.I
)
_COURTESIES = ("chat", "chat.hello", "chat.how", "chat.bye", "chat.thanks", "chat.yes", "chat.no", "chat.again")
_ANY_ROBOT = "robot"
_TAG = re.compile(r"(?:would|will|could|can|won't) you\W*", re.IGNORECASE)
_OPENS_WITH_TIME = re.compile(r"(?!.*\b(?:remind|tell|ask|wake)\b)(?:every|each|at|on|in|tomorrow|tonight)\b", re.I)
_RECALL = re.compile(
    r"(?:remind|tell) me,? (?:again,? )?(?:what|where|who|which|why|how|when (?!i\b|we\b|you\b|it\b))"
    r"|tell me (?:the|our) ",
    re.IGNORECASE,
)
_SURE = 0.6
# News that is taken for something else is lost, so a small chance of it is enough.
_MAY_BE_NEWS = 0.03
_RIVAL = 0.15
_CRY_FOR_HELP, _POSSIBLE_CRY = 0.5, 0.35


class Understanding:
    def __init__(self, embedder: Embedder, home: Home, robot_name: str, phrases: Mapping[str, Sequence[str]]) -> None:
        self.classifier = IntentClassifier(embedder, phrases, home.residents)
        self.slots = Slots(home)
        self._robot_name, self._names = robot_name, list(home.residents)
        # The simulator's residents hear the same news over and over. A robot must not keep people's words like this.
        self.holds_plea = lru_cache(maxsize=4096)(lambda sentence: without_plea(stated(sentence), self.classifier)[1])

    def names_robot(self, text: str) -> bool:
        return any(without_name(tidy(text), name)[1] for name in (self._robot_name, _ANY_ROBOT))

    def is_cry_for_help(self, text: str) -> bool:
        return self._chance_of_cry(text) >= _CRY_FOR_HELP

    def may_be_cry_for_help(self, text: str) -> bool:
        """Too unsure for an alert, and too likely to pass over without asking."""
        return self._chance_of_cry(text) >= _POSSIBLE_CRY

    def _chance_of_cry(self, text: str) -> float:
        sentences = split_sentences(self._spoken(text))[:_MAX_SENTENCES]
        return max((self.classifier.classify(bare(each)).chances["help"] for each in sentences), default=0.0)

    def requests(self, text: str, now: datetime) -> list[Request]:
        """At least one, in the order spoken."""
        spoken = self._spoken(text)
        if not re.search(r"\w", spoken):
            return [Request(intent="chat.hello" if self.names_robot(text) else "other", text=text)]
        sentences = split_sentences(spoken)
        sentences[_MAX_SENTENCES:] = filter(None, [" ".join(sentences[_MAX_SENTENCES:])])
        requests: list[Request] = []
        confidential = False
        for sentence in sentences:
            rest, is_plea = without_plea(repaired(sentence, self._names), self.classifier)
            confidential |= is_plea
            for part in self._parts(rest) if rest else ():
                request = self._request(part, is_plea)
                if requests and request.intent == "inform" and requests[-1].act in ("inform", "relay"):
                    requests[-1].text += f" {part}"
                else:
                    requests.append(request)
        # "Thanks. Now go home." is one request with some courtesy.
        requests = [each for each in requests if each.intent not in _COURTESIES] or requests[-1:]
        if confidential and not any(each.act in ("inform", "ask", "forget", *_CARRY_WORDS) for each in requests):
            requests = [
                *(each for each in requests if each.act in _TASKS),
                Request(intent="inform.confide", text=spoken),
            ]
        for request in requests:
            request.confidential = confidential
        filled = [self.slots.fill(request, now) for request in requests]
        for earlier, later in pairwise(filled):
            if later.act == "relay" and not later.people and re.search(r"\b(?:him|her)\b", later.text, re.IGNORECASE):
                later.people = () if later.unknown_person else earlier.people[:1]
        # A message is taken to its person anyway.
        return [each for each, after in zip_longest(filled, filled[1:]) if not _only_seeks_addressee(each, after)]

    def read_as(self, intent: str, request: Request, now: datetime) -> Request:
        """The same words with their slots filled for `intent`, once that has been chosen among the rivals."""
        return self.slots.fill(Request(intent=intent, text=request.text, confidential=request.confidential), now)

    def _spoken(self, text: str) -> str:
        return without_name(without_name(tidy(text[:MAX_UTTERANCE_CHARS]), self._robot_name)[0], _ANY_ROBOT)[0]

    def _guess(self, text: str) -> Guess:
        return self.classifier.classify(bare(text))

    def _request(self, text: str, beside_plea: bool) -> Request:
        guess = self._guess(text)
        intent, form = guess.intent, mood(text)
        is_substantial = len(content_words(text)) >= 2
        if intent == "inform.confide" or (
            beside_plea and form != "question" and act_of(intent) not in (*_CARRY_WORDS, "forget")
        ):
            intent = "inform" if is_substantial or act_of(intent) != "chat" else intent
        elif (intent == "inform" and form == "question") or (
            intent in ("remind", "relay") and _RECALL.match(bare(text))
        ):
            intent = "ask"
        elif intent == "help" and guess.confidence < _CRY_FOR_HELP:
            intent = "inform" if form == "statement" else "chat"
        elif form == "statement" and is_substantial and not _WISH.search(text):
            is_doubtful = guess.confidence < _SURE and guess.chances["inform"] > 0.1
            is_idle = act_of(intent) in ("other", "ask", "agenda") and guess.chances["inform"] > _MAY_BE_NEWS
            intent = "inform" if is_doubtful or is_idle else intent
        return Request(intent=intent, text=text, confidence=guess.confidence, rivals=_rivals(intent, guess))

    def _parts(self, sentence: str) -> list[str]:
        """Split "go to the hall and tell Ada that tea is ready", but not "remind me to stop and rest"."""
        for joint in list(_JOINT.finditer(sentence))[:4]:
            left, right = sentence[: joint.start()], sentence[joint.end() :]
            if (len(bare(left).split()) < 2 and bare(left).lower() != "stop") or _TAG.fullmatch(right):
                continue
            first, second = self._guess(left), self._guess(right)
            if min(first.confidence, second.confidence) < _SURE or act_of(first.intent) not in (*_TASKS, "inform"):
                continue
            if _is_separate(act_of(first.intent), act_of(second.intent), bare(left), right):
                return [left, *self._parts(right)]
        return [sentence]


def _only_seeks_addressee(request: Request, after: Request | None) -> bool:
    return bool(
        after and request.people and (request.act, after.act, after.people) == ("find", "relay", request.people)
    )


def _rivals(intent: str, guess: Guess) -> tuple[str, ...]:
    if guess.confidence >= _SURE or intent in ("stop", "help"):
        return ()
    likely = sorted(guess.chances, key=guess.chances.__getitem__, reverse=True)
    others = [each for each in likely if each not in (intent, "stop", "help") and guess.chances[each] >= _RIVAL]
    return (intent, *others[:2]) if others else ()


def _is_separate(first_act: str, second_act: str, first: str, second: str) -> bool:
    if first_act in _CARRY_WORDS:
        is_another = re.match(r"(?:remind|tell|ask|let) (?!me know|me what)\w+ \w", bare(second), re.IGNORECASE)
        return bool(is_another and not _OPENS_WITH_TIME.match(first)) or (second_act == "dock" and "your" in second)
    is_part_of_first = re.match(
        r"(?:tell|let) me\b|(?:wait|stay) there|come back(?! to the)", bare(second), re.IGNORECASE
    )
    return not is_part_of_first and second_act in (*_TASKS, "ask") and mood(second) != "statement"
