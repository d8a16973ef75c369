"""Reads English utterances into intents and slots."""

from pathlib import Path

ADAPTER = Path(__file__).parents[1] / "weights" / "adapter.safetensors"
EXAMPLES = Path(__file__).parents[1] / "examples"
