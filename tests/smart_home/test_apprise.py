"""Apprise and the doctor's test alert, against an ntfy-style server and a mail server on loopback."""

import email.policy
import json
import logging
import socket

import pytest
from aiosmtpd.controller import Controller

from robot_agent.errors import InputError
from robot_agent.smart_home.apprise_channels import URLS_VARIABLE, apprise_channels
from robot_agent.smart_home.channel import Envelope
from robot_agent.smart_home.post import Post

GOOD = "json://127.0.0.1:9/sesame"


@pytest.fixture
def channels(tmp_path):
    def read(content, name="apprise.txt"):
        (tmp_path / name).write_text(content)
        return apprise_channels(str(tmp_path / name))

    return read


@pytest.fixture
def mailbox():
    class Mailbox(list):
        async def handle_DATA(self, _server, _session, envelope):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(mails := Mailbox(), hostname="127.0.0.1", port=port, ready_timeout=60)
    mails.url = f"mailto://127.0.0.1:{port}?smtp=127.0.0.1&from=robot@example.org&to=ruth@example.org&mode=insecure"
    server.start()
    yield mails
    server.stop()


def test_an_alert_is_marked_urgent_and_a_notice_is_not(channels, receiver, mailbox):
    ntfy, text = receiver(), "Zoë said <b>help</b> & fell."
    for channel in channels(f"# Ruth\nphone = {ntfy.ntfy_url}\n\n{mailbox.url}\nfamily = phone\n"):
        assert channel.send(Envelope("alert", text))
        assert channel.send(Envelope("summary", "A quiet day."))
    alert, summary = ntfy.posts
    assert (alert["message"], alert["topic"], alert["headers"]["X-Priority"]) == (text, "sesame", "max")
    assert "X-Priority" not in summary["headers"]
    assert [each["title"].startswith("URGENT") for each in ntfy.posts] == [True, False]
    assert [each["Subject"].startswith("URGENT") for each in mailbox] == [True, False]
    assert mailbox[0].get_body(("plain",)).get_content().strip() == text


def test_a_refusal_is_a_failure_and_no_secret_is_logged(channels, receiver, caplog):
    ntfy = receiver()
    ntfy.accepts = lambda _: False
    with caplog.at_level(logging.DEBUG):
        (channel,) = channels(f"{ntfy.ntfy_url}&optional=yes")
        assert not channel.send(Envelope("alert", "Ada fell."))
    assert len(ntfy.refused) == 1
    assert not any(secret in caplog.text + channel.name for secret in ("sesame", "Ada"))


def test_no_heartbeat_goes_through_apprise(channels, receiver):
    ntfy = receiver()
    (courier,) = Post(channels(ntfy.ntfy_url), heartbeat_s=1).couriers.values()
    courier.work(is_urgent=False, is_agent_alive=True)
    assert ntfy.posts == []


def test_a_channel_keeps_its_name_wherever_its_url_is_written(channels, monkeypatch):
    other = "json://127.0.0.1:9/other"
    monkeypatch.setenv(URLS_VARIABLE, f"{GOOD} {other}")
    names = [each.name for each in apprise_channels("environment")]
    assert len(set(names)) == 2
    assert [each.name for each in channels(f"{other}\n{GOOD}\n{GOOD}")] == names[::-1]
    assert [each.name for each in channels(f"urls:\n  - {GOOD}\n  - {other}:\n      - tag: a\n", "a.yml")] == names


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (f"{GOOD}\nnosuch://sesame", "a.txt", "a.txt: line 2 is not a URL"),
        (f"{GOOD}\ntgram://sesame", "a.txt", "line 2 is not a URL"),
        (f"{GOOD}\nntfy.example/sesame", "a.txt", "line 2 is not a URL"),
        (f"{GOOD}\ninclude sesame.txt", "a.txt", "line 2: `include` is not followed"),
        ("# Nothing yet.", "a.txt", "holds 0 Apprise URLs"),
        ("\n".join(f"{GOOD}{number}" for number in range(21)), "a.txt", "holds 21"),
        (f"urls:\n  - {GOOD}\n  - nosuch://sesame", "a.yml", "item 2 of `urls` is not a URL"),
        ("urls: [sesame", "a.yml", "not valid YAML"),
        ("url: sesame", "a.yml", "no list of `urls`"),
    ],
)
def test_a_bad_file_is_named_without_its_secrets(channels, content, name, message):
    with pytest.raises(InputError, match=message) as caught:
        channels(content, name)
    assert "sesame" not in str(caught.value).split(name)[-1]


@pytest.mark.parametrize(
    ("source", "message"), [(GOOD, "name a file"), ("missing.txt", "no such file"), ("environment", URLS_VARIABLE)]
)
def test_a_bad_source_is_named_without_its_secrets(source, message, monkeypatch):
    monkeypatch.delenv(URLS_VARIABLE, raising=False)
    with pytest.raises(InputError, match=message) as caught:
        apprise_channels(source)
    assert "sesame" not in str(caught.value)


@pytest.mark.slow
def test_the_doctor_sends_a_marked_test_alert_only_on_request(cli, receiver):
    ntfy, hook = receiver(), receiver()
    hook.accepts = lambda _: False
    options = ("doctor", "--llm", "none", "--json", "--alert-apprise", "environment", "--alert-webhook", hook.url)
    unasked = cli(*options, env={URLS_VARIABLE: ntfy.ntfy_url})
    assert (unasked.returncode, ntfy.posts) == (2, [])

    result = cli(*options, "--test-alert", env={URLS_VARIABLE: ntfy.ntfy_url})
    lines = [line for line in map(json.loads, result.stdout.splitlines()) if line["check"] == "alert"]
    assert [(line["ok"], line["detail"].split()[0]) for line in lines] == [(True, "ntfy"), (False, "the")]
    assert (ntfy.posts[0]["title"][:4], ntfy.posts[0]["message"][:4], hook.refused[0]["test"]) == ("TEST", "TEST", True)
    assert "sesame" not in result.stdout + result.stderr


def test_the_title_is_in_the_robots_language(channels, receiver):
    (channel,) = channels((ntfy := receiver()).ntfy_url)
    assert channel.send(Envelope("alert", "Hedwig hat um Hilfe gerufen.", language="de"))
    assert ntfy.posts[0]["title"].startswith("DRINGEND")
