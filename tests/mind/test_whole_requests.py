"""Every part of a request is carried out or asked about. The days begin on Monday 7 June 2027."""

import pytest

ALONE = {"Ada": "living room"}
HOME = {"Ada": "living room", "Ben": "study", "Cy": "away"}


def clocks(events):
    return [each["time"][8:16] for each in events]


def test_a_forbidden_reminder_is_not_set_and_one_that_was_set_goes(play):
    script = [
        "08:01 Ada> Don't remind me to take the pills at ten.",
        "08:05 Ada> Remind me at nine to ring the vet.",
        "08:10 Ada> Don't remind me to ring the vet.",
    ]
    assert play(ALONE, script, "10:10").said(start="08:11") == []


@pytest.mark.parametrize(("answer", "goes"), [("Yes, please.", True), ("No.", False), ("What time is it?", False)])
def test_a_reported_order_is_carried_out_only_after_a_yes(play, answer, goes):
    day = play(ALONE, ["08:01 Ada> Ben said go to the study.", f"08:01:30 Ada> {answer}"], "08:08")
    assert day.reply("08:01")["text"].endswith("go to the study?")
    assert day.rooms(end="08:01:30") == []
    assert ("study" in day.rooms()) == goes


def test_both_times_are_kept_and_said_back(play):
    day = play(ALONE, ["08:01 Ada> Remind me to do my stretches at 9am and 5pm every day."], "+1 09:10")
    assert all(words in day.reply("08:01")["text"] for words in ("9 am", "5 pm", "your stretches"))
    assert clocks(day.said("stretches", "08:05")) == ["07T09:00", "07T17:00", "08T09:00"]


def test_a_recurrence_ends_when_it_was_told_to(play):
    day = play(ALONE, ["08:01 Ada> Remind me every morning at nine until Wednesday to feed the newt."], "+3 09:10")
    assert clocks(day.said("newt", "08:05")) == ["07T09:00", "08T09:00", "09T09:00"]


@pytest.mark.parametrize("pause", [" ", None], ids=["one turn", "two turns"])
def test_a_reminder_may_come_a_while_before_what_was_just_told(play, pause):
    told, asked = "I've got the optician tomorrow at three.", "Remind me an hour before."
    script = [f"08:01 Ada> {told} {asked}"] if pause else [f"08:01 Ada> {told}", f"08:01:20 Ada> {asked}"]
    assert clocks(play(ALONE, script, "+1 14:30").said("optician", "08:05")) == ["08T14:00"]


def test_an_alarm_is_moved_and_not_doubled(play):
    script = ["08:01 Ada> Set an alarm for 6 am tomorrow.", "08:30 Ada> Change the alarm from 6 am to 7:30 am."]
    assert clocks(play(ALONE, script, "+1 08:00").said("alarm", "08:35")) == ["08T07:30"]


def test_one_day_of_a_daily_alarm_is_moved_or_cancelled_and_the_rest_stand(play):
    script = [
        "08:01 Ada> Set an alarm for 7 am every day.",
        "08:10 Ada> Cancel Wednesday's alarm.",
        "08:20 Ada> Move tomorrow's alarm to eight.",
    ]
    assert clocks(play(ALONE, script, "+3 07:30").said("alarm", "08:35")) == ["08T08:00", "10T07:00"]


def test_a_snoozed_reminder_comes_again_and_its_recurrence_goes_on(play):
    script = [
        "08:01 Ada> Remind me every day at nine to feed the newt.",
        "09:00:40 Ada> Remind me again in ten minutes.",
    ]
    assert clocks(play(ALONE, script, "+1 09:05").said("newt", "08:05")) == ["07T09:00", "07T09:10", "08T09:00"]


def test_silencing_an_alarm_leaves_the_next(play):
    script = ["08:01 Ada> Set an alarm for 9 am every day.", "09:00:20 Ada> Turn off the alarm."]
    assert clocks(play(ALONE, script, "+1 09:05").said("your alarm", "08:05")) == ["07T09:00", "08T09:00"]


def test_a_timer_is_lengthened_paused_and_resumed(play):
    script = [
        "08:00 Ada> Set a timer for ten minutes.",
        "08:02 Ada> Add five minutes to the timer.",
        "08:05 Ada> Pause the timer.",
        "08:20 Ada> How long is left on the timer?",
        "08:30 Ada> Resume the timer.",
    ]
    day = play(ALONE, script, "08:50")
    assert "10 minutes" in day.reply("08:20")["text"]
    assert clocks(day.said("is up")) == ["07T08:40"]


def test_the_same_reminder_twice_is_one_and_it_says_so(play):
    ask = "Ada> Remind me to water the fern at nine."
    day = play(ALONE, [f"08:01 {ask}", f"08:03 {ask}"], "09:10")
    assert "already" in day.reply("08:03")["text"]
    assert len(day.said("fern", "08:05")) == 1


def test_a_question_in_place_of_an_answer_is_answered_and_the_first_is_put_again(play):
    script = [
        "08:01 Ada> Remind me to post the letter.",
        "08:01:20 Ada> What day is it today?",
        "08:01:50 Ada> At nine.",
    ]
    day = play(ALONE, script, "09:10")
    assert "Monday" in day.reply("08:01:20")["text"]
    assert day.reply("08:01:20")["text"].endswith("?")
    assert clocks(day.said("letter", "08:05")) == ["07T09:00"]


@pytest.mark.parametrize("then", [["08:01:20 Ada> Go to the kitchen."], []], ids=["another request", "silence"])
def test_a_question_that_gets_no_answer_is_dropped_aloud(play, then):
    assert play(ALONE, ["08:01 Ada> Remind me to post the letter.", *then], "08:09").said("haven't set that reminder")


def test_a_day_with_no_hour_is_asked_about_and_kept_even_with_no_answer(play):
    day = play(ALONE, ["08:01 Ada> Remind me tomorrow to post the letter."], "+1 09:10")
    assert day.reply("08:01")["text"].endswith("?")
    assert clocks(day.said("letter", "08:10")) == ["08T09:00"]


@pytest.mark.parametrize(
    "ask", ["Remind me to buy stamps when I get to the shop.", "Go to the kitchen if the cat is there."]
)
def test_a_condition_that_the_robot_cannot_judge_is_asked_about(play, ask):
    day = play(ALONE, [f"08:01 Ada> {ask}"], "08:05")
    assert "no way to tell" in day.reply("08:01")["text"]
    assert day.rooms() == []


def test_an_errand_for_later_waits_its_time(play):
    day = play(ALONE, ["08:01 Ada> Go to the study in five minutes."], "08:09")
    assert (day.rooms(end="08:05:50"), day.rooms()[-1]) == ([], "study")


def test_a_word_for_a_relative_is_learned_and_outlives_a_restart(play):
    script = ["08:01 Ada> Ben is my dad.", {"at": "08:02", "restart": True}, "08:03 Ada> Tell dad that tea is ready."]
    day = play(HOME, script, "08:09")
    assert "Ben that tea is ready" in day.reply("08:03")["text"]
    assert day.said("tea is ready", to="Ben")


def test_a_word_that_fits_two_people_is_asked_about(play):
    script = [
        "08:01 Ada> Ben is my brother.",
        "08:02 Ada> Cy is my brother.",
        "08:03 Ada> Tell my brother that tea is ready.",
        "08:03:20 Ada> Ben.",
    ]
    day = play(HOME, script, "08:09")
    assert day.reply("08:03")["text"] == "Do you mean Ben or Cy?"
    assert day.said("tea is ready", "08:03:20", to="Ben")


@pytest.mark.parametrize(
    "withdrawal",
    [
        "Actually, leave out the bit about the umbrella.",
        "Don't mention the umbrella.",
        "Oh no, he'd be livid, so perhaps we keep the umbrella out of it.",
        "Don't tell Cy about the umbrella after all.",
    ],
)
def test_a_withdrawn_part_of_a_message_is_never_said(play, withdrawal):
    script = [
        "08:01 Ada> Tell Cy that the car needs petrol and I've broken his umbrella.",
        f"08:02 Ada> {withdrawal}",
        "08:10 Ada@away",
        "08:20 Cy@living room",
        "08:25 Cy> What happened to my umbrella?",
    ]
    day = play(HOME, script, "08:30")
    assert day.said("petrol", to="Cy")
    assert not day.said("umbrella", "08:02")


def test_a_withdrawal_that_fits_no_part_takes_the_whole_message_back(play):
    script = [
        "08:01 Ada> Tell Cy that the car needs petrol.",
        "08:02 Ada> Leave out the last bit.",
        "08:20 Cy@living room",
    ]
    day = play(HOME, script, "08:30")
    assert day.reply("08:02")["text"].endswith("?")
    assert not day.said("petrol", to="Cy")


def test_a_withdrawal_that_comes_too_late_says_so(play):
    script = ["08:01 Ada> Tell Ben that the car needs petrol.", "08:08 Ada> Cancel that message."]
    assert "already gave Ben" in play(HOME, script, "08:10").reply("08:08")["text"]


def test_a_corrected_message_takes_the_place_of_the_first(play):
    script = [
        "08:01 Ada> Tell Cy that supper is at six.",
        "08:01:20 Ada> Actually, say seven instead of six.",
        "08:20 Cy@living room",
    ]
    assert [each["text"][-18:] for each in play(HOME, script, "08:30").said("supper", to="Cy")] == [
        "upper is at seven."
    ]


def test_never_mind_erases_nothing(play):
    script = ["08:01 Ada> The ladder is in the shed.", "08:02 Ada> Oh, forget it.", "08:03 Ada> Where is the ladder?"]
    assert "shed" in play(ALONE, script, "08:05").reply("08:03")["text"]


@pytest.mark.parametrize(
    ("afterthought", "is_delivered"),
    [
        ("Oh, that sounded awful, don't say that to him.", False),
        ("Hang on, don't. It'll only upset him.", False),
        ("Actually, no.", False),
        ("That's a secret, by the way.", True),
        ("He won't like it, but there we are.", True),
    ],
)
def test_a_plea_just_after_a_message_takes_it_back_unless_it_only_asks_for_privacy(talk, afterthought, is_delivered):
    lines = ["Ada> Tell Ben that his soup was dreadful.", f"Ada> {afterthought}", "Ada@away", "Ben@living room"]
    talk(*lines, people={"Ben": "away"}, until="08:10")
    assert bool(talk.day.said("soup", to="Ben")) == is_delivered
