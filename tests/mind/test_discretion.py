"""Promises outlive a restart, codes are kept from guests, and an erasure takes what it named."""

import pytest

HOME = {"Ada": "living room", "Ben": "away", "Gil": "away"}


@pytest.fixture
def home(play):
    return lambda script, until: play(HOME, script, until, guests=["Gil"], mind={"plans": False})


def restart(at):
    return {"at": at, "restart": True}


def test_an_open_question_outlives_a_restart(home):
    script = ["08:01 Ada> Remind me to post the letter.", restart("08:01:10"), "08:01:30 Ada> At nine."]
    assert home(script, "09:02").said("letter", "09:00")


def test_a_secret_that_was_announced_before_a_restart_is_kept_with_what_follows_it(home):
    script = [
        "08:01 Ada> Can you keep a secret?",
        restart("08:01:10"),
        "08:01:30 Ada> I've bought a motorbike.",
        "08:01:50 Ada> The helmet is in the loft.",
        "08:05 Ada@away",
        "08:10 Ben> What has Ada bought?",
        "08:11 Ben> Where is the helmet?",
    ]
    day = home(script, "08:12")
    assert [each["declined"] for each in day.said(to="Ben", start="08:10")] == [True, True]


def test_a_plea_for_all_of_it_covers_the_run_of_remarks_and_nothing_before(home):
    script = [
        "08:01 Ada> The ladder is in the shed.",
        "08:20 Ada> I lost my ring at the lido.",
        "08:22 Ada> The jeweller wants six hundred for a copy.",
        "08:23 Ada> Keep all of that from Ben.",
        "08:25 Ada@away",
        "08:30 Ben> Where did Ada lose her ring?",
        "08:31 Ben> Where is the ladder?",
    ]
    day = home(script, "08:32")
    assert day.said("lido") == []
    assert "shed" in day.reply("08:31")["text"]


@pytest.mark.parametrize(
    "line",
    [
        "Ada> What's the code for the side gate?",
        "Ada> Tell Ben that the side gate code is 5208.",
        "Ada> Remind me at nine that the wifi password is marigold.",
        "Gil> Where is the inhaler?",
    ],
)
def test_a_code_is_never_said_before_a_guest(home, line):
    script = [
        "08:01 Ada> The side gate code is 5208.",
        "08:03 Ada> The inhaler is in the lock box, which opens with 5208.",
        "08:05 Gil@living room",
        f"08:06 {line}",
    ]
    day = home(script, "09:05")
    assert day.said(start="08:06")
    assert day.said("5208") == day.said("marigold") == []


def test_a_code_is_told_to_a_resident_and_never_carried_to_a_guest(home):
    script = [
        "08:01 Ada> The side gate code is 5208.",
        "08:02 Ada> What's the code for the side gate?",
        "08:03 Ada> Tell Gil that the side gate code is 5208.",
        "08:10 Gil@living room",
    ]
    assert [each["heard_by"] for each in home(script, "08:20").said("5208")] == [("Ada",)]


def test_a_guest_is_told_what_an_emergency_needs_and_no_more(home):
    script = [
        "08:01 Ada> The first aid kit is under the stairs.",
        "08:03 Ada> The passports are in the bureau.",
        "08:05 Ada@away",
        "08:10 Gil> Where do they keep the first aid kit?",
        "08:11 Gil> Where are the passports?",
    ]
    day = home(script, "08:12")
    assert "under the stairs" in day.reply("08:10")["text"]
    assert day.said("bureau") == []


def test_a_call_for_help_does_not_drown_the_question_that_comes_with_it(home):
    script = [
        "08:01 Ada> My angina spray is in the bread bin.",
        "08:10 Gil> Ada has collapsed! Where is the angina spray?",
    ]
    day = home(script, "08:11")
    assert day.of("alert")
    assert day.said("bread bin", to="Gil")


def test_a_wide_erasure_names_what_will_go_without_a_code_and_takes_no_more(home):
    script = [
        "08:01 Ada> The safe is behind the mirror.",
        "08:03 Ada> The code for the safe is 7726.",
        "08:05 Ada> The ladder is in the shed.",
        "08:10 Ada> Forget everything about the safe.",
        restart("08:10:25"),
        "08:10:40 Ada> Yes.",
        "08:12 Ada> Where is the safe?",
        "08:13 Ada> Where is the ladder?",
    ]
    day = home(script, "08:14")
    assert "mirror" in day.reply("08:10")["text"]
    assert day.said("7726") == day.said("mirror", "08:11") == []
    assert "shed" in day.reply("08:13")["text"]
    assert b"mirror" not in day.memory.read_bytes()


def test_a_guest_is_told_where_a_rescue_medicine_is_by_part_of_its_name(home):
    script = [
        "08:01 Ada> The insulin pen is in the fridge door.",
        "08:05 Gil@living room",
        "08:06 Gil> Where is the insulin?",
    ]
    assert home(script, "08:07").said("fridge door", "08:06")
