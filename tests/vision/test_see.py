import json

import numpy as np
import pytest

from bench.vision import Tally, count_things
from robot_agent.vision.boxes import overlap
from robot_agent.vision.detector import Detector, Scene
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings

SKIER, SKIER_BOX = "000000000785.jpg", (281, 45, 497, 391)


@pytest.fixture(params=["yolox", "detr"])
def kind(request, shared, monkeypatch):
    monkeypatch.setenv("ROBOT_AGENT_MODELS", str(shared / "models"))
    return request.param


@pytest.mark.slow
def test_near_people_and_things_are_found_and_few_are_taken_to_be_on_the_floor(cli, shared, kind, tmp_path):
    photos = shared / "data" / "photos"
    labels = json.loads((photos / "labels.json").read_text())
    files = [f"./{label['file']}" for label in labels]
    (tmp_path / "profile.yaml").write_text(f"vision:\n  detector: {kind.upper()}\n")
    result = cli("see", *files, "--profile", tmp_path / "profile.yaml", "--json", cwd=photos)
    assert result.returncode == 0, result.stderr
    tally, things, floors = Tally(), Tally(), 0
    for line, file, label in zip(map(json.loads, result.stdout.splitlines()), files, labels, strict=True):
        scores = [person["score"] for person in line["people"]]
        assert line["file"] == file and scores == sorted(scores, reverse=True)
        assert all(person["name"] is None for person in line["people"])
        tally.add([person["box"] for person in line["people"]], label)
        count_things(things, {thing["label"] for thing in line["things"]}, label)
        floors += any(person["posture"] == "floor" for person in line["people"])
    assert tally.precision >= 0.80 and tally.recall >= 0.75
    assert things.precision >= 0.75 and things.recall >= 0.45 and floors <= 2


def test_the_floor_is_told_from_a_bed_and_from_sitting(cli, shared):
    files = sorted((shared / "data" / "postures").glob("*.jpg"))
    result = cli("see", *files, "--json", env={"ROBOT_AGENT_MODELS": str(shared / "models")})
    for file, line in zip(files, map(json.loads, result.stdout.splitlines()), strict=True):
        postures, truth = {person["posture"] for person in line["people"]}, file.name.partition("_")[0]
        assert postures <= {"bed"} if truth == "bed" else postures == {truth}, file.name


def test_any_size_of_image_works(shared, kind):
    detector = Detector(VisionSettings(detector=kind))
    enlarged = read_image(shared / "data" / "photos" / SKIER).repeat(5, axis=0).repeat(5, axis=1)
    (person,) = detector.detect(enlarged, thorough=True).people
    assert overlap(person.box, tuple(edge * 5 for edge in SKIER_BOX)) > 0.7
    for shape in ((1, 1, 3), (2, 3000, 3), (480, 640, 3)):
        assert detector.detect(np.zeros(shape, np.uint8), thorough=True) == Scene([], [])


def test_it_works_with_no_folder_given(cli, shared):
    result = cli("see", shared / "data" / "photos" / SKIER, env={"ROBOT_AGENT_MODELS": ""})
    assert result.returncode == 0 and f"{SKIER}: 1 person" in result.stdout


@pytest.mark.parametrize(("name", "problem"), [("gone.jpg", "no such file"), ("empty.jpg", "empty"), (".", "cannot")])
def test_a_bad_file_is_named(cli, tmp_path, name, problem):
    (tmp_path / "empty.jpg").touch()
    result = cli("see", name, "--json", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: {name}: {problem}")


def test_another_model_under_yoloxs_name_is_refused(cli, shared, tmp_path):
    (tmp_path / "yolox_nano.onnx").symlink_to(shared / "models" / "dlib_face.onnx")
    result = cli("see", shared / "data" / "photos" / SKIER, env={"ROBOT_AGENT_MODELS": str(tmp_path)})
    assert result.returncode == 2 and "yolox_nano.onnx: not a YOLOX model" in result.stderr
