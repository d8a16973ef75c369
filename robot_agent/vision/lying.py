"""Finds people who lie down, and on what. Detectors have learned from upright people, so the picture is turned."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from robot_agent.messages import Posture
from robot_agent.vision.boxes import MOSTLY, Box, are_one, aspect, share_within, square_round
from robot_agent.vision.candidates import Candidates, Detection, candidates
from robot_agent.vision.classes import PERSON, PETS, RESTING_PLACES
from robot_agent.vision.networks import Detr, Yolox

# Seen end on, a body is little wider than high. So is someone who crouches, but of them the detector is sure.
_END_ON_ASPECT, _STRETCHED_ASPECT = 1.2, 1.9
_MIN_WIDTH_SHARE, _MIN_HEIGHT_SHARE = 0.15, 0.08
# For a camera that looks ahead, what lies on the floor is below the horizon.
_FLOOR_TOP_SHARE, _FLOOR_BOTTOM_SHARE = 0.45, 0.7
# Nobody who is near, and on their feet or a chair, is wholly below this.
_SUNK_SHARE, _AT_THE_EDGE = 0.65, 0.98
# What only just reaches into the picture from below is a head or a shoulder.
_SLIVER_SHARE = 0.8
_CLOSE_UP_WIDTHS = 1.3
_MOST_CLOSE_UPS = 2
_SIDEWAYS = (1, 3)


def with_postures(
    network: Yolox | Detr, image: Image.Image, ahead: Candidates, people: Sequence[Detection]
) -> list[Detection]:
    """`people`, who were found `ahead`, and any more who lie down. Best first."""
    upright = [each for each in people if not _may_lie(each, image, network)]
    views = Candidates.joined([ahead, *(candidates(network, image, turns) for turns in _SIDEWAYS)])
    furniture = [each.box for label in RESTING_PLACES for each in ahead.detections(label, network.min_furniture_score)]
    lying: list[Detection] = []
    suspects = [
        replace(each, posture=posture)
        for each in views.detections(PERSON, network.hint_score)
        if _is_body_shaped(each.box, image)
        and not any(are_one(each.box, other.box) for other in upright)
        and (posture := _resting_on(each.box, furniture, image))
    ]
    for suspect in suspects[:_MOST_CLOSE_UPS]:
        if any(are_one(suspect.box, other.box) for other in lying):
            continue
        close_up = square_round(suspect.box, _CLOSE_UP_WIDTHS)
        looks = Candidates.joined([views, *(candidates(network, image, turns, close_up) for turns in (0, *_SIDEWAYS))])
        score = looks.score_of(suspect.box, PERSON)
        if score >= max(network.min_lying_score, looks.score_of(suspect.box, *PETS)):
            lying.append(replace(suspect, score=score))
    others = [
        replace(each, posture="upright" if each in upright else None)
        for each in people
        if each in upright or not any(are_one(each.box, other.box) for other in lying)
    ]
    return sorted([*others, *lying], key=lambda each: -each.score)


def _may_lie(person: Detection, image: Image.Image, network: Yolox | Detr) -> bool:
    is_plain = person.score >= network.sure_score and aspect(person.box) < _STRETCHED_ASPECT
    return _is_body_shaped(person.box, image) and (not is_plain or person.box[1] >= _SUNK_SHARE * image.height)


def _is_body_shaped(box: Box, image: Image.Image) -> bool:
    is_large = box[2] - box[0] >= _MIN_WIDTH_SHARE * image.width and box[3] - box[1] >= _MIN_HEIGHT_SHARE * image.height
    is_sliver = box[1] >= _SLIVER_SHARE * image.height and box[3] >= _AT_THE_EDGE * image.height
    return is_large and not is_sliver and aspect(box) >= _END_ON_ASPECT


def _resting_on(body: Box, furniture: Sequence[Box], image: Image.Image) -> Posture | None:
    """Whoever lies on the floor in front of a bed reaches lower in the picture than it does."""
    for left, top, right, bottom in furniture:
        if top >= _FLOOR_TOP_SHARE * image.height and bottom >= _AT_THE_EDGE * image.height:
            continue  # A floor with someone lying on it is easily taken for a bed.
        with_room_above = (left, top - (bottom - top) / 2, right, bottom)
        if share_within(body, with_room_above) >= MOSTLY and body[3] <= bottom:
            return "bed"
    is_low = body[1] >= _FLOOR_TOP_SHARE * image.height and body[3] >= _FLOOR_BOTTOM_SHARE * image.height
    return "floor" if is_low else None
