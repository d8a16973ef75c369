"""Finds faces, and turns each into an embedding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.faces import face_encoder_file, face_finder_file
from robot_agent.models.runtime import onnx_session
from robot_agent.vision.boxes import Box, area, overlap
from robot_agent.vision.settings import VisionSettings

# Embeddings of smaller faces drift together, and so do those of faces in profile.
MIN_FACE_PX = 40
_MAX_TURN = 0.45
_MIN_SCORE = 0.7
_MAX_OVERLAP = 0.3
_LONG_SIDE_PX = 640
_STRIDES = (8, 16, 32)
_OUTPUTS = [f"{part}_{stride}" for stride in _STRIDES for part in ("cls", "obj", "bbox", "kps")]
# The side of each encoder's input, and where it wants the eyes, the nose and the corners of the mouth, as x + yj.
_CROPS = {
    "dlib": (150, np.array([48.2 + 44.1j, 105.1 + 42.4j, 78.8 + 74.1j, 54.5 + 99.8j, 103.4 + 98.2j])),
    "sface": (112, np.array([38.3 + 51.7j, 73.5 + 51.5j, 56.0 + 71.7j, 41.5 + 92.4j, 70.7 + 92.2j])),
}


@dataclass(frozen=True)
class Face:
    """`landmarks` are the eyes, the nose and the corners of the mouth, as x + yj in pixels."""

    box: Box
    score: float
    landmarks: tuple[complex, ...]

    @property
    def is_clear(self) -> bool:
        """Large and frontal enough to be told from other faces."""
        one_eye, other_eye, nose = self.landmarks[:3]
        turn = ((nose - (one_eye + other_eye) / 2) / (other_eye - one_eye or 1e-9)).real
        return self.box[3] - self.box[1] >= MIN_FACE_PX and abs(turn) <= _MAX_TURN


class Faces:
    """`kind` names the encoder. Embeddings of different kinds cannot be compared."""

    def __init__(self, settings: VisionSettings) -> None:
        finder_path = face_finder_file()
        self.kind, encoder_path = face_encoder_file()
        self._finder = onnx_session(finder_path, settings.threads, settings.provider)
        self._encoder = onnx_session(encoder_path, settings.threads, settings.provider)
        self._crop_px, self._template = _CROPS[self.kind]
        if set(_OUTPUTS) - {output.name for output in self._finder.get_outputs()}:
            raise ModelUnavailableError(f"{finder_path}: not a YuNet model; replace it")
        if self._encoder.get_inputs()[0].shape[1:] != [3, self._crop_px, self._crop_px]:
            raise ModelUnavailableError(f"{encoder_path}: not the {self.kind} face encoder; replace it")

    def find(self, rgb: NDArray[np.uint8]) -> list[Face]:
        """Every face, best first."""
        image = Image.fromarray(rgb)
        return self._find_at(image, min(1.0, _LONG_SIDE_PX / max(image.size))) or self._find_at(
            image,
            min(0.5, _LONG_SIDE_PX / 4 / max(image.size)),  # YuNet misses a face that fills a large picture.
        )

    def embed(self, rgb: NDArray[np.uint8], face: Face) -> NDArray[np.float32]:
        # Least squares for the turn, scale and shift that carry the crop's pixels into the picture.
        zoom, shift = np.linalg.lstsq(np.c_[self._template, np.ones(5)], np.array(face.landmarks), rcond=None)[0]
        coarseness = max(1, int(abs(zoom)))
        zoom, shift = zoom / coarseness, shift / coarseness
        matrix = (zoom.real, -zoom.imag, shift.real, zoom.imag, zoom.real, shift.imag)
        image = Image.fromarray(rgb).reduce(coarseness)
        crop = image.transform((self._crop_px,) * 2, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        pixels = np.asarray(crop, np.float32).transpose(2, 0, 1)[None]
        embedding: NDArray[np.float32] = self._encoder.run(None, {self._encoder.get_inputs()[0].name: pixels})[0][0]
        return embedding if self.kind == "dlib" else embedding / np.linalg.norm(embedding)

    def _find_at(self, image: Image.Image, scale: float) -> list[Face]:
        given = self._finder.get_inputs()[0]
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        pixels = np.asarray(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=3.0))
        height, width = (
            fixed if isinstance(fixed, int) else -(-side // 32) * 32
            for fixed, side in zip(given.shape[2:], pixels.shape[:2], strict=True)
        )
        padded = np.zeros((1, 3, height, width), np.float32)
        padded[0, :, : size[1], : size[0]] = pixels.transpose(2, 0, 1)[::-1]
        outputs = iter(self._finder.run(_OUTPUTS, {given.name: padded}))
        candidates = []
        for stride in _STRIDES:
            classes, objectness, boxes, points = (next(outputs)[0] for _ in range(4))
            scores = np.sqrt(classes.clip(0, 1) * objectness.clip(0, 1))[:, 0]
            for cell in np.flatnonzero(scores >= _MIN_SCORE):
                corner = np.array(divmod(cell, width // stride)[::-1])
                centre, half = corner + boxes[cell, :2], np.exp(boxes[cell, 2:]) / 2
                box = tuple((np.r_[centre - half, centre + half] * stride / scale).tolist())
                landmarks = (corner + points[cell].reshape(5, 2)) * stride / scale
                candidates.append(Face(box, float(scores[cell]), tuple(complex(*point) for point in landmarks)))
        faces: list[Face] = []
        for face in sorted(candidates, key=lambda face: -face.score):
            if all(overlap(face.box, better.box) <= _MAX_OVERLAP for better in faces):
                faces.append(face)
        return faces


def faces_of(bodies: Sequence[Box], faces: Sequence[Face]) -> list[Face | None]:
    """Each body's own face. A face that could be either of two people's is nobody's."""
    costs = np.array([[_misfit(body, face) for face in faces] for body in bodies]).reshape(len(bodies), len(faces))
    owned: list[Face | None] = [None] * len(bodies)
    for body, face in zip(*np.nonzero(np.isfinite(costs)), strict=True):
        rivals = np.r_[np.delete(costs[body], face), np.delete(costs[:, face], body)]
        if (rivals > costs[body, face] + 0.5).all():
            owned[body] = faces[face]
    return owned


def _misfit(body: Box, face: Face) -> float:
    """How far the face is from the top and middle of the body, in face heights. Infinite when it lies outside."""
    left, top, right, bottom = face.box
    inside = area((max(left, body[0]), max(top, body[1]), min(right, body[2]), min(bottom, body[3])))
    if inside < 0.6 * area(face.box):
        return np.inf
    return (abs(top - body[1]) + abs(left + right - body[0] - body[2]) / 4) / (bottom - top)
