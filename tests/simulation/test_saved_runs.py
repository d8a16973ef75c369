import json

import pytest

from robot_agent.config import shipped

DAY = """home: home.yaml
start: 2027-03-06 08:00
until: 12:00
people: {Ada: study, Ben: study, Cy: living room}
personas:
  Ada: {about: a painter, knows: [Ben], memories: [I keep bees.]}
  Ben: {about: a cook, knows: [Ada]}
pastimes: [{doing: reading, room: study}]
script:
  - {at: 08:30, who: Cy, tell: Remind me at eleven to feed the cat.}
  - {at: 08:31, object: tap, state: on}
  - {at: 10:30, who: Cy, tell: Is the tap on?}
expect:
  - {said_to: Cy, has: [feed the cat], between: [08:30, 08:31]}
  - {said_to: Cy, has: [feed the cat], between: [11:00, 11:05]}
  - {said_to: Cy, has: [tap is on]}
"""
# As the first release that could save a run wrote it. Never edit it: add a migration.
VERSION_1 = """{"version": 1, "sources": ["day.yaml", "home.yaml"], "profile": "default", "seed": 0, "truth": {
"now": "2027-03-06T09:00:00Z", "people": {"Ada": ["study", [2.9, 7.6]], "Ben": [null, null], "Cy": ["kitchen", [9, 2]]},
"objects": {"stove": "off", "tap": "on"}, "shut_rooms": ["bedroom"], "robots": {"Pip": [[1, 1, 0], true, 0.8]},
"steps_taken": 2, "talks_over": 0, "lines": [], "matches": [1, 1, 0]}}"""


@pytest.fixture(scope="module")
def paused(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    (folder / "day.yaml").write_text(DAY)
    (folder / "home.yaml").write_bytes(shipped("sim/homes/cottage.yaml").read_bytes())
    assert cli("sim", "day.yaml", "--llm", "none", "--save", "run", "--pause-at", "09:00", cwd=folder).returncode == 0
    for name in ("day.yaml", "home.yaml"):
        (folder / name).unlink()
    return folder / "run"


def test_a_paused_run_is_interviewed_steered_and_resumed_without_its_sources(cli, paused):
    before = [file.read_bytes() for file in sorted(paused.glob("memories/*.db"))]
    answer = json.loads(cli("interview", paused, "ben", "--json", stdin="Who keeps bees?\n").stdout)
    assert answer["evidence"][0]["text"] == "I keep bees."
    assert [file.read_bytes() for file in sorted(paused.glob("memories/*.db"))] == before

    wish = "You want to hold a tea party in the kitchen today at 11:30 am.\n"
    assert "hosting" in cli("interview", paused, "Ada", "--inner-voice", "--llm", "none", stdin=wish).stdout
    resumed = cli("resume", paused, "--llm", "none", "--json")
    assert [json.loads(line)["matches"] for line in resumed.stdout.splitlines()] == [1, 1, 1]
    events = [json.loads(line) for line in (paused / "trace.jsonl").read_text().splitlines()]
    assert [each["time"] for each in events] == sorted(each["time"] for each in events)
    assert [each["room"] for each in events if each.get("person") == "Ada"][-1] == "kitchen"
    assert any("tea party" in each.get("text", "") and each.get("to") == "Ben" for each in events)
    assert "feed the cat" in cli("interview", paused, "Pip", "--llm", "none", stdin="What did Cy ask?\n").stdout


def test_a_run_in_the_first_format_resumes(cli, tmp_path):
    (tmp_path / "run.json").write_text(VERSION_1)
    (tmp_path / "scenario.yaml").write_text(f"{DAY}timezone: UTC\n")
    (tmp_path / "home.yaml").write_bytes(shipped("sim/homes/cottage.yaml").read_bytes())
    resumed = cli("resume", tmp_path, "--llm", "none", "--json")
    assert [json.loads(line)["matches"] for line in resumed.stdout.splitlines()] == [1, 1, 1]


def test_nothing_is_saved_over_and_mistakes_are_named(cli, paused):
    for arguments, problem in (
        (["sim", "demo", "--llm", "none", "--save", paused], "is not empty"),
        (["sim", "demo", "--pause-at", "17:00"], "--pause-at needs"),
        (["resume", paused.parent], "holds no saved run"),
        (["resume", paused, "--pause-at", "08:10"], "give a later time"),
        (["interview", paused, "Cy"], "unknown robot or generative resident"),
    ):
        shown = cli(*arguments)
        assert (shown.returncode, problem in shown.stderr) == (2, True), shown.stderr
