"""Other words, kin, inference, counts, lists and changed favourites, with no language model."""

import re
from contextlib import closing
from datetime import timedelta

import pytest

from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source
from robot_agent.store.database import Store
from tests.answering.test_answering import MONDAY, interview

TOLD = """
Ada: My wellingtons are in the porch.
Ada: My brother Lars lives in Bergen.
Ada: Lars's daughter is training to be a midwife.
Ben: I can't stand olives.
Ben: I love making lasagne.
Ben: I often bake soda bread.
Ben: My favourite colour is green.
Cleo: I have three goldfish.
Cleo: The boiler man is coming on Wednesday, and he charges sixty pounds.
Ben: These days my favourite colour is orange.
"""
CHAT = """
Dev: hey!! hows ur week going
Mia: omg so busy lol. I mean, it's a win-win though, I finaly started pottery classes at the \
community centre and I'm loving it, even if my bowls are wonky
Dev: Nice! I adopted a greyhound last month, we called him Biscuit. He sleeps all day, you know how it is, \
and steals my socks.
Mia: aww. What do you feed a greyhound?
Dev: Mostly sardines and rice, the spoiled thing
"""


def remembering(folder, lines, room):
    with closing(Store(folder / "memory.db", create=True)) as store:
        stream = open_stream(store)
        for number, line in enumerate(lines.strip().splitlines()):
            (speaker, text), at = line.split(": ", 1), MONDAY + timedelta(minutes=(6 if room else 1) * number)
            stream.add(Draft(source=Source.TOLD, text=text, time=at, speaker=speaker, room=room))
        yield stream


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    yield from remembering(tmp_path_factory.mktemp("home"), TOLD, "hall")


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    yield from remembering(tmp_path_factory.mktemp("chat"), CHAT, None)


@pytest.mark.parametrize(
    ("question", "has", "lacks"),
    [
        ("Where are my wellies?", "porch", None),
        ("What is my niece training as?", "midwife", None),
        ("Would Ben eat olive bread?", "^Probably not.*olives", None),
        ("What does Ben like to cook?", "lasagne.*soda bread", "olives"),
        ("How many goldfish does Cleo have?", "three goldfish.*Cleo told", None),
        ("Does Lars live in Bergen?", "^Yes", None),
        ("What is Ben's favourite colour?", "orange.*Ben told", "green"),
        ("What was Ben's favourite colour before?", "green", None),
    ],
)
def test_it_answers_each_kind(home, question, has, lacks):
    reply = interview(home, "Ada").answer(question)
    assert not reply.declined
    assert re.search(has, reply.text, re.IGNORECASE)
    assert not (lacks and lacks in reply.text)


def test_a_follow_up_asks_for_another_detail(home):
    talk = interview(home, "Ada")
    assert "Wednesday" in talk.answer("When is the boiler being serviced?").text
    assert "sixty pounds" in talk.answer("And what will it cost?").text.lower()


@pytest.mark.parametrize(
    "question", ["Where does my sister live?", "Where are my slippers?", "How many cats has Cleo?"]
)
def test_a_memory_that_is_merely_near_is_not_offered(home, question):
    reply = interview(home, "Ada").answer(question)
    assert reply.declined
    assert not re.search("Bergen|porch|goldfish", reply.text)


@pytest.mark.parametrize(
    ("question", "opening", "teller"),
    [
        ("What classes did Mia start?", "Pottery", "Mia"),
        ("What is Dev's dog called?", "Biscuit", "Dev"),
        ("What does Dev feed his greyhound?", "(Mostly )?sardines and rice", "Dev"),
    ],
)
def test_from_loose_talk_it_gives_the_answer_and_then_who_said_so(chat, question, opening, teller):
    text = interview(chat, None).answer(question).text
    assert re.match(f"{opening}.*{teller}", text, re.IGNORECASE)
    assert "they mean" not in text.lower()


def test_one_persons_news_is_not_given_as_the_others(chat):
    assert interview(chat, None).answer("What is Mia's greyhound called?").declined
