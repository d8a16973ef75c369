import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import validate

from robot_agent.language.grammar import Grammar
from robot_agent.language.model import ModelError

words = st.text(st.characters(codec="utf-8"), max_size=4)
scalars = st.one_of(
    st.just({"type": "boolean"}),
    st.builds(lambda values: {"enum": values}, st.lists(words | st.integers(-20, 200), min_size=1, max_size=4)),
    st.builds(
        lambda low, span: {"type": "integer", "minimum": low, "maximum": low + span},
        st.integers(-150, 150),
        st.integers(0, 150),
    ),
    st.builds(lambda least: {"type": "string", "minLength": least, "maxLength": least + 2}, st.integers(0, 2)),
)


def objects(values):
    return st.dictionaries(words, values, max_size=3).map(
        lambda properties: {"type": "object", "properties": properties, "required": list(properties)}
    )


def arrays(items):
    return st.builds(
        lambda item, least: {"type": "array", "items": item, "minItems": least, "maxItems": 2}, items, st.integers(0, 2)
    )


def accepts(schema, text):
    position = Grammar.for_schema(schema).after(text.encode())
    return position is not None and position.complete


@given(objects(scalars | arrays(scalars | objects(scalars))), st.randoms(use_true_random=False))
def test_every_walk_ends_in_compact_json_that_fits(schema, random):
    position, text = Grammar.for_schema(schema), b""
    while not position.complete:
        step = position.forced()[0] or bytes([random.choice(sorted(position.next_bytes()))])
        position, text = position.after(step), text + step
    content = json.loads(text.decode())
    validate(content, schema)
    assert text.decode() == json.dumps(content, ensure_ascii=False, separators=(",", ":"))


@given(st.integers(-120, 120), st.integers(0, 120))
def test_a_range_accepts_exactly_its_numbers(low, span):
    schema = {"type": "integer", "minimum": low, "maximum": low + span}
    assert [number for number in range(-130, 250) if accepts(schema, str(number))] == list(range(low, low + span + 1))
    assert not accepts(schema, "07") and not accepts(schema, "-0")


def test_unique_items_are_not_offered_twice():
    schema = {"type": "array", "items": {"enum": [1, 12]}, "uniqueItems": True}
    assert accepts(schema, "[12,1]") and accepts(schema, "[]")
    assert not accepts(schema, "[1,1]") and not accepts(schema, "[1, 12]")


def test_length_counts_characters():
    schema = {"type": "string", "maxLength": 3}
    assert accepts(schema, '"é\\"🙂"')
    assert not accepts(schema, '"abcd"')


def test_an_unsupported_schema_is_a_model_error():
    with pytest.raises(ModelError, match="number"):
        Grammar.for_schema({"type": "number"})
