"""English's phrasebook, and its reader's examples."""

from random import Random

from robot_agent.locales.en.answering import READER_EXAMPLES
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.en.reading import EXAMPLES
from robot_agent.locales.reader import Want
from training.examples import Examples
from training.questions import Questions


def test_peoples_words_are_never_run_as_a_template():
    assert PHRASEBOOK.say("talk.verbatim", text="{{ 7 * 7 }}") == "{{ 7 * 7 }}"


def test_every_example_of_the_reader_can_be_drawn_with_its_answer_in_its_remark():
    questions, random = Questions(READER_EXAMPLES, Examples(EXAMPLES)), Random(1)
    cases = [case for block in questions.blocks for case in questions.draw(block, random)]
    assert all(case.span.lower() in case.passage.own.lower() for case in cases)
    assert {case.want for case in cases} == {*Want, None}
    assert not [case for case in cases if set("{}|") & set(case.question + case.passage.text)]
