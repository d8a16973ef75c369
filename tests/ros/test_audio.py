"""The hearing and speech nodes on a real sound server, whose one loudspeaker plays into its one microphone."""

import subprocess
import time

import pytest
from std_msgs.msg import Int16MultiArray


@pytest.fixture
def room(ros, tmp_path):
    """The environment that reaches a private PulseAudio."""
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    socket = tmp_path / "socket"
    env = {"PULSE_SERVER": f"unix:{socket}", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    modules = ["module-null-sink norewinds=1", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    options = ["-n", "--exit-idle-time=-1", "--use-pid-file=false", *(f"--load={module}" for module in modules)]
    ros.run("pulseaudio", *options, env={"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)})
    ros.until(socket.exists)
    return env


def test_the_microphone_hears_others_and_not_the_robot(ros, room, shared):
    heard, statuses = ros.collect("robot_agent/heard"), ros.collect("robot_agent/say_status")
    ros.start("hearing", env=room, microphone="default")
    ros.start("speech", env=room, loudspeaker="default")
    # A second robot's voice: the same loudspeaker, but on other topics.
    ros.start("speech", "-r", "__ns:=/other", env=room)
    ros.until_ready()

    ros.send("robot_agent/say", {"text": "The robot is talking to itself."})
    ros.until(lambda: statuses and statuses[-1]["state"] == "done")
    ros.idle(1)
    ros.send("other/robot_agent/say", {"text": "Good morning, everybody."})
    ros.until(lambda: heard)
    ros.idle(1)
    recording = shared / "data/speech/what_time_is_it.flac"
    subprocess.run(["paplay", recording], env=ros.environment | room, check=True, timeout=30)
    ros.until(lambda: len(heard) >= 2)
    assert len(heard) == 2
    assert "morning" in heard[0]["text"].lower()
    assert "what time is it" in heard[1]["text"].lower()
    assert [process.ctrl_c() for process in ros.nodes] == [0, 0, 0]


def test_a_turn_is_done_only_when_its_audio_has_been_played(ros):
    audio, statuses = ros.collect("robot_agent/audio_out", Int16MultiArray), ros.collect("robot_agent/say_status")
    ros.start("speech", loudspeaker="none", rate_hz=8000)
    ros.until_ready()
    ros.send("robot_agent/say", {"id": "a", "text": "One, two, three, four, five."}, {"id": "b", "text": "..."})
    sent_s = time.monotonic()
    ros.until(lambda: sum(status["state"] == "done" for status in statuses) == 2)
    assert time.monotonic() - sent_s >= sum(len(message.data) for message in audio) / 8000 > 1
    assert [status["id"] for status in statuses if status["state"] == "done"] == ["a", "b"]
