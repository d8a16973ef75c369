"""The hearing and speech nodes on a real sound server, whose one loudspeaker plays into its one microphone."""

import signal
import subprocess
import sys
import time

import numpy as np
import pytest
import soundfile
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from std_msgs.msg import Int16MultiArray

STORY = (
    "Once there was a lighthouse keeper who counted the ships that passed by in the night. "
    "He wrote their names in a green book, and read them out to his dog every morning. "
    "The dog liked the fishing boats best of all, because they smelled of supper."
)


def start_sound_server(ros, folder, sink=""):
    socket = folder / "socket"
    socket.unlink(missing_ok=True)
    modules = [f"module-null-sink norewinds=1 {sink}", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    options = ["-n", "--exit-idle-time=-1", "--use-pid-file=false", *(f"--load={module}" for module in modules)]
    server = ros.run("pulseaudio", *options, env={"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)})
    ros.until(socket.exists)
    return server


@pytest.fixture
def sink():
    return ""


@pytest.fixture
def sound_server(ros, tmp_path, sink):
    return start_sound_server(ros, tmp_path, sink)


@pytest.fixture
def room(sound_server, tmp_path):
    """The environment that reaches a private PulseAudio."""
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    return {"PULSE_SERVER": f"unix:{tmp_path}/socket", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}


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


def test_a_person_who_talks_over_the_robot_stops_it_for_good(ros, room, shared):
    heard, statuses = ros.collect("robot_agent/heard"), ros.collect("robot_agent/say_status")
    audio = ros.collect("robot_agent/audio_out", Int16MultiArray)
    ros.start("hearing", env=room, microphone="default")
    ros.start("speech", env=room, loudspeaker="default", rate_hz=8000)
    ros.until_ready()

    def played_s():
        return sum(len(message.data) for message in audio) / 8000

    ros.send("robot_agent/say", {"id": "story", "text": STORY}, {"id": "next", "text": "The end."})
    ros.until(lambda: played_s() > 3)
    ros.run("paplay", shared / "data/speech/what_time_is_it.flac", env=room)
    ros.until(lambda: heard and sum(status["state"] != "working" for status in statuses) == 2)
    ended = [(status["id"], status["state"], status["reason"]) for status in statuses if status["state"] != "working"]
    assert ended == [("story", "cancelled", "interrupted"), ("next", "cancelled", "interrupted")]
    assert "time is it" in heard[0]["text"].lower()
    ros.idle(0.5)
    stopped_at_s = played_s()
    ros.idle(1.5)
    assert played_s() == stopped_at_s < 9
    assert len(heard) == 1


def test_the_robot_does_not_take_its_own_voice_for_a_person_after_a_stall(ros, room):
    heard, statuses = ros.collect("robot_agent/heard"), ros.collect("robot_agent/say_status")
    ros.start("hearing", env=room, microphone="default")
    speech = ros.start("speech", env=room, loudspeaker="default")
    ros.until_ready()
    ros.send("robot_agent/say", {"text": STORY})
    for _ in range(6):
        ros.idle(1.2)
        speech.popen.send_signal(signal.SIGSTOP)
        time.sleep(0.3)
        speech.popen.send_signal(signal.SIGCONT)
    ros.until(lambda: statuses[-1]["state"] != "working")
    ros.idle(1)
    assert (statuses[-1]["state"], heard) == ("done", [])


def test_a_dead_microphone_is_reported_and_heard_again(ros, sound_server, room, shared, tmp_path):
    heard, reports = ros.collect("robot_agent/heard"), ros.collect("/diagnostics", DiagnosticArray)
    hearing = ros.start("hearing", env=room, microphone="default")
    ros.until(lambda: hearing.is_ready() and reports)
    sound_server.kill()
    ros.until(lambda: "plugged in" in reports[-1].status[0].message)
    assert reports[-1].status[0].level == DiagnosticStatus.ERROR
    start_sound_server(ros, tmp_path)
    ros.until(lambda: "plugged in" not in reports[-1].status[0].message)
    ros.run("paplay", shared / "data/speech/what_time_is_it.flac", env=room)
    assert "what time is it" in ros.until(lambda: heard)[0]["text"].lower()
    assert hearing.ctrl_c() == 0


def test_a_turn_is_done_only_when_its_audio_has_been_played(ros):
    audio, statuses = ros.collect("robot_agent/audio_out", Int16MultiArray), ros.collect("robot_agent/say_status")
    ros.start("speech", loudspeaker="none", rate_hz=8000)
    ros.until_ready()
    ros.send("robot_agent/say", {"id": "a", "text": "One, two, three, four, five."}, {"id": "b", "text": "..."})
    sent_s = time.monotonic()
    ros.until(lambda: sum(status["state"] == "done" for status in statuses) == 2)
    assert time.monotonic() - sent_s >= sum(len(message.data) for message in audio) / 8000 > 1
    assert [status["id"] for status in statuses if status["state"] == "done"] == ["a", "b"]


SIX = "front-left,front-right,rear-left,rear-right,front-center,lfe"


@pytest.mark.parametrize(
    ("sink", "channel", "expected"),
    [
        (f"sink_name=usb-SEEED_ReSpeaker_4_Mic_Array channels=6 channel_map={SIX}", "auto", "time"),
        (f"sink_name=another_array channels=6 channel_map={SIX}", "2", "weather"),
    ],
    ids=["known", "chosen"],
)
def test_one_channel_of_an_array_is_heard(ros, room, voice, tmp_path, channel, expected):
    lines = ["What time is it?", *["The weather is lovely today."] * 4, "I am the robot, and I am talking."]
    channels = [np.concatenate(list(voice.stream(line)))[: 3 * voice.rate_hz] for line in lines]
    sound = np.stack([np.pad(each, (0, 3 * voice.rate_hz - len(each))) for each in channels], axis=1)
    soundfile.write(tmp_path / "array.wav", sound, voice.rate_hz)
    (tmp_path / "profile.yaml").write_text(f"hearing: {{channel: {channel}}}")
    heard = ros.collect("robot_agent/heard")
    ros.start("hearing", env=room, profile=str(tmp_path / "profile.yaml"))
    ros.until_ready()
    ros.idle(1)
    ros.run("paplay", f"--channel-map={SIX}", tmp_path / "array.wav", env=room)
    text = ros.until(lambda: heard)[0]["text"].lower()
    assert [word for word in ("time", "weather", "robot") if word in text] == [expected]
    assert -60 < heard[0]["level_db"] < 0


def test_setup_tries_the_loudspeaker_and_the_microphone(ros, room, shared, tmp_path):
    flags = ("--map", shared / "data/maps/ipa_apartment/map.yaml", "--llm", "none", "--out", tmp_path)
    setup = ros.run(sys.executable, "-c", "from robot_agent.cli.main import main; main()", "setup", *flags, env=room)
    assert setup.wait() == 0
    assert "say something" in setup.log.partition("The microphone heard: ")[2].partition("\n")[0].lower()
