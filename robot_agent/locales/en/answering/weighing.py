"""Decides whether one account answers a question: the same thing, the same person, the same day, the right detail."""

import re
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import pairwise

from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.accounts import Account
from robot_agent.locales.en.answering.question import Question, as_claim
from robot_agent.locales.en.answering.senses import (
    in_words_of,
    noun_phrases,
    owners,
    qualifiers,
    sense,
    senses,
    things,
    with_opposites,
)
from robot_agent.locales.en.wording.sentences import is_participle
from robot_agent.memory.words import STOP_WORDS, content_words, has_any, mentions, whole_name, words
from robot_agent.models.embedder import Embedder
from robot_agent.models.reading import find_answer, support

# Log-odds from the reader. An account with all the question's key words gets the benefit of some doubt.
_CERTAIN_MARGIN = 8.0
_COVERED_MARGIN = -6.0
_ENTAILED = 0.65
_SAME_THING = 0.89
_LEANS = 0.25
_UNCONTRADICTED = 0.1
# The cosine of "sport" and "tennis" is above this, and that of "food" and "jazz" below.
_OF_THE_KIND = 0.42
_PLAINLY_OF_THE_KIND = 0.55  # For an account that has none of the question's words.
_AKIN = 0.35
_MOST_WORDS = 16
_MODAL = re.compile(r"\b(?:might|may(?= [a-z])(?<!in may))\b", re.IGNORECASE)
_ANY = ("any", "anything", "anyone", "anybody", "anywhere", "anymore", "still", "yet")
_ANY_KIN = senses("child parent partner friend grandchild grandparent")
_RESTS = senses("lives stays goes sits hangs belongs lies meets starts fell")
_PAST = ("did", "has", "have", "had", "was", "were")
_DETAILS = {"when": cues.TIME, "where": cues.PLACE, "amount": cues.AMOUNT}
_PREPOSITIONS = "in|on|at|to|under|behind|by|with|from|for"


def gives_detail(question: Question, text: str) -> bool:
    """Whether `text` has a time for "when", a place for "where", a figure for "how much"."""
    detail = _DETAILS.get(question.word)
    if question.word == "amount" and question.has("how much", "how old"):
        text = cues.CLOCK.sub("", text)
    return detail is None or detail.search(text) is not None


class Weighing:
    def __init__(self, question: Question, names: Collection[str], today: date, embedder: Embedder) -> None:
        self.question, self._names, self._today, self._embedder = question, names, today, embedder
        self.days = cues.weekdays_meant(question.text, today)

    def of(self, question: Question) -> "Weighing":
        return Weighing(question, self._names, self._today, self._embedder)

    def covered(self, account: Account) -> frozenset[str]:
        return self.question.keys & (account.senses if self.question.word else with_opposites(account.senses))

    def covers(self, account: Account) -> bool:
        """Whether it has every key word, and so plainly speaks of what was asked."""
        question = self.question
        is_pinned = question.keys or question.refers_back or self.days & account.weekdays
        if not is_pinned or self.covered(account) != question.keys:
            return False
        pairs = [(qualifiers(question.text, key), qualifiers(account.passage, key)) for key in question.keys]
        is_another = any(asked and said - senses(question.text) and not asked & said for asked, said in pairs)
        return not is_another and not self._is_only_a_qualifier(account)

    def is_about_them(self, account: Account) -> bool:
        question, passage = self.question, account.passage
        named = [name for name in self._names if mentions(passage, name)]
        for person in question.people:
            theirs = [key for key in question.keys if person.lower() in owners(question.text, key)]
            if any((said := owners(passage, key)) and person.lower() not in said for key in theirs):
                return False
            # What is true of Ada's brother is not thereby true of Ada.
            relative = re.search(rf"\b{re.escape(person)}'s (?:\w+ )?({cues.RELATION})\b", passage)
            is_of_kin = relative and not theirs and not mentions(passage.replace(relative[0], ""), person)
            if relative and is_of_kin and not question.keys & senses(relative[1]) and question.topic is None:
                return False
            is_of_another = named or cues.RELATIVE.search(passage) or has_any(passage, "he", "she")
            is_theirs = person in named or (person == account.memory.speaker and not is_of_another)
            # "The tape is in the drawer" may be anyone's tape, but says nothing of what someone did.
            may_be_theirs = theirs and (not named or question.word == "where") and not _has_owner(passage, theirs)
            # Nor does "How do I open it?" ask about the asker.
            name = " ".join(words(person))
            is_anyone = question.has(
                f"should {name}", f"can {name}", f"how does {name}", "need to", "has to", "have to"
            )
            if not (is_theirs or may_be_theirs or (is_anyone and not named)):
                return False
        return True

    def is_on_the_day(self, account: Account) -> bool:
        if not self.days or account.weekdays:
            return not self.days or bool(self.days & account.weekdays)
        looks_back = any(word in _PAST or word.endswith("ed") for word in words(self.question.text))
        return not looks_back or account.memory.time.weekday() in self.days

    def is_only_a_wish(self, account: Account) -> bool:
        """A request, a question or an intention does not say that anything was done."""
        question = self.question
        if account.claim is None:
            return question.asks_what_was_done or not (question.word or question.topic)
        wishes = [clause[found.end() :] for clause in _clauses(account.own) if (found := cues.INTENT.search(clause))]
        covered = self.covered(account)
        return question.asks_what_was_done and bool(covered) and any(covered <= senses(wish) for wish in wishes)

    def shares_a_thing(self, account: Account) -> bool:
        """Whether it speaks of some very thing or outsider that the question names."""
        question = self.question
        if not question.proper <= account.senses or self._names_a_rival(account) or self._is_only_a_qualifier(account):
            return False
        asked = senses(question.text)
        for phrase in noun_phrases(question.text):
            keys = phrase & question.keys
            if keys and keys <= account.senses and all(qualifiers(account.passage, key) <= asked for key in keys):
                return True
        return bool(question.proper)

    def has_detail(self, account: Account) -> bool:
        return gives_detail(self.question, account.words)

    def answers(self, account: Account) -> bool:
        """May read the account with both models, which takes some 50 ms."""
        question = self.question
        if not question.proper <= account.senses or self._names_a_rival(account) or self._is_only_a_qualifier(account):
            return False
        covers, has_detail = self.covers(account) or self._says_it_shorter(account), self.has_detail(account)
        missing = frozenset() if covers else question.keys - account.senses
        lacks_a_thing = bool(missing & question.things)
        nearest = self._nearest_words(account) if missing and has_detail else None
        # With no word in common or even close, the readers grasp at straws.
        if missing and missing == question.keys and not nearest:
            return False
        if nearest and lacks_a_thing and len(missing) == 1 and _is_a_kind_of(nearest[1], nearest[0]):
            text = whole_name(nearest[0]).sub(nearest[1], question.text)
            return self.of(replace(question, text=text, keys=question.keys - missing | {sense(nearest[1])})).answers(
                account
            )
        # A thing that is like the one asked about, but no kind of it, is another thing.
        if nearest and lacks_a_thing and len(missing) == 1 and sense(nearest[1]) in things(account.passage):
            return False
        if covers and has_detail and question.word in ("when", "where"):
            return True
        if not has_detail and not (covers and question.word == "where"):
            return False
        # A doubt is kept in the retelling. Here it would only hide that the account is to the point.
        passage = _MODAL.sub("will", account.passage)
        asked = in_words_of(cues.DAY_WORDS.sub("", question.text), passage)
        for name in question.people:
            asked = asked if mentions(passage, name) else asked.replace(f"{name}'s", "the")
        if not question.word:
            return self._settles(asked, passage, covers)
        span = find_answer(asked, passage)
        found = passage[span.start : span.end]
        is_own = span.end > len(passage) - len(_MODAL.sub("will", account.own))
        if not is_own or not senses(found) - senses(asked) or not self._could_be_the_answer(found, passage):
            return False
        least_cosine = _PLAINLY_OF_THE_KIND if missing and missing == question.keys else _OF_THE_KIND
        if question.kind - account.senses and not self._is_of_the_kind(found, least_cosine):
            return covers and span.margin > _CERTAIN_MARGIN
        if covers and span.margin > _COVERED_MARGIN:
            return True
        if question.word == "why" or not has_detail:
            return False
        lead = re.search(rf"\b(?:{_PREPOSITIONS}) (?:the |a )?$", passage[: span.start])
        claim = as_claim(asked, (lead[0] if lead and question.word in _DETAILS else "") + found)
        verdict = support(passage, claim)
        if verdict.entails >= (_SAME_THING if lacks_a_thing else _ENTAILED):
            return True
        # Another verb for the same things is a smaller step than another thing, so there the two readers may share it.
        if verdict.contradicts > _UNCONTRADICTED or lacks_a_thing:
            return False
        return span.margin > (_COVERED_MARGIN if verdict.entails >= _LEANS else _CERTAIN_MARGIN)

    def _settles(self, asked: str, passage: str, covers: bool) -> bool:
        """Whether the passage says yes, no or maybe. A job interview does not say who got the job."""
        is_hedged = any(cue.search(passage) for cue in (cues.DENIAL, cues.DOUBT, cues.CALLED_OFF))
        if covers and (is_hedged or has_any(asked, *_ANY) or not self.question.keys <= senses(passage)):
            return True
        verdict = support(passage, as_claim(asked))
        return verdict.entails >= (_LEANS if covers else _ENTAILED) or (covers and verdict.contradicts >= _ENTAILED)

    def _could_be_the_answer(self, found: str, passage: str) -> bool:
        question = self.question
        if question.has("name", "called") and question.word == "what":
            names = set(cues.NAME.findall(cues.TIME.sub("", f" {found}"))) - set(self._names)
            return bool(senses(" ".join(names)) - question.keys or has_any(passage, "name", "named", "called"))
        if question.word == "who" and question.has("he", "she"):
            return not passage.split(" is ")[0].endswith(found)
        # "Ada's colleague Dan" is not whom Dan is marrying.
        named_as = re.search(rf"{re.escape(found)}(?:'s \w+)?(?: \w+)?", passage)
        is_the_same = named_as and question.proper & senses(named_as[0]) and " and " not in named_as[0]
        if question.word == "who" and is_the_same and question.keys - question.proper:
            return False
        if question.word == "where" and passage.startswith(found):
            return False
        return question.word not in ("where", "who", "why") or bool(senses(cues.TIME.sub("", found)))

    def _says_it_shorter(self, account: Account) -> bool:
        """Whether it has plain "the remote" for the question's "the television remote"."""
        missing = self.question.keys - account.senses
        qualified_after = {
            sense(word) for word, after in pairwise(words(account.passage)) if after in ("for", "to", "of")
        }
        return any(
            missing and missing <= qualifiers(self.question.text, noun) and not qualifiers(account.passage, noun)
            for noun in self.covered(account)
            if noun not in qualified_after and noun in things(account.passage)
        )

    def _nearest_words(self, account: Account) -> tuple[str, str] | None:
        """A key word that the account lacks, and the word there that is closest to it in meaning, if any is close."""
        asked = [word for word in words(self.question.text) if sense(word) in self.question.keys - account.senses]
        known = senses(" ".join([*self._names, self.question.text]))
        said = [word for word in content_words(account.passage) if sense(word) not in known][:_MOST_WORDS]
        likeness = self._embedder.embed_all(asked) @ self._embedder.embed_all(said).T
        if not likeness.size or likeness.max() < _AKIN:
            return None
        row, column = divmod(int(likeness.argmax()), len(said))
        return asked[row], said[column]

    def _is_of_the_kind(self, found: str, least_cosine: float) -> bool:
        kind = " ".join(word for word in words(self.question.text) if sense(word) in self.question.kind)
        if float(self._embedder.embed(kind) @ self._embedder.embed(found)) < least_cosine:
            return False
        # Binoculars are like a camera, and are not one.
        return support(f"It is {found}.", f"It is a {kind}.").contradicts < _ENTAILED

    def _names_a_rival(self, account: Account) -> bool:
        """Whether it speaks of "the car keys" where the question has "the house keys"."""
        asked_kin, said_kin = (
            senses(" ".join(word for word in cues.RELATIVE.findall(text) if word.islower()))
            for text in (self.question.text, account.passage)
        )
        if asked_kin and said_kin and not asked_kin & said_kin and not (asked_kin | said_kin) & _ANY_KIN:
            return True
        for key in self.covered(account):
            asked, said = qualifiers(self.question.text, key), qualifiers(account.passage, key)
            if asked - account.senses and said - senses(self.question.text) and not asked & said:
                return True
        return False

    def _is_only_a_qualifier(self, account: Account) -> bool:
        """Where "the car keys" are says nothing of where the car is. In an emergency, "the insulin pen" will do."""
        if self.question.word != "where" or len(self.question.keys) != 1 or self.question.is_urgent:
            return False
        pairs = re.findall(rf"(\w+) (?=(\w+) (?:is|are|was|were|{_PREPOSITIONS})\b)", account.passage.lower())
        after = [second for first, second in pairs if sense(first) in self.question.keys]
        # Nor does "the charger for the drill" say where the drill is.
        serves = re.search(r"\b(?:the|\w+'s) (\w+) (?:for|to|of) (?:the|our|\w+'s) (\w+) \w+ \w", account.passage, re.I)
        if serves and sense(serves[2].lower()) in self.question.keys - senses(serves[1]):
            return True
        is_noun = [
            word not in STOP_WORDS and not is_participle(word) and word not in ("back", "away", "down")
            for word in after
        ]
        is_a_thing = re.match(r"where (?:is|are) (?:the|\w+'s) \w+\?", self.question.text, re.IGNORECASE)
        return bool(is_a_thing and after) and all(is_noun) and not senses(" ".join(after)) <= _RESTS


def _is_a_kind_of(said: str, asked: str) -> bool:
    """A bakery is a shop, and a roofer is no decorator. The model takes a word in -ing for the act of seeing."""
    return not said.endswith("ing") and support(f"I saw the {said}.", f"I saw the {asked}.").entails >= _SAME_THING


def _clauses(text: str) -> list[str]:
    return re.split(r"[,.;:]|\b(?:but|because|so)\b", text)


def _has_owner(passage: str, keys: Collection[str]) -> bool:
    return any(owners(passage, key) for key in keys) or has_any(passage, "his", "her")
