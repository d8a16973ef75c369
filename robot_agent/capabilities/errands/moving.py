"""Requests that move the robot, or keep it still."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.capabilities.asking_who import ask_who
from robot_agent.capabilities.errands.rooms import ask_room
from robot_agent.capabilities.errands.sending_off import SendingOff
from robot_agent.capabilities.errands.things import Search, Things
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, EVERYWHERE, Named, Stance
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.record import Source
from robot_agent.mind.concerns.deliveries import Deliveries
from robot_agent.mind.concerns.errands import STAY, Errand
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.planning.plan import Plan
from robot_agent.skills.searching import open_rooms


class _Move(Act):
    is_a_tool = True
    who: tuple[Named, ...] = ()
    where: Named | None = None
    thing: Named | None = None
    when: When = When()

    @property
    def person(self) -> str | None:
        return next((each.known for each in self.who if each.known != EVERYONE), None)


class GoTo(_Move):
    """The robot drives to a room, or to the speaker."""

    intents = ("go_to", "go_to.here")
    needs = ("where",)


class Find(_Move):
    """The robot looks for a person or a thing in the house."""

    intents = ("find",)


class Follow(_Move):
    """The robot follows a person around the house."""

    intents = ("follow",)


class Check(_Move):
    """The robot goes to see how a person, room or thing in the house is."""

    intents = ("check",)


class Dock(_Move):
    """The robot goes back to its charger."""

    intents = ("dock",)


class Stay(_Move):
    """The robot stays where it is."""

    intents = ("stop.stay",)


class Stop(Act):
    intents = ("stop",)


@dataclass
class Movement:
    territory: Territory
    language: Language
    scribe: Scribe
    sending: SendingOff
    things: Things
    questions: Questions
    replies: Replies
    deliveries: Deliveries
    plan: Plan

    @handles(GoTo)
    def go_to(self, turn: Turn, act: GoTo) -> Response:
        room = self._room(act)
        if not room and (act.intent == "go_to.here" or (act.person and act.person == turn.speaker)):
            return self.stay(turn, act)
        if not room and act.person:
            return self.find(turn, act)
        if not room:
            return ask_room(act, act.where, self.territory.home)
        if self.territory.off_limits(room):
            return declining("errands.keeping_out", room=room)
        is_taken = self.territory.home.rooms[room].private and self.territory.picture.presence.get(room)
        key = "errands.occupied" if is_taken and not act.when else "errands.going"
        return self.sending.send(turn, Errand(task="go", made_at=turn.now, rooms=(room,)), act.when, key, room=room)

    @handles(Find)
    def find(self, turn: Turn, act: _Move) -> Response:
        person, picture = act.person, self.territory.picture
        if person is None or (act.thing and act.act == "find"):
            return self._find_thing(turn, act)
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if person in picture.present and not act.when.names_a_time:
            return telling("errands.right_here", person=person, room=picture.room)
        errand = Errand(task="look in on" if act.act == "check" else "find", made_at=turn.now, person=person)
        deed = self.language.say("errands.asked_to_find", asker=turn.speaker, person=person, checks=act.act == "check")
        errand.record_id = self.scribe.remember(turn, Source.DID, deed).id
        return self.sending.send(turn, errand, act.when, "errands.looking", person=person)

    @handles(Follow)
    def follow(self, turn: Turn, act: Follow) -> Response:
        person = act.person if act.who else turn.speaker
        if person is None:
            return declining("errands.cannot_follow")
        if turn.role == "guest" and person != turn.speaker:
            return declining("errands.not_for_guests")
        errand = Errand(task="follow", made_at=turn.now, person=person, lasts=self._lasting(act.when, turn.now))
        return self.sending.send(turn, errand, act.when, "errands.following", person=person, listener=turn.speaker)

    @handles(Check)
    def check(self, turn: Turn, act: Check) -> Response:
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if act.person and not act.thing:
            return self.find(turn, act)
        objects, room = self.territory.home.objects, self._room(act)
        thing = objects.get(act.thing.known or "") if act.thing else None
        if act.thing and thing and thing.sensor and not (act.where or act.when.names_a_time):
            return self.questions.answer(
                turn, self.language.say("errands.is_it", thing=act.thing.known, state=thing.states[-1])
            )
        if act.thing and not thing and self.things.label_for(act.thing.words):
            return self._find_thing(turn, act)
        if not room and act.who and not act.thing and act.who[0].known != EVERYONE:
            return ask_who(act, act.who)
        if not room and (act.thing or (act.where and act.where.known != EVERYWHERE)):
            return declining("errands.cannot_check", things=list(objects))
        if room and self.territory.off_limits(room):
            return declining("errands.keeping_out", room=room)
        errand = Errand(task="check", made_at=turn.now, rooms=(room,) if room else tuple(open_rooms(self.territory)))
        return self.sending.send(turn, errand, act.when, "errands.checking", room=room)

    @handles(Dock)
    def dock(self, turn: Turn, act: Dock) -> Response:
        key = "errands.docked" if self.territory.picture.docked and not act.when else "errands.docking"
        return self.sending.send(turn, Errand(task="dock", made_at=turn.now), act.when, key)

    @handles(Stay)
    def stay(self, turn: Turn, act: _Move) -> Response:
        room, lasts = self._room(act), self._lasting(act.when, turn.now)
        errand = Errand(task="stay", made_at=turn.now, rooms=(room or self.territory.picture.room,), lasts=lasts)
        return self.sending.send(turn, errand, act.when, "errands.staying", room=room, comes=act.act == "go_to")

    @handles(Stop)
    def stop(self, turn: Turn, _: Act) -> Response:
        self.replies.hush()
        if doing := self.replies.doing:
            self.deliveries.call_off_search(doing.key)
            self.plan.drop_step(doing.key)
        return self.sending.send(turn, Errand(task="stop", made_at=turn.now), When(), "errands.stopped")

    @handles(GoTo, Stance.FORBIDDEN)
    def heed_go_to(self, _: Turn, act: GoTo) -> None:
        self.sending.call_off("go", self._room(act))

    @handles(Find, Stance.FORBIDDEN)
    def heed_find(self, _: Turn, act: Find) -> None:
        for task in ("find", "search", "look in for"):
            self.sending.call_off(task, act.person)

    @handles(Follow, Stance.FORBIDDEN)
    def heed_follow(self, _: Turn, act: Follow) -> None:
        self.sending.call_off("follow", act.person)

    @handles(Check, Stance.FORBIDDEN)
    def heed_check(self, _: Turn, act: Check) -> None:
        self.sending.call_off("look in on" if act.person else "check", act.person or self._room(act))

    def _find_thing(self, turn: Turn, act: _Move) -> Response:
        sought = act.thing or next(iter(act.who), None)
        question = self.language.say("errands.where_is", words=sought.words) if sought else act.text
        known = self.questions.answer(turn, question)
        if sought and (label := self.things.label_for(sought.words)):
            room = act.where.known if act.where and act.where.known in self.territory.home.rooms else None
            search = Search(intent=act.intent, text=act.text, label=label, room=room, when=act.when)
            return self.things.search(turn, search, self.things.stream.get_many(known.evidence))
        if not known.declined:
            return known
        return ask_who(act, act.who) if act.who and not act.thing else declining("errands.cannot_find")

    def _room(self, act: _Move) -> str | None:
        home = self.territory.home
        thing = home.objects.get(act.thing.known or "") if act.thing else None
        return act.where.known if act.where and act.where.known in home.rooms else thing.room if thing else None

    def _lasting(self, when: When, now: datetime) -> timedelta:
        end = when.end(now, self.sending.clock.zone)
        return when.lasting or (end - now if end else STAY)
