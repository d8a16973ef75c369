"""Words an answer: the answer first, and then who said so, in their own words."""

import re
from collections.abc import Sequence
from datetime import timedelta

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.question import Question, as_claim
from robot_agent.locales.en.answering.searching import Candidate, is_brief
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.wording.retelling import as_a_claim, attribution, continued, retold, yours
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.locales.en.wording.time_phrases import redated
from robot_agent.locales.en.words.periods import period_in
from robot_agent.locales.en.words.stemming import OF_HEARER
from robot_agent.locales.reader import Verdict, Want
from robot_agent.memory.record import Source
from robot_agent.memory.words import has_any
from robot_agent.models.reading import support

_SURE, _AGREED = 0.9, 0.6
_LONGEST_LEAD_WORDS = 12
_LONG_AGO = timedelta(days=7)
_CLAUSE_END = re.compile(r"[,.!?;]")
_MODALS = ("would", "will", "could", "can", "should", "shall")


def told(answers: Sequence[Candidate], want: Want, question: Question, asking: Asking) -> Reply:
    """`answers` are oldest first."""
    leads = [_lead(each, question, asking) for each in answers]
    if len(answers) > 1 and want in (Want.SEVERAL, Want.COUNT):
        sentences = _listing(answers, leads, want, asking)
    elif len(answers) > 1:
        sentences = [_retold(each, asking) for each in answers]
    elif claim := _claim(answers[0], asking):
        sentences = [leads[0] * (not question.word), _heading(answers[0], question, asking) + claim]
    else:
        sentences = [leads[0] and say("answers.lead", words=leads[0]), _retold(answers[0], asking)]
    ids = [each.account.memory.id for each in reversed(answers)]
    ids += [memory.id for each in answers for memory in each.account.context]
    return Reply(" ".join(dict.fromkeys(filter(None, sentences))), tuple(dict.fromkeys(ids)))


def _listing(answers: Sequence[Candidate], leads: list[str], want: Want, asking: Asking) -> list[str]:
    """Plain things that the robot was told itself need no quoting."""
    entries, memories = [continued(lead) for lead in leads if lead], [each.account.memory for each in answers]
    listed = say("answers.count" if want is Want.COUNT else "answers.several", entries=entries) if entries else ""
    if all(leads) and all(each.source is Source.TOLD and each.room for each in memories):
        tellers = list(dict.fromkeys(each.speaker for each in memories))
        return [listed, say("answers.tellers", tellers=tellers, listener=asking.asker)]
    return [listed, *(_retold(each, asking) for each in answers)]


def _lead(candidate: Candidate, question: Question, asking: Asking) -> str:
    """The bare answer, where it can stand without the words around it."""
    memory, span, words = candidate.account.memory, candidate.span, candidate.words
    if not question.word:
        return _verdict(candidate, question)
    is_hedged = any(
        cue.search(words if is_brief(memory) else _around(candidate))
        for cue in (cues.DENIAL, cues.DOUBT, cues.CALLED_OFF)
    )
    if is_hedged or len(span.split()) > _LONGEST_LEAD_WORDS or has_any(span, "we", "us", *OF_HEARER) or ": " in span:
        return ""
    said_on = memory.time.date()
    if question.word == "when" and asking.now - memory.time >= _LONG_AGO:
        period = period_in(words, said_on) if period_in(span, said_on) else None
        if period or not cues.TIME.search(span):
            return say("answers.date", period=period, said_on=said_on)
    return yours(redated(span, said_on, asking.now.date()), asking.asker) if senses(span) else ""


def _around(candidate: Candidate) -> str:
    """The answer's sentence, as far as the end of its clause. A long turn nearly always has a "not" somewhere."""
    own, answer = candidate.account.passage.own, candidate.answer
    return split_sentences(own[: answer.end])[-1] + _CLAUSE_END.split(own[answer.end :])[0]


def _verdict(candidate: Candidate, question: Question) -> str:
    """A plain yes or no needs the entailment model's word too. One step of inference gives only a "probably"."""
    answer, opening = candidate.answer, question.text.partition(" ")[0].lower()
    if answer.verdict is Verdict.NEITHER or answer.verdict_chance < _SURE or cues.DOUBT.search(candidate.words):
        return ""
    is_yes = answer.verdict is Verdict.YES
    if opening in _MODALS:
        return say("answers.probably") * (opening == "would") if is_yes else say("answers.probably_not")
    if opening.endswith("n't"):
        return ""
    verdict = support(candidate.account.passage.text, as_claim(question.text))
    return say("answers.yes" if is_yes else "answers.no") * (
        (verdict.entails if is_yes else verdict.contradicts) > _AGREED
    )


def _claim(candidate: Candidate, asking: Asking) -> str | None:
    account = candidate.account
    if len(account.context) > 1 or any(
        each.id not in account.memory.shown or "?" in each.text for each in account.context
    ):
        return None
    claim = as_a_claim(account.memory, asking.asker, asking.now, candidate.words)
    return claim and say("answers.claim", claim=claim, source=attribution(account.memory, asking.asker, asking.now))


def _retold(candidate: Candidate, asking: Asking) -> str:
    """After what it leans on, if the robot was told that itself or asked it."""
    memory, context = candidate.account.memory, candidate.account.context
    if context and context[-1].source is Source.DID:
        source = attribution(memory, asking.asker, asking.now)
        return say("answers.in_reply", asked=context[-1].text, source=source, words=candidate.words)
    links = [each for each in context if each.room and each.id not in memory.shown and not each.superseded_by]
    before = [retold(each, asking.asker, asking.now) for each in links[-1:]]
    return " ".join([*before, retold(memory, asking.asker, asking.now, candidate.words)])


def _heading(candidate: Candidate, question: Question, asking: Asking) -> str:
    """Names what "it" stands for, without the rest of the earlier remark, which may be out of date."""
    account = candidate.account
    unsaid = (question.keys & account.senses) - senses(account.passage.own)
    subject = " ".join(dict.fromkeys(each for each in question.text.rstrip("?").split() if senses(each) & unsaid))
    return say("answers.heading", subject=yours(subject, asking.asker)) + " " if subject else ""
