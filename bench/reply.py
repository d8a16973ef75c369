"""From the end of a spoken question about memory to the first audio of the answer, through the ROS nodes.

The model is reflecting as each question is asked. The peer has both cores to itself: `openai-whisper`, then the same
language model over five notes, then stock Piper.
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile
import soxr

from bench._rig import RATE_HZ, Rig, enter_private_network, program
from robot_agent.speech.settings import SpeechSettings
from robot_agent.speech.voice import Voice

# What is told, the question, and a word of the answer.
TALK = (
    ("I put the spare key under the red flower pot.", "Pip, where did I put the spare key?", "pot"),
    ("The electrician is coming on Friday morning.", "Pip, when is the electrician coming?", "Friday"),
    ("My brother is allergic to walnuts.", "Pip, what is my brother allergic to?", "walnuts"),
    ("The passports are in the top drawer of the desk.", "Pip, where are the passports?", "drawer"),
    ("Our neighbour borrowed the long ladder.", "Pip, who borrowed the long ladder?", "neighbour"),
)
LEAD_S = 0.1  # Audio is handed over this far ahead of the ear, and a topic's listener plays that too.
PROFILE = "mind: {reflect_at_importance: 1, model_calls_per_day: 1000}\n"


def spoken(voice, text):
    samples = soxr.resample(np.concatenate(list(voice.stream(text))), voice.rate_hz, RATE_HZ) // 2
    loud = np.flatnonzero(np.abs(samples) > 150)
    return samples[loud[0] : loud[-1]]


def through_the_nodes(voice, questions, stops_s):
    from std_msgs.msg import Int16MultiArray, String

    from robot_agent.nodes import wire

    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        os.environ["ROS_LOG_DIR"] = str(folder / "logs")
        memory, samples = folder / "memory.db", [folder / f"{number}.wav" for number in range(3)]
        for file, (told, _, _) in zip(samples, TALK, strict=False):
            soundfile.write(file, spoken(voice, told), RATE_HZ)
        enrol = program("cli.main:main", "people", "enrol", "Ada", *samples, "--memory", memory, "--consent")
        subprocess.run(enrol, check=True, capture_output=True)
        (folder / "profile.yaml").write_text(PROFILE)
        rig, events = Rig(cleanup, folder), []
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
        rig.cpu_shares(3)

        def times_s(topic, word=""):
            return [at_s for at_s, name, data in events if name == topic and word in data]

        for (told, _, word), question in zip(TALK * 2, questions * 2, strict=True):
            events.clear()
            rig.tell(told)
            rig.until(lambda: times_s("say_status", "done"))
            busy = rig.cpu_shares(1)["agent"]
            events.clear()
            rig.unplayed = question
            rig.until(lambda: times_s("say_status", "done"))
            audio_s = times_s("audio_out")[0]
            detected_s = max(at_s for at_s in times_s("floor", "quiet") if at_s < audio_s)
            yield detected_s - rig.played_until_s, audio_s - detected_s, bool(times_s("say", word)), busy > 0.5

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
            stops_s.append((cuts_s[-1] - began_s, times_s("audio_out")[-1] + LEAD_S - began_s))


def peer_s(questions):
    import torch
    from llama_cpp import Llama
    from piper import PiperConfig, PiperVoice

    from robot_agent.hearing.openai_engine import OpenAiEngine
    from robot_agent.hearing.settings import HearingSettings
    from robot_agent.language.choice import gguf_file
    from robot_agent.language.settings import LanguageSettings
    from robot_agent.models.runtime import onnx_session
    from robot_agent.models.voice import voice_files

    whisper, (network, description) = OpenAiEngine(HearingSettings(threads=2)), voice_files(SpeechSettings().voice)
    torch.set_num_threads(2)
    piper = PiperVoice(onnx_session(network, 2), PiperConfig.from_dict(json.loads(description.read_bytes())))
    model = Llama(str(gguf_file(LanguageSettings().model)), n_threads=2, n_threads_batch=2, verbose=False)
    for number, question in enumerate([questions[0], *questions]):
        # Retrieval gives other notes for each question, so a prompt shares only its opening with the last.
        notes = "\n".join(f"- Ada said: {told}" for told, _, _ in TALK[number:] + TALK[:number])
        start_s = time.monotonic()
        text = whisper.transcribe(question.astype(np.float32) / 32768).text
        messages = [{"role": "user", "content": f"Answer in one sentence from these notes.\n{notes}\n{text}"}]
        answer = model.create_chat_completion(messages, max_tokens=40, temperature=0)["choices"][0]["message"]
        next(iter(piper.synthesize(answer["content"])))
        if number:  # The first warms up.
            yield time.monotonic() - start_s


def main():
    enter_private_network("bench.reply")
    voice = Voice(SpeechSettings())
    questions = [spoken(voice, question) for _, question, _ in TALK]
    stops_s = []
    waits_s, replies_s, right, reflecting = zip(*through_the_nodes(voice, questions, stops_s), strict=True)
    reply_s, stock_s = statistics.median(replies_s), statistics.median(peer_s(questions))
    total_s = statistics.median(map(sum, zip(waits_s, replies_s, strict=True)))
    print(f"{sum(right)} of {len(right)} answered rightly; the model was at work before {sum(reflecting)}")
    print(f"Detected end to first audio: {reply_s * 1000:.0f} ms, the slowest {max(replies_s) * 1000:.0f} ms")
    print(f"The peer: {stock_s * 1000:.0f} ms, {stock_s / reply_s:.1f} times as long")
    print(f"Endpoint wait: {statistics.median(waits_s) * 1000:.0f} ms. In all: {total_s * 1000:.0f} ms")
    print(f"With the endpoint wait on our side alone, the peer takes {stock_s / total_s:.1f} times as long")
    cut_ms, topic_ms = np.median(stops_s, axis=0) * 1000
    print(f"From an interruption's first sound to a cut loudspeaker: {cut_ms:.0f} ms; on audio_out: {topic_ms:.0f} ms")


if __name__ == "__main__":
    main()
