"""Someone is on the floor: the robot goes near and asks. What follows is as for any doubt about a danger."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Draft, Source
from robot_agent.mind.care.checks import Checks
from robot_agent.mind.care.emergency import Cry
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.manner import Manners
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.people.household import Household
from robot_agent.skills.moving import attend

# "I'm fine" does not hold for ever. While the robot was away, they may have got up and fallen.
_ANSWER_HOLDS, _HOLDS_UNWATCHED = timedelta(hours=1), timedelta(minutes=25)
_JUST_ALERTED = timedelta(minutes=5)


@dataclass
class _Asked:
    at: datetime
    count: int
    was_watched: bool = True


@dataclass
class Falls:
    """It goes by the room and the number of people, since a face on the floor is seldom recognised."""

    clock: Clock
    journal: Journal
    alerts: Alerts
    manners: Manners
    picture: Picture
    territory: Territory
    household: Household
    language: Language
    checks: Checks
    say: Callable[[str, str | None], None]
    _asked: dict[str, _Asked] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._room, self._lying = self.picture.room, tuple[str | None, ...]()

    def see(self, on_floor: tuple[str | None, ...]) -> None:
        has_got_up = bool(self._lying) and not on_floor and self._room == self.picture.room
        self._room, self._lying = self.picture.room, tuple(map(self.household.spelled, on_floor))
        if not on_floor:
            self._asked.pop(self._room, None)
        if has_got_up and (check := self.checks.about("fall")):
            self.checks.close(check.cry.person)

    def propose(self) -> Iterable[Proposal]:
        if self._lying and self._room != self.picture.room:
            self._lying = ()
            if asked := self._asked.get(self._room):
                asked.was_watched = False
        if self._lying and self._is_unexplained():
            self._ask()
        if check := self.checks.about("fall"):
            go_near = partial(attend, self.territory, next(iter(self._lying), None), may_undock=True)
            yield Intention("fall", Priority.HAZARD, self.language.say("goals.fall", person=check.cry.person), go_near)
        elif self._lying and self._has_alerted():
            reason = self.language.say("goals.fall", person=self._lying[0])
            yield Intention("fall", Priority.STAY, reason, partial(attend, self.territory, self._lying[0]))

    def _has_alerted(self) -> bool:
        asked, at = self._asked.get(self._room), self.alerts.last_alert_at
        return asked is not None and at is not None and at > asked.at - _JUST_ALERTED

    def _is_unexplained(self) -> bool:
        if (asked := self._asked.get(self._room)) is None or len(self._lying) > asked.count:
            return True
        return self.clock.is_due(asked.at + (_ANSWER_HOLDS if asked.was_watched else _HOLDS_UNWATCHED))

    def _ask(self) -> None:
        now, person = self.clock.now, self.household.taken_for(self._lying[-1], self.picture.in_earshot)
        self._asked[self._room] = _Asked(now, len(self._lying))
        if self.alerts.last_alert_at and abs(now - self.alerts.last_alert_at) < _JUST_ALERTED:
            return
        text = self.language.say("care.on_floor", person=person, room=self._room)
        self.journal.note(Draft(source=Source.SEEN, text=text, time=now, room=self._room, importance=4))
        self.manners.listen_again()
        self.checks.open(Cry(person), "fall")
        self.say(self.language.to(person).say("care.ask_fall", person=person), person)
