import json
import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import soundfile
from PIL import Image

from robot_agent.errors import InputError
from robot_agent.hearing.voiceprint import SpeakerEncoder
from robot_agent.models.runtime import RuntimeSettings
from robot_agent.people.enrolment import Roster, read_enrolments
from robot_agent.people.enrolment_samples import check_samples, face_sample, speech_in, voice_sample
from robot_agent.people.identity_faces import FaceNamer
from robot_agent.people.identity_voices import VoiceNamer
from robot_agent.simulation.acoustics import noise_from
from robot_agent.vision.faces import Faces
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings


def lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module", autouse=True)
def models(shared):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROBOT_AGENT_MODELS", str(shared / "models"))
        yield


@pytest.fixture(scope="module")
def photos(shared):
    """Each person's."""
    return [sorted(folder.glob("*.png")) for folder in sorted(shared.glob("data/faces/*/")) if folder.is_dir()]


@pytest.fixture(scope="module")
def recordings(shared):
    paths = sorted(shared.glob("data/speech/[0-9]*.flac"))
    return [paths[start : start + 10] for start in range(0, len(paths), 10)]


@pytest.fixture(scope="module")
def memory(cli, photos, recordings, tmp_path_factory):
    path = tmp_path_factory.mktemp("home") / "memory.db"
    result = cli("people", "enrol", "Zoë", *photos[0][:3], *recordings[0][:3], "--memory", path, "--json")
    assert lines(result) == [{"name": "Zoë", "faces": 3, "voices": 3}]
    return path


def test_a_member_is_named_by_face_and_no_stranger_is(cli, memory, photos):
    shown = lines(cli("see", *photos[0][3:], *(each[0] for each in photos[1:]), "--memory", memory, "--json"))
    names = [[person["name"] for person in line["people"] if person["name"]] for line in shown]
    # In doubt the answer is "unknown". How often that may be is measured over many people in bench/identity.py.
    assert names[:7].count(["Zoë"]) >= 5
    assert names[7:] == [[]] * 19


def test_a_member_is_named_by_voice_and_no_stranger_is(cli, memory, recordings):
    shortest = [min(each[3:], key=lambda path: path.stat().st_size) for each in recordings]
    heard = lines(cli("hear", *shortest, "--memory", memory, "--json"))
    assert [line["speaker"] for line in heard] == ["Zoë"] + [None] * 5


def test_noise_does_not_make_a_member_a_stranger(memory, recordings):
    namer, noise = VoiceNamer(Roster(memory, pytest.fail), RuntimeSettings()), noise_from(None, snr_db=15)
    for speech in map(speech_in, recordings[0][3:6]):
        assert not namer.match(speech + noise.beneath(speech, len(speech), np.random.default_rng(0))).is_not("Zoë")


def test_each_of_two_people_gets_their_own_name(memory, photos):
    rgb = np.hstack([read_image(photos[1][0]), read_image(photos[0][4])])
    matches = FaceNamer(Roster(memory, pytest.fail), VisionSettings()).match(rgb, [(0, 0, 92, 112), (92, 0, 184, 112)])
    assert [match.name for match in matches] == [None, "Zoë"]


def test_only_embeddings_are_kept_and_removal_leaves_none(cli, memory, tmp_path):
    with closing(sqlite3.connect(memory)) as connection:
        kept = "".join(connection.iterdump())
    assert len(kept) < 30_000 and ".png" not in kept and ".flac" not in kept
    copy = shutil.copy(memory, tmp_path)
    traces = [
        json.dumps(each.embeddings[0][:8], separators=(",", ":"))[:-1].encode() for each in read_enrolments(memory)
    ]
    assert all(trace in memory.read_bytes() for trace in traces)
    assert lines(cli("people", "remove", "ZOË", "--memory", copy, "--json")) == [{"name": "Zoë", "removed": True}]
    assert not any(trace in file.read_bytes() for trace in traces for file in tmp_path.iterdir())
    assert lines(cli("people", "list", "--memory", copy, "--json")) == []


def test_without_the_face_models_it_says_so_and_goes_on(cli, memory, photos, recordings, shared, tmp_path):
    shutil.copy(shared / "models/yolox_nano.onnx", tmp_path)
    (tmp_path / "yunet_n_dynamic.onnx").write_text("damaged")
    (tmp_path / "dlib_face.onnx").write_text("damaged")
    broken = {"ROBOT_AGENT_MODELS": str(tmp_path)}
    seen = cli("see", photos[0][4], "--memory", memory, "--json", env=broken)
    assert [person["name"] for person in lines(seen)[0]["people"]] == [None]
    assert "faces are not recognised" in seen.stderr
    samples = (photos[1][0], recordings[1][0])
    enrolled = cli("people", "enrol", "Ben", *samples, "--memory", tmp_path / "new.db", "--json", env=broken)
    assert lines(enrolled) == [{"name": "Ben", "faces": 0, "voices": 1}]
    assert "faces cannot be enrolled" in enrolled.stderr


def test_samples_that_would_spoil_a_name_are_refused(photos, recordings):
    faces, encoder = Faces(VisionSettings()), SpeakerEncoder(RuntimeSettings())
    with pytest.raises(InputError, match="shows 2 faces"):
        face_sample(faces, np.hstack([read_image(each[0]) for each in photos[:2]]), "both")
    with pytest.raises(InputError, match="under 1 s"):
        voice_sample(encoder, speech_in(recordings[0][0])[:12_000], "short")
    mixed = [face_sample(faces, read_image(path), path.parent.name) for path in (*photos[0][:3], photos[2][0])]
    with pytest.raises(InputError, match=f"{mixed[-1].origin}: unlike the other samples"):
        check_samples("Ada", mixed, [])


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["Ada", "wall.png"], "wall.png: shows no clear face"),
        (["Ada", "silence.wav"], "silence.wav: holds under 1 s"),
        (["Ada", "--microphone", "auto"], "add --consent"),
    ],
)
def test_a_refused_enrolment_leaves_no_file(cli, tmp_path, arguments, problem):
    Image.new("RGB", (200, 200), "grey").save(tmp_path / "wall.png")
    soundfile.write(tmp_path / "silence.wav", np.zeros(32_000), 16_000)
    result = cli("people", "enrol", *arguments, "--memory", "memory.db", cwd=tmp_path)
    assert result.returncode == 2 and problem in result.stderr and not (tmp_path / "memory.db").exists()
