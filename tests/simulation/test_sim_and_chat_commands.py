import json
import sqlite3
from contextlib import closing

import pytest

DAY = """home: cottage
start: 2027-01-04 09:00
until: 09:30
people: {Ada: living room, Ben: study}
script:
  - {at: 09:01, who: Ada, tell: "My [bold]hat[/bold] is on the :cat: shelf.\\e[2J"}
  - {at: 09:02, who: Ben, say: Is anybody there?}
  - {at: 09:03, restart: true}
  - {at: 09:05, who: Ada, tell: Go to the kitchen.}
expect:
  - {entered: kitchen, between: [09:05, 09:07]}
"""


@pytest.fixture
def day(tmp_path):
    (tmp_path / "day.yaml").write_text(DAY)
    return tmp_path / "day.yaml"


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_run_shows_words_as_typed_and_repeats_exactly(cli, day, tmp_path):
    shown = cli("sim", day, "--llm", "none", "--trace", tmp_path / "first.jsonl")
    assert shown.returncode == 0, shown.stderr
    for words in ("[bold]hat[/bold] is on the :cat: shelf", "out of earshot", "1 of 1 expectations held"):
        assert words in shown.stdout
    assert "\x1b" not in shown.stdout

    day.write_text(f"{DAY}  - {{entered: bedroom, between: [09:00, 09:06]}}\n")
    judged = cli("sim", day, "--llm", "none", "--trace", tmp_path / "second.jsonl", "--json")
    assert judged.returncode == 1
    assert [verdict["passed"] for verdict in json_lines(judged.stdout)] == [True, False]

    trace = (tmp_path / "first.jsonl").read_text()
    assert trace == (tmp_path / "second.jsonl").read_text()
    heard = {"time": "2027-01-04T09:05:00", "robot": "Pip", "event": "heard", "speaker": "Ada"}
    assert {**heard, "text": "Go to the kitchen.", "line": 1, "is_private": False} in json_lines(trace)
    assert "anybody there" not in trace


@pytest.mark.parametrize("target", ["day.yaml", "link.yaml", "new.db", "new.db-wal", "old.db", "no/trace.jsonl", "."])
def test_a_bad_trace_path_is_refused_and_nothing_changes(cli, day, tmp_path, target):
    (tmp_path / "link.yaml").symlink_to(day)
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.execute("CREATE TABLE kept (text)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = cli("sim", day, "--llm", "none", "--memory", "new.db", "--trace", target, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: --trace {target}:")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_corrupt_memory_file_leaves_the_old_trace(cli, day, tmp_path):
    (tmp_path / "bad.db").write_text("not a database, but somebody's notes")
    (tmp_path / "trace.jsonl").write_text("{}\n")
    result = cli("sim", day, "--llm", "none", "--memory", "bad.db", "--trace", "trace.jsonl", cwd=tmp_path)
    assert result.returncode == 2
    assert (tmp_path / "trace.jsonl").read_text() == "{}\n"


def test_chat_answers_each_line_plays_out_errands_and_keeps_its_memory(cli, tmp_path):
    options = ("chat", "--llm", "none", "--memory", tmp_path / "memory.db")
    told = cli(*options, "--as", "Noor", "--json", stdin="\ufeffMy scarf is in the red box.\r\n\nGo to the study.")
    assert told.returncode == 0, told.stderr
    fact, blank, errand = json_lines(told.stdout)
    assert (fact["text"], blank["reply"]) == ("My scarf is in the red box.", "")
    assert [event["room"] for event in errand["events"] if event["event"] == "entered"] == ["hallway", "study"]
    assert "red box" in cli(*options, "--as", "Noor", stdin="Where is my scarf?\n").stdout
