import json
from xml.etree import ElementTree

import pytest

from robot_agent.config import shipped

DAY = """home: flat.yaml
start: 2027-01-04 09:00
until: 09:09
people: {Ada: living room}
script:
  - {at: 09:01, who: Ada, tell: The teapot is in the top cupboard.}
  - {at: 09:05, who: Ada, tell: "Where is the teapot?"}
  - {at: 09:05:30, who: Ada, tell: "Do you ever get tired of driving around?"}
expect:
  - {said_to: Ada, has: ["top cupboard|<&>"], between: [09:05, 09:06]}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "days").mkdir()
    (tmp_path / "days/tea.yaml").write_text(DAY)
    (tmp_path / "days/flat.yaml").write_bytes(shipped("sim/homes/cottage.yaml").read_bytes())
    return tmp_path / "days"


def test_seeds_and_ablations_give_a_table_and_junit(cli, folder, tmp_path):
    outputs = ["--table", tmp_path / "table.md", "--junit", tmp_path / "junit.xml"]
    shown = cli("eval", folder, "--llm", "none", "--seeds", "2", "--without", "Memory,planning", *outputs)
    assert shown.returncode == 1
    assert "Playing" in shown.stderr
    rows = [[cell.strip() for cell in line.split("|")[1:6]] for line in shown.stdout.splitlines()]
    assert ["tea", "none", "", "2/2", "2/2"] in rows
    assert ["tea", "none", "planning, memory", "0/2", "0/2"] in rows
    assert (tmp_path / "table.md").read_text() == shown.stdout
    report = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert (len(report), report.get("tests"), len(report.findall(".//failure"))) == (4, "4", 2)


@pytest.mark.language_model
def test_a_replay_needs_no_model_and_notices_a_call_that_it_lacks(cli, folder, tmp_path):
    calls, no_models = tmp_path / "calls.jsonl", tmp_path / "profile.yaml"
    recorded = json.loads(cli("eval", folder, "--record", calls, "--json").stdout)
    replayed = json.loads(cli("eval", folder, "--replay", calls, "--json").stdout)
    assert recorded == replayed
    assert recorded["model_calls"] == len(calls.read_text().splitlines()) > 0
    no_models.write_text("language: {model: missing.gguf}")
    stale = cli("eval", folder, "--replay", calls, "--profile", no_models)
    assert (stale.returncode, "record it again" in stale.stderr) == (1, True)


def test_bad_input_is_refused_before_anything_is_played(cli, folder):
    for arguments, problem in (
        (["--junit", folder / "tea.yaml"], "would overwrite"),
        (["--record", folder / "tea.yaml"], "line 1: not a recorded call"),
        (["--without", "legs"], "unknown part of the mind"),
    ):
        shown = cli("eval", folder, *arguments)
        assert (shown.returncode, problem in shown.stderr) == (2, True), shown.stderr
    assert (folder / "tea.yaml").read_text() == DAY
    (folder / "typo.yaml").write_text(DAY.replace("people", "peeple"))
    assert "typo.yaml" in cli("eval", folder).stderr
