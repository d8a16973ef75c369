"""German, as the memory asks for it."""

import re
from datetime import date, datetime, time, timedelta

from robot_agent.locales.de import stemming
from robot_agent.locales.de.reading.times import WEEKDAYS, find_when
from robot_agent.memory.lexicon import Lexicon, Period
from robot_agent.memory.words import has_any
from robot_agent.models.embedder import MULTILINGUAL

MY = ("mein", "meine", "meinem", "meinen", "meiner", "meines")
OUR = ("unser", "unsere", "unserem", "unseren", "unserer", "unseres")
_ASKS_WHEN = re.compile(r"\W*(?:\w+ )?(?:wann|wie lange|wie ?viel uhr|welche[mn] (?:tag|monat|jahr))\b", re.IGNORECASE)
_LOOKS_BACK = ("war", "waren", "hatte", "hatten", "kam", "gewesen")
_SHORTEST_PREFIX = 4


class _German(Lexicon):
    code, embedding_model, stop_words = "de", MULTILINGUAL, stemming.STOP_WORDS
    first_person = ("ich", "mich", "mir", *MY)
    of_self = (*first_person, "wir", *OUR)
    of_hearer = ("du", "dich", "dir", "dein", "deine", "deinem", "deinen", "deiner")
    relative_days = ("gestern", "vorgestern", "heute", "morgen", "übermorgen", "letzte", "letzten", "nächste", "vor")
    name_ending = "(?:s|['\u2019]s?)?"
    stems = staticmethod(stemming.stems)

    def any_form(self, word: str) -> str:
        """The index has whole words, so a stem is sought at their beginning. A compound may be written apart."""

        def begun(part: str) -> str:
            root = stemming.stem(part)
            forms = [f'"{part}"', *([f'"{root}"*', f'"ge{root}"*'] if len(root) >= _SHORTEST_PREFIX else [])]
            return f"({' OR '.join(forms)})"

        return f"({begun(word)} OR ({' AND '.join(map(begun, stemming.parts(word)))}))"

    def period_in(self, text: str, today: date) -> Period | None:
        when, rest = find_when(text, datetime.combine(today, time()))
        if when.rule or not (days := when.dates()):
            return None
        # The grammar takes a bare weekday for the next one.
        is_past = has_any(text, *WEEKDAYS) and has_any(text, *_LOOKS_BACK) and days[0] > today
        back, kept = timedelta(weeks=is_past), rest.split()
        return Period(days[0] - back, days[-1] - back, " ".join(word for word in text.split() if word not in kept))

    def asks_when(self, text: str) -> bool:
        return _ASKS_WHEN.match(text) is not None


LEXICON = _German()
