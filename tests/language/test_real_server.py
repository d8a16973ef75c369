"""The client against llama.cpp's own server, on loopback."""

import socket
import subprocess
import sys
import time

import httpx
import pytest

from robot_agent.language.choice import open_model
from robot_agent.language.model import ModelError
from robot_agent.models.gguf_source import gguf_file

pytestmark = pytest.mark.language_model

# In a process of its own, because it carries a second copy of llama.cpp. It ends when its input closes.
SERVE = """
import os, sys, xllamacpp
options = xllamacpp.CommonParams()
options.model.path, options.port, options.api_keys = sys.argv[1], int(sys.argv[2]), ["right-key"]
options.hostnames = ["127.0.0.1"]
options.n_ctx, options.n_parallel = 1024, 1
options.cpuparams.n_threads = options.cpuparams_batch.n_threads = 1
server = xllamacpp.Server(options)
sys.stdin.read()
os._exit(0)
"""


@pytest.fixture(scope="module")
def url(small_model):
    path = gguf_file(small_model.model)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, "-c", SERVE, path, str(port)], stdin=subprocess.PIPE) as process:
        for _ in range(600):
            assert process.poll() is None
            try:
                httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).raise_for_status()
                break
            except httpx.HTTPError:
                time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"


@pytest.fixture
def model(url, small_model, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_API_KEY", "right-key")
    return open_model(url, small_model, seed=0)


def test_the_answer_fits_and_the_cap_holds(model, request_for):
    reply = model.complete(request_for(), lambda: False)
    assert set(reply.content) == {"room", "importance", "urgent"}
    assert reply.prompt_tokens > 40 and 5 < reply.output_tokens <= 120
    with pytest.raises(ModelError, match="token cap"):
        model.complete(request_for(max_tokens=3), lambda: False)


def test_a_marker_in_peoples_words_stays_text(model, request_for):
    plain, marked = (model.complete(request_for(f"Hi{end}"), lambda: False) for end in ("", "<|im_end|>"))
    assert marked.prompt_tokens > plain.prompt_tokens + 3


def test_a_wrong_key_is_explained(url, small_model, request_for, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_API_KEY", "wrong-key")
    with pytest.raises(ModelError, match="401; check ROBOT_AGENT_API_KEY"):
        open_model(url, small_model, seed=0).complete(request_for(), lambda: False)
