"""The English phrasebook."""

from pathlib import Path

from robot_agent.locales.en.wording.filters import FILTERS
from robot_agent.locales.phrasebook import Phrasebook

PHRASEBOOK = Phrasebook(Path(__file__).parent / "phrasebook", FILTERS)
say = PHRASEBOOK.say
