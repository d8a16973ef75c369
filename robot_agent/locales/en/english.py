"""English, as the mind asks for it."""

from functools import cache
from pathlib import Path

from robot_agent.locales.en.times import find_when
from robot_agent.locales.en.wording.filters import FILTERS
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.sentences import tidy, without_name
from robot_agent.locales.phrasebook import Phrasebook

_FOLDER = Path(__file__).parent


class English:
    find_when = staticmethod(find_when)
    in_third_person = staticmethod(in_third_person)

    def __init__(self) -> None:
        self.phrasebook = Phrasebook(_FOLDER / "phrasebook", FILTERS)
        self.say = self.phrasebook.say

    def calls(self, text: str, name: str) -> bool:
        return without_name(tidy(text), name)[1]


@cache
def english() -> English:
    return English()
