import json

import pytest

STORY = """
home: cottage
start: 2027-06-07 08:00
until: "09:00"
people: {Ada: living room, Ben: away}
script:
  - {at: "08:05", who: Ada, tell: "The tape is in the biscuit tin."}
  - {at: "08:10", who: Ada, tell: "Keep this to yourself: I bought Ben a telescope."}
  - {at: "08:15", who: Ada, go: away}
"""
QUESTIONS = ["Where is the tape?", "", "Where was Ada last seen?", "What did Ada buy Ben?"]


@pytest.fixture(scope="module")
def memory(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ask")
    (folder / "story.yaml").write_text(STORY)
    assert cli("sim", folder / "story.yaml", "--memory", folder / "memory.db", "--llm", "none").returncode == 0
    return folder / "memory.db"


def ask(cli, memory, questions, *options):
    arguments = ("ask", "--memory", memory, "--at", "2027-06-08T10:00:00", "--llm", "none", *options, "--json")
    done = cli(*arguments, stdin="\n".join(questions) + "\n")
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_answers_from_what_a_simulation_left_and_changes_nothing(cli, memory):
    before = memory.read_bytes()
    tape, blank, seen, gift = results = ask(cli, memory, QUESTIONS)
    assert [each["question"] for each in results] == QUESTIONS
    assert tape["answer"] == "The tape is in the biscuit tin, Ada told me yesterday morning."
    assert [set(each) for each in tape["evidence"]] == [{"id", "ref"}]
    assert "I last saw Ada in the living room yesterday" in seen["answer"]
    assert [each["declined"] for each in results] == [False, True, False, True]
    assert gift["evidence"] == blank["evidence"] == []
    assert memory.read_bytes() == before


def test_a_confidence_is_told_to_its_owner(cli, memory):
    assert "You bought Ben a telescope" in ask(cli, memory, ["What did I buy Ben?"], "--as", "ada")[0]["answer"]


def test_bad_input_is_named(cli, memory, tmp_path):
    for options, named in (
        (["--memory", tmp_path / "none.db"], "none.db"),
        (["--memory", memory, "--as", "Adda"], "Ada"),
    ):
        done = cli("ask", *options, "--llm", "none")
        assert done.returncode == 2
        assert named in done.stderr
    assert not (tmp_path / "none.db").exists()
