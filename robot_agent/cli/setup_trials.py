"""What `setup` tries on the robot itself: its sound, its people's faces and voices, and the doctor."""

import importlib.util
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import closing
from functools import partial

import numpy as np
import soxr
import typer

from robot_agent.cli import people
from robot_agent.cli.output import printable
from robot_agent.errors import InputError
from robot_agent.installation.service import Service
from robot_agent.nodes.audio.devices import AUTO, NONE, open_loudspeaker, open_microphone
from robot_agent.profile import Profile
from robot_agent.robots import load_robot
from robot_agent.store.location import given_or_usual

_LISTEN_S = 8.0
_CAMERA = "camera/image_raw"
_DOCTORS_OPTIONS = ("home", "profile", "robot", "memory", "namespace", "microphone", "loudspeaker")


def try_sound(service: Service, profile: Profile) -> str:
    """Say a sentence, and tell what was heard: the owner's answer, or the sentence itself."""
    from robot_agent.hearing.transcriber import Transcriber
    from robot_agent.nodes.enrolling import live_speech

    speak = partial(_speak, service.arguments.get("loudspeaker", AUTO), profile)
    microphone, channel = service.arguments.get("microphone", AUTO), profile.hearing.channel
    try:
        if not (stream := open_microphone(microphone, channel, lambda _: None, lambda _: None)):
            speak()
            return "There is no microphone to try."
        stream.close()
        transcriber = Transcriber(profile.hearing, [profile.persona.name])
        heard = filter(None, map(transcriber.hear, live_speech(microphone, channel, speak, _LISTEN_S)))
        words = " ".join(each.text for each in heard)
    except InputError as error:
        return f"The sound could not be tried: {error}"
    return f"The microphone heard: {words}" if words else "The microphone heard no words; try another --microphone."


def _speak(loudspeaker: str, profile: Profile) -> None:
    from robot_agent.assembly import build_language
    from robot_agent.locales.voices import open_voice

    if not (stream := open_loudspeaker(loudspeaker, lambda _: None, dtype="int16")):
        print("There is no loudspeaker to try.")
        return
    voice, text = open_voice(profile.speech), build_language(profile).say("body.sound_check", name=profile.persona.name)
    print(printable(f"The loudspeaker is saying: {text}"), flush=True)
    pcm = soxr.resample(np.concatenate(list(voice.stream(text))), voice.rate_hz, stream.samplerate)
    with closing(stream):
        stream.start()
        stream.write(np.repeat(pcm[:, None], stream.channels, axis=1))
        stream.stop()


def offer_to_enrol(service: Service, names: Iterable[str]) -> None:
    given = service.arguments
    memory, microphone = given_or_usual(given.get("memory", "")), given.get("microphone", AUTO)
    camera = load_robot(given["robot"]).remappings.get(_CAMERA, _CAMERA)
    for name in names:
        if not typer.confirm(printable(f"Is {name} here, to have their face and voice learned?")):
            continue
        memory.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Apart, so that a camera that is off does not cost the voice.
        senses = [(None, microphone)] * (microphone != NONE) + [(camera, None)] * bool(
            importlib.util.find_spec("rclpy")
        )
        for topic, device in senses:
            try:
                people.enrol(name, memory, camera=topic, microphone=device, profile=given["profile"])
            except InputError as error:
                people.warn(str(error))


def run_doctor(service: Service) -> bool:
    """In a process of its own, with the service's environment."""
    options = [f"--{name}={value}" for name, value in service.arguments.items() if name in _DOCTORS_OPTIONS]
    options.append(f"--llm={service.arguments.get('model', 'embedded')}")
    program = [sys.executable, "-c", "from robot_agent.cli.main import main; main()", "doctor", *options]
    sys.stdout.flush()
    return not subprocess.run(program, env=os.environ | service.variables, stdin=subprocess.DEVNULL).returncode
