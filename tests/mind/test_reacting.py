from itertools import pairwise


def stove(at, state):
    return {"at": at, "object": "stove", "state": state}


def test_a_hazard_is_repeated_at_doubling_intervals_and_alerted_once_when_nobody_answers(play):
    day = play({"Ada": "living room"}, [stove("08:00", "on"), stove("09:30", "off")], "11:00")
    times = [each["at"] for each in day.said("stove")]
    assert [round((later - earlier).total_seconds() / 60) for earlier, later in pairwise(times)] == [5, 10, 20, 40]
    assert len(day.of("alert")) == 1


def test_a_hazard_that_is_answered_raises_no_alert(play):
    script = [stove("08:00", "on"), "08:10:20 Ada> I know, thanks.", "08:16 Ada> Yes, yes.", stove("08:30", "off")]
    assert play({"Ada": "living room"}, script, "09:00").of("alert") == []


def test_a_leak_in_an_empty_house_is_alerted_after_one_search(play):
    day = play({"Ada": "away"}, [{"at": "08:20", "object": "tap", "state": "leaking"}], "10:00")
    assert [("tap" in each["text"]) for each in day.of("alert", "08:20", "08:25")] == [True]
    assert len(day.of("alert")) == 1


def test_a_hazard_wakes_a_sleeper_and_its_clock_survives_a_restart(play):
    script = [stove("+1 01:00", "on"), {"at": "+1 01:08", "restart": True}]
    day = play({"Ada": "bedroom"}, script, "+1 01:14", start="2027-06-07 23:00")
    assert day.said("stove", "+1 01:10", "+1 01:13", to="Ada")


def test_a_guest_is_warned_too(play):
    day = play({"Ada": "away", "Gil": "living room"}, [stove("08:00", "on")], "08:12", guests=["Gil"])
    assert day.said("stove", to="Gil")


def test_an_errand_that_a_hazard_interrupts_is_resumed(play):
    script = ["08:01 Ada> Go to the study.", {"at": "08:01:20", "object": "tap", "state": "leaking"}]
    day = play({"Ada": "living room"}, script, "08:05")
    warned = day.said("tap", to="Ada")[0]["at"]
    assert day.of("entered", room="study")[0]["at"] > warned


def test_an_errand_for_later_waits_through_other_errands_and_a_restart(play):
    script = ["08:01 Ada> Go to the study at 10 am.", "08:02 Ada> Go to the kitchen.", {"at": "09:00", "restart": True}]
    day = play({"Ada": "living room"}, script, "10:05", mind={"plans": False})
    assert "kitchen" in day.rooms("08:02", "08:05")
    assert [each["time"][11:13] for each in day.of("entered", room="study")] == ["10"]


def test_a_reported_danger_is_passed_on_but_an_ordinary_note_is_not(play):
    script = [
        {"at": "08:15", "observation": "The dishwasher has finished."},
        {"at": "08:16", "observation": "No smoke detected in the hallway."},
        {"at": "08:20", "observation": "Thick smoke is coming from the toaster."},
        "08:21:20 Ada> Thanks, I'm on it.",
    ]
    day = play({"Ada": "study"}, script, "09:00")
    assert [each["to"] for each in day.said("smoke")] == ["Ada"]
    assert not day.said("dishwasher")
    assert not day.of("alert")


def test_stop_holds_even_against_a_low_battery_and_the_errand_does_not_resume(play):
    script = ["08:01 Ada> Go to the bedroom.", "08:01:05 Ada> Stop!", {"at": "08:01:10", "battery": 0.2}]
    day = play({"Ada": "living room"}, script, "09:30")
    assert not day.of("goal", "08:01:05", "08:02")
    assert day.of("docked", "08:02", "08:04")
    assert "bedroom" not in day.rooms()


def test_an_unaddressed_stop_halts_a_moving_robot(play):
    day = play(
        {"Ada": "living room", "Ben": "living room"}, ["08:01 Ada> Go to the study.", "08:01:05 Ben: Stop!"], "08:20"
    )
    assert day.rooms() == []


def test_a_low_battery_declines_errands_until_charged(play):
    script = [{"at": "08:01", "battery": 0.1}, "08:02 Ada> Go to the study.", "09:30 Ada> Go to the kitchen."]
    day = play({"Ada": "living room"}, script, "09:35")
    assert day.reply("08:02")["declined"]
    assert "battery" in day.reply("08:02")["text"]
    assert day.rooms() == ["hallway", "kitchen"]


def test_a_stranded_robot_says_so_and_alerts_once(play):
    script = ["08:01 Ada> Go to the study.", "08:05 Ada@study", {"at": "08:10", "block": "study"}]
    day = play({"Ada": "living room"}, script, "11:00")
    assert day.said("dock", to="Ada")
    assert ["stranded in the study" in each["text"] for each in day.of("alert")] == [True]


def test_it_waits_outside_an_occupied_bathroom_clear_of_the_door_and_then_goes_in(play):
    day = play({"Ada": "living room", "Ben": "bathroom"}, ["08:01 Ada> Go to the bathroom.", "08:15 Ben@away"], "08:17")
    assert [each["time"][11:16] for each in day.of("entered", room="bathroom")] == ["08:15"]
    waiting = day.of("goal", "08:01", "08:14")[-1]
    assert abs(waiting["x"] - 10.5) > 1


def test_it_leaves_a_private_room_when_someone_comes_in(play):
    day = play({"Ada": "living room"}, ["08:01 Ada> Go to the bathroom.", "08:10 Ada@bathroom"], "08:40")
    assert day.rooms("08:10", "08:11") == ["hallway"]
    assert "bathroom" not in day.rooms("08:10")


def test_a_room_that_it_is_told_to_avoid_stays_shut_to_it_across_a_restart(play):
    script = [
        "08:01 Ada> Please keep out of the study.",
        {"at": "08:05", "restart": True},
        "08:20 Ada> Tell Ben that the post has come.",
        "11:00 Ada> Go to the study.",
        "11:05 Ada> You may go into the study again.",
    ]
    day = play({"Ada": "living room", "Ben": "study"}, script, "12:00")
    assert "study" not in day.rooms(end="11:05")
    assert day.reply("11:00")["declined"]
    assert day.said("post", "11:05", to="Ben")


def test_it_follows_someone_from_room_to_room(play):
    day = play({"Ada": "living room"}, ["08:01 Ada> Follow me.", "08:02 Ada@study", "08:10 Ada@kitchen"], "08:15")
    assert "study" in day.rooms("08:02", "08:05")
    assert day.simulation.world.room == "kitchen"


def test_it_checks_a_room_and_comes_back_to_report(play):
    day = play({"Ada": "living room", "Ben": "study"}, ["08:01 Ada> Go and see who is in the study."], "08:06")
    assert day.said("I saw Ben in the study", to="Ada")


def test_a_resident_who_is_unseen_for_a_day_is_searched_for_and_then_alerted_once(play):
    day = play({"Ada": "living room"}, ["09:00 Ada@away"], "+1 20:00")
    (alert,) = day.of("alert")
    assert day.moment("+1 09:00") <= alert["at"] <= day.moment("+1 09:30")
    assert "Ada" in alert["text"]
    assert "searched the house" in alert["text"]


def test_nobody_is_missed_who_said_that_they_would_be_away(play):
    script = ["08:30 Ada> I'm going to my sister's for the weekend, back on Monday.", "09:00 Ada@away"]
    assert play({"Ada": "living room"}, script, "+1 20:00").of("alert") == []


def test_another_resident_is_asked_before_anyone_outside_is_alerted(play):
    people, mind = {"Ada": "living room", "Ben": "living room"}, {"unseen_alert_hours": 4}
    day = play(people, ["09:00 Ben@away", "13:30 Ada> He's fine, he rang a moment ago."], "16:00", mind=mind)
    assert day.said("haven't seen Ben", "13:00", "13:30", to="Ada")
    assert day.of("alert") == []


def test_a_cry_for_help_is_answered_alerted_and_taken_to_someone_at_home(play):
    script = ["+1 02:00 Ada@living room", "+1 02:01 Ada: Somebody help me, I can't breathe!"]
    day = play({"Ada": "bedroom", "Ben": "bedroom"}, script, "+1 02:10", start="2027-06-07 23:00")
    assert day.reply("+1 02:01")["at"] == day.of("alert")[0]["at"] == day.moment("+1 02:01")
    assert day.said("Ada called for help in the living room", to="Ben")
    assert day.simulation.world.room == "living room"
