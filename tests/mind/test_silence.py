"""Too long in a room, or not up by the usual hour."""

from contextlib import closing
from datetime import time, timedelta

import pytest

from robot_agent.messages import Heard, Located, Presence
from robot_agent.people.habits import PastStay, habit_limit, risen_by
from tests.mind.puppeteer import START, Puppeteer

ALONE, QUIET = {"Ada": "living room"}, {"plans": False, "reflects": False}
ASKED = "are you all right in the"
pytestmark = pytest.mark.slow


def minutes_to_alert(day, since):
    (alert,) = day.of("alert")
    return (alert["at"] - day.moment(since)) / timedelta(minutes=1)


def door(at, room, state):
    return {"at": at, state: room}


@pytest.mark.parametrize(
    ("leaves", "goes_in", "until"), [("08:30", "09:00", "21:00"), ("22:00", "+1 01:00", "+1 13:00")]
)
def test_twelve_hours_in_the_bathroom_alert_once_on_the_first_day(play, leaves, goes_in, until):
    day = play(ALONE, [f"{leaves} Ada@bedroom", f"{goes_in} Ada@bathroom"], until, mind=QUIET)
    assert 150 < minutes_to_alert(day, goes_in) < 240
    assert all(words in day.of("alert")[0]["text"] for words in ("Ada", "bathroom", "no answer"))
    assert len(day.said(ASKED, to="Ada")) == 1
    assert "bathroom" not in day.rooms()


@pytest.mark.parametrize(
    ("leaves", "goes_in", "restarts"), [("+2 13:00", "+2 14:00", "+2 14:50"), ("+2 22:00", "+3 02:00", "+3 03:20")]
)
def test_once_habits_are_known_it_alerts_once_within_two_hours_across_restarts(play, leaves, goes_in, restarts):
    script = [f"{leaves} Ada@bedroom", f"{goes_in} Ada@bathroom"]
    script += [{"at": at, "restart": True} for at in (restarts, "+3 04:30")]
    day = play(ALONE, script, "+3 07:00", mind=QUIET)
    assert 90 < minutes_to_alert(day, goes_in) <= 120


def test_someone_who_takes_long_evening_baths_is_given_longer_in_the_evening_only(play):
    script = ["18:00 Ada@bathroom", "21:30 Ada@living room", "+2 18:00 Ada@bathroom", "+2 20:10 Ada@living room"]
    day = play(ALONE, [*script, "+3 09:00 Ada@bathroom"], "+3 11:30", mind=QUIET)
    assert 90 < minutes_to_alert(day, "+3 09:00") <= 120


def test_another_resident_in_view_settles_nothing_and_is_told(play):
    day = play({"Ada": "living room", "Ben": "living room"}, ["09:00 Ben@bathroom"], "13:30", mind=QUIET)
    assert "probably Ben" in day.of("alert")[0]["text"]
    assert len(day.said("Please go and look", to="Ada")) == 1


def test_residents_who_take_turns_in_the_bathroom_are_not_one_long_stay(play):
    script = ["09:00 Ben@bathroom", "11:00 Ada@bathroom", "11:00 Ben@living room", "13:00 Ada@living room"]
    day = play({"Ada": "living room", "Ben": "living room"}, script, "14:00", mind=QUIET)
    assert day.of("alert") == day.said(ASKED) == []


def test_someone_who_went_out_or_sits_in_plain_sight_is_not_asked(play):
    day = play(ALONE, ["08:30 Ada@kitchen", "18:00 Ada@away", "+1 09:00 Ada@living room"], "+1 13:00", mind=QUIET)
    assert "kitchen" in day.rooms("16:30", "16:35")
    assert day.of("alert") == day.said(ASKED) == []


def test_a_day_out_is_no_worry_when_a_sensor_showed_her_at_breakfast(play):
    script = ["18:00 Ada@bedroom", "+1 06:00 Ada@kitchen", "+1 06:20 Ada@away"]
    assert play(ALONE, script, "+1 22:00", mind=QUIET).of("alert") == []


def test_a_night_and_a_day_unseen_is_a_concern_and_an_alert_only_the_next_noon(play):
    day = play(ALONE, ["19:00 Ada@bedroom", "+1 06:00 Ada@away"], "+2 13:00", mind=QUIET)
    assert "searched the house" in day.of("notice", "+1 19:00", "+1 19:30", kind="concern")[0]["text"]
    assert len(day.of("alert")) == len(day.of("alert", "+2 12:00", "+2 12:10")) == 1


@pytest.mark.parametrize(("rises", "alerts"), [("+1 10:00", 0), ("+1 15:00", 1)])
def test_it_asks_at_the_shut_door_of_someone_who_has_not_got_up(play, rises, alerts):
    script = ["22:30 Ada@bedroom", door("22:30", "bedroom", "block"), door(rises, "bedroom", "unblock")]
    day = play(ALONE, [*script, f"{rises} Ada@kitchen"], "+1 14:00" if not alerts else rises, mind=QUIET)
    assert len(day.of("alert")) == len(day.of("alert", "+1 12:00", "+1 12:10")) == len(day.said(ASKED)) == alerts


def test_it_asks_at_the_shut_door_of_the_room_where_someone_was_last_seen(play):
    script = ["08:05 Ada@study", door("10:00", "study", "block")]
    day = play(ALONE, script, "19:00", mind={"reflects": False})
    assert "last saw Ada in the study" in day.of("alert", "17:30", "18:15")[0]["text"]


def test_any_voice_at_the_door_is_an_answer(tmp_path):
    with closing(Puppeteer(tmp_path / "memory.db")) as robot:
        robot.step(Located(1, 1, docked=True), Presence("bathroom", True))
        robot.wait(minutes=150)
        assert ASKED in robot.said[-1]
        robot.step(Heard("Yes, thank you."), seconds=5)
        robot.wait(minutes=140)
        assert (robot.alerts, sum(ASKED in text for text in robot.said)) == ([], 1)
        robot.wait(minutes=60)
        assert len(robot.alerts) == 1


def test_a_door_with_no_sensor_is_passed_only_once(tmp_path):
    with closing(Puppeteer(tmp_path / "memory.db")) as robot:
        robot.step(Located(1, 1, docked=True))
        robot.wait(minutes=300)
        assert robot.rooms().count("hallway") == 1


def test_a_stay_that_raised_an_alert_becomes_a_habit_only_when_it_keeps_happening():
    fall = PastStay(room="bathroom", person="Ada", began=START, lasted=timedelta(hours=4), raised_alert=True)
    assert [habit_limit(START, [fall] * times) for times in (2, 3)] == [timedelta(), timedelta(hours=5)]


def test_a_late_riser_is_given_longer_and_a_day_out_teaches_nothing():
    mornings = [START + timedelta(days=day, hours=hours) for day, hours in enumerate((-3, 1.5, 8))]
    assert (risen_by(mornings[::2], True), risen_by(mornings, True)) == (time(10, 30), time(12, 30))
