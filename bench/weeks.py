"""Generated households whose truth is known: who is where, and where things are kept."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Go, Speak

MONDAY = Zone("UTC").parse("2027-09-06T00:00")
STRAYS = 0.15
_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
_THINGS = ("stapler", "torch", "corkscrew", "tape measure", "sewing kit", "first aid box")
_PLACES = ("top drawer", "shed", "hall cupboard", "wicker basket", "garage", "attic")


@dataclass(frozen=True)
class Resident:
    """`habits` lists the hour at which each part of a weekday begins, and its room; None is out."""

    name: str
    habits: tuple[tuple[float, str | None], ...]


class Household:
    """Each day the residents keep their habits give or take 20 minutes, but one part in seven is in another room."""

    def __init__(self, seed: int, days: int, home: str = "cottage") -> None:
        self._home = load_home(home)
        self._rooms = [name for name, room in self._home.rooms.items() if not room.private and name != "hallway"]
        self.random = random = Random(seed)
        self.residents = [Resident(name, self._habits()) for name in random.sample(_NAMES, 3)]
        self.places = dict(zip(_THINGS, random.sample(_PLACES, len(_PLACES)), strict=True))
        self.moves: list[Cue] = []
        for day in range(days):
            for person in self.residents:
                for hour, room in person.habits:
                    actual = random.choice(self._rooms) if room and hour < 22 and random.random() < STRAYS else room
                    at = MONDAY + timedelta(days=day, hours=hour, minutes=random.randint(-20, 20))
                    self.moves.append(Cue(at, Go(person.name, actual)))
        self.moves.sort(key=lambda cue: cue.at)

    def room_of(self, name: str, at: datetime) -> str | None:
        steps = [cue.step for cue in self.moves if cue.at <= at]
        return next((step.room for step in reversed(steps) if isinstance(step, Go) and step.who == name), "bedroom")

    def telling(self, name: str, text: str, at: datetime) -> list[Cue]:
        back = Cue(at + timedelta(seconds=30), Go(name, self.room_of(name, at)))
        return [Cue(at, Speak(name, text, to_robot=True)), back]

    def scenario(self, start: datetime, until: datetime, cues: list[Cue]) -> Scenario:
        people = {person.name: self.room_of(person.name, start) for person in self.residents}
        home = self._home.model_copy(update={"timezone": "UTC", "residents": dict.fromkeys(people, "resident")})
        script = sorted((cue for cue in [*self.moves, *cues] if start < cue.at <= until), key=lambda cue: cue.at)
        return Scenario(home, start, until, people, tuple(script))

    def _habits(self) -> tuple[tuple[float, str | None], ...]:
        random = self.random
        leaves, returns = random.choice((8.5, 9.0, 10.0)), random.choice((14.0, 15.0, 16.0))
        early, late = random.sample(self._rooms, 2)
        return ((7.5, "kitchen"), (leaves, None), (returns, early), (19.0, late), (22.5, "bedroom"))
