"""Puts a question in the plain form that can be matched against memories."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from robot_agent.locales.en.answering.cues import DAY_WORDS, INTENT
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.pronouns import named
from robot_agent.locales.en.wording.sentences import AUXILIARIES, WH_WORDS, bare, capitalised, is_participle, tidy
from robot_agent.locales.en.words.stemming import STOP_WORDS
from robot_agent.memory.words import has_any, mentions, whole_name, words

_MAX_CHARS = 500
_LEAD_IN = re.compile(
    r"^(?:.{0,80}?[,.] )?(?:(?:(?:do|did|would|can) )?(?:you )?(?:happen to )?(?:know|remember|recall|hear|say)"
    r"|(?:(?:do you )?have (?:you )?)?(?:got )?any (?:idea|clue)|(?:tell|remind) (?:me|us)(?: again)?|let me know"
    r"|i(?: wonder| was wondering|'m wondering| forget| forgot|'ve forgotten| have forgotten"
    r"| (?:can't|don't) (?:remember|recall)|(?: want| need| would like|'d like) to know)"
    r"|(?:does|did|has) (?:\w+ ){1,2}(?:know|say|said|mention\w*|t[eo]l[ld] you))"
    rf"[\s,]+(?=(?:{WH_WORDS}|if|whether)\b)",
    re.IGNORECASE,
)
_PUT = "put|leave|left|keep|kept|hide|hidden|store|stored|park|parked|stash|stashed|move|moved|find|see|seen"
# Each turns one way of asking into a plainer one.
_REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (rf"^({WH_WORDS})'?s\b(?!e)", r"\1 is"),
        (rf"^({WH_WORDS})'(?:d|re)\b", lambda match: f"{match[1]} {'did' if match[0][-1] == 'd' else 'are'}"),
        (r"^whereabouts\b|^(?:in )?(?:which|what) (?:room|place)\b", "Where"),
        (r"\b(?:on earth|exactly|the hell|by any chance|again$|anywhere$) ?", ""),
        (r",? (?:any ideas?|do you know|can you remember|have you seen (?:it|them))$", ""),
        (rf"^(?!(?:{WH_WORDS}|{AUXILIARIES})\b)(.+), (?:right|(?:{AUXILIARIES})(?:n't)? \w+)$", r"Is it so that \1"),
        (r"^is it true that ", "Is it so that "),
        (r"^(?:did|do) you know (?:that )?there(?: is|'s| will be) (?:going to be )?", "Any news of "),
        (r"^(?:did you hear|have you heard) (?:about|of) (?=the |an? )", "Any news of "),
        (r"^i (?:need|want|can't find|'ve lost) (.+?)[,.]? where (is|are) (?:it|they)$", r"Where \2 \1"),
        (r"^(?:(?:have|has) (?:you|anyone|anybody) seen|did you see|i can't find|i'm looking for) ", "Where is "),
        (r"^(.+?) (?:did|does) \w+ (?:say|tell you)(?: that)? (?!about|to\b|\w+$|this|last|on\b|earlier)", r"\1 "),
        (rf"^where (?:\w+ ){{1,3}}?(?:last )?(?:{_PUT}) (?!for\b|to\b|in\b|at\b)(?=\w)", "Where is "),
        (r"^where (?:has|have|did) (.+?) (?:got to|get to|ended up|end up|disappeared to)$", r"Where is \1"),
        (r"^what (?:did|have|has) \w+ (?:do|done) with ", "Where is "),
        (r"^(?:tell|give|remind) me (?:of )?(?=(?:the|my|our|\w+'s) )", "What is "),
        (r"^(?:what|when) is the (?:date|day|time|deadline|due date) (?:of|for) ", "When is "),
        (r"^what is (?:wrong|the matter|the problem) with ", "Any news of "),
        (
            r"^how (?:is|are) (?=the |my |our |\w+'s )(.+?)(?: doing| going| getting on| coming along)$",
            r"Any news of \1",
        ),
        (r"^how (?:is|are) ((?:my|our|\w+'s) \w+)$", r"Any news of \1"),
        (r"^(?:did (?:i|we) miss anything|what (?:did|have) (?:i|we) miss(?:ed)?)\b.*", "Any news"),
        (r"^who (?:told you|said \w+|mentioned)(?: about)? (?=the |my |our |\w+'s )", "Any news of "),
    )
]
_TOPICAL = re.compile(
    r"^(?:(?:what (?:did|has|have|does)|did|has) (?P<teller>.+?) (?:say|said|tell (?:you|me)|told you|mention(?:ed)?)"
    r"(?: to you)?(?: anything)?"
    r"|(?:what )?(?:do|did|have) (?:you|we) (?:know|remember|heard?|learn(?:ed|t)?)(?: anything)?"
    r"|what can you tell me|tell me(?: more)?|(?:is there |have you heard )?any(?:thing| news| word| updates?)"
    r"|what (?:is|has) (?:new|the (?:news|latest)|happening|going on|up)|what (?:has )?happened)"
    r"(?: (?:about|on|of|with|to|from) (?P<topic>.+)|(?P<rest> today| yesterday| earlier| this \w+| last \w+)?$)",
    re.IGNORECASE,
)
# These shape a question, but the memory that answers it need not hold them.
_FRAME = senses(
    """
    tell say know remember mention time day date kind sort type name called get go come put keep last now currently
    days lately recently supposed meant need happen due arrive next expect scheduled planned planning usually normally
    one thing actually gonna take place held many long often old back
    """
)
_KIND_ASKED = re.compile(
    rf"^(?:what|which|how many|how much) (?:(?:kind|sort|type)s? of )?(?!(?:{AUXILIARIES})\b)"
    rf"((?:[\w-]+ ){{1,2}}?)(?:{AUXILIARIES})\b",
    re.IGNORECASE,
)
_PRONOUNS = frozenset({"it", "he", "she", "they", "him", "her", "them", "his", "their"})
_DONE = re.compile(
    rf"(?:(?:{WH_WORDS})(?: \w+)?? )?(?:did|ha[sd]|have|was|were)(?:n't)?\b"
    r"|is it so that .+? \w+ed\b|who (?!is|are|will)",
    re.IGNORECASE,
)
_OF_WORDS = senses("ask remind reminder tell say plan promise want need mention")
_UNITS = ("time", "day", "date", "month", "year", "night", "evening")
_HISTORY = re.compile(r"\b(?:before(?: that)?$|used? to|previously|originally|at first)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Question:
    """`text` has the asker's name for "I". `word` is "where", "when", "amount" and so on, or empty for yes or no.

    `keys` are the senses that an answer must speak of. `kind` is what sort of thing the answer is, which it need not
    say: "colour" in "What colour is it?". An open question has a `topic`, or a `teller` whose words it asks for.
    """

    text: str
    word: str
    people: tuple[str, ...]
    keys: frozenset[str]
    kind: frozenset[str]
    topic: str | None
    teller: str | None
    refers_back: bool

    def has(self, *any_of: str) -> bool:
        return has_any(self.text, *any_of)

    @property
    def asks_what_was_done(self) -> bool:
        return bool(_DONE.match(self.text)) and not INTENT.search(self.text) and not _OF_WORDS & senses(self.text)


def read_question(spoken: str, asker: str | None, names: Collection[str]) -> Question:
    text = _spelled(_direct(spoken), names)
    text = named(text, asker) if asker else text
    known = list(dict.fromkeys([*names, *filter(None, [asker])]))
    topic = teller = None
    if topical := _TOPICAL.match(text.replace(f"ell {asker}", "ell me")):
        teller = topical["teller"] if topical["teller"] in known else None
        topic = topical["topic"] or ("" if teller else topical["teller"] or "")
    matter = text if topic is None else topic
    people = tuple(sorted((name for name in known if mentions(matter, name)), key=matter.find))
    word, kind = _asked_for(text), _KIND_ASKED.match(text)
    keys = senses(_HISTORY.sub("", DAY_WORDS.sub("", whole_name("this week").sub("", matter))))
    keys -= _FRAME | senses(" ".join(people))
    kind_keys = senses(kind[1]) & keys if kind and word != "amount" else frozenset()
    tokens = words(text)
    has_pronoun = bool(_PRONOUNS.intersection(words(text.removeprefix("Is it so that"))))
    has_pronoun = has_pronoun or tokens[-1:] in (["that"], ["there"], ["this"])
    return Question(
        text=f"{capitalised(text)}?",
        word=word,
        people=people,
        keys=keys - kind_keys,
        kind=kind_keys,
        topic=topic,
        teller=teller,
        refers_back=topic is None and not people and (has_pronoun or not (keys or DAY_WORDS.search(text))),
    )


def as_claim(question: str, answer: str = "") -> str:
    """The statement that `answer` makes of a question. Rough, but an entailment model reads past the grammar."""
    text = question.rstrip("?")
    parts = re.match(rf"((?:\w+ )?(?:{WH_WORDS})\b(?: [\w-]+){{0,4}}? |)({AUXILIARIES})(?:n't)? (.+)", text, re.I)
    if not parts or (text.lower().startswith("who ") and len(parts[1].split()) > 1):
        return re.sub(rf"^(?:(?:what|which) (?:time|day|date)|{WH_WORDS})\b", lambda _: answer, text, flags=re.I)
    asked, auxiliary, rest = parts[1], parts[2].lower(), parts[3].split()
    verb = next(
        (at for at, word in enumerate(rest) if word in ("been", "be", "got", "due") or is_participle(word)), None
    )
    if asked.lower().startswith(("who", "what", "which")) and (verb == 0 or (auxiliary in ("has", "had") and not verb)):
        return " ".join([answer, auxiliary, *rest])
    if auxiliary not in ("do", "does", "did"):
        after_subject = len(rest) if asked else 1 + (rest[0].lower() in STOP_WORDS or rest[0].endswith("'s"))
        rest.insert(verb or after_subject, auxiliary)
    return " ".join([*rest, answer]).removeprefix("it so is that ").strip()


def _direct(spoken: str) -> str:
    """ "Do you know where the tape is?" is "where is the tape"."""
    text, was_indirect = _LEAD_IN.subn("", bare(tidy(spoken)[:_MAX_CHARS]))
    if was_indirect and text.lower().startswith(("if ", "whether ")):
        clause = text.split(" ", 1)[1]
        text, turned = re.subn(rf"^(.+?) ({AUXILIARIES})\b", r"\2 \1", clause, count=1)
        text = text if turned else f"did {clause}"
    elif was_indirect:
        opening = rf"(?:what|which) (?:time|day|date|colou?r)|how (?:much|many|old|long|often)|{WH_WORDS}"
        if not re.match(rf"(?:{opening})(?:'s| (?:{AUXILIARIES}))\b", text, re.IGNORECASE):
            text = re.sub(rf"^({opening}) (.+?) (is|are|was|were|will)\b", r"\1 \3 \2", text, flags=re.IGNORECASE)
    for pattern, plain in _REWORDINGS:
        text = pattern.sub(plain, text).strip()  # type: ignore[call-overload]
    return text


def _spelled(text: str, names: Collection[str]) -> str:
    """Speech has no capitals, and may lose an apostrophe. A first name stands for the one full name that has it."""
    for name in names:
        ending = "(s(?= ))?" if f"{name.lower()}s" not in map(str.lower, names) else "()"
        text = whole_name(name, ending).sub(partial(_respelled, name), text)
        first = name.partition(" ")[0]
        if not mentions(text, name) and sum(each.partition(" ")[0] == first for each in names) == 1:
            text = (
                text if first == name else whole_name(first, "()(?! (?-i:[A-Z]))").sub(partial(_respelled, name), text)
            )
    return text


def _respelled(name: str, match: re.Match[str]) -> str:
    return f"{name}'s" if match[1] else name


def _asked_for(text: str) -> str:
    if text.lower().partition(" ")[0].replace("can't", "can").removesuffix("n't") in AUXILIARIES.split("|"):
        return ""
    if has_any(text, "how soon", *(f"{word} {unit}" for word in ("what", "which") for unit in _UNITS)):
        return "when"
    if has_any(text, "how much", "how many", "how old", "how long", "how often", "how far"):
        return "amount"
    return next((word for word in words(text) if word in WH_WORDS.split("|")), "")
