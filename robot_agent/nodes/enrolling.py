"""Takes samples of a face and a voice live, from the robot's camera topic and its microphone."""

import importlib.util
import queue
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import Any

from robot_agent.errors import InputError
from robot_agent.hearing.audio import RATE_HZ, Resampler, Samples
from robot_agent.hearing.endpointing import Endpointer
from robot_agent.hearing.voiceprint import SpeakerEncoder
from robot_agent.nodes.audio.devices import open_microphone
from robot_agent.nodes.vision.images import decode_rgb
from robot_agent.people.enrolment_samples import Sample, face_sample, voice_sample
from robot_agent.vision.faces import Faces

PATIENCE_S = 30.0
_FACE_SAMPLES = 5
_BETWEEN_FACES_S = 0.7  # So that the samples differ.
_SPEECH_S = 12.0
_END_PAUSE_S = 0.6


def film(faces: Faces, topic: str, ask: Callable[[str], None]) -> list[Sample]:
    samples: list[Sample] = []
    problem = InputError(f"{topic}: no image came in {PATIENCE_S:.0f} s; start the camera, or name its topic")
    ask("please stand alone before the camera, look at it, and turn your head a little to each side.")
    with closing(_frames(topic)) as frames:
        for image in frames:
            try:
                samples.append(face_sample(faces, decode_rgb(image), topic))
            except InputError as error:
                problem = error
                continue
            if len(samples) == _FACE_SAMPLES:
                break
            time.sleep(_BETWEEN_FACES_S)
    if not samples:
        raise problem
    return samples


def record(encoder: SpeakerEncoder, device: str, channel: int | str, ask: Callable[[str], None]) -> list[Sample]:
    samples: list[Sample] = []
    heard_s = 0.0
    begin = partial(ask, "please say three or four sentences in your usual voice, while others keep quiet.")
    with closing(live_speech(device, channel, begin, PATIENCE_S)) as utterances:
        for speech in utterances:
            with suppress(InputError):  # Too short: the next may do.
                samples.append(voice_sample(encoder, speech, f"the microphone's utterance {len(samples) + 1}"))
                heard_s += len(speech) / RATE_HZ
            if heard_s >= _SPEECH_S:
                break
    if not samples:
        raise InputError(f"--microphone: no whole sentence was heard in {PATIENCE_S:.0f} s; check the device")
    return samples


def _frames(topic: str) -> Generator[Any, None, None]:
    if importlib.util.find_spec("rclpy") is None:
        raise InputError("--camera needs ROS 2; source its setup.bash first")
    import rclpy
    from rclpy.exceptions import NameValidationException
    from rclpy.signals import SignalHandlerOptions

    from robot_agent.nodes.vision.camera import Camera

    with ExitStack() as cleanup:
        rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
        cleanup.callback(rclpy.try_shutdown)
        node = rclpy.create_node("enrolment")
        cleanup.callback(node.destroy_node)
        try:
            camera = Camera(node, topic.removesuffix("/compressed"))
        except NameValidationException:
            raise InputError(f"--camera: {topic[:60]!r} is not a topic's name; try camera/image_raw") from None
        give_up_s = time.monotonic() + PATIENCE_S
        while time.monotonic() < give_up_s:
            rclpy.spin_once(node, timeout_sec=0.2)
            if image := camera.take(0):
                yield image


def live_speech(
    device: str, channel: int | str, begin: Callable[[], None], listen_s: float
) -> Generator[Samples, None, None]:
    """The utterances that a microphone hears. `begin` is called once it is listening."""
    blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
    problems = ["name a device, or auto"]
    with ExitStack() as cleanup:
        if not (microphone := open_microphone(device, channel, problems.append, blocks.put)):
            raise InputError(f"--microphone: none could be opened; {problems[-1].split('; ')[-1]}")
        cleanup.callback(microphone.close)
        resampler, endpointer = Resampler(int(microphone.samplerate)), Endpointer(_END_PAUSE_S)
        microphone.start()
        begin()
        give_up_s = time.monotonic() + listen_s
        while time.monotonic() < give_up_s:
            with suppress(queue.Empty):
                yield from endpointer.feed(resampler.convert(blocks.get(timeout=1)))
        yield from endpointer.finish()
