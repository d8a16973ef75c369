"""The examples, the trained weights, the acts and the phrasebook agree with each other."""

import ast
from pathlib import Path
from random import Random

from robot_agent.capabilities.catalogue import CAPABILITIES
from robot_agent.dialogue.reading import SKILL
from robot_agent.locales.en.answering import READER_EXAMPLES
from robot_agent.locales.en.phrases import PHRASEBOOK
from robot_agent.locales.en.reading import ADAPTER, EXAMPLES
from robot_agent.locales.reader import Want
from robot_agent.locales.tagger import shared_tagger
from robot_agent.mind.conversation.dispatch import acts_by_intent
from training.examples import Examples
from training.questions import Questions
from training.speech import Speech

SOURCE = Path(__file__).resolve().parents[2] / "robot_agent"


def test_every_intent_has_examples_weights_and_a_handler():
    handled = set(acts_by_intent(CAPABILITIES.values())) - {SKILL}
    assert set(Examples(EXAMPLES).intents) == set(shared_tagger(ADAPTER).intents) == handled


def test_every_example_can_be_drawn_and_a_seed_gives_the_same_draws():
    examples = Examples(EXAMPLES)

    def drawn(random):
        return [Speech(examples, random).spoken(examples.draw(line, random)) for line in examples.lines]

    assert drawn(Random(1)) == drawn(Random(1)) != drawn(Random(2))


def test_every_template_compiles_and_every_key_that_the_source_names_has_one():
    assert all(PHRASEBOOK.templates(key) for key in PHRASEBOOK.keys)
    calls = (
        node
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Call)
    )
    named = {
        call.args[0].value
        for call in calls
        if getattr(call.func, "id", getattr(call.func, "attr", ""))
        in ("say", "telling", "declining", "asking", "Response")
        and call.args
        and isinstance(call.args[0], ast.Constant)
    }
    assert len(named) > 100
    assert named <= set(PHRASEBOOK.keys)


def test_peoples_words_are_never_run_as_a_template():
    assert PHRASEBOOK.say("talk.verbatim", text="{{ 7 * 7 }}") == "{{ 7 * 7 }}"


def test_every_example_of_the_reader_can_be_drawn_with_its_answer_in_its_remark():
    questions, random = Questions(READER_EXAMPLES, Examples(EXAMPLES)), Random(1)
    cases = [case for block in questions.blocks for case in questions.draw(block, random)]
    assert all(case.span.lower() in case.passage.own.lower() for case in cases)
    assert {case.want for case in cases} == {*Want, None}
    assert not [case for case in cases if set("{}|") & set(case.question + case.passage.text)]
