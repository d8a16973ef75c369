"""`make demo` in a fresh copy of the last commit with empty caches, beside an earlier release. It needs 12 GB."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from bench._peer import PEER_COMMIT, peer_checkout

DEMO, FETCH = ["make", "demo"], [".venv/bin/robot-agent", "models", "fetch"]


def size_gb(*folders: Path) -> float:
    return int(subprocess.check_output(["du", "-scb", *folders], text=True).split()[-2]) / 1e9


def demo_s(commit: str, *commands: list[str]) -> float:
    with peer_checkout(commit) as checkout, tempfile.TemporaryDirectory() as cache:
        caches = {"XDG_CACHE_HOME": cache, "HF_HOME": f"{cache}/hub", "PIP_CACHE_DIR": f"{cache}/pip"}
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "PYTHON"))}
        began_s, times_s = time.monotonic(), []
        for command in commands:
            subprocess.run(command, cwd=checkout, env=environment | caches, input=b"", capture_output=True, check=True)
            times_s.append(time.monotonic() - began_s)
            size = f"{size_gb(checkout, Path(cache)):.1f} GB"
            print(f"{commit}, {' '.join(command)}: {times_s[-1] / 60:.1f} minutes, {size}", flush=True)
    return times_s[0]


if __name__ == "__main__":
    ratio = demo_s("HEAD", DEMO, FETCH) / demo_s(PEER_COMMIT, DEMO)
    print(f"The demo takes {ratio:.2f} of the peer's time (target: 0.33)")
