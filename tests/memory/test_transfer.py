import json
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.civil_time import Zone
from robot_agent.errors import InputError
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Source
from robot_agent.store.database import Store
from robot_agent.transfer.importing import add_entries, read_entries
from robot_agent.transfer.json_lines import export_lines, read_lines

GOOD = '{"text": "The café shuts at six.", "time": "2027-03-01T09:00:00", "speaker": "Ines", "ref": "a"}'


@pytest.fixture
def load(stream, tmp_path, at):
    def add(content, name="in.jsonl"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return add_entries(stream, read_entries(tmp_path / name, Zone(), at()))

    return add


def texts(stream):
    return [line["text"] for line in export_lines(stream.store)]


def test_a_lived_day_survives_export_and_import_in_another_zone(cli, tmp_path):
    lived, copy, file = tmp_path / "lived.db", tmp_path / "copy.db", tmp_path / "export.jsonl"
    assert cli("sim", "demo", "--llm", "none", "--memory", lived, env={"TZ": "Asia/Tokyo"}).returncode == 0
    file.write_text(cli("memory", "export", "--memory", lived).stdout)
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    assert all(any(line[key] for line in lines) for key in ("evidence", "items", "witnesses", "until"))
    for added in (len(lines), 0):
        done = cli("memory", "import", file, "--memory", copy, "--json", env={"TZ": "America/Lima"})
        assert json.loads(done.stdout)["added"] == added
    assert cli("memory", "export", "--memory", copy).stdout == file.read_text()
    cited = next(line for line in lines if line["evidence"])
    shown = json.loads(cli("memory", "show", cited["id"], "--memory", copy, "--json").stdout)
    assert [each["id"] for each in shown["rests_on"]] == cited["evidence"]


def test_an_export_joins_a_file_that_has_memories_of_its_own(stream, note, load, tmp_path):
    told = note("I have started the cello.", "Ines")
    note("Ines is musical.", source=Source.INFERRED, evidence=(told.id,))
    exported = "\n".join(json.dumps(line) for line in reversed(list(export_lines(stream.store))))
    stream.forget([told.id])
    note("The bins go out on Monday.")
    assert load(exported) == 2
    _, told_again, insight = export_lines(stream.store)
    assert (told_again["text"], insight["evidence"]) == (told.text, [told_again["id"]])


def test_what_was_said_twice_is_kept_twice_and_imported_once(load):
    assert [load(f"{GOOD}\n{GOOD}\n"), load(f"{GOOD}\n{GOOD}\n"), load(f"{GOOD}\n" * 3)] == [2, 0, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_whichever_editor_saved_it(stream, load, encoding):
    load(f"\r\n{GOOD}  \r\n\r\n".encode(encoding))
    assert texts(stream) == ["The café shuts at six."]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"text": "a", "time"', "not a JSON object"),
        ("[" * 100_000, "not a JSON object"),
        ('{"time": "2027-03-01"}', "text: it is missing"),
        ('{"text": 5, "time": "2027-03-01"}', "text: should be a valid string"),
        ('{"text": " ", "time": "2027-03-01"}', "cannot be empty"),
        ('{"text": "\\ud83d", "time": "2027-03-01"}', "nicode"),
        ('{"text": "a", "time": "Tuesday"}', "not a time"),
        ('{"text": "a", "time": "0207-03-01"}', "year 207"),
        (json.dumps({"text": "a" * 4001, "time": "2027-03-01"}), "at most 4,000"),
        (
            '{"text": "a", "time": "2027-03-01", "id": 2, "source": "inferred", "kind": "", "evidence": [1]}',
            "rests on 1",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_is_named_and_nothing_is_imported(stream, load, line, problem):
    with pytest.raises(InputError, match=f"in.jsonl, line 3: .*{problem}"):
        load(f"{GOOD}\n\n{line}\n{GOOD}")
    assert texts(stream) == []


def test_prose_becomes_statements_that_stand_alone(stream, load):
    prose = "# Ines\n\nInes teaches chemistry at the\ncollege. She cycles there. "
    prose += "Dr. Rao is her dentist; Omar is her son.\n- Bins: Monday\n"
    assert [load(prose, "ines.md"), load(prose, "ines.md")] == [5, 0]
    assert texts(stream)[1:] == [
        "Ines teaches chemistry at the college. She cycles there.",
        "Dr. Rao is her dentist",
        "Omar is her son.",
        "Bins: Monday",
    ]


def test_a_smallville_persona_brings_its_thoughts_and_their_evidence(stream, tmp_path, at):
    def node(count, kind, description, filling, predicate="is"):
        fields = {"node_count": count, "type": kind, "description": description, "filling": filling, "poignancy": count}
        return f"node_{count}", fields | {"created": f"2023-02-13 10:0{count}:00", "predicate": predicate, "depth": 0}

    nodes = [
        node(4, "thought", "Rosa plans to bake", None, "plan"),
        node(3, "thought", "Rosa cares about her shop", ["node_1", "node_2", "node_77"]),
        node(2, "chat", "conversing about flour", [["Rosa Vega", "We need flour."], ["Tom Bell", "I'll get it."]]),
        node(1, "event", "Rosa is opening the shop", []),
    ]
    root = tmp_path / "Rosa Vega/bootstrap_memory"
    (root / "associative_memory").mkdir(parents=True)
    (root / "associative_memory/nodes.json").write_text(json.dumps(dict(nodes)))
    (root / "scratch.json").write_text('{"name": "Rosa Vega", "age": 41, "learned": "Rosa Vega runs a bakery."}')
    assert [add_entries(stream, read_entries(root.parent, Zone(), at(days=day))) for day in (0, 1)] == [8, 0]
    lines = {line["text"]: line for line in export_lines(stream.store)}
    thought = lines["Rosa cares about her shop"]
    assert (thought["kind"], thought["importance"], thought["time"]) == ("reflection", 3, "2023-02-13T10:03:00")
    assert thought["evidence"] == [lines["Rosa is opening the shop"]["id"], lines["conversing about flour"]["id"]]
    assert (lines["Rosa plans to bake"]["kind"], lines["We need flour."]["speaker"]) == ("plan", "Rosa Vega")


WORDS = st.text(min_size=1, max_size=30).filter(str.strip)
TIMES = st.datetimes(datetime(1902, 1, 1), datetime(2198, 1, 1)).map(datetime.isoformat)


@given(st.lists(st.fixed_dictionaries({"text": WORDS, "time": TIMES, "ref": st.none() | WORDS}), max_size=4))
def test_any_words_come_back_as_they_went_in(rows):
    def through_a_file(lines):
        with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "m.db"), create=True)) as store:
            entries = read_lines(Path("in"), "\n".join(map(json.dumps, lines)), Zone("UTC"))
            add_entries(open_stream(store), entries)
            return list(export_lines(store))

    exported = through_a_file(rows)
    assert [(line["text"], line["ref"]) for line in exported] == [(row["text"], row["ref"]) for row in rows]
    assert through_a_file(exported) == exported


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8), st.lists, max_leaves=3
)


@given(st.dictionaries(st.sampled_from(["text", "time", "ref", "id", "source", "kind", "evidence", "until"]), JSON))
def test_any_line_is_read_or_refused_by_number(changes):
    try:
        assert len(read_lines(Path("in"), json.dumps(json.loads(GOOD) | changes), Zone())) == 1
    except InputError as error:
        assert str(error).startswith("in, line 1: ")
