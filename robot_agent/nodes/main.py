"""The nodes' entry points: start, spin, and stop cleanly on Ctrl-C."""

import importlib
import importlib.util
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack

from robot_agent.errors import InputError
from robot_agent.heap import return_free_memory

BAD_INPUT_STATUS = 2
_TRIM_EVERY_S = 10.0
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _StopRequest:
    """A signal interrupts loading, which may take minutes, but never a callback."""

    def __init__(self) -> None:
        self.made = False
        self.loading = True
        for number in _STOP_SIGNALS:
            signal.signal(number, self._on_signal)

    def _on_signal(self, *_: object) -> None:
        # One Ctrl-C can arrive twice: from the terminal, and from `ros2 launch`.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.made = True
        if self.loading:
            self.loading = False
            raise KeyboardInterrupt


def _spin(name: str, module: str, stop: _StopRequest) -> None:
    if importlib.util.find_spec("rclpy") is None:
        raise InputError(f"the {name} node needs ROS 2; source its setup.bash first")
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    with ExitStack() as cleanup:
        try:
            # Without rclpy's handlers the context outlives the signal, so a node can still cancel its goal.
            rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        except Exception as error:
            reason = " ".join(str(error).split(", at ")[0].split())
            raise InputError(f"ROS cannot start ({reason}); check the arguments and the parameter file") from None
        cleanup.callback(rclpy.try_shutdown)
        class_name = f"{name.title().replace('_', '')}Node"
        node = getattr(importlib.import_module(f"robot_agent.nodes.{module}"), class_name)(cleanup)
        stop.loading = False
        return_free_memory()
        node.every(_TRIM_EVERY_S, return_free_memory)
        executor = SingleThreadedExecutor()
        cleanup.callback(executor.shutdown, 0)
        executor.add_node(node)
        node.get_logger().info("ready")
        while not stop.made:
            executor.spin_once(timeout_sec=0.2)


def _entry_point(name: str, module: str) -> Callable[[], int]:
    def run() -> int:
        stop = _StopRequest()
        try:
            _spin(name, module, stop)
        except InputError as error:
            print(f"error: {' '.join(str(error).split())}", file=sys.stderr)
            return BAD_INPUT_STATUS
        except BaseException:
            # A library that is interrupted while it loads raises what it likes.
            if not stop.made:
                raise
        return 0

    return run


agent = _entry_point("agent", "agent.node")
dashboard = _entry_point("dashboard", "bridges.dashboard")
gazebo = _entry_point("gazebo", "sim.gazebo")
hearing = _entry_point("hearing", "audio.hearing")
house = _entry_point("house", "sim.house")
hri = _entry_point("hri", "bridges.hri")
smart_home = _entry_point("smart_home", "bridges.smart_home")
speech = _entry_point("speech", "audio.speech")
vision = _entry_point("vision", "vision.node")
