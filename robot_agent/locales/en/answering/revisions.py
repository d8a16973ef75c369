"""Which accounts still stand, when later ones speak of the same thing."""

import re
from collections.abc import Sequence

from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.accounts import Account
from robot_agent.locales.en.answering.senses import owners, qualifiers, senses, with_opposites
from robot_agent.locales.en.answering.weighing import Weighing
from robot_agent.memory.record import Source

_PLACING = re.compile(
    r"(?:\b(?:put|left|moved|keep|hung|hid) (?:[\w']+ ){1,4}?|^(?:[\w']+ ){1,4}(?:is|are) (?:now )?)"
    r"(?=(?:in|on|under|behind|beside|by|to|at)\b)"
)
_HAS_ONE_ANSWER = re.compile(r"(?:what|who|which \w+|what colou?r) (?:is|are) (?:the|our|for|\w+'s)\b", re.IGNORECASE)


def standing(weighing: Weighing, found: Sequence[Account], others: Sequence[Account]) -> list[Account]:
    """`found`, oldest first, with each outdated account replaced by the newest of `found` or `others` on its matter."""
    kept = []
    for account in found:
        for later in sorted({*found, *others}, key=lambda each: each.order):
            if later.order > account.order and _revises(weighing, later, account, answers=later in found):
                account = later
        kept.append(account)
    return sorted(dict.fromkeys(kept), key=lambda each: each.order)


def _revises(weighing: Weighing, later: Account, earlier: Account, *, answers: bool) -> bool:
    question = weighing.question
    if later.memory.source is Source.ASKED and earlier.memory.source is not Source.ASKED and not answers:
        return False
    has_one_answer = question.topic is None and bool(
        question.word in ("", "when", "where", "amount", "how") or _HAS_ONE_ANSWER.match(question.text)
    )
    says_otherwise = bool(cues.REVISION.search(later.memory.text) or cues.DENIAL.search(later.words))
    calls_off = bool(cues.CALLED_OFF.search(later.words) or cues.DENIAL.search(later.words))
    if later.goes_on_from(earlier):
        return (answers and has_one_answer) or (says_otherwise and (calls_off or weighing.has_detail(later)))
    shared = weighing.covered(earlier) & weighing.covered(later)
    if not _is_same_thing(later, earlier, shared, senses(question.text)):
        return False
    if shared and all(_is_placed(each, shared) for each in (later, earlier)):
        has_one_answer = True
    if answers and has_one_answer:
        # A doubt does not undo what was said for certain, and with no key word two answers are two matters.
        return bool(shared or says_otherwise) and not (cues.DOUBT.search(later.words) and not says_otherwise)
    if not says_otherwise or not (calls_off or weighing.has_detail(later)):
        return False
    # What it says of the matter, beyond the words of revision, must be what the earlier account was about.
    matter = senses(cues.REVISION.sub("", cues.CALLED_OFF.sub("", cues.TIME.sub("", later.own))))
    known = with_opposites(earlier.senses) | senses(later.memory.speaker or "") | _LIGHT
    if calls_off or not has_one_answer:
        return bool(matter & earlier.senses - _LIGHT - senses(later.memory.speaker or "")) and matter <= known
    heads = {
        key
        for key in weighing.covered(earlier)
        if not any(key in qualifiers(earlier.passage, k) for k in question.keys)
    }
    return bool(shared & heads) and not any(qualifiers(later.own, key) - earlier.senses - _LIGHT for key in shared)


_LIGHT = senses("come go make happen take place get want sorry afraid turns longer new going ahead")


def _is_placed(account: Account, keys: frozenset[str]) -> bool:
    """Whether it says where a thing is. A thing is in one place, whatever was asked about it."""
    placing = _PLACING.search(account.own)
    return bool(placing and senses(placing[0]) & keys and cues.PLACE.match(account.own, placing.end()))


def _is_same_thing(later: Account, earlier: Account, shared: frozenset[str], asked: frozenset[str]) -> bool:
    """Not so for one person's coat and another's, or for the cleaner and the window cleaner."""
    for key in shared:
        first, second = owners(earlier.passage, key), owners(later.passage, key)
        if first and second and not first & second:
            return False
        was, now = qualifiers(earlier.passage, key), qualifiers(later.passage, key)
        if now - earlier.senses - asked - _LIGHT and (was or not cues.REVISION.search(later.words)):
            return False
    return True
