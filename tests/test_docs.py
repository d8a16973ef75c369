"""The examples in the docs work, and their links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from robot_agent.home.layout import load_home
from robot_agent.profile import load_profile
from robot_agent.simulation.loading import load_scenario

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def test_the_library_example_runs(tmp_path):
    (example,) = examples(ROOT / "docs/memory.md", "python")
    assert "red pot" in subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "yaml")], ids=lambda page: page.name)
def test_each_yaml_example_loads(page, tmp_path):
    for source in examples(page, "python"):
        (tmp_path / source.split()[1]).write_text(source)
    for example in examples(page, "yaml"):
        (tmp_path / "example.yaml").write_text(example)
        load = load_scenario if "\nscript:" in example else load_home if "dock: {" in example else load_profile
        assert load(str(tmp_path / "example.yaml"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_page_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
