"""Finds which of an object's states, or which level, some words ask for."""

from dataclasses import replace

from robot_agent.dialogue.values import Setting
from robot_agent.home.layout import HomeObject, Level
from robot_agent.locales.en.reading.numbers import first_number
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
_DELICATE = ("lock", "door", "gate", "garage", "stove", "oven", "hob", "cooker", "grill", "cooktop", "range")
_HIGHEST, _LOWEST = ("full", "max", "maximum", "highest", "brightest"), ("min", "minimum", "lowest", "dimmest")
_DIRECTIONS = {"device.up": 1, "device.down": -1}


def setting(intent: str, name: str, described: HomeObject, said: str) -> Setting:
    """`said` are the words for a state or level, if there were any."""
    kinds = [word for each in (name, *described.aliases) for word in words(each)[-1:]]
    is_delicate = bool(described.hazard) or "locked" in described.states or any(each in _DELICATE for each in kinds)
    found = Setting(name, is_delicate=is_delicate if described.confirm is None else described.confirm)
    named = [each for each in described.states if has_any(said, " ".join(words(each)))]
    # "On" is also what comes before a state: "on low".
    if named := [each for each in named if each != "on" or intent.startswith("tool") or words(said) == ["on"]]:
        return replace(found, state=max(named, key=len))
    if intent.startswith("tool"):
        return found
    if described.level and (said or intent in _DIRECTIONS):
        return _with_level(found, described, described.level, _DIRECTIONS.get(intent, 0), said)
    if first_number(said) is not None and intent != "device.down":
        return found
    return replace(found, state=_state(intent, described))


def _state(intent: str, described: HomeObject) -> str | None:
    state = next((each for each in _STATES.get(intent, ()) if each in described.states), None)
    if state is None and intent == "device.off" and described.switch_off != "never":
        return described.states[0]
    if state is None and intent == "device.up" and _state("device.down", described):
        return _state("device.on", described)
    return state


def _with_level(found: Setting, described: HomeObject, scale: Level, direction: int, said: str) -> Setting:
    (low, high), number = scale.range, first_number(said)
    if number is not None and scale.unit == "percent" and 0 < number < 1:
        number *= 100
    if has_any(said, *_HIGHEST, *_LOWEST):
        number = high if has_any(said, *_HIGHEST) else low or scale.notch / 2
    elif direction and not has_any(said, "to", "at"):
        return replace(found, change=direction * (number or scale.notch))
    if number is None:
        return found
    if scale.unit != "percent":
        return replace(found, level=number)
    state = _state("device.on" if number else "device.off", described)
    return replace(found, state=state, level=None if state and not number else number)
