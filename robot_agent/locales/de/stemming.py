"""The stems of German words, with compounds taken apart: "Ersatzschlüssel" is "Ersatz" and "Schlüssel"."""

import re
from functools import cache, lru_cache
from pathlib import Path

import snowballstemmer

from robot_agent.memory.words import words
from robot_agent.models.embedder import MULTILINGUAL
from robot_agent.models.pair_encoder import LONG_TOKENS, load_tokenizer

_STOP_WORDS = """
ab aber ach alle allem allen aller alles als also am an ans auch auf aufs aus bei beim bin bis bist bitte da dabei dafür
damit danach dann daran darauf darf darfst darüber darum das dass davon dazu dein deine deinem deinen deiner dem den
denn der des dich die dies diese diesem diesen dieser dieses dir doch dort dran du durch dürfen eben eigentlich ein eine
einem einen einer eines er es etwas euch euer eure für ganz gar gerade gewesen geworden hab habe haben habt halt hast
hat hatte hatten hätte her hier hin ich ihm ihn ihnen ihr ihre ihrem ihren ihrer im immer in ins irgendwo ist ja jemand
jetzt kann kannst kein keine keinem keinen keiner können könnte könntest mal man mein meine meinem meinen meiner meines
mich mir mit möchte muss müssen musst na nach nein nicht nichts noch nun nur ob oder ohne okay s schon sehr sein seine
seinem seinen seiner sich sie sind so soll sollen sollst sollte über übrigens um und uns unser unsere unserem unseren
unserer vom von vor wann war waren warum was weil welche welchem welchen welcher welches wem wen wenn wer werde werden
weshalb wie wieder wieso will willst wir wird wirst wo woher wohin wollen wollte womit worden wurde würde würdest zu zum
zur
"""
STOP_WORDS = frozenset(words(_STOP_WORDS))
# The strong verbs of every day, whose stems change.
_STRONG = """
bringen:brachte,gebracht denken:dachte,gedacht essen:isst,gegessen fahren:fuhr finden:fand,gefunden geben:gibt,gab
fliegen:flog,geflogen gehen:ging,gegangen giessen:gegossen helfen:hilft,half,geholfen kommen:kam leihen:lieh,geliehen
lesen:liest,las liegen:lag mögen:mag,magst,mochte nehmen:nimmt,nahm,genommen schreiben:schrieb,geschrieben
schliessen:schloss,geschlossen sehen:sieht,sah sprechen:spricht,sprach,gesprochen stehen:stand,gestanden
treffen:trifft,traf,getroffen trinken:trank,getrunken überweisen:überwies,überwiesen vergessen:vergisst,vergass
verlieren:verlor,verloren verschieben:verschob,verschoben werfen:wirft,warf,geworfen ziehen:zog,gezogen
"""
_INFINITIVES = {form: verb for verb, forms in (row.split(":") for row in _STRONG.split()) for form in forms.split(",")}
_SEPARABLE = re.compile(r"(an|auf|aus|ab|ein|mit|vor|weg|hin|raus|zurück|zu|um|nach)(?=(?:ge|zu)\w{3,}(?:t|en)$)")
_JOINTS = ("", "s", "n", "en", "es")
_ENDINGS = ("", "n", "en", "e", "s", "er")
_SHORTEST_COMPOUND, _LONGEST_COMPOUND, _SHORTEST_PART = 7, 40, 4


def stems(text: str) -> set[str]:
    return {stem(part) for word in words(text) if word not in STOP_WORDS for part in parts(word)}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """ "Kaufen", "kauft" and "gekauft" have one, and so have "anrufen" and "angerufen"."""
    if prefix := _SEPARABLE.match(word):
        return prefix[1] + stem(word[prefix.end() :].removeprefix("zu"))
    # A stemmer keeps state, so threads must not share one.
    shortened = snowballstemmer.stemmer("german").stemWord
    root = str(shortened(re.sub(r"(?<=\w{3})(?:et|(?<!t)t)$", "", shortened(_INFINITIVES.get(word, word)))))
    return root[2:] if root.startswith("ge") and word.endswith(("t", "en", "nk")) and len(root) > 4 else root


@lru_cache(maxsize=20_000)
def parts(word: str) -> tuple[str, ...]:
    """Those of a compound, with the longest last part that is a noun. A word that is common as it is stays whole."""
    if not _SHORTEST_COMPOUND <= len(word) <= _LONGEST_COMPOUND or any(map(_is_common, _uninflected(word))):
        return (word,)
    for at in range(3, len(word) - 2):
        first, last = word[:at], word[at:]
        if any(map(_is_a_noun, _uninflected(last))):
            for joint in _JOINTS:
                before = first.removesuffix(joint)
                if first.endswith(joint) and _may_come_first(before):
                    return (*parts(before), *parts(last))
    return (word,)


def _may_come_first(part: str) -> bool:
    """A noun, or the stem of a verb, as in "Lesebrille"."""
    is_a_verb = len(part) >= _SHORTEST_PART and _is_common(f"{part.removesuffix('e')}en")
    return part not in STOP_WORDS and (_is_a_noun(part) or _is_a_noun(f"{part}e") or is_a_verb)


def _uninflected(word: str) -> list[str]:
    return [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]


def _is_common(word: str) -> bool:
    """The encoder's own vocabulary is the dictionary, so that none need be fetched."""
    tokenizer = load_tokenizer(MULTILINGUAL, LONG_TOKENS)
    return any(tokenizer.token_to_id(f"\u2581{each}") is not None for each in (word, word.capitalize()))


def _is_a_noun(word: str) -> bool:
    if word in STOP_WORDS:
        return False
    known = load_tokenizer(MULTILINGUAL, LONG_TOKENS).token_to_id(f"\u2581{word.capitalize()}") is not None
    return word in _household_nouns() or (known and len(word) >= _SHORTEST_PART)


@cache
def _household_nouns() -> frozenset[str]:
    """That vocabulary lacks many, which the examples have."""
    files = (Path(__file__).parent / "examples" / "fillers").glob("*.txt")
    text = " ".join(file.read_text(encoding="utf-8") for file in files if file.stem != "name")
    return frozenset(noun.casefold() for noun in re.findall(r"\b[A-ZÄÖÜ][a-zäöüß]{2,}", text))
