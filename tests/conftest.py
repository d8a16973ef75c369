import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each start of the program loads its models anew."""
    for item in items:
        if "cli" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def shared():
    """The folder of test data, scenarios and models that lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs the test data in {folder}")
    return folder


@pytest.fixture(scope="session")
def cli():
    """Runs the real program. The ROS tests' environment has no script of its own."""
    script = Path(sys.executable).with_name("robot-agent")
    program = [script] if script.exists() else [sys.executable, "-c", "from robot_agent.cli.main import main; main()"]

    def run(*arguments, stdin="", env=None, cwd=None):
        command = [*program, *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=environment, cwd=cwd)

    return run


@pytest.fixture(scope="session")
def steady_voice_env(tmp_path_factory):
    """Gives a program the default voice without its random variation, one in twenty of whose lines Whisper mishears."""
    from robot_agent.models.voice import voice_files
    from robot_agent.speech.settings import SpeechSettings

    folder, (network, description) = tmp_path_factory.mktemp("voice"), voice_files(SpeechSettings().voice)
    (folder / network.name).symlink_to(network)
    config = json.loads(description.read_bytes())
    config["inference"] |= {"noise_scale": 0.0, "noise_w": 0.0}
    (folder / description.name).write_text(json.dumps(config))
    return {"ROBOT_AGENT_MODELS": str(folder)}


@pytest.fixture(scope="session")
def voice(steady_voice_env):
    """Says a text the same way each time."""
    from robot_agent.locales.voices import open_voice
    from robot_agent.speech.settings import SpeechSettings

    with patch.dict(os.environ, steady_voice_env):
        return open_voice(SpeechSettings())


class Receiver(ThreadingHTTPServer):
    """A web server on loopback, as a webhook or ntfy is. `posts` are those that it accepted."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            # A sender may be killed in the middle of its request.
            with suppress(ValueError, TypeError, ConnectionError):
                post = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                is_taken = self.server.accepts(post)
                (self.server.posts if is_taken else self.server.refused).append(post | {"headers": dict(self.headers)})
                self.send_response(200 if is_taken else 503)
                self.end_headers()

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.posts, self.refused, self.accepts = [], [], lambda _: True
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.ntfy_url = f"ntfy://127.0.0.1:{self.server_port}/sesame?mode=private"


@pytest.fixture
def receiver():
    """Starts a `Receiver` at each call."""

    def start():
        server = stack.enter_context(Receiver())
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        stack.callback(server.shutdown)
        return server

    with ExitStack() as stack:
        yield start
