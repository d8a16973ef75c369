"""German, as the mind asks for it."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from robot_agent.config import fold
from robot_agent.dialogue.answers import LastSeen
from robot_agent.dialogue.reading import EVERYONE
from robot_agent.home.layout import Home
from robot_agent.locales.de.answering import READER_ADAPTER
from robot_agent.locales.de.answering.answerer import GermanAnswerer
from robot_agent.locales.de.reading.tongue import TONGUE
from robot_agent.locales.de.wording.filters import filters
from robot_agent.locales.de.wording.grammar import GermanGrammar
from robot_agent.locales.de.wording.nouns import Nouns
from robot_agent.locales.de.wording.retelling import in_third_person
from robot_agent.locales.phrasebook import Phrasebook
from robot_agent.locales.reader import shared_reader
from robot_agent.locales.spoken import Spoken
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.routines import Routine


class German(Spoken):
    """It says "du" or "Sie" throughout, and `to` gives the one that is right for a person."""

    in_third_person = staticmethod(in_third_person)

    def __init__(self, home: Home | None, address: Mapping[str, str], forms: dict[bool, "German"], is_formal: bool):
        super().__init__(TONGUE)
        self._home, self._address, self._forms, self._nouns = home, address, forms, Nouns(home)
        folder = Path(__file__).parent / "phrasebook"
        self.phrasebook = Phrasebook(folder, filters(self._nouns, is_formal=is_formal), is_formal=is_formal)
        self.say, self.variants = self.phrasebook.say, self.phrasebook.variants
        self.grammar = GermanGrammar(self._nouns, is_formal=is_formal)

    def to(self, person: str | None, /) -> "German":
        """Unless it is set otherwise, those who live here are "du", and everyone else "Sie"."""
        lives_here = person is not None and (not self._home or self._home.residents.get(person) == "resident")
        usual = self._address.get(EVERYONE, "familiar" if lives_here else "formal")
        return self._forms[self._address.get(fold(person or ""), usual) == "formal"]

    def answerer(
        self,
        stream: MemoryStream,
        routines: Iterable[Routine] = (),
        people: Collection[str] = (),
        rooms: Collection[str] = (),
        last_seen: LastSeen | None = None,
    ) -> GermanAnswerer:
        return GermanAnswerer(self, self._nouns, stream, routines, people, last_seen)

    def localised(self, home: Home) -> Home:
        return self._nouns.localised(home)

    def load_models(self, threads: int | None) -> None:
        reader = shared_reader(READER_ADAPTER)
        if threads:
            reader.load(threads)


def language(home: Home | None, address: Mapping[str, str], /) -> German:
    folded, forms = {fold(name): form for name, form in address.items()}, dict[bool, German]()
    forms |= {is_formal: German(home, folded, forms, is_formal) for is_formal in (False, True)}
    return forms[folded.get(EVERYONE) == "formal"]
