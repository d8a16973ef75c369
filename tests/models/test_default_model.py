"""Which model `auto` stands for."""

import os

import pytest

from robot_agent.models import gguf_source
from robot_agent.models.gguf_source import best_model, gguf_file

LARGE, SMALL = "HuggingFaceTB/SmolLM3-3B", "HuggingFaceTB/SmolLM2-1.7B-Instruct"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Has empty caches, and the memory that a test gives it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("ROBOT_AGENT_MODELS", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("robot_agent.models.cache._download", lambda *_, **__: pytest.fail("the hub was asked"))
    monkeypatch.setattr(gguf_source, "_CGROUP_LIMITS", (tmp_path / "memory.max", tmp_path / "absent"))

    def fit(memory_gb, limit="max"):
        sizes = {"SC_PAGE_SIZE": 1000, "SC_PHYS_PAGES": int(memory_gb * 1e6)}
        monkeypatch.setattr(os, "sysconf", lambda name, real=os.sysconf: sizes.get(name) or real(name))
        (tmp_path / "memory.max").write_text(f"{limit}\n")

    return fit


def cached(folder, repo):
    path = folder / "robot_agent" / f"{repo.replace('/', '--')}-q4_0.gguf"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"weights")
    return path


@pytest.mark.parametrize(
    ("memory_gb", "limit", "expected"),
    [(7.8, "max", LARGE), (4, "max", SMALL), (64, 4_000_000_000, SMALL), (4, 2**63, SMALL)],
)
def test_memory_decides_unless_a_model_is_named(machine, memory_gb, limit, expected):
    machine(memory_gb, limit)
    assert [best_model(name) for name in ("auto", LARGE, SMALL)] == [expected, LARGE, SMALL]


def test_the_smaller_model_serves_until_the_larger_has_been_fetched(machine, tmp_path):
    machine(16)
    small = cached(tmp_path, SMALL)
    assert gguf_file("auto") == small
    large = cached(tmp_path, LARGE)
    assert (gguf_file("auto"), gguf_file(SMALL)) == (large, small)


def test_the_published_file_of_the_smaller_model_serves_too(machine, tmp_path):
    machine(16)
    repository = tmp_path / "hub" / f"models--{SMALL.replace('/', '--')}-GGUF"
    published = repository / "snapshots" / ("a" * 40) / "smollm2-1.7b-instruct-q4_k_m.gguf"
    for path, content in ((published, "weights"), (repository / "refs/main", "a" * 40)):
        path.parent.mkdir(parents=True)
        path.write_text(content)
    assert gguf_file("auto") == published


@pytest.mark.parametrize("is_online", [True, False])
def test_fetching_moves_up_to_the_larger_model_if_it_can(machine, tmp_path, monkeypatch, capsys, is_online):
    from robot_agent.cli import models

    def download(repo, filename, *, replace):
        if not is_online:
            raise ConnectionError
        (tmp_path / filename).write_bytes(b"weights")
        return tmp_path / filename

    machine(16)
    cached(tmp_path, SMALL)
    monkeypatch.setattr("robot_agent.models.cache._download", download)
    monkeypatch.setattr(models, "model_parts", lambda *_: {"language": lambda: gguf_file("auto")})
    models.fetch()
    shown = capsys.readouterr()
    assert shown.out == "language: ready\n"
    assert (tmp_path / "SmolLM3-Q4_K_M.gguf").exists() == is_online == (f"{SMALL} stays in use" not in shown.err)
