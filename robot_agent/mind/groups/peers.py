"""Settles with the home's other robots which one answers, and keeps each from answering another."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Heard, Peers, Signal
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Priority, Proposal
from robot_agent.mind.settings import Persona

# Long enough for a claim to cross the network, and spent only while another robot is in the room.
_CLAIM_WAIT = timedelta(seconds=0.25)
# Two robots finish transcribing one utterance at different times.
_SAME_UTTERANCE = timedelta(seconds=1.5)
VOICE_LINGERS_S = 2.0
_NAMED, _FACED, _IN_EXCHANGE = 8.0, 4.0, 0.3
_LOOP_WINDOW = timedelta(minutes=2)
_MOST_REPEATS = 4


@dataclass(frozen=True)
class _Claim:
    at: datetime
    strength: float
    answer: Callable[[], None]


@dataclass
class PeerTurns:
    clock: Clock
    stream: MemoryStream
    voices: Voices
    outbox: Outbox
    picture: Picture
    persona: Persona
    language: Language
    arbiter: Arbiter

    def __post_init__(self) -> None:
        self._peers = Peers("", {})
        self._claimed_at: dict[str, datetime] = {}
        self._spoke: dict[str, tuple[datetime, bool]] = {}
        self._voice_at: datetime | None = None
        self._waiting: deque[_Claim] = deque()
        self._claims, self._strength = 0, 0.0
        self._strangers_lines: deque[tuple[datetime, str]] = deque(maxlen=40)

    def update(self, peers: Peers) -> None:
        now, before, self._peers = self.clock.now, self._peers.signals, peers
        for peer_id, signal in peers.signals.items():
            if earlier := before.get(peer_id):
                if signal.claims != earlier.claims:
                    self._claimed_at[peer_id] = now
                if earlier.speaking:
                    self._spoke[peer_id] = (now, earlier.urgent)

    def is_a_robot(self, heard: Heard, is_direct: bool, is_cry: bool) -> bool:
        """A microphone takes another robot for a stranger, so speech at the time of its turn is its own."""
        if any(heard.speaker == signal.name for signal in self._peers.signals.values()):
            return True
        now, urgencies = self.clock.now, []
        for peer_id, signal in self._here().items():
            ended_at, was_urgent = self._spoke.get(peer_id, (None, False))
            if signal.speaking or (ended_at and (now - ended_at).total_seconds() < VOICE_LINGERS_S):
                urgencies.append(signal.urgent or was_urgent)
        # A call for help is left to the robot that speaks, which knows its own echo. If both spoke, neither can.
        spoke_too = self._voice_at is not None and (now - self._voice_at).total_seconds() < VOICE_LINGERS_S
        may_be_a_cry = (spoke_too or self.arbiter.remark is not None) and not any(urgencies)
        return bool(urgencies) and not is_direct and not (may_be_a_cry and is_cry)

    def is_looping(self, text: str) -> bool:
        """A machine that sends no signal still comes round to the same words. Call it for unknown voices."""
        now = self.clock.now
        repeats = sum(words == text and now - at < _LOOP_WINDOW for at, words in self._strangers_lines)
        self._strangers_lines.append((now, text))
        return repeats >= _MOST_REPEATS

    def names_another(self, text: str) -> bool:
        others = {signal.name for signal in self._peers.signals.values()} - {self.persona.name}
        return any(self.language.calls(text, name) for name in others)

    def claim(self, text: str, answer: Callable[[], None], *, named: bool, faced: bool, in_exchange: bool) -> None:
        """Call `answer` unless a robot in this room has a better case. Knowing of the matter is part of the case."""
        if not self._here():
            answer()
            return
        known = likest(self.stream, text, self.picture.audience, self.clock.now)
        strength = _NAMED * named + _FACED * faced + _IN_EXCHANGE * in_exchange + (known[0][1] if known else 0)
        self._claims, self._strength = self._claims + 1, round(strength, 2)
        self._waiting.append(_Claim(self.clock.now, self._strength, answer))

    def propose(self) -> Iterable[Proposal]:
        while self._waiting and self.clock.is_due(self._waiting[0].at + _CLAIM_WAIT):
            claim = self._waiting.popleft()
            if not any(self._loses(claim, *peer) for peer in self._here().items()):
                claim.answer()
        remark, before = self.arbiter.remark, self.outbox.signal
        self._voice_at = self.clock.now if before and before.speaking else self._voice_at
        is_urgent = remark is not None and remark.priority >= Priority.HAZARD
        self.voices.peer_is_speaking = any(signal.speaking for signal in self._here().values())
        self.outbox.signal = Signal(
            self.persona.name, self.picture.room, remark is not None, is_urgent, self._claims, self._strength
        )
        return ()

    def _loses(self, claim: _Claim, peer_id: str, signal: Signal) -> bool:
        claimed_at = self._claimed_at.get(peer_id)
        if claimed_at is None or claim.at - claimed_at > _SAME_UTTERANCE:
            return False
        # One that claimed well before us has gone ahead without hearing our case.
        has_begun = claim.at - claimed_at >= _CLAIM_WAIT and not signal.strength < _NAMED <= claim.strength
        return has_begun or (signal.strength, self._peers.own_id) > (claim.strength, peer_id)

    def _here(self) -> dict[str, Signal]:
        room = self.picture.room
        return {peer_id: signal for peer_id, signal in self._peers.signals.items() if signal.room == room}
