import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.errors import InputError
from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN
from robot_agent.home.layout import Home, load_home
from robot_agent.home.paths import NoRouteError, Planner
from robot_agent.home.walls import build_grid

RADIUS_M = 0.18
COTTAGE = load_home("cottage")
GRID = build_grid(COTTAGE)
PLANNER = Planner(GRID, RADIUS_M)
WALL_CENTRES = np.array([GRID.centre_of(*cell) for cell in np.argwhere(GRID.cells == OCCUPIED)])
points = st.tuples(st.floats(0.1, 11.9), st.floats(0.1, 9.5))


def two_rooms(door_at=(3, 1.5), width_m=0.9, east_m=6):
    rooms = {"west": {"area": [0, 0, 3, 3], "place": [1, 1]}, "east": {"area": [3, 0, east_m, 3], "place": [5, 1]}}
    doors = [{"between": ["west", "east"], "at": door_at, "width_m": width_m}]
    return Home.model_validate({"rooms": rooms, "doors": doors, "dock": {"at": [1, 1]}})


def test_the_grid_has_floors_walls_doorways_and_an_outside():
    cells = [GRID.cells[GRID.cell_at(point)] for point in [(3, 2), (7, 2), (4.5, 4), (3.9, 4), (-0.12, 2)]]
    assert cells == [FREE, OCCUPIED, FREE, OCCUPIED, UNKNOWN]


@given(points, points)
def test_the_robots_body_never_touches_a_wall(start, goal):
    route = PLANNER.route(start, goal)
    assert math.dist(route[-1], goal) < 0.35
    for leg in pairwise(route):
        for point in np.linspace(*leg, 2 + int(math.dist(*leg) / 0.05)):
            gaps = np.maximum(np.abs(WALL_CENTRES - point) - GRID.resolution_m / 2, 0)
            assert np.hypot(*gaps.T).min() >= RADIUS_M


def test_a_route_across_an_open_floor_is_straight():
    assert PLANNER.route((1, 1), (6, 2.7)) == [(1, 1), (6, 2.7)]


def test_a_shut_room_has_no_way_in_but_others_do():
    planner = Planner(build_grid(COTTAGE, {"study"}), RADIUS_M)
    with pytest.raises(NoRouteError, match="blocked"):
        planner.route((1, 1), COTTAGE.rooms["study"].place)
    assert planner.route((1, 1), (9.5, 2))[-1] == (9.5, 2)


def test_a_wide_robot_does_not_pass_a_narrow_door():
    grid = build_grid(two_rooms(width_m=0.6))
    assert Planner(grid, RADIUS_M).route((1, 1), (5, 1))[-1] == (5, 1)
    with pytest.raises(NoRouteError, match="blocked"):
        Planner(grid, 0.35).route((1, 1), (5, 1))


@pytest.mark.parametrize("goal", [(-3, 2), (13, 2), (1e300, 0), (math.nan, 1), (math.inf, 1)])
def test_a_goal_outside_the_home_has_no_route(goal):
    with pytest.raises(NoRouteError, match="no room"):
        PLANNER.route((1, 1), goal)


@pytest.mark.parametrize(
    ("home", "cure"), [(two_rooms(door_at=(2, 1.5)), "doors, item 1.*move `at`"), (two_rooms(east_m=6000), "metres")]
)
def test_a_home_that_cannot_be_drawn_is_refused(home, cure):
    with pytest.raises(InputError, match=cure):
        build_grid(home)
