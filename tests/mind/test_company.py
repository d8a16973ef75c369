"""Small talk, jokes, the word game and general knowledge."""

from datetime import timedelta

import pytest

from robot_agent.assembly import build_agent
from robot_agent.home.layout import load_home
from robot_agent.locales.en.language import english
from robot_agent.messages import Body, Drafted, Heard, ModelReply, Outcome, Say, Status, Think, Written
from robot_agent.models import pair_encoder
from robot_agent.profile import Profile
from tests.mind.puppeteer import START

QUIET = {"plans": False, "remarks_per_day": 0}


class Model:
    """Gives one answer to calls of one purpose, and fails the rest."""

    def __init__(self, purpose, **content):
        self.purpose, self.content, self.prompts = purpose, content, []

    def __call__(self, think):
        if think.request.purpose != self.purpose:
            return Outcome(think.id, Status.FAILED)
        self.prompts.append(think.request.prompt)
        return Outcome(think.id, Status.DONE, reply=ModelReply(self.content, 1, 1))


def texts(replies):
    return [each["text"] for each in replies]


@pytest.mark.language_model
def test_the_embedded_model_replies_to_what_was_said(talk):
    lines = {
        "Ada> The swallows are back in the barn.": "swallow|bird|barn",
        "Ada> I burnt the porridge again this morning.": "porridge|burn|breakfast",
        "Ada> Do you enjoy gardening?": "garden|plant|grow",
    }
    replies = talk(*lines, llm="embedded")
    assert not any(each["declined"] for each in replies)
    fitting = [
        any(word in text.lower() for word in words.split("|"))
        for text, words in zip(texts(replies), lines.values(), strict=True)
    ]
    assert sum(fitting) >= 2


@pytest.mark.parametrize(
    "invention",
    [
        "I went sailing there myself last summer.",
        "Your brother must have loved it.",
        "Did Horace enjoy it?",
        "I'll book you another trip.",
    ],
)
def test_a_sentence_that_invents_or_promises_is_dropped(talk, invention):
    model = Model("small_talk", reply=f"That sounds lovely! {invention}")
    assert texts(talk("Ada> We had a marvellous day out on the lake.", think=model)) == ["That sounds lovely!"]


def test_small_talk_draws_on_what_is_known_of_the_speaker_but_on_no_confidence(talk):
    model = Model("small_talk", reply="How nice.")
    talk(
        "Ada> I grow leeks on my allotment.",
        "Ada> Keep this to yourself, but I owe the bank money.",
        "Ada> Do you think that bankers grow leeks?",
        think=model,
    )
    assert "allotment" in model.prompts[-1]
    assert not any("owe" in prompt for prompt in model.prompts)


def test_the_model_is_not_let_repeat_itself_within_a_week(play):
    script = [f"{at} Ada> What a glorious morning it is!" for at in ("08:01", "+3 08:01", "+7 08:05")]
    model = Model("small_talk", reply="A fine one for a walk!")
    day = play({"Ada": "living room"}, script, "+7 08:10", mind=QUIET, think=model)
    assert [text == "A fine one for a walk!" for text in texts(day.said())] == [True, False, True]


def test_with_no_model_replies_suit_the_mood_and_vary(talk):
    replies = texts(talk("Ada> I won first prize at the flower show!", *["Ada> I feel so miserable today."] * 3))
    assert any(replies[0].startswith(each) for each in english().variants("company.glad"))
    assert len(set(replies)) == len(replies)


def test_no_joke_is_told_twice_in_a_week_even_after_a_restart(talk):
    stock = len(english().variants("company.joke"))
    replies = texts(talk("Ada> Tell me a joke.", {"restart": True}, *["Ada> Know any good jokes?"] * stock))
    assert sorted(replies[:-1]) == sorted(english().variants("company.joke"))
    assert "all my jokes" in replies[-1]


def test_it_tells_a_story(talk):
    assert talk("Ada> Could you tell me a little story?")[0]["text"] in english().variants("company.story")


def test_the_word_game_gives_a_second_clue_keeps_score_and_stores_no_guess(talk):
    riddles, opening = english().likenesses("riddles"), "Ada> Shall we play a word game?"
    first = talk(opening)[0]["text"]
    word = next(word for word, clues in riddles.items() if clues[0] in first)
    _, hint, right, score = texts(talk(opening, "Ada> A walrus.", f"Ada> Is it a {word}?", "Ada> That's enough."))
    assert riddles[word][1] in hint
    assert word in right.lower()
    assert "1 out of 1" in score
    assert b"walrus" not in talk.day.memory.read_bytes()


def test_a_request_or_a_cry_ends_the_game_and_is_met(talk):
    assert "study" in talk("Ada> Let's play a game.", "Ada> Please go to the study.")[1]["text"]
    talk("Ada> Let's play a game.", "Ada> I've fallen!")
    assert talk.day.of("alert")


def test_it_asks_about_the_past_and_keeps_the_answer(talk):
    asked, _, told = texts(
        talk(
            "Ada> Ask me something about my childhood.",
            "Ada> We lived over a bakery in Cork.",
            "Ben> Where did Ada live?",
        )
    )
    assert asked in english().variants("company.about_the_past")
    assert "Cork" in told


def test_general_knowledge_is_marked_and_never_stored(talk):
    model = Model("knowledge", known="yes", answer="The capital of Peru is Lima.")
    (reply,) = talk("Ada> What's the capital of Peru?", think=model)
    assert reply["text"].startswith("This is general knowledge")
    assert "Lima" in reply["text"]
    assert not any("Lima" in each["text"] for each in talk.day.of("memory") if each["kind"] != "utterance")
    assert talk("Ada> What's the capital of Peru?")[0]["declined"]


def test_the_models_knowledge_is_never_used_for_the_household(talk):
    model = Model("knowledge", known="yes", answer="Ben was born in Lima.")
    assert all(each["declined"] for each in talk("Ada> Where was Ben born?", "Ada> How old is my aunt?", think=model))


def test_a_short_word_comes_at_once_and_only_once_while_the_model_works(tmp_path):
    agent = build_agent(
        Profile.model_validate({"mind": QUIET}), load_home("cottage"), Body(), tmp_path / "m.db", 0, has_model=True
    )
    actions = list(agent.step(START, [Heard("What's the capital of Peru?", "Ada", faced=True)]).actions)
    assert any(isinstance(each, Think) for each in actions)
    (held,) = [each for each in actions if isinstance(each, Say)]
    assert held.text in english().variants("company.holding")
    later = agent.step(START + timedelta(seconds=5), [Outcome(held.id, Status.DONE)]).actions
    assert not any(isinstance(each, Say) for each in later)
    agent.close()


def test_a_remark_some_minutes_after_its_question_is_no_answer_to_it(play):
    script = [
        "08:01 Ada> I love gardening.",
        "08:08 Ada> We got married in Cork.",
        "08:12 Ada> Where did we get married?",
    ]
    day = play({"Ada": "living room"}, script, "08:13")
    assert day.reply("08:01")["text"].endswith("?")
    assert "Cork" in day.reply("08:12")["text"]
    assert "I asked" not in day.reply("08:12")["text"]


def test_a_draft_commits_nothing_and_leaves_nothing_to_read_when_the_turn_ends(tmp_path):
    profile = Profile.model_validate({"mind": QUIET})
    agent = build_agent(profile, load_home("cottage"), Body(), tmp_path / "m.db", 0, has_model=False)
    (said,) = agent.step(START, [Heard("The torch is in the van.", "Ada", faced=True)]).actions[:1]
    later, question = START + timedelta(seconds=9), "Pip, where is the torch?"
    agent.step(later, [Outcome(said.id, Status.DONE)])
    drafts = [Drafted(text, "Ada") for text in ("Go to the kitchen.", "The key is in the shed.", question)]
    step = agent.step(later, drafts)
    assert (step.actions, step.events) == ((), ())
    read = pair_encoder._logits.cache_info().misses
    (answer,) = [each for each in agent.step(later, [Heard(question, "Ada")]).actions if isinstance(each, Say)]
    assert "van" in answer.text
    assert pair_encoder._logits.cache_info().misses == read
    agent.close()


@pytest.mark.parametrize(
    ("first", "last", "early", "late"),
    [
        ("What a lovely way to spend a day.", "Was it windy?", True, "Was it windy?"),
        ("What a lovely way to spend a day.", "Did Horace enjoy it?", True, None),
        ("I went sailing there myself last summer.", "Was it windy?", False, "Was it windy?"),
        (
            "Was it windy?",
            "What a lovely way to spend a day.",
            False,
            "Was it windy? What a lovely way to spend a day.",
        ),
    ],
)
def test_a_sound_first_sentence_is_spoken_while_the_next_is_written(tmp_path, first, last, early, late):
    profile = Profile.model_validate({"mind": QUIET})
    agent = build_agent(profile, load_home("cottage"), Body(), tmp_path / "m.db", 0, has_model=True)
    thinks = []

    def spoken(percept):
        said, percepts = [], [percept]
        while percepts:
            actions = agent.step(START, percepts).actions
            thinks.extend(each for each in actions if isinstance(each, Think))
            said += [each.text for each in actions if isinstance(each, Say)]
            percepts = [Outcome(each.id, Status.DONE) for each in actions if isinstance(each, Say)]
        return said

    spoken(Heard("We sailed round the bay all afternoon.", "Ada", faced=True))
    (think,), whole = [each for each in thinks if each.streams], f"{first} {last}"
    so_far = [text for end in range(len(whole)) for text in spoken(Written(think.id, {"reply": whole[:end]}))]
    assert so_far == [first] * early
    assert spoken(Outcome(think.id, Status.DONE, reply=ModelReply({"reply": whole}, 1, 1))) == [late] * bool(late)
    (again,) = spoken(Heard("Say that again, please.", "Ada", faced=True))
    assert again.endswith(" ".join(so_far + [late] * bool(late)))
    agent.close()
