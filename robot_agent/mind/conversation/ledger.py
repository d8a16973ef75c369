"""Lists, checks and cancels commitments by voice."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.en.wording.deliveries import content, linked
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.retelling import in_third_person, retold
from robot_agent.locales.en.wording.sentences import as_sentence, listed
from robot_agent.locales.en.wording.time_phrases import day_phrase, moment_phrase, past_phrase, schedule_phrase
from robot_agent.dialogue.time_words import read_time
from robot_agent.memory.record import Source
from robot_agent.memory.words import mentions, stems
from robot_agent.mind.conversation.exchange import Turn

_MOST_LISTED = 6
_SENT = (Kind.MESSAGE, Kind.QUESTION, Kind.INVITATION, Kind.REMINDER)
# Words of the request itself, which say nothing of which commitment is meant.
_LEDGER_STEMS = stems(
    """
    cancel delete remove clear scrap drop erase wipe forget disable turn stop need bother never mind get rid call
    take remind reminder reminders message messages alarm appointment event calendar diary schedule plan planned
    agenda tell give pass let know ask deliver manage able reach through yet longer more anymore already everything
    next one set list read show coming upcoming free busy week weekend pending look like day time many check
    invitation question answer say
    """
)


def agenda(turn: Turn, request: Request) -> Reply:
    situation = turn.situation
    person = next(iter(request.people), turn.speaker) if not re.search(r"\bwith\b", request.text) else turn.speaker
    days = _days_asked(request, situation.now.date())
    theirs = [each for each in _audible(turn) if each.kind is Kind.REMINDER and each.to == person]
    timed = [(due, each) for each in theirs if (due := _falls_in(turn, each, days))]
    parts = [
        f"{_timing(each, due, situation.now)}, a reminder {_subject(turn, each)}"
        for due, each in sorted(timed, key=lambda pair: pair[0])
    ]
    evidence = [each.record_id for _, each in timed if each.record_id]
    sentences = [as_sentence(part) for part in parts[:_MOST_LISTED]]
    if len(parts) > _MOST_LISTED:
        sentences.append(f"There are {len(parts) - _MOST_LISTED} more.")
    for memory in situation.stream.latest(situation.picture.audience, [Source.TOLD], 200) if days and person else ():
        is_theirs = memory.superseded_by is None and mentions(in_third_person(memory), person or "")
        if is_theirs and read_time(memory.text, memory.time).day in days and memory.time.date() <= days[0]:
            sentences.append(retold(memory, turn.speaker, situation.now))
            evidence.append(memory.id)
    if sentences:
        return Reply(" ".join(sentences[: _MOST_LISTED + 3]), tuple(evidence))
    when = f" {day_phrase(days[0], situation.now.date())}" if len(days) == 1 else ""
    return Reply(f"I have nothing to tell you of for {'you' if person == turn.speaker else person}{when}.")


def names_a_subject(request: Request) -> bool:
    return bool(_subject_stems(request))


def cancel(turn: Turn, request: Request) -> Reply:
    situation = turn.situation
    own = [
        each for each in _audible(turn) if each.due and each.kind in _SENT and turn.speaker in (each.sender, each.to)
    ]
    own = [each for each in own if each.sender == turn.speaker or each.kind is Kind.REMINDER]
    found = _meant(turn, request, own)
    if not found:
        return refusal("I have no such reminder or message to cancel.")
    is_wholesale = re.search(
        r"\b(?:all|every|everything|both|clear|reminders|alarms|messages)\b", request.text, re.IGNORECASE
    )
    if len({each.record_id for each in found}) > 1 and not is_wholesale:
        in_focus = [
            each for each in found if each.record_id in turn.exchange.focus[:1] and not names_a_subject(request)
        ]
        if not in_focus:
            choices = listed([_named(turn, each) for each in found[:3]]).replace(" and the", " or the")

            def answered(later: Turn, said: list[Request]) -> Reply | None:
                return cancel(later, said[0]) if len(_meant(later, said[0], found)) == 1 else None

            return turn.ask_back(f"Which one: {choices}?", answered)
        found = in_focus
    days = _days_asked(request, situation.now.date())
    text = f"I've cancelled {listed([_named(turn, each) for each in found[:_MOST_LISTED]])}"
    for each in found:
        if each.schedule and each.schedule.rule and each.due and len(days) == 1 and each.due.date() == days[0]:
            each.due = each.schedule.next_after(situation.zone.at(days[0], time(23, 59, 59)), situation.zone)
            situation.commitments.save(each)
            text += ", for that day only" if len(found) == 1 else ""
            continue
        situation.commitments.remove(each)
        if each.record_id:
            situation.stream.supersede(each.record_id, each.record_id)
    return Reply(f"{text}.", tuple(each.record_id for each in found if each.record_id))


def delivered(turn: Turn, request: Request) -> Reply | None:
    """ "Did you tell her?" Giving a reminder is never taken for its being done."""
    now = turn.situation.now
    sent = [
        each
        for each in _audible(turn)
        if each.kind in _SENT and (each.sender == turn.speaker or each.kind is Kind.REMINDER)
    ]
    found = _meant(turn, request, sent)
    if not found:
        return None
    sentences = []
    for each in [each for each in found if each.record_id == found[-1].record_id]:
        whom = "you" if each.to == turn.speaker else each.to
        if each.delivered_at and not each.missed_at:
            did = {Kind.REMINDER: "reminded", Kind.QUESTION: "asked", Kind.INVITATION: "invited"}.get(each.kind, "told")
            sentences.append(f"Yes, I {did} {whom} {moment_phrase(each.delivered_at, now)}.")
            if each.kind is Kind.REMINDER:
                sentences.append("I can't say whether it was done.")
            elif each.reply:
                sentences.append(f"{each.to} said: \u201c{as_sentence(each.reply)}\u201d")
        elif missed := each.missed_at or (
            each.due if each.kind is Kind.REMINDER and each.due and each.due <= now else None
        ):
            sentences.append(f"No, I missed {whom} when it was due {moment_phrase(missed, now)}.")
        elif each.due and each.due > now:
            sentences.append(f"Not yet. It's due {moment_phrase(each.due, now)}.")
        else:
            sentences.append(f"Not yet. I haven't been able to speak to {whom}, but I will.")
    return Reply(" ".join(sentences), _records(found[-1:]))


def messages(turn: Turn, _: Request) -> Reply:
    now = turn.situation.now
    theirs = [each for each in turn.situation.commitments if each.kind in _SENT[:3] and each.to == turn.speaker]
    if any(each.due and each.due <= now for each in theirs):
        return Reply("Yes, there is something.")
    given = [
        each
        for each in _audible(turn)
        if each in theirs and each.delivered_at and now - each.delivered_at < timedelta(days=1)
    ]
    if not given:
        return Reply("I have no messages for you.")
    last = given[-1]
    words = linked(content(last, turn.speaker, now, turn.situation.home.residents))
    return Reply(
        f"Nothing new. {last.sender or 'Someone'} asked me {past_phrase(last.made_at, now)} to tell you {words}.",
        _records([last]),
    )


def replies(turn: Turn, request: Request) -> Reply | None:
    invitations = [each for each in _audible(turn) if each.kind is Kind.INVITATION]
    named = [each for each in invitations if _subject_stems(request) & stems(each.what)] or invitations
    if not named:
        return None
    groups: dict[str, list[str]] = {}
    for each in [each for each in named if each.record_id == named[-1].record_id]:
        if each.accepted is not None:
            status = "said yes" if each.accepted else "said no"
        else:
            status = (
                "didn't say yes or no"
                if each.reply
                else "didn't reply yet"
                if each.delivered_at
                else "didn't get the invitation yet"
            )
        groups.setdefault(status, []).append("you" if each.to == turn.speaker else each.to or "")
    text = " ".join(as_sentence(f"{listed(names)} {status}") for status, names in groups.items())
    return Reply(text, _records(named[-1:]))


def _audible(turn: Turn) -> list[Commitment]:
    situation = turn.situation
    return [each for each in situation.commitments if situation.may_say(_records([each]))]


def _records(commitments: Iterable[Commitment]) -> tuple[int, ...]:
    return tuple(each.record_id for each in commitments if each.record_id)


def _subject_stems(request: Request) -> set[str]:
    return stems(request.when.rest if request.when else request.text) - _LEDGER_STEMS - stems(" ".join(request.people))


def _meant(turn: Turn, request: Request, commitments: list[Commitment]) -> list[Commitment]:
    """Those that fit the person, the kind, the time and the subject, as far as the request names them."""
    found = [
        each
        for each in commitments
        if not request.people or each.to in request.people or any(mentions(each.what, name) for name in request.people)
    ]
    if re.search(r"\b(?:message|tell|told)", request.text, re.IGNORECASE):
        found = [each for each in found if each.kind is not Kind.REMINDER]
    elif re.search(r"\b(?:remind|alarm|timer)", request.text, re.IGNORECASE):
        found = [each for each in found if each.kind is Kind.REMINDER] or [each for each in found if request.people]
    if request.when and request.when.clock is not None:
        found = [each for each in found if each.due and each.due.time() in request.when.clocks()]
    if (days := _days_asked(request, turn.situation.now.date())) and request.act == "cancel":
        found = [each for each in found if _falls_in(turn, each, days)]
    if subject := _subject_stems(request):
        embed = turn.situation.stream.embedder.embed
        fit = {
            each.id: len(subject & stems(each.what)) + float(embed(each.what) @ embed(" ".join(sorted(subject))))
            for each in found
        }
        found = [each for each in found if fit[each.id] >= max(0.4, max(fit.values()) - 0.25)]
    return found


def _days_asked(request: Request, today: date) -> list[date]:
    monday = today - timedelta(days=today.weekday())
    for words, first, count in (("next week", 7, 7), ("weekend", 5, 2), ("week", 0, 7)):
        if mentions(request.text, words):
            return [day for ahead in range(count) if (day := monday + timedelta(days=first + ahead)) >= today]
    return [request.when.day] if request.when and request.when.day else []


def _falls_in(turn: Turn, commitment: Commitment, days: list[date]) -> datetime | None:
    zone, due = turn.situation.zone, commitment.due
    if due and days and commitment.schedule and due.date() < days[0]:
        due = commitment.schedule.next_after(zone.at(days[0], time(0)) - timedelta(seconds=1), zone)
    return due if due and (not days or due.date() in days) else None


def _timing(commitment: Commitment, due: datetime, now: datetime) -> str:
    return schedule_phrase(commitment.schedule, due, now) if commitment.schedule else moment_phrase(due, now)


def _subject(turn: Turn, commitment: Commitment) -> str:
    return linked(content(commitment, turn.speaker, turn.situation.now))


def _named(turn: Turn, commitment: Commitment) -> str:
    if commitment.kind is Kind.REMINDER:
        return f"the reminder {_subject(turn, commitment)}"
    return f"the {commitment.kind.value} for {commitment.to}"
