import re

import pytest

from robot_agent.errors import InputError
from robot_agent.profile import load_profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation


def plans(day, start=None, end=None):
    return [each["text"] for each in day.of("memory", start, end, kind="plan")]


def test_the_day_is_planned_broadly_then_by_the_hour_then_in_steps_just_in_time(play):
    day = play({"Ada": "study"}, [], "12:00", start="2027-06-07 06:00", mind={"step_minutes": [7, 12]})
    agenda, hours, *steps = day.of("memory", kind="plan")
    assert agenda["at"] == day.moment("07:00")
    assert hours["evidence"] == (agenda["id"],)
    assert [step["at"].hour for step in steps] == [7, 9, 11]
    assert all(re.match(r"At \d+:\d\d [ap]m, for 7 minutes, .*: look in on Ada", step["text"]) for step in steps)
    assert all(step["evidence"] for step in steps)
    assert "bathroom" not in day.rooms()


def test_a_plan_survives_a_restart_without_being_made_again(play):
    day = play({"Ada": "study"}, [{"at": "09:15", "restart": True}], "09:59")
    assert plans(day, "09:01") == []
    assert "study" in day.rooms("09:30")


def test_nothing_is_planned_or_said_in_the_quiet_hours(play):
    day = play(
        {"Ada": "living room"},
        ["+1 01:00 Ada@kitchen", "+1 06:30 Ada@living room"],
        "+1 06:59",
        start="2027-06-07 22:00",
    )
    assert day.of("goal") == day.of("said") == plans(day) == []


def test_someone_with_much_on_their_mind_is_given_company_the_next_day(play):
    script = ["20:00 Ada> My best friend died this morning.", "20:05 Ada@study"]
    day = play({"Ada": "living room", "Ben": "away"}, script, "+1 17:00", start="2027-06-07 19:00")
    assert any("keep Ada company" in text for text in plans(day, "+1 07:00", "+1 07:01"))
    assert day.of("goal", "+1 16:00", reason="following my plan, to keep Ada company")


@pytest.mark.language_model
def test_the_embedded_model_chooses_when_to_keep_them_company(play):
    script = ["21:50 Ada> My best friend died this morning."]
    people, mind = {"Ada": "living room", "Ben": "away"}, {"reflects": False}
    day = play(people, script, "+1 07:05", start="2027-06-07 21:45", mind=mind, llm="embedded")
    assert day.of("model_call", "+1 07:00", purpose="plan")
    assert any("keep Ada company" in text for text in plans(day, "+1 07:00"))


def test_an_inner_voice_changes_the_plan_and_the_robot_can_say_so(play):
    script = [
        {"at": "08:02", "inner_voice": "You should check on Ben at half past nine."},
        {"at": "08:03", "inner_voice": "You want to bake a cake."},
        "08:05 Ada> What are your plans for today?",
    ]
    day = play({"Ada": "living room", "Ben": "study"}, script, "09:40")
    assert any(text.startswith("Change of plan at 9:30 am") for text in plans(day, "08:02", "08:02"))
    assert not any("Change of plan" in text for text in plans(day, "08:03", "08:03"))
    assert [(each["start"][11:], each["minutes"]) for each in day.of("planned", "08:02", "08:03")] == [("09:30:00", 15)]
    assert "Ben" in day.reply("08:05")["text"]
    assert day.said("Is all well?", "09:30", "09:33", to="Ben")


def test_it_says_what_it_is_doing_and_why(play):
    day = play({"Ada": "living room"}, ["08:01 Ada> Go to the study.", "08:01:10 Ada> What are you doing?"], "08:02")
    assert day.reply("08:01:10")["text"] == "I'm going to the study, as you asked."


def test_it_asks_once_about_what_mattered_unless_told_first_or_set_to_be_quiet(play):
    worry = "08:20 Ada> I've got my violin exam this afternoon and I'm terrified."
    away = ["09:00 Ada@away", "18:00 Ada@living room", {"at": "18:30", "restart": True}]
    assert len(play({"Ada": "living room"}, [worry, *away], "21:00").said("How did it go?")) == 1
    told = [worry, "09:00 Ada@away", "18:00 Ada> The violin exam went really well."]
    assert not play({"Ada": "living room"}, told, "21:00").said("How did it go?")
    assert not play({"Ada": "living room"}, [worry, *away], "21:00", mind={"remarks_per_day": 0}).said(start="09:00")


def test_it_greets_after_a_long_absence_and_not_at_every_meeting(play):
    script = ["08:10 Ada@away", "17:00 Ada@living room", "17:20 Ada@kitchen", "18:10 Ada@living room"]
    assert [each["text"] for each in play({"Ada": "living room"}, script, "21:00").said()] == ["Good afternoon, Ada."]


SKILLS = """
import pathlib

def lamp_on(call):
    with pathlib.Path(__file__).with_name("calls.txt").open("a") as calls:
        calls.write(f"lamp {call.simulated}\\n")

def feed(call):
    raise OSError("the hopper is jammed")
"""


def skilled_day(tmp_path, profile):
    (tmp_path / "skills.py").write_text(SKILLS)
    (tmp_path / "profile.yaml").write_text(profile)
    (tmp_path / "day.yaml").write_text(
        """
home: cottage
start: 2027-06-07 08:00
until: 09:30
people: {Ada: living room}
script:
  - {at: 08:01, who: Ada, tell: "Could you switch the lamp on, please?"}
  - {at: 08:05, who: Ada, tell: "Switch the lamp off."}
  - {at: 08:10, who: Ada, tell: "Feed the fish."}
"""
    )
    scenario = load_scenario(tmp_path / "day.yaml")
    with open_simulation(scenario, load_profile(str(tmp_path / "profile.yaml")), llm="none") as simulation:
        return [entry.as_json() for entry in simulation.run()]


def test_a_users_skill_runs_when_asked_for_and_when_planned_and_its_failure_is_reported(tmp_path):
    events = skilled_day(
        tmp_path,
        """
skills:
  turn on the lamp: {run: "skills.py:lamp_on", room: study, at: [09:00]}
  feed the fish: {run: "skills.py:feed"}
""",
    )
    said = [(each["text"], each["declined"]) for each in events if each["event"] == "said"]
    assert (tmp_path / "calls.txt").read_text() == "lamp True\n" * 2
    assert said[0] == ("All right, I'll turn on the lamp.", False)
    assert said[1][1]
    assert said[-1] == ("Ada, I couldn't feed the fish: something went wrong.", True)


@pytest.mark.parametrize(
    ("skill", "cure"),
    [
        ('{run: "missing.py:go"}', "cannot be loaded"),
        ('{run: "skills.py:absent"}', "has no function"),
        ('{run: "skills.py:feed", room: attic}', "unknown room"),
    ],
)
def test_a_bad_skill_is_refused_by_name(tmp_path, skill, cure):
    with pytest.raises(InputError, match=f"wave.*{cure}"):
        skilled_day(tmp_path, f"skills:\n  wave: {skill}")


def test_someone_long_unseen_is_looked_for_where_a_sensor_shows_movement(play):
    script = ["20:05 Ada@away", "+1 10:05 Ada@kitchen", "+1 10:20 Ada@away"]
    day = play({"Ada": "living room"}, script, "+1 10:30", start="2027-06-07 20:00")
    assert "kitchen" in day.rooms("+1 10:05", "+1 10:10")
