"""The policies for who speaks next, and talks that use them."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.config import shipped
from robot_agent.dialogue.turns import Talk, bidding, director, microphone, round_robin
from robot_agent.locales.en.language import english
from robot_agent.messages import Line
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

SEATS = ("Ada", "Ben", "Cy")


def speakers(policy, asked, chair=None, bids=None):
    lines = []
    for to in asked:
        if (name := policy(Talk(SEATS, chair, tuple(lines), (bids or {}).get))) is None:
            break
        lines.append(Line(name, "Words.", to))
    return [line.speaker for line in lines]


def test_round_robin_has_the_storyteller_between_turns():
    assert speakers(round_robin, [None] * 4) == ["Ada", "Ben", "Cy", "Ada"]
    assert speakers(round_robin, [None] * 6, "Di") == ["Di", "Ada", "Di", "Ben", "Di", "Cy"]


def test_the_highest_bid_wins_but_never_twice_running_and_silence_ends_it():
    assert speakers(bidding, [None] * 3, bids={"Ada": 0.1, "Ben": 0.9, "Cy": 0.5}) == ["Ben", "Cy", "Ben"]
    assert speakers(bidding, [None] * 3, bids={"Ada": 0, "Ben": 1, "Cy": 0}) == ["Ben"]


def test_a_director_picks_each_speaker_and_ends_the_talk():
    assert speakers(director, ["Cy", "Ada", "Ben", None, None, None], "Di") == ["Di", "Cy", "Di", "Ben", "Di"]


@given(st.lists(st.sampled_from([*SEATS, None]), max_size=20), st.sampled_from(["Di", None]))
def test_the_microphone_goes_to_whoever_was_asked_and_cannot_be_kept(asked, chair):
    order = speakers(microphone, asked, chair)
    assert len(order) == len(asked)
    for (holder, following), to in zip(pairwise(order), asked, strict=False):
        assert following != holder
        assert to in (None, holder, following)


def test_being_mentioned_is_not_being_asked():
    assert english().grammar.asked_in("Ada is right. What do you think, Cy?", SEATS) == "Cy"
    assert english().grammar.asked_in("Ada is right.", SEATS) is None


def test_a_human_takes_a_seat(cli):
    shown = cli(
        "sim", "role_play", "--llm", "none", "--as", "ada", stdin="Which herbs like sun?\n\nWhat do pots cost?\n"
    )
    said = [line.split("said", 1)[1].strip() for line in shown.stdout.splitlines() if " said " in line]
    assert said[0] == 'Ada: "Which herbs like sun?"'
    assert "Rosemary" in said[1]
    assert 'Ada: "What do pots cost?"' in said
    assert cli("sim", "role_play", "--as", "Zed").returncode == 2


@pytest.mark.parametrize(("returned", "status"), [("'Ben' if not talk.lines else None", 0), ("'Zed'", 2), ("1 / 0", 2)])
def test_a_policy_of_ones_own(cli, tmp_path, returned, status):
    (tmp_path / "mine.py").write_text(f"def choose(talk):\n    return {returned}\n")
    example = shipped("sim/societies/role_play.yaml").read_text()
    (tmp_path / "talk.yaml").write_text(example.replace("round_robin", "mine.py:choose"))
    shown = cli("sim", tmp_path / "talk.yaml", "--llm", "none")
    assert shown.returncode == status
    assert "Traceback" not in shown.stderr
    assert (shown.stdout.count('  Ben: "'), shown.stdout.count('  Ada: "')) == (status == 0, 0)


@pytest.mark.language_model
def test_the_embedded_model_plays_a_part():
    scenario = load_scenario("role_play")
    with open_simulation(scenario, Profile(), llm="embedded") as simulation:
        trace = simulation.run(scenario.start.replace(second=40))
    said = [entry for entry in trace if entry.event.name == "said"]
    assert [entry.robot for entry in said[:2]] == ["Ada", "Ben"]
    assert said[0].event.text not in scenario.characters["Ada"].memories
