"""The vision node: images in, the people and things in each one out."""

import math
import time
from contextlib import ExitStack
from typing import Any

import numpy as np
from pydantic import Field, FiniteFloat

from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode, ProfileParameters, seconds_of
from robot_agent.nodes.memory_file import open_roster
from robot_agent.nodes.vision.answering import Answerer
from robot_agent.nodes.vision.camera import Camera
from robot_agent.nodes.vision.images import decode_rgb
from robot_agent.nodes.vision.placing import Place, Placer
from robot_agent.people.identity_faces import FaceNamer, TrackNamer
from robot_agent.profile import load_profile
from robot_agent.vision.depth import by_height
from robot_agent.vision.detector import Detector
from robot_agent.vision.watching import Watcher

_WAIT_S = 0.5
# However much moves, looking takes no more than this share of the time, so that hearing keeps its core.
_MAX_BUSY_SHARE = 0.5
_BLIND_AFTER_S = 10.0
_NEAR_M = 3.0
_NEAR_SHARE_OF_HEIGHT = 0.25


class VisionParameters(ProfileParameters):
    max_rate_hz: float = Field(5.0, ge=0.2, le=30, description="The most images to look at in a second.")
    memory: str = Field("", description="The agent's memory file, which holds the enrolled faces, or none.")
    camera_mount: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] = Field(
        (0.0, 0.0, 0.0, 0.0), description="Without TF: the camera's x, y, yaw and downward pitch on the robot."
    )
    camera_turns: int = Field(0, ge=0, le=3, description="Clockwise quarter turns that set the image upright.")


class VisionNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("vision", cleanup)
        parameters = self.read_parameters(VisionParameters)
        settings = load_profile(parameters.profile).vision
        self._period_s, self._turns = 1 / parameters.max_rate_hz, parameters.camera_turns
        self._frame_at_s = time.monotonic()
        self._watcher = Watcher(Detector(settings))
        faces = FaceNamer(open_roster(self, parameters.memory), settings)
        faces.enrolled()  # Loads the models now, if they are needed.
        self._namer = TrackNamer(faces)
        self._publish = self.json_publisher(wire.SEEN)
        self._camera, self._placer = Camera(self, wire.IMAGE), Placer(self, parameters.camera_mount)
        self._answerer = Answerer(self, settings)
        self.every(1.0, self._camera.choose_transport)
        self.in_background(self._look)

    def _look(self) -> None:
        image = self._camera.take(_WAIT_S)
        self._frame_at_s = time.monotonic() if image else self._frame_at_s
        is_blind = time.monotonic() - self._frame_at_s > _BLIND_AFTER_S
        self.set_problem("camera", f"no image arrives on {wire.IMAGE}; check the camera" if is_blind else None)
        if not image:
            return
        began_s, began_cpu_s = time.monotonic(), time.thread_time()
        try:
            self._publish(self._seen_in(image, began_s))
        except InputError as error:
            self.complain(f"{wire.IMAGE}: {error}")
        period_s = max(self._period_s, (time.thread_time() - began_cpu_s) / _MAX_BUSY_SHARE)
        self.stopping.wait(max(0.0, began_s + period_s - time.monotonic()))

    def _seen_in(self, image: Any, now_s: float) -> wire.SeenPayload:
        rgb, stamp_s = np.ascontiguousarray(np.rot90(decode_rgb(image), -self._turns)), seconds_of(image.header.stamp)
        height_px, width_px = rgb.shape[:2]
        self._answerer.show(rgb)
        watched = self._watcher.watch(now_s, rgb)
        tracks = watched.tracks
        faces = self._namer.name(now_s, rgb, tracks, watched.moved)[: wire.MAX_PEOPLE]
        shown = [track for track in tracks if track.in_view][: wire.MAX_PEOPLE]
        places = self._placer.locate([track.box for track in shown], (width_px, height_px), stamp_s)
        if self._turns:  # The boxes no longer match the depth image.
            places = [Place()] * len(shown)
        details = []
        for track, face, (distance_m, position, height_m) in zip(shown, faces, places, strict=True):
            is_tall = track.box[3] - track.box[1] >= _NEAR_SHARE_OF_HEIGHT * height_px
            details.append(
                wire.TrackPayload(
                    id=track.id,
                    near=is_tall if distance_m is None else distance_m <= _NEAR_M,
                    position=position if position and math.isfinite(sum(position)) else None,
                    unlike=tuple(sorted(face.unlike)),
                    posture=by_height(watched.postures[track.id], height_m),
                )
            )
        names = tuple(face.name for face in faces)
        return wire.SeenPayload(
            people=names, tracks=tuple(details), stamp_s=stamp_s or None, things=tuple(sorted(watched.things))
        )
