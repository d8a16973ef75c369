"""The words of a sentence that carry its meaning."""

import re
from functools import lru_cache

import snowballstemmer

_STOP_WORDS = """
a about after again all also am an and any anybody anyone anything are aren as at be because been before being both
but by can could couldn d did didn do does doesn doing don done each else ever for from had hadn has hasn have haven
having he her here hers herself him himself his how i if in into is isn it its itself just ll m me might mine much
must my myself no nor not now of off oh ok okay on once only or our ours out over please re really s shall she
should shouldn so some somebody someone something still such t than that the their theirs them then there these they
this those to too up us ve very was wasn we well were weren what when where which while who whom whose why will with
won would wouldn yes yet you your yours
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
OF_SELF = ("i", "my", "me", "we", "our")
OF_HEARER = ("you", "your")
_IRREGULAR = """
ate:eat eaten:eat became:become began:begin bought:buy broke:break broken:break brought:bring built:build came:come
caught:catch children:child chose:choose drank:drink drew:draw driven:drive drove:drive fed:feed fell:fall felt:feel
flew:fly forgot:forget found:find gave:give given:give goes:go gone:go got:get grew:grow heard:hear held:hold hid:hide
hidden:hide hung:hang kept:keep knew:know left:leave lent:lend lost:lose made:make met:meet paid:pay ran:run rang:ring
rode:ride said:say sang:sing sat:sit saw:see seen:see sent:send slept:sleep sold:sell spent:spend spoke:speak swam:swim
taken:take taught:teach thought:think threw:throw told:tell took:take went:go woke:wake wore:wear written:write
wrote:write
"""
_BASE_FORMS = dict(pair.split(":") for pair in _IRREGULAR.split())
_ALSO_WORDS = """
amber april art august bill bob chase daisy dawn drew faith frank grace grant guy heather holly hope iris ivy jack joy
june lily mark max may nick olive pat penny poppy ray rich rob robin rose ruby sky sue summer violet will
"""
_NAMES_THAT_ARE_WORDS = frozenset(_ALSO_WORDS.split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def has_any(text: str, *wanted: str) -> bool:
    """Whether one of these lower-case words, or runs of words, is in `text`."""
    said = f" {' '.join(words(text))} "
    return any(f" {each} " in said for each in wanted)


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in STOP_WORDS]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads must not share one.
    return str(snowballstemmer.stemmer("english").stemWord(_BASE_FORMS.get(word, word)))


def stems(text: str) -> set[str]:
    return {stem(word) for word in content_words(text)}


@lru_cache(maxsize=1000)
def whole_name(name: str, ending: str = "") -> re.Pattern[str]:
    """Matches `name` as whole words, in any letter case. `ending` is a pattern for what follows it."""
    return re.compile(rf"(?<!\w){re.escape(name)}{ending}(?!\w)", re.IGNORECASE)


def mentions(text: str, name: str) -> bool:
    return whole_name(name).search(text) is not None


def names(text: str, name: str) -> bool:
    """Like `mentions`, but a rose is not Rose, and "will you" is not Will."""
    if name.casefold() not in _NAMES_THAT_ARE_WORDS:
        return mentions(text, name)
    return re.search(rf"\b{name.title()}\b(?! (?:I|you|we|he|she|it|they)\b)", text) is not None


def any_form(word: str) -> str:
    """A full-text expression for a word from `words`, with the irregular forms that the index's stemmer misses."""
    root = stem(word)
    forms = {word, *(each for pair in _BASE_FORMS.items() if stem(pair[1]) == root for each in pair)}
    return "(" + " OR ".join(f'"{form}"' for form in sorted(forms)) + ")"
