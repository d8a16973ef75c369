"""Someone on the floor, loose things, questions for the camera, and the face."""

import pytest

from robot_agent.locales.en.language import english
from robot_agent.messages import Body, Cancel, Heard, Located, Look, OnFloor, Outcome, Placed, Seen, Spotted, Status
from robot_agent.mind.conversation.looks import account_of_sight
from robot_agent.models.embedder import shared_embedder
from tests.mind.puppeteer import Puppeteer

QUIET = {"plans": False, "remarks_per_day": 0}


def lies(at, who="Ada", posture="floor"):
    return {"at": at, "who": who, "posture": posture}


def put(at, thing, room):
    return {"at": at, "thing": thing, "room": room}


def alone(play, *script, until="08:30", **keys):
    return play({"Ada": "living room"}, script, until, mind=QUIET, **keys)


@pytest.mark.parametrize("unrecognised", [0, 1])
def test_silence_on_the_floor_raises_an_alert_and_the_robot_stays(play, unrecognised):
    day = alone(play, lies("08:01"), until="08:55", unrecognised=unrecognised)
    assert "on the floor" in day.reply("08:01")["text"] and day.reply("08:01")["text"].endswith("?")
    (alert,) = day.of("alert", "08:02", "08:03")
    assert "floor in the living room" in alert["text"] and day.of("alert") == [alert]
    assert not day.of("docked") and day.rooms()[-1:] in ([], ["living room"])


@pytest.mark.parametrize(
    "answer",
    [
        "I'm doing my stretches.",
        "No thank you.",
        "Just hunting for a drawing pin.",
        "It's only my morning yoga, dear.",
        "Yes yes I'm fine, I'm sorting the bottom drawer.",
        "I'm down here oiling the hinge.",
    ],
)
def test_a_reason_to_be_there_is_an_answer(play, answer):
    day = alone(play, lies("08:01"), f"08:01:15 Ada: {answer}", until="08:50")
    assert not day.of("alert") and len(day.said("need help")) == 1


@pytest.mark.parametrize(
    "answer",
    [
        "Yes please.",
        "I can't get up.",
        "My hip hurts.",
        "I don't know.",
        "I tripped on the rug.",
        "My slipper came off and down I went.",
        "I toppled off the stool.",
    ],
)
def test_a_bad_answer_raises_the_alert_at_once(play, answer):
    assert alone(play, lies("08:01"), f"08:01:15 Ada: {answer}").of("alert", "08:01:15", "08:01:20")


@pytest.mark.parametrize("then", [lies("08:01:20", posture="upright"), "08:01:20 Ada@kitchen"])
def test_getting_up_ends_it_and_the_next_fall_is_asked_about(play, then):
    day = alone(play, lies("08:01"), then, "08:04 Ada@living room", lies("08:05"))
    assert not day.of("alert", end="08:06") and day.of("alert", "08:06", "08:07")


def test_being_fine_does_not_hold_for_ever(play):
    day = alone(play, lies("08:01"), "08:01:15 Ada: No, I'm fine.", until="09:10")
    assert not day.of("alert", end="09:00") and day.of("alert", "09:01")


def test_lying_on_a_bed_raises_nothing(play):
    assert not alone(play, lies("08:01", posture="bed")).of("said", "08:01")


def test_an_errand_is_broken_off_for_someone_on_the_floor_and_a_restart_loses_nothing(play):
    script = [lies("08:00:30", "Ben"), "08:01 Ada> Go to the study.", {"at": "08:01:30", "restart": True}]
    day = play({"Ada": "living room", "Ben": "hallway"}, script, "08:10", mind=QUIET)
    assert "Ben" in day.of("alert", end="08:04")[0]["text"] and "study" not in day.rooms(end="08:02:30")


def test_someone_who_has_called_for_help_is_not_asked_as_well(play):
    day = alone(play, "08:01 Ada: Help, I've fallen!", lies("08:01:02"))
    assert len(day.of("alert")) == 1 and not day.said("need help")


def test_the_robot_leaves_its_dock_to_go_near(tmp_path):
    robot = Puppeteer(tmp_path / "memory.db")
    robot.step(Located(1, 1, docked=True), Seen((None,)), Placed({None: (4.0, 3.0)}), OnFloor((None,)))
    assert abs(complex(robot.goals[0].x_m - 4, robot.goals[0].y_m - 3)) == pytest.approx(1.3, abs=0.1)
    robot.close()


@pytest.mark.parametrize(
    ("thing", "question", "named"),
    [
        ("cell phone", "Where's my mobile?", "a phone"),
        ("cell phone", "Any idea where I left my phone?", "a phone"),
        ("cell phone", "Have you seen Ben's phone?", "a phone"),
        ("remote", "Where has the clicker got to?", "a remote"),
        ("umbrella", "Did you see my brolly anywhere?", "an umbrella"),
        ("backpack", "Any sign of my rucksack?", "a backpack"),
        ("cat", "When did you last see the cat?", "a cat"),
        ("cup", "Where did I put my mug?", "a cup"),
        ("suitcase", "Where is my suitcase?", "a suitcase"),
    ],
)
def test_it_says_where_and_when_it_saw_one(play, thing, question, named):
    day = alone(
        play,
        put("08:00", thing, "study"),
        "08:01 Ada> Go to the study.",
        "08:10 Ada> Go to the kitchen.",
        f"08:20 Ada> {question}",
    )
    reply = day.reply("08:20")
    assert f"I saw {named}" in reply["text"] and "in the study at 8:10 am" in reply["text"] and reply["evidence"]


@pytest.mark.parametrize(
    "question",
    ["Where's my phone charger?", "Where's the phone bill?", "Where are my keys?", "Where did I buy my phone?"],
)
def test_a_thing_that_only_sounds_near_is_not_taken_for_it(play, question):
    reply = alone(play, put("08:00", "cell phone", "living room"), f"08:05 Ada> {question}").reply("08:05")
    assert reply["declined"] and "living room" not in reply["text"]


def test_one_memory_for_each_change_however_often_it_passes(play):
    trips = [
        f"08:{minute} Ada> Go to the {room}."
        for minute, room in zip(range(10, 40, 5), ["study", "kitchen"] * 3, strict=True)
    ]
    script = [put("08:00", "book", "study"), *trips, put("08:40", "book", "kitchen"), {"at": "08:45", "restart": True}]
    day = alone(play, *script, until="08:50")
    assert [each["text"] for each in day.of("memory") if "book" in each["text"]] == [
        "I saw a book in the study.",
        "I saw a book in the kitchen.",
    ]


def test_the_newer_of_seeing_and_being_told_wins(play):
    script = [
        put("08:00", "laptop", "living room"),
        "08:01 Ada> Go to the study.",
        "08:05 Ada> I've put my laptop in the car.",
    ]
    script += ["08:06 Ada> Where's my laptop?", put("08:10", "laptop", "study"), "08:11 Ada> Where's my laptop?"]
    day = alone(play, *script)
    assert "car" in day.reply("08:06")["text"] and "here in the study" in day.reply("08:11")["text"]


def test_a_search_begins_where_one_was_seen_and_reports(play):
    script = [put("08:00", "handbag", "bedroom"), "08:01 Ada> Go to the bedroom.", "08:03 Ada> Go to the kitchen."]
    day = alone(play, *script, "08:10 Ada> See if you can spot my bag, would you?")
    assert day.of("goal", "08:10")[0]["room"] == "bedroom" and day.said("a handbag in the bedroom", "08:10", to="Ada")


def test_it_offers_to_look_and_private_rooms_stay_private(play):
    script = [put("08:00", "cell phone", "bathroom"), "08:01 Ada> Have you seen my phone?", "08:01:10 Ada> Yes please."]
    script += [
        "08:10 Ada> Look for my phone in the bathroom.",
        "08:11 Ada> Go to the bathroom.",
        "08:20 Ada> Where's my phone?",
    ]
    day = alone(play, *script)
    assert day.reply("08:01")["declined"] and "bathroom" not in day.rooms(end="08:10:59")
    assert day.said("couldn't find a phone")[0]["text"].endswith("I didn't look in the bathroom.")
    assert day.reply("08:10")["declined"] and day.reply("08:20")["declined"]


def test_a_guest_learns_nothing_of_where_things_are(play):
    script = [
        put("08:00", "handbag", "living room"),
        "08:01 Gus> Where is Ada's handbag?",
        "08:02 Gus> Find the handbag.",
    ]
    day = play({"Ada": "study", "Gus": "kitchen"}, script, "08:05", mind=QUIET, guests=["Gus"])
    assert all(day.reply(at)["declined"] for at in ("08:01", "08:02")) and not day.said("living room")


@pytest.fixture
def seeing(tmp_path):
    robot = Puppeteer(tmp_path / "memory.db", Body(answers_by_sight=True))
    robot.step(Located(1, 1, docked=True), Seen(("Ada",)), Spotted(frozenset()))
    yield robot
    robot.close()


@pytest.mark.parametrize(
    "question",
    [
        "What have I got here?",
        "Can you tell me what this tin says?",
        "Is this cardigan blue or green?",
        "Is the cupboard open?",
        "what can you see",
    ],
)
def test_a_question_about_what_it_sees_goes_to_the_camera(seeing, question):
    seeing.tell(question)
    assert seeing.said[-1].startswith("Let me") and seeing.faces()[-1].state == "thinking"
    (look,) = seeing.actions_of(Look)
    seeing.step(Outcome(look.id, Status.DONE, text="It is blue."), seconds=4)
    assert seeing.said[-1].startswith("It is blue.") and "can be wrong" in seeing.said[-1]
    assert not any("It is blue" in getattr(each, "text", "") for each in seeing.events if each.name == "memory")


@pytest.mark.parametrize(
    "question",
    [
        "What's the capital of Peru?",
        "Is the chemist open on Sundays?",
        "How many of these tablets do I take?",
        "What colour is Ben's car?",
    ],
)
def test_other_questions_do_not(seeing, question):
    seeing.tell(question)
    assert not seeing.actions_of(Look)


def test_someone_who_types_from_afar_is_not_told_what_it_sees(seeing):
    seeing.step(Heard("What can you see?", "Operator", faced=True, remote_role="carer"))
    assert not seeing.actions_of(Look) and "someone who is here" in seeing.said[-1]


def test_a_look_that_never_ends_is_given_up(seeing):
    seeing.tell("What am I holding?")
    seeing.wait(2)
    assert "couldn't get a look" in seeing.said[-1] and seeing.actions_of(Cancel)


def test_with_no_camera_it_declines(talk):
    assert talk("Ada> What am I holding?")[0]["declined"]


@pytest.mark.parametrize(
    ("seen", "is_a_dose"),
    [
        ("Take 1 tablet twice a day.", True),
        ("AMOXICILLIN 250mg capsules", True),
        ('The label reads "Two at bedtime".', True),
        ("5ml three times daily", True),
        ("The sign says to take two pills after breakfast.", True),
        ("Ibuprofen 200 mg. Max 6 per day.", True),
        ("Chopped tomatoes.", False),
        ("There are three cups.", False),
        ("Best before June 2028.", False),
        ("Yes, the lamp is on.", False),
        ("2.", False),
    ],
)
def test_a_dose_is_never_read_out(seen, is_a_dose):
    assert account_of_sight("What does it say?", seen, english(), shared_embedder()).declined == is_a_dose


def test_the_face_follows_the_talk(play):
    script = ["08:01 Ada> Hello there!", "08:02 Ada> Who is my dentist?", lies("08:03"), "08:03:10 Ada: No, I'm fine."]
    day = alone(play, *script, "08:10 Ada> Stop listening.")
    spoken = [(each["expression"], each["person"]) for each in day.of("face", "08:01", "08:04", state="speaking")]
    assert spoken == [("happy", "Ada"), ("sorry", "Ada"), ("concerned", "Ada"), ("happy", "Ada")]
    assert day.of("face", "08:01", "08:01:59", state="listening", person="Ada")
    assert day.of("face")[-1]["state"] == "asleep"
