from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.locales.en.answering.accounts import facts_in
from robot_agent.locales.en.answering.cues import weekdays_meant
from robot_agent.locales.en.answering.question import as_claim, read_question

NAMES = ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("spoken", "plain", "word"),
    [
        ("any idea where the tape is", "Where is the tape?", "where"),
        ("Have you seen my scarf anywhere?", "Where is Ada's scarf?", "where"),
        ("Do you remember where I left the tape?", "Where is the tape?", "where"),
        ("what time is bens lesson", "What time is Ben's lesson?", "when"),
        ("Can you tell me if the post has come?", "Has the post come?", ""),
        ("What day did Ben say the roofer would come?", "What day the roofer would come?", "when"),
        ("how much is the rent", "How much is the rent?", "amount"),
    ],
)
def test_a_question_is_put_plainly(spoken, plain, word):
    question = read_question(spoken, "Ada", NAMES)
    assert (question.text, question.word) == (plain, word)


@pytest.mark.parametrize(
    ("question", "answer", "claim"),
    [
        ("Where is the tape?", "in the tin", "the tape is in the tin"),
        ("When is the roofer coming?", "at six", "the roofer is coming at six"),
        ("Who is opening a shop?", "Vi", "Vi is opening a shop"),
        ("Who took the tape?", "Vi", "Vi took the tape"),
        ("Is Ben ill?", "", "Ben is ill"),
    ],
)
def test_an_answer_makes_a_claim_of_its_question(question, answer, claim):
    assert as_claim(question, answer) == claim


@given(
    st.lists(st.sampled_from(["where", "is", "the", "'s", "Ada", "I", "about", "if", "?", "\\1"]) | st.text(max_size=4))
)
def test_any_words_can_be_read_as_a_question(parts):
    question = read_question(" ".join(parts), "Ada", [*NAMES, "O'B\\1"])
    assert question.text.endswith("?")
    assert isinstance(as_claim(question.text, "\\2"), str)


def test_two_facts_are_parted_but_never_from_their_doubt():
    assert facts_in("The tape is in the tin and the glue is on the sill.") == [
        "The tape is in the tin",
        "the glue is on the sill.",
    ]
    for doubtful in (
        "Maybe the tape is in the tin and the glue is on the sill.",
        "The tape is in the tin. I think so.",
    ):
        assert facts_in(doubtful) == [doubtful]


@given(st.dates(date(2000, 1, 1), date(2100, 1, 1)))
def test_a_day_has_one_number_however_it_is_put(day):
    before = date.fromordinal(day.toordinal() - 1)
    assert weekdays_meant("tomorrow", before) == weekdays_meant("tonight", day) == weekdays_meant(f"{day:%A}", before)
