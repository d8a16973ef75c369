"""Goes where the robot is sent, one errand after another, and stays when it is told to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from robot_agent.commitments.commitment import Commitment, Kind
from robot_agent.locales.en.wording.sentences import listed
from robot_agent.memory.record import Draft, Source, Visibility
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.mind.situation import Situation
from robot_agent.skills import moving, searching
from robot_agent.skills.commands import Result, Skill
from robot_agent.store.items import Item, Items

STAY = timedelta(minutes=30)
# Nothing moves the robot just after "stop", not even a hazard, until it is asked again.
_FIRM_STOP = timedelta(seconds=60)
_REPORT_LASTS = timedelta(minutes=30)


@dataclass(kw_only=True)
class Errand(Item):
    stored_as = "errand"
    task: Literal["go", "dock", "find", "look in on", "check", "follow", "perform", "stay", "stop"]
    made_at: datetime
    requester: str | None = None
    rooms: tuple[str, ...] = ()
    person: str | None = None
    skill: str = ""
    lasts: timedelta = STAY


class Errands:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._errands = Items(situation.stream.store, Errand)

    def add(self, errand: Errand) -> None:
        self._errands.save(errand)

    def clear(self) -> None:
        for errand in self._errands:
            self._errands.remove(errand)

    def release(self) -> None:
        """A new request ends any staying."""
        for errand in self._errands:
            if errand.task in ("stay", "stop"):
                self._errands.remove(errand)

    def propose(self) -> Iterable[Proposal]:
        situation = self._situation
        for errand in self._errands:
            # An errand that could not be run in an hour is no longer wanted.
            lasts = errand.lasts if errand.task in ("stay", "stop", "follow") else 2 * STAY
            if situation.is_due(errand.made_at + lasts) or not set(errand.rooms) <= set(situation.home.rooms):
                self._errands.remove(errand)
                continue
            priority = Priority.STAY if errand.task in ("stay", "stop") else Priority.REQUEST
            if errand.task == "stop" and not situation.is_due(errand.made_at + _FIRM_STOP):
                priority = Priority.STOP
            elif priority is Priority.REQUEST and situation.is_due(errand.made_at + timedelta(minutes=4)):
                # By now it is waiting at a door or following, and must not hold up what falls due.
                priority = Priority.WAITING
            run, ended = partial(self._run, errand), partial(self._ended, errand)
            yield Intention(f"errand {errand.id}", priority, _reason(errand), run, ended)
            return

    def _run(self, errand: Errand) -> Skill:
        situation = self._situation
        if errand.task == "stop":
            return moving.halt()
        if errand.task == "stay":
            return moving.remain(situation, next(iter(errand.rooms), None))
        if errand.task == "dock":
            return moving.dock(situation)
        if errand.task == "perform":
            return moving.perform(situation, errand.skill, next(iter(errand.rooms), None))
        if errand.task == "follow" and errand.person:
            return searching.follow(situation, errand.person, errand.made_at + errand.lasts)
        if errand.person:
            return searching.find(situation, errand.person, may_wake=True, patient=False)
        return self._check(errand) if errand.task == "check" else moving.go(situation, errand.rooms[0])

    def _check(self, errand: Errand) -> Skill:
        situation, findings = self._situation, []
        for room in errand.rooms:
            if situation.home.rooms[room].private:
                result = yield from moving.wait_outside(situation, room, situation.now)
                result = result if situation.picture.occupied(room) is None else Result(True)
            else:
                result = yield from moving.go(situation, room)
            if not result.ok and len(errand.rooms) == 1:
                return result
            findings.append(self._findings(room) if result.ok else f"I couldn't get to the {room}.")
        self._report(errand, " ".join(findings), False)
        return Result(True)

    def _ended(self, errand: Errand, result: Result) -> None:
        situation = self._situation
        self._errands.remove(errand)
        if not result.ok:
            self._report(errand, _failure(errand, result), True)
        elif errand.task in ("find", "look in on"):
            purpose = "is looking for you" if errand.task == "find" else "asked me to check on you"
            if errand.requester and errand.person:
                self._promise(errand, errand.person, f"{errand.requester} {purpose}.", errand.record_id, seek=False)
            self._report(errand, f"I found {errand.person} in the {situation.picture.room}.", False)
        if result.ok and errand.task in ("go", "dock") and not list(self._errands):
            self.add(Errand(task="stay", made_at=situation.now, requester=errand.requester, rooms=errand.rooms))

    def _findings(self, room: str) -> str:
        picture, objects = self._situation.picture, self._situation.home.objects
        if self._situation.home.rooms[room].private:
            people = f"The {room} was {'occupied' if picture.occupied(room) else 'free'}"
        else:
            people = f"I saw {listed([name or 'someone' for name in picture.present]) or 'nobody'} in the {room}"
        things = [thing for thing in picture.things if thing.name in objects and objects[thing.name].room == room]
        states = "".join(f" The {thing.name} was {thing.state}." for thing in things)
        return f"{people}.{states}"

    def _report(self, errand: Errand, text: str, failed: bool) -> None:
        situation = self._situation
        visibility = Visibility.ANYONE if failed and not errand.person else Visibility.HOUSEHOLD
        memory = situation.note(
            Draft(source=Source.DID, text=text, time=situation.now, importance=2, visibility=visibility)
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
        now = self._situation.now
        self._situation.commitments.save(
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


def _reason(errand: Errand) -> str:
    room = f"the {errand.rooms[0]}" if errand.rooms else ""
    doing = {
        "go": f"going to {room}",
        "dock": "going to my dock",
        "find": f"looking for {errand.person}",
        "look in on": f"checking on {errand.person}",
        "check": f"checking {room if len(errand.rooms) == 1 else 'the house'}",
        "follow": f"following {errand.person}",
        "stay": f"staying in {room}" if room else "staying here",
        "perform": f"about to {errand.skill}",
        "stop": "standing still",
    }[errand.task]
    return f"{doing}, as {errand.requester or 'someone'} asked"


def _failure(errand: Errand, result: Result) -> str:
    if errand.skill:
        return f"I couldn't {errand.skill}: {result.why_not}."
    if errand.person:
        return f"I couldn't find {errand.person}{f', though {result.why_not}' if result.why_not else ' anywhere'}."
    return f"I can't get to {f'the {errand.rooms[0]}' if errand.rooms else 'my dock'}: {result.why_not}."
