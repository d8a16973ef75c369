HOME = {"Ada": "living room", "Ben": "study"}


def clocks(events):
    return [each["time"][8:16] for each in events]


def test_a_daily_reminder_keeps_its_hour_across_a_clock_change_and_a_relative_one_its_length(play):
    script = [
        "20:00 Ada> Remind me every day at nine in the morning to feed the hens.",
        "23:00 Ada> Wake me in eight hours.",
    ]
    day = play({"Ada": "living room"}, script, "+2 09:30", start="2027-03-27 19:00", timezone="Europe/London")
    assert clocks(day.said("hens", "20:01")) == ["28T09:00", "29T09:00"]
    assert clocks(day.said("wake up", "23:01")) == ["28T08:00"]


def test_a_weekday_reminder_is_confirmed_in_those_words_and_skips_the_weekend(play):
    script = ["20:00 Ada> Remind me every weekday at eight in the morning to pack my lunch."]
    day = play({"Ada": "living room"}, script, "+3 08:30", start="2027-03-05 19:00")
    confirmation, *reminders = day.said("lunch")
    assert "Every weekday at 8 am" in confirmation["text"]
    assert clocks(reminders) == ["08T08:00"]


def test_a_missed_reminder_is_reported_as_missed_and_never_stacked(play):
    script = [
        "08:01 Ada> Remind me every day at ten in the morning to feed the fish.",
        "08:05 Ada> I'm away until Wednesday.",
        "09:00 Ada@away",
        "+2 09:00 Ada@living room",
    ]
    day = play({"Ada": "living room"}, script, "+2 11:00")
    late, on_time = day.said("fish", "08:02")
    assert clocks([late, on_time]) == ["09T09:00", "09T10:00"]
    assert "missed" in late["text"]
    assert "missed" not in on_time["text"]


def test_a_reminder_for_the_night_is_given_but_a_message_waits_for_the_morning(play):
    script = [
        "21:30 Ada> Wake me up at five thirty.",
        "22:30 Ada> Tell Ben that the milk has gone off.",
        "22:40 Ada@bedroom",
    ]
    day = play({"Ada": "living room", "Ben": "bedroom"}, script, "+1 07:30", start="2027-06-07 21:00")
    assert clocks(day.said("wake up", "22:00")) == ["08T05:30"]
    assert clocks(day.said("milk", to="Ben")) == ["08T07:00"]


def test_a_reminder_that_wants_an_answer_repeats_until_it_has_one(play):
    ask = "08:01 Ada> Remind me at nine to take my insulin and keep reminding me until I answer."
    answered = play(HOME, [ask, "09:06 Ada> Okay, thanks."], "10:00")
    assert len(answered.said("insulin", "09:00")) == 2
    assert len(play(HOME, [ask], "10:00").said("insulin", "09:00")) == 3


def test_an_expired_reminder_is_not_given_but_its_lapse_is_reported(play):
    script = [
        "08:01 Ada> Remind me at nine to ring the surgery, but not after ten.",
        "08:30 Ada@away",
        "11:00 Ada@living room",
    ]
    day = play(HOME, script, "11:30")
    assert [("missed" in each["text"], "surgery" in each["text"]) for each in day.said(start="11:00", to="Ada")] == [
        (True, False)
    ]


def test_reminded_never_becomes_done(play):
    script = [
        "08:01 Ada> Remind Ben at nine to take his tablets.",
        "10:00 Ada> Did you remind Ben?",
        "10:05 Ada> Has Ben taken his tablets?",
    ]
    day = play(HOME, script, "10:10")
    assert len(day.said("take your tablets", to="Ben")) == 1
    assert "can't say whether it was done" in day.reply("10:00")["text"]
    assert day.reply("10:05")["declined"] or "can't say" in day.reply("10:05")["text"]


def test_a_message_that_a_restart_cuts_off_is_given_again_and_a_finished_one_is_not(play):
    ask = "08:01 Ada> Tell Ben that the window cleaner wants paying."
    script = [ask, "09:00 Ben@living room", {"at": "09:00:01", "restart": True}, {"at": "09:10", "restart": True}]
    day = play({"Ada": "living room", "Ben": "away"}, script, "10:00")
    assert clocks(day.said("window cleaner", to="Ben")) == ["07T09:00", "07T09:00"]


def test_a_question_is_carried_and_its_answer_brought_back(play):
    script = ["08:01 Ada> Ask Ben what he wants for dinner.", "08:02:30 Ben: Fish pie, please."]
    day = play(HOME, script, "08:10")
    assert day.said("what you want for dinner", to="Ben")
    assert day.said("Fish pie", to="Ada")


def test_a_cancelled_message_is_never_delivered_and_only_its_sender_can_cancel_it(play):
    script = [
        "08:01 Ada> Tell Cy that the match is off.",
        "08:02 Ada> Tell Cy that his boots are in the porch.",
        "08:20 Ben> Cancel the message about the boots.",
        "08:30 Ada> Cancel the message about the match.",
        "09:00 Cy@living room",
    ]
    day = play(HOME | {"Cy": "away"}, script, "09:30")
    assert day.reply("08:20")["declined"]
    assert [("boots" in each["text"]) for each in day.said(to="Cy")] == [True]


def test_an_unclear_cancellation_asks_which(play):
    script = [
        "08:01 Ada> Remind me at nine to ring the bank.",
        "08:02 Ada> Remind me at ten to water the tomatoes.",
        "08:40 Ada> Cancel my reminder.",
        "08:40:20 Ada> The bank one.",
    ]
    day = play(HOME, script, "10:10")
    assert day.reply("08:40")["text"].endswith("?")
    assert ["tomatoes" in each["text"] for each in day.said("remind you", "08:50")] == [True]


def test_a_correction_moves_the_reminder(play):
    day = play(
        HOME, ["08:01 Ada> Remind me at nine to ring the bank.", "08:01:15 Ada> Actually, make that ten."], "10:10"
    )
    assert clocks(day.said("bank", "08:05")) == ["07T10:00"]


def test_an_unknown_name_is_asked_about_and_the_message_then_goes_through(play):
    day = play(HOME, ["08:01 Ada> Tell Grandpa that tea is ready.", "08:01:15 Ada> I mean Ben."], "08:10")
    assert day.reply("08:01")["declined"]
    assert day.said("tea is ready", to="Ben")


def test_two_requests_in_a_sentence_are_both_carried_out(play):
    day = play(HOME, ["08:01 Ada> Go to the kitchen and then tell Ben that the kettle has boiled."], "08:10")
    assert day.rooms()[:2] == ["hallway", "kitchen"]
    assert day.said("kettle", to="Ben")


def test_a_pronoun_means_the_person_last_spoken_of(play):
    day = play(HOME, ["08:01 Ada> Where is Ben?", "08:01:20 Ada> Tell him that I'm leaving soon."], "08:10")
    assert day.said("leaving soon", to="Ben")


def test_someone_who_changes_their_mind_about_an_invitation_is_not_reminded(play):
    script = [
        "08:01 Ada> Invite Ben to a picnic at three today.",
        "08:03 Ben> Yes please!",
        "10:00 Ben> Sorry, I can't come to the picnic after all.",
        "11:00 Ada> Who is coming to the picnic?",
    ]
    day = play(HOME, script, "15:30")
    assert day.reply("11:00")["text"] == "Ben said no."
    assert len(day.said("picnic", to="Ben")) == 1
