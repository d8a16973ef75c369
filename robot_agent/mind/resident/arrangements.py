"""What residents arrange between them: gatherings, favours and companions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Reading
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.home.layout import Home
from robot_agent.memory.record import Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.thoughts import Content, Thoughts, one_line
from robot_agent.mind.likeness import likest_kind
from robot_agent.mind.resident.circle import Circle
from robot_agent.mind.resident.day import Activity, Day, Firmness, activity_of
from robot_agent.mind.resident.news import News
from robot_agent.mind.settings import Persona
from robot_agent.store.items import Item, Items

_EVENT_LASTS = timedelta(hours=2)
_FAVOUR_LASTS = timedelta(minutes=30)
_ERRAND_LASTS = timedelta(minutes=5)
_WISH_IMPORTANCE = 8
# In the units of a cosine, by which code weighs an invitation against a pastime where the model does not.
_FOR_A_FRIEND, _FOR_COMPANY = 0.15, 0.05


@dataclass(kw_only=True)
class Plea(Item):
    """Something to ask of people, which hangs off the words for it.

    `wanted` counts the yeses still needed. One that `takes_no` is content with any answer.
    """

    stored_as = "plea"
    question: str
    until: datetime
    wanted: int | None = None
    only: list[str] | None = None
    asked: list[str] = field(default_factory=list)
    takes_no: bool = False

    @property
    def is_open_to_all(self) -> bool:
        return self.wanted is None and self.only is None


class _Appointment(NamedTuple):
    """`occasion` is a kind of the locale's `occasions`."""

    room: str
    start: datetime
    lasts: timedelta | None
    occasion: str

    def end(self, is_favour: bool) -> datetime:
        return self.start + (self.lasts or (_FAVOUR_LASTS if is_favour else _EVENT_LASTS))


@dataclass
class Arrangements:
    clock: Clock
    stream: MemoryStream
    thoughts: Thoughts
    home: Home
    persona: Persona
    language: Language
    day: Day
    news: News
    circle: Circle

    def __post_init__(self) -> None:
        self._pleas = Items(self.stream.store, Plea)

    def adopt(self, wish: str) -> None:
        """A wish is news to tell. With a time and a room it is also an appointment, to which others may be asked."""
        say, grammar = self.language.say, self.language.grammar
        text = say("arrangements.wish", text=grammar.tidy(wish), aim=grammar.wished(grammar.tidy(wish)))
        memory, appointment = self.news.own(text, _WISH_IMPORTANCE), self._appointment(text)
        if appointment is None:
            return
        room, start, _, occasion = appointment
        end = appointment.end(occasion == "favour")
        self._promise(say(f"arrangements.{occasion}"), room, start, end, "wish", memory.id)
        if occasion == "gathering":
            self._pleas.save(Plea(record_id=memory.id, question=say("arrangements.come"), until=start))
        elif occasion == "favour":
            self._pleas.save(Plea(record_id=memory.id, question=say("arrangements.lend_a_hand"), until=start, wanted=1))

    def plea_for(self, person: str) -> tuple[Plea, Memory] | None:
        for plea in self._pleas:
            memory = self.stream.get(plea.record_id)
            if memory is None or plea.wanted == 0 or self.clock.now >= plea.until:
                self._pleas.remove(plea)
            elif person not in plea.asked and (plea.only is None or person in plea.only):
                return plea, memory
        return None

    def note_answer(self, plea: Plea, person: str, agreed: bool) -> None:
        """Each guest who is coming may be asked to help set up, until one will."""
        plea.asked.append(person)
        if plea.wanted and (agreed or plea.takes_no):
            plea.wanted -= 1
        self._pleas.save(plea)
        hosting = next((each for each in self.day.activities if each.start == plea.until), None)
        start = plea.until - _FAVOUR_LASTS
        if not (agreed and plea.is_open_to_all and hosting and start > self.clock.now):
            return
        if setting_up := next((each for each in self._pleas if each.until == start and each.only), None):
            setting_up.only = [*(setting_up.only or ()), person]
            self._pleas.save(setting_up)
        elif all(each.start != start for each in self.day.activities):
            say = self.language.say
            memory = self.news.own(
                say("arrangements.setting_up_wanted", room=hosting.room, start=start, now=self.clock.now), 2
            )
            self._promise(say("arrangements.setting_up"), hosting.room, start, plea.until, "guests", memory.id)
            question = say("arrangements.lend_a_hand")
            self._pleas.save(Plea(record_id=memory.id, question=question, until=start, wanted=1, only=[person]))

    def consider(self, asker: str, words: str, proposal: str, memory: Memory, then: Callable[[Reply], None]) -> None:
        """Answer the `proposal` in these `words`. A refusal always has something in the plan to show for it."""
        say, appointment = self.language.say, self._appointment(words)
        if appointment is None:
            then(Reply(say("arrangements.where_and_when"), declined=True, asks=True))
            return
        asked_for = likest_kind(self.stream.embedder, self.language.likenesses("proposals"), proposal)
        is_favour = "favour" in (asked_for, appointment.occasion)
        room, start, end = appointment.room, appointment.start, appointment.end(is_favour)
        clashes = self.day.clashes(start, end)
        occasion = say("arrangements.helping" if is_favour else "arrangements.joining", asker=asker)

        def accept() -> None:
            self._promise(occasion, room, start, end, "agreement", memory.id)
            friends = [name for name in self.circle.friends if name != asker and not mentions(words, name)]
            if friends and not is_favour and asked_for != "companion":
                question = say("arrangements.come_along")
                self._pleas.save(
                    Plea(record_id=memory.id, question=question, until=start, wanted=1, only=friends, takes_no=True)
                )
            then(Reply(say("arrangements.will_help" if is_favour else "arrangements.will_come")))

        def decline(other: Activity) -> None:
            text = say("arrangements.declined", occasion=occasion, start=start, now=self.clock.now, activity=other)
            self.day.promise(other, text, memory.id)
            then(Reply(say("arrangements.busy", activity=other)))

        if clashes and clashes[0].room != room:
            decline(clashes[0])
            return
        if clashes and clashes[0].firmness is Firmness.PROMISE:
            then(Reply(say("arrangements.going_already")))
            return
        rival = next((each for each in self.day.favourites(str(start)) if each.room != room), None)
        if clashes or rival is None:
            accept()
            return

        def decide(content: Content | None) -> None:
            pull = self.day.liking(words) + (_FOR_A_FRIEND if asker in self.circle.friends else _FOR_COMPANY)
            if content["choice"] == occasion if content else pull >= self.day.liking(rival.doing):
                accept()
            else:
                decline(activity_of(rival, start, end, Firmness.PROMISE))

        persona, options = self.persona.described, [occasion, rival.doing]
        blanks = {"persona": persona, "asker": asker, "words": one_line(words), "options": "; ".join(options)}
        choice = {"choice": {"type": "string", "enum": options}}
        self.thoughts.ask("invitation", blanks, choice, decide, max_tokens=60)

    def run_errand(self, asker: str, request: Reading, because: Memory) -> Reply:
        """A favour for now: going to a room, seeing to an object, or taking word to someone."""
        say, slots = self.language.say, request.slots
        if request.act == "relay" and slots.people and slots.what:
            message = say("arrangements.message", asker=asker, what=slots.what)
            memory = self.news.own(message, 1, is_news=False)
            until = self.clock.now + timedelta(days=7)
            self._pleas.save(Plea(record_id=memory.id, question="", until=until, only=list(slots.people)))
            return Reply(say("arrangements.will_do"))
        thing = slots.thing.known if slots.thing else None
        described = self.home.objects.get(thing or "")
        state = next((each for each in described.states if mentions(request.text, each)), None) if described else None
        room = described.room if described and state else slots.room if request.act == "go_to" else None
        if room is None:
            return refusal(say("arrangements.cannot"))
        errand = Activity(
            doing=say("arrangements.seeing_to", thing=thing) if state else say("arrangements.waiting_for", asker=asker),
            room=room,
            start=self.clock.now,
            end=self.clock.now + (_ERRAND_LASTS if state else _FAVOUR_LASTS),
            firmness=Firmness.PROMISE,
            thing=thing if state else None,
            state=state,
            restores=False,
        )
        self.day.promise(errand, say("arrangements.errand", activity=errand, asker=asker), because.id)
        return Reply(say("arrangements.will_do"))

    def _appointment(self, words: str) -> _Appointment | None:
        now, zone = self.clock.now, self.clock.zone
        when, untimed = self.language.find_when(words, now)
        called = {alias: name for name, room in self.home.rooms.items() for alias in (name, *room.aliases)}
        room = max((alias for alias in called if mentions(words, alias)), key=len, default=None)
        schedule = when.for_a_gathering().schedule(now, zone)
        start = (
            schedule.first(zone) if schedule else now if mentions(words, self.language.say("resident.now")) else None
        )
        if room is None or start is None or start < now:
            return None
        # A room's name says more to an embedding than what is to happen in it.
        about = untimed.lower().replace(room, "")
        occasion = likest_kind(self.stream.embedder, self.language.likenesses("occasions"), about)
        return _Appointment(called[room], start, when.lasting, occasion)

    def _promise(self, doing: str, room: str, start: datetime, end: datetime, cause: str, because: int) -> None:
        activity = Activity(doing=doing, room=room, start=start, end=end, firmness=Firmness.PROMISE)
        text = self.language.say("arrangements.promised", activity=activity, cause=cause, now=self.clock.now)
        self.day.promise(activity, text, because)
