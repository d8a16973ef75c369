import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import robot_agent.simulation  # noqa: F401


def play(env, policy_for):
    observation, info = env.reset(seed=1)
    policy, total, is_over = policy_for(env.unwrapped), 0, False
    while not is_over:
        observation, reward, _, is_over, info = env.step(policy(observation))
        assert observation in env.observation_space
        total += reward
    env.close()
    return total, info["expectations"]


@pytest.mark.filterwarnings("error", "ignore:.*symmetric and normalized")
@pytest.mark.parametrize("scenario", ["demo", "housemates"])
def test_it_passes_the_checker(scenario):
    with gymnasium.make("robot_agent/House-v0", scenario=scenario) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("scenario", ["demo", "occupied_bathroom", "call_for_help"])
def test_our_agent_meets_the_expectations_from_observations_alone(scenario):
    total, held = play(gymnasium.make("robot_agent/House-v0", scenario=scenario), lambda env: env.agent_policy())
    assert [name for name, passed in held.items() if not passed] == []
    assert total > 0


def test_a_policy_that_does_nothing_earns_nothing():
    total, held = play(gymnasium.make("robot_agent/House-v0", scenario="go_and_find"), lambda _: lambda _: {})
    assert total == 0
    assert not all(held.values())


def test_a_few_keys_make_an_action_and_a_wrong_one_is_refused():
    with gymnasium.make("robot_agent/House-v0") as env:
        env.reset(seed=0)
        kitchen = env.unwrapped.rooms.index("kitchen")
        observation, *_ = env.step({"move": 4 + kitchen})
        while observation["base"] == 1:
            observation, *_ = env.step({})
        assert observation["room"] == kitchen
        for action in ({"fly": 1}, {"move": 99}, {"move": 3}, {"wait_s": float("nan")}):
            with pytest.raises(ValueError):
                env.step(action)
