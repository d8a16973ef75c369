"""Hosts a household's meeting: gives everyone a turn, and sums up in their own words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from robot_agent.commitments.commitment import own_report
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.wording.retelling import minuted
from robot_agent.locales.en.wording.sentences import bare, listed, split_sentences, without_name
from robot_agent.locales.en.wording.time_phrases import moment_phrase
from robot_agent.dialogue.time_words import read_time
from robot_agent.dialogue.turns import Talk, asked_in, director, load_policy, longest_silent
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.record import Source
from robot_agent.messages import Line
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.groups.minutes import minute
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain
from robot_agent.store.items import Item, Items

_GATHERING = r"(?:meeting|discussion|round ?table|council|conference)"
_CALLS_ONE = re.compile(
    r"(?:(?:let's|we need to|we should|(?:i|we)(?:'d| would) like(?: you)? to|we need you to|shall we|can we) )?"
    rf"(?:(?:host|chair|moderate|facilitate|lead|run)(?:ing)?\b(?: [\w']+){{0,3}}? {_GATHERING}"
    rf"|(?:have|hold|call|start|open|begin|time for)\b(?: [\w']+){{0,2}}? (?:family|house|household) {_GATHERING})\b",
    re.IGNORECASE,
)
_TOPIC = re.compile(
    r"\b(?:about|on|over|to (?:discuss|talk about)|(?=to (?:decide|plan|choose|sort|settle))) ?(.+)", re.I
)
_WRAPS_UP = re.compile(
    rf"\b(?:sum (?:it |that |things )?up|summari[sz]e|summary|recap|wrap (?:it )?up"
    rf"|(?:end|close|stop|finish|cancel) the (?:\w+ )?{_GATHERING})\b",
    re.IGNORECASE,
)
_PASSES = re.compile(r"(?:i(?:'ll)? )?pass|nothing(?: to add| from me)?|no(?: comment| thanks)?", re.IGNORECASE)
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


class Meeting:
    def __init__(self, situation: Situation, understanding: Understanding) -> None:
        self._situation, self._understanding = situation, understanding
        self._policy = load_policy(situation.settings.meeting_policy, "the profile's mind", "meeting_policy")
        self._sittings = Items(situation.stream.store, _Sitting)
        self._remark: Remark | None = None

    def respond(self, turn: Turn) -> Reply | None:
        """The reply, if this asks for a meeting or for its summary."""
        situation, sitting = self._situation, self._current()
        if sitting and (sitting.next_at or "cancel" in turn.text.lower()) and _WRAPS_UP.search(turn.text):
            return self._close(sitting)
        words = next((bare(each) for each in split_sentences(turn.text) if _CALLS_ONE.match(bare(each))), None)
        if words is None:
            return None
        if turn.role == "guest":
            return refusal("I'm sorry, I only host meetings for people who live here.")
        about = _TOPIC.search(words)
        # In "about what to do on Friday" the time is part of the topic.
        timing = read_time(words[: about.start()] if about else words, situation.now)
        schedule = timing.schedule(situation.now, situation.zone)
        starts = max(schedule.first(situation.zone), situation.now) if schedule else situation.now
        if sitting:
            self._sittings.remove(sitting)
        record = turn.remember(Source.ASKED, turn.text)
        topic = about[1].strip() if about else ""
        self._sittings.save(_Sitting(record_id=record.id, room=situation.picture.room, topic=topic, starts=starts))
        return Reply(f"All right, here {moment_phrase(starts, situation.now)}." if schedule else "Gladly.")

    def hear(self, turn: Turn) -> bool:
        """Whether this was said to the meeting. Whoever speaks out of turn is noted too."""
        situation, sitting = self._situation, self._current()
        if not (sitting and sitting.next_at and not sitting.ended_at and situation.picture.room == sitting.room):
            return False
        speaker = turn.speaker or sitting.holder
        if not speaker or without_name(turn.text, situation.persona.name)[1] or _WRAPS_UP.match(bare(turn.text)):
            return False
        is_pass = _PASSES.fullmatch(bare(turn.text))
        record_id = 0 if is_pass else minute(turn, self._understanding, (sitting.record_id or 0,)).id
        sitting.turns.append((speaker, record_id, asked_in(turn.text, self._present())))
        if sitting.holder in (speaker, None):
            sitting.holder, sitting.next_at = None, situation.now + _PAUSE
        self._sittings.save(sitting)
        return True

    def propose(self) -> Iterable[Proposal]:
        situation, sitting = self._situation, self._current()
        if sitting and not sitting.ended_at and situation.is_due(sitting.starts):
            if not self._remark:
                self._go_on(sitting)
            # Until it opens, the robot is free to fetch people.
            priority = Priority.REQUEST if sitting.next_at else Priority.WAITING
            yield Intention("meeting", priority, "hosting a meeting", partial(remain, situation, sitting.room))
        if self._remark:
            yield self._remark

    def _current(self) -> _Sitting | None:
        sitting = next(iter(self._sittings), None)
        if sitting and self._situation.now > (sitting.ended_at or sitting.next_at or sitting.starts) + _REMEMBERED:
            self._sittings.remove(sitting)
            return None
        return sitting

    def _present(self) -> list[str]:
        return [name for name in self._situation.picture.present if name]

    def _go_on(self, sitting: _Sitting) -> None:
        situation = self._situation
        present = self._present() if situation.picture.room == sitting.room else []
        if sitting.next_at is None:
            self._gather(sitting, present)
        elif present and (situation.is_due(sitting.next_at) or sitting.holder not in (None, *present)):
            if sitting.holder:
                sitting.turns.append((sitting.holder, 0, None))
            if speaker := self._next_speaker(sitting, present):
                self._call_on(sitting, speaker, "Thank you. " if not sitting.holder else "")
            else:
                self._say(self._close(sitting), None)

    def _gather(self, sitting: _Sitting, present: list[str]) -> None:
        situation = self._situation
        is_late = situation.is_due(sitting.starts + _GATHER_PATIENCE)
        missing = [name for name in situation.household.residents if name not in present]
        if present and (is_late or not missing or (len(present) > 1 and not sitting.is_called)):
            about = f" is {'' if sitting.topic.startswith('to ') else 'about '}{sitting.topic}" if sitting.topic else ""
            opening = f"This meeting{about or ' is open'}. Everyone gets a turn. "
            self._call_on(sitting, self._next_speaker(sitting, present) or present[0], opening)
        elif not sitting.is_called:
            sitting.is_called = True
            self._sittings.save(sitting)
            text = f"There is a meeting in the {sitting.room} now. Please come."
            for name in missing:
                expires = sitting.starts + _GATHER_PATIENCE
                situation.commitments.save(own_report(sitting.record_id, name, text, situation.now, expires=expires))
            if present:
                self._say(Reply(f"I'll fetch {listed(missing)} first."), None)

    def _next_speaker(self, sitting: _Sitting, present: list[str]) -> str | None:
        """The policy sets the order. The meeting ends once all have had a turn and no question is left hanging."""
        stream, name = self._situation.stream, self._situation.persona.name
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

    def _call_on(self, sitting: _Sitting, speaker: str, opening: str) -> None:
        sitting.holder, sitting.next_at = speaker, self._situation.now + _TURN_PATIENCE
        self._sittings.save(sitting)
        self._say(Reply(f"{opening}{speaker}, what would you like to say?"), speaker)

    def _close(self, sitting: _Sitting) -> Reply:
        situation = self._situation
        if sitting.next_at is None:
            self._sittings.remove(sitting)
            return Reply("All right, the meeting is off.")
        sitting.ended_at, self._remark = sitting.ended_at or situation.now, None
        self._sittings.save(sitting)
        said = situation.stream.get_many(record_id for _, record_id, _ in sitting.turns)
        sayable = [memory for memory in said if situation.may_say([memory.id])]
        # Each speaker's first words come before anyone's second.
        firsts = {memory.speaker: memory.id for memory in reversed(sayable)}
        summed = sorted(sayable, key=lambda memory: memory.id not in firsts.values())[:_MOST_SUMMED]
        parts = [minuted(memory, _SUMMED_CHARS) for memory in sayable if memory in summed]
        if silent := [name for name in self._present() if all(memory.speaker != name for memory in said)]:
            parts.append(f"{listed(silent)} had nothing to add.")
        if len(sayable) < len(said):
            parts.append("The rest I won't repeat in company.")
        return Reply(" ".join(["To sum up.", *parts]), tuple(memory.id for memory in summed))

    def _say(self, reply: Reply, to: str | None) -> None:
        self._remark = Remark("meeting", Priority.SPEAKING, reply.text, to, reply.evidence, on_end=self._spoken)

    def _spoken(self, _: Result) -> None:
        self._remark = None
