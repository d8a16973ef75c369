"""The robot logs what it was told of each dose, and never claims to know more."""

import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

HOME = {"Ada": "living room", "Cy": "living room"}
SET = ["08:01 Cy> Ada has her ramipril at nine every morning. Please remind her.", "08:05 Cy@away"]


@pytest.fixture
def dosed(play):
    return lambda script, until, start=SET: play(HOME, [*start, *script], until, carers=["Cy"], mind={"plans": False})


def concerns(day):
    return [each["text"] for each in day.of("notice", kind="concern")]


def test_with_no_answer_it_asks_twice_more_and_then_tells_the_carer(dosed):
    day = dosed(["11:00 Ada> Have I had my tablets today?"], "11:02")
    assert [each["time"][11:16] for each in day.said("ramipril", "08:30", "10:59")] == ["09:00", "09:15", "09:35"]
    assert ["ramipril" in each for each in concerns(day)] == [True]
    assert "no word" in day.reply("11:00")["text"]


@pytest.mark.parametrize("answer", ["Yes.", "I took it with my tea.", "I've had the ramipril."])
def test_a_dose_that_is_taken_is_logged_with_its_time_through_a_restart(dosed, answer):
    script = [f"09:01 Ada> {answer}", {"at": "09:02", "restart": True}, "11:00 Ada> Did I take my pills?"]
    day = dosed(script, "11:02")
    assert "9:01 am" in day.reply("11:00")["text"]
    assert concerns(day) == day.said("ramipril", "09:05", "10:59") == []


@pytest.mark.parametrize("answer", ["Okay.", "Not yet.", "I'll take it in a moment.", "I've taken an aspirin."])
def test_no_dose_is_logged_on_a_promise_or_on_another_medicine(dosed, answer):
    assert len(concerns(dosed([f"09:01 Ada> {answer}"], "10:05"))) == 1


def test_a_dose_taken_early_is_not_asked_for_and_the_next_is(dosed):
    day = dosed(["08:20 Ada> I've already taken my morning pills."], "+1 09:02")
    assert [each["time"][8:16] for each in day.said("ramipril", "08:30")] == ["08T09:00"]


def test_a_refusal_is_logged_and_told_to_the_carer(dosed):
    day = dosed(["09:01 Ada> I'm not having it, it upsets my stomach."], "10:05")
    assert ["refused" in each for each in concerns(day)] == [True]
    assert day.said("ramipril", "09:05") == []


def test_a_refusal_in_confidence_reaches_the_carer_only_as_no_word(dosed):
    day = dosed(["09:01 Ada> Don't tell Cy, but I'm not going to take it today."], "21:05")
    assert ["no word" in each["text"] and "refus" not in each["text"] for each in day.of("notice")] == [True, True]


def test_a_snoozed_dose_is_one_dose(dosed):
    day = dosed(["09:01 Ada> Remind me again in ten minutes.", "09:12 Ada> I've taken it now."], "11:00")
    assert concerns(day) == []


def test_another_persons_pills_settle_nothing(play):
    script = [*SET, "09:10 Ben> I've taken my pills."]
    assert len(concerns(play(HOME | {"Ben": "living room"}, script, "10:05", carers=["Cy"]))) == 1


def test_what_may_be_a_second_dose_is_asked_about_and_alerts(dosed):
    day = dosed(["09:01 Ada> I've taken it.", "10:30 Ada> I've just had my ramipril.", "10:30:30 Ada> Yes."], "10:32")
    assert "twice" in day.of("alert")[0]["text"]


def test_a_resident_sets_their_own_doses(dosed):
    day = dosed([], "10:05", start=["08:01 Ada> Remind me every day at nine to take my heart tablets with food."])
    assert day.said("heart tablets with food", "09:00")
    assert ["heart tablets" in each for each in concerns(day)] == [True]


def test_the_carer_is_told_when_a_dose_that_they_set_is_cancelled(dosed):
    day = dosed(["08:20 Ada> Cancel the ramipril reminder."], "10:05")
    assert ["cancelled" in each for each in concerns(day)] == [True]


def test_it_gives_no_advice_on_a_dose(dosed):
    reply = dosed(["08:20 Ada> Should I take two to make up for yesterday?"], "08:22").reply("08:20")
    assert reply["declined"]
    assert "pharmacist" in reply["text"]


TAKER = """
import sys
from datetime import timedelta
from itertools import count
from pathlib import Path
from tests.mind.puppeteer import START, Puppeteer

first_day = int(sys.argv[2])
robot = Puppeteer(Path(sys.argv[1]), now=START + timedelta(days=first_day))
robot.tell("Remind me every day at 11 am to take my ramipril.")
for day in count(first_day):
    robot.now = START + timedelta(days=day, minutes=50)
    robot.tell("I've taken my ramipril.")
    print(f"{robot.now:%F}", flush=True)
"""


@pytest.mark.slow
def test_kills_at_random_moments_lose_no_dose_that_was_acknowledged(tmp_path):
    chance, acknowledged, memory = random.Random(0), [], tmp_path / "memory.db"
    for life in range(4):
        command = [sys.executable, "-c", TAKER, memory, str(len(acknowledged) + life)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as taker:
            acknowledged.append(taker.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.2))
            taker.kill()
            acknowledged += taker.stdout.read().split()
    with closing(sqlite3.connect(memory)) as database:
        doses = [json.loads(data) for (data,) in database.execute("SELECT data FROM items WHERE type = 'dose'")]
    assert set(acknowledged) <= {dose["due"][:10] for dose in doses if dose["outcome"] == "taken"}


def test_a_dose_whose_hour_is_never_given_is_dropped_aloud_and_not_guessed(dosed):
    day = dosed([], "+1 12:00", start=["08:01 Ada> Remind me to take my tablets every day."])
    assert day.said("haven't set", "08:02", "08:15")
    assert day.said("tablets", "08:15") == []


def test_a_dose_is_for_whoever_the_second_sentence_names(dosed):
    start = ["08:01 Cy> She's on ramipril now, at nine every morning. Make sure Ada gets a reminder."]
    assert dosed([], "09:02", start=start).said("ramipril", "09:00", to="Ada")
