"""Against a real Home Assistant, on this network's own loopback."""

import json
import re
from pathlib import Path

import pytest

from robot_agent.home.layout import load_home

HERE = Path(__file__).parent
PYTHON = HERE.parents[2] / ".venv-home-assistant/bin/python"
URL, TOKEN = "http://127.0.0.1:18123", "ROBOT_AGENT_HOME_ASSISTANT_TOKEN"
HOME = """
# The ground floor.
rooms:
  living room: {area: [0, 0, 4, 4], place: [2, 2], aliases: [lounge]}
  kitchen: {area: [4, 0, 8, 4], place: [6, 2]}
dock: {at: [1, 1]}
residents: {Ada: resident}
"""


@pytest.fixture
def serve(ros, tmp_path):
    def start():
        server = ros.run(PYTHON, "-I", HERE / "serve.py", tmp_path, "18123")
        ros.until(lambda: "token:" in server.log or server.popen.poll() is not None)
        return server, {TOKEN: re.search(r"token: (\S+)", server.log)[1]}

    return start


def test_entities_are_imported_switched_and_followed_through_a_restart(ros, serve, cli, tmp_path):
    (server, token), old, home = serve(), tmp_path / "old.yaml", tmp_path / "home.yaml"
    old.write_text(HOME)
    importing = ("home", "import", URL, "--home", old, "--out", home, "--json")
    refused = cli(*importing, env={TOKEN: "wrong"})
    assert (refused.returncode, home.exists()) == (2, False)
    assert "refused the token" in refused.stderr
    assert json.loads(cli(*importing, env=token).stdout)["unplaced"] == ["Loft"]
    imported = load_home(str(home))
    assert "# The ground floor." in home.read_text()
    assert imported.room_named("snug") == imported.objects["bed light"].room == "living room"
    assert {name: each.switchable for name, each in imported.objects.items()} == {
        "bed light": True,
        "kitchen lights": True,
        "hvac": False,
    }

    said, weather = ros.collect("robot_agent/say"), ros.collect("robot_agent/weather")
    states = ros.collect("robot_agent/object_state")
    link = ros.start("smart_home", env=token, home=str(home), home_assistant=URL)
    ros.start("agent", home=str(home), memory="none", model="none")
    ros.start("speech", loudspeaker="none")
    ros.until_ready()
    ros.until(lambda: weather and weather[-1]["forecasts"])

    def reply_to(text):
        count = len(said)
        ros.send("robot_agent/heard", {"text": text, "speaker": "Ada"})
        return ros.until(lambda: said[count:])[0]["text"]

    assert reply_to("Set the reading lamp to 40 percent.") == "I set the bed light to 40 percent."
    assert "high of" in reply_to("What will the weather be like tomorrow?")
    ros.send("robot_agent/switch", {"name": "hvac", "state": "off"})
    ros.until(lambda: "refused a command" in link.log)

    server.kill()
    serve()
    states.clear()
    ros.until(lambda: {"name": "bed light", "state": "off", "level": None} in states)
    assert reply_to("Put the reading lamp on.") == "I switched on the bed light."
    assert token[TOKEN] not in link.log
    assert [process.ctrl_c() for process in ros.nodes] == [0, 0, 0]
