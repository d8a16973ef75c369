"""Trust comes with words that are typed from afar, and never with a name."""

from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest

from robot_agent.assembly import build_agent
from robot_agent.home.layout import load_home
from robot_agent.messages import Body, Heard, Outcome, Placed, Say, Seen, Status
from robot_agent.profile import Profile

QUESTION = "Where is the key?"
TYPED = Heard(QUESTION, "Operator", faced=True, remote_role="carer")
SPOKEN = Heard(QUESTION, "Operator", faced=True)


@pytest.fixture
def last_reply(tmp_path):
    """Ada says where the key is and leaves. Then the robot has these percepts, ten seconds apart."""

    def play(*percepts, roles=None):
        home = load_home("cottage").model_copy(update={"residents": {"Ada": "resident", **(roles or {})}})
        profile = Profile.model_validate({"mind": {"trusts_introductions": True, "remarks_per_day": 0}})
        told = [Seen(("Ada",)), Heard("The key is under the mat.", "Ada", faced=True), Seen(())]
        now, reply, outcomes = datetime(2027, 6, 7, 10, tzinfo=timezone.utc), "", []
        with closing(build_agent(profile, home, Body(), tmp_path / "memory.db", 0, has_model=False)) as agent:
            for percept in (*told, *percepts):
                now += timedelta(seconds=10)
                step = agent.step(now, [*outcomes, percept])
                said = [action for action in step.actions if isinstance(action, Say)]
                outcomes = [Outcome(each.id, Status.DONE) for each in said]
                reply = " ".join(each.text for each in said)
                play.noted += [getattr(event, "text", "") for event in step.events]
        assert reply
        return reply

    play.noted = []
    return play


@pytest.mark.parametrize("name", ["Operator", "Nurse Okafor"])
def test_whoever_types_from_afar_has_the_role_given_and_is_in_no_room(last_reply, name):
    assert "the mat" in last_reply(Heard(QUESTION, name, faced=True, remote_role="carer"))
    assert "I saw Ada in the living room." in last_reply.noted
    assert not [text for text in last_reply.noted if f"{name} in the" in text]


def test_the_role_may_be_a_guests(last_reply):
    assert "the mat" not in last_reply(Heard(QUESTION, "Operator", faced=True, remote_role="guest"))


def test_the_homes_own_list_comes_first(last_reply):
    assert "the mat" not in last_reply(TYPED, roles={"Operator": "guest"})


@pytest.mark.parametrize(
    "percepts",
    [
        [SPOKEN],
        [TYPED, SPOKEN],
        [SPOKEN, TYPED],
        [TYPED, Seen(("Operator",)), TYPED],
        [Placed({"Operator": load_home("cottage").rooms["hallway"].place}), TYPED],
        [Heard("My name is Operator.", faced=True), Heard(QUESTION, faced=True)],
        [TYPED, Heard("My name is Operator.", faced=True), Heard(QUESTION, faced=True)],
    ],
)
def test_someone_here_who_has_or_claims_the_name_is_a_guest(last_reply, percepts):
    assert "the mat" not in last_reply(*percepts)
