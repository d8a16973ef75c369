"""Lists reminders, alarms and timers, with the calendars and what has been told of the days in question."""

from dataclasses import dataclass
from datetime import timedelta

from robot_agent.capabilities.ledger import Ledger, Picking, records_of
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.commitments.commitment import Kind
from robot_agent.config import fold
from robot_agent.dialogue.acts import handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE
from robot_agent.dialogue.response import Response, telling
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.diary import Booking, Diary

_MOST_LISTED, _MOST_TOLD = 6, 3
_LOOK_BACK = 200
_SOON = timedelta(days=7)


class ListAgenda(Picking):
    """Say which reminders, alarms, timers or appointments there are, or how long is left."""

    intents = ("agenda",)
    is_a_tool = True


@dataclass
class Agenda:
    language: Language
    diary: Diary
    ledger: Ledger
    questions: Questions
    lexicon: Lexicon

    @handles(ListAgenda)
    def tell(self, turn: Turn, act: ListAgenda) -> Response:
        person, days = next((each.known for each in act.who if each.known), turn.speaker), act.when.dates()
        held = [each for each in self.ledger.audible() if each.kind is Kind.REMINDER and each.is_open]
        # "Reminder" covers alarms and timers too.
        asked = act.but(sort=None) if act.sort == "reminder" else act
        found = self.ledger.picked(asked, act.when, (each for each in held if act.who or each.to == person))
        entries = sorted(
            ((self.ledger.falls_in(each, days), each) for each in found), key=lambda pair: pair[0] or turn.now
        )
        told = self._told(act, person) if person and not (act.sort or act.what) else []
        bookings = self._booked(turn, act, person) if not act.sort else []
        # Memory knows how long a timer was set for, which is not how long it has left.
        may_be_of_memory = act.what and not (act.sort or bookings or any(each.form == "timer" for each in found))
        if not (found or told or bookings) or may_be_of_memory:
            remembered = self.questions.answer(turn, act.text)
            # With no day to look at, finding nothing for someone else is not knowing.
            is_open_ended = not act.sort and (act.what or (person != turn.speaker and not days))
            if not remembered.declined or (not found and (turn.role == "guest" or is_open_ended)):
                return remembered
        booked = [(each.appointment.starts, each) for each in bookings[:_MOST_LISTED]]
        return telling(
            "agenda.list" if found or told or bookings else "agenda.nothing",
            (*records_of(each for _, each in entries[:_MOST_LISTED]), *(memory.id for memory in told)),
            entries=sorted([*entries[:_MOST_LISTED], *booked], key=lambda pair: pair[0] or turn.now),
            more=len(entries[_MOST_LISTED:]) + len(bookings[_MOST_LISTED:]),
            is_stale=self.diary.is_stale and not act.sort,
            told=told,
            act=act,
            person=person,
            listener=turn.speaker,
            now=turn.now,
        )

    def _booked(self, turn: Turn, act: ListAgenda, person: str | None) -> list[Booking]:
        """Theirs and the household's. With no day, those of the coming week, or the next on a subject."""
        days, subject = act.when.dates(), self.lexicon.stems(act.what)
        found = [
            each
            for each in self.diary.bookings(days, self.ledger.scribe.picture.audience)
            if (each.person is None or fold(each.person) == fold(person or "") or person == EVERYONE)
            and (each.appointment.is_all_day or act.when.is_in_part(each.appointment.starts.time()))
            and (not subject or subject & self.lexicon.stems(each.appointment.title))
        ]
        if days or not subject:
            return [each for each in found if days or each.appointment.starts < turn.now + _SOON]
        return sorted(found, key=lambda each: -len(subject & self.lexicon.stems(each.appointment.title)))[:1]

    def _told(self, act: ListAgenda, person: str) -> list[Memory]:
        scribe, days = self.ledger.scribe, act.when.dates()
        latest = scribe.journal.stream.latest(scribe.picture.audience, [Source.TOLD], _LOOK_BACK) if days else []
        return [
            memory
            for memory in latest
            if memory.superseded_by is None
            and mentions(self.language.in_third_person(memory), person)
            and self.language.find_when(memory.text, memory.time)[0].day in days
            and memory.time.date() <= days[0]
        ][:_MOST_TOLD]
