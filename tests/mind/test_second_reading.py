"""What happens when the encoder is unsure. Its doubt is injected, since training would cure any real example."""

from dataclasses import replace

import pytest

from robot_agent.locales.reading.interpreter import TaggedInterpreter
from robot_agent.messages import ModelReply, Outcome, Status

ALONE = {"Ada": "living room"}
ORDER = "08:01 Ada> Go to the study."


@pytest.fixture(autouse=True)
def unsure_of_jobs(monkeypatch):
    interpret = TaggedInterpreter.interpret

    def doubtfully(self, utterance, context):
        readings = interpret(self, utterance, context)
        return [
            replace(each, rivals=(each.intent, "chat")) if each.act in ("go_to", "forget") else each
            for each in readings
        ]

    monkeypatch.setattr(TaggedInterpreter, "interpret", doubtfully)


def choosing(tool, calls):
    def think(action):
        calls.append(action.request)
        is_reading = action.request.purpose == "intent"
        return (
            Outcome(action.id, Status.DONE, reply=ModelReply({"tool": tool}, 1, 1))
            if is_reading
            else Outcome(action.id, Status.FAILED)
        )

    return think


def test_with_no_model_it_asks_one_short_question(play):
    day = play(ALONE, [ORDER, "08:01:20 Ada> Yes."], "08:05")
    assert day.reply("08:01")["text"] == "Do you want me to go to the study?"
    assert (day.rooms(end="08:01:20"), day.rooms()[-1]) == ([], "study")


@pytest.mark.parametrize(
    ("tool", "goes", "asks"),
    [("GoTo", True, False), ("no_tool", False, False), ("unclear", False, True), ("Dock", False, True)],
)
def test_the_model_may_choose_only_what_it_was_offered(play, tool, goes, asks):
    day = play(ALONE, [ORDER], "08:05", think=choosing(tool, []), llm="embedded")
    assert ("study" in day.rooms(), bool(day.said("Do you want me to"))) == (goes, asks)


def test_a_call_that_a_person_waits_for_is_not_paid_from_the_budget(play):
    script = [f"08:0{minute} Ada> Go to the study." for minute in (1, 3, 5)]
    day = play(ALONE, script, "08:07", mind={"model_calls_per_day": 1}, think=choosing("GoTo", []), llm="embedded")
    assert [each["background"] for each in day.of("model_call", purpose="intent")] == [False] * 3


def test_no_model_decides_an_erasure(play):
    calls = []
    script = [
        "08:01 Ada> The ladder is in the shed.",
        "08:02 Ada> Forget what I just told you.",
        "08:03 Ada> Where is the ladder?",
    ]
    day = play(ALONE, script, "08:05", think=choosing("Forget", calls), llm="embedded")
    assert "intent" not in [call.purpose for call in calls]
    assert "shed" in day.reply("08:03")["text"]


@pytest.mark.language_model
def test_the_embedded_model_reads_an_order_as_one(play):
    day = play(ALONE, [ORDER], "08:05", llm="embedded")
    assert day.of("model_call", purpose="intent")
    assert "study" in day.rooms()
