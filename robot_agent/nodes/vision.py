"""The vision node: images in, the people in each one out."""

import time
from collections import deque
from contextlib import ExitStack

from pydantic import Field
from sensor_msgs.msg import Image

from robot_agent.assembly import load_profile
from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import NEWEST_SAMPLE, BaseNode, ProfileParameters, seconds_of
from robot_agent.nodes.images import decode_rgb
from robot_agent.vision.detector import PeopleDetector

_IDLE_S = 0.05


class VisionParameters(ProfileParameters):
    max_rate_hz: float = Field(1.0, ge=0.2, le=30, description="The most images to look at in a second.")


class VisionNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("vision", cleanup)
        parameters = self.read_parameters(VisionParameters)
        self._period_s = 1 / parameters.max_rate_hz
        self._detector = PeopleDetector(load_profile(parameters.profile).vision)
        self._newest: deque[Image] = deque(maxlen=1)
        self._publish = self.json_publisher(wire.SEEN)
        self.create_subscription(Image, wire.IMAGE, self._on_image, NEWEST_SAMPLE)
        self.in_background(self._look)

    def _on_image(self, image: Image) -> None:
        self._newest.append(image)

    def _look(self) -> None:
        if not self._newest:
            self.stopping.wait(_IDLE_S)
            return
        next_look_s = time.monotonic() + self._period_s
        image = self._newest.pop()
        try:
            found = self._detector.detect(decode_rgb(image))
        except InputError as error:
            self.complain(f"{wire.IMAGE}: {error}")
            return
        people = (None,) * min(len(found), wire.MAX_PEOPLE)
        self._publish(wire.SeenPayload(people=people, stamp_s=seconds_of(image.header.stamp) or None))
        self.stopping.wait(max(0.0, next_look_s - time.monotonic()))
