"""Finds which of an object's states, or which level, some words ask for."""

from dataclasses import replace

from robot_agent.dialogue.values import Setting
from robot_agent.home.layout import HomeObject, Level
from robot_agent.locales.reading.tongue import Tongue
from robot_agent.memory.words import has_any, words

# The names that a home may give to the state that each intent asks for, the likeliest first.
_STATES = {
    "device.on": ("on", "running", "heat", "auto", "medium", "bright", "high", "low"),
    "device.off": ("off", "standby"),
    "device.up": ("bright", "high"),
    "device.down": ("dim", "dimmed", "low"),
    "device.lock": ("locked",),
    "device.unlock": ("unlocked",),
    "manipulate.open": ("open", "opened", "up"),
    "manipulate.close": ("closed", "shut", "down"),
}
# As a home's file names them, in English. A locale's cues have the rest.
_DELICATE = {"lock", "door", "gate", "garage", "stove", "oven", "hob", "cooker", "grill", "cooktop", "range"}
_DIRECTIONS = {"device.up": 1, "device.down": -1}


def setting(tongue: Tongue, intent: str, name: str, described: HomeObject, said: str) -> Setting:
    """`said` are the words for a state or level, if there were any."""
    kinds = [word for each in (name, *described.aliases) for word in words(each)[-1:]]
    is_delicate = bool(described.hazard) or "locked" in described.states or not _DELICATE.isdisjoint(kinds)
    is_delicate |= any(word.endswith(tongue.cues["delicate"]) for word in kinds if tongue.cues["delicate"])
    found = Setting(name, is_delicate=is_delicate if described.confirm is None else described.confirm)
    # "On" is also what comes before a state: "on low".
    is_plain = intent.startswith("tool") or len(words(said)) == 1
    spoken = " ".join(word for word in words(said) if is_plain or word not in tongue.cues["before_a_state"])
    if named := [each for each in described.states if has_any(spoken, *tongue.words_for_state(each))]:
        return replace(found, state=max(named, key=len))
    if intent.startswith("tool"):
        return found
    if described.level and (said or intent in _DIRECTIONS):
        return _with_level(tongue, found, described, described.level, _DIRECTIONS.get(intent, 0), said)
    if tongue.first_number(said) is not None and intent != "device.down":
        return found
    return replace(found, state=_state(tongue, intent, described))


def _state(tongue: Tongue, intent: str, described: HomeObject) -> str | None:
    names = (name for each in _STATES.get(intent, ()) for name in (each, *tongue.words_for_state(each)))
    state = next((each for each in names if each in described.states), None)
    if state is None and intent == "device.off" and described.switch_off != "never":
        return described.states[0]
    if state is None and intent == "device.up" and _state(tongue, "device.down", described):
        return _state(tongue, "device.on", described)
    return state


def _with_level(
    tongue: Tongue, found: Setting, described: HomeObject, scale: Level, direction: int, said: str
) -> Setting:
    (low, high), number = scale.range, tongue.first_number(said)
    if number is not None and scale.unit == "percent" and 0 < number < 1:
        number *= 100
    if tongue.has(said, "highest") or tongue.has(said, "lowest"):
        number = high if tongue.has(said, "highest") else low or scale.notch / 2
    elif direction and not tongue.has(said, "to_a_level"):
        return replace(found, change=direction * (number or scale.notch))
    if number is None:
        return found
    if scale.unit != "percent":
        return replace(found, level=number)
    state = _state(tongue, "device.on" if number else "device.off", described)
    return replace(found, state=state, level=None if state and not number else number)
