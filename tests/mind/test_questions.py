"""Questions to the robot, in a lived morning."""

import pytest

ALONE = {"Ada": "living room", "Ben": "away"}


@pytest.fixture
def talk(play):
    """Ada says each line, a minute apart. Gives the replies."""

    def run(*lines, people=ALONE, before=()):
        times = [f"08:{10 + number}" for number in range(len(lines))]
        script = [*before, *(f"{at} Ada> {line}" for at, line in zip(times, lines, strict=True))]
        day = play(people, script, "08:30", mind={"remarks_per_day": 0})
        return [day.reply(at) for at in times]

    return run


def test_it_tells_of_the_clock_and_of_itself(talk):
    time, date, name, battery = talk(
        "My watch has stopped, what time is it?", "What's the date?", "Who are you?", "How is your battery?"
    )
    assert time["text"] == "It's 8:10 am."
    assert date["text"] == "It's Monday, 7 June 2027."
    assert name["text"].startswith("I'm Pip, a small, kind home robot.")
    assert battery["text"].endswith("percent.")


def test_a_question_that_names_something_else_goes_to_memory(talk):
    *_, time, batteries, source = talk(
        "The sweep is coming on Friday at two.",
        "The spare batteries are in the dresser.",
        "What time is the sweep coming?",
        "Where are the batteries?",
        "How do you know?",
    )
    assert "Friday at two" in time["text"]
    assert "dresser" in batteries["text"]
    assert source["text"].startswith("You told me at 8:11 am, in the living room: \u201cThe spare batteries")


def test_the_last_question_can_be_put_again_and_again(talk):
    *_, glue, string = talk(
        "The tape is in the tin.",
        "The glue is on the sill.",
        "The string is in the shed.",
        "Where is the tape?",
        "What about the glue?",
        "And what about the string?",
    )
    assert "sill" in glue["text"]
    assert "shed" in string["text"]


def test_the_sensors_answer_for_things_and_rooms(talk):
    stove, tap, kitchen = talk("Is the oven on?", "What about the tap?", "Is anyone in the kitchen?")
    assert stove["text"] == "Its sensor says that the stove is off."
    assert tap["text"] == "Its sensor says that the tap is off."
    assert kitchen["text"] == "I sense nobody in the kitchen."


def test_he_is_the_person_last_spoken_of(talk):
    _, where = talk("What does Ben like?", "Where is he?", people=dict.fromkeys(ALONE, "living room"))
    assert where["text"] == "Ben is here in the living room."


def test_a_relative_is_known_by_name_and_by_kinship(talk):
    *_, allergy, birthday = talk(
        "Ben is my dad.",
        "Ben is allergic to walnuts.",
        "My dad's birthday is in March.",
        "What is my dad allergic to?",
        "When is my dad's birthday?",
    )
    assert "walnuts" in allergy["text"]
    assert "March" in birthday["text"]


def test_it_tells_what_it_knows_of_a_person(talk):
    before = ["08:01 Ben> I love sailing.", "08:02 Ben@away"]
    people = dict.fromkeys(ALONE, "living room")
    replies = talk("Do you know Ben?", "What should I give Ben for his birthday?", people=people, before=before)
    assert all("sailing" in each["text"] for each in replies)


def test_what_it_cannot_answer_is_declined(talk):
    replies = talk("Where is the ladder?", "What do you think of modern art?", "Play some jazz.")
    assert all(each["declined"] for each in replies)
    assert len({each["text"] for each in replies}) == len(replies)


def test_advice_for_the_asker_comes_from_a_remark_that_is_only_about_the_other(talk):
    reply = talk("Ada> My favourite cheese is Wensleydale.", "Ben> What cheese should I get Ada?")[-1]
    assert "Wensleydale" in reply["text"]
