"""The surface of German sentences: where they end, what form they take, and which words only pad them."""

import re
from collections.abc import Iterable

from robot_agent.locales.de.reading.times import MONTHS
from robot_agent.locales.de.stemming import STOP_WORDS, stems
from robot_agent.locales.reading.tongue import Mood
from robot_agent.memory.words import has_any

QUESTION_WORDS = (
    r"wer|wen|wem|wessen|was|wann|warum|wieso|weshalb|wie(?:viel\w*)?|welche[mnrs]?"
    r"|wo(?:hin|her|mit|von|für|zu|gegen|ran|rauf|rüber|raus)?"
)
NEGATIONS = ("nicht", "nichts", "nie", "kein", "keine", "keinen", "keinem", "keiner", "niemand")
CALLED_OFF = re.compile(r"\b(?:abgesagt|verschoben|gestrichen|entfällt|ausgefallen|fällt\b.*\baus)\b", re.IGNORECASE)
_VERBS = r"ist|sind|war|waren|hat|hast|habe|haben|hatte|gibt|kommt|kann|darf|soll|muss|wird|steht|liegt|weißt|mag"
_SUBJECTS = r"ich|wir|er|sie|es|du|man|der|die|das|mein\w*|unser\w*|ein|eine|niemand|jemand|heute|morgen|gestern"
_FILLERS = re.compile(
    r"^(?:(?:ach(?: ja| so)?|oh|äh+m?|also|na|so|und|aber|übrigens|hey|du(?=,)|hör mal|sag mal|zur info)"
    r"\b[\s,:!]*)+(?=\w)",
    re.IGNORECASE,
)
_POLITENESS = re.compile(r"^(?:(?:bitte|(?:kannst|könntest|würdest) du|(?:können|könnten|würden) sie)\b[\s,]*)+", re.I)
_PARTICLES = re.compile(r",? (?:bitte|mal|doch|danke)\b|[\s,.!?]+$", re.IGNORECASE)
_NOTE_THAT = re.compile(r"^(?:merke? dir|merken sie sich|denk dran|vergiss nicht)(?: bitte)?[,:] +(?!dass)", re.I)
_SENTENCE_END = re.compile(
    rf"(?<=[.!?;\u201c])(?<![^.!?]\u201c)(?<!\bDr\.)(?<!\bNr\.)(?<!\bca\.)(?<!\b[zB]\.)\s+(?!(?:{'|'.join(MONTHS)})\b)",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    return " ".join(text.replace("\u2019", "'").split())


def split_sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if any(map(str.isalnum, sentence))]


def bare(text: str) -> str:
    return _PARTICLES.sub("", _POLITENESS.sub("", _FILLERS.sub("", text))) or text


def stated(text: str) -> str:
    return _NOTE_THAT.sub("", _FILLERS.sub("", text))


def mood(text: str) -> Mood:
    """Judged by word order, since speech may have no question mark."""
    plain = _FILLERS.sub("", text)
    if _POLITENESS.match(plain):
        return "command"
    if re.match(rf"(?:{QUESTION_WORDS}|{_VERBS})\b", plain, re.IGNORECASE) or text.rstrip().endswith("?"):
        return "question"
    return "statement" if re.match(rf"(?:{_SUBJECTS}|\w+ (?:{_VERBS}))\b", plain, re.IGNORECASE) else "command"


def without_name(text: str, name: str) -> tuple[str, bool]:
    """Take out `name` where it is used to address someone, and say whether it was."""
    called = re.escape(name)
    speaks_of = rf"(?!\s+(?:{_VERBS}|sagt|meint)\s+(?!(?:du|ich|wir|es|der|die|das|jemand)\b))"
    rest, count = re.subn(
        rf"(?:^|(?<=[.!?] ))(?:(?:hey|he|ok|okay|du)[\s,]+)?{called}\b{speaks_of}[\s,.!:?]*"
        rf"|,\s*{called}(?=\s*(?:[,.!?]|$))"
        rf"|(?:(?<=\bhallo)|(?<=\bdanke)|(?<=guten morgen)|(?<=gute nacht)|(?<=\bstopp)) {called}\b",
        "",
        text,
        flags=re.IGNORECASE,
    )
    return rest.strip(), count > 0


def contradiction(text: str, other: str) -> float:
    """With no entailment model for German: they share a word, and only one denies or calls off."""
    first, second = (has_any(each, *NEGATIONS) or CALLED_OFF.search(each) is not None for each in (text, other))
    return float(first != second and bool(stems(text) & stems(other)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def continued(text: str) -> str:
    """`text` as the rest of a sentence. A noun, a name and the formal "Sie" keep their capital."""
    word = text.partition(" ")[0].strip(",.")
    is_plain = word.casefold() in {*STOP_WORDS, "heute", "morgen", "gestern"} and not word.startswith(("Sie", "Ihr"))
    return text[0].lower() + text[1:] if is_plain else text


def as_sentence(text: str) -> str:
    text = capitalised(text.strip(" ,;:"))
    return text if text.removesuffix("\u201c").endswith((".", "!", "?")) else f"{text}."


def quoted(text: str) -> str:
    return f"\u201e{text}\u201c"


def listed(items: Iterable[str], joint: str = "und") -> str:
    *first, last = [*items] or [""]
    return f" {joint} ".join(filter(None, [", ".join(first), last]))


def entries(text: str) -> list[str]:
    return [each.strip() for each in re.split(r",| und ", bare(text)) if each.strip()]
