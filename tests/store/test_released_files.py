"""Each file in `released` was written by a released version, and none is ever made again.

Each `version-N` holds the same half hour. `open-commitments` is of version 1, and was left with every promise open.
"""

import gzip
import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")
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


@pytest.mark.parametrize("released", sorted(RELEASED.glob("version-*")), ids=lambda file: file.name)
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


def test_what_a_released_file_left_open_is_delivered_on_time_or_kept(cli, tmp_path):
    def once(to, words, start, end):
        """Said then, and not before."""
        return [
            {"said_to": to, "has": [words], "between": [start, end]},
            {"said_to": "anyone", "has": [words], "at_most": 0, "between": ["17:00", start]},
        ]

    script = [
        {"at": "17:20", "who": "Omar", "go": "living room"},
        {"at": "17:25", "who": "Omar", "tell": "What did Ines buy me?"},
        *(
            {"at": at, "who": "Ines", "tell": "Thank you."}
            for at in ("17:36", "18:01", "19:01", "20:01", "+1 06:31", "+1 19:01")
        ),
    ]
    expect = [
        *once("Omar", "parcel came", "17:19", "17:24"),
        *once("Ines", "timer", "17:34", "17:37"),
        *once("Ines", "feed the cat", "17:59", "18:02"),
        *once("Ines", "water the ferns", "18:59", "19:02"),
        *once("Ines", "your reminder to lock the shed", "19:59", "20:02"),  # It was made at the dashboard.
        *once("Ines", "alarm", "+1 06:29", "+1 06:32"),
        {"said_to": "Ines", "has": ["water the ferns"], "between": ["+1 18:59", "+1 19:02"]},
        {"said_to": "Ines", "has": ["the cat|the shed|timer"], "at_most": 0, "between": ["+1 00:00", "+1 19:05"]},
        {"heard_by": "Omar", "has": ["telescope"], "at_most": 0},
    ]
    people = {"Ines": "living room", "Omar": "away"}
    memory, story = tmp_path / "home.db", tmp_path / "day.yaml"
    memory.write_bytes(gzip.decompress((RELEASED / "open-commitments.db.gz").read_bytes()))
    story.write_text(json.dumps(STORY | {"until": "+1 19:05", "people": people, "script": script, "expect": expect}))
    done = cli("sim", story, "--llm", "none", "--memory", memory)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "unreadable" not in done.stderr
    answer = cli("ask", "--memory", memory, "--as", "Ines", "--llm", "none", stdin="What did I buy Omar?")
    assert "telescope" in answer.stdout
