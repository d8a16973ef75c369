"""Answers English questions from memory."""

from pathlib import Path

READER_ADAPTER = Path(__file__).parents[1] / "weights" / "reader.safetensors"
READER_EXAMPLES = Path(__file__).parents[1] / "examples" / "answers"
