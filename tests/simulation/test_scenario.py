import json
from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from robot_agent.config import shipped
from robot_agent.errors import InputError
from robot_agent.simulation.conditions import judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.script import Go, SetDoors, SetObject, Speak
from robot_agent.trace import AlertEvent, DockedEvent, EnteredEvent, MemoryEvent, NoticeEvent, SaidEvent, TraceEntry

USUAL = {"home": "cottage", "start": "2027-03-27 09:00", "until": "+2 12:00", "people": "{Ada: study, Ben: away}"}


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("scenario") / "day.yaml"

    def written(**keys):
        path.write_text("".join(f"{key}: {value}\n" for key, value in {**USUAL, **keys}.items()), encoding="utf-8")
        return load_scenario(path)

    return written


def test_every_example_loads(shared):
    paths = [*(shared / "scenarios").glob("*.yaml"), *shipped("sim/scenarios").glob("*.yaml")]
    assert paths
    assert all(load_scenario(path).script for path in paths)


def test_yaml_as_people_type_it(tmp_path):
    text = """Home: Cottage
START: 2027-03-27T9:00
Until: 19:00
People: {Ada: Living_Room, Ben: Away}
Guests: ben
Script:
  - {At: 18:00, Object: Stove, State: ON}
  - {at: 9:30:15, who: ADA, tell: 007}
  - {at: 10:00, who: ben, go: Lounge}
  - {at: 10:00, Block: STUDY}
Expect:
  - {Said To: ada, has: yes, between: [9:30, 18:00], At_Most: 0}
"""
    (tmp_path / "day.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    scenario = load_scenario(tmp_path / "day.yaml")
    assert scenario.people == {"Ada": "living room", "Ben": None}
    assert scenario.home.residents == {"Ada": "resident", "Ben": "guest"}
    assert [cue.step for cue in scenario.script] == [
        Speak("Ada", "007", to_robot=True),
        Go("Ben", "living room"),
        SetDoors("study", shut=True),
        SetObject("stove", "on"),
    ]
    assert scenario.expect[0].describe() == "never said to Ada, with /yes/, Sat 09:30 to 18:00"


def test_a_daily_step_keeps_its_civil_time_over_a_clock_change(load):
    scenario = load(timezone="Europe/London", script="[{at: 08:00, daily: true, restart: true}]")
    assert [cue.at.isoformat() for cue in scenario.script] == ["2027-03-28T08:00:00+01:00", "2027-03-29T08:00:00+01:00"]
    assert scenario.until - scenario.start == timedelta(days=2, hours=2)
    assert scenario.home.timezone == "Europe/London"


def test_a_home_file_is_found_beside_its_scenario(load):
    folder = load().files[0].parent
    (folder / "hut.yaml").write_text("rooms: {Study: {area: [0, 0, 3, 3], place: [2, 2]}}\ndock: {at: [1, 1]}")
    assert list(load(home="hut.yaml").home.rooms) == ["study"]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("home", "castle", "home: .*castle.*cottage"),
        ("timezone", "Mars/Olympus", "timezone: unknown time zone"),
        ("start", "09:00", "start: .*2027-02-08 07:30"),
        ("start", "2027-02-30 09:00", "start: .*not a time"),
        ("until", "08:00", "until: .*not after `start`"),
        ("until", "+9999 08:00", "until: .*at most"),
        ("people", "{Ada: kitchin}", "people: Ada: unknown room 'kitchin'; did you mean 'kitchen'"),
        ("people", "{Ada: study, ADA: study}", "people: .*name of their own"),
        ("carers", "[Zed]", "carers: unknown person 'Zed'"),
        ("expect", "[{notified: gossip}]", "unknown kind of notice"),
        ("guests", "[Zed]", "guests: unknown person 'Zed'"),
        ("script", "[{at: 10:00, who: Zed, say: Hi}]", "script, item 1: unknown person"),
        ("script", "[{at: 10:00, say: Hi}]", "needs `who`"),
        ("script", "[{at: 10:00, who: Ada}]", "needs one of"),
        ("script", "[{at: 10:00, who: Ada, say: Hi, go: study}]", "both `go` and `say`"),
        ("script", "[{at: 10:00, object: piano, state: on}]", "unknown object 'piano'"),
        ("script", "[{at: 10:00, object: stove, state: leaking}]", "unknown state 'leaking'"),
        ("script", "[{at: 10:00, battery: 80}]", "battery: .*1"),
        ("script", "[{at: 10:00, block: away}]", "unknown room 'away'"),
        ("script", "[{at: 10:00, restart: false}]", "only be true"),
        ("script", "[{at: 25:00, restart: true}]", "not a time"),
        ("script", "[{at: 08:00, restart: true}]", "outside the run"),
        ("script", "[{at: +3 08:00, daily: true, restart: true}]", "outside the run"),
        ("expect", "[{said_to: Zed}]", "expect, item 1: unknown person"),
        ("expect", "[{memory: dream}]", "unknown kind of memory"),
        ("expect", "[{said_to: Ada, has: ['(']}]", "has, item 1: .*not a regular expression"),
        ("expect", "[{docked: true, has: x}]", "no text"),
        ("expect", "[{alerted: true, declined: true}]", "about speech"),
        ("expect", "[{docked: true, between: [10:00]}]", "two times"),
        ("expect", "[{docked: true, between: [11:00, 10:00]}]", "ends before"),
        ("expect", "[{docked: true, between: [07:00, 08:00]}]", "outside the run"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(load, key, value, message):
    with pytest.raises(InputError, match=f"day.yaml: .*{message}"):
        load(**{key: value})


@given(st.sampled_from(["start", "until", "timezone", "home"]), st.text("0123456789:+-/. T\0é", max_size=20))
@example("start", "9999-12-31 23:59")
@example("until", "+99999 00:00")
def test_no_typing_gives_a_traceback(load, key, typed):
    with suppress(InputError):
        scenario = load(**{key: json.dumps(typed)})
        assert scenario.start < scenario.until


@pytest.mark.parametrize(
    ("condition", "passed"),
    [
        ("said_to: Ada", True),
        ("said_to: Ben", False),
        ("said_to: anyone, has: shouted", False),
        ("said_to: anyone, has: aloud", False),
        ("heard_by: anyone, has: aloud", True),
        ("heard_by: anyone, has: shouted", False),
        ("heard_by: Ben", True),
        ("said_to: Ada, has: [TEA, '^the']", True),
        ("said_to: Ada, has: [tea, cake]", False),
        ("said_to: Ada, lacks: [cake, tea]", False),
        ("said_to: Ada, declined: false", True),
        ("said_to: Ada, declined: true", False),
        ("entered: study, between: [09:00, 10:00]", True),
        ("entered: study, between: [10:00, 10:00]", True),
        ("entered: study, between: [10:00:01, 11:00]", False),
        ("entered: kitchen, at_most: 0", True),
        ("heard_by: Ada, at_most: 1", False),
        ("heard_by: Ada, at_most: 2", True),
        ("docked: true", True),
        ("alerted: true, has: fire", True),
        ("alerted: true, has: dose", False),
        ("notified: concern, has: dose", True),
        ("notified: summary", False),
        ("notified: anything", True),
        ("notified: anything, has: fire", False),
        ("memory: plan, has: nap", True),
        ("memory: reflection", False),
    ],
)
def test_verdicts(load, condition, passed):
    scenario = load(expect=f"[{{{condition}}}]")
    events = [
        SaidEvent("The tea is ready.", "Ada", ("Ada", "Ben"), (), False),
        SaidEvent("Shouted at a wall.", "Ben", (), (), False),
        SaidEvent("Thinking aloud.", None, ("Ada",), (), False),
        EnteredEvent("study"),
        DockedEvent(),
        AlertEvent("Fire!"),
        NoticeEvent("concern", "A dose was missed."),
        MemoryEvent(1, "plan", "Take a nap.", 2, ()),
    ]
    trace = [TraceEntry(scenario.start + timedelta(hours=1, seconds=0.6), "Pip", event) for event in events]
    assert [verdict.passed for verdict in judge(scenario.expect, trace)] == [passed]


def test_a_carer_has_that_role_and_no_other(load):
    assert load(carers="[ben]").home.residents == {"Ada": "resident", "Ben": "carer"}
    with pytest.raises(InputError, match="carers: Ben is among the `guests` too"):
        load(carers="[Ben]", guests="[Ben]")
