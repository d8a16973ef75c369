"""Small signs in a sentence: that it gives a time, a place or an amount, that it doubts, denies or revises."""

import re
from datetime import date

from robot_agent.locales.times.words import WEEKDAY_NAMES

MONTHS = (
    r"january|february|march|april|(?<=in )may|(?<=of )may|may(?= \d)|june|july|august|september|october|november"
    r"|december"
)
_DAYS = "|".join(WEEKDAY_NAMES).lower()
_NUMBER = (
    r"\d+\w*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty"
    r"|seventy|eighty|ninety|hundred|thousand|half|quarter|dozen"
)
_ORDINAL = r"first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th"
_SEASON = "spring|summer|autumn|winter|christmas|easter"
_DAYS_AHEAD = dict.fromkeys(("today", "tonight", "this morning", "this afternoon", "this evening"), 0)
_DAYS_AHEAD |= {"tomorrow": 1, "yesterday": -1, "last night": -1}


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


DAY_WORDS = _words(
    rf"(?:(?:on|this|next|last|for) )?(?:{_DAYS}|today|tomorrow|yesterday|tonight|(?:at the )?weekend)"
    r"(?: (?:morning|afternoon|evening|night))?|this (?:morning|afternoon|evening)|last night"
)
TIME = _words(
    rf"(?:{_DAYS}|morning|afternoon|evening|night|day|week|weekend|fortnight|month|year|hour|minute)s?|{MONTHS}|{_SEASON}"
    rf"|today|tomorrow|yesterday|tonight|noon|midday|midnight|\w+time|daily|weekly|soon|later|ago|o'clock|\d+[:./]\d+"
    rf"|(?:at|by|until|till|from|around|about|before|after|past) (?:{_NUMBER})|the (?:{_ORDINAL}|\d+(?:st|nd|rd|th))"
    r"|\d+ ?[ap]\.?m|(?:19|20)\d\d|(?:before|after) \w+|(?:at|with) (?:breakfast|lunch|dinner)|when"
)
CLOCK = _words(
    rf"(?:at|by|until|till) (?:(?:a )?(?:{_NUMBER}) (?:past|to) )?(?:{_NUMBER})(?:[:. ](?:{_NUMBER}))?"
    r"|\d+(?:st|nd|rd|th)"
)
PLACE = _words(
    r"(?:in|into|inside|on|onto|at|to|under|underneath|beneath|behind|beside|by|near|outside|above|below|between|with"
    rf"|from|over|down|up|round|against|next) (?!(?:the )?(?:{_DAYS}|{MONTHS}|{_SEASON}|{_ORDINAL}|morning|afternoon"
    r"|evening|week|weekend|month|year|night|noon)s?\b"
    rf"|(?:{_NUMBER})\b(?! (?-i:[A-Z]))|(?:be|have|do|get|go|buy|find|make|take|see)\b)\w+"
    r"|upstairs|downstairs|outside|next door|abroad"
)
AMOUNT = _words(rf"{_NUMBER}|once|twice|every|daily|weekly|few|couple|free|an? (?:hour|day|week|fortnight|month|year)")
DOUBT = _words(
    r"might|maybe|perhaps|may(?! \d)(?<!in may)(?<!of may)|possibly|probably|could|thinks?|thinking|guess|hopes?|hoping"
    r"|unsure|not sure|if|whether|apparently|considering|seems?"
)
INTENT = _words(
    r"(?:needs?|ha(?:ve|s)|got|ought|going|wants?|plan(?:s|ning)?|mean(?:s|ing)?|about|supposed|hop(?:es?|ing)) to"
    r"|gonna|must|should|will|\w+'ll"
)
DENIAL = _words(r"\w+n't|not|never|no|nobody|nothing|none|neither|cannot|without")
REVISION = _words(
    r"now|instead|actually|after all|any ?more|no longer|(?:mov|chang|switch|reschedul|postpon|delay|cancell?|stopp)ed"
    r"|called off|is off|put (?:back|off)|pushed back|brought forward|meant|correction|lost|sold|found|took|taken"
    r"|thr[eo]wn? (?:\w+ )?(?:out|away)|g[ai]ven? (?:\w+ )?(?:away|back|up)|returned|quit"
    r"|change of plan|scratch that|brought (?:\w+ ){0,2}back"
)
CALLED_OFF = _words(
    r"cancell?ed|cancell?ing|call(?:ed|ing) (?:\w+ )?off|(?:is|are|'s) off|postponed|scrapped|lost|sold|missing"
)
RELATION = (
    r"(?:\w+-in-law|(?:grand|step|god)?(?:mother|father|son|daughter|child|children|parent)|brother|sister|mum|mom|dad"
    r"|aunt\w*|uncle|cousin|niece|nephew|wife|husband|partner|\w*friend|neighbou?r|colleague|boss|teacher|gran\w*|kid)s?"
)
RELATIVE = re.compile(rf"\b{RELATION}\b", re.IGNORECASE)
# Inside a sentence, a capital marks a name.
NAME = re.compile(r"(?<= )[A-Z][a-z]+")
# Leans on something said before. The "it" of "it's raining" is taken for one too, which costs little.
ANAPHOR = _words(r"it|its|they|them|he|she|him|that one|(?<=^)that|(?<=make )that")


def weekdays_meant(text: str, said_on: date) -> frozenset[int]:
    """The days of the week that `text` speaks of, Monday being 0. The same day has one number however it is put."""
    text = text.lower()
    days = {number for number, name in enumerate(WEEKDAY_NAMES) if name.lower() in text}
    days |= {5, 6} if "weekend" in text else set()
    if "day after tomorrow" in text:
        days.add((said_on.weekday() + 2) % 7)
        text = text.replace("day after tomorrow", "")
    return frozenset(days | {(said_on.weekday() + ahead) % 7 for said, ahead in _DAYS_AHEAD.items() if said in text})
