"""The real program, serving on loopback, and the real Chromium."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.dashboard.using import launch

MARKUP = "<img src=x onerror=alert(1)>"
DAY = f"""home: cottage
start: 2027-04-12 16:00
until: 23:00
people: {{Ada: living room, Ben: study}}
script:
  - {{at: 16:00, who: Ada, tell: I put the bike pump in the hall cupboard.}}
  - {{at: 16:01, who: Ada, tell: "My password hint is {MARKUP} today."}}
  - {{at: 16:02, who: Ada, tell: "Keep this between us: I've booked a trip to Lisbon."}}
  - {{at: 16:03, who: Ada, tell: "When is my trip to Lisbon?"}}
  - {{at: 16:05, who: Ada, say: "It is a secret, but the hotel in Lisbon has a pool."}}
  - {{at: 16:10, who: Ben, tell: I owe my brother a thousand pounds.}}
  - {{at: 16:11, who: Ben, tell: "Don't tell anyone that."}}
  - {{at: 16:20, who: Ben, tell: "Where is the bike pump?"}}
  - {{at: 16:30, who: Ben, tell: I planted tulip bulbs.}}
  - {{at: 16:40, who: Ben, tell: I've been weeding the vegetable beds.}}
  - {{at: 17:00, inner_voice: You want to look into the study at 6 pm.}}
  - {{at: 19:00, object: stove, state: on}}
  - {{at: 19:05, object: stove, state: off}}
  - {{at: 20:00, who: Ada, say: "Help, I've fallen!"}}
"""


@pytest.fixture(scope="session")
def played(cli, tmp_path_factory):
    """A folder with `day.yaml`, and the trace and the memory that it left."""
    folder = tmp_path_factory.mktemp("played")
    (folder / "day.yaml").write_text(DAY)
    options = ("--llm", "none", "--trace", "day.jsonl", "--memory", "day.db", "--json")
    assert cli("sim", "day.yaml", *options, cwd=folder).returncode == 0
    return folder


@pytest.fixture
def serve():
    """Starts `robot-agent dashboard`, and gives its link. It must stop cleanly."""

    def stop(process):
        process.terminate()
        assert (process.wait(30), process.stderr.read()) == (0, "")

    def start(*arguments, env=None):
        command = [Path(sys.executable).with_name("robot-agent"), "dashboard", *arguments, "--port", "0", "--json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = stack.enter_context(subprocess.Popen(command, env=os.environ | (env or {}), **pipes))
        stack.callback(stop, process)
        return json.loads(process.stdout.readline())["url"]

    with ExitStack() as stack:
        start.stop_all = stack.close
        yield start


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a link. The page may raise no error and no dialog, and may ask nothing of another address."""
    problems = []

    def open_page(link, **options):
        page = stack.enter_context(browser.new_context(**options)).new_page()
        page.on("pageerror", problems.append)
        page.on("dialog", problems.append)
        page.on(
            "request", lambda request: request.url.startswith(link.partition("#")[0]) or problems.append(request.url)
        )
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield open_page
    assert problems == []
