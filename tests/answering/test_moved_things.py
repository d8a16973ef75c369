"""A thing that has been moved many times is where it was last put."""

from contextlib import closing
from datetime import timedelta
from itertools import cycle, islice

import pytest

from robot_agent.assembly import build_agent
from robot_agent.home.layout import HomeObject, load_home
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.messages import Body, Heard, Located, Noted, ObjectState, Seen
from robot_agent.profile import Profile
from robot_agent.store.database import Store
from robot_agent.trace import SaidEvent
from tests.answering.test_answering import MONDAY, interview

PLACES = ("fruit bowl", "top drawer", "shed", "blue vase", "car", "attic", "pantry")
MOVES = list(islice(cycle(PLACES), 200))
pytestmark = pytest.mark.slow


def named(text):
    return [place for place in PLACES if place in text]


@pytest.fixture
def tell(tmp_path):
    with closing(Store(tmp_path / "memory.db", create=True)) as store, store.transaction():
        stream, minutes = open_stream(store), iter(range(10_000))

        def add(speaker, text, **fields):
            at = MONDAY + timedelta(minutes=next(minutes))
            stream.add(Draft(source=Source.TOLD, text=text, time=at, speaker=speaker, room="hall", **fields))
            return stream

        yield add


@pytest.mark.parametrize(
    ("wordings", "times"),
    [
        (["The torch is in the {}.", "I've moved the torch to the {}."], 1200),
        (["I've stuck the torch in the {} for now, by the way."], 200),
        (
            ["The torch is in the {}.", "I dropped the torch in the {}, so you know.", "Ben took the torch to the {}."],
            200,
        ),
        (["The torch is in the {}.", "The flashlight has ended up in the {}."], 200),
    ],
)
def test_the_newest_place_that_the_asker_may_hear_is_given(tell, wordings, times):
    for place, wording, speaker in islice(zip(cycle(PLACES), cycle(wordings), cycle(["Ada", "Ben", "Ben"])), times):
        tell(speaker, wording.format(place))
    stream = tell("Ben", "I've hidden the torch in my boot.", visibility=Visibility.OWNER, owner="Ben")
    reply = interview(stream, "Ada").answer("Where is the torch?")
    assert (named(reply.text), "boot" in reply.text) == ([place], False)


def test_another_persons_thing_of_the_same_name_does_not_hide_it(tell):
    for speaker in ("Ada", "Ben"):
        for place in MOVES[: 200 if speaker == "Ada" else 20]:
            stream = tell(speaker, f"I've stuck my diary in the {place} for now, by the way.")
    assert named(interview(stream, "Ada").answer("Where is my diary?").text) == [MOVES[-1]]


@pytest.mark.parametrize(
    "report",
    [
        lambda place: ObjectState("torch", f"in the {place}"),
        lambda place: Noted(f"The torch is in the {place}."),
        lambda place: Noted(f"A tag puts the torch in the {place}, going by its signal."),
    ],
)
def test_the_newest_place_that_a_sensor_reported_is_given(tmp_path, report):
    torch = HomeObject(room="hallway", states=tuple(f"in the {place}" for place in PLACES), sensor=True)
    home = load_home("cottage").model_copy(update={"objects": {"torch": torch}})
    profile = Profile.model_validate({"mind": {"plans": False, "reflects": False, "remarks_per_day": 0}})
    with closing(build_agent(profile, home, Body(), tmp_path / "memory.db", 0, has_model=False)) as agent:
        agent.step(MONDAY, [Located(1, 1, docked=True), Seen(("Ada", "Ben"))])
        # It ends where it was a moment before.
        for minute, place in enumerate([*MOVES, MOVES[-2]]):
            agent.step(MONDAY + timedelta(minutes=minute), [report(place)])
        step = agent.step(MONDAY + timedelta(hours=4), [Heard("Where is the torch?", "Ada", faced=True)])
    (said,) = (event.text for event in step.events if isinstance(event, SaidEvent))
    assert named(said) == [MOVES[-2]], said
