"""From the last sound of a spoken line to the first audio of the answer, through the ROS nodes.

The model is reflecting as each question about memory is asked. The peer is an earlier release, with the same model.
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

from bench._peer import CHECKOUT, PEER_COMMIT, peer_checkout
from bench._rig import RATE_HZ, Rig, enter_private_network, program, spoken
from robot_agent.locales.voices import open_voice
from robot_agent.models.gguf_source import gguf_file
from robot_agent.speech.settings import SpeechSettings

# What is told, the question, and a word of the answer.
TALK = (
    ("I put the spare key under the red flower pot.", "Pip, where did I put the spare key?", "pot"),
    ("The electrician is coming on Friday morning.", "Pip, when is the electrician coming?", "Friday"),
    ("My brother is allergic to walnuts.", "Pip, what is my brother allergic to?", "walnuts"),
    ("The passports are in the top drawer of the desk.", "Pip, where are the passports?", "drawer"),
    ("Our neighbour borrowed the long ladder.", "Pip, who borrowed the long ladder?", "neighbour"),
)
CHAT = (
    "Pip, the swallows are back in the barn.",
    "Pip, do you enjoy gardening?",
    "Pip, what a lovely morning it is!",
    "Pip, I burnt the porridge again.",
    "Pip, what is your favourite colour?",
)
LONGEST_CALL_S, NEXT_SENTENCE_S = 14, 4
LEAD_S = 0.1  # Audio is handed over this far ahead of the ear, and a topic's listener plays that too.
PROFILE = "mind: {reflect_at_importance: 1, model_calls_per_day: 1000}\n"


def through_the_nodes(voice, checkout, questions, chats):
    from std_msgs.msg import Int16MultiArray, String

    from robot_agent.nodes import wire

    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        os.environ["ROS_LOG_DIR"] = str(folder / "logs")
        memory, samples = folder / "memory.db", [folder / f"{number}.wav" for number in range(3)]
        for file, (told, _, _) in zip(samples, TALK, strict=False):
            soundfile.write(file, spoken(voice, told), RATE_HZ)
        enrol = program("cli.main:main", "people", "enrol", "Ada", *samples, "--memory", memory, "--consent")
        subprocess.run(enrol, check=True, capture_output=True, cwd=checkout)
        (folder / "profile.yaml").write_text(f"{PROFILE}language: {{model: {gguf_file('auto')}}}")
        rig, events = Rig(cleanup, folder, checkout), []
        for topic in ("floor", "say", "say_status", "audio_out"):
            rig.node.create_subscription(
                Int16MultiArray if topic == "audio_out" else String,
                f"robot_agent/{topic}",
                lambda message, topic=topic: events.append((time.monotonic(), topic, str(message.data))),
                100,
            )
        rig.start("agent", home="cottage", memory=memory, profile=folder / "profile.yaml")
        rig.start("hearing", microphone="none", memory=memory, home="cottage")
        rig.start("speech", loudspeaker="none")
        rig.until_ready()
        rig.cpu_shares(5)
        found = defaultdict(list)

        def times_s(topic, word=""):
            return [at_s for at_s, name, data in events if name == topic and word in data]

        def has_had_its_say():
            """A word that holds the floor is said to nobody, and an answer follows it."""
            said_s = times_s("say")
            if not 0 < len(said_s) <= len(times_s("say_status", "done")):
                return False
            is_holding = said_s[-1] in times_s("say", '"to":null')
            return time.monotonic() > said_s[-1] + (LONGEST_CALL_S if is_holding else NEXT_SENTENCE_S)

        for (told, _, word), question in zip(TALK * 3, questions * 3, strict=True):
            events.clear()
            rig.tell(told)
            rig.until(has_had_its_say)
            found["busy"].append(rig.cpu_shares(1)["agent"] > 0.5)
            events.clear()
            rig.unplayed = question
            rig.until(has_had_its_say)
            audio_s = times_s("audio_out")[0]
            detected_s = max(at_s for at_s in times_s("floor", "quiet") if at_s < audio_s)
            found["until the turn has ended"].append(detected_s - rig.played_until_s)
            found["until the first audio"].append(audio_s - rig.played_until_s)
            found["right"].append(bool(times_s("say", word)))

        for chat in chats:
            rig.cpu_shares(2)
            events.clear()
            rig.unplayed = chat
            rig.until(has_had_its_say)
            found["small talk, until a first sound"].append(times_s("audio_out")[0] - rig.played_until_s)
            found["small talk, until the answer begins"].append(times_s("say")[:2][-1] - rig.played_until_s)
            found["small talk, until all of it is written"].append(times_s("say")[-1] - rig.played_until_s)

        rig.stop("agent")
        say, cuts_s = rig.node.create_publisher(String, "robot_agent/say", 1), []
        # An empty block says that the loudspeaker has been cut.
        rig.node.create_subscription(
            Int16MultiArray, wire.PLAYED, lambda block: len(block.data) or cuts_s.append(time.monotonic()), 100
        )
        for question in questions:
            rig.cpu_shares(2)
            events.clear()
            say.publish(String(data=json.dumps({"text": " ".join(told for told, _, _ in TALK)})))
            rig.until(lambda: len(times_s("audio_out")) > 100)
            rig.unplayed = question
            rig.until(lambda: times_s("say_status", "cancelled") and not len(rig.unplayed))
            began_s = rig.played_until_s - len(question) / RATE_HZ
            found["an interruption, until the loudspeaker is cut"].append(cuts_s[-1] - began_s)
            found["the same on audio_out"].append(times_s("audio_out")[-1] + LEAD_S - began_s)
        return found


def main():
    if not os.environ.get("PRIVATE_ROS_NETWORK"):
        with peer_checkout() as peer:
            fetch = program("cli.main:main", "models", "fetch", "--llm", "none")
            subprocess.run(fetch, cwd=peer, check=True, capture_output=True)
    enter_private_network("bench.reply")
    voice, medians_s = open_voice(SpeechSettings()), []
    questions, chats = [spoken(voice, each) for _, each, _ in TALK], [spoken(voice, each) for each in CHAT]
    with peer_checkout() as peer:
        for name, checkout, lines in (("now", CHECKOUT, chats), (PEER_COMMIT, peer, [])):
            found = through_the_nodes(voice, checkout, questions, lines)
            right, busy = found.pop("right"), found.pop("busy")
            print(f"{name}: {sum(right)} of {len(right)} answered rightly; the model was at work before {sum(busy)}")
            for measure, times_s in found.items():
                median_ms, late_ms = np.percentile(times_s, (50, 95)) * 1000
                print(f"  {measure}: {median_ms:.0f} ms, and {late_ms:.0f} ms at the 95th percentile", flush=True)
            medians_s.append(statistics.median(found["until the first audio"]))
    print(f"The first audio takes {medians_s[0] / medians_s[1]:.2f} of the peer's time (target: 0.6)")


if __name__ == "__main__":
    main()
