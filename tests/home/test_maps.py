import io
import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

from robot_agent.errors import InputError
from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN, Grid
from robot_agent.home.layout import load_home
from robot_agent.home.paths import unreachable_rooms
from robot_agent.home.proposing import propose_rooms
from robot_agent.home.saved_map import load_map, map_files
from robot_agent.home.walls import build_grid

KEYS = {"resolution": 0.05, "origin": [0, 0, 0], "negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.196}


def saved(folder, grid):
    description, image = map_files(grid, "map.pgm")
    (folder / "map.yaml").write_text(description)
    (folder / "map.pgm").write_bytes(image)
    return folder / "map.yaml"


@pytest.fixture
def read(tmp_path):
    def cells(pixels, name="map.png", **keys):
        Image.fromarray(pixels).save(tmp_path / name)
        (tmp_path / "map.yaml").write_text(json.dumps({"image": name, "made_by": "some tool"} | KEYS | keys))
        return load_map(tmp_path / "map.yaml").grid.cells.tolist()

    return cells


@pytest.mark.parametrize(
    ("keys", "cells"),
    [
        ({}, [100, 100, -1, -1, 0]),
        ({"negate": True}, [0, -1, -1, 100, 100]),
        ({"free_thresh": 0.25}, [100, 100, -1, 0, 0]),
        ({"mode": "Scale"}, [100, 100, 67, 0, 0]),
        ({"mode": "raw"}, [0, 60, -1, -1, -1]),
    ],
)
@pytest.mark.parametrize("name", ["map.png", "map.pgm", "map.bmp"])
def test_shades_become_occupancy_as_in_nav2(read, name, keys, cells):
    assert read(np.array([[0, 60, 128, 205, 254]], np.uint8), name, **keys) == [cells]


def test_rows_are_flipped_and_transparent_or_deep_images_are_read(read):
    assert read(np.array([[0], [65535]], np.uint16)) == [[FREE], [OCCUPIED]]
    assert read(np.array([[[255, 255, 255, 255], [255, 255, 255, 254]]], np.uint8)) == [[FREE, UNKNOWN]]


@given(arrays(np.int8, array_shapes(min_dims=2, max_dims=2), elements=st.sampled_from([FREE, OCCUPIED, UNKNOWN])))
def test_a_map_that_is_written_reads_back(cells):
    with tempfile.TemporaryDirectory() as folder:
        assert np.array_equal(load_map(saved(Path(folder), Grid(cells, 0.1, (-1, 2)))).grid.cells, cells)


@pytest.mark.parametrize(("image", "cause"), [(b"P5\n9 9\n255\n12", "damaged"), (b"P5\n99999 99999\n255\n", "crop it")])
def test_a_bad_image_is_named(tmp_path, image, cause):
    path = saved(tmp_path, Grid(np.zeros((2, 2), np.int8), 0.1, (0, 0)))
    (tmp_path / "map.pgm").write_bytes(image)
    with pytest.raises(InputError, match=f"map.pgm .*{cause}"):
        load_map(path)


@pytest.mark.parametrize("name", ["cottage", "bungalow"])
def test_the_rooms_of_a_known_home_are_found_again(tmp_path, name):
    home = load_home(name)
    proposal = propose_rooms(load_map(saved(tmp_path, build_grid(home))), 0.18)
    assert sorted(home.room_at(*place) for place in proposal.places.values()) == sorted(home.rooms)
    assert len(proposal.doors) == len(home.doors)


def test_every_real_map_gives_a_drivable_home_or_names_the_cause(cli, shared, tmp_path):
    made = 0
    for number, path in enumerate(sorted(shared.glob("data/maps/*/*.yaml"))):
        done = cli("home", "init", path, "--out", tmp_path / f"{number}.yaml", "--json")
        if done.returncode:
            assert (done.returncode, str(path) in done.stderr, "Traceback" in done.stderr) == (2, True, False)
        else:
            made += 1
            assert json.loads(done.stdout)["unreachable"] == []
            assert Image.open(io.BytesIO(Path(json.loads(done.stdout)["picture"]).read_bytes())).width > 500
    assert made >= 4


def test_an_owner_renames_rooms_bars_one_and_simulates_the_home(cli, tmp_path):
    cottage, file = load_home("cottage"), tmp_path / "mine/home.yaml"
    assert cli("home", "init", saved(tmp_path, build_grid(cottage)), "--out", file).returncode == 0
    assert "already exists" in cli("home", "init", tmp_path / "map.yaml", "--out", file).stderr
    text = file.read_text()
    for proposed, room in load_home(str(file)).rooms.items():
        name = cottage.room_at(*room.place)
        marks = {"study": "off_limits: true, ", "bathroom": "private: true, "}.get(name, "")
        text = text.replace(f" {proposed}: {{", f" {name}: {{{marks}")
    file.write_text(text)
    assert cli("home", "draw", file).returncode == 0
    mask, home = load_map(file.with_name("home.keepout.yaml")).grid, load_home(str(file))
    assert [name for name, room in cottage.rooms.items() if mask.cells[mask.cell_at(room.place)]] == ["study"]
    assert (unreachable_rooms(home, 0.18), home.room_at(*home.doorstep("bathroom"))) == ([], "hallway")

    script = [
        {"at": "09:00", "who": "Ada", "tell": "Tell Ben that tea is ready."},
        {"at": "09:20", "block": "kitchen"},
        {"at": "09:21", "who": "Ben", "tell": "Go to the kitchen."},
    ]
    story = {
        "home": "home.yaml",
        "start": "2027-06-07 09:00",
        "until": "09:30",
        "people": {"Ada": "kitchen", "Ben": "bedroom"},
    }
    file.with_name("day.yaml").write_text(json.dumps(story | {"script": script}))
    timeline = cli("sim", file.with_name("day.yaml"), "--llm", "none").stdout
    assert "Ben, Ada asked me to tell you that tea is ready" in timeline
    assert "the way is blocked" in timeline
