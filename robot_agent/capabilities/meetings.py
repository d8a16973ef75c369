"""Hosts a household's meeting: gives everyone a turn, and sums up in their own words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.dialogue.turns import Talk, director, load_policy, longest_silent
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Line
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.groups.minutes import minute
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.people.household import Household
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain
from robot_agent.store.items import Item, Items

_PASSES = ("chat.pass", "chat.no")
_TURN_PATIENCE = timedelta(minutes=2)
# They may only be drawing breath.
_PAUSE = timedelta(seconds=3)
_GATHER_PATIENCE = timedelta(minutes=10)
_REMEMBERED = timedelta(minutes=30)
_MOST_TURNS_EACH = 3
_SUMMED_CHARS = 240
_MOST_SUMMED = 12


@dataclass(kw_only=True)
class _Sitting(Item):
    """Hangs off the request. Each of `turns` is a speaker, the record of their words or 0, and whom they asked."""

    stored_as = "meeting"
    room: str
    topic: str
    starts: datetime
    is_called: bool = False
    turns: list[tuple[str, int, str | None]] = field(default_factory=list)
    holder: str | None = None
    next_at: datetime | None = None
    ended_at: datetime | None = None


class HostMeeting(Act):
    """Host a meeting of the household."""

    intents = ("chat.meeting",)
    what: str = ""
    when: When = When()


class SumUp(Act):
    """Sum up the household's meeting, end it or call it off."""

    intents = ("chat.sum_up",)


class Pass(Act):
    """They have nothing to add."""

    intents = ("chat.pass",)


@dataclass
class Meetings:
    clock: Clock
    stream: MemoryStream
    gate: Gate
    territory: Territory
    scribe: Scribe
    picture: Picture
    household: Household
    commitments: Items[Commitment]
    settings: MindSettings
    persona: Persona
    language: Language
    lexicon: Lexicon

    def __post_init__(self) -> None:
        self._policy = load_policy(self.settings.meeting_policy, "the profile's mind", "meeting_policy")
        self._sittings = Items(self.stream.store, _Sitting)
        self._remark: Remark | None = None

    @handles(HostMeeting)
    def host(self, turn: Turn, act: HostMeeting) -> Response:
        if turn.role == "guest":
            return declining("meetings.not_for_guests")
        schedule = act.when.schedule(turn.now, self.clock.zone)
        starts = max(schedule.first(self.clock.zone), turn.now) if schedule else turn.now
        if sitting := self._current():
            self._sittings.remove(sitting)
        record = self.scribe.remember(turn, Source.ASKED, act.text)
        self._sittings.save(_Sitting(record_id=record.id, room=self.picture.room, topic=act.what, starts=starts))
        return telling("meetings.set", starts=starts, now=turn.now) if schedule else telling("meetings.gladly")

    @handles(SumUp)
    def sum_up(self, turn: Turn, act: SumUp) -> Response:
        sitting = self._current()
        return self._close(sitting) if sitting else declining("meetings.none_held")

    @handles(Pass)
    def let_pass(self, turn: Turn, act: Pass) -> Response:
        return telling("meetings.passed")

    def hear(self, turn: Turn) -> bool:
        """Whether this was said to the meeting. Whoever speaks out of turn is noted too."""
        sitting = self._current()
        if not (sitting and sitting.next_at and not sitting.ended_at and self.picture.room == sitting.room):
            return False
        speaker = turn.speaker or sitting.holder
        intents = [reading.intent for reading in turn.readings]
        if not speaker or self.language.calls(turn.text, self.persona.name) or intents[0] in SumUp.intents:
            return False
        # "No, that would cost too much" is a view.
        is_pass = intents == ["chat.pass"] or (
            set(intents) <= set(_PASSES) and len(self.lexicon.content_words(turn.text)) < 2
        )
        record_id = 0 if is_pass else minute(self.scribe, turn, (sitting.record_id or 0,)).id
        sitting.turns.append((speaker, record_id, self.language.grammar.asked_in(turn.text, self._present())))
        if sitting.holder in (speaker, None):
            sitting.holder, sitting.next_at = None, self.clock.now + _PAUSE
        self._sittings.save(sitting)
        return True

    def propose(self) -> Iterable[Proposal]:
        sitting = self._current()
        if sitting and not sitting.ended_at and self.clock.is_due(sitting.starts):
            if not self._remark:
                self._go_on(sitting)
            # Until it opens, the robot is free to fetch people.
            priority = Priority.REQUEST if sitting.next_at else Priority.WAITING
            reason = self.language.say("goals.hosting")
            yield Intention("meeting", priority, reason, partial(remain, self.territory, sitting.room))
        if self._remark:
            yield self._remark

    def _current(self) -> _Sitting | None:
        sitting = next(iter(self._sittings), None)
        if sitting and self.clock.now > (sitting.ended_at or sitting.next_at or sitting.starts) + _REMEMBERED:
            self._sittings.remove(sitting)
            return None
        return sitting

    def _present(self) -> list[str]:
        return [name for name in self.picture.present if name]

    def _go_on(self, sitting: _Sitting) -> None:
        present = self._present() if self.picture.room == sitting.room else []
        if sitting.next_at is None:
            self._gather(sitting, present)
        elif present and (self.clock.is_due(sitting.next_at) or sitting.holder not in (None, *present)):
            if sitting.holder:
                sitting.turns.append((sitting.holder, 0, None))
            if speaker := self._next_speaker(sitting, present):
                self._call_on(sitting, speaker, "meetings.call_on" if sitting.holder else "meetings.thank_and_call_on")
            else:
                self._say(self._close(sitting), None)

    def _gather(self, sitting: _Sitting, present: list[str]) -> None:
        is_late = self.clock.is_due(sitting.starts + _GATHER_PATIENCE)
        missing = [name for name in self.household.residents if name not in present]
        if present and (is_late or not missing or (len(present) > 1 and not sitting.is_called)):
            self._call_on(sitting, self._next_speaker(sitting, present) or present[0], "meetings.opening")
        elif not sitting.is_called:
            sitting.is_called = True
            self._sittings.save(sitting)
            text = self.language.say("meetings.summons", room=sitting.room)
            for name in missing:
                expires = sitting.starts + _GATHER_PATIENCE
                self.commitments.save(own_report(sitting.record_id, name, text, self.clock.now, expires=expires))
            if present:
                self._say(telling("meetings.fetching", people=missing), None)

    def _next_speaker(self, sitting: _Sitting, present: list[str]) -> str | None:
        """The policy sets the order. The meeting ends once all have had a turn and no question is left hanging."""
        stream, name = self.stream, self.persona.name
        lines = tuple(
            Line(
                speaker, memory.text if (memory := stream.get(record_id or None)) else "", to if to in present else None
            )
            for speaker, record_id, to in sitting.turns
        )
        unheard = [person for person in present if all(line.speaker != person for line in lines)]
        asked = lines[-1].to if lines and lines[-1].to != lines[-1].speaker else None
        if len(lines) >= _MOST_TURNS_EACH * len(present) or not (unheard or asked):
            return next(iter(unheard), None)

        def bid(person: str) -> float:
            return (person in unheard) + 2.0 * (person == asked)

        chair = name if self._policy is director else None
        if chair:
            lines = (*lines, Line(chair, "", max(longest_silent(present, lines), key=bid)))
        chosen = self._policy(Talk(tuple(present), chair, lines, bid))
        return chosen if chosen and bid(chosen) else next(iter(unheard), asked)

    def _call_on(self, sitting: _Sitting, speaker: str, key: str) -> None:
        sitting.holder, sitting.next_at = speaker, self.clock.now + _TURN_PATIENCE
        self._sittings.save(sitting)
        self._say(telling(key, speaker=speaker, topic=sitting.topic), speaker)

    def _close(self, sitting: _Sitting) -> Response:
        if sitting.next_at is None:
            self._sittings.remove(sitting)
            return telling("meetings.called_off")
        sitting.ended_at, self._remark = sitting.ended_at or self.clock.now, None
        self._sittings.save(sitting)
        said = self.stream.get_many(record_id for _, record_id, _ in sitting.turns)
        sayable = [memory for memory in said if self.gate.may_say([memory.id])]
        # Each speaker's first words come before anyone's second.
        firsts = {memory.speaker: memory.id for memory in reversed(sayable)}
        summed = sorted(sayable, key=lambda memory: memory.id not in firsts.values())[:_MOST_SUMMED]
        return telling(
            "meetings.summary",
            tuple(memory.id for memory in summed),
            said=[memory for memory in sayable if memory in summed],
            most_chars=_SUMMED_CHARS,
            silent=[name for name in self._present() if all(memory.speaker != name for memory in said)],
            withholds=len(sayable) < len(said),
        )

    def _say(self, response: Response, asked: str | None) -> None:
        text = self.language.say(response.key, **response.values)
        self._remark = Remark(
            "meeting", Priority.SPEAKING, text, asked, response.evidence, on_end=self._spoken, asks=asked is not None
        )

    def _spoken(self, _: Result) -> None:
        self._remark = None
