"""The examples in the docs work, and their links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import typer

from robot_agent.cli.main import app
from robot_agent.home.layout import load_home
from robot_agent.profile import load_profile
from robot_agent.simulation.conditions import judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.slow
def test_the_library_example_runs(tmp_path):
    (example,) = examples(ROOT / "docs/memory.md", "python")
    assert "red pot" in subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)


@pytest.mark.slow
def test_the_gymnasium_example_runs():
    (example,) = examples(ROOT / "docs/evaluation.md", "python")
    assert "False" not in subprocess.check_output([sys.executable, "-c", example], text=True)


def test_the_capability_that_is_built_is_the_one_that_runs():
    shown = re.findall(r"```\w+\n# (robot_agent/\S+)\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.DOTALL)
    assert len(shown) == 3
    assert [(ROOT / path).read_text() for path, _ in shown] == [text for _, text in shown]


def output_of(commands, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    return subprocess.check_output(["bash", "-ec", commands], cwd=folder, env=environment, text=True)


@pytest.mark.slow
def test_the_commands_for_a_saved_run_work(tmp_path):
    assert "I'll be hosting in the study" in output_of(examples(ROOT / "docs/residents.md", "sh")[-1], tmp_path)


@pytest.mark.slow
def test_the_tutorial_works_on_a_real_map(shared, tmp_path):
    """Its `bash` blocks install, serve or need a robot, and are only checked for their options."""
    alerts = []

    class Phone(BaseHTTPRequestHandler):
        def do_POST(self):
            alerts.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    for source, name in (("house.yaml", "map.yaml"), ("house.pgm", "house.pgm")):
        shutil.copy(shared / "data/maps/murdock_house" / source, tmp_path / name)
    with HTTPServer(("127.0.0.1", 0), Phone) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        (tmp_path / "alerts.txt").write_text(f"ntfy://127.0.0.1:{server.server_port}/mum")
        shown = output_of("".join(examples(ROOT / "docs/tutorial.md", "sh")), tmp_path)
    for words in ("under the blue pot", "3 of 3 expectations", "took the test alert", "/family/#", "in the bird book"):
        assert words in shown
    assert b"TEST" in alerts[0] and (tmp_path / "birds.txt").read_text() == "goldfinch\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_shown_has_the_options_shown(page):
    program = typer.main.get_command(app)
    for words, rest in re.findall(r"(?:^|[`$|] ?)robot-agent ((?:[a-z]+ ?)+)([^`#|\n]*)", page.read_text(), re.M):
        command = program
        for word in words.split():
            command = command.commands[word] if hasattr(command, "commands") else command
        for meant in getattr(command, "commands", {"": command}).values():
            assert set(re.findall(r"--[a-z-]+", rest)) <= {name for each in meant.params for name in each.opts}


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "yaml")], ids=lambda page: page.name)
def test_each_yaml_example_loads_and_each_scenario_holds(page, tmp_path):
    for source in (each for each in examples(page, "python") if each.startswith("# ") and "/" not in each.split()[1]):
        (tmp_path / source.split()[1]).write_text(source)
    for example in examples(page, "yaml"):
        (tmp_path / "example.yaml").write_text(example)
        if "\nuntil:" not in example:
            assert (load_home if "dock: {" in example else load_profile)(str(tmp_path / "example.yaml"))
            continue
        scenario = load_scenario(tmp_path / "example.yaml")
        with open_simulation(scenario, load_profile(), llm="none") as simulation:
            assert all(verdict.passed for verdict in judge(scenario.expect, simulation.run()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_page_and_a_heading(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
