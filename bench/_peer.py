"""An earlier release, to measure beside this one."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
# The last release that read with patterns and a linear classifier.
PEER_COMMIT = "92fe220"


@contextmanager
def peer_checkout(commit: str = PEER_COMMIT) -> Iterator[Path]:
    """Python imports that release's package when it runs in this folder."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
