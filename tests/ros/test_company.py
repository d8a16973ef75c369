"""Two robots in namespaces of their own, and the dashboard of a live one."""

import json
import re
from datetime import datetime, timedelta

import httpx
from geometry_msgs.msg import PoseWithCovarianceStamped
from playwright.sync_api import sync_playwright
from std_msgs.msg import String

from robot_agent.nodes.base import LATEST, REPLAYED
from tests.dashboard.using import DESK, PHONE, fill_in, launch


def test_of_two_robots_one_answers_and_neither_answers_the_other(ros, tmp_path):
    said, statuses = {}, {}
    for name in ("pip", "dot"):
        (tmp_path / f"{name}.yaml").write_text(f"persona: {{name: {name.title()}}}\nmind: {{remarks_per_day: 0}}")
        own = {"profile": str(tmp_path / f"{name}.yaml"), "memory": str(tmp_path / f"{name}.db")}
        ros.start("agent", "-r", f"__ns:=/{name}", home="cottage", model="none", **own)
        said[name] = ros.collect(f"{name}/robot_agent/say")
        statuses[name] = ros.node.create_publisher(String, f"{name}/robot_agent/say_status", REPLAYED)
    signals = ros.collect("/robot_agent/peers")
    ros.until_ready()
    ears = {name: ros.publisher(f"{name}/robot_agent/heard", String) for name in said}
    ros.until(
        lambda: sum(signal["name"] == "Pip" for signal in signals) > 2 and len({each["id"] for each in signals}) == 2
    )

    def exchange(text):
        """Both hear the person, and then the other robot hears the answer, as a stranger's voice."""
        for name, ear in ears.items():
            said[name].clear()
            ear.publish(String(data=json.dumps({"text": text, "speaker": "Ada"})))
        speaker = ros.until(lambda: next((name for name in said if said[name]), None))
        turn = said[speaker][0]
        ros.idle(0.5)
        statuses[speaker].publish(String(data=json.dumps({"id": turn["id"], "state": "done"})))
        ears["dot" if speaker == "pip" else "pip"].publish(String(data=json.dumps({"text": turn["text"]})))
        ros.idle(2.5)
        assert sum(map(len, said.values())) == 1
        return speaker, turn["text"]

    assert exchange("Pip, keep this between us: the telescope is hidden in the attic.")[0] == "pip"
    assert exchange("What time is it?")
    speaker, text = exchange("Dot, where is the telescope?")
    assert (speaker, "attic" in text) == ("dot", False)
    assert "attic" not in json.dumps(signals)
    assert not any(b"attic" in file.read_bytes() for file in tmp_path.glob("dot.db*"))

    third = ros.start("agent", "-r", "__ns:=/third", home="cottage", model="none", memory=str(tmp_path / "pip.db"))
    assert third.wait() == 2
    assert "another robot's agent uses it" in third.log


def test_the_dashboard_shows_a_live_robot_and_lets_the_operator_talk(ros, scenario, tmp_path):
    script = "[{at: '10:00:05', who: Ada, tell: 'The key is under the mat.'}]"
    shared = {
        "scenario": scenario("{Ada: living room}", script),
        "use_sim_time": True,
        "memory": str(tmp_path / "m.db"),
    }
    said = ros.collect("robot_agent/say")
    ros.start("house", scenario=shared["scenario"], time_scale=4)
    dashboard = ros.start("dashboard", port=0, **shared)
    statuses = ros.node.create_publisher(String, "robot_agent/say_status", REPLAYED)
    ros.until_ready()
    client = ros.cleanup.enter_context(
        httpx.Client(base_url=re.search(r"http://\S+", dashboard.log)[0], trust_env=False)
    )

    def shown(words, route="state"):
        def look():
            while said:
                statuses.publish(String(data=json.dumps({"id": said.pop()["id"], "state": "done"})))
            return words in client.get(f"api/{route}").text

        return ros.until(look)

    shown("2027-03-01")
    shown("Ada")
    # The script must wait for the agent, though the dashboard listens to much the same topics.
    ros.idle(0.5)
    assert client.get("api/state").json()["now"] == "2027-03-01T10:00:00"
    ros.start("agent", model="none", timeout_s=1, **shared)
    ros.until_ready()
    # The memory file says nothing of whether DDS has linked the two nodes yet. The agent's report on its model does.
    shown("None is in use")
    shown("under the mat", "memories")
    assert client.post("api/say", json={"name": "Ada", "text": "Forget everything."}).status_code == 400
    client.post("api/say", json={"name": "Operator", "text": "Where is the key?"})
    shown("Ada told me")
    state = client.get("api/state").json()
    reply = state["talk"][-1]
    assert (reply["to"], state["house"]["people"]["Ada"]["room"]) == ("Operator", "living room")
    assert client.get(f"api/why?id={reply['number']}").json()["evidence"][0]["text"] == "The key is under the mat."
    levels = {vital["name"]: vital["level"] for vital in state["vitals"]}
    assert (levels["Model"], levels["Hearing"], levels["Reply latency"] != "unknown") == ("good", "unknown", True)

    ros.send("robot_agent/heard", {"text": "Keep this secret: I sold the piano.", "speaker": "Ada", "faced": True})
    shown("a confidence")
    assert "piano" not in client.get("api/state").text
    due = datetime.fromisoformat(client.get("api/state").json()["now"]) + timedelta(seconds=10)
    client.post("api/commit", json={"to": "Ada", "what": "to stretch", "due": due.isoformat()}).raise_for_status()
    shown("your reminder to stretch")
    assert dashboard.ctrl_c() == 0


def test_of_two_robots_in_different_rooms_the_nearer_answers(ros, tmp_path):
    said = {}
    for name, x_m in (("pip", 3.0), ("dot", 9.0)):
        (tmp_path / f"{name}.yaml").write_text(f"persona: {{name: {name.title()}}}\nmind: {{remarks_per_day: 0}}")
        ros.start(
            "agent",
            "-r",
            f"__ns:=/{name}",
            home="cottage",
            model="none",
            memory="none",
            profile=str(tmp_path / f"{name}.yaml"),
        )
        pose = PoseWithCovarianceStamped()
        pose.pose.pose.position.x, pose.pose.pose.position.y = x_m, 2.0
        ros.node.create_publisher(PoseWithCovarianceStamped, f"{name}/amcl_pose", LATEST).publish(pose)
        said[name] = ros.collect(f"{name}/robot_agent/say")
        ros.node.create_publisher(String, f"{name}/robot_agent/say_status", 10)
    signals = ros.collect("/robot_agent/peers")
    ros.until_ready()
    ears = {name: ros.publisher(f"{name}/robot_agent/heard", String) for name in said}
    ros.until(lambda: len({each["room"] for each in signals[-6:]}) == 2)
    ros.idle(2)
    for name, level_db in (("pip", -25), ("dot", -40)):
        ears[name].publish(
            String(data=json.dumps({"text": "What time is it?", "speaker": "Ada", "level_db": level_db}))
        )
    ros.until(lambda: any("It's" in each["text"] for turns in said.values() for each in turns))
    ros.idle(2)
    assert [name for name, turns in said.items() for each in turns if "It's" in each["text"]] == ["pip"]


def test_the_familys_page_drives_a_live_robot(ros, scenario, cli, tmp_path):
    script = """[{at: '10:00:02', who: Ada, tell: 'Keep this secret: remind me at six to pawn the clock.'},
        {at: '10:00:10', who: Ada, say: "Help, I've fallen!"}]"""
    shared = {
        "scenario": scenario("{Ada: living room}", script),
        "use_sim_time": True,
        "memory": str(tmp_path / "m.db"),
    }
    said, statuses = (
        ros.collect("robot_agent/say"),
        ros.node.create_publisher(String, "robot_agent/say_status", REPLAYED),
    )
    ros.node.create_timer(
        0.1,
        lambda: [statuses.publish(String(data=json.dumps({"id": each["id"], "state": "done"}))) for each in said[-3:]],
    )
    ros.start("house", scenario=shared["scenario"], time_scale=4)
    ros.start("dashboard", port=0, family_port=8766, **shared)
    agent = ros.start("agent", model="none", **shared)
    ros.until_ready()
    made = cli("link", "add", "Sarah", "--memory", shared["memory"], "--url", "http://127.0.0.1:8766", "--json")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        phone, desk = (browser.new_context(**device).new_page() for device in (PHONE, DESK))

        def shows(page, words):
            ros.until(lambda: words in page.locator("main").inner_text())

        for page in (phone, desk):
            page.goto(json.loads(made.stdout)["url"])
            shows(page, "Ada called for help")
            assert "pawn" not in page.content()
        phone.get_by_role("button", name="I'm on it").click()
        ros.until(lambda: any("Sarah has seen my alert" in each["text"] for each in said))
        desk.get_by_role("button", name="Send a message").click()
        fill_in(desk, "Send", Message="Stay where you are.")
        shows(phone, "Delivered at")
        assert any("Stay where you are." in each["text"] for each in said)
        assert agent.ctrl_c() == 0
        shows(phone, "The robot is not running")
