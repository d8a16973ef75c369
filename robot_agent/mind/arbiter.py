"""The one owner of the base and of the voice. It holds them separately, so the robot can answer while it drives."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.messages import Cancel, Dock, Navigate, Outcome, Perform, Say, Status, Switch
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.gate import Gate
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.voices import Voices
from robot_agent.mind.intention import Concern, Intention, Priority, Proposal, Remark
from robot_agent.mind.progress import Progress
from robot_agent.people.household import OPERATOR
from robot_agent.skills.commands import Command, Drive, GoDock, Handle, Result, Skill, Use, Wait, WhyNot
from robot_agent.trace import GaveUpEvent, GoalEvent, SaidEvent

# A skill can end at once and make way for another, but never without end.
_MAX_ROUNDS = 50
_MOST_ENDINGS_A_STEP = 10
_MOST_COMMANDS_AT_ONCE = 1000
_CLOCK_SET_BACK = timedelta(seconds=5)
# A body owes every action an outcome. Should one be lost, the robot must not wait for ever.
_DRIVE_PATIENCE = timedelta(minutes=10)
_SPEECH_PATIENCE = timedelta(minutes=3)


@dataclass
class _Running:
    intention: Intention
    skill: Skill
    command: Command | None = None
    action_id: int | None = None
    deadline: datetime | None = None
    result: Result | None = None


@dataclass
class _Speaking:
    remark: Remark
    action_id: int
    deadline: datetime


@dataclass
class Arbiter:
    clock: Clock
    gate: Gate
    territory: Territory
    voices: Voices
    manners: Manners
    outbox: Outbox
    picture: Picture
    home: Home
    language: Language

    def __post_init__(self) -> None:
        self._running: _Running | None = None
        self._speaking: _Speaking | None = None
        self._progress = Progress(self.clock)
        self._endings: Counter[str] = Counter()
        self._decided_at = self.clock.now
        self.on_spoken: Callable[[Remark], None] = lambda _: None

    @property
    def is_driving(self) -> bool:
        return self._running is not None and self._running.action_id is not None

    @property
    def intention(self) -> Intention | None:
        return self._running.intention if self._running else None

    @property
    def remark(self) -> Remark | None:
        return self._speaking.remark if self._speaking else None

    @property
    def _command(self) -> Command | None:
        return self._running.command if self._running else None

    def receive(self, outcome: Outcome) -> None:
        result = Result(outcome.status is Status.DONE, WhyNot.FAULT if outcome.reason else None, text=outcome.text)
        if self._running and self._running.action_id == outcome.action_id:
            self._running.action_id, self._running.result = None, result
        elif self._speaking and self._speaking.action_id == outcome.action_id:
            remark, self._speaking = self._speaking.remark, None
            remark.on_end(result)
            if result.ok and remark.is_a_turn:
                self.on_spoken(remark)
            if result.ok and remark.to:
                self._progress.made()

    def hush(self) -> None:
        """Break off speaking. What was being said does not count as said."""
        if self._speaking:
            self.outbox.actions.append(Cancel(self._speaking.action_id))
            self.receive(Outcome(self._speaking.action_id, Status.CANCELLED))

    def decide(self, concerns: Sequence[Concern]) -> None:
        self._take_stock()
        for _ in range(_MAX_ROUNDS):
            proposals = [proposal for concern in concerns for proposal in concern.propose()]
            proposals.sort(key=lambda proposal: -proposal.priority)
            command = self._command
            has_changed = self._use_voice(proposals) or self._use_base(proposals)
            # A skill that has begun to wait at a door has something for the voice to do.
            if not has_changed and not (isinstance(self._command, Wait) and self._command is not command):
                return

    def _take_stock(self) -> None:
        now, running = self.clock.now, self._running
        if now < self._decided_at - _CLOCK_SET_BACK:
            # Every deadline would be that much later.
            self._progress.start_afresh()
            self._drop_running()
            if self._speaking:
                self._speaking.deadline = now + _SPEECH_PATIENCE
        elif now in self.voices.addressed_at.values():
            self._progress.start_afresh()
        elif running and isinstance(running.command, Drive | GoDock):
            self._progress.still_driving(running.intention)
        self._decided_at = now
        self._endings.clear()

    def _use_voice(self, proposals: list[Proposal]) -> bool:
        """Start or end a remark, and say whether that changed anything."""
        remark = next((proposal for proposal in proposals if isinstance(proposal, Remark)), None)
        if self._speaking:
            spoken = self._speaking.remark
            is_outranked = remark is not None and spoken.priority < Priority.EMERGENCY <= remark.priority
            is_overheard = bool(self.picture.in_earshot) and not self.gate.may_say(spoken.evidence, spoken.cleared)
            if is_outranked or is_overheard or self.clock.is_due(self._speaking.deadline):
                self.hush()
                return True
            return False
        if remark is None or (remark.priority < Priority.HAZARD and self.voices.peer_is_speaking):
            return False
        if not self.gate.may_say(remark.evidence, remark.cleared):
            remark.on_end(Result(False, WhyNot.WITHHELD))
            return True
        room_names = {given.room: given.name for given in self.territory.room_names}
        text = self.language.grammar.with_room_names(remark.text, room_names)
        text = text if OPERATOR in self.home.residents else self.language.grammar.without_title(text, OPERATOR)
        say = Say(self.outbox.new_id(), text, remark.to, self.manners.current.volume, self.manners.current.rate)
        self._speaking = _Speaking(remark, say.id, self.clock.now + _SPEECH_PATIENCE)
        hearers = tuple(name for name in self.picture.present if name)
        self.outbox.actions.append(say)
        if remark.is_a_turn:
            self.outbox.events.append(
                SaidEvent(text, remark.to, hearers, remark.evidence, remark.declined, remark.line)
            )
        return True

    def _use_base(self, proposals: list[Proposal]) -> bool:
        """Run the best intention as far as it goes now, and say whether it ended."""
        intentions = (proposal for proposal in proposals if isinstance(proposal, Intention))
        intention = next((each for each in intentions if not self._progress.is_set_aside(each)), None)
        if self._running and (intention is None or intention.key != self._running.intention.key):
            self._drop_running()
        if intention is None:
            return False
        running = self._running = self._running or _Running(intention, intention.skill())
        running.intention = intention
        try:
            for _ in range(_MOST_COMMANDS_AT_ONCE):
                if running.command is None:
                    command = next(running.skill)
                elif (result := self._result(running)) is None:
                    return False
                else:
                    self._cancel_drive(running)
                    command = running.skill.send(result)
                if (goal := _goal_of(command)) and not self._progress.may_set_off(intention, goal):
                    return self._give_up(intention, "goals.going_nowhere")
                self._begin(running, command)
        except StopIteration as end:
            self._endings[intention.key] += 1
            if self._endings[intention.key] <= _MOST_ENDINGS_A_STEP:
                self._running = None
                intention.on_end(end.value)
                return True
        return self._give_up(intention, "goals.spinning")

    def _give_up(self, intention: Intention, why: str) -> bool:
        self._drop_running()
        self._progress.set_aside(intention)
        doing = self.language.say("goals.why", intention=intention, listener=None)
        self.outbox.events.append(GaveUpEvent(doing, self.language.say(why)))
        intention.on_end(Result(False, WhyNot.NO_PROGRESS))
        return True

    def _result(self, running: _Running) -> Result | None:
        command = running.command
        if isinstance(command, Drive | Wait) and command.enough():
            return Result(True)
        if running.result is None and running.deadline and self.clock.is_due(running.deadline):
            return Result(False)
        return running.result

    def _begin(self, running: _Running, command: Command) -> None:
        running.command, running.result = command, None
        if isinstance(command, Wait) and command.is_progress:
            self._progress.made()
        running.deadline = command.until if isinstance(command, Wait) else self.clock.now + _DRIVE_PATIENCE
        if isinstance(command, Wait) or (isinstance(command, Drive) and command.enough()):
            return
        running.action_id = self.outbox.new_id()
        if isinstance(command, Use):
            self.outbox.actions.append(Perform(running.action_id, command.skill, command.arguments))
            return
        if isinstance(command, Handle):
            self.outbox.actions.append(Switch(running.action_id, command.thing, command.state))
            return
        self.picture.held_by_cable = self.picture.plugged_in
        if isinstance(command, GoDock):
            room, (x_m, y_m) = self.home.dock_room, self.home.dock.at
            self.outbox.actions.append(Dock(running.action_id))
        else:
            room, (x_m, y_m), (from_x_m, from_y_m) = command.room, command.point, self.picture.position
            yaw_rad = math.atan2(y_m - from_y_m, x_m - from_x_m) if command.yaw_rad is None else command.yaw_rad
            self.outbox.actions.append(Navigate(running.action_id, x_m, y_m, yaw_rad))
        reason = self.language.say("goals.why", intention=running.intention, listener=None)
        self.outbox.events.append(GoalEvent(room, round(x_m, 2), round(y_m, 2), reason))

    def _drop_running(self) -> None:
        if self._running:
            self._cancel_drive(self._running)
            self._running = None

    def _cancel_drive(self, running: _Running) -> None:
        if running.action_id is not None:
            self.outbox.actions.append(Cancel(running.action_id))
            running.action_id = None


def _goal_of(command: Command) -> Hashable | None:
    """Where a command sets off for, if it does. Turning to another side is another goal."""
    if isinstance(command, Drive) and not command.enough():
        return tuple(round(each, 1) for each in (*command.point, command.yaw_rad or 0.0))
    return command if isinstance(command, GoDock) else None
