import errno
import os
import signal
import subprocess
import sys

import pytest

from robot_agent.errors import InputError
from robot_agent.models.cache import built_file, hub_file, user_file
from robot_agent.models.gguf_source import gguf_file
from robot_agent.models.integrity import recheck_on_next_use
from robot_agent.models.runtime import onnx_session


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("ROBOT_AGENT_MODELS", raising=False)
    return tmp_path / "cache" / "robot_agent"


def write_weights(path):
    path.write_bytes(b"weights")


def must_not_build(path):
    pytest.fail("built again")


def model_files(cache):
    return [path.name for path in cache.iterdir() if path.name not in ("locks", "checksums")]


def test_a_file_is_built_once_even_if_touched():
    path = built_file("net.onnx", write_weights)
    os.utime(path, (0, 0))
    assert built_file("net.onnx", must_not_build).read_bytes() == b"weights"


@pytest.mark.parametrize("damage", [b"", b"wei", b"weighty"])
def test_a_damaged_file_is_rebuilt(damage, capsys):
    path = built_file("net.onnx", write_weights)
    path.write_bytes(damage)
    os.utime(path, (0, 0))
    assert built_file("net.onnx", write_weights).read_bytes() == b"weights"
    assert "damaged" in capsys.readouterr().err


def test_a_full_check_finds_damage_that_kept_size_and_time():
    path = built_file("net.onnx", write_weights)
    before = path.stat()
    path.write_bytes(b"weighty")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    recheck_on_next_use()
    assert built_file("net.onnx", write_weights).read_bytes() == b"weights"


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), InputError)]
)
def test_a_failed_build_leaves_nothing(cache, fault, raised):
    def build(path):
        path.write_bytes(b"wei")
        raise fault

    with pytest.raises(raised):
        built_file("net.onnx", build)
    assert model_files(cache) == []


def test_what_a_killed_build_left_is_cleared(cache):
    script = """
import os
from robot_agent.models.cache import built_file
built_file("net.onnx", lambda path: (path.write_bytes(b"wei"), os.kill(os.getpid(), 9)))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert built_file("net.onnx", write_weights).read_bytes() == b"weights"
    assert model_files(cache) == ["net.onnx"]


def test_the_users_folder_comes_first(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(tmp_path))
    (tmp_path / "maker/net").mkdir(parents=True)
    for name in ("net.onnx", "maker/net/config.json", "chat-q4_k_m.gguf"):
        write_weights(tmp_path / name)
    assert built_file("net.onnx", must_not_build) == tmp_path / "net.onnx"
    assert hub_file("maker/net", "config.json") == tmp_path / "maker/net/config.json"
    for model in ("chat-q4_k_m.gguf", "maker/Chat", "maker/any/chat-q4_k_m.gguf"):
        assert gguf_file(model) == tmp_path / "chat-q4_k_m.gguf"


def test_a_mistyped_folder_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(tmp_path / "typo"))
    with pytest.raises(InputError, match=r"ROBOT_AGENT_MODELS: .*typo is not a folder"):
        user_file("net.onnx")


@pytest.mark.parametrize("model", ["missing.gguf", "models/missing.gguf", "/no/such/file.gguf", "two words"])
def test_a_missing_gguf_is_an_error(model):
    with pytest.raises(InputError, match=r"language\.model: .*no such file"):
        gguf_file(model)


def test_a_file_that_is_no_onnx_model_is_named(tmp_path):
    write_weights(tmp_path / "net.onnx")
    with pytest.raises(InputError, match=r"net\.onnx: not a usable"):
        onnx_session(tmp_path / "net.onnx")
