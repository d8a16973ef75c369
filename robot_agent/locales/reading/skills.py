"""Recognises requests for the user's own skills, and finds their arguments."""

import re
from collections.abc import Mapping
from datetime import datetime

from pydantic import JsonValue

from robot_agent.civil_time import Zone
from robot_agent.dialogue.reading import Context, Slots
from robot_agent.dialogue.timing import When
from robot_agent.locales.reading.names import Names
from robot_agent.locales.reading.taught import likest
from robot_agent.locales.reading.tongue import A_NUMBER, Tongue
from robot_agent.memory.words import has_any, words
from robot_agent.skills.custom import Argument, SkillSettings

_ALIKE = 0.7
_TIMED = ("duration", "time")


class Skills:
    def __init__(self, tongue: Tongue, skills: Mapping[str, SkillSettings], names: Names, zone: Zone) -> None:
        self._tongue, self._skills, self._names, self._zone = tongue, skills, names, zone
        phrases = [([(name, "")], name) for name in skills]
        phrases += [(skill.pieces_of(phrase), name) for name, skill in skills.items() for phrase in skill.phrases]
        self._templates = [(_template(pieces), name) for pieces, name in phrases if any(gap for _, gap in pieces)]
        self._phrases = [(" ".join("".join(text for text, _ in pieces).split()), name) for pieces, name in phrases]

    def read(self, text: str, slots: Slots, context: Context) -> Slots | None:
        """`slots` are those that the words were read with so far."""
        if not self._skills:
            return None
        untimed = self._tongue.find_when(text, context.now)[1]
        fitting = (
            (name, template.fullmatch(self._tongue.bare(each).strip(" .?!")))
            for template, name in self._templates
            for each in (text, untimed)
        )
        name, spans = next(((name, found.groupdict()) for name, found in fitting if found), (None, {}))
        if (
            name := name
            or likest(self._tongue, self._tongue.bare(untimed), self._phrases, _ALIKE)
            or self._by_its_frame(untimed)
        ) is None:
            return None
        declared, values = self._skills[name].arguments, {}
        for key, argument in declared.items():
            # Of two of a type, only a phrase can say which is which.
            is_alone = (
                sum((each.type, each.choices) == (argument.type, argument.choices) for each in declared.values()) == 1
            )
            if key in spans:
                values[key] = self._value(argument, spans[key], context, is_whole=True)
            elif is_alone:
                values[key] = self._value(
                    argument, text if argument.type in _TIMED else untimed, context, is_whole=False
                )
        is_spent = any(each.type in _TIMED for each in declared.values()) or any(
            self._tongue.find_when(each, context.now)[0] for each in spans.values()
        )
        return Slots(
            what=name,
            when=When() if is_spent else slots.when,
            condition=slots.condition,
            arguments={key: value for key, value in values.items() if value is not None},
        )

    def argument(self, skill: str, name: str, words: str, context: Context) -> JsonValue:
        return self._value(self._skills[skill].arguments[name], words, context, is_whole=True)

    def _by_its_frame(self, text: str) -> str | None:
        """Values make a sentence less like the phrase that it follows."""
        choices = {
            word
            for skill in self._skills.values()
            for each in skill.arguments.values()
            for word in words(" ".join(each.choices))
        }
        frame = " ".join(
            word
            for word in words(A_NUMBER.sub("", self._tongue.in_digits(self._tongue.bare(text))))
            if word not in choices
        )
        return likest(self._tongue, frame, [each for each in self._phrases if self._skills[each[1]].arguments], _ALIKE)

    def _value(self, argument: Argument, text: str, context: Context, *, is_whole: bool) -> JsonValue:
        """With `is_whole`, all of `text` is about this argument."""
        if argument.choices:
            named = [
                each
                for each in argument.choices
                if has_any(self._tongue.in_digits(text), " ".join(words(self._tongue.in_digits(each))))
            ]
            return max(named, key=len, default=None)
        if argument.type in _TIMED:
            when = (
                self._tongue.read_when(text, context.now) if is_whole else self._tongue.find_when(text, context.now)[0]
            )
            return None if when.unread else _timed(argument, when, context.now, self._zone)
        if argument.type == "room":
            room = self._names.room(text, context) if is_whole else self._names.room_in(text, context)
            return room.known if room else None
        if argument.type == "person":
            people = self._names.people(text, context) if is_whole else self._names.people_in(text, context)
            return next((each.known for each in people if each.known), None)
        if argument.type == "text":
            return text.strip(" ,") if is_whole else None
        number = self._tongue.first_number(text)
        if number is None or not argument.holds(number):
            return None
        return int(number) if number.is_integer() else None if argument.type == "integer" else number


def _timed(argument: Argument, when: When, now: datetime, zone: Zone) -> JsonValue:
    if argument.type == "duration":
        length = when.lasting or when.delay
        return length.total_seconds() if length and argument.holds(length.total_seconds()) else None
    schedule = when.schedule(now, zone)
    return schedule.first(zone).isoformat() if schedule else None


def _template(pieces: list[tuple[str, str]]) -> re.Pattern[str]:
    parts = [each for text, gap in pieces for each in (*words(text), *[f"(?P<{gap}>.{{1,200}}?)"] * bool(gap))]
    return re.compile(r"\W+".join(parts), re.IGNORECASE)
