"""Averages adapters that were resumed one from another, to even out what each run gets wrong by chance."""

import argparse
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from robot_agent.locales.en.reading import ADAPTER


def _about(adapter: Path) -> dict[str, str]:
    with safe_open(adapter, "pt") as file:
        return dict(file.metadata())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapters", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    options = parser.parse_args()
    about = _about(options.adapters[0])
    if any(_about(each) != about for each in options.adapters):
        parser.error("the adapters must have the same base model and intents")
    runs = [load_file(each) for each in options.adapters]
    mean = {
        name: torch.stack([run[name].float() for run in runs]).mean(0).to(weights.dtype)
        for name, weights in runs[0].items()
    }
    save_file(mean, options.out, metadata=about)


if __name__ == "__main__":
    main()
