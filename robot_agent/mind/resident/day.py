"""A resident's day: pastimes, overlaid by duties, overlaid by promises, and bed outside them all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import IntEnum
from functools import partial
from random import Random

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.language import Language
from robot_agent.home.layout import Home
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.thoughts import Content, Thoughts
from robot_agent.mind.intention import Intention, Priority, Proposal
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.mind.settings import MindSettings, Persona
from robot_agent.skills.commands import Drive, Handle, Result, Skill, Wait
from robot_agent.store.items import Item, Items

_PARTS = ("morning", "midday", "afternoon", "evening")
_OFFERED = 6
_WHIM = 0.15
_JITTER_MINUTES = 25
_SET_OFF_EARLY = timedelta(minutes=3)


class Firmness(IntEnum):
    PASTIME = 0
    DUTY = 1
    PROMISE = 2


@dataclass(kw_only=True)
class Activity(Item):
    """With `restores`, the thing goes back to its usual state afterwards."""

    stored_as = "activity"
    doing: str
    room: str
    start: datetime
    end: datetime
    firmness: Firmness
    thing: str | None = None
    state: str | None = None
    restores: bool = True


@dataclass(kw_only=True)
class _Progress(Item):
    stored_as = "day"
    planned: date | None = None
    in_use: str | None = None


def activity_of(pastime: Pastime, start: datetime, end: datetime, firmness: Firmness) -> Activity:
    thing, state = pastime.object, pastime.state
    return Activity(
        doing=pastime.doing, room=pastime.room, start=start, end=end, firmness=firmness, thing=thing, state=state
    )


def describe_plan(language: Language, activities: Iterable[Activity], now: datetime) -> tuple[str, tuple[int, ...]]:
    ahead = sorted((each for each in activities if each.end > now), key=lambda each: each.start)
    records = tuple(dict.fromkeys(each.record_id for each in ahead if each.record_id))
    return language.say("resident.plans", activities=ahead, now=now), records


@dataclass
class Day:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    thoughts: Thoughts
    picture: Picture
    home: Home
    settings: MindSettings
    persona: Persona
    language: Language
    character: Character
    pastimes: Sequence[Pastime]
    seed: int

    def __post_init__(self) -> None:
        self.activities = Items(self.stream.store, Activity)
        self._progress = Items(self.stream.store, _Progress)

    @property
    def is_awake(self) -> bool:
        zone, now = self.clock.zone, self.clock.now
        is_daytime = zone.next_at(self.character.sleeps, now) <= zone.next_at(self.character.wakes, now)
        return is_daytime or self.current() is not None

    def current(self) -> Activity | None:
        running = []
        for activity in self.activities:
            lead = _SET_OFF_EARLY if activity.firmness else timedelta()
            if self.clock.is_due(activity.end):
                self.activities.remove(activity)
            elif self.clock.is_due(activity.start - lead):
                running.append(activity)
        return max(running, key=lambda each: (each.firmness, each.id), default=None)

    def clashes(self, start: datetime, end: datetime) -> list[Activity]:
        """The promises and duties of that time, the firmest first."""
        promises = [each for each in self.activities if each.firmness is Firmness.PROMISE]
        duties = [duty for back in (0, 1) for duty in self._duties(start.date() - timedelta(days=back))]
        return [each for each in (*promises, *duties) if each.start < end and start < each.end]

    def favourites(self, occasion: str) -> list[Pastime]:
        """The pastimes in order of how well they suit the persona, with some whim that the occasion fixes."""
        random = Random(f"{self.seed} {self.persona.name} {occasion}")
        return sorted(self.pastimes, key=lambda each: -self.liking(each.doing) - random.gauss(0, _WHIM))

    def liking(self, words: str) -> float:
        embed = self.stream.embedder.embed
        return float(embed(self.character.about) @ embed(words))

    def promise(self, activity: Activity, text: str, because: int | None) -> None:
        """Change the plan. `text` says how and why."""
        evidence = (because,) if because else ()
        draft = Draft(source=Source.PLANNED, text=text, time=self.clock.now, importance=4, evidence=evidence)
        activity.record_id = self.journal.note_plan(draft, activity.start, activity.end - activity.start).id
        self.activities.save(activity)

    def propose(self) -> Iterable[Proposal]:
        progress = self._state()
        rises = self.clock.zone.at(self.clock.now.date(), self.character.wakes)
        is_planned = progress.planned == rises.date() or self.thoughts.is_thinking("pastimes")
        if not is_planned and self.clock.is_due(rises):
            self._draw_up(rises)
        if activity := self.current():
            yield Intention(f"activity {activity.id}", Priority.PLAN, activity.doing, partial(self._live, activity))
        else:
            yield Intention("rest", Priority.REST, self.language.say("goals.at_leisure"), partial(self._live, None))

    def _state(self) -> _Progress:
        return next(iter(self._progress), None) or self._progress.save(_Progress())

    def _duties(self, day: date) -> list[Activity]:
        zone = self.clock.zone
        starts = [(duty, zone.at(day, duty.start)) for duty in self.character.duties]
        return [activity_of(duty, start, zone.next_at(duty.end, start), Firmness.DUTY) for duty, start in starts]

    def _draw_up(self, rises: datetime) -> None:
        today = rises.date()
        retires, duties = self.clock.zone.next_at(self.character.sleeps, rises), self._duties(today)
        random = Random(f"{self.seed} {self.persona.name} {today}")
        turns = [rises + (retires - rises) * part / len(_PARTS) for part in range(len(_PARTS))]
        turns = [(at + timedelta(minutes=random.uniform(0, _JITTER_MINUTES))).replace(second=0) for at in turns]
        free = {
            part: (start.replace(microsecond=0), end.replace(microsecond=0))
            for part, start, end in zip(_PARTS, turns, [*turns[1:], retires], strict=True)
        }
        for duty in sorted(duties, key=lambda each: each.start):
            free = {
                part: (duty.end if duty.start <= start < duty.end else start, end)
                for part, (start, end) in free.items()
            }
        free = {part: (start, end) for part, (start, end) in free.items() if max(start, self.clock.now) < end}
        favourites = self.favourites(str(today))[:_OFFERED]
        offered = {self.language.say("resident.activity", activity=each): each for each in favourites}
        free = free if offered and self.settings.plans else {}

        def adopt(content: Content | None) -> None:
            unused, chosen = list(offered), []
            for part, span in free.items():
                # A small model tends to name one pastime for the whole day.
                name = content[part] if content and content[part] in unused else unused[0]
                unused = [each for each in unused if each != name] or list(offered)
                chosen.append(activity_of(offered[name], *span, Firmness.PASTIME))
            self._adopt(today, [*chosen, *(duty for duty in duties if duty.end > self.clock.now)])

        if not free or len(offered) < 2:
            adopt(None)
            return
        persona = self.persona.described
        blanks = {
            "persona": persona,
            "day": self.language.say("plan.weekday", day=today),
            "options": "; ".join(offered),
        }
        choices = {part: {"type": "string", "enum": list(offered)} for part in free}
        self.thoughts.ask("pastimes", blanks, choices, adopt, max_tokens=200)

    def _adopt(self, today: date, activities: list[Activity]) -> None:
        progress = self._state()
        progress.planned = today
        self._progress.save(progress)
        activities.sort(key=lambda each: each.start)
        text = self.language.say("resident.day", day=today, activities=activities)
        record = self.journal.note(
            Draft(source=Source.PLANNED, text=text[:MAX_TEXT_CHARS], time=self.clock.now, importance=3)
        )
        for activity in activities:
            activity.record_id = record.id
            self.activities.save(activity)

    def _live(self, activity: Activity | None) -> Skill:
        """Put back what was in use, walk to the room, and take up what the activity needs."""
        progress = self._state()
        home, picture = self.home, self.picture
        thing, state = (activity.thing, activity.state) if activity else (None, None)
        if progress.in_use and progress.in_use != thing:
            if home.objects[progress.in_use].room == picture.room:
                yield Handle(progress.in_use, home.objects[progress.in_use].states[0])
            progress.in_use = None
            self._progress.save(progress)
        room = activity.room if activity else self.character.bedroom or picture.room
        if room != picture.room:
            yield Drive(room, home.rooms[room].place)
        if activity and thing and state and picture.room == room and progress.in_use != thing:
            progress.in_use = thing if activity.restores else None
            self._progress.save(progress)
            yield Handle(thing, state)
        yield Wait()
        return Result(True)
