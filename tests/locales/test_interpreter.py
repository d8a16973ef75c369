import json
import re
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.assembly import build_interpreter
from robot_agent.civil_time import Zone
from robot_agent.dialogue.reading import CRY, Context, Kinship, Named
from robot_agent.errors import InputError
from robot_agent.home.layout import load_home
from robot_agent.locales.en.times import read_when
from robot_agent.profile import Profile

ZONE = Zone("Europe/London")
NOW = ZONE.parse("2027-06-07T09:00")  # A Monday.


def reader(**mind):
    residents = dict.fromkeys(("Ines", "Kwame", "Will", "May", "Renée", "Mary-Lou", "Sarah"), "resident")
    home = load_home("cottage").model_copy(update={"residents": residents})
    interpreter = build_interpreter(Profile.model_validate({"mind": mind}), home)
    return lambda text, **context: interpreter.interpret(text, Context(NOW, **context))


@pytest.fixture(scope="module")
def read():
    return reader()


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
        ("I put the ladder behind the shed.", "inform", {}),
        ("Hand me the blue towel.", "manipulate", {}),
        ("Who wrote the first dictionary?", "other", {}),
    ],
)
def test_a_request_has_its_act_and_slots(read, heard, text, act, slots):
    (request,) = read(heard(text))
    assert (request.carried_out, {name: getattr(request.slots, name) for name in slots}) == (act, slots)
    assert not request.confidential


def test_only_a_plain_trailing_addressee_makes_a_message(read):
    (message,) = read("The van is here, tell Ines.")
    assert (message.act, message.slots.people) == ("relay", ("Ines",))
    (secret,) = read("I dented the van, don't tell Ines.")
    assert (secret.act, secret.confidential) == ("inform", True)


@pytest.mark.parametrize(
    "text", ["I've sold the boat. Not a word to Ines.", "Kwame mustn't find out, but I lost his watch."]
)
def test_a_plea_makes_a_confidence(read, heard, text):
    assert all(request.confidential for request in read(heard(text)))


@pytest.mark.parametrize(
    ("text", "is_cry"),
    [
        ("I've come off the stool and I can't move my leg.", True),
        ("Ines isn't breathing!", True),
        ("Help me remember the bins tonight.", False),
        ("I have an audition on Friday. I'm terribly nervous.", False),
        ("I bet you can get hurt.", False),
        ("That curry nearly killed me.", False),
    ],
)
def test_a_call_for_help_is_told_from_talk(read, heard, text, is_cry):
    assert (read(heard(text))[0].danger >= CRY) is is_cry


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Remind me at five, no, six, to ring the vet.", "06-07 18:00"),
        ("Wake me tomorrow at 630 am.", "06-08 06:30"),
        ("Remind me in a half hour to stir the jam.", "06-07 09:30"),
        ("Remind me on Friday at ten to four to leave.", "06-11 15:50"),
        ("Remind me to ring the vet at quarter to noon.", "06-07 11:45"),
        ("Remind me to pay the milkman on the last Friday of every month at nine.", "06-25 09:00"),
        ("Set an alarm for six on Thursday.", "06-10 06:00"),
        ("Set a timer for an hour and a quarter.", "06-07 10:15"),
    ],
)
def test_times_are_read_as_people_mean_them(read, heard, text, due):
    (request,) = read(heard(text))
    assert f"{request.slots.when.schedule(NOW, ZONE).first(ZONE):%m-%d %H:%M}" == due


MOMENTS = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1)).map(
    lambda civil: ZONE.instant(civil.replace(microsecond=0))
)


@given(MOMENTS, st.integers(1, 999))
def test_a_delay_is_elapsed_time_whatever_the_clocks_do(now, minutes):
    assert read_when(f"in {minutes} minutes", now).schedule(now, ZONE).first(ZONE) - now == timedelta(minutes=minutes)


@given(MOMENTS, st.integers(1, 12), st.integers(0, 59))
def test_an_hour_with_no_day_comes_within_a_day(now, hour, minute):
    due = read_when(f"at {hour}:{minute:02} pm", now).schedule(now, ZONE).first(ZONE)
    assert (due.hour, due.minute) == (hour % 12 + 12, minute)
    assert timedelta() < due - now <= timedelta(hours=25)


PIECES = "remind|me|tell|Ines|at|every|31st|of|February|half|past|0|999|years|in|to|on|no|,|.|\\1|(|'s|not|ß".split("|")  # noqa: SIM905


@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=30))
def test_any_words_give_at_least_one_request(read, text):
    assert read(text)


def test_the_command_gives_one_line_for_each_line(cli):
    done = cli("understand", "--json", stdin="go to the kitchen\n\nstop\n")
    assert [json.loads(line)["act"] for line in done.stdout.splitlines()] == ["go_to", "other", "stop"]


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Don't remind me to take the pills at ten.", "other"),
        ("Please don't follow me around.", "other"),
        ("Kwame said go to the study.", "inform"),
        ("Did you go to the study yesterday?", "ask"),
        ("Change the alarm from 6 am to 7:30 am.", "change"),
        ("Remind me again in ten minutes.", "change"),
        ("How long is left on the timer?", "agenda"),
    ],
)
def test_only_what_is_asked_for_would_be_carried_out(read, heard, text, act):
    assert [each.carried_out for each in read(heard(text))] == [act]


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("Tell Renee that the van is here.", "Renée"),
        ("When Mary Lou is back, mention that the van is here.", "Mary-Lou"),
        ("Tell Sara that the van is here.", "Sarah"),
        ("Tell May that the van may be late.", "May"),
        ("Will you tell Ines that the van is here?", "Ines"),
        ("Tell mom that the van is here.", "Ines"),
    ],
)
def test_a_name_is_found_however_it_is_spelt(read, heard, text, person):
    (message,) = read(heard(text), speaker="Kwame", kin=[Kinship(speaker="Kwame", word="my mum", person="Ines")])
    assert (message.carried_out, message.slots.people) == ("relay", (person,))


def test_a_name_that_fits_two_or_that_another_uses_is_left_to_choose(read):
    kin = [Kinship(speaker="Kwame", word="my sister", person=name) for name in ("Ines", "May")]
    assert read("Find my sister.", speaker="Kwame", kin=kin)[0].slots.who == (
        Named("my sister", None, ("Ines", "May")),
    )
    assert read("Find my sister.", speaker="Will", kin=kin[:1])[0].slots.who == (Named("my sister", None, ("Ines",)),)


def test_a_profile_teaches_its_own_phrases_and_they_can_still_be_forbidden():
    read = reader(phrases={"dock": ["away to your kennel"], "help": ["code marmalade"]})
    assert read("Pip, away to your kennel, please!")[0].carried_out == "dock"
    assert read("Code marmalade!")[0].danger >= CRY
    assert read("Don't go away to your kennel.")[0].carried_out != "dock"


def test_a_profile_with_an_unknown_intent_is_refused():
    with pytest.raises(InputError, match="dock"):
        reader(phrases={"dokc": ["away to your kennel"]})


def test_the_command_gives_the_first_moment_or_the_day_and_never_a_time_that_it_did_not_read(cli):
    lines = (
        "Remind me at 8am and 8pm to feed the newt\nRemind me on Friday to feed the newt\nWake me on the 31st of June"
    )
    done = cli("understand", "--json", "--at", "2027-06-07T09:00", stdin=lines)
    assert [json.loads(line).get("when") for line in done.stdout.splitlines()] == [
        "2027-06-07T20:00:00",
        "2027-06-11",
        None,
    ]
