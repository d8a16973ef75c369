"""The doctor's test alert."""

import importlib.util
from collections.abc import Iterator, Mapping, Sequence

from robot_agent.errors import located
from robot_agent.smart_home.apprise_channels import apprise_channels
from robot_agent.smart_home.channel import Channel, trial_alert
from robot_agent.smart_home.webhook import webhook

_NO_WAY = "no running robot has a channel; launch it with one, or give --alert-apprise or --alert-webhook"


def named_channels(apprise_source: str, webhook_url: str) -> list[Channel]:
    with located("--alert-apprise"):
        channels = apprise_channels(apprise_source) if apprise_source else []
    with located("--alert-webhook"):
        return [*channels, *([webhook(webhook_url)] if webhook_url else [])]


def trial_findings(
    channels: Sequence[Channel], namespace: str, remappings: Mapping[str, str]
) -> Iterator[tuple[str, bool, str]]:
    """With no `channels`, the alert goes through the running robot's."""
    envelope = trial_alert()
    taken = {channel.name: channel.send(envelope) for channel in channels}
    if not channels and importlib.util.find_spec("rclpy"):
        from robot_agent.nodes.checkup import send_through_robot

        taken = send_through_robot(envelope, namespace, remappings)
    if not taken:
        yield "alert", False, _NO_WAY
    for name, is_taken in taken.items():
        verdict = "took the test alert" if is_taken else "did not take the test alert; check its address and login"
        yield "alert", is_taken, f"{name} {verdict}"
