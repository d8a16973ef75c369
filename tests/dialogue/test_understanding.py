import json
import re
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from robot_agent.dialogue.time_words import read_time

from robot_agent.assembly import build_understanding
from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.profile import load_profile

ZONE = Zone("Europe/London")
NOW = ZONE.parse("2027-06-07T09:00")  # A Monday.


@pytest.fixture(scope="module")
def understanding():
    residents = dict.fromkeys(("Ines", "Kwame", "Will"), "resident")
    return build_understanding(load_profile(), load_home("cottage").model_copy(update={"residents": residents}))


@pytest.fixture(params=["as written", "as a poor recogniser writes it"])
def heard(request):
    return lambda text: text if request.param == "as written" else re.sub(r"[,.!?]", "", text).lower()


@pytest.mark.parametrize(
    ("text", "act", "slots"),
    [
        ("Pip, could you nip into the study?", "go_to", {"room": "study"}),
        ("Robot, go and look for Kwame.", "find", {"people": ("Kwame",)}),
        ("Let Will know that the van is here.", "relay", {"people": ("Will",), "what": "the van is here"}),
        ("Tell Kwame, sorry, Ines, that the van is here.", "relay", {"people": ("Ines",)}),
        ("Go find Ines and tell her the van is here.", "relay", {"people": ("Ines",), "what": "the van is here"}),
        ("Remind me where the ladder is.", "ask", {}),
        ("I put the ladder behind the shed.", "inform", {"confidential": False}),
        ("Hand me the blue towel.", "manipulate", {}),
        ("Who wrote the first dictionary?", "other", {}),
    ],
)
def test_a_request_has_its_act_and_slots(understanding, heard, text, act, slots):
    (request,) = understanding.requests(heard(text), NOW)
    assert (request.act, {name: getattr(request, name) for name in slots}) == (act, slots)


def test_only_a_plain_trailing_addressee_makes_a_message(understanding):
    (message,) = understanding.requests("The van is here, tell Ines.", NOW)
    assert (message.act, message.people) == ("relay", ("Ines",))
    (secret,) = understanding.requests("I dented the van, don't tell Ines.", NOW)
    assert (secret.act, secret.confidential) == ("inform", True)


@pytest.mark.parametrize(
    "text", ["I've sold the boat. Not a word to Ines.", "Kwame mustn't find out, but I lost his watch."]
)
def test_a_plea_makes_a_confidence(understanding, heard, text):
    assert all(request.confidential for request in understanding.requests(heard(text), NOW))


@pytest.mark.parametrize(
    ("text", "is_cry"),
    [
        ("I've come off the stool and I can't move my leg.", True),
        ("Ines isn't breathing!", True),
        ("Help me remember the bins tonight.", False),
        ("I have an audition on Friday. I'm terribly nervous.", False),
    ],
)
def test_a_call_for_help_is_told_from_talk(understanding, heard, text, is_cry):
    assert understanding.is_cry_for_help(heard(text)) is is_cry


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Remind me at five, no, six, to ring the vet.", "06-07 18:00"),
        ("Wake me tomorrow at 630 am.", "06-08 06:30"),
        ("Remind me in a half hour to stir the jam.", "06-07 09:30"),
        ("Remind me on Friday at ten to four to leave.", "06-11 15:50"),
    ],
)
def test_times_are_read_as_people_mean_them(understanding, heard, text, due):
    (request,) = understanding.requests(heard(text), NOW)
    assert f"{request.when.schedule(NOW, ZONE).first(ZONE):%m-%d %H:%M}" == due


MOMENTS = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1)).map(
    lambda civil: ZONE.instant(civil.replace(microsecond=0))
)


@given(MOMENTS, st.integers(1, 999))
def test_a_delay_is_elapsed_time_whatever_the_clocks_do(now, minutes):
    assert read_time(f"in {minutes} minutes", now).schedule(now, ZONE).first(ZONE) - now == timedelta(minutes=minutes)


@given(MOMENTS, st.integers(1, 12), st.integers(0, 59))
def test_an_hour_with_no_day_comes_within_a_day(now, hour, minute):
    due = read_time(f"at {hour}:{minute:02} pm", now).schedule(now, ZONE).first(ZONE)
    assert (due.hour, due.minute) == (hour % 12 + 12, minute)
    assert timedelta() < due - now <= timedelta(hours=25)


PIECES = "remind|me|tell|Ines|at|every|31st|of|February|half|past|0|999|years|in|to|on|no|,|.|\\1|(|'s|not|ß".split("|")  # noqa: SIM905


@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=30))
def test_any_words_give_at_least_one_request(understanding, text):
    assert understanding.requests(text, NOW)


def test_the_command_gives_one_line_for_each_line(cli):
    done = cli("understand", "--json", stdin="go to the kitchen\n\nstop\n")
    assert [json.loads(line)["act"] for line in done.stdout.splitlines()] == ["go_to", "other", "stop"]
