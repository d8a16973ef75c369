"""What the robot has learned changes where it goes, and what it says unasked."""

from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.messages import Outcome, Status
from robot_agent.people.seclusion import Seclusion

AT_WORK = "08:01 Ben> I do my marking in the study every morning until eleven, and I hate being disturbed."
LONELY = [
    "17:00 Ada> Nobody ever calls round any more.",
    "19:00 Ada> The house feels so empty without anyone to talk to.",
]


def test_a_wish_for_peace_holds_messages_but_not_reminders(play):
    script = [
        AT_WORK,
        "08:02 Ben> Remind me at ten to ring the school.",
        "08:05 Ben@study",
        {"at": "08:30", "restart": True},
        "09:00 Ada> Tell Ben that the post has come.",
    ]
    day = play({"Ada": "living room", "Ben": "living room"}, script, "11:30")
    assert "keep out of the study until 11" in day.reply("08:01")["text"]
    assert "study" not in day.rooms("08:05", "09:59")
    assert day.said("ring the school", "10:00", "10:03", to="Ben")
    assert [each["at"].hour for each in day.said("the post", to="Ben")] == [11]


def test_forgetting_the_wish_lifts_it(play):
    script = [AT_WORK, "08:01:30 Ben> Forget that.", "08:05 Ben@study"]
    assert "study" in play({"Ada": "away", "Ben": "living room"}, script, "10:59").rooms("08:05")


@given(st.times(), st.times(), st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1)))
def test_a_seclusion_and_its_opposite_cover_each_moment_once(start, end, moment):
    holding = [Seclusion(person="Ada", start=a, end=b).holds_at(moment) for a, b in ((start, end), (end, start))]
    assert sum(holding) == (2 if start == end else 1)


def test_hours_over_midnight_belong_to_the_day_on_which_they_begin():
    rule, night = (
        Seclusion(person="Ada", start=time(22), end=time(6), last_day=date(2027, 6, 7)),
        datetime(2027, 6, 7, 3),
    )
    assert [rule.holds_at(night + timedelta(days=days)) for days in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    ("event", "wish"),
    [
        ("I've got a job interview tomorrow at three, and I'm so nervous.", "Good luck"),
        ("My uncle's funeral is tomorrow at three.", "thinking of you"),
    ],
)
def test_it_wishes_them_well_before_an_event_and_asks_after_it(play, event, wish):
    day = play({"Ada": "living room"}, [f"19:00 Ada> {event}"], "+1 21:00", start="2027-06-07 18:55")
    assert len(day.said(wish)) == len(day.said(wish, "+1 07:00", "+1 15:00")) == 1
    assert len(day.said("How did it go?", "+1 17:00")) == 1


@pytest.mark.language_model
def test_the_embedded_model_sees_a_parting_and_loneliness_that_are_not_named(play):
    script = [
        "17:00 Ada> I watched the street all day in case anyone called.",
        "18:00 Ada> I put the radio on just for the sound of a voice.",
        "19:00 Ada> We say goodbye to Len at the chapel tomorrow at two.",
    ]
    day = play({"Ada": "living room"}, script, "+1 09:00", start="2027-06-07 16:55", llm="embedded")
    assert day.said("thinking of you", "+1 07:00")
    assert any("lonely" in each["text"] for each in day.of("memory", kind="reflection"))


def test_the_model_is_not_asked_about_a_confided_event(play):
    asked = []

    def think(action):
        asked.append(action.request.prompt)
        return Outcome(action.id, Status.FAILED, "no answer")

    script = [
        "08:01 Ada> We say goodbye to Len at the chapel tomorrow at two.",
        "08:10 Ada> Keep this to yourself, but I see the solicitor about a divorce on Friday.",
    ]
    play({"Ada": "living room"}, script, "22:30", think=think)
    assert any("chapel" in prompt for prompt in asked)
    assert not any("solicitor" in prompt for prompt in asked)


def test_a_second_event_that_begins_with_it_does_not_replace_the_first(play):
    script = [
        "19:00 Ada> I've got my driving test tomorrow at ten.",
        "19:05 Ada> It's my cousin Vera's funeral tomorrow at four, and I'm a mourner.",
    ]
    day = play({"Ada": "living room"}, script, "+1 16:00", start="2027-06-07 18:55")
    assert len(day.said("Good luck")) == len(day.said("thinking of you")) == 1


@pytest.mark.parametrize(
    ("more", "day_of_it"),
    [
        ("It's at half past ten, in Newport.", 2),
        ("I must practise my parking tonight for the driving test.", 2),
        ("It's been moved to Thursday.", 3),
    ],
)
def test_more_about_an_event_keeps_the_wish_or_moves_it(play, more, day_of_it):
    script = ["17:00 Ada> I've got my driving test on Wednesday.", f"17:02 Ada> {more}"]
    day = play({"Ada": "living room"}, script, "+3 12:00", start="2027-06-07 16:55")
    assert len(day.said("Good luck")) == len(day.said("Good luck", f"+{day_of_it} 07:00", f"+{day_of_it} 12:00")) == 1


def test_a_chore_gets_no_wish(play):
    day = play(
        {"Ada": "living room"}, ["19:00 Ada> The bins go out tomorrow at three."], "+1 21:00", start="2027-06-07 18:55"
    )
    assert not day.said("bins", "19:05")


def test_two_signs_of_loneliness_become_a_reflection_and_then_company_with_its_reason(play):
    script = [*LONELY, "+1 12:00 Ada> What are your plans for today, and why?"]
    day = play({"Ada": "living room"}, script, "+1 21:00", start="2027-06-07 16:55")
    (insight,) = [each for each in day.of("memory", kind="reflection") if "lonely" in each["text"]]
    assert len(insight["evidence"]) == 2
    plan = day.reply("+1 12:00")
    assert "keep you company" in plan["text"]
    assert insight["id"] in plan["evidence"]
    assert len(day.said("?", "+1 18:00", to="Ada")) == 1


@pytest.mark.parametrize("lines", [LONELY[:1], [LONELY[0], "19:00 Ada> Don't tell anyone, but I'm terribly lonely."]])
def test_one_sign_or_a_confided_one_makes_no_reflection(play, lines):
    day = play({"Ada": "living room"}, lines, "+1 08:00", start="2027-06-07 16:55")
    assert not any("lonely" in each["text"] for each in day.of("memory", kind="reflection"))


def test_someone_who_brushes_it_off_is_left_alone_for_days_but_still_reminded(play):
    away = [f"+{n} {line}" for n in range(1, 6) for line in ("09:00 Ada@away", "17:00 Ada@living room")]
    script = [
        "08:01 Ada> Remind me at six this evening to shut the hens in.",
        "08:02 Ada> Oh, do stop pestering me.",
        *away,
    ]
    day = play({"Ada": "living room"}, script, "+5 18:00")
    assert [each["at"].hour for each in day.said(start="08:03", end="+3 18:00")] == [18]
    assert day.said("Good afternoon", "+4 17:00")


def test_with_one_resident_it_drives_little_and_says_little(play):
    moves = [
        f"{at} Ada@{room}"
        for at, room in (("08:30", "kitchen"), ("10:00", "study"), ("13:00", "kitchen"), ("19:00", "living room"))
    ]
    day = play({"Ada": "living room"}, moves, "22:00")
    assert len(day.rooms()) <= 60
    assert len(day.said()) <= 4
