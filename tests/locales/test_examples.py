"""English's phrasebook, and the readers' examples."""

from random import Random

import pytest

from robot_agent import locales
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.reader import Want
from training.questions import Questions


def test_peoples_words_are_never_run_as_a_template():
    assert PHRASEBOOK.say("talk.verbatim", text="{{ 7 * 7 }}") == "{{ 7 * 7 }}"


@pytest.mark.parametrize(("language", "is_named"), [("en", True), *((each, False) for each in locales.available())])
def test_every_example_of_a_reader_can_be_drawn_with_its_answer_in_its_remark(language, is_named):
    questions, random = Questions(language, names_the_speaker=is_named), Random(1)
    cases = [case for block in questions.blocks for case in questions.draw(block, random)]
    assert all(case.span.lower() in case.passage.own.lower() for case in cases)
    assert {case.want for case in cases} >= ({*Want, None} if language == "en" else {Want.PARTICULAR, None})
    assert not [case for case in cases if set("{}|") & set(case.question + case.passage.text)]
