"""Turns the persons of a clause round for its listener, where that is sure to be grammatical."""

import re
from dataclasses import dataclass

# For each verb: with ich, with er or sie, with du, and with Sie.
_VERBS = """
bin ist bist sind, habe hat hast haben, hab hat hast haben, werde wird wirst werden, war war warst waren,
kann kann kannst können, muss muss musst müssen, soll soll sollst sollen, will will willst wollen,
darf darf darfst dürfen, möchte möchte möchtest möchten, wollte wollte wolltest wollten, weiß weiß weißt wissen,
komme kommt kommst kommen, gehe geht gehst gehen, fahre fährt fährst fahren, brauche braucht brauchst brauchen,
mache macht machst machen, bleibe bleibt bleibst bleiben, rufe ruft rufst rufen, hole holt holst holen,
warte wartet wartest warten, bringe bringt bringst bringen, nehme nimmt nimmst nehmen, liebe liebt liebst lieben
"""
_FORMS = [row.split() for row in _VERBS.split(",")]
_PREFIX = re.compile(r"(?:an|ab|auf|aus|ein|mit|los|heim|runter|vorbei|zurück|weg)?")
_FIRST = re.compile(r"ich|mich|mir|mein(?:e[mnrs]?)?", re.IGNORECASE)
_THIRD = re.compile(r"er|sie|ihn|ihm|ihr(?:e[mnrs]?)?|sein(?:e[mnrs]?)?|sich", re.IGNORECASE)
_UNTURNABLE = re.compile(r"\b(?:[Ww]ir|uns|unser\w*|[Dd]u|dich|dir|dein\w*|Ihnen|euch)\b")
_CLAUSE_END = re.compile(r"(,|\. | und (?=ich |er |sie |dass ))")
_SUBJECT_FORM = {"ich": 0, "er": 1, "sie": 1}


@dataclass(frozen=True)
class Person:
    """Whom a pronoun is to mean: the listener, if there is no `name`."""

    name: str = ""
    is_formal: bool = False

    @property
    def verb_form(self) -> int:
        return 1 if self.name else 3 if self.is_formal else 2

    def pronoun(self, case: str, *, is_reflexive: bool = False) -> str:
        if is_reflexive and (self.name or self.is_formal):
            return "sich"
        forms = ("Sie", "Sie", "Ihnen") if self.is_formal else ("du", "dich", "dir")
        return self.name or forms[("nom", "acc", "dat").index(case)]

    def possessive(self, ending: str = "") -> str:
        return genitive(self.name) if self.name else f"{'Ihr' if self.is_formal else 'dein'}{ending}"


def genitive(name: str) -> str:
    return f"{name}'" if name.endswith(("s", "ß", "x", "z")) else f"{name}s"


def turned(text: str, speaker: Person, addressee: Person | None = None) -> str | None:
    """With `speaker` for "ich", and any `addressee` for "er" or "sie". None where it must be quoted instead."""
    if _UNTURNABLE.search(text):
        return None
    pieces, done = _CLAUSE_END.split(text), []
    for piece in pieces:
        if (clause := _turned_clause(piece.split(" "), speaker, addressee)) is None:
            return None
        done.append(" ".join(clause))
        # After a noun, "er" may be that.
        addressee = None if any(word[:1].isupper() for word in piece.split()[1:]) else addressee
    return "".join(done)


def _turned_clause(said: list[str], speaker: Person, addressee: Person | None) -> list[str] | None:
    has_verb = any(word.lower() in _SUBJECT_FORM for word in said)
    done, subject, form = list(said), None if has_verb else speaker, 0
    for at, word in enumerate(said):
        plain, following = word.lower(), "".join(said[at + 1 : at + 2])
        person = speaker if _FIRST.fullmatch(word) else addressee if _THIRD.fullmatch(word) else None
        if person is None or (plain == "sein" and not following[:1].isupper()):
            addressee = None if at and word[:1].isupper() and subject is not addressee else addressee
        elif plain in _SUBJECT_FORM and subject is None:
            done[at], subject, form = person.pronoun("nom"), person, _SUBJECT_FORM[plain]
        elif plain.startswith(("mein", "sein", "ihre")) or (plain == "ihr" and following[:1].isupper()):
            done[at] = person.possessive(plain[3 if plain[0] == "i" else 4 :])
        else:
            case = "dat" if plain in ("mir", "ihm", "ihr") else "acc"
            done[at] = person.pronoun(case, is_reflexive=person is subject)
    if not has_verb or subject is None:
        return done
    verbs = [(at, new) for at, word in enumerate(said) if (new := _conjugated(word, form, subject.verb_form))]
    if len(verbs) != 1:
        return None
    done[verbs[0][0]] = verbs[0][1]
    return done


def _conjugated(word: str, old: int, new: int) -> str | None:
    for forms in _FORMS:
        prefix = word.removesuffix(forms[old])
        if word.endswith(forms[old]) and _PREFIX.fullmatch(prefix):
            return prefix + forms[new]
    return None
