"""Takes on reminders, messages, questions and invitations."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from robot_agent.commitments.commitment import MOST_OPEN, Commitment, Kind
from robot_agent.locales.en.wording.deliveries import content, linked
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import EVERYONE, Request
from robot_agent.locales.en.wording.sentences import as_sentence, capitalised, listed, stated
from robot_agent.locales.en.wording.time_phrases import moment_phrase, schedule_phrase
from robot_agent.dialogue.time_words import TimeWords, read_time
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import content_words
from robot_agent.mind.concerns.plan import Plan
from robot_agent.mind.conversation.exchange import Turn, ask_who
from robot_agent.mind.conversation.statements import touches_confidence
from robot_agent.mind.plan_steps import PlanStep

_STAY_AT_EVENT = timedelta(minutes=30)
_TOO_MANY = refusal("I'm holding too many reminders and messages already. Please cancel some first.")
_URGENT = re.compile(r"\b(?:urgent(?:ly)?|wake (?:him|her|them)|even (?:if|at night|in the night))\b", re.IGNORECASE)


def remind(turn: Turn, request: Request) -> Reply:
    situation, when = turn.situation, request.when or TimeWords("")
    if request.unknown_person:
        return ask_who(turn, request, remind)
    people = _addressees(turn, request) or [turn.speaker]
    if turn.role == "guest" and people != [turn.speaker]:
        return refusal("I'm sorry, only people who live here can set reminders for others.")
    if not situation.clock.is_right:
        return refusal("I'm sorry, my clock hasn't been set yet, so I can't keep a reminder.")
    earlier = _just_told(turn) if not content_words(request.what) else None
    if earlier:
        when.completed_by(read_time(earlier.text, situation.now))
    what = f"that {stated(earlier.text)}" if earlier else request.what
    schedule = when.schedule(situation.now, situation.zone)
    due = schedule.next_after(situation.now, situation.zone) or schedule.first(situation.zone) if schedule else None
    if schedule is None and turn.speaker not in people and not (when.day or when.repeat or when.impossible):
        return relay(turn, replace(request, intent="relay", when=None))
    if schedule is None or due is None or due <= situation.now:
        return _ask_when(turn, replace(request, what=what, when=when), has_passed=schedule is not None)
    if not what:
        return _ask_what(turn, request, "What shall I remind you about?", remind)
    if _is_full(turn):
        return _TOO_MANY
    record = _record(turn, request, earlier)
    for person in people:
        promise = Commitment(
            record_id=record.id,
            kind=Kind.REMINDER,
            sender=turn.speaker,
            to=person,
            what=what,
            made_at=situation.now,
            due=due,
            schedule=schedule,
            expires=_expiry(turn, request.until, due),
            seek=person is not None,
            # Whoever names a time in the night means it.
            overrides_quiet_hours=situation.is_quiet_hours(due) or bool(_URGENT.search(request.text)),
            wants_acknowledgement=request.wants_acknowledgement,
        )
        situation.commitments.save(promise)
    whom = listed(["you" if person == turn.speaker else person or "" for person in people])
    words = linked(content(promise, turn.speaker, situation.now))
    timing = capitalised(schedule_phrase(schedule, due, situation.now))
    return Reply(as_sentence(f"All right. {timing}, I'll remind {whom} {words}"))


def relay(turn: Turn, request: Request) -> Reply:
    situation = turn.situation
    people = _addressees(turn, request)
    if not people:
        return ask_who(turn, request, relay)
    earlier = _just_told(turn) if not content_words(request.what) else None
    what = stated(earlier.text) if earlier else request.what
    if not what:
        return _ask_what(turn, request, "What shall I say?", relay)
    if _is_full(turn):
        return _TOO_MANY
    schedule = request.when.schedule(situation.now, situation.zone) if request.when else None
    due = schedule.first(situation.zone) if schedule else situation.now
    if not schedule and request.when and request.when.day:
        due = situation.zone.at(request.when.day, time(0))
    due = max(due, situation.now)
    kind = (
        Kind.QUESTION if request.intent == "relay.question" and not re.match(r"(?:not )?to\b", what) else Kind.MESSAGE
    )
    record = _record(turn, request, earlier)
    for person in people:
        situation.commitments.save(
            Commitment(
                record_id=record.id,
                kind=kind,
                sender=turn.speaker,
                to=person,
                what=what,
                made_at=situation.now,
                due=due,
                overrides_quiet_hours=bool(_URGENT.search(request.text)),
            )
        )
    timing = f" {moment_phrase(due, situation.now)}" if schedule else ""
    if not timing and situation.is_quiet_hours() and not _URGENT.search(request.text):
        timing = " once the quiet hours are over"
    names = listed([name or "" for name in people])
    return Reply(
        f"All right, I'll ask {names}{timing} and let you know."
        if kind is Kind.QUESTION
        else f"All right, I'll tell {names}{timing}."
    )


def invite(turn: Turn, request: Request, plan: Plan) -> Reply:
    situation = turn.situation
    people = _addressees(
        turn, replace(request, people=request.people or (() if request.unknown_person else (EVERYONE,)))
    )
    if not people:
        return ask_who(turn, request, partial(invite, plan=plan))
    is_whole = read_time(request.what, situation.now).names_a_time
    earlier = None if is_whole else _just_told(turn)
    what = stated(earlier.text) if earlier else request.what
    if not content_words(what):
        return _ask_what(turn, request, "What shall I invite them to, and when?", partial(invite, plan=plan))
    if _is_full(turn):
        return _TOO_MANY
    when = read_time(what, situation.now)
    if "breakfast" not in what.lower():
        when.as_for_a_gathering()
    schedule = when.schedule(situation.now, situation.zone)
    event_at = schedule.first(situation.zone) if schedule else None
    last_chance = event_at or (situation.zone.at(when.day + timedelta(days=1), time(0)) if when.day else None)
    record = _record(turn, request, earlier)
    for person in people:
        situation.commitments.save(
            Commitment(
                record_id=record.id,
                kind=Kind.INVITATION,
                sender=turn.speaker,
                to=person,
                what=what,
                made_at=situation.now,
                due=situation.now,
                expires=last_chance,
                event_at=event_at,
            )
        )
    room = next((name for name in situation.home.rooms if name in what.lower()), None)
    if event_at and room:
        plan.add(PlanStep(skill="wait", rooms=(room,), start=event_at, lasts=_STAY_AT_EVENT), record.id)
    return Reply(f"All right, I'll invite {listed([name or '' for name in people])}, and note who is coming.")


def _addressees(turn: Turn, request: Request) -> list[str | None]:
    if EVERYONE in request.people:
        return [name for name in turn.situation.household.residents if name != turn.speaker]
    return list(request.people)


def _just_told(turn: Turn) -> Memory | None:
    """What "tell her" and "remind me of that" are about: the speaker's own last statement."""
    focus = turn.situation.stream.get_many(turn.exchange.focus[:1])
    return next((memory for memory in focus if memory.source is Source.TOLD and memory.speaker == turn.speaker), None)


def _record(turn: Turn, request: Request, earlier: Memory | None) -> Memory:
    confidential = request.confidential or touches_confidence(turn, request.text)
    return turn.remember(
        Source.ASKED, request.text, confidential=confidential, goes_on_from=(earlier.id,) if earlier else ()
    )


def _is_full(turn: Turn) -> bool:
    return sum(commitment.due is not None for commitment in turn.situation.commitments) >= MOST_OPEN


def _expiry(turn: Turn, until: TimeWords | None, due: datetime) -> datetime | None:
    zone = turn.situation.zone
    if until is None:
        return None
    if schedule := until.schedule(due, zone):
        return schedule.first(zone)
    return zone.at(until.day + timedelta(days=1), time(0)) if until.day else None


def _ask_when(turn: Turn, request: Request, *, has_passed: bool) -> Reply:
    def answered(later: Turn, said: list[Request]) -> Reply | None:
        now = later.situation.now
        when = read_time(later.text, now)
        if not (when.names_a_time or when.day):
            when = read_time(f"at {later.text}", now)
        if not (when.names_a_time or when.day) or len(content_words(when.rest)) > 2:
            return None
        if request.when and not has_passed and not request.when.impossible:
            when.completed_by(request.when)
        return remind(later, replace(request, text=f"{request.text} {later.text}", when=when))

    problem = (
        "That time has already passed. "
        if has_passed
        else "I can't make out that date. "
        if request.when and request.when.impossible
        else ""
    )
    has_day = request.when and (request.when.day or request.when.repeat) and not problem
    return turn.ask_back(f"{problem}{'At what time' if has_day else 'When'} shall I give the reminder?", answered)


def _ask_what(turn: Turn, request: Request, question: str, resume: Callable[[Turn, Request], Reply]) -> Reply:
    def answered(later: Turn, said: list[Request]) -> Reply | None:
        if said[0].intent in ("stop", "cancel", "chat.no"):
            return None
        what = re.sub(r"^(?:that|tell (?:him|her|them)(?: that)?) ", "", later.text.strip(), flags=re.IGNORECASE)
        completed = replace(
            request,
            text=f"{request.text} {later.text}",
            what=what,
            confidential=request.confidential or said[0].confidential,
        )
        return resume(later, completed)

    return turn.ask_back(question, answered)
