"""The sending of messages, to real web servers on loopback."""

import random
import subprocess
import sys
import threading
import time
from itertools import count
from pathlib import Path

import pytest

from robot_agent.smart_home.channel import Channel, Envelope
from robot_agent.smart_home.post import Post
from robot_agent.smart_home.relay import Relay
from robot_agent.smart_home.webhook import webhook


def post_to(**servers):
    return Post([Channel(name, webhook(server.url).send) for name, server in servers.items()], heartbeat_s=0)


def work(post, is_urgent=True):
    for courier in post.couriers.values():
        courier.work(is_urgent=is_urgent, is_agent_alive=True)


def test_each_attempt_tries_once_each_channel_that_lacks_the_message(receiver):
    up, down, envelope = receiver(), receiver(), Envelope("alert", "Help.")
    down.accepts = lambda _: False
    post = post_to(up=up, down=down)
    assert post.offer(envelope, "first").trying == {"up", "down"}
    for _ in range(2):
        work(post)
        standing = post.offer(envelope, "first")
    assert (standing.taken_by, standing.trying, standing.lacking) == ({"up"}, set(), {"down"})

    down.accepts, restarted = lambda _: True, post_to(up=up, down=down)
    assert not restarted.offer(envelope, "held", taken_by={"up"}, only_to={"up"}).trying
    restarted.offer(envelope, "second", taken_by={"up"})
    work(restarted)
    assert not restarted.offer(envelope, "second").lacking
    assert [len(each) for each in (up.posts, down.refused, down.posts)] == [1, 1, 1]
    assert up.posts[0].keys() == {"event", "id", "time", "text", "headers"}
    assert up.posts[0]["id"] == down.posts[0]["id"]


def test_an_alert_passes_a_summary_that_hangs(receiver):
    server, arrived, released = receiver(), threading.Event(), threading.Event()
    server.accepts = lambda post: post["event"] == "alert" or arrived.set() or released.wait()
    post = post_to(hook=server)
    post.offer(Envelope("summary", "A quiet day."), "first")
    (slow := threading.Thread(target=work, args=(post, False))).start()
    arrived.wait()
    post.offer(Envelope("alert", "Help."), "second")
    work(post)
    released.set()
    slow.join()
    assert [each["event"] for each in server.posts] == ["alert", "summary"]


def test_other_nodes_alerts_are_retried_in_order_and_the_agents_own_are_not_doubled(receiver):
    server = receiver()
    server.accepts = lambda _: len(server.refused) >= 2
    relay, seconds = Relay(post := post_to(hook=server)), count()
    for text in ("First.", "The agent's.", "Second."):
        relay.add(text, 0)
    relay.note_agents_alert("The agent's.", 0)
    while (now_s := next(seconds)) < 10:
        relay.poll(now_s)
        work(post)
    assert [each["text"] for each in server.posts] == ["First.", "Second."]
    assert {each["id"] for each in server.refused} == {server.posts[0]["id"]}


@pytest.mark.slow
def test_kills_at_random_moments_lose_no_alert(receiver, tmp_path):
    sound, flaky, chance = receiver(), receiver(), random.Random(0)
    flaky.accepts = lambda _: time.sleep(chance.uniform(0, 0.02)) or chance.random() < 0.7
    command = [sys.executable, Path(__file__).with_name("killing.py"), tmp_path / "memory.db", "30"]
    raised = subprocess.check_output([*command, sound.url, flaky.url], text=True).splitlines()
    assert len(raised) >= 24
    for server in (sound, flaky):
        # On a slow machine a text may begin by saying that it is late.
        texts = {each["id"]: each["text"][-len(raised[0]) :] for each in server.posts}
        assert set(raised) <= set(texts.values())
        assert list(texts.values()) == sorted(set(texts.values())), "one id for each, and in order"
