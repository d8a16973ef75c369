"""The agent node: steps the same agent as the simulator does, on topics and ROS time."""

import json
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path

from pydantic import Field
from std_msgs.msg import String

from robot_agent.assembly import build_agent, load_profile
from robot_agent.civil_time import Zone
from robot_agent.errors import InputError
from robot_agent.home.layout import load_home
from robot_agent.language.choice import open_model
from robot_agent.language.worker import ModelWorker
from robot_agent.messages import (
    Action,
    Alert,
    Body,
    Cancel,
    Dock,
    Navigate,
    Outcome,
    Percept,
    Perform,
    Say,
    Status,
    Think,
)
from robot_agent.nodes import wire
from robot_agent.nodes.audio_wire import FLOOR_LEASE_S, FloorWatch
from robot_agent.nodes.base import RELIABLE, BaseNode, ProfileParameters
from robot_agent.nodes.driving import open_driver
from robot_agent.nodes.memory_file import memory_path
from robot_agent.nodes.performing import Performer
from robot_agent.nodes.senses import Senses
from robot_agent.nodes.speaking import Speaker
from robot_agent.simulation.scenario import load_scenario
from robot_agent.skills.custom import CustomSkills
from robot_agent.trace import TraceEntry

_POLL_S = 0.1
_FIRST_POSE_WAIT_S = 3.0
# Time for a last cancellation to leave before DDS closes.
_FLUSH_S = 0.2
# All that a trace holds unless text is asked for. A field that is not listed here stays private.
_WORDLESS_FIELDS = frozenset(
    {"time", "robot", "event", "id", "kind", "importance", "evidence", "declined", "room", "x", "y"}
    | {"purpose", "prompt_tokens", "output_tokens"}
)


class AgentParameters(ProfileParameters):
    home: str = Field("", description="A YAML file in the map's coordinates, or a built-in home's name.")
    scenario: str = Field("", description="In simulation: the scenario whose home and people replace `home`.")
    memory: str = Field("", description="The memory file, or none for a throw-away one. Empty: in the user's data.")
    model: str = Field("embedded", description="embedded, none, or the URL of an OpenAI-compatible server.")
    seed: int = Field(0, ge=0, lt=2**31, description="Seeds the agent's choices and the model's sampling.")
    answer_unnamed: bool = Field(True, description="Take speech as addressed while at most one person is in view.")
    trace_text: bool = Field(False, description="Put people's words and names into the trace topic and the log.")
    timeout_s: float = Field(10.0, gt=0, le=600, description="How long speech or navigation may be missing or silent.")


class AgentNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("agent", cleanup)
        parameters = self.read_parameters(AgentParameters)
        if not (parameters.home or parameters.scenario):
            raise InputError("parameter home: it is missing; name your home's YAML file, or try home:=cottage")
        profile = load_profile(parameters.profile)
        self._home = load_scenario(parameters.scenario).home if parameters.scenario else load_home(parameters.home)
        self._zone = Zone(self._home.timezone)
        self._robot, self._trace_text = profile.persona.name, parameters.trace_text
        try:
            model = open_model(parameters.model, profile.language, parameters.seed)
        except InputError as error:
            raise InputError(str(error).replace("--llm:", "parameter model:").replace("--llm ", "model:=")) from None
        memory = self._memory_path(parameters.memory)
        self._agent = build_agent(profile, self._home, Body(), memory, parameters.seed, has_model=model is not None)
        cleanup.callback(self._agent.close)
        self.get_logger().info(f"memory: {memory}")

        self._percepts: deque[Percept] = deque()
        self._stepped_at: datetime | None = None
        self._wake_at: datetime | None = None
        self._pose_awaited_until_s = time.monotonic() + _FIRST_POSE_WAIT_S
        self._wake = self.create_guard_condition(self._step_if_due)
        self._trace = self.create_publisher(String, wire.TRACE, RELIABLE)
        self._alerts = self.create_publisher(String, wire.ALERT, RELIABLE)
        self._senses = Senses(self, self._home, self._perceive, parameters.answer_unnamed)
        self._speaker = Speaker(self, self._finish, parameters.timeout_s)
        self._driver = open_driver(self, self._senses, self._finish, parameters.timeout_s)
        self._worker = ModelWorker(model, self._finish) if model else None
        if worker := self._worker:
            # The lease outlasts the utterance, so it covers working out the answer too.
            FloorWatch(self, lambda _: worker.hold_background(FLOOR_LEASE_S))
        self._performer = Performer(CustomSkills(profile.skills), self._finish)
        self.every(_POLL_S, self._poll)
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

    def _poll(self) -> None:
        self._senses.poll()
        self._speaker.poll()
        self._driver.poll()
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
        if not self._percepts and self._stepped_at and self._wake_at and self._stepped_at <= now < self._wake_at:
            return
        step = self._agent.step(now, [self._percepts.popleft() for _ in range(len(self._percepts))])
        self._stepped_at, self._wake_at = now, step.wake_at
        for action in step.actions:
            self._begin(action)
        for event in step.events:
            self._record(TraceEntry(now, self._robot, event))

    def _begin(self, action: Action) -> None:
        match action:
            case Say():
                self._speaker.start(action)
            case Navigate():
                self._driver.start(action.id, (action.x_m, action.y_m, action.yaw_rad), docks=False)
            case Dock():
                self._driver.start(action.id, (*self._home.dock.at, self._home.dock.yaw_rad), docks=True)
            case Alert() if self._alerts.get_subscription_count():
                self._alerts.publish(String(data=action.text))
                self._finish(Outcome(action.id, Status.DONE))
            case Alert():
                self._finish(Outcome(action.id, Status.FAILED, f"nothing subscribes to {wire.ALERT}"))
            case Think() if self._worker:
                self._worker.submit(action)
            case Think():
                self._finish(Outcome(action.id, Status.FAILED, "there is no language model"))
            case Perform():
                self._performer.start(action)
            case Cancel(action_id):
                self._performer.cancel(action_id)
                self._speaker.cancel(action_id)
                self._driver.cancel(action_id)
                if self._worker:
                    self._worker.cancel(action_id)

    def _record(self, entry: TraceEntry) -> None:
        fields = {key: value for key, value in entry.as_json().items() if self._trace_text or key in _WORDLESS_FIELDS}
        line = json.dumps(fields)
        self._trace.publish(String(data=line))
        self.get_logger().info(line)

    def _stop_acting(self) -> None:
        self._driver.stop("shutting down")
        self._speaker.stop()
        self._performer.stop()
        if self._worker:
            self._worker.close()
        time.sleep(_FLUSH_S)
