"""Goes where the robot is sent, one errand after another, and stays when it is told to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Literal

from robot_agent.beliefs.picture import Picture
from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.skills import moving, searching
from robot_agent.skills.commands import Result, Skill
from robot_agent.store.items import Item, Items

STAY = timedelta(minutes=30)
# Nothing moves the robot just after "stop", not even a hazard, until it is asked again.
_FIRM_STOP = timedelta(seconds=60)
_STAYING = ("stay", "stop")
_REPORT_LASTS = timedelta(minutes=30)


@dataclass(kw_only=True)
class Errand(Item):
    stored_as = "errand"
    task: Literal[
        "go", "dock", "find", "look in on", "check", "search", "look in for", "follow", "perform", "stay", "stop"
    ]
    made_at: datetime
    requester: str | None = None
    rooms: tuple[str, ...] = ()
    person: str | None = None
    # The label of what is sought. A `search` only begins with its `rooms`.
    thing: str = ""
    skill: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    lasts: timedelta = STAY
    starts: datetime | None = None

    @property
    def wanted_from(self) -> datetime:
        return self.starts or self.made_at


@dataclass
class Errands:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    territory: Territory
    picture: Picture
    home: Home
    commitments: Items[Commitment]
    language: Language

    def __post_init__(self) -> None:
        self._errands = Items(self.stream.store, Errand)

    def add(self, errand: Errand) -> None:
        self._errands.save(errand)

    def clear(self, *, later_too: bool = False) -> None:
        for errand in self._errands if later_too else self._begun():
            self._errands.remove(errand)

    def drop(self, is_meant: Callable[[Errand], bool]) -> None:
        for errand in filter(is_meant, self._errands):
            self._errands.remove(errand)

    def release(self) -> None:
        """A new request ends any staying."""
        for errand in self._begun():
            if errand.task in _STAYING:
                self._errands.remove(errand)

    def propose(self) -> Iterable[Proposal]:
        # An errand whose hour comes just after "stop" must wait.
        for errand in sorted(self._begun(), key=lambda each: not (each.task == "stop" and self._is_firm(each))):
            # An errand that could not be run in an hour is no longer wanted.
            lasts = errand.lasts if errand.task in (*_STAYING, "follow") else 2 * STAY
            if self.clock.is_due(errand.wanted_from + lasts) or not set(errand.rooms) <= set(self.home.rooms):
                self._errands.remove(errand)
                continue
            priority = Priority.STAY if errand.task in _STAYING else Priority.REQUEST
            if errand.task == "stop" and self._is_firm(errand):
                priority = Priority.STOP
            elif priority is Priority.REQUEST and self.clock.is_due(errand.wanted_from + timedelta(minutes=4)):
                # By now it is waiting at a door or following, and must not hold up what falls due.
                priority = Priority.WAITING
            run, ended = partial(self._run, errand), partial(self._ended, errand)
            reason = self.language.say("goals.errand", errand=errand)
            yield Intention(f"errand {errand.id}", priority, reason, run, ended, requester=errand.requester)
            return

    def _begun(self) -> list[Errand]:
        return [errand for errand in self._errands if errand.starts is None or self.clock.is_due(errand.starts)]

    def _is_firm(self, stop: Errand) -> bool:
        return not self.clock.is_due(stop.wanted_from + _FIRM_STOP)

    def _run(self, errand: Errand) -> Skill:
        if errand.task == "stop":
            return moving.halt()
        if errand.task == "stay":
            return self._stay(next(iter(errand.rooms), None))
        if errand.task == "dock":
            return moving.dock(self.territory)
        if errand.task == "perform":
            return moving.perform(self.territory, errand.skill, next(iter(errand.rooms), None), errand.arguments)
        if errand.thing:
            return self._search(errand)
        if errand.task == "follow" and errand.person:
            return searching.follow(self.territory, errand.person, errand.wanted_from + errand.lasts)
        if errand.person:
            return searching.find(self.territory, errand.person, may_wake=True, patient=False)
        return self._check(errand) if errand.task == "check" else moving.go(self.territory, errand.rooms[0])

    def _stay(self, room: str | None) -> Skill:
        if room and room != self.picture.room and not (arrived := (yield from moving.go(self.territory, room))).ok:
            return arrived
        return (yield from moving.remain(self.territory, room))

    def _check(self, errand: Errand) -> Skill:
        findings = []
        for room in errand.rooms:
            if self.home.rooms[room].private:
                result = yield from moving.wait_outside(self.territory, room, self.clock.now)
                result = result if self.picture.occupied(room) is None else Result(True)
            else:
                result = yield from moving.go(self.territory, room)
            if not result.ok and len(errand.rooms) == 1:
                return result
            findings.append(self._findings(room) if result.ok else self.language.say("reports.unreached", room=room))
        self._report(errand, " ".join(findings), False)
        return Result(True)

    def _search(self, errand: Errand) -> Skill:
        territory, say, searched = self.territory, self.language.say, list[str]()
        wanted = errand.rooms if errand.task == "look in for" else self.home.rooms
        spared = territory.secluded_rooms(but_for=errand.requester)
        rooms = [room for room in searching.open_rooms(territory) if room in wanted and room not in spared]
        if (yield from searching.search(territory, errand.thing, rooms, errand.rooms, searched)).ok:
            self._report(errand, say("things.found", label=errand.thing, room=self.picture.room), False)
        else:
            passed_over = [room for room in wanted if room not in searched]
            self._report(
                errand, say("things.not_found", label=errand.thing, searched=searched, passed_over=passed_over), True
            )
        return Result(True)

    def _ended(self, errand: Errand, result: Result) -> None:
        self._errands.remove(errand)
        if not result.ok:
            self._report(errand, self.language.say("reports.failed", errand=errand, result=result), True)
        elif result.text:
            self._report(errand, result.text, False)
        elif errand.task in ("find", "look in on"):
            if errand.requester and errand.person:
                purpose = self.language.to(errand.person).say("reports.sent_by", errand=errand)
                self._promise(errand, errand.person, purpose, errand.record_id, seek=False)
            found = self.language.say("reports.found", person=errand.person, room=self.picture.room)
            self._report(errand, found, False)
        if result.ok and errand.task in ("go", "dock") and not self._begun():
            self.add(Errand(task="stay", made_at=self.clock.now, requester=errand.requester, rooms=errand.rooms))

    def _findings(self, room: str) -> str:
        picture, objects = self.picture, self.home.objects
        things = [thing for thing in picture.things if thing.name in objects and objects[thing.name].room == room]
        if self.home.rooms[room].private:
            return self.language.say("reports.private_room", room=room, occupied=picture.occupied(room), things=things)
        return self.language.say("reports.room", room=room, people=picture.present, things=things)

    def _report(self, errand: Errand, text: str, failed: bool) -> None:
        visibility = Visibility.ANYONE if failed and not (errand.person or errand.thing) else Visibility.HOUSEHOLD
        memory = self.journal.note(
            Draft(source=Source.DID, text=text, time=self.clock.now, importance=2, visibility=visibility)
        )
        self._promise(errand, errand.requester, text, memory.id, failed=failed)

    def _promise(
        self,
        errand: Errand,
        to: str | None,
        text: str,
        record_id: int | None,
        *,
        seek: bool = True,
        failed: bool = False,
    ) -> None:
        now = self.clock.now
        self.commitments.save(
            Commitment(
                record_id=record_id,
                kind=Kind.BAD_NEWS if failed else Kind.REPORT,
                sender=errand.requester,
                to=to,
                what=text,
                made_at=now,
                due=now,
                expires=now + (_REPORT_LASTS if seek and to else timedelta(minutes=1)),
                seek=seek and to is not None,
                overrides_quiet_hours=True,
            )
        )
