from datetime import datetime, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.locales import catalogue
from robot_agent.locales.de.pronouncing import as_spoken
from robot_agent.locales.de.reading.sums import read_problem
from robot_agent.locales.de.reading.times import find_when, read_when
from robot_agent.locales.de.stemming import stems
from robot_agent.locales.de.wording.nouns import Nouns, noun
from robot_agent.locales.de.wording.pronouns import Person, turned
from robot_agent.locales.de.wording.time_phrases import moment_phrase
from robot_agent.memory.record import Memory, Source

THURSDAY = datetime(2027, 3, 11, 9, 4, tzinfo=timezone.utc)
UTC = Zone("UTC")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("um halb drei", "03-11 14:30"),
        ("halb eins", "03-11 12:30"),
        ("übermorgen um 8", "03-13 08:00"),
        ("morgen früh um sieben", "03-12 07:00"),
        ("heute Morgen um zehn", "03-11 10:00"),
        ("morgen um Viertel vor neun", "03-12 08:45"),
        ("um dreiviertel acht abends", "03-11 19:45"),
        ("um fünf vor halb drei", "03-11 14:25"),
        ("um 14 Uhr 30", "03-11 14:30"),
        ("um 14.30 Uhr", "03-11 14:30"),
        ("in anderthalb Stunden", "03-11 10:34"),
        ("in einer Viertelstunde", "03-11 09:19"),
        ("Montagabend", "03-15 19:00"),
        ("am dritten Mai um neun", "05-03 09:00"),
        ("am 4.5. um 10", "05-04 10:00"),
        ("heute Nacht um drei", "03-12 03:00"),
        ("montags und donnerstags um 7", "03-15 07:00 FREQ=WEEKLY;INTERVAL=1;BYDAY=MO,TH"),
        ("alle vier Stunden", "03-11 13:04 FREQ=HOURLY;INTERVAL=4"),
    ],
)
def test_times(words, meant):
    when = read_when(words, THURSDAY)
    schedule = when.schedule(THURSDAY, UTC)
    assert (f"{schedule.start:%m-%d %H:%M} {schedule.rule}".strip(), when.unread) == (meant, "")


def test_what_is_no_time_is_not_guessed():
    assert read_when("nach dem Essen", THURSDAY).unread == "nach dem Essen"
    assert read_when("am 31. Februar", THURSDAY).impossible
    for text in ("Guten Morgen, ich habe 3 Äpfel.", "Es kostet um 5 Euro.", "Gib acht auf den Hund."):
        assert not find_when(text, THURSDAY)[0]


@given(st.datetimes(datetime(2027, 3, 12, 13), datetime(2029, 1, 1)).filter(lambda moment: moment.hour > 12))
def test_a_moment_reads_back_as_it_is_said(moment):
    moment = moment.replace(second=0, microsecond=0, fold=0)
    assert read_when(moment_phrase(moment, THURSDAY), THURSDAY).schedule(THURSDAY, UTC).start == moment


PIECES = (
    "um halb viertel vor nach uhr 0 3 24 99 3. 31.2. 1.13.99 2,5 ² morgen ein ersten bis jeden Mai - . mal durch hoch"
)


@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=8).map(" ".join))
def test_no_words_break_a_parser(text):
    read_when(text, THURSDAY).schedules(THURSDAY, UTC)
    assert len(find_when(text, THURSDAY)[1]) <= len(text) + 8
    read_problem(text)
    stems(text)
    as_spoken(text)
    turned(text, Person(), Person())


@pytest.mark.parametrize(
    ("part", "whole"),
    [
        ("Schlüssel", "der Ersatzschlüssel"),
        ("Brille", "meine Lesebrille"),
        ("kaufen", "Ich habe es gekauft"),
        ("anrufen", "hat angerufen"),
        ("füttern", "gefüttert"),
        ("isst", "gegessen"),
        ("Blume", "die Blumen"),
    ],
)
def test_a_word_is_found_in_its_forms_and_compounds(part, whole):
    assert stems(part) <= stems(whole)


def test_two_compounds_with_one_head_differ():
    assert not stems("Autoschlüssel") <= stems("Kellerschlüssel")


def test_cases_and_articles():
    nouns = Nouns(load_home("cottage"))
    places = [nouns.of(room).place(case) for room in ("kitchen", "living room", "hallway") for case in ("dat", "acc")]
    assert places == ["in der Küche", "in die Küche", "im Wohnzimmer", "ins Wohnzimmer", "im Flur", "in den Flur"]
    assert noun("der kleine Balkon").place("acc") == "auf den kleinen Balkon"
    assert noun("Omas Zimmer").place("dat") == "in Omas Zimmer"
    assert [nouns.of(key).in_case("acc") for key in ("nähzimmer", "kitchen light")] == [
        "das Nähzimmer",
        "das Licht in der Küche",
    ]


@pytest.mark.parametrize(
    ("text", "speaker", "addressee", "meant"),
    [
        ("meine Tabletten zu nehmen", Person(), None, "deine Tabletten zu nehmen"),
        ("mich umzuziehen", Person(is_formal=True), None, "sich umzuziehen"),
        ("dass ich später komme", Person(), None, "dass du später kommst"),
        ("dass ich später komme", Person("Greta"), Person(), "dass Greta später kommt"),
        ("dass er mich anrufen soll", Person("Greta"), Person(is_formal=True), "dass Sie Greta anrufen sollen"),
        ("dass sein Taxi da ist", Person("Greta"), Person(), "dass dein Taxi da ist"),
        ("dass es bald fertig sein wird", Person("Greta"), Person(), "dass es bald fertig sein wird"),
        ("dass der Hund da ist, er hat Hunger", Person("Greta"), Person(), "dass der Hund da ist, er hat Hunger"),
        ("dass wir losfahren", Person("Greta"), Person(), None),
        ("dass ich bügle", Person("Greta"), Person(), None),
    ],
)
def test_persons_are_turned_only_where_that_is_sure(text, speaker, addressee, meant):
    assert turned(text, speaker, addressee) == meant


def test_numbers_for_the_voice():
    said = as_spoken("Am 3. Mai um 14:30 Uhr 5 mg, der 21. Juni um 1 Uhr.")
    assert said == "Am dritten Mai um 14 Uhr 30 5 Milligramm, der einundzwanzigste Juni um ein Uhr."


def test_small_talk_claims_nothing_and_keeps_to_its_address():
    note = Memory(id=1, source=Source.TOLD, text="Ich ziehe Dahlien.", time=THURSDAY, speaker="Ada")
    reply = (
        "Wie schön! Ich war letztes Jahr auch dort. Deine Schwester wohnt in Kiel. That sounds like great fun. "
        "Wie lange hat es gedauert? Haben Sie es genossen? Das Boot gehört doch deinem Onkel. War dein Sohn dabei?"
    )
    grammar = catalogue.language("de").to("Ada").grammar
    assert grammar.sound_sentences(reply, "Ada", "Ich war am See.", [note]) == [
        "Wie schön!",
        "Wie lange hat es gedauert?",
    ]
