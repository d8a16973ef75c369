import subprocess
import time

from robot_agent.models import installing


def test_it_waits_for_as_long_as_make_holds_the_lock(tmp_path, monkeypatch, capsys):
    lock, installed = tmp_path / "installing.lock", tmp_path / "installed"
    monkeypatch.setattr(installing, "_LOCK", lock)
    assert not installing.is_installing()
    with subprocess.Popen(["flock", lock, "sh", "-c", f"read go; touch {installed}"], stdin=subprocess.PIPE) as make:
        while not installing.is_installing():
            assert make.poll() is None
            time.sleep(0.01)
        make.stdin.close()
        installing.wait_until_installed()
        assert installed.exists()
    assert not installing.is_installing()
    assert "--llm none" in capsys.readouterr().err
