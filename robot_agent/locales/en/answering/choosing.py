"""Which of the accounts that answer a question are told: the best, the newest, the one before, or several."""

from collections.abc import Sequence
from dataclasses import replace

from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.question import Question, as_claim
from robot_agent.locales.en.answering.searching import Candidate, Search, is_brief
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.reader import Want
from robot_agent.memory.record import Source
from robot_agent.models.reading import support

_MOST_LISTED = 6
_LONGEST_HISTORY = 2000
# A later account must answer this surely, or as surely as the best, to outdate it.
_SURE = 3.0
_CONTRADICTED = 0.9


def chosen(search: Search, found: Sequence[Candidate], want: Want) -> list[Candidate]:
    """Oldest first. An insight counts only where nothing that was told or seen does."""
    answering = [each for each in found if each.answers]
    answering = [each for each in answering if each.account.memory.source is not Source.INFERRED] or answering
    if not answering:
        return []
    answering.sort(key=lambda each: -each.rank)
    if want in (Want.SEVERAL, Want.COUNT):
        counted = [each for each in answering if want is Want.COUNT and cues.AMOUNT.search(each.span)]
        affirmed = [each for each in answering if not _denies(each, search.question)] or answering
        return [_newest(counted)] if counted else _distinct(affirmed, found)
    if want is Want.PARTICULAR:
        return [_as_it_stands(search, answering[0])]
    rivals = [each for each in answering if each.answer.margin >= min(answering[0].answer.margin, _SURE)]
    if search.names_it_all(answering[0].account):
        # The glazier's new day is no news of the gardener.
        rivals = [each for each in rivals if search.question.keys & each.account.senses]
    # A stale answer is worse than a doubtful one.
    rivals += [each for each in found if _may_be_news(search, each, answering[0]) and each not in rivals]
    last = _newest(rivals)
    if want is Want.EARLIER:
        before = [each for each in rivals if senses(each.span) != senses(last.span)]
        return [_newest(before), last] if before else [last]
    # A doubt does not undo what was said for certain, so both are told.
    certain = [each for each in rivals if not cues.DOUBT.search(each.words)]
    is_only_a_doubt = certain and last not in certain and not cues.REVISION.search(last.words)
    return [_newest(certain), last] if is_only_a_doubt else [_as_it_stands(search, last)]


def _may_be_news(search: Search, later: Candidate, best: Candidate) -> bool:
    new, old = later.account, best.account
    is_anyones_to_tell = not search.question.people and search.names_it_all(new) and search.names_it_all(old)
    is_alike = new.memory.source is old.memory.source and (
        new.memory.speaker == old.memory.speaker or is_anyones_to_tell
    )
    is_on_the_matter = later.answers and is_brief(new.memory) and bool(search.question.keys & new.senses)
    is_on_the_matter = is_on_the_matter or (later.odds > -_SURE and search.names_it_all(new))
    return is_alike and new.order > old.order and is_on_the_matter


def _newest(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda each: each.account.order)


def _as_it_stands(search: Search, candidate: Candidate) -> Candidate:
    """What has been put right gives way to its correction, whatever the reader makes of that."""
    account = candidate.account
    for _ in range(_LONGEST_HISTORY):
        if (later := search.accounts.replacement(account)) is None:
            break
        account = later
    if account is candidate.account:
        return candidate
    read = search.read(account)
    return read if read.answers else replace(read, answer=replace(read.answer, start=0, end=len(account.passage.own)))


def _denies(candidate: Candidate, question: Question) -> bool:
    """As "I can't stand olives" does, among what someone likes."""
    if not cues.DENIAL.search(candidate.words):
        return False
    claim = as_claim(question.text, candidate.span)
    return support(candidate.account.passage.own, claim).contradicts > _CONTRADICTED


def _distinct(answering: Sequence[Candidate], found: Sequence[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for each in answering:
        is_new = not any(senses(each.span) <= senses(other.span) for other in kept)
        if is_new and not any(_takes_back(later, each) for later in found):
            kept.append(each)
    return sorted(kept[:_MOST_LISTED], key=lambda each: each.account.order)


def _takes_back(later: Candidate, earlier: Candidate) -> bool:
    """As "I've gone off curry" does "I love curry"."""
    new, old = later.account, earlier.account
    if new.order <= old.order or new.memory.speaker != old.memory.speaker or later.answers:
        return False
    return senses(earlier.span) <= new.senses and support(new.memory.text, earlier.words).contradicts > _CONTRADICTED
