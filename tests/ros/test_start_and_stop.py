import pytest


@pytest.mark.parametrize(
    ("node", "parameters", "expected"),
    [
        ("agent", {}, "parameter home: it is missing"),
        ("agent", {"home": "castle"}, "castle: no such home file"),
        ("agent", {"home": "cottage", "model": "gpt"}, "parameter model: unknown model"),
        ("agent", {"home": "cottage", "model": "none", "memory": "/"}, "/: "),
        ("house", {"time_scale": "fast"}, "parameter time_scale: should be a valid number"),
        ("hearing", {"microphone": "no such thing"}, "parameter microphone: cannot open"),
        ("speech", {"rate_hz": 0}, "parameter rate_hz: should be greater"),
        ("vision", {"profile": "missing.yaml"}, "missing.yaml: no such profile file"),
    ],
)
def test_a_bad_parameter_gets_one_line(ros, node, parameters, expected):
    process = ros.start(node, **parameters)
    assert process.wait() == 2
    [line] = process.log.splitlines()
    assert line.startswith(f"error: {expected}")


def test_a_broken_parameter_file_is_named(ros, tmp_path):
    (tmp_path / "broken.yaml").write_text("house: [")
    process = ros.start("house", "--params-file", tmp_path / "broken.yaml")
    assert process.wait() == 2
    assert "broken.yaml" in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


def test_ctrl_c_is_clean_while_a_node_loads(ros):
    process = ros.start("hearing", microphone="none", rate=8000)
    ros.until(lambda: "unknown parameter 'rate'; did you mean 'rate_hz'?" in process.log)
    assert process.ctrl_c() == 0
    assert "Traceback" not in process.log


def test_the_house_runs_without_nav2_msgs(ros, tmp_path):
    (tmp_path / "nav2_msgs.py").write_text("raise ImportError")
    without = {"PYTHONPATH": f"{tmp_path}:{ros.environment['PYTHONPATH']}"}
    ros.start("house", env=without)
    ros.until_ready()
    ros.until(lambda: ros.node.count_subscribers("/goal_pose"))
    assert not ros.node.count_publishers("/navigate_to_pose/_action/status")
