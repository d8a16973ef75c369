"""The form of German sentences, as the mind asks about it."""

import re
from collections.abc import Mapping, Sequence

from robot_agent.locales.de.answering import READER_ADAPTER
from robot_agent.locales.de.lexicon import LEXICON
from robot_agent.locales.de.stemming import STOP_WORDS, stems
from robot_agent.locales.de.wording import sentences
from robot_agent.locales.de.wording.nouns import Nouns, noun
from robot_agent.locales.de.wording.pronouns import Person, turned
from robot_agent.locales.forms import Forms
from robot_agent.locales.reader import Passage, as_said, shared_reader
from robot_agent.memory.record import Memory
from robot_agent.memory.words import has_any, words
from robot_agent.models.embedder import Embedder

_WISH = re.compile(r"^(?:du|ich) (?:willst|will|möchtest|möchte|solltest|sollte|musst|muss|wirst|werde) ", re.I)
_FORMAL_YOU = re.compile(r"(?<=\w )(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)\b|^(?:Ihnen|Ihre?)\b")
_STATE_ASKED = re.compile(r"((?:ist|sind) .+) (offen|geschlossen|an|aus)\??", re.IGNORECASE)
_OPPOSITES = {state: pair for pair in (("offen", "geschlossen"), ("an", "aus")) for state in pair}
# Log-odds. A sound sentence dropped does less harm than an invented one spoken.
_INVENTS = -2.0
_CARING = stems("mag mögen liebt gern interessiert kümmert wichtig oft scheint viel Freude liegt Herzen beschäftigt")


class GermanGrammar(Forms):
    tidy = staticmethod(sentences.tidy)
    entries = staticmethod(sentences.entries)
    contradiction = staticmethod(sentences.contradiction)
    sentences = staticmethod(sentences.split_sentences)

    def __init__(self, nouns: Nouns, *, is_formal: bool) -> None:
        super().__init__(sentences.without_name, sentences.as_sentence)
        self._nouns, self._is_formal = nouns, is_formal

    def has_second_person(self, text: str) -> bool:
        return has_any(text, *LEXICON.of_hearer) or _FORMAL_YOU.search(text) is not None

    def unleading(self, question: str) -> tuple[str, ...]:
        if not (asked := _STATE_ASKED.fullmatch(question)):
            return (question,)
        states = _OPPOSITES[asked[2].lower()]
        return tuple(f"{asked[1]} {' oder '.join(pair)}?" for pair in (states, states[::-1]))

    def _is_the_prompt(self, sentence: str, speaker: str) -> bool:
        return sentence.startswith(f"Du bist {speaker}")

    def wished(self, text: str) -> str:
        return _WISH.sub("", text)

    def without_title(self, text: str, title: str) -> str:
        if title not in text:
            return text
        plain = self.without_name(text, title).replace(title, "jemand an meiner Webseite")
        return " ".join(map(sentences.capitalised, self.sentences(plain)))

    def with_room_names(self, text: str, names: Mapping[str, str]) -> str:
        for room, name in names.items():
            old, new = self._nouns.of(room), noun(name)
            pairs = [(old.place(case), new.place(case)) for case in ("dat", "acc")]
            for before, after in [*pairs, *((old.in_case(case), new.in_case(case)) for case in ("nom", "acc", "dat"))]:
                for form in (str, sentences.capitalised):
                    text = re.sub(rf"\b{re.escape(form(before))}\b", form(after).replace("\\", ""), text)
        return text

    def sound_sentences(self, reply: str, speaker: str | None, remark: str, notes: Sequence[Memory]) -> list[str]:
        known = Passage(as_said(speaker, remark), " ".join(as_said(each.speaker, each.text) for each in notes))
        figures, reader = set(words(known.text)), shared_reader(READER_ADAPTER)
        return [
            sentence
            for sentence in self.sentences(self.tidy(reply))
            if self._is_well_put(sentence) and all(word in figures for word in words(sentence) if word.isdigit())
            if reader.invention(sentence, known) < _INVENTS
        ]

    def _is_well_put(self, sentence: str) -> bool:
        said = words(sentence)
        is_german = len(said) < 3 or 4 * sum(word in STOP_WORDS for word in said) >= len(said)
        is_familiar = has_any(sentence, *LEXICON.of_hearer)
        is_rude = is_familiar if self._is_formal else _FORMAL_YOU.search(sentence) is not None
        return sentence.endswith((".", "!", "?")) and is_german and not is_rude

    def supports_insight(self, claim: str, evidence: Sequence[Memory], person: str, embedder: Embedder) -> bool:
        """Only that `person` cares for something of which they spoke twice, without a denial."""
        theme = stems(claim) - _CARING - stems(person)
        theirs = [each.text for each in evidence if each.speaker == person]
        on_it = [text for text in theirs if stems(text) & theme and not has_any(text, *sentences.NEGATIONS)]
        is_of_caring = claim.startswith(person) and stems(claim) & _CARING and not has_any(claim, *sentences.NEGATIONS)
        return bool(is_of_caring and theme) and len(on_it) >= 2 and theme <= stems(" ".join(on_it))

    def as_reminder(self, typed: str, *, is_a_task: bool, is_the_listeners: bool) -> str:
        text = typed.strip().rstrip(".")
        return (turned(text, Person(is_formal=self._is_formal)) if is_the_listeners else None) or text

    def as_typed(self, what: str) -> str:
        return sentences.capitalised(what)
