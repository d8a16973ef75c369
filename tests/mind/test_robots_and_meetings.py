"""Other robots, and meetings."""

from datetime import timedelta

import pytest

from robot_agent.messages import Heard
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

FAMILY = {"Ada": "living room", "Ben": "living room", "Cy": "living room"}
PAIR = {"Pip": "living room", "Dot": "living room"}


def test_only_one_robot_answers_and_a_name_chooses_which(play):
    script = [
        "08:01 Ada: Robot, what time is it?",
        "08:02 Ada: Pip, what time is it?",
        "08:02:05 Ada: Dot, who are you?",
    ]
    day = play({"Ada": "living room"}, script, "08:09", robots=PAIR)
    assert len(day.said("8:01")) == 1
    assert [each["robot"] for each in day.said(start="08:02")] == ["Pip", "Dot"]


@pytest.fixture
def both_hear(tmp_path):
    """Pip and Dot are in different rooms, and `people` where they say. Gives each robot's turns."""

    def run(pip, dot, people="{Ada: hall, Ben: hall}", through_the_door=False):
        robots = "robots: {Pip: living room, Dot: study}"
        (file := tmp_path / "two.yaml").write_text(
            f"home: cottage\nstart: 2027-06-07 08:00\nuntil: 08:05\n{robots}\npeople: {people}"
        )
        profile = Profile.model_validate({"mind": {"remarks_per_day": 0}})
        with open_simulation(load_scenario(str(file)), profile, llm="none") as simulation:
            simulation.run(simulation.now + timedelta(minutes=1))
            simulation.prompt("Pip", pip)
            simulation.prompt("Dot", dot)
            trace = simulation.run(simulation.now + timedelta(seconds=1))
            if through_the_door:
                simulation.prompt("Dot", Heard("It's one minute past eight.", faced=True))
            events = [entry.as_json() for entry in (*trace, *simulation.run())]
        return sorted(each["robot"] for each in events if each["event"] == "said")

    return run


def voice(level_db, text="What time is it?", speaker="Ada"):
    return Heard(text, speaker, faced=True, level_db=level_db)


def test_of_two_robots_in_earshot_the_nearer_answers_unless_the_other_is_named(both_hear):
    assert both_hear(voice(-25), voice(-35), through_the_door=True) == ["Pip"]
    assert both_hear(voice(-35), voice(-25)) == ["Dot"]
    assert both_hear(voice(None), voice(None), "{Ada: living room}") == ["Pip"]
    assert both_hear(voice(-25, "Dot, what time is it?"), voice(-45, "Dot, what time is it?")) == ["Dot"]
    assert len(both_hear(voice(None, "Go to the kitchen."), voice(None, "Go to the kitchen."))) == 1


def test_two_people_in_two_rooms_are_both_answered(both_hear):
    assert both_hear(voice(-25), voice(-35, speaker="Ben")) == ["Dot", "Pip"]


def test_a_robot_does_not_take_anothers_voice_for_a_call_for_help(play):
    day = play({"Ada": "living room"}, ["08:01 Ada: Help, I've fallen!"], "08:20", robots=PAIR)
    assert {each["text"].partition(" am.")[0] for each in day.of("alert")} == {
        "Ada called for help in the living room at 8:01"
    }
    assert len(day.of("said")) <= 4


def test_each_robot_keeps_its_own_memory_file(play):
    day = play(
        {"Ada": "study"}, [{"at": "08:01", "who": "Ada", "to": "Dot", "tell": "I love quinces."}], "08:03", robots=PAIR
    )
    assert b"quinces" not in day.memory.read_bytes()
    assert b"quinces" in day.memory.with_stem(f"{day.memory.stem}-dot").read_bytes()


def test_a_machine_that_sends_no_signal_is_not_answered_for_ever(play):
    script = [f"08:01:{second:02} Ada> Good morning." for second in range(0, 60, 5)]
    assert len(play({"Ada": "living room"}, script, "08:03", unrecognised=1).of("said")) == 4


@pytest.mark.parametrize("policy", ["round_robin", "bidding", "director", "microphone"])
def test_a_meeting_gives_everyone_a_turn_and_is_summed_up_with_evidence(play, policy):
    script = [
        "08:01 Ada> Could you chair a family meeting about the garden?",
        "08:01:30 Ada: I'd like a pond. What do you think, Cy?",
        "08:02 Cy: A pond is not safe for the baby.",
    ]
    day = play(FAMILY, script, "08:10", mind={"meeting_policy": policy})
    called = [each["to"] for each in day.said("what would you like to say")]
    assert called == (["Ada", "Ben"] if policy == "round_robin" else ["Ada", "Cy", "Ben"])
    (summary,) = day.said("to sum up")
    cited = [each["text"] for each in day.of("memory") if each["id"] in summary["evidence"]]
    assert cited == ["I'd like a pond.", "A pond is not safe for the baby."]
    assert all(text in summary["text"] for text in (*cited, "Ben had nothing to add"))


def test_a_meeting_outlasts_a_restart_and_leaves_a_confidence_out(play):
    script = [
        "08:01 Ada> Let's have a family meeting.",
        "08:01:30 Ada: The rent is going up.",
        {"at": "08:01:50", "restart": True},
        "08:02 Ben: Keep this secret, but I lost my job.",
        "08:02:30 Ada: Pip, sum up.",
    ]
    (summary,) = play(FAMILY, script, "08:10").said("to sum up")
    assert "rent" in summary["text"]
    assert "job" not in summary["text"]


def test_the_host_fetches_whoever_is_missing(play):
    script = ["08:01 Ada> Host a family meeting.", "08:04 Ben@living room"]
    day = play({"Ada": "living room", "Ben": "study"}, script, "08:15")
    assert day.said("meeting in the living room", to="Ben")
    assert day.said("everyone gets a turn")[0]["heard_by"] == ("Ada", "Ben")


def test_talk_of_a_meeting_does_not_start_one(play):
    script = ["08:01 Ada> I have a meeting at three.", "08:02 Ada> Remind me to run the family meeting at six pm."]
    assert not play(FAMILY, script, "08:10").said("turn")
