"""The LoCoMo conversations (Maharana et al., 2024), each imported into a memory file of its own."""

import json
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from robot_agent.civil_time import Zone
from robot_agent.locales.streams import open_stream
from robot_agent.store.database import Store
from robot_agent.transfer.importing import add_entries, read_entries

DATA = Path(__file__).resolve().parents[2] / "shared/data/locomo"


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def conversations():
    """The stream, its turns, its questions, and the day after its last turn."""
    for path in sorted(DATA.glob("*.memories.jsonl")):
        turns = rows(path)
        now = Zone().parse(turns[-1]["time"]) + timedelta(days=1)
        with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "m.db"), create=True)) as store:
            stream = open_stream(store)
            add_entries(stream, read_entries(path, Zone(), now))
            yield stream, turns, rows(path.with_name(path.name.replace("memories", "questions"))), now
