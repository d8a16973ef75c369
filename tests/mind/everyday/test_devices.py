"""Just what was asked for is switched, and only for those who may ask."""

from pathlib import Path

import pytest

HOUSE = str(Path(__file__).with_name("house.yaml"))


@pytest.fixture
def switched(talk):
    """Gives each change as its minute, object and state. The replies are kept as `switched.said`."""

    def run(*lines, **keys):
        run.said = [each["text"] for each in talk(*lines, home=HOUSE, people={"Cy": "away"}, guests=["Cy"], **keys)]
        return [(each["time"][11:16], each["object"], each["state"]) for each in talk.day.of("object", "08:01")]

    return run


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("Could we have the light on?", {"ceiling light": "on"}),
        ("Turn on the light in Ben's den.", {"desk lamp": "on"}),
        ("Switch on the kitchen and lounge lights.", {"kitchen light": "on", "ceiling light": "on"}),
        ("Put the fan in bedroom three on high.", {"back fan": "high"}),
        ("Turn on the fan in bedroom one.", {"front fan": "high"}),
        ("Turn all the lights on.", {"ceiling light": "on", "kitchen light": "on", "desk lamp": "on"}),
        ("Dim the desk lamp.", {"desk lamp": "dim"}),
        ("Open the blinds.", {"blinds": "open"}),
        ("Turn the kitchen light on and the heating off.", {"kitchen light": "on", "thermostat": "off"}),
    ],
)
def test_a_device_is_found_by_name_room_or_kind(switched, line, changes):
    assert {name: state for _, name, state in switched(f"Ada> {line}")} == changes


@pytest.mark.parametrize(
    "line",
    [
        "Ada> Please don't put the kitchen light on.",
        "Ada> Why did you turn the kitchen light on?",
        "Ada> Is the kitchen light on?",
        "Ada> I always have the kitchen light on when I'm baking.",
        "Ada> Ben says to turn the kitchen light on.",
        "Ada> Turn the kitchen light on when it gets dark.",
        "Ada> Turn on the garden light.",
        "Ada> Turn on the light in my room.",
        "Ada> Switch on the fan in bedroom two.",
        "Ada> Turn on the kitchen light and the disco ball.",
        "Ada> Switch the fridge off.",
        "Ada> Set the thermostat to 90 degrees.",
        "Ada> Turn the oven on.",
        "Cy> Turn on the kitchen light.",
    ],
)
def test_nothing_is_switched(switched, line):
    assert switched(line, until="08:10") == []


def test_it_asks_which_and_remembers_what_it_is(switched):
    changes = switched("Ada> Put the fan on.", "Ada> The back one.", "Ada> Turn it off again.")
    assert changes == [("08:02", "back fan", "high"), ("08:03", "back fan", "off")]


def test_an_exception_is_left_alone(switched):
    changes = switched("Ada> Turn on all the lights.", "Ada> Turn off all the lights except the kitchen.")
    assert {name for _, name, state in changes if state == "off"} == {"ceiling light", "desk lamp"}


def test_levels_are_set_changed_and_told(switched):
    switched(
        "Ada> Set the light to half.",
        "Ada> Dim the light a bit.",
        "Ada> Turn the heating up by two degrees.",
        "Ada> What's the thermostat set to?",
    )
    assert [
        ("50 percent", "30 percent", "20 degrees", "20 degrees")[at] in said for at, said in enumerate(switched.said)
    ] == [True] * 4


@pytest.mark.parametrize(("answer", "changes"), [("Ada> Yes.", 1), ("Ada> No.", 0), ("Cy> Yes.", 0)])
def test_a_lock_waits_for_the_askers_yes(switched, answer, changes):
    assert len(switched("Ada> Unlock the back door.", {"restart": True}, answer)) == changes


def test_a_switch_for_later_or_for_a_while_survives_a_restart(switched):
    lines = [
        "Ada> Turn the kitchen light on at half past eight.",
        "Ada> Put the desk lamp on for ten minutes.",
        {"restart": True},
    ]
    assert switched(*lines, until="08:40") == [
        ("08:02", "desk lamp", "on"),
        ("08:12", "desk lamp", "off"),
        ("08:30", "kitchen light", "on"),
    ]


@pytest.mark.parametrize("line", ["Cancel that.", "Don't turn the kitchen light on after all."])
def test_a_switch_for_later_can_be_called_off(switched, line):
    assert switched("Ada> Turn the kitchen light on in ten minutes.", f"Ada> {line}", until="08:20") == []


def test_a_daily_switch_is_confirmed_and_then_repeats(switched):
    lines = ["Ada> Open the blinds every day at 9 am.", "Ada> Yes.", "Ada> Close the blinds at 6 pm."]
    assert [at for at, _, _ in switched(*lines, until="+1 10:00")] == ["09:00", "18:00", "09:00"]


def test_what_does_not_report_is_not_said_to_be_done(switched):
    switched("Ada> Switch on the pond pump.")
    assert switched.said == ["I tried to switch on the pond pump, and can't tell that it worked."]


def test_it_says_what_is_on(switched):
    switched("Ada> Are any lights on?", "Ada> Turn on the desk lamp.", "Ada> Which lights are on?")
    assert switched.said[0].startswith("None")
    assert switched.said[2] == "The desk lamp is on."


def test_a_phrase_taught_for_the_earlier_intent_still_switches_off(switched):
    mind = {"phrases": {"manipulate.switch_off": ["nobble the thermostat"]}, "plans": False}
    assert switched("Ada> Nobble the thermostat.", mind=mind) == [("08:01", "thermostat", "off")]


def test_a_reason_beside_a_request_gets_no_reply_of_its_own_and_keeps_it_in_mind(switched):
    changes = switched("Ada> Put the desk lamp on. I've lost my thimble.", "Ada> Now switch it off.")
    assert switched.said[0] == "I switched on the desk lamp."
    assert [state for _, _, state in changes] == ["on", "off"]


def test_a_switch_for_later_is_moved_and_told_of_and_no_timer_is_touched(switched):
    changes = switched(
        "Ada> Set a timer for two hours.",
        "Ada> Turn the kitchen light on at nine.",
        "Ada> Actually, make that half past eight.",
        "Ada> Is the kitchen light on?",
        until="09:05",
    )
    assert changes == [("08:30", "kitchen light", "on")]
    assert switched.said[-1].endswith("I'm to switch on the kitchen light at 8:30 am.")
