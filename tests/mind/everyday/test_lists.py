"""Lists hold what was said, for those who may hear it."""

import pytest


def test_entries_are_kept_once_through_a_restart(talk):
    *_, again, read = talk(
        "Ada> Stick lemons, rye bread and cheese and onion crisps on the shopping list.",
        {"restart": True},
        "Ben> Add a lemon and some dates to my grocery list.",
        "Ben> Read me the shopping list.",
    )
    assert "already" in again["text"]
    assert read["text"] == "The shopping list has lemons, rye bread, cheese and onion crisps and dates."


def test_that_is_what_was_just_spoken_of(talk):
    replies = talk("Ada> We've run out of mustard.", "Ada> Put that on the shopping list.", "Ada> What's on the list?")
    assert replies[-1]["text"] == "The shopping list has mustard."


def test_entries_are_taken_and_ticked_off_and_a_doubt_takes_nothing(talk):
    _, doubt, _, _, missing, read = talk(
        "Ada> Add goat milk, almond milk and rice to the shopping list.",
        "Ada> Take the milk off.",
        "Ada> Remove the goat milk from the list.",
        "Ada> Tick off the rice.",
        "Ada> Take the sardines off the list.",
        "Ada> What's on the shopping list?",
    )
    assert "goat milk" in doubt["text"]
    assert missing["declined"]
    assert read["text"] == "The shopping list has almond milk."


def test_each_person_has_their_own_to_do_list(talk):
    _, bens, adas = talk(
        "Ada> Put oil the gate on my to-do list.", "Ben> What's on my to-do list?", "Ben> What's on Ada's to-do list?"
    )
    assert bens["text"] == "There is nothing on your to-do list."
    assert adas["text"] == "Ada's to-do list has oil the gate."


@pytest.mark.parametrize(("answer", "is_kept"), [("No.", True), ("Yes please.", False)])
def test_clearing_is_confirmed_first(talk, answer, is_kept):
    replies = talk(
        "Ada> Add tent pegs to the camping list.",
        "Ada> Clear the camping list.",
        {"restart": True},
        f"Ada> {answer}",
        "Ada> What's on the camping list?",
    )
    assert ("tent pegs" in replies[-1]["text"]) == is_kept


def test_a_bare_request_is_asked_about(talk):
    replies = talk("Ada> Add something to the shopping list.", "Ada> Figs and walnuts.")
    assert replies[-1]["text"] == "I've put Figs and walnuts on the shopping list."


@pytest.mark.parametrize(
    "lines",
    [
        ["Ada> Don't put whisky on the shopping list."],
        ["Cy> Put whisky on the shopping list.", "Cy@away"],
        ["Ada> Put whisky on the shopping list, but don't tell Ben.", "Ada@kitchen"],
        ["Ada> Put whisky on the shopping list.", "Ada> Forget what I just told you."],
    ],
)
def test_what_is_forbidden_a_guests_confided_or_forgotten_is_not_read_out(talk, lines):
    replies = talk(*lines, "Ben> What's on the shopping list?", people={"Cy": "away"}, guests=["Cy"])
    assert replies[-1]["text"] == "There is nothing on the shopping list."


def test_a_guest_overhears_a_shared_list_and_no_confidence_or_own_list(talk):
    *_, shared, own = talk(
        "Ada> Put crumpets on the shopping list.",
        "Ada> Put whisky on the shopping list, but don't tell anyone.",
        "Ada> Put ring the clinic on my to-do list.",
        "Cy@living room",
        "Ada> What's on the shopping list?",
        "Ada> What's on my to-do list?",
        people={"Cy": "away"},
        guests=["Cy"],
    )
    assert (shared["text"], own["declined"]) == ("The shopping list has crumpets.", True)


def test_a_question_is_not_taken_for_an_entry(talk):
    talk("Ada> Add something to the shopping list.", "Ada> Will it snow this evening?")
    assert talk.day.said("I've put") == []
