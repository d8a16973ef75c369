"""Spoken sums and conversions give the right number, or none."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.capabilities.everyday.sums import Calculate, Sums
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.en.reading.sums import read_sum
from robot_agent.locales.en.reading.units import read_conversion


def answer(text, sums=None):
    act = Calculate(intent="tool.calculate", text=text, problem=read_conversion(text) or read_sum(text))
    response = (sums or Sums()).calculate(SimpleNamespace(speaker="Ada"), act)
    return response, PHRASEBOOK.say(response.key, **response.values)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("What's two plus three times four?", "2 plus 3 times 4 is 14."),
        ("Take nineteen away from a hundred.", "100 minus 19 is 81."),
        ("Two thirds of ninety?", "2/3 of 90 is 60."),
        ("What is 30% off £1,200?", "30 percent off 1200 is 840."),
        ("Split 84 between four people.", "84 divided by 4 is 21."),
        ("ninety dollars split four ways", "90 divided by 4 is 22.5."),
        ("the square root of two", "The square root of 2 is about 1.4142."),
        ("minus five plus two", "Minus 5 plus 2 is minus 3."),
        ("five feet ten inches in centimetres", "5 feet 10 inches is 177.8 centimetres."),
        ("What's minus 40 Celsius in Fahrenheit?", "Minus 40 degrees Celsius is minus 40 degrees Fahrenheit."),
        ("How many pints make a gallon?", "1 gallon is 8 pints."),
        (
            "a pint in ml",
            "1 pint is about 473.2 millilitres in American measure, or about 568.3 millilitres in imperial.",
        ),
    ],
)
def test_the_sum_is_said_back_with_its_answer(text, said):
    assert answer(text)[1] == said


@pytest.mark.parametrize(
    "text",
    [
        "9 to the power of 9 to the power of 9 to the power of 9",
        "ten divided by zero",
        "the square root of minus four",
        "the sine of 30 plus 1",
        "the average of 3 and 5",
        "how many grams in a cup",
        "2 plus __import__('os').getpid() plus 2",
        "times that by 3",
        "9" * 400 + " times 9",
    ],
)
def test_what_has_no_sound_answer_is_declined(text):
    assert answer(text)[0].declined


def test_that_is_the_last_answer():
    sums = Sums()
    answer("six times seven", sums)
    assert answer("And divide that by 2.", sums)[1] == "That divided by 2 is 21."


@given(st.integers(0, 10**6), st.integers(1, 10**6), st.sampled_from(["plus", "minus", "times", "divided by"]))
def test_arithmetic_agrees_with_python(first, second, operation):
    right = {"plus": first + second, "minus": first - second, "times": first * second, "divided by": first / second}
    assert answer(f"What is {first:,} {operation} {second}?")[0].values["answer"] == right[operation]


WORDS = (
    "0 7 2.5 1/0 half a third of and plus minus times percent squared root square that ^ ( miles in kg celsius million"
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
def test_any_words_get_a_reply(text):
    assert answer(text)[1].endswith((".", "?"))
