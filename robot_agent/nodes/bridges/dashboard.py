"""The dashboard node: serves the dashboard for a live robot, from its topics and its memory file."""

from contextlib import ExitStack
from datetime import datetime, timezone
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from nav_msgs.msg import Path
from pydantic import Field
from std_msgs.msg import String

from robot_agent.dashboard.live import LiveRobot
from robot_agent.dashboard.server import USUAL_PORT, serving
from robot_agent.dashboard.source import Vital
from robot_agent.home.layout import Role
from robot_agent.nodes import wire
from robot_agent.nodes.agent.senses import Senses
from robot_agent.nodes.base import NEWEST_SAMPLE, RELIABLE, BaseNode, ProfileParameters
from robot_agent.nodes.home_file import home_of, scenario_of
from robot_agent.nodes.memory_file import memory_path
from robot_agent.people.household import OPERATOR
from robot_agent.profile import load_profile

_POLL_S = 0.2
_PATH_POINTS = 60
_LEVELS = {DiagnosticStatus.OK: "good", DiagnosticStatus.WARN: "warning"}


class DashboardParameters(ProfileParameters):
    home: str = Field("", description="As the agent's.")
    scenario: str = Field("", description="As the agent's.")
    memory: str = Field("", description="The agent's memory file. With none, the mind is not shown.")
    base_frame: str = Field("base_link", description="The robot's TF frame. Without TF, amcl_pose is used.")
    host: str = Field("127.0.0.1", description="Where to listen. Beyond loopback, the link holds a token.")
    port: int = Field(USUAL_PORT, ge=0, le=65535, description="0 takes any that is free.")
    family_port: int = Field(0, ge=0, le=65535, description="Serves the family's page and nothing else. 0: none.")
    show_confidences: bool = Field(False, description="Show what was confided.")
    user_name: wire.Name = Field(OPERATOR, description="What the robot calls whoever types at the page.")
    user_role: Role = Field("carer", description="Their role, unless the home's `residents` give that name one.")


class DashboardNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("dashboard", cleanup)
        given = self.read_parameters(DashboardParameters)
        scenario = scenario_of(given.scenario)
        home = home_of(given.home, scenario)
        profile = load_profile(given.profile, scenario.language if scenario else None)
        self._given, memory = given, memory_path(given.memory)
        self._robot = robot = LiveRobot(
            home, profile.persona.name, given.user_name, memory, self._now, self._tell, profile.locale
        )
        cleanup.callback(robot.close)
        self._publish_heard = self.json_publisher(wire.HEARD)
        self._senses = Senses(self, home, robot.perceive, False, given.base_frame)
        self.create_subscription(String, wire.STEPS, lambda step: robot.steps(step.data), RELIABLE)
        self.create_subscription(Path, wire.PLAN, self._on_path, NEWEST_SAMPLE)
        self.create_subscription(DiagnosticArray, wire.DIAGNOSTICS, self._on_diagnostics, RELIABLE)
        self.every(_POLL_S, self._poll)
        link = cleanup.enter_context(
            serving(robot, given.host, given.port, profile, given.show_confidences, given.family_port)
        )
        # Not through the logger, whose /rosout would hand the token to every node.
        print(f"The dashboard is at {link}", flush=True)

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self.get_clock().now().nanoseconds / 1e9, timezone.utc)

    def _tell(self, text: str) -> None:
        name, role = self._given.user_name, self._given.user_role
        self._publish_heard(wire.HeardPayload(text=text, speaker=name, faced=True, remote_role=role))

    def _poll(self) -> None:
        self._senses.poll()
        self._robot.poll(self._senses.pose[:2] if self._senses.pose else None)

    def _on_path(self, path: Any) -> None:
        if path.header.frame_id == wire.MAP_FRAME:
            poses = path.poses[:: 1 + len(path.poses) // _PATH_POINTS]
            self._robot.path = [(each.pose.position.x, each.pose.position.y) for each in poses]

    def _on_diagnostics(self, report: Any) -> None:
        """Only this robot's own nodes. Its alert topic is left alone: a subscriber there counts as a way out."""
        prefix = f"robot_agent: {self.get_namespace().rstrip('/')}/"
        for status in report.status:
            node = status.name.removeprefix(prefix)
            if status.name.startswith(prefix) and "/" not in node and node != self.get_name():
                level: Any = _LEVELS.get(status.level, "fault")
                self._robot.reports(Vital(node.replace("_", " ").capitalize(), level, status.message))
                for reading in status.values:
                    self._robot.reports(Vital(reading.key, "good", reading.value))
