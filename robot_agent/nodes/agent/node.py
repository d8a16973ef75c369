"""The agent node: steps the same agent as the simulator does, on topics and ROS time."""

import json
import math
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path
from typing import Literal

from pydantic import Field
from std_msgs.msg import Bool, String

from robot_agent.assembly import awaited_prompts, build_agent, load_text_models
from robot_agent.civil_time import Zone
from robot_agent.errors import InputError
from robot_agent.language.choice import open_model
from robot_agent.language.worker import ModelWorker
from robot_agent.messages import (
    Action,
    Alert,
    Body,
    Cancel,
    ClockChecked,
    Dock,
    Halted,
    Look,
    Navigate,
    Outcome,
    Percept,
    Perform,
    ReadCalendar,
    Say,
    Status,
    Switch,
    Think,
)
from robot_agent.nodes import wire
from robot_agent.nodes.agent.face import Face
from robot_agent.nodes.agent.looking import Looker
from robot_agent.nodes.agent.peers import PeerLink
from robot_agent.nodes.agent.performing import Performer
from robot_agent.nodes.agent.sending import Sender
from robot_agent.nodes.agent.senses import Senses
from robot_agent.nodes.agent.speaking import Speaker
from robot_agent.nodes.audio.signals import FLOOR_LEASE_S, FloorWatch
from robot_agent.nodes.base import LATEST, NEWEST_SAMPLE, RELIABLE, BaseNode, ProfileParameters
from robot_agent.nodes.home_file import home_of, scenario_of
from robot_agent.nodes.memory_file import claim_memory, memory_path
from robot_agent.nodes.navigation.docking import Trips
from robot_agent.nodes.navigation.nav2 import DockingKind
from robot_agent.profile import load_profile
from robot_agent.system_clock import is_synchronised
from robot_agent.trace import FaceEvent, TraceEntry

_NO_POSE = "the robot's pose is unknown; start localisation, and check `base_frame`"
_WRONG_CLOCK = "the clock is in doubt, so reminders wait; set it, or start once with clock:=trusted"
_PLUGGED_IN = "the charger is plugged in"
_NO_BATTERY = "it may be plugged in, so it does not drive; remap `battery_state` to the robot's battery topic"
_POLL_S, _SIMULATED_POLL_S = 0.2, 0.1  # A simulated clock may run fast.
_FIRST_POSE_WAIT_S = 3.0
# Time for a last cancellation to leave before DDS closes.
_FLUSH_S = 0.2
# All that a trace holds unless text is asked for. A field that is not listed here stays private.
_WORDLESS_FIELDS = frozenset(
    {"time", "robot", "event", "id", "ids", "kind", "importance", "evidence", "declined", "room", "x", "y"}
    | {"purpose", "prompt_tokens", "output_tokens", "state", "expression", "line", "is_private"}
)
# These words travel on `heard` and `say` anyway.
_SPOKEN = ("heard", "said")


class AgentParameters(ProfileParameters):
    home: str = Field("", description="A YAML file in the map's coordinates, or a built-in home's name.")
    scenario: str = Field("", description="In simulation: the scenario whose home and people replace `home`.")
    memory: str = Field("", description="The memory file, or none for a throw-away one. Empty: in the user's data.")
    model: str = Field("embedded", description="embedded, none, or the URL of an OpenAI-compatible server.")
    seed: int = Field(0, ge=0, lt=2**31, description="Seeds the agent's choices and the model's sampling.")
    answer_unnamed: bool = Field(True, description="Take speech as addressed while at most one person is in view.")
    trace_text: bool = Field(False, description="Put people's words and names into the trace topic and the log.")
    timeout_s: float = Field(10.0, gt=0, le=600, description="How long a node at work may be missing or silent.")
    base_frame: str = Field("base_link", description="The robot's TF frame. Without TF, amcl_pose is used.")
    radius_m: float = Field(Body.radius_m, gt=0, le=1, description="The radius of the robot's base.")
    view_degrees: float = Field(
        360.0, ge=30, le=360, description="The camera's width of view. The robot turns to see the rest."
    )
    docking: DockingKind = Field("none", description="nav2 or create3 for their docking actions. With none it parks.")
    dock_id: str = Field(
        "", description="With nav2 docking: the dock's id. Empty: the home's dock is given by its pose."
    )
    dock_type: str = Field("", description="With nav2 docking: the dock's plugin, if the server has several.")
    charging_cable: bool = Field(False, description="It charges by a cable, and the battery's `present` shows that.")
    clock: Literal["auto", "synchronised", "trusted"] = Field("auto", description="When the clock counts as right.")


class AgentNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("agent", cleanup)
        parameters = self.read_parameters(AgentParameters)
        scenario = scenario_of(parameters.scenario)
        self._home = home_of(parameters.home, scenario)
        profile = load_profile(parameters.profile, scenario.language if scenario else None)
        self._zone = Zone(self._home.timezone)
        self._robot, self._trace_text = profile.persona.name, parameters.trace_text
        try:
            model = open_model(parameters.model, profile.language, parameters.seed)
        except InputError as error:
            raise InputError(str(error).replace("--llm:", "parameter model:").replace("--llm ", "model:=")) from None
        memory = self._memory_path(parameters.memory)
        claim_memory(memory, cleanup)
        view_rad = math.radians(parameters.view_degrees)
        body = Body(radius_m=parameters.radius_m, view_rad=view_rad, answers_by_sight=profile.vision.sight != "none")
        self._agent = build_agent(profile, self._home, body, memory, parameters.seed, has_model=model is not None)
        cleanup.callback(self._agent.close)
        load_text_models(profile)
        self.get_logger().info(f"memory: {memory}")

        self._percepts: deque[Percept] = deque()
        self._stepped_at: datetime | None = None
        self._wake_at: datetime | None = None
        self._pose_awaited_until_s = time.monotonic() + _FIRST_POSE_WAIT_S
        self._wake = self.create_guard_condition(self._step_if_due)
        self._trace = self.create_publisher(String, wire.TRACE, RELIABLE)
        self._steps = self.create_publisher(String, wire.STEPS, RELIABLE)
        self._sender = Sender(self, self._finish, self._perceive, parameters.timeout_s, profile.locale)
        self._senses = Senses(
            self,
            self._home,
            self._perceive,
            parameters.answer_unnamed,
            parameters.base_frame,
            has_cable=parameters.charging_cable,
        )
        self._senses.take_notes()
        self._peers = PeerLink(self, self._perceive)
        self._senses.hears_a_peer = self._peers.is_one_speaking
        self._speaker = Speaker(self, self._finish, parameters.timeout_s)
        self._looker, self._face = Looker(self, self._finish), Face(self, self._senses.place_of)
        self._switch, self._switch_off = self.json_publisher(wire.SWITCH), self.json_publisher(wire.SWITCH_OFF)
        self._trips = Trips(
            self,
            self._senses,
            self._finish,
            self._home.dock,
            kind=parameters.docking,
            dock_id=parameters.dock_id,
            dock_type=parameters.dock_type,
            timeout_s=parameters.timeout_s,
        )
        self._is_halted = False
        # No one subscription suits both a latched publisher and a best-effort one.
        for qos in (NEWEST_SAMPLE, LATEST):
            self.create_subscription(Bool, wire.EMERGENCY_STOP, self._on_emergency_stop, qos)
        is_simulated = self.get_parameter("use_sim_time").value
        self._clock_rule = "trusted" if is_simulated else parameters.clock
        self._clock_check: ClockChecked | None = None
        self._worker = ModelWorker(model, self._finish, self._perceive) if model else None
        if worker := self._worker:
            # The lease outlasts the utterance, so it covers working out the answer too.
            FloorWatch(self, lambda _: worker.hold_background(FLOOR_LEASE_S))
            for system in awaited_prompts(profile):
                worker.read_ahead(system)
        self._performer = Performer(profile, self._zone, self._finish)
        self.every(_SIMULATED_POLL_S if is_simulated else _POLL_S, self._poll)
        cleanup.callback(self._stop_acting)

    def _memory_path(self, given: str) -> Path:
        if (path := memory_path(given)) is None:
            return Path(self.cleanup.enter_context(tempfile.TemporaryDirectory(prefix="robot_agent_"))) / "memory.db"
        if given:
            return path
        folder = path.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot be made ({error.strerror}); name a file in `memory`") from None
        return path

    def _perceive(self, percept: Percept) -> None:
        """Safe to call from any thread."""
        self._percepts.append(percept)
        self._wake.trigger()

    def _finish(self, outcome: Outcome) -> None:
        if outcome.status is Status.FAILED:
            self.get_logger().warning(f"action {outcome.action_id} failed: {outcome.reason}")
        self._perceive(outcome)

    def _on_emergency_stop(self, message: Bool) -> None:
        if message.data != self._is_halted:
            self._is_halted = message.data
            self._perceive(Halted(message.data))
            self._trips.stop("the emergency stop is on")
            self._performer.stop()
            self.set_problem("halted", "the emergency stop is on; release it" if message.data else None)

    def _check_clock(self) -> None:
        is_right = self._clock_rule == "trusted" or is_synchronised()
        check = ClockChecked(None if self._clock_rule == "auto" and not is_right else is_right)
        if check != self._clock_check:
            self._clock_check = check
            self._percepts.append(check)

    def _poll(self) -> None:
        self.set_problem("pose", None if self._senses.pose or not self._stepped_at else _NO_POSE)
        self.readings["Model"] = f"{self._worker.waiting} in the queue." if self._worker else "None is in use."
        self._senses.poll()
        self._peers.poll()
        self._speaker.poll()
        self._face.poll(self._senses.pose)
        if self._senses.is_plugged_in:
            self._trips.stop(_PLUGGED_IN)
        self.set_problem("cable", _NO_BATTERY if self._stepped_at and self._senses.is_plugged_in is None else None)
        self._trips.poll()
        self._step_if_due()

    def _step_if_due(self) -> None:
        ros_time_ns = self.get_clock().now().nanoseconds
        if not ros_time_ns:
            self.get_logger().info("use_sim_time is set; waiting for /clock", throttle_duration_sec=10.0)
            return
        if self._senses.pose is None and time.monotonic() < self._pose_awaited_until_s:
            return
        now = self._zone.local(datetime.fromtimestamp(ros_time_ns / 1e9, timezone.utc))
        # A clock that has been set back is a reason to step, too.
        is_asleep = self._stepped_at and self._wake_at and self._stepped_at <= now < self._wake_at
        if is_asleep and not self._percepts and not self._agent.is_behind_its_file:
            return
        self._check_clock()
        step = self._agent.step(now, [self._percepts.popleft() for _ in range(len(self._percepts))])
        self._stepped_at, self._wake_at = now, step.wake_at
        self.set_problem("clock", None if self._agent.clock_is_right else _WRONG_CLOCK)
        self._peers.send(step.signal)
        for action in step.actions:
            self._begin(action)
        for event in step.events:
            if isinstance(event, FaceEvent):
                self._face.show(event)
        self._record([TraceEntry(now, self._robot, event) for event in step.events])

    def _begin(self, action: Action) -> None:
        match action:
            case Say():
                self._speaker.start(action)
            case Navigate() | Dock() | Perform() if self._is_halted:
                self._finish(Outcome(action.id, Status.FAILED, "the emergency stop is on"))
            case Navigate() | Dock() if self._senses.is_plugged_in is not False:
                self._finish(
                    Outcome(action.id, Status.FAILED, _PLUGGED_IN if self._senses.is_plugged_in else _NO_BATTERY)
                )
            case Navigate():
                self._trips.drive(action.id, (action.x_m, action.y_m, action.yaw_rad))
            case Dock():
                self._trips.dock(action.id)
            case Switch(_, name, state, level):
                if self._home.objects[name].switchable:
                    self._switch(wire.SwitchPayload(name=name, state=state, level=level))
                else:
                    self._switch_off(wire.SwitchOffPayload(name=name))
                self._finish(Outcome(action.id, Status.DONE))
            case Alert():
                self._sender.start(action)
            case Think() if self._worker:
                self._worker.submit(action)
            case Think():
                self._finish(Outcome(action.id, Status.FAILED, "there is no language model"))
            case Perform() | ReadCalendar():
                self._performer.start(action)
            case Look():
                self._looker.start(action)
            case Cancel(action_id):
                self._looker.cancel(action_id)
                self._performer.cancel(action_id)
                self._sender.cancel(action_id)
                self._speaker.cancel(action_id)
                self._trips.cancel(action_id)
                if self._worker:
                    self._worker.cancel(action_id)

    def _record(self, entries: list[TraceEntry]) -> None:
        """The dashboard gets a step whole, so that it shows no line before it knows whether that is a confidence."""
        for entry in entries:
            line = json.dumps(self._fields_of(entry))
            self._trace.publish(String(data=line))
            if not isinstance(entry.event, FaceEvent):
                self.get_logger().info(line)
        if entries and self._steps.get_subscription_count():
            step = [each.as_json() if each.event.name in _SPOKEN else self._fields_of(each) for each in entries]
            self._steps.publish(String(data=json.dumps(step)))

    def _fields_of(self, entry: TraceEntry) -> dict[str, object]:
        return {key: value for key, value in entry.as_json().items() if self._trace_text or key in _WORDLESS_FIELDS}

    def _stop_acting(self) -> None:
        self._trips.stop("shutting down")
        self._speaker.stop()
        self._performer.stop()
        if self._worker:
            self._worker.close()
        time.sleep(_FLUSH_S)
