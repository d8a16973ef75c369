"""What a plain statement settles, such as where Ada's passport is, so that a later one can replace it.

A wrong replacement would hide a true memory. So only a single, certain clause about one definite thing has a matter.
"""

import re

from robot_agent.locales.en.words.periods import WEEKDAY
from robot_agent.locales.en.words.stemming import stem, stems
from robot_agent.memory.lexicon import Matter
from robot_agent.memory.words import has_any, words

_LONGEST_CHARS = 160
_OPENING = re.compile(r"^(?:(?:actually|oh|ok|okay|no|sorry|wait|well|by the way|correction|update)[,:] |now )+")
_UNSETTLED = re.compile(
    r"[?;\"]|[.!,] |n't\b|\b(?:not|no|never|if|maybe|perhaps|probably|might|may|could|should|would|will|think|guess|"
    r"said|says|also|too|another|other|some|one of|and|or|but|because|when|while|that|which|who|usually|sometimes|"
    r"often|always|used|ago|last|yesterday|once|as well|every|during)\b"
)
_CHANGE = ("now", "instead", "actually", "moved", "changed", "rescheduled", "postponed", "correction")
_FILLER = re.compile(r"\b(?:now|instead|actually|just|currently|back) | (?:now|instead)$")
_THING = r"(?P<owner>my|our|the|\w+(?='s))(?:'s)? (?P<thing>(?:[\w'-]+ ){0,3}?[\w-]+)"
_PLACE = r"(?:in|into|inside|on|onto|under|behind|beside|next to|at) (?:top of )?(?:the|my|our|\w+'s) (?P<value>.+)"
_MOVED_TO = r"to (?:the|my|our|\w+'s) (?P<value>.+)"
_IS = r"(?: is| are|'s)"
_WAS_MOVED = r" (?:has |have |was |is )?(?:been )?(?:moved|changed|rescheduled|postponed)"
_DAY = rf"(?P<value>(?:next |this )?(?:{WEEKDAY})\b.*)"
_CLOCK = r"(?P<value>\d\d?(?:[:.]\d\d)? ?(?:am|pm|o'clock)?)"
_FORMS = [
    (aspect, re.compile(form))
    for aspect, form in (
        ("day", rf"{_THING}(?:{_IS}(?: on)?|{_WAS_MOVED} to) {_DAY}"),
        ("hour", rf"{_THING}(?:{_IS} at|{_WAS_MOVED} to) {_CLOCK}"),
        ("place", rf"{_THING}{_IS} {_PLACE}"),
        ("place", rf"(?:i|we)(?:'ve| have)? (?:put|left|moved|hid|hidden|hung|keep) {_THING} {_PLACE}"),
        ("place", rf"(?:i|we)(?:'ve| have)? moved {_THING} {_MOVED_TO}"),
        ("place", rf"{_THING}{_WAS_MOVED} {_MOVED_TO}"),
        ("value", rf"{_THING}(?: is|{_WAS_MOVED} to) (?P<value>.+)"),
        ("value", rf"(?:i|we)(?:'ve| have)? changed {_THING} to (?P<value>.+)"),
    )
]
_NO_PLACE = re.compile(
    r"(?:\w+ )?(?:way|mend|blink|mood|phone|news|know|clear|wrong|right|red|running|mind|list|name|team|board|"
    rf"committee|choir|band|army|navy|morning|afternoon|evening|weekend|end|start|\d+\w*|{WEEKDAY})\b"
)
# "The keys are in the bowl" replaces. "My friends are in the choir" and "my cousin is in the north" may be of others.
_ONE_OF_SEVERAL = stems("friend cousin sister brother son daughter aunt uncle colleague neighbour neighbor kid child")
_HAVE_A_CODE = ("password", "passcode", "code", "pin", "number", "address", "email", "dose", "postcode")
_REMARK = re.compile(r"(?:very|so|really|quite|hard|easy|long|short|new|old|wrong|secret|written|the same|\w+ing)\b")


def matter_of(text: str, speaker: str | None) -> Matter | None:
    if len(text) > _LONGEST_CHARS:
        return None
    plain = " ".join(text.casefold().replace("\u2019", "'").split()).rstrip(".!")
    clause = _FILLER.sub("", _OPENING.sub("", plain))
    if _UNSETTLED.search(clause):
        return None
    for aspect, form in _FORMS:
        match = form.fullmatch(clause)
        if match and _settles(aspect, match["thing"], match["value"], has_any(plain, *_CHANGE)):
            owner = {"my": speaker and speaker.casefold(), "our": "the"}.get(match["owner"], match["owner"])
            thing = " ".join(stem(word) for word in words(match["thing"].replace("-", "")) if word != "new")
            return Matter(f"{owner}|{thing}|{aspect}", frozenset(words(match["value"]))) if owner else None
    return None


def _settles(aspect: str, thing: str, value: str, is_a_change: bool) -> bool:
    if aspect == "place":
        return not _NO_PLACE.match(value) and not stems(thing.split()[-1]) & _ONE_OF_SEVERAL
    if aspect == "value":
        is_a_value = not _REMARK.match(value) and not re.match(r"(?:in|on|at|under|behind|with|for|from) ", value)
        is_a_code = has_any(thing.split()[-1].rpartition("-")[2], *_HAVE_A_CODE) and (
            is_a_change or bool(re.search(r"\d|^\S+$", value))
        )
        return is_a_value and (is_a_code or thing.startswith(("favourite ", "favorite ")))
    return True


def replaces(later: Matter, later_text: str, earlier: Matter) -> bool:
    """Saying the same again replaces nothing. A class may be on two days, so a time needs words of change."""
    is_a_time = later.key.endswith(("|day", "|hour"))
    return not later.value <= earlier.value and (not is_a_time or has_any(later_text, *_CHANGE))
