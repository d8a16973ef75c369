"""Turns a spoken sum into arithmetic. Words that it cannot place among the numbers leave it unread."""

import re

from robot_agent.dialogue.values import Sum
from robot_agent.locales.en.reading.numbers import in_digits
from robot_agent.locales.reading.tongue import NUMBER

_TERM = rf"({NUMBER}|that)"
_GOING_ON = r"^(?:(?:and|now|then),? )*"
# Each way of saying an operation, and the one in which it is said back.
_WORDINGS = (
    (r"(?<=[\d ])[x*\u00d7](?= ?\d)|multiplied by|lots of", " times "),
    (r" / |÷|\bover\b|shared (?:by|between)", " divided by "),
    (r"\b(?:like|um|uh|er),? ", ""),
    (r"\+|added to", " plus "),
    (r"(?<=\d) ?[-\u2212] ?(?=\d)|(?<=\d) (?:take away|less|subtract)\b", " minus "),
    (r"\^|raised to(?: the power of)?|to the power(?: of)?", " to the power of "),
    (r"to the (\d+)(?:st|nd|rd|th)(?: power)?", r"to the power of \1"),
    (r" +", " "),
    (r"percent (?:tip|discount|vat|tax|interest|service charge) (?:on|of)", "percent of"),
    (rf"(?:subtract|take away|take|deduct) {_TERM} (?:away )?(?:from|off) {_TERM}", r"\2 minus \1"),
    (rf"difference between {_TERM} and {_TERM}", r"\1 minus \2"),
    (rf"(?:multiply|times|product of) {_TERM} (?:by|and|with) {_TERM}", r"\1 times \2"),
    (rf"(?:divide|split|share) {_TERM} (?:\w+ )?(?:by|between|among|into) {_TERM}", r"\1 divided by \2"),
    (rf"times \w+ {_TERM} (?:go|fit) into {_TERM}", r"\2 divided by \1"),
    (rf"add {_TERM} to {_TERM}", r"\1 plus \2"),
    (r"(?<=\d)(?:,? and|,| add) (?=\d)", " plus "),
    (rf"\bsquare of {_TERM}", r"\1 squared"),
    (rf"(?:double|twice) {_TERM}", r"2 times \1"),
    (rf"halve {_TERM}", r"1/2 of \1"),
    (r"(?<=\d) (?:pounds|dollars|euros)\b", ""),
    (rf"{_TERM} (?:split |divided |shared )?(\d+) ways", r"\1 divided by \2"),
    (r"(?<=\d) split (?:between|among)", " divided by"),
    (rf"{_GOING_ON}(?:add|plus)(?= \S+$)", "that plus"),
    (rf"{_GOING_ON}(?:take away|subtract|minus)(?= \S+$)", "that minus"),
    (rf"{_GOING_ON}(?:times|multiply)(?: by)?(?= \S+$)", "that times"),
    (rf"{_GOING_ON}divided? by(?= \S+$)", "that divided by"),
    (r"(?:the )?(square|cube) root(?: of)?", r"the \1 root of"),
)
_AFTER = "percent|squared|cubed"
_CORE = re.compile(
    rf"(?:the (?:square|cube) root of (?:minus )?|minus |negative |that (?=plus|minus|times|divided|to the|{_AFTER}))?"
    rf"(?:\d|(?<=that )).*(?:\d|(?<=that)|(?<=\d))(?: (?:{_AFTER}))?|that (?:squared|cubed)"
)
_ARITHMETIC = (
    (r"\bthat\b", "last"),
    (r"(\d+/\d+)", r"(\1)"),
    (r"root of minus (\S+)", r"root of (-\1)"),
    (r"the square root of (\S+)", r"\1**0.5"),
    (r"the cube root of (\S+)", r"\1**(1/3)"),
    (r"(\S+) percent off(?: of)?", r"(1-\1/100) *"),
    (r"(\S+) percent on(?: top of)?", r"(1+\1/100) *"),
    (r"^(\S+) plus (\S+) percent$", r"\1*(1+\2/100)"),
    (r"^(\S+) minus (\S+) percent$", r"\1*(1-\2/100)"),
    (r"(\S+) percent", r"(\1/100)"),
    ("squared", "**2"),
    ("cubed", "**3"),
    ("to the power of", "**"),
    (r"(?<=\)) of|times", "*"),
    ("divided by", "/"),
    ("plus", "+"),
    ("minus|negative", "-"),
)
# These change a sum's meaning, and may stand outside its numbers.
_UNKNOWN_OPERATIONS = re.compile(r"\b(?:average|mean|log\w*|sine?|cos\w*|tan\w*|factorial|remainder|what percent)\b")
_MOST_CHARS = 200


def read_sum(text: str) -> Sum | None:
    """What leads up to the question may hold numbers of its own."""
    said = in_digits(text).strip(" .?!=")
    return _read(said) or _read(said[max(said.rfind(", what"), said.rfind(". what"), 0) :])


def _read(said: str) -> Sum | None:
    if len(said) > _MOST_CHARS or _UNKNOWN_OPERATIONS.search(said):
        return None
    core = _CORE.search(_rewritten(said, _WORDINGS))
    expression = _rewritten(core[0], _ARITHMETIC) if core else ""
    marks = set(expression.replace("last", "")) - set("0123456789. ")
    return Sum(expression, core[0]) if core and marks and marks <= set("+-*/()") else None


def _rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
