"""A call for help: answered at once, from anyone, at any hour."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, own_report
from robot_agent.dialogue.language import Language
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.concerns.errands import Errand, Errands
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.people.household import Household
from robot_agent.store.items import Items

# Cries that follow one another are one emergency.
_ONE_EMERGENCY = timedelta(minutes=2)
_FETCH_WITHIN = timedelta(minutes=5)
_LATELY = timedelta(hours=12)


@dataclass
class Emergency:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    alerts: Alerts
    picture: Picture
    household: Household
    commitments: Items[Commitment]
    language: Language
    errands: Errands
    say: Callable[[str, str | None], None]

    def __post_init__(self) -> None:
        self._sent_at: datetime | None = None

    def cry_heard(self, speaker: str | None) -> None:
        room = self.picture.room
        if self._sent_at and self.clock.now - self._sent_at < _ONE_EMERGENCY:
            self.say(self.language.say("emergency.again", person=speaker), speaker)
            return
        self.say(self.language.say("emergency.heard", person=speaker), speaker)
        event = self.language.say("emergency.event", person=speaker, room=room, now=self.clock.now)
        record = self.journal.note(
            Draft(
                source=Source.SEEN,
                text=event,
                time=self.clock.now,
                room=room,
                importance=10,
                visibility=Visibility.ANYONE,
            )
        )
        self.errands.clear(later_too=True)
        self.errands.add(Errand(task="stay", made_at=self.clock.now, requester=speaker, rooms=(room,)))

        def report(sent: bool) -> None:
            self._sent_at = self.clock.now if sent else None
            others = [name for name in self.household.residents if self._may_be_at_home(name, speaker)]
            self.say(self.language.say("emergency.outcome", sent=sent, fetches=bool(others)), speaker)
            plea, expires = self.language.say("emergency.plea", event=event), self.clock.now + _FETCH_WITHIN
            for person in others if self.stream.get(record.id) else ():
                self.commitments.save(
                    own_report(record.id, person, plea, self.clock.now, expires=expires, overrides_quiet_hours=True)
                )

        self.alerts.send(event, report)

    def _may_be_at_home(self, name: str, caller: str | None) -> bool:
        """Someone to fetch. There is no need if a resident has heard the cry already."""
        if any(each != caller and each in self.household.residents for each in self.picture.present):
            return False
        seen = self.picture.last_seen(name)
        return name != caller and (seen is None or self.clock.now - seen.last_time < _LATELY)
