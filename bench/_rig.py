"""The nodes of a robot as processes, with a camera and a microphone played to them."""

import array
import itertools
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soxr
from PIL import Image as Pillow

from bench._peer import CHECKOUT
from robot_agent.speech.voice import Voice

SHARED = CHECKOUT.parent / "shared"
FRAME_S, BLOCK_S, RATE_HZ = 0.2, 0.05, 16_000
SIZE_PX = (640, 480)
PATIENCE_S = 240


def cpu_s(process: subprocess.Popen) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_gb(process: subprocess.Popen, of_file: str = "") -> float:
    """A page that processes share is divided among them. With `of_file`, only pages of a file whose name ends so."""
    total_kb, mapping = 0, ""
    for line in Path(f"/proc/{process.pid}/smaps").read_text().splitlines():
        field, *values = line.split()
        if not field.endswith(":"):
            mapping = line
        elif field == "Pss:" and mapping.endswith(of_file):
            total_kb += int(values[0])
    return total_kb * 1024 / 1e9


def program(entry: str, *arguments: object) -> list[str]:
    module, function = entry.split(":")
    return [sys.executable, "-c", f"from robot_agent.{module} import {function}; {function}()", *map(str, arguments)]


def spoken(voice: Voice, text: str) -> np.ndarray:
    """16-bit samples, with no silence at either end."""
    samples = soxr.resample(np.concatenate(list(voice.stream(text))), voice.rate_hz, RATE_HZ) // 2
    loud = np.flatnonzero(np.abs(samples) > 150)
    return samples[loud[0] : loud[-1]]


def frames(person: Path | None, shifts_px: tuple[int, ...]) -> list[bytes]:
    """A room as a camera sees it, with fresh sensor noise in each frame."""
    labels = json.loads((SHARED / "data/photos/labels.json").read_text())
    empty = next(label["file"] for label in labels if not label["persons"])
    room, random = Pillow.open(SHARED / "data/photos" / empty).convert("RGB").resize(SIZE_PX), np.random.default_rng(0)
    shots = []
    for shift_px in shifts_px:
        picture = room.copy()
        if person:
            picture.paste(Pillow.open(person).resize((276, 336)), (150 + shift_px, 144))
        noisy = np.asarray(picture) + random.normal(0, 3, (*SIZE_PX[::-1], 3))
        shots.append(noisy.clip(0, 255).astype(np.uint8).tobytes())
    return shots


class Rig:
    """The nodes, and a camera and a microphone for them."""

    def __init__(self, cleanup: ExitStack, folder: Path, checkout: Path = CHECKOUT) -> None:
        import rclpy
        from sensor_msgs.msg import Image
        from std_msgs.msg import Int16MultiArray, String

        rclpy.init()
        cleanup.callback(rclpy.shutdown)
        self._cleanup, self._folder, self._spin = cleanup, folder, rclpy.spin_once
        self._checkout = checkout
        self.nodes: dict[str, subprocess.Popen] = {}
        self.node = node = rclpy.create_node("rig")
        self.show(frames(None, (0,) * 4))
        camera = node.create_publisher(Image, "camera/image_raw", 1)
        microphone = node.create_publisher(Int16MultiArray, "robot_agent/audio_in", 10)
        self._heard = node.create_publisher(String, "robot_agent/heard", 1)
        self._hiss, self.unplayed, self.played_until_s = np.random.default_rng(0), np.zeros(0, np.int16), 0.0
        node.create_timer(FRAME_S, lambda: camera.publish(next(self._frames)))
        node.create_timer(BLOCK_S, lambda: microphone.publish(Int16MultiArray(data=self._next_block().tolist())))
        self.frames_seen = 0
        node.create_subscription(String, "robot_agent/seen", self._on_seen, 10)

    def _next_block(self) -> np.ndarray:
        block = self._hiss.integers(-60, 60, int(BLOCK_S * RATE_HZ))
        if len(sound := self.unplayed[: len(block)]):
            block[: len(sound)] += sound
            self.unplayed = self.unplayed[len(block) :]
            self.played_until_s = time.monotonic() - (len(block) - len(sound)) / RATE_HZ
        return block

    def _on_seen(self, _: object) -> None:
        self.frames_seen += 1

    def show(self, shots: list[bytes]) -> None:
        from sensor_msgs.msg import Image

        shape = {"width": SIZE_PX[0], "height": SIZE_PX[1], "encoding": "rgb8", "step": 3 * SIZE_PX[0]}
        self._frames = itertools.cycle([Image(data=array.array("B", shot), **shape) for shot in shots])

    def tell(self, text: str) -> None:
        from std_msgs.msg import String

        from robot_agent.nodes.wire import HeardPayload

        self._heard.publish(String(data=HeardPayload(text=text, speaker="Ada", faced=True).model_dump_json()))

    def start(self, name: str, **parameters: object) -> None:
        self.stop(name)
        pairs = [word for key, value in parameters.items() for word in ("-p", f"{key}:={value}")]
        with (self._folder / name).open("w") as log:
            command = program(f"nodes.main:{name}", "--ros-args", *pairs)
            self.nodes[name] = subprocess.Popen(command, stdout=log, stderr=log, cwd=self._checkout)
        self._cleanup.callback(self.stop, name)

    def stop(self, name: str) -> None:
        if process := self.nodes.pop(name, None):
            process.terminate()
            process.wait()

    def log(self, name: str) -> str:
        text = (self._folder / name).read_text()
        if self.nodes[name].poll() is not None:
            sys.exit(f"the {name} node ended:\n{text}")
        return text

    def until(self, condition: Callable[[], object]) -> None:
        give_up_s = time.monotonic() + PATIENCE_S
        while not condition():
            if time.monotonic() > give_up_s:
                sys.exit("the nodes did not settle")
            self._spin(self.node, timeout_sec=0.1)

    def until_ready(self) -> None:
        self.until(lambda: all(": ready" in self.log(name) for name in self.nodes))

    def cpu_shares(self, seconds: float) -> dict[str, float]:
        before, began_s = {name: cpu_s(process) for name, process in self.nodes.items()}, time.monotonic()
        self.until(lambda: time.monotonic() >= began_s + seconds)
        return {name: (cpu_s(process) - before[name]) / seconds for name, process in self.nodes.items()}


def enter_private_network(module: str) -> None:
    """Run `module` again where DDS cannot leave this machine, unless this is that run."""
    if not os.environ.get("PRIVATE_ROS_NETWORK"):
        if not (CHECKOUT / ".venv-ros").is_dir():
            sys.exit("error: this needs the ROS environment that `make test-ros` installs")
        command = [str(CHECKOUT / "scripts/with-private-ros"), "python", "-m", module, *sys.argv[1:]]
        sys.exit(subprocess.run(command, cwd=CHECKOUT).returncode)
    os.environ.setdefault("ROBOT_AGENT_MODELS", str(SHARED / "models"))
