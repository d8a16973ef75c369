"""The words of a sentence that carry its meaning."""

from functools import lru_cache

import snowballstemmer

from robot_agent.memory.words import words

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


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in STOP_WORDS]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads must not share one.
    return str(snowballstemmer.stemmer("english").stemWord(_BASE_FORMS.get(word, word)))


def stems(text: str) -> set[str]:
    return {stem(word) for word in content_words(text)}


def any_form(word: str) -> str:
    """A full-text expression for a word from `words`, with the irregular forms that the index's stemmer misses."""
    root = stem(word)
    forms = {word, *(each for pair in _BASE_FORMS.items() if stem(pair[1]) == root for each in pair)}
    return "(" + " OR ".join(f'"{form}"' for form in sorted(forms)) + ")"
