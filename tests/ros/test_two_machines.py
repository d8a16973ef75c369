"""The mind in a second network namespace, joined by one virtual cable to the tests' own. There is no other way out."""

import subprocess

import pytest

ROBOT, SERVER = "192.0.2.1", "192.0.2.2"


def run(command):
    subprocess.run(command.split(), check=True)


@pytest.fixture(scope="session")
def cable():
    """It stays for the other tests: to Fast DDS, a process that saw other interfaces is on another machine."""
    script = "mount -t tmpfs tmpfs /dev/shm; echo up; read never"
    command = ["unshare", "--net", "--mount", "sh", "-c", script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        enter = f"nsenter --net --mount --target {holder.pid}"
        run(f"ip link add robot type veth peer name server netns {holder.pid}")
        for there, end, address in (("", "robot", ROBOT), (enter, "server", SERVER)):
            run(f"{there} ip address add {address}/24 dev {end}")
            run(f"{there} ip link set {end} up")
        run(f"{enter} ip link set lo up multicast on")
        run(f"{enter} ip route add 224.0.0.0/4 dev lo")
        yield enter.split()
        run("ip link delete robot")


@pytest.fixture
def on_server(cable, monkeypatch):
    """The opening of a command that runs there. DDS learns its peers as it starts, so this comes before `ros`."""
    monkeypatch.setenv("ROS_STATIC_PEERS", SERVER)
    return cable


def test_a_reminder_outlives_a_cut_link_and_is_given_once(on_server, ros, tmp_path):
    statuses, said = ros.collect("robot_agent/say_status"), ros.collect("robot_agent/say")
    speech = ros.start("speech", env={"ROS_STATIC_PEERS": SERVER}, loudspeaker="none")
    (tmp_path / "home.yaml").write_text(
        "rooms: {hall: {area: [0, 0, 4, 4], place: [2, 2]}}\ndock: {at: [1, 1]}\nresidents: {Ada: resident}"
    )
    parameters = [f"home:={tmp_path / 'home.yaml'}", "memory:=none", "model:=none", "timeout_s:=3.0"]
    arguments = ["--ros-args", *(word for parameter in parameters for word in ("-p", parameter))]
    agent = ros.run(*on_server, ros.prefix / "lib/robot_agent/agent_node", *arguments, env={"ROS_STATIC_PEERS": ROBOT})
    ros.until(lambda: agent.is_ready() and speech.is_ready())

    def spoken(words):
        done = {status["id"] for status in statuses if status["state"] == "done"}
        return [turn for turn in said if words in turn["text"] and turn["id"] in done]

    ros.send("robot_agent/heard", {"text": "Remind me in ten seconds to drain the pasta.", "speaker": "Ada"})
    ros.until(lambda: spoken("I'll remind you"))
    run(f"{' '.join(on_server)} ip route add blackhole {ROBOT}/32")
    run(f"ip route add blackhole {SERVER}/32")
    ros.until(lambda: "failed: speech" in agent.log)
    assert len(spoken("pasta")) == 1
    run(f"{' '.join(on_server)} ip route delete blackhole {ROBOT}/32")
    run(f"ip route delete blackhole {SERVER}/32")
    ros.until(lambda: len(spoken("pasta")) > 1)
    ros.idle(8)
    assert len(spoken("pasta")) == 2
    assert agent.ctrl_c() == 0
