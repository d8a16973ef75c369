"""One household's memory, questioned with the real readers and no language model."""

import re
from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest

from robot_agent.capabilities.questions.interview import Interview
from robot_agent.language.choice import open_model
from robot_agent.language.settings import LanguageSettings
from robot_agent.locales import catalogue
from robot_agent.locales.en.answering.finding import UNKNOWN
from robot_agent.locales.en.language import english
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.messages import ModelReply
from robot_agent.store.database import Store

MONDAY = datetime(2027, 6, 7, 8, tzinfo=timezone.utc)
NOW = MONDAY + timedelta(days=1, hours=4)
ON_MONDAY = """
Ada: I left my phone on the sofa.
Ben: The roofer is coming on Thursday at half past nine.
Cleo: I put the shed key in the fruit bowl.
Ada: My son starts university in September.
Ben: My cousin is called Joan.
Cleo: Joan lives in Ghent.
Cleo: I'm allergic to peanuts.
Ben: The parcel is arriving tomorrow morning.
Cleo: I might go to Lisbon in May.
Ada: I didn't feed the cat.
Ben: The torch is in the attic and the batteries are in the pantry.
Ada: My diary is on the landing.
Ben: My diary is by the bed.
Ada: The passports are in the top drawer.
Cleo: The book club is on Friday at the library.
Cleo: I like jazz.
Cleo: I also love hiking.
Ben: Our friend Colin is opening a bakery.
Ada: The tent belongs to the scout group.
Ben: The scout group meets in the old chapel.
"""
ON_TUESDAY = """
Ben: I've moved the passports to the safe.
Ada: The book club has been cancelled.
Cleo: The torch is in the van now.
"""


def interview(stream, asker, model=None, **options):
    return Interview(
        stream, english(), catalogue.interpreter("en", None, "Robin", {}, {}), asker, NOW, model, **options
    )


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    with closing(Store(tmp_path_factory.mktemp("answering") / "memory.db", create=True)) as store:
        stream = open_stream(store)

        def tell(line, time, **fields):
            speaker, text = line.split(": ", 1)
            return stream.add(Draft(source=Source.TOLD, text=text, time=time, speaker=speaker, room="hall", **fields))

        for day, lines in enumerate((ON_MONDAY, ON_TUESDAY)):
            for number, line in enumerate(lines.strip().splitlines()):
                tell(line, MONDAY + timedelta(days=day, minutes=6 * number))
        late = NOW - timedelta(hours=1)
        first = tell("Ada: The remote is under the cushion.", late)
        tell("Ada: Sorry, it's on the shelf.", late + timedelta(seconds=20), shown=(first.id,))
        tell("Ben: I bought Ada a telescope.", late, visibility=Visibility.OWNER, owner="Ben")
        tell("Ben: I've hidden the shed key in my boot.", late, visibility=Visibility.OWNER, owner="Ben")
        yield stream


@pytest.mark.parametrize(
    ("asker", "question", "has", "lacks"),
    [
        ("Ben", "Where is Ada's mobile?", "Ada told me yesterday morning that they left their phone on the sofa", None),
        ("Ada", "where's my phone", "^You left your phone on the sofa, you told me yesterday", None),
        ("Ada", "Where's the key to the shed?", "bowl", "boot"),
        ("Ben", "When does Ada's boy go to college?", "September", None),
        ("Ada", "Who is opening a shop?", "Colin", None),
        ("Ada", "Where does Ben's cousin live?", "Ben told me .* Joan.* Cleo told me .* Ghent", None),
        ("Ada", "When is the delivery coming?", "arriving this morning", "tomorrow"),
        ("Ada", "Is Cleo going to Lisbon?", "might", None),
        ("Ben", "Has the cat been fed?", "didn't", None),
        ("Ben", "Where's the flashlight?", "van", "attic"),
        ("Ada", "Where are the batteries?", "pantry", "attic"),
        ("Ben", "Where did I put my diary?", "bed", "landing"),
        ("Cleo", "Where do we keep the passports?", "safe", "drawer"),
        ("Cleo", "Are the passports in the kitchen?", "safe", "drawer"),
        ("Cleo", "Where were the passports before?", "drawer", None),
        ("Ben", "When is the book club?", "cancelled", "Friday"),
        ("Ben", "Where is the remote?", "remote.*shelf", "cushion"),
        ("Ben", "What does Cleo like?", "jazz.*hiking", None),
        ("Ada", "What did Ben say about Colin?", "bakery", None),
        ("Ben", "What did I buy Ada?", "telescope", None),
    ],
)
def test_it_answers(stream, asker, question, has, lacks):
    reply = interview(stream, asker).answer(question)
    assert not reply.declined
    assert re.search(has, reply.text)
    assert not (lacks and lacks in reply.text)
    assert reply.evidence


@pytest.mark.parametrize(
    ("asker", "question", "lacks"),
    [
        ("Ben", "Where is my phone?", "sofa"),
        ("Ben", "Where is Ada's phone charger?", "sofa"),
        ("Ben", "Where are the candles?", "torch"),
        ("Ada", "When is the electrician coming?", "Thursday"),
        ("Ada", "Where is the garage key?", "bowl"),
        ("Ben", "When does Ada's daughter start university?", "September"),
        ("Ben", "When does Ada start university?", "September"),
        ("Ada", "What is Ben allergic to?", "peanuts"),
        ("Cleo", "Where is my diary?", "landing|bed"),
        ("Ada", "What is Cleo's favourite food?", "jazz"),
        ("Ada", "How much will the roofer charge?", "nine"),
        ("Ada", "Is Colin getting married?", "married"),
    ],
)
def test_it_declines_without_seeming_to_answer(stream, asker, question, lacks):
    reply = interview(stream, asker).answer(question)
    assert reply.declined
    assert not re.search(lacks, reply.text)


@pytest.mark.parametrize("asker", ["Ada", "Cleo", None])
def test_a_confidence_is_declined_like_anything_unknown(stream, asker):
    assert interview(stream, asker).answer("What did Ben buy?") == UNKNOWN


def test_a_follow_up_is_about_the_last_answer(stream):
    talk = interview(stream, "Ada")
    talk.answer("Who is going to Lisbon?")
    assert "May" in talk.answer("And when?").text
    assert "Cleo told me yesterday at 8:48 am, in the hall" in talk.answer("How do you know?").text
    talk.answer("Where is the ladder?")
    assert talk.answer("When is it due?").declined


class Scripted:
    def __init__(self, answer):
        self.answer, self.prompts = answer, []

    def complete(self, request, cancelled):
        self.prompts.append(request.prompt)
        return ModelReply({"answer": self.answer, "notes": [1]}, 1, 1)


def test_two_memories_are_read_together(stream):
    reply = interview(stream, "Cleo").answer("Where does the group that the tent belongs to meet?")
    assert reply.text.startswith("In the old chapel. Ada told me")
    assert len(reply.evidence) == 2


def test_the_models_sentence_is_spoken_with_its_source_if_it_is_borne_out(stream):
    model = Scripted("Cleo is allergic to peanuts.")
    reply = interview(stream, "Ada", model, always_by_model=True).answer("What is Cleo allergic to?")
    assert reply.text == "Cleo is allergic to peanuts. That's from what Cleo told me yesterday morning."


@pytest.mark.parametrize(
    "written", ["Cleo is going to Lisbon in May.", "Cleo might go to Lisbon in June.", "Cleo might."]
)
def test_what_fails_the_check_gives_way_to_the_plain_answer(stream, written):
    question, model = "When is Cleo going to Lisbon?", Scripted(written)
    reply = interview(stream, "Ada", model, always_by_model=True).answer(question)
    assert model.prompts
    assert reply == interview(stream, "Ada").answer(question)


def test_the_model_sees_no_confidence_and_no_plain_unknown(stream):
    model = Scripted("The shed key is in Ben's boot.")
    talk = interview(stream, "Ada", model, always_by_model=True)
    assert talk.answer("Where is the ladder?") == UNKNOWN
    assert not model.prompts
    assert "bowl" in talk.answer("Where is the shed key?").text
    assert "boot" not in model.prompts[0]


class Credulous:
    """Answers whatever the question presumes, and leaves it to `judge` whether two things are one."""

    def __init__(self, answer, judge):
        self.answer, self.judge, self.compared = answer, judge, []

    def complete(self, request, cancelled):
        if request.purpose != "same_thing":
            return ModelReply({"answer": self.answer, "notes": [1]}, 1, 1)
        self.compared.append(request.prompt)
        return self.judge(request, cancelled)


ABOUT_THE_ROOFER = "The roofer is coming on Thursday at half past nine."


@pytest.mark.parametrize("verdict", ["same", "different", "no verdict"])
def test_an_answer_about_another_word_needs_the_models_word_that_the_two_are_one(stream, verdict, monkeypatch):
    # However sure the reader is that the note has no answer, the model is shown it.
    monkeypatch.setattr("robot_agent.locales.en.answering.finding._MAY_ANSWER", -100.0)
    model = Credulous(ABOUT_THE_ROOFER, lambda *_: ModelReply({"verdict": verdict}, 1, 1))
    reply = interview(stream, "Ada", model).answer("When is the glazier coming?")
    assert len(model.compared) == 1
    assert reply.declined == (verdict != "same")


@pytest.mark.language_model
def test_the_embedded_model_does_not_take_one_trade_for_another(stream, monkeypatch):
    monkeypatch.setattr("robot_agent.locales.en.answering.finding._MAY_ANSWER", -100.0)
    model = Credulous(ABOUT_THE_ROOFER, open_model("embedded", LanguageSettings(), seed=0).complete)
    talk = interview(stream, "Ada", model)
    assert all(talk.answer(f"When is the {trade} coming?").declined for trade in ("glazier", "decorator", "builder"))
    assert model.compared


@pytest.fixture
def told(tmp_path):
    with closing(Store(tmp_path / "memory.db", create=True)) as store:
        stream = open_stream(store)

        def tell(*lines):
            for number, (speaker, text) in enumerate(line.split(": ", 1) for line in lines):
                time = MONDAY + timedelta(hours=number)
                stream.add(Draft(source=Source.TOLD, text=text, time=time, speaker=speaker, room="hall"))
            return stream

        yield tell


def test_the_model_is_asked_only_about_the_words_that_the_note_lacks(told, monkeypatch):
    monkeypatch.setattr("robot_agent.locales.en.answering.finding._MAY_ANSWER", -100.0)
    model = Credulous("The garage code is 7215.", lambda *_: ModelReply({"verdict": "different"}, 1, 1))
    assert interview(told("Ada: The garage code is 7215."), "Ada", model).answer("What's the locker code?").declined
    assert [prompt.rpartition("Word: ")[2].strip('"\n') for prompt in model.compared] == ["locker"]


def test_a_deed_that_the_question_presumes_is_checked_where_the_reader_is_unsure(told, monkeypatch):
    monkeypatch.setattr("robot_agent.locales.en.answering.finding._UNSURE", 100.0)
    model = Credulous("", lambda *_: ModelReply({"verdict": "different"}, 1, 1))
    talk = interview(told("Ben: I mended the gate."), "Ben", model)
    assert not talk.answer("Who mended the gate?").declined
    assert talk.answer("Who restored the gate?").declined
    assert len(model.compared) == 1


def test_news_of_another_caller_does_not_outdate_the_one_asked_about(told):
    stream = told("Ada: The decorator is coming on Friday.", "Ben: The glazier is now coming on Thursday.")
    assert "Friday" in interview(stream, "Ada").answer("When is the decorator coming?").text


def test_anyone_may_bring_the_news_that_a_day_has_changed(told):
    stream = told(
        "Ada: I've booked the carpenter for Saturday.", "Ben: The carpenter has changed the visit to Thursday."
    )
    assert "Thursday" in interview(stream, "Ada").answer("When are we expecting the carpenter?").text


@pytest.mark.parametrize("question", ["What is the surveyor called?", "What has Cleo bought for Ben?"])
def test_a_remark_that_only_shares_a_name_or_a_word_is_no_answer(told, question):
    assert (
        interview(told("Cleo: The compass is in the chest.", "Ben: I've booked the surveyor for Sunday."), "Ben")
        .answer(question)
        .declined
    )


@pytest.mark.language_model
def test_the_embedded_model_has_the_last_word_where_the_reader_took_one_thing_for_another(told):
    stream = told("Ada: I've hung my cap on the newel post.", "Ben: My sister lives in Florence.")
    talk = interview(stream, "Ada", open_model("embedded", LanguageSettings(), seed=0))
    assert talk.answer("Which town is Ben's cousin living in?").declined
    assert "newel" in talk.answer("Have you seen my hat?").text
