"""Settles with the home's other robots which one answers, and keeps each from answering another."""

import math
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

# Long enough for a claim to cross the network, and spent only while the home has another robot.
_CLAIM_WAIT = timedelta(seconds=0.25)
# Two robots finish transcribing one utterance at different times.
_SAME_UTTERANCE = timedelta(seconds=1.5)
VOICE_LINGERS_S = 2.0
# Each of the first four outweighs all that follow it. Nearness counts one for each halving of the distance.
_NAMED, _ASKED, _SEEN, _FACED, _SOMEONE_SEEN, _IN_EXCHANGE = 64.0, 32.0, 16.0, 8.0, 1.5, 0.3
_FAR_M, _USUAL_M, _NEAR_M = 12.0, 2.0, 0.5
_LEVEL_AT_A_METRE_DB = -26.0
_LOOP_WINDOW = timedelta(minutes=2)
_MOST_REPEATS = 4


@dataclass(frozen=True)
class _Claim:
    at: datetime
    strength: float
    speaker: str | None
    length_chars: int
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
        self._claims, self._last_claim = 0, _Claim(self.clock.now, 0.0, None, 0, lambda: None)
        self._strangers_lines: deque[tuple[datetime, str]] = deque(maxlen=40)

    def update(self, peers: Peers) -> None:
        now, before, self._peers = self.clock.now, self._peers.signals, peers
        for peer_id, signal in peers.signals.items():
            if earlier := before.get(peer_id):
                if signal.claims != earlier.claims:
                    self._claimed_at[peer_id] = now
                if earlier.speaking:
                    self._spoke[peer_id] = (now, earlier.urgent)

    def is_a_robot(self, heard: Heard, *, calls_this_one: bool, is_cry: bool) -> bool:
        """A microphone takes another robot for a stranger, so speech at the time of its turn is its own."""
        if any(heard.speaker == signal.name for signal in self._peers.signals.values()):
            return True
        now, urgencies = self.clock.now, []
        # An unknown voice, with nobody in view, may have come through a door.
        is_from_afar = not (heard.speaker or is_cry or self.picture.sees(None))
        for peer_id, signal in (self._peers.signals if is_from_afar else self._here()).items():
            ended_at, was_urgent = self._spoke.get(peer_id, (None, False))
            if signal.speaking or (ended_at and (now - ended_at).total_seconds() < VOICE_LINGERS_S):
                urgencies.append(signal.urgent or was_urgent)
        is_direct = calls_this_one or (heard.faced and not is_from_afar)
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

    def claim(self, heard: Heard, answer: Callable[[], None], *, named: bool, asked: bool, in_exchange: bool) -> None:
        """Call `answer` unless another robot that heard this has a better case. Knowing of the matter is part of it."""
        if not self._peers.signals or heard.remote_role:
            answer()
            return
        known = likest(self.stream, heard.text, self.picture.audience, self.clock.now)
        strength = _NAMED * named + _ASKED * asked + _FACED * heard.faced + _IN_EXCHANGE * in_exchange
        strength += (_SEEN if heard.speaker else _SOMEONE_SEEN) * self.picture.sees(heard.speaker)
        strength += math.log2(_FAR_M / self._distance_m(heard)) + (known[0][1] if known else 0)
        self._claims += 1
        self._last_claim = _Claim(self.clock.now, round(strength, 2), heard.speaker, len(heard.text), answer)
        self._waiting.append(self._last_claim)

    def _distance_m(self, heard: Heard) -> float:
        """By the depth camera, or else by the voice, which is 6 dB fainter at twice the distance."""
        if place := self.picture.places.get(heard.speaker):
            return min(max(math.dist(place, self.picture.position), _NEAR_M), _FAR_M)
        if heard.level_db is None:
            return _USUAL_M
        doublings = (_LEVEL_AT_A_METRE_DB - heard.level_db) / 6
        return math.pow(2, min(max(doublings, math.log2(_NEAR_M)), math.log2(_FAR_M)))

    def propose(self) -> Iterable[Proposal]:
        while self._waiting and self.clock.is_due(self._waiting[0].at + _CLAIM_WAIT):
            claim = self._waiting.popleft()
            if not any(self._loses(claim, *peer) for peer in self._peers.signals.items()):
                claim.answer()
        remark, before = self.arbiter.remark, self.outbox.signal
        self._voice_at = self.clock.now if before and before.speaking else self._voice_at
        is_urgent = remark is not None and remark.priority >= Priority.HAZARD
        self.voices.peer_is_speaking = any(signal.speaking for signal in self._here().values())
        last = self._last_claim
        case = (self._claims, last.strength, last.speaker, last.length_chars)
        self.outbox.signal = Signal(self.persona.name, self.picture.room, remark is not None, is_urgent, *case)
        return ()

    def _loses(self, claim: _Claim, peer_id: str, signal: Signal) -> bool:
        claimed_at = self._claimed_at.get(peer_id)
        if claimed_at is None or claim.at - claimed_at > _SAME_UTTERANCE:
            return False
        if signal.room != self.picture.room and not self._is_the_same(claim, signal):
            return False
        # One that claimed well before us has gone ahead without hearing our case.
        has_begun = claim.at - claimed_at >= _CLAIM_WAIT and not signal.strength < _NAMED <= claim.strength
        return has_begun or (signal.strength, self._peers.own_id) > (claim.strength, peer_id)

    def _is_the_same(self, claim: _Claim, signal: Signal) -> bool:
        """Two people may speak at once, each to the robot in their own room."""
        is_two_people = bool(claim.speaker and signal.speaker and claim.speaker != signal.speaker)
        names_each = min(claim.strength, signal.strength) >= _NAMED and signal.name != self.persona.name
        shorter, longer = sorted((claim.length_chars, signal.length_chars))
        return not (is_two_people or names_each) and longer <= 2 * shorter

    def _here(self) -> dict[str, Signal]:
        room = self.picture.room
        return {peer_id: signal for peer_id, signal in self._peers.signals.items() if signal.room == room}
