import pytest

from robot_agent.installation.network import closing_variables, exposure

RANGE, ONLY = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}, {"ROS_LOCALHOST_ONLY": "1"}


@pytest.mark.parametrize(
    ("distribution", "variables", "is_closed", "words"),
    [
        ("humble", RANGE, False, "ROS_LOCALHOST_ONLY=1"),
        ("humble", ONLY, True, "this machine"),
        ("jazzy", ONLY, True, "this machine"),
        ("jazzy", {}, False, "ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST"),
        ("jazzy", RANGE | {"ROS_STATIC_PEERS": "server"}, False, "ROS_STATIC_PEERS"),
        ("kilted", ONLY, False, "ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST"),
        ("kilted", RANGE | {"RMW_IMPLEMENTATION": "rmw_zenoh_cpp"}, False, "router"),
        ("humble", {"ROS_SECURITY_ENABLE": "true"}, False, "open"),
        ("humble", {"ROS_SECURITY_ENABLE": "true", "ROS_SECURITY_STRATEGY": "Enforce"}, True, "SROS2"),
    ],
)
def test_each_distribution_has_its_own_rule(distribution, variables, is_closed, words):
    found = exposure({"ROS_DISTRO": distribution, **variables})
    assert found[0] == is_closed
    assert words in found[1]


@pytest.mark.parametrize("distribution", ["humble", "jazzy", "kilted", "rolling"])
def test_the_variables_that_are_offered_close_the_topics(distribution):
    environment = {"ROS_DISTRO": distribution}
    assert exposure(environment | closing_variables(environment))[0]
