"""Real DDS, in the network namespace that `scripts/with-private-ros` makes."""

import itertools
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from robot_agent.messages import Located, Outcome, Step

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE_S = 60
_domains = itertools.cycle(range(1, 100))

# Elsewhere, a test's goals could reach a real robot.
collect_ignore_glob = [] if os.environ.get("PRIVATE_ROS_NETWORK") else ["test_*.py", "gazebo", "home_assistant"]


def pytest_collection_modifyitems(items):
    """Fast DDS lists the network's interfaces once in a process, so the test that adds one goes first."""
    items.sort(key=lambda item: "on_server" not in item.fixturenames)


def pytest_terminal_summary(terminalreporter):
    if collect_ignore_glob:
        terminalreporter.write_line("tests/ros was left out: it needs a private network, and `make test-ros` runs it")


class Process:
    """A program in a process group of its own, as a terminal would start it."""

    def __init__(self, command, environment, log_path):
        self._log_path = log_path
        with log_path.open("w") as log:
            self.popen = subprocess.Popen(
                command,
                env=environment,
                cwd=log_path.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    @property
    def log(self):
        return self._log_path.read_text()

    def is_ready(self):
        assert self.popen.poll() is None, self.log
        return ": ready" in self.log

    def wait(self):
        return self.popen.wait(PATIENCE_S)

    def ctrl_c(self):
        os.killpg(self.popen.pid, signal.SIGINT)
        return self.wait()

    def kill(self):
        if self.popen.poll() is None:
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.wait()


class Ros:
    """A test's own node, and the processes that it starts."""

    def __init__(self, install, folder, cleanup):
        import rclpy
        from rclpy.executors import SingleThreadedExecutor

        (self.prefix, environment), self.patience_s = install, PATIENCE_S
        self.environment = {**environment, "ROS_DOMAIN_ID": os.environ["ROS_DOMAIN_ID"]}
        self.environment |= {"XDG_DATA_HOME": str(folder / "data"), "ROS_LOG_DIR": str(folder / "logs")}
        self.cleanup, self.nodes, self._folder, self._numbers = cleanup, [], folder, itertools.count()
        self.node = rclpy.create_node("probe")
        self.executor = SingleThreadedExecutor()
        self.executor.add_node(self.node)
        cleanup.callback(self.node.destroy_node)

    def run(self, *command, env=None):
        process = Process(command, self.environment | (env or {}), self._folder / f"{next(self._numbers)}.log")
        self.cleanup.callback(lambda: print(f"--- {command[0]}\n{process.log}"))
        self.cleanup.callback(process.kill)
        return process

    def start(self, name, *ros_arguments, env=None, **parameters):
        pairs = [word for key, value in parameters.items() for word in ("-p", f"{key}:={json.dumps(value)}")]
        node = self.run(self.prefix / f"lib/robot_agent/{name}_node", "--ros-args", *ros_arguments, *pairs, env=env)
        self.nodes.append(node)
        return node

    def until(self, condition):
        deadline_s = time.monotonic() + self.patience_s
        while not (result := condition()):
            assert time.monotonic() < deadline_s, "waited in vain"
            self.executor.spin_once(timeout_sec=0.05)
        return result

    def until_ready(self):
        self.until(lambda: not [node for node in self.nodes if not node.is_ready()])

    def idle(self, seconds):
        end_s = time.monotonic() + seconds
        self.until(lambda: time.monotonic() >= end_s)

    def collect(self, topic, kind=None, *, latched=False):
        """A list that fills as the test waits. Without `kind`, the topic holds JSON."""
        from std_msgs.msg import String

        from robot_agent.nodes.base import LATEST

        got = []

        def keep(message):
            got.append(message if kind else json.loads(message.data))

        self.node.create_subscription(kind or String, topic, keep, LATEST if latched else 1000)
        return got

    def publisher(self, topic, kind):
        publisher = self.node.create_publisher(kind, topic, 1000)
        self.until(publisher.get_subscription_count)
        self.idle(0.5)  # A best-effort subscriber drops what comes before it has found the publisher in turn.
        return publisher

    def send(self, topic, *texts):
        from std_msgs.msg import String

        publisher = self.publisher(topic, String)
        for text in texts:
            publisher.publish(String(data=text if isinstance(text, str) else json.dumps(text)))

    def play(self, samples, rate_hz):
        """Stream float samples to the hearing node, as a microphone's driver would."""
        import soxr
        from std_msgs.msg import Int16MultiArray

        publisher = self.publisher("robot_agent/audio_in", Int16MultiArray)
        pcm = (soxr.resample(samples, rate_hz, 16_000).clip(-1, 1) * 32767).astype("int16")
        for start in range(0, len(pcm), 1600):
            publisher.publish(Int16MultiArray(data=pcm[start : start + 1600].tolist()))
            self.idle(0.02)


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    """The package as `colcon build` installs it: its prefix, and the environment that sourcing it gives."""
    workspace = tmp_path_factory.mktemp("workspace")
    subprocess.run([sys.executable, "-m", "colcon", "build", "--paths", CHECKOUT], cwd=workspace, check=True)
    sourced = subprocess.check_output(["bash", "-c", "source install/local_setup.bash && env -0"], cwd=workspace)
    environment = dict(entry.split("=", 1) for entry in sourced.decode().split("\0") if entry)
    return workspace / "install/robot_agent", environment


@pytest.fixture
def ros_arguments():
    """For nodes made inside the test's own process."""
    return []


@pytest.fixture
def ros(install, tmp_path, monkeypatch, ros_arguments):
    import rclpy
    from rclpy.signals import SignalHandlerOptions

    monkeypatch.setenv("ROS_DOMAIN_ID", str(next(_domains)))
    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path / "logs"))
    with ExitStack() as cleanup:
        rclpy.init(args=["--ros-args", *ros_arguments], signal_handler_options=SignalHandlerOptions.NO)
        cleanup.callback(rclpy.shutdown)
        yield Ros(install, tmp_path, cleanup)


@pytest.fixture
def scenario(tmp_path):
    """Writes a scenario that starts at ten in the morning, whatever the real time."""

    def write(people="{}", script="[]"):
        path = tmp_path / "morning.yaml"
        path.write_text(f"home: cottage\nstart: 2027-03-01 10:00\nuntil: 12:00\npeople: {people}\nscript: {script}\n")
        return str(path)

    return write


@pytest.fixture
def serve(ros):
    """An action server with Nav2's ways. It ends each goal as the next of `fates` says.

    `succeed` and `abort` give `result`, `fail` aborts with an error, and `hang` goes on until it is cancelled.
    While it is not active it rejects goals. A cancelled goal takes time to halt, and one that arrives then is aborted.
    """
    from rclpy.action import ActionServer, CancelResponse, GoalResponse
    from rclpy.task import Future

    calls = []

    def start(kind, name, *fates, **result):
        fates, halts_s = list(fates), {}
        server = SimpleNamespace(goals=[], cancelled=[], calls=calls, is_active=True, halting_s=0.6)

        def admit(goal):
            server.goals.append(goal)
            calls.append(name)
            return GoalResponse.ACCEPT if server.is_active else GoalResponse.REJECT

        def halt(handle):
            halts_s.setdefault(id(handle), time.monotonic() + server.halting_s)
            return CancelResponse.ACCEPT

        async def execute(handle):
            if (fate := "abort" if halts_s.keys() - {id(handle)} else fates.pop(0)) == "hang":
                halted = Future(executor=ros.executor)

                def watch():
                    handle.publish_feedback(kind.Feedback())
                    if time.monotonic() > halts_s.get(id(handle), float("inf")) and not halted.done():
                        halted.set_result(None)

                timer = ros.node.create_timer(0.1, watch)
                await halted
                timer.cancel()
                del halts_s[id(handle)]
                server.cancelled.append(handle.request)
            getattr(handle, {"hang": "canceled", "fail": "abort"}.get(fate, fate))()
            has_error = fate == "fail" and hasattr(kind.Result(), "success")
            return kind.Result(**({"success": False, "error_code": 905} if has_error else result))

        ros.cleanup.callback(
            ActionServer(ros.node, kind, name, execute, goal_callback=admit, cancel_callback=halt).destroy
        )
        return server

    return start


class Puppet:
    clock_is_right, is_behind_its_file = True, False

    def __init__(self, ros):
        self.ros, self.percepts, self.actions = ros, [], []

    def step(self, now, percepts):
        self.percepts += percepts
        actions, self.actions = tuple(self.actions), []
        return Step(actions, (), now)

    def close(self):
        pass

    def of(self, kind):
        return [percept for percept in self.percepts if isinstance(percept, kind)]

    def outcome(self, action_id):
        self.ros.until(lambda: any(outcome.action_id == action_id for outcome in self.of(Outcome)))
        return next(outcome for outcome in self.of(Outcome) if outcome.action_id == action_id)

    def do(self, action):
        self.actions.append(action)
        return self.outcome(action.id)

    def place_before(self, outcome):
        return [each for each in self.percepts[: self.percepts.index(outcome)] if isinstance(each, Located)][-1]


@pytest.fixture
def puppet(request, ros, monkeypatch):
    """The agent node in this process, round an agent that only does as it is told."""
    from robot_agent.nodes.agent import node as agent
    from robot_agent.nodes.navigation import driving

    if getattr(request, "param", None) == "goal_pose":
        monkeypatch.setattr(driving, "NavigateToPose", None)
    puppet = Puppet(ros)
    monkeypatch.setattr(agent, "build_agent", lambda *_, **__: puppet)
    puppet.node = agent.AgentNode(ros.cleanup)
    ros.executor.add_node(puppet.node)
    yield puppet
    ended = [outcome.action_id for outcome in puppet.of(Outcome)]
    assert len(ended) == len(set(ended))
