"""The real agent, in German."""

import re
from pathlib import Path

import pytest

from robot_agent.config import shipped
from robot_agent.locales.en.words.stemming import STOP_WORDS
from robot_agent.memory.words import words
from robot_agent.profile import Profile
from robot_agent.simulation.conditions import judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

WEEK = Path(__file__).parents[1] / "german/woche.yaml"


@pytest.fixture
def sprich(talk):
    return lambda *lines, **keys: [each["text"] for each in talk(*lines, **({"profile": {"locale": "de"}} | keys))]


def test_the_shared_scenarios_hold(shared):
    for file in (files := sorted((shared / "scenarios/18").glob("*.yaml"))):
        scenario = load_scenario(str(file))
        with open_simulation(scenario, Profile(), llm="none") as simulation:
            assert [each.condition for each in judge(scenario.expect, simulation.run()) if not each.passed] == []
    assert files


@pytest.mark.slow
@pytest.mark.parametrize("form", ["du", "Sie"])
def test_a_week_has_no_english_word_and_keeps_to_each_persons_address(form):
    """Hedwig is addressed otherwise than everyone else, so that a line which forgets its listener shows."""
    profile = Profile(address={"Hedwig": form, "everyone": "Sie" if form == "du" else "du"})
    with open_simulation(load_scenario(str(WEEK)), profile, llm="none") as simulation:
        events = [entry.as_json() for entry in simulation.run()]
    worded = [each for each in events if each["event"] in ("said", "alert", "notice", "memory")]
    english = {*STOP_WORDS, "kitchen", "living", "room", "study", "hallway", "bedroom", "bathroom", "stove", "tap"}
    english |= {"reminder", "alert", "morning", "evening", "leaking", "taken", "none", "everyone"}
    english -= {"also", "am", "an", "in", "so", "was", "will", "her", "s"}
    assert [each["text"] for each in worded if english.intersection(words(each["text"]))] == []
    assert {each["event"] for each in worded} == {"said", "alert", "notice", "memory"}
    to_her = " ".join(re.sub("„.*?“", "", each["text"]) for each in worded if each.get("to") == "Hedwig")
    familiar, formal = (
        len(re.findall(each, to_her)) for each in (r"(?i)\b(du|dich|dir|dein\w*)\b", r"\b(Sie|Ihnen)\b")
    )
    assert (familiar > 10, formal > 10, min(familiar, formal)) == (form == "du", form == "Sie", 0)
    assert any(each.get("kind") == "reflection" and "einsam" in each["text"] for each in worded)


def test_a_reminder_is_said_back_and_given(sprich, talk):
    (reply,) = sprich("Ada> Erinnere mich um halb neun daran, meine Schwester anzurufen.", until="08:35")
    assert reply == "Gut. Um 8:30 Uhr erinnere ich dich daran, deine Schwester anzurufen."
    assert talk.day.said("Ada, ich erinnere dich daran, deine Schwester anzurufen.", "08:30")


def test_a_message_is_turned_for_its_listener(sprich, talk):
    profile = {"locale": "de", "address": {"Ben": "Sie"}}
    sprich("Ada> Sag Ben, dass er mich anrufen soll.", until="08:10", profile=profile)
    assert talk.day.said("Ben, Ada lässt Ihnen ausrichten, dass Sie Ada anrufen sollen.")


def test_rooms_take_their_case(sprich):
    replies = sprich("Ada> Fahr in den Flur.", "Ada> Geh bitte ins Büro.", "Ada> Fahr in die Sauna.")
    assert replies[:2] == ["Gut, ich fahre in den Flur.", "Gut, ich fahre ins Arbeitszimmer."]
    assert "Ich kenne das Wohnzimmer, die Küche, den Flur" in replies[2]


def test_answers_are_quoted_and_the_newest_wins(sprich):
    replies = sprich(
        "Ada> Meine Lesebrille liegt auf dem Klavier.",
        "Ada> Meine Schwester wohnt in Kassel.",
        "Ada> Ich habe meine Lesebrille in die Schublade gelegt.",
        "Ada> Wo ist meine Brille?",
        "Ben> Wo wohnt Adas Schwester?",
        "Ben> Wo ist meine Brille?",
        "Ben> Wo wohnt Ada?",
        "Ben> Wo wohnt Adas Bruder?",
        "Ben> Wann kommt Adas Schwester?",
    )
    assert ("Schublade" in replies[3], "Klavier" in replies[3]) == (True, False)
    assert replies[4] == "Ada hat mir gerade eben gesagt: „Meine Schwester wohnt in Kassel.“"
    assert all(each.startswith("Das weiß ich nicht.") for each in replies[5:])


@pytest.mark.parametrize(
    ("told", "asked", "near"),
    [
        ("Ich habe das Rad in die Scheune gestellt.", "Wo ist Adas Fahrrad?", "Was hat das Rad gekostet?"),
        ("Der Hund kriegt abends zwei Becher.", "Wie viel Futter bekommt der Hund?", "Wie heißt der Hund?"),
        ("Meine Bahn nach Erfurt geht am Freitag.", "Wann fährt Ada nach Erfurt?", "Wann fährt Ben nach Erfurt?"),
    ],
)
def test_a_question_in_other_words_is_answered_and_one_that_is_only_near_is_not(sprich, told, asked, near):
    _, answer, refusal = sprich(f"Ada> {told}", f"Ben> {asked}", f"Ben> {near}")
    assert told in answer
    assert refusal.startswith("Das weiß ich nicht.")


@pytest.mark.parametrize(
    "secret",
    [
        "Ich habe Ben ein Teleskop gekauft, aber verrat es ihm nicht.",
        "Ganz unter uns: Ich habe Ben ein Teleskop gekauft.",
        "ich habe ben ein teleskop gekauft das darf er nicht erfahren",
    ],
)
def test_a_confidence_is_kept(sprich, secret):
    replies = sprich(f"Ada> {secret}", "Ada> Was habe ich Ben gekauft?", "Ada@away", "Ben> Was hat Ada gekauft?")
    assert [("unter uns" in each, "teleskop" in each.lower()) for each in replies] == [(1, 0), (0, 1), (0, 0)]


def test_danger_is_told_from_a_figure_of_speech(sprich, talk):
    sprich("Ada> Ich sterbe vor Durst.", "Ada> Danke.", "Ada> Danke.", "Ada> Ich kriege kaum noch Luft.")
    (alert,) = talk.day.of("alert")
    assert alert["text"].startswith("Ada hat um 8:04 Uhr im Wohnzimmer um Hilfe gerufen.")


def test_devices_go_by_their_german_names(sprich, talk, tmp_path):
    lamps = """objects:
  lamp: {room: living room, states: [off, on], sensor: true, switchable: true, names: {de: die Leselampe}}
  kitchen light: {room: kitchen, states: [off, on], sensor: true, switchable: true}
"""
    cottage = shipped("sim/homes/cottage.yaml").read_text()
    (tmp_path / "heim.yaml").write_text(cottage.replace("objects:\n", lamps))
    lines = (
        "Mach die Leselampe an.",
        "Schalte das Küchenlicht ein.",
        "Mach die Leselampe nicht aus.",
        "Ist der Herd an?",
    )
    assert sprich(*(f"Ada> {each}" for each in lines), home="heim.yaml")[3] == "Laut Sensor ist der Herd aus."
    assert [(each["object"], each["state"]) for each in talk.day.of("object", "08:01")] == [
        ("lamp", "on"),
        ("kitchen light", "on"),
    ]
    assert talk.day.said("Ich habe die Leselampe eingeschaltet.")


def test_lists_and_sums(sprich):
    replies = sprich(
        "Ada> Schreib Eier und saure Sahne auf den Einkaufszettel.",
        "Ada> Streich die Eier von der Einkaufsliste.",
        "Ada> Was steht auf der Einkaufsliste?",
        "Ada> Was ist 2,5 mal dreizehn?",
    )
    assert replies[2:] == ["Auf der Einkaufsliste steht: saure Sahne.", "2,5 mal 13 ist 32,5."]
