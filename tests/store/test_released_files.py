"""Each file in `released` was written by a released version, after the same half hour. None is ever made again."""

import gzip
import json
from pathlib import Path

import pytest

STORY = {
    "home": "cottage",
    "timezone": "Europe/London",
    "start": "2027-06-08 17:00",
    "until": "18:10",
    "people": {"Ines": "living room", "Omar": "living room"},
    "script": [
        {"at": "17:10", "who": "Omar", "tell": "Where is Ines's passport?"},
        {"at": "17:12", "who": "Omar", "tell": "What did Ines buy me?"},
        {"at": "17:14", "who": "Omar", "tell": "Go to the snug."},
    ],
}


@pytest.mark.parametrize("released", sorted(Path(__file__).with_name("released").iterdir()), ids=lambda file: file.name)
def test_a_released_file_keeps_its_facts_confidences_and_promises(cli, tmp_path, released):
    memory, story = tmp_path / "home.db", tmp_path / "day.yaml"
    memory.write_bytes(gzip.decompress(released.read_bytes()))
    story.write_text(json.dumps(STORY))
    done = cli("sim", story, "--llm", "none", "--memory", memory)
    said = "\n".join(line for line in done.stdout.splitlines() if " said " in line[:20])
    assert all(words in said for words in ("parcel came", "in the safe", "going to the snug", "feed the cat"))
    assert "telescope" not in said
    assert "unreadable" not in done.stderr
    answer = cli("ask", "--memory", memory, "--as", "Ines", "--llm", "none", stdin="What did I buy Omar?")
    assert "telescope" in answer.stdout
