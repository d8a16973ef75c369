"""Installs the package with pip, away from the checkout and without ROS. Its dependencies are this environment's."""

import os
import shutil
import subprocess
import sys
import sysconfig
import xml.etree.ElementTree as ElementTree
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = {
    "robot_agent": "robot_agent",
    "config": "robot_agent/shipped_config",
    "sim": "robot_agent/shipped_sim",
}


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def succeed(*command, cwd):
    result = run(*command, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the working tree as it stands."""
    copy = tmp_path_factory.mktemp("source") / "robot_agent"
    shutil.copytree(
        CHECKOUT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "install")
    )
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        succeed("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", source.parent, ".", cwd=source)
    return next(source.parent.glob("*.whl"))


def install(requirement, folder):
    succeed(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    succeed(sys.executable, "-m", "pip", "--python", folder, "install", "--no-deps", requirement, cwd=folder)
    # A plain path brings the libraries but not the hook of the editable install.
    [site_packages] = folder.glob("lib/*/site-packages")
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = succeed(folder / "bin/python", "-c", "import robot_agent; print(robot_agent.__file__)", cwd=folder)
    assert where.startswith(str(folder))
    return folder / "bin"


def test_the_wheel_holds_every_source_and_data_file(source, wheel):
    expected = {
        f"{shipped}/{path.relative_to(source / folder)}"
        for folder, shipped in SOURCE_FOLDERS.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    assert expected - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_package_xml_has_the_wheels_version(source, wheel):
    assert ElementTree.parse(source / "package.xml").findtext("version") == wheel.name.split("-")[1]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_program_plays_the_demo(origin, source, wheel, tmp_path):
    programs = install(wheel if origin == "wheel" else f"git+{source.as_uri()}", tmp_path)
    assert "kitchen" in succeed(programs / "robot-agent", "sim", "demo", "--llm", "none", cwd=tmp_path)

    node = run(programs / "agent_node", cwd=tmp_path)
    assert (node.returncode, node.stderr) == (2, "error: the agent node needs ROS 2; source its setup.bash first\n")
