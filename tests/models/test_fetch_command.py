import json

import pytest


@pytest.mark.language_model
def test_after_fetching_no_network_is_needed(cli, shared, tmp_path, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(shared / "models"))
    profile = tmp_path / "small.yaml"
    profile.write_text("language:\n  model: HuggingFaceTB/SmolLM2-135M-Instruct\n")
    parts = ("language", "text", "hearing", "speech", "vision", "faces", "voices")
    expected = [{"part": part, "status": "ready"} for part in parts]
    for environment in ({}, {"HF_HUB_OFFLINE": "1", "PIP_NO_INDEX": "1"}):
        result = cli("models", "fetch", "--profile", profile, "--json", env=environment)
        assert result.returncode == 0, result.stderr
        assert [json.loads(line) for line in result.stdout.splitlines()] == expected
    assert result.stderr == ""


def test_a_model_that_cannot_be_had_is_bad_input(cli, tmp_path):
    empty_caches = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    result = cli("models", "fetch", env=empty_caches)
    assert result.returncode == 2
    (message,) = result.stderr.splitlines()
    assert "HuggingFaceTB/SmolLM" in message and "with a network" in message
