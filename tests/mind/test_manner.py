from datetime import timedelta

import pytest

from robot_agent.assembly import build_agent
from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.messages import Alert, Body, Heard, Located, Outcome, Say, Seen, Status
from robot_agent.profile import Profile


class Talk:
    """The real agent on its dock, given percepts that no scenario can script."""

    def __init__(self, memory, **mind):
        self._profile, self._memory = Profile.model_validate({"mind": {"plans": False, **mind}}), memory
        self.now, self.alerts = Zone(None).parse("2027-06-07T10:00"), []
        self.start()

    def start(self):
        self.agent = build_agent(self._profile, load_home("cottage"), Body(), self._memory, 0, has_model=False)
        self.sense(Located(1, 1, docked=True))

    def sense(self, *percepts):
        spoken = []
        while percepts:
            self.now += timedelta(seconds=2)
            actions = self.agent.step(self.now, percepts).actions
            spoken += [action for action in actions if isinstance(action, Say)]
            self.alerts += [action for action in actions if isinstance(action, Alert)]
            percepts = [Outcome(action.id, Status.DONE) for action in actions if isinstance(action, Say | Alert)]
        return spoken

    def tell(self, text, speaker="Ada", **keys):
        return " ".join(say.text for say in self.sense(Seen((speaker,)), Heard(text, speaker, faced=True, **keys)))


@pytest.fixture
def talk_to(tmp_path):
    talks = []
    yield lambda **mind: talks.append(Talk(tmp_path / "memory.db", **mind)) or talks[-1]
    for talk in talks:
        talk.agent.close()


def test_doubtful_words_are_asked_for_again_and_not_remembered(talk_to):
    talk = talk_to()
    assert "again" in talk.tell("The ladder is in the shed.", doubtful=True)
    assert "shed" not in talk.tell("Where is the ladder?")


def test_a_question_still_stands_after_a_doubtful_answer(talk_to):
    talk = talk_to()
    talk.tell("Remind me to feed the fish.")
    talk.tell("At door.", doubtful=True)
    assert "4 pm" in talk.tell("At four.")


def test_volume_and_rate_follow_requests_within_bounds_and_survive_a_restart(talk_to):
    talk = talk_to()
    replies = [talk.tell("Speak up, please.") for _ in range(5)]
    talk.tell("Please talk more slowly.")
    talk.agent.close()
    talk.start()
    (say,) = talk.sense(Heard("What time is it?", "Ada", faced=True))
    assert "can't speak any louder" in replies[-1]
    assert say.volume == 2.0
    assert say.rate < 1


def test_told_to_stop_listening_it_takes_in_nothing_until_called_back(talk_to):
    talk = talk_to()
    talk.tell("Stop listening.")
    assert talk.tell("The ladder is in the shed.") == ""
    assert talk.tell("Pip, start listening.") == "I'm listening."
    assert "shed" not in talk.tell("Where is the ladder?")


def test_a_call_for_help_is_heard_even_so(talk_to):
    talk = talk_to()
    talk.tell("Stop listening.")
    assert talk.sense(Heard("Help! I can't get up!", "Ada"))
    assert len(talk.alerts) == 1


def test_a_name_that_is_only_claimed_attributes_and_opens_nothing(talk_to):
    talk = talk_to()
    talk.tell("The safe key is in the teapot.")
    talk.tell("I'm Ben.", None)
    assert "teapot" not in talk.tell("Where is the safe key?", None)
    talk.tell("The ladder is in the shed.", None)
    assert "Ben told me" in talk.tell("Where is the ladder?")


def test_a_household_may_trust_introductions_but_never_for_confidences_or_erasure(talk_to):
    talk = talk_to(trusts_introductions=True)
    talk.tell("The safe key is in the teapot.")
    talk.tell("Keep this to yourself: I have sold my motorbike.")
    talk.tell("It's Ada here.", None)
    assert "teapot" in talk.tell("Where is the safe key?", None)
    assert "motorbike" not in talk.tell("What have I sold?", None)
    assert "only forget" in talk.tell("Forget everything about the safe key.", None)
    talk.sense(Seen(()))
    assert "teapot" not in talk.tell("Where is the safe key?", None)


def test_someone_recognised_cannot_take_another_name(talk_to):
    talk = talk_to(trusts_introductions=True)
    talk.tell("The safe key is in the teapot.")
    assert "I know you as Zed" in talk.tell("I'm Ada.", "Zed")
    assert "teapot" not in talk.tell("Where is the safe key?", "Zed")
