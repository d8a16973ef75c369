"""Alerts and notices from the agent node to web servers, through the smart home node."""

import json
import sys
import threading
from datetime import datetime, timezone

import pytest
from std_msgs.msg import String

from robot_agent.messages import Alert, Outcome, Receipt, Status, WayOut

RAISED_AT = datetime(2027, 3, 3, 9, 20, tzinfo=timezone.utc)


@pytest.fixture
def ros_arguments():
    return ["-p", "home:=cottage", "-p", "memory:=none", "-p", "model:=none", "-p", "timeout_s:=4.0"]


def start_smart_home(ros, hook, ntfy=None):
    apprise = {"alert_apprise": "environment", "env": {"ROBOT_AGENT_APPRISE_URLS": ntfy.ntfy_url}} if ntfy else {}
    return ros.start("smart_home", alert_webhook=hook.url, heartbeat_s=0.0, **apprise)


def test_a_try_is_done_only_on_a_receipt_and_fails_when_the_node_dies(ros, puppet, receiver):
    hook, plain = receiver(), ros.collect("robot_agent/alert", String)
    hook.accepts = lambda _: False
    node = start_smart_home(ros, hook)
    ros.until(lambda: WayOut(is_open=True) in puppet.of(WayOut))

    refused = puppet.do(Alert(1, "Help.", "alert", "a", RAISED_AT))
    assert (refused.status, refused.reason) == (Status.FAILED, "not taken by the webhook")
    hook.accepts = lambda _: True
    taken = puppet.do(Alert(2, "Help.", "alert", "a", RAISED_AT, refused.receipt.taken_by))
    assert (taken.status, taken.receipt.is_complete) == (Status.DONE, True)
    noticed = puppet.do(Alert(3, "A quiet day.", "summary", "b", RAISED_AT))
    assert noticed == Outcome(3, Status.DONE, receipt=Receipt(frozenset({"the webhook"}), is_complete=True))
    ros.idle(2)
    assert [(post["event"], post["id"], post["time"]) for post in hook.posts] == [
        ("alert", "a", RAISED_AT.isoformat()),
        ("summary", "b", RAISED_AT.isoformat()),
    ]
    assert [each.data for each in plain] == ["Help."]

    arrived, released = threading.Event(), threading.Event()
    ros.cleanup.callback(released.set)
    hook.accepts = lambda _: arrived.set() or not released.wait()
    puppet.actions.append(Alert(4, "Help again.", "alert", "c", RAISED_AT))
    ros.until(arrived.is_set)
    node.kill()
    assert puppet.outcome(4).status is Status.FAILED


def test_an_alert_outlives_both_nodes_and_reaches_the_channel_that_was_down(ros, receiver, tmp_path):
    hook, ntfy, trace = receiver(), receiver(), ros.collect("robot_agent/trace")
    hook.accepts = lambda _: False

    def start_agent():
        return ros.start("agent", home="cottage", memory=str(tmp_path / "memory.db"), model="none", trace_text=True)

    smart_home, agent = start_smart_home(ros, hook, ntfy), start_agent()
    ros.until_ready()
    ros.send("robot_agent/heard", {"text": "Help me, I've fallen and I can't get up!", "speaker": "Ada"})
    # The third try shows that the agent has stored the receipt for the first.
    ros.until(lambda: ntfy.posts and len(hook.refused) >= 3)
    smart_home.kill()
    agent.kill()

    hook.accepts = lambda _: True
    start_agent(), start_smart_home(ros, hook, ntfy)
    ros.until(lambda: hook.posts)
    ros.idle(3)
    assert [post["id"] for post in hook.posts] == [hook.refused[0]["id"]]
    assert len(ntfy.posts) == len([each for each in trace if each["event"] == "alert"]) == 1
    assert not any(secret in smart_home.log for secret in ("sesame", "Ada"))


def test_the_doctor_sends_a_test_alert_through_the_running_node(ros, receiver):
    hook, ntfy = receiver(), receiver()
    ntfy.accepts = lambda _: False
    start_smart_home(ros, hook, ntfy)
    ros.until_ready()
    program = (sys.executable, "-c", "from robot_agent.cli.main import main; main()")
    doctor = ros.run(*program, "doctor", "--llm", "none", "--json", "--test-alert")
    ros.until(lambda: doctor.popen.poll() is not None)
    lines = [json.loads(line) for line in doctor.log.splitlines() if line.startswith('{"check": "alert"')]
    assert [(line["ok"], line["detail"].split()[0]) for line in lines] == [(False, "ntfy"), (True, "the")]
    assert [(post["event"], post["text"][:4], post["test"]) for post in hook.posts] == [("alert", "TEST", True)]


def test_a_bad_apprise_file_stops_the_node_with_its_line(ros, tmp_path):
    (tmp_path / "apprise.txt").write_text("# Ruth\nnosuch://sesame\n")
    node = ros.start("smart_home", alert_apprise=str(tmp_path / "apprise.txt"))
    assert node.wait() == 2
    assert "line 2 is not a URL" in node.log
    assert "sesame" not in node.log
