import math
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from robot_agent.nodes.agent.floor_view import FloorView
from robot_agent.nodes.agent.view import View
from robot_agent.people.fusion import Sighting
from robot_agent.people.identity import Match
from robot_agent.vision.depth import Lens, by_height, on_map, point_of
from robot_agent.vision.detector import Detector, Scene
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings
from robot_agent.vision.tracking import LOST_AFTER_S, STILL_FOR_S, Tracker
from robot_agent.vision.watching import Watcher


def box(left):
    return (left, 0, left + 100, 300)


def in_view(tracker, at_s, *lefts, still=False):
    return [track.id for track in tracker.update(at_s, list(map(box, lefts)), lambda _: still) if track.in_view]


def test_a_track_outlives_a_missed_frame_but_not_an_absence():
    tracker = Tracker()
    frames = [(0, [0]), (0.2, [20]), (0.4, []), (0.6, [50]), (0.8, []), (1 + LOST_AFTER_S, [50])]
    assert [in_view(tracker, at_s, *lefts) for at_s, lefts in frames] == [[1], [1], [], [1], [], [2]]


def test_people_who_cross_are_not_taken_for_each_other():
    tracker = Tracker()
    first = in_view(tracker, 0, 0, 300)
    for step in range(1, 11):
        last = in_view(tracker, step / 5, 30 * step, 300 - 30 * step)
    assert not set(first) & set(last)


def test_someone_who_keeps_still_stays_though_the_detector_misses_them():
    tracker = Tracker()
    in_view(tracker, 0, 0)
    assert in_view(tracker, STILL_FOR_S, still=True) == [1]
    assert in_view(tracker, STILL_FOR_S + 1, still=True) == []


@pytest.mark.parametrize(("kind", "looks"), [("yolox", 6), ("detr", 2)])
def test_the_detector_rests_while_only_the_sensors_noise_changes(kind, looks):
    looked, random = [], np.random.default_rng(0)
    watcher = Watcher(SimpleNamespace(kind=kind, detect=lambda rgb, thorough: looked.append(1) or Scene([], [])))
    for frame in range(50):
        rgb = random.normal(120, 5, (120, 160, 3)).astype(np.uint8)
        rgb[:30, :20] = 0 if frame == 49 else rgb[:30, :20]
        watcher.watch(frame / 5, rgb)
    assert len(looked) == looks


def test_a_walk_past_the_camera_is_one_arrival_and_one_departure(shared, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(shared / "models"))
    skier = Image.open(shared / "data/photos/000000000785.jpg").crop((260, 20, 520, 420))
    watcher, view, news = Watcher(Detector(VisionSettings())), View(), []
    for frame, left in enumerate([*range(-300, 200, 40), *[200] * 40, *range(200, 700, 40), *[700] * 20]):
        picture = Image.new("RGB", (640, 480), "white")
        picture.paste(skier, (left, 60))
        tracks = watcher.watch(frame / 5, np.asarray(picture)).tracks
        if view.add_frame(frame / 5, [Sighting(Match(), track.id) for track in tracks if track.in_view]):
            news.append(view.people)
    assert news == [(None,), ()]


def test_depth_gives_the_persons_place_and_not_the_walls():
    depth_m, lens = np.full((48, 64), 6.0, np.float32), Lens(0.5, 0.5, 0.5, 0.5)
    depth_m[:, 46:50], depth_m[::3] = 2.0, np.nan
    point = point_of((400, 0, 560, 480), (640, 480), depth_m, lens)
    assert point == pytest.approx((1.0, -0.4, 2.0))
    assert on_map(point, (0.1, 0, 0, 0), (1, 2, math.pi / 2)) == pytest.approx((2.0, 4.1))
    assert point_of((400, 0, 560, 480), (640, 480), np.zeros_like(depth_m), lens) is None


@pytest.mark.parametrize(("shown_s", "is_believed"), [(0.8, False), (4, True)])
def test_someone_on_the_floor_is_believed_only_after_several_frames(shared, monkeypatch, shown_s, is_believed):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(shared / "models"))
    lying = read_image(shared / "data/postures/floor_s1_fall_15.jpg")
    watcher, postures = Watcher(Detector(VisionSettings())), []
    for frame in range(60):
        rgb = lying if 1 <= frame / 5 < 1 + shown_s else np.full_like(lying, 128)
        postures.append(set(watcher.watch(frame / 5, rgb).postures.values()))
    assert ({"floor"} in postures) == is_believed and not any(postures[:12]) and not postures[-1]


def test_depth_says_what_someone_lies_on():
    assert [by_height("floor", 0.6), by_height("bed", 0.2), by_height("floor", None)] == ["bed", "floor", "floor"]
    assert by_height("upright", 0.2) == "upright"


def test_losing_sight_of_the_floor_is_not_getting_up():
    view, helper = FloorView(), ("Ben", "upright")
    assert view.add_frame(0, [(None, "floor"), helper]) and view.people == (None,)
    assert not any(view.add_frame(second, [helper] * (second % 2)) for second in range(1, 60))
    assert [view.add_frame(second, [helper, ("Ada", "upright")]) for second in (60, 61)] == [False, True]
    assert view.people == ()
