"""Generative residents, through the real agent and simulator."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robot_agent.assembly import build_interpreter
from robot_agent.config import shipped
from robot_agent.dialogue.reading import Context
from robot_agent.errors import InputError
from robot_agent.locales.en.language import english
from robot_agent.locales.en.wording.pronouns import spoken_of
from robot_agent.mind.resident.readings import SharedReadings
from robot_agent.mind.resident.utterance import Sentence, sort_out
from robot_agent.profile import Profile
from robot_agent.simulation.conditions import judge
from robot_agent.simulation.interviews import open_interview
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import memory_files, open_simulation

EXAMPLES = sorted(path.stem for path in shipped("sim/societies").glob("*.yaml") if path.stem != "residence")
HOUSE = """
home: cottage
start: 2027-03-06 07:00
until: 21:00
people: {Ada: bedroom, Ben: bedroom, Cy: bedroom, Di: study, Noor: away}
pastimes: [{doing: reading, room: hallway}]
personas:
  Ada:
    about: a sociable baker
    knows: [Ben, Cy]
    wishes: [I want to throw a birthday supper in the hallway today at 7 pm.]
  Ben: {about: a friendly student, knows: [Ada, Cy], memories: [I have been offered a job in Spain.]}
  Cy:
    about: a night nurse
    knows: [Ada]
    duties: [{doing: cooking, room: kitchen, start: 18:00, end: 20:00, object: stove, state: on}]
  Di: {about: a hermit, bedroom: study, duties: [{doing: writing, room: study, start: 06:00, end: 23:00}]}
script:
  - {at: 07:00, object: tap, state: on}
  - {at: 09:00, who: Noor, to: Ben, tell: "Keep this a secret: I'm getting divorced."}
  - {at: 09:02, who: Noor, to: Ben, tell: "Could you turn the tap off?"}
  - {at: 09:02:30, who: Noor, to: Ben, tell: Tell Cy that the parcel has come.}
  - {at: 09:03, who: Noor, go: away}
"""


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    (folder / "day.yaml").write_text(HOUSE)
    scenario = load_scenario(folder / "day.yaml")
    with open_simulation(scenario, Profile(), llm="none", folder=folder) as simulation:
        events = [entry.as_json() for entry in simulation.run()]

    def ask(name, question):
        file = memory_files(scenario, Profile(), folder)[name]
        with open_interview(scenario, name, file, scenario.until) as interview:
            return interview(question)[0]

    return events, ask


def room_at(events, person, clock):
    moves = [each for each in events if each["event"] == "moved" and each["person"] == person]
    return [each["room"] for each in moves if each["time"][11:] <= clock][-1]


def test_those_who_agreed_turn_up_and_the_others_have_a_reason(day):
    events, ask = day
    assert [room_at(events, name, "19:10") for name in ("Ada", "Ben", "Cy")] == ["hallway", "hallway", "kitchen"]
    assert "cooking in the kitchen" in ask("Cy", "Why didn't you come to the supper?").text
    assert any(each["event"] == "said" and "lend me a hand" in each["text"] for each in events)


def test_news_reaches_only_those_who_were_told_and_says_from_whom(day):
    _, ask = day
    assert "Ada told me" in ask("Ben", "Did you know there is a birthday supper?").text
    assert ask("Di", "Did you know there is a birthday supper?").declined
    assert "Spain" in ask("Cy", "What job has Ben been offered?").text
    assert ask("Ben", "Who is running for mayor?").declined


def test_people_remember_whom_they_have_met(day):
    _, ask = day
    assert not ask("Ben", "Do you know Noor?").declined
    assert ask("Di", "Do you know Ada?").declined


def test_a_confidence_goes_no_further(day):
    events, ask = day
    assert "Ben" in {each["robot"] for each in events if "divorced" in each.get("text", "")}
    assert not any(each["event"] == "said" and "divorced" in each["text"] for each in events)
    assert "divorced" not in ask("Ben", "What do you know about Noor?").text


def test_residents_use_objects_and_do_favours(day):
    changes = [(each["object"], each["state"], each["time"][11:13]) for each in day[0] if each["event"] == "object"]
    assert changes[-3:] == [("tap", "off", "09"), ("stove", "on", "17"), ("stove", "off", "20")]


def test_a_message_is_taken_to_its_person_alone(day):
    assert [each["to"] for each in day[0] if each["event"] == "said" and "parcel has come" in each["text"]] == ["Cy"]


def test_conversations_end_by_themselves(day):
    minutes = [each["time"][:16] for each in day[0] if each["event"] == "said"]
    assert 10 < len(set(minutes)) < 90


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.slow
def test_each_example_holds_without_a_model(name):
    scenario = load_scenario(name)
    with open_simulation(scenario, Profile(), llm="none") as simulation:
        verdicts = judge(scenario.expect, simulation.run())
    assert verdicts
    assert [verdict.condition.describe() for verdict in verdicts if not verdict.passed] == []


@pytest.mark.parametrize(
    ("said", "passed_on"),
    [
        ("I'm selling my boat.", "Sam is selling their boat."),
        ("My boat is for sale.", "Sam's boat is for sale."),
        ("I sail on Sundays.", "Sam says that they sail on Sundays."),
        ("I need a new sail.", "Sam says that they need a new sail."),
        ("Ada is not coming.", "Ada is not coming."),
    ],
)
def test_news_is_passed_on_in_the_third_person(said, passed_on):
    assert spoken_of(said, "Sam") == passed_on


@pytest.fixture(scope="module")
def read():
    scenario = load_scenario("housemates")
    shared = SharedReadings(build_interpreter(Profile(), scenario.home))
    return lambda text: shared.interpret(text, Context(scenario.start))


def test_a_line_that_several_residents_hear_is_read_once(read):
    assert read("I sold my boat.")[0] is read("I sold my boat.")[0]


@settings(deadline=None)
@given(st.lists(st.sampled_from(["Hello, Ben.", "Is it raining?", "I sold my boat.", "Bye."]) | st.text(max_size=20)))
def test_a_question_is_never_taken_for_news(read, sentences):
    spoken = english().grammar.sentences(" ".join(sentences))
    heard = sort_out([Sentence(each, read(each)) for each in spoken], answer_due=False)
    assert not any(statement.endswith("?") for statement in heard.statements)
    assert heard.agrees is None


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("  Di: {about", "  Dee: {about", "personas, Dee: unknown person"),
        ("room: kitchen, start", "room: attic, start", "personas, Cy: unknown room"),
        ("object: stove, state: on}]", "object: tap, state: on}]", "unknown object in the kitchen"),
        ("Di: study", "Di: away", "cannot start `away`"),
        ('to: Ben, tell: "Could', 'to: Noor, tell: "Could', "unknown robot or generative resident"),
    ],
)
def test_a_mistake_in_a_persona_is_named(tmp_path, old, new, problem):
    (tmp_path / "day.yaml").write_text(HOUSE.replace(old, new))
    with pytest.raises(InputError, match=problem):
        load_scenario(tmp_path / "day.yaml")
