"""From typing a command until it has answered one line and ended, beside an earlier release with the same model."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from bench._peer import CHECKOUT, PEER_COMMIT, peer_checkout
from bench._rig import program
from robot_agent.models.gguf_source import gguf_file

LINE, RUNS = "Go to the kitchen.\n", 5


def median_s(arguments: list[object], checkout: Path, bytecode: str) -> float:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    times_s = []
    for _ in range(1 + RUNS):
        began_s = time.monotonic()
        command = program("cli.main:main", *arguments)
        subprocess.run(command, input=LINE, text=True, cwd=checkout, env=environment, check=True, capture_output=True)
        times_s.append(time.monotonic() - began_s)
    return statistics.median(times_s[1:])  # The first fills the caches.


def main() -> None:
    with peer_checkout() as peer, tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile.yaml")
        profile.write_text(f"language: {{model: {gguf_file('auto')}}}")
        for arguments in (["understand"], ["chat", "--llm", "none"], ["chat"]):
            own_s, peer_s = (median_s([*arguments, "--profile", profile], each, folder) for each in (CHECKOUT, peer))
            print(
                f"{' '.join(arguments)}: {own_s:.2f} s, and {peer_s:.2f} s at {PEER_COMMIT}:",
                f"{own_s / peer_s:.2f} of it (target: 0.33)",
                flush=True,
            )


if __name__ == "__main__":
    main()
