import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

pytestmark = pytest.mark.torch


def average(folder, abouts):
    runs = [folder / f"{number}.safetensors" for number in range(len(abouts))]
    for number, (run, about) in enumerate(zip(runs, abouts, strict=True)):
        save_file({"head": np.full(3, number, np.float16)}, run, metadata={"about": about})
    command = [sys.executable, "-m", "training.average", *runs, "--out", folder / "mean.safetensors"]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)


def test_adapters_are_averaged_and_keep_their_type(tmp_path):
    assert average(tmp_path, ["same", "same"]).returncode == 0
    mean = load_file(tmp_path / "mean.safetensors")["head"]
    assert (mean.tolist(), mean.dtype) == ([0.5] * 3, np.float16)


def test_adapters_with_other_intents_are_refused(tmp_path):
    assert "same base model and intents" in average(tmp_path, ["some", "others"]).stderr
    assert not (tmp_path / "mean.safetensors").exists()
