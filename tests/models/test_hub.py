"""The real hub client, in a process of its own, against a hub on loopback that can be made to fail."""

import hashlib
import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

WEIGHTS = b"weights" * 1000
FETCH = "hub_file('maker/net', 'net.bin')"
SCRIPT = """
import sys
from robot_agent.errors import InputError
from robot_agent.models.cache import hub_file
from robot_agent.models.detectors import detector_file
from robot_agent.models.gguf_source import gguf_file
try:
    print({})
except InputError as error:
    sys.exit(str(error))
"""


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        self.send_response(404 if "absent" in self.path else 200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        if "/tree/" in self.path:
            names = ["README.md", "mmproj-Q4_K_M.gguf", "net-F16.gguf", "net-Q4_K_M.gguf"]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps([{"type": "file", "path": name, "size": 1, "oid": "b"} for name in names]).encode()
            )
        elif "/resolve/" not in self.path:
            self.send_error(404)
        elif self.server.stall:
            self.do_HEAD()
            self.wfile.write(WEIGHTS[:100])
            self.server.stalled.set()
            self.rfile.read(1)
        else:
            self.do_HEAD()
            self.wfile.write(WEIGHTS)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.requests, server.stall, server.stalled = 0, False, threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def dead_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def start(tmp_path):
    def run(port, expression=FETCH):
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "HF_ENDPOINT": f"http://127.0.0.1:{port}",
            "HF_HUB_DISABLE_XET": "1",
        }
        command = [sys.executable, "-c", SCRIPT.format(expression)]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    return run


def fetched(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return Path(out.strip())


def test_a_killed_download_is_cleared_and_then_no_network_is_used(hub, start, tmp_path):
    hub.stall = True
    with start(hub.server_port) as process:
        assert hub.stalled.wait(60)
        process.kill()
    hub.stall = False
    assert fetched(start(hub.server_port)).read_bytes() == WEIGHTS
    assert not list(tmp_path.rglob("*.incomplete"))
    hub.requests = 0
    assert fetched(start(hub.server_port)).read_bytes() == WEIGHTS
    assert hub.requests == 0


def test_damage_is_reported_offline_and_mended_online(hub, start, dead_port):
    fetched(start(hub.server_port)).write_bytes(WEIGHTS[:50])
    error = start(dead_port).communicate()[1]
    assert "net.bin is damaged" in error and "models fetch" in error
    assert fetched(start(hub.server_port)).read_bytes() == WEIGHTS


def test_no_network_is_one_message_and_no_retries(start, dead_port):
    (line,) = start(dead_port).communicate()[1].splitlines()
    assert line.startswith("maker/net/net.bin cannot be fetched: no answer") and "models fetch" in line


def test_a_wrong_name_is_told_from_a_dead_network(hub, start):
    assert "404; check the name" in start(hub.server_port, "hub_file('maker/absent', 'net.bin')").communicate()[1]
    assert hub.requests == 1


@pytest.mark.parametrize(
    ("expression", "filename"),
    [
        ("gguf_file('maker/Net')", "net-q4_k_m.gguf"),
        ("gguf_file('maker/Net-GGUF')", "net-Q4_K_M.gguf"),
        ("detector_file('auto')[1]", "object_detection_yolox_2022nov.onnx"),
    ],
)
def test_what_the_hub_offers_is_preferred_and_remembered(hub, start, dead_port, expression, filename):
    path = fetched(start(hub.server_port, expression))
    assert path.name == filename
    assert fetched(start(dead_port, expression)) == path


def test_converted_models_are_used_without_asking_the_hub(hub, start, tmp_path):
    cache = tmp_path / ".cache" / "robot_agent"
    cache.mkdir(parents=True)
    for name, expression in (
        ("detr-resnet-50.onnx", "detector_file('auto')[1]"),
        ("maker--Net-q4_0.gguf", "gguf_file('maker/Net')"),
    ):
        (cache / name).write_bytes(WEIGHTS)
        assert fetched(start(hub.server_port, expression)) == cache / name
    assert hub.requests == 0
