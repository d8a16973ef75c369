"""Timers, dates, spelling and the weather."""

import pytest


def test_named_timers_ring_to_the_second(talk):
    talk(
        "Ada> Start a rice timer for twelve and a half minutes.",
        "Ada> And another for the eggs, 200 seconds.",
        "Ada> Take two minutes off the rice.",
        {"restart": True},
        until="08:15",
    )
    assert [each["time"][11:] for each in talk.day.said("is up")] == ["08:05:20", "08:11:30"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("How many days is it until the fourth of July?", "27 days from now"),
        ("What day of the week is Halloween?", "Sunday 31 October"),
        ("How many days since Christmas?", "164 days ago"),
        ("What's the date in ten days?", "17 June"),
        ("Can you spell rhubarb?", "R, H, U, B, A, R, B"),
        ("Set a timer for ten.", "in 10 minutes"),
        ("Will it rain tomorrow?", "no source"),
    ],
)
def test_it_is_worked_out(talk, line, words):
    assert words in talk(f"Ada> {line}")[0]["text"]


def test_days_are_counted_to_a_date_that_it_was_told(talk):
    unknown, _, known = talk(
        "Ada> How many days until the regatta?",
        "Ada> The regatta is on 19 June.",
        "Ada> How many days until the regatta?",
    )
    assert unknown["declined"]
    assert "12 days" in known["text"]


def test_a_timer_rings_in_front_of_a_guest(talk):
    talk(
        "Ada> Set a scone timer for three minutes.",
        "Cy@living room",
        people={"Cy": "away"},
        guests=["Cy"],
        until="08:05",
    )
    assert len(talk.day.said("is up")) == 1
