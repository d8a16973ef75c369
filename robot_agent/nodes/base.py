"""What every node shares: validated parameters, JSON topics, a wall-clock timer and clean-up."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import Pose, PoseStamped
from pydantic import Field, ValidationError
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.node import Node, PublisherEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from robot_agent.config import Settings, SettingsT, unknown
from robot_agent.errors import InputError
from robot_agent.nodes.wire import DIAGNOSTICS, MAP_FRAME, MAX_JSON_CHARS, Payload

_DIAGNOSE_EVERY_S = 1.0
_COMPLAINT_SHOWN_S = 5.0

RELIABLE = QoSProfile(depth=100)
LATEST = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
REPLAYED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NEWEST_SAMPLE = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
SAMPLE_STREAM = QoSProfile(depth=500, reliability=ReliabilityPolicy.BEST_EFFORT)

_ROS_OWN_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")
_JOIN_TIMEOUT_S = 3.0
PayloadT = TypeVar("PayloadT", bound=Payload)


class ProfileParameters(Settings):
    profile: str = Field("default", description="A built-in profile's name, or a YAML file of settings.")


class BaseNode(Node):
    """Callbacks run on one thread and must not block. `cleanup` unwinds at exit, while ROS is still up."""

    def __init__(self, name: str, cleanup: ExitStack) -> None:
        super().__init__(name)
        self.cleanup = cleanup
        self.stopping = threading.Event()
        cleanup.callback(self.destroy_node)
        self.readings: dict[str, str] = {}
        self._problems: dict[str, str] = {}
        self._complaint = ("", -math.inf)
        self._diagnostics = self.create_publisher(DiagnosticArray, DIAGNOSTICS, RELIABLE)
        self.every(_DIAGNOSE_EVERY_S, self._diagnose)

    def read_parameters(self, schema: type[SettingsT]) -> SettingsT:
        """Declare each field of `schema` as a read-only ROS parameter, and validate the values."""
        given = {}
        for name, field in schema.model_fields.items():
            descriptor = ParameterDescriptor(description=field.description, read_only=True, dynamic_typing=True)
            given[name] = self.declare_parameter(name, field.default, descriptor).value
        for name in getattr(self, "_parameter_overrides", ()):
            # Not an error: a `/**` section may hold other nodes' parameters.
            if name not in given and not name.startswith(_ROS_OWN_PARAMETERS):
                self.get_logger().warning(unknown("parameter", name, given))
        try:
            return schema.model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            problem = first["msg"].removeprefix("Input ")
            raise InputError(f"parameter {first['loc'][0]}: {problem}, not {str(first['input'])[:40]!r}") from None

    def create_publisher(self, *arguments: Any, **options: Any) -> Any:
        """Without rclpy's warning of a mismatched QoS, which the subscriber logs too: each slows every callback."""
        options.setdefault("event_callbacks", PublisherEventCallbacks(use_default_callbacks=False))
        return super().create_publisher(*arguments, **options)

    def json_publisher(self, topic: str, qos: QoSProfile = RELIABLE) -> Callable[[Payload], None]:
        publisher = self.create_publisher(String, topic, qos)
        return lambda payload: publisher.publish(String(data=payload.model_dump_json()))

    def subscribe_json(
        self, topic: str, schema: type[PayloadT], handle: Callable[[PayloadT], None], qos: QoSProfile = RELIABLE
    ) -> Any:
        """A malformed message is dropped with a warning, which never quotes it."""

        def parse(message: String) -> None:
            try:
                payload = schema.model_validate_json(message.data[:MAX_JSON_CHARS])
            except ValidationError as error:
                first = error.errors()[0]
                problem = f"{first['loc'][0]}: {first['msg']}" if first["loc"] else "not a JSON object"
                self.complain(f"{topic}: dropped a message ({problem}); its keys are {', '.join(schema.model_fields)}")
            else:
                handle(payload)

        return self.create_subscription(String, topic, parse, qos)

    def complain(self, problem: str) -> None:
        """Warn about bad data, without letting a flood of it fill the log."""
        self._complaint = problem, time.monotonic()
        self.get_logger().warning(problem, throttle_duration_sec=2.0)

    def set_problem(self, subject: str, problem: str | None) -> None:
        """A lasting fault with its cure, shown on /diagnostics until it is set to None."""
        if problem is None:
            self._problems.pop(subject, None)
        elif self._problems.get(subject) != problem:
            self._problems[subject] = problem
            self.get_logger().warning(problem)

    def _diagnose(self) -> None:
        (complaint, at_s), problems = self._complaint, list(self._problems.copy().values())
        if problems:
            level, message = DiagnosticStatus.ERROR, "; ".join(problems)
        elif time.monotonic() - at_s < _COMPLAINT_SHOWN_S:
            level, message = DiagnosticStatus.WARN, complaint
        else:
            level, message = DiagnosticStatus.OK, "running"
        name = f"robot_agent: {self.get_fully_qualified_name()}"
        values = [KeyValue(key=key, value=value) for key, value in self.readings.items()]
        report = DiagnosticArray(status=[DiagnosticStatus(level=level, name=name, message=message, values=values)])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """A timer on the monotonic clock, which runs whatever `/clock` does."""
        self.create_timer(period_s, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def in_background(self, work: Callable[[], None]) -> None:
        """Call `work` over and over on a thread; it must return often. If it raises, so does the node."""
        failures: list[Exception] = []

        def loop() -> None:
            try:
                while not self.stopping.is_set():
                    work()
            except Exception as error:
                failures.append(error)
                failed.trigger()

        def fail() -> None:
            raise failures[0]

        failed = self.create_guard_condition(fail)
        thread = threading.Thread(target=loop, daemon=True)
        thread.start()
        self.cleanup.callback(thread.join, _JOIN_TIMEOUT_S)
        self.cleanup.callback(self.stopping.set)


def stamped_pose(stamp: Any, x_m: float, y_m: float, yaw_rad: float) -> PoseStamped:
    stamped = PoseStamped()
    stamped.header.stamp, stamped.header.frame_id = stamp, MAP_FRAME
    stamped.pose.position.x, stamped.pose.position.y = float(x_m), float(y_m)
    stamped.pose.orientation.z, stamped.pose.orientation.w = math.sin(yaw_rad / 2), math.cos(yaw_rad / 2)
    return stamped


def yaw_rad_of(pose: Pose) -> float:
    return 2 * math.atan2(pose.orientation.z, pose.orientation.w)


def seconds_of(stamp: Any) -> float:
    return float(stamp.sec + stamp.nanosec * 1e-9)
