"""A call for help: answered at once, from anyone, at any hour."""

from collections.abc import Callable
from datetime import datetime, timedelta

from robot_agent.commitments.commitment import own_report
from robot_agent.locales.en.wording.time_phrases import clock_phrase
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.mind.concerns.errands import Errand, Errands
from robot_agent.mind.situation import Situation

# Cries that follow one another are one emergency.
_ONE_EMERGENCY = timedelta(minutes=2)
_FETCH_WITHIN = timedelta(minutes=5)
_LATELY = timedelta(hours=12)
_FETCHING = "I'll look for someone at home, and come back."


class Emergency:
    def __init__(self, situation: Situation, errands: Errands, say: Callable[[str, str | None], None]) -> None:
        self._situation, self._errands, self._say = situation, errands, say
        self._sent_at: datetime | None = None

    def cry_heard(self, speaker: str | None) -> None:
        situation, room = self._situation, self._situation.picture.room
        name = f", {speaker}" if speaker else ""
        if self._sent_at and situation.now - self._sent_at < _ONE_EMERGENCY:
            self._say(f"I'm here{name}. I've sent an alert.", speaker)
            return
        self._say(f"I hear you{name}. I'm calling for help now.", speaker)
        event = f"{speaker or 'Someone'} called for help in the {room} at {clock_phrase(situation.now)}."
        record = situation.note(
            Draft(
                source=Source.SEEN,
                text=event,
                time=situation.now,
                room=room,
                importance=10,
                visibility=Visibility.ANYONE,
            )
        )
        self._errands.clear()
        self._errands.add(Errand(task="stay", made_at=situation.now, requester=speaker, rooms=(room,)))

        def report(sent: bool) -> None:
            self._sent_at = situation.now if sent else None
            others = [name for name in situation.household.residents if self._may_be_at_home(name, speaker)]
            outcome = (
                "I've sent an alert, but I can't tell whether anyone has seen it yet."
                if sent
                else "I couldn't reach anyone outside."
            )
            alone = "I'll stay with you." if sent else "Please use a phone if you can."
            self._say(f"{outcome} {_FETCHING if others else alone}", speaker)
            plea, expires = f"{event} Please go now.", situation.now + _FETCH_WITHIN
            for person in others if situation.stream.get(record.id) else ():
                situation.commitments.save(
                    own_report(record.id, person, plea, situation.now, expires=expires, overrides_quiet_hours=True)
                )

        situation.alert(event, report)

    def _may_be_at_home(self, name: str, caller: str | None) -> bool:
        """Someone to fetch. There is no need if a resident has heard the cry already."""
        situation = self._situation
        if any(each != caller and each in situation.household.residents for each in situation.picture.present):
            return False
        seen = situation.picture.last_seen(name)
        return name != caller and (seen is None or situation.now - seen.last_time < _LATELY)
