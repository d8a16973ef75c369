"""A clock that is taken to be right, and jumps all the same."""

from contextlib import closing
from datetime import timedelta

import pytest

from robot_agent.messages import Located, Seen
from tests.mind.puppeteer import START, Puppeteer

CHORES = ("ring the vet", "post the letter", "water the ferns", "feed the newt")


@pytest.fixture
def robot(tmp_path):
    with closing(Puppeteer(tmp_path / "memory.db")) as robot:
        robot.step(Located(1, 1, docked=True), Seen(("Ada", "Ben")))
        yield robot


def set_clock(robot, **after_start):
    """What the robot says in the first minutes."""
    robot.said.clear()
    robot.now = START + timedelta(**after_start)
    robot.step()
    robot.wait(minutes=2)
    return list(robot.said)


def times_said(robot, words, hours):
    robot.said.clear()
    robot.wait(minutes=round(60 * hours))
    return sum(words in text for text in robot.said)


def set_chores(robot):
    for hour, chore in enumerate(CHORES, 1):
        robot.tell(f"Remind me at {hour} pm to {chore}.")
    robot.tell("Remind me every day at 11 am to wind the clock.")


@pytest.mark.parametrize("restarts", [False, True])
def test_what_a_jump_forward_passed_over_is_one_remark_and_the_next_is_on_time(robot, tmp_path, restarts):
    set_chores(robot)
    with closing(Puppeteer(tmp_path / "memory.db", now=START + timedelta(days=9))) as rebooted:
        if restarts:
            robot = rebooted
            robot.step(Located(1, 1, docked=True), Seen(("Ada", "Ben")))
            (summary,) = robot.said
        else:
            (summary,) = set_clock(robot, days=9)
        assert all(words in summary for words in ("5 reminders", *CHORES))
        assert [times_said(robot, "wind the clock", hours) for hours in (0.9, 0.2)] == [0, 1]


def test_a_reminder_that_fell_due_just_before_the_end_of_a_jump_is_given_in_full(robot):
    set_chores(robot)
    said = set_clock(robot, days=9, hours=1.25)
    assert len(said) == 2
    assert sum("remind you to wind the clock" in text for text in said) == 1


@pytest.mark.parametrize("wrong_by_days", [3, 400])
def test_nothing_is_skipped_when_a_jump_forward_is_taken_back(robot, wrong_by_days):
    set_chores(robot)
    set_clock(robot, days=wrong_by_days)
    assert set_clock(robot, minutes=10) == []
    robot.wait(minutes=6 * 60)
    assert [sum(words in text for text in robot.said) for words in (*CHORES, "wind the clock")] == [1] * 5


@pytest.mark.parametrize(("back_hours", "times"), [(1, 0), (49, 1)])
def test_after_a_jump_back_the_next_is_given_but_not_the_same_twice(robot, back_hours, times):
    robot.tell("Remind me every day at 11 am to wind the clock.")
    assert times_said(robot, "wind the clock", 1.5) == 1
    assert set_clock(robot, hours=1.5 - back_hours) == []
    assert times_said(robot, "wind the clock", 2) == times


def test_a_jump_back_that_is_taken_back_repeats_nothing(robot):
    robot.tell("Remind me every day at 11 am to wind the clock.")
    robot.wait(minutes=70)
    assert set_clock(robot, days=-2) == set_clock(robot, minutes=80) == []


def test_a_countdown_keeps_its_length_when_the_clock_goes_back(robot):
    robot.tell("Remind me in twenty minutes to ring the vet.")
    set_clock(robot, hours=-5)
    assert [times_said(robot, "ring the vet", hours) for hours in (0.25, 0.1)] == [0, 1]
