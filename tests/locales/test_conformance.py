"""Every locale has all that English has. Each test names what is missing."""

import ast
import re
from pathlib import Path
from random import Random
from string import Template

import pytest
from jinja2 import meta

from robot_agent import locales
from robot_agent.capabilities.catalogue import CAPABILITIES
from robot_agent.dialogue.reading import SKILL
from robot_agent.locales import catalogue
from robot_agent.locales.tagger import shared_tagger
from robot_agent.mind.conversation.dispatch import acts_by_intent
from training.examples import Examples
from training.speech import Speech

SOURCE = Path(locales.__file__).parents[1]
ENGLISH = catalogue.language("en")
each_locale = pytest.mark.parametrize("code", locales.available())


def keys_named_in(files):
    calls = (node for file in files for node in ast.walk(ast.parse(file.read_text())) if isinstance(node, ast.Call))
    return {
        constant.value
        for call in calls
        if getattr(call.func, "id", getattr(call.func, "attr", "")).lstrip("_")
        in ("say", "telling", "declining", "asking", "Response")
        for argument in call.args[:2]
        for constant in ([argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument])
        if isinstance(constant, ast.Constant) and re.fullmatch(r"[a-z_]+\.[a-z_.]+", str(constant.value))
    }


def placeholders(phrasebook, key):
    """Those that it needs. One that has a default, or that it tests for, may be left out."""
    found = set()
    for template, source in zip(phrasebook.templates(key), phrasebook.sources(key), strict=True):
        optional = re.findall(r"(\w+) (?:is defined|\| default)", source)
        found |= meta.find_undeclared_variables(template.environment.parse(source)) - {*optional, "say"}
    return found


@each_locale
def test_every_intent_has_examples_weights_and_a_handler(code):
    handled = set(acts_by_intent(CAPABILITIES.values())) - {SKILL}
    examples = Examples(locales.folder(code) / "examples")
    assert handled - {intent for line in examples.lines for label in line.labels for intent in label.intents} == set()
    assert set(examples.intents) == set(shared_tagger(locales.adapter_file(code)).intents) == handled


@each_locale
def test_every_example_can_be_drawn_and_a_seed_gives_the_same_draws(code):
    examples = Examples(locales.folder(code) / "examples")

    def drawn(random):
        return [Speech(examples, random).spoken(examples.draw(line, random)) for line in examples.lines]

    assert drawn(Random(1)) == drawn(Random(1)) != drawn(Random(2))


@each_locale
def test_no_response_is_missing(code):
    phrasebook = catalogue.language(code).phrasebook
    of_the_mind = keys_named_in(each for each in SOURCE.rglob("*.py") if "locales" not in each.parts)
    only_english = keys_named_in(locales.folder("en").rglob("*.py")) - of_the_mind
    nested = {
        key for each in phrasebook.keys for key in re.findall(r"say\(\s*['\"](\w+\.\w+)", str(phrasebook.sources(each)))
    }
    wanted = (set(ENGLISH.phrasebook.keys) - only_english) | keys_named_in(locales.folder(code).rglob("*.py"))
    assert len(of_the_mind) > 100
    assert (wanted | of_the_mind | nested) - set(phrasebook.keys) == set()


@each_locale
def test_no_response_has_a_placeholder_that_it_is_not_given(code):
    for language in {catalogue.language(code).to(person) for person in ("Ada", None)}:
        phrasebook = language.phrasebook
        wrong = {key: placeholders(phrasebook, key) - placeholders(ENGLISH.phrasebook, key) for key in phrasebook.keys}
        assert {key: names for key, names in wrong.items() if names} == {}
        assert not [key for key in phrasebook.keys if set("«»") & set("".join(phrasebook.sources(key)))]


@each_locale
def test_every_prompt_has_the_same_blanks(code):
    def blanks(language, purpose):
        return [set(Template.pattern.findall(part)) for part in language.prompt(purpose)]

    for file in locales.folder("en").glob("prompts/*.txt"):
        assert blanks(catalogue.language(code), file.stem) == blanks(ENGLISH, file.stem), file.name


@each_locale
def test_every_kind_has_likenesses_and_every_cue_a_list(code):
    language = catalogue.language(code)
    for name in (file.stem for file in locales.folder("en").glob("likenesses/*.yaml")):
        assert all(language.likenesses(name).values())
        assert name == "riddles" or language.likenesses(name).keys() == ENGLISH.likenesses(name).keys()
    assert language.tongue.cues.keys() == ENGLISH.tongue.cues.keys()
    assert locales.module(code, "pronouncing").as_spoken("Pip") == "Pip"
