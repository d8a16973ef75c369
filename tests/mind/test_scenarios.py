from pathlib import Path

import pytest

from robot_agent.config import shipped
from robot_agent.profile import load_profile
from robot_agent.simulation.conditions import judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

HOUSEHOLDS = sorted(each for each in Path(__file__).with_name("households").iterdir() if ".home" not in each.suffixes)


def failures(name, llm):
    scenario = load_scenario(name)
    with open_simulation(scenario, load_profile(), llm=llm) as simulation:
        trace = simulation.run()
    verdicts = judge(scenario.expect, trace)
    assert verdicts
    return [verdict.condition.describe() for verdict in verdicts if not verdict.passed], trace


@pytest.mark.parametrize("name", sorted(path.stem for path in shipped("sim/scenarios").glob("*.yaml")))
@pytest.mark.slow
def test_built_in_scenario_holds_without_a_model(name):
    assert failures(name, "none")[0] == []


@pytest.mark.parametrize("file", HOUSEHOLDS, ids=lambda file: file.stem)
@pytest.mark.slow
def test_a_household_that_uses_other_words_holds_without_a_model(file):
    assert failures(str(file), "none")[0] == []


@pytest.mark.language_model
def test_the_demo_holds_on_the_embedded_model_within_its_budget():
    failed, trace = failures("demo", "embedded")
    purposes = [entry.event.purpose for entry in trace if entry.event.name == "model_call"]
    assert failed == []
    assert {"importance", "questions", "insight", "small_talk"} <= set(purposes)
    assert len(purposes) <= 40
