"""Requests that move the robot, or keep it still."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import time, timedelta

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import listed
from robot_agent.memory.record import Source
from robot_agent.mind.concerns.body import BodyCare
from robot_agent.mind.concerns.errands import STAY, Errand, Errands
from robot_agent.mind.conversation.exchange import Turn, ask_who
from robot_agent.mind.faculties.territory import KeepOut
from robot_agent.skills.searching import open_rooms

_NOT_FOR_GUESTS = refusal("I'm sorry, I only do that for people who live here.")
_PART_ENDS = {"morning": time(12), "afternoon": time(18)}


class Movement:
    def __init__(self, errands: Errands, body: BodyCare, answer: Callable[[Turn, Request], Reply]) -> None:
        self._errands, self._body, self._answer = errands, body, answer

    def go_to(self, turn: Turn, request: Request) -> Reply:
        situation = turn.situation
        room = request.room or (request.thing and situation.home.objects[request.thing].room)
        if request.intent == "go_to.here" and not room:
            return self.stay(turn, request)
        if not room and request.people:
            return self.find(turn, request)
        if not room:
            return self._ask_room(turn, request, self.go_to)
        if situation.off_limits(room):
            return refusal(f"I can't: I've been told to keep out of the {room}.")
        is_taken = situation.home.rooms[room].private and situation.picture.presence.get(room)
        words = (
            f"The {room} is occupied, so I'll wait outside it." if is_taken else f"All right, I'm going to the {room}."
        )
        return self._send(turn, Errand(task="go", made_at=situation.now, rooms=(room,)), words)

    def find(self, turn: Turn, request: Request) -> Reply:
        situation = turn.situation
        person = next(
            (name for name in request.people if not re.search(rf"{re.escape(name)}'s", request.text, re.I)), None
        )
        if person is None:
            known = self._answer(turn, replace(request, intent="ask", text=f"Where is {request.what or request.text}?"))
            if not known.declined:
                return known
            if request.unknown_person:
                return ask_who(turn, request, self.find)
            return refusal("I can only look for people, and I don't know where that is.")
        if turn.role == "guest":
            return _NOT_FOR_GUESTS
        if person in situation.picture.present:
            return Reply(f"{person} is right here in the {situation.picture.room}.")
        errand = Errand(task="look in on" if request.act == "check" else "find", made_at=situation.now, person=person)
        errand.record_id = turn.remember(Source.DID, f"{turn.speaker} asked me to {errand.task} {person}.").id
        return self._send(turn, errand, f"All right, I'll look for {person}.")

    def follow(self, turn: Turn, request: Request) -> Reply:
        person = next(iter(request.people), None) or (
            turn.speaker if re.search(r"\b(?:me|my|us|along|way)\b", request.text, re.I) else None
        )
        if person is None:
            return refusal("I'm sorry, I can only follow someone whom I recognise.")
        if turn.role == "guest" and person != turn.speaker:
            return _NOT_FOR_GUESTS
        errand = Errand(task="follow", made_at=turn.situation.now, person=person, lasts=_lasting(request))
        return self._send(turn, errand, f"All right, I'll follow {'you' if person == turn.speaker else person}.")

    def check(self, turn: Turn, request: Request) -> Reply:
        situation = turn.situation
        if turn.role == "guest":
            return _NOT_FOR_GUESTS
        if request.people:
            return self.find(turn, request)
        thing = situation.home.objects.get(request.thing or "")
        room = request.room or (thing and thing.room)
        if thing and thing.sensor and not request.room and not re.search(r"\bgo\b", request.text, re.IGNORECASE):
            return self._answer(
                turn, replace(request, intent="ask", text=f"Is the {request.thing} {thing.states[-1]}?")
            )
        if not room and not re.search(r"\b(?:house|home|round|around|everywhere|rooms)\b", request.text, re.IGNORECASE):
            things = listed([f"the {name}" for name in situation.home.objects])
            return refusal(
                f"I can't check that. I can look for people in a room{f', and I know of {things}' if things else ''}."
            )
        if room and situation.off_limits(room):
            return refusal(f"I can't: I've been told to keep out of the {room}.")
        rooms = (room,) if room else tuple(open_rooms(situation))
        errand = Errand(task="check", made_at=situation.now, rooms=rooms)
        return self._send(turn, errand, f"All right, I'll check the {room or 'house'} and come back.")

    def perform(self, turn: Turn, skill: str) -> Reply:
        if turn.role == "guest":
            return _NOT_FOR_GUESTS
        room = turn.situation.skills[skill].room
        errand = Errand(task="perform", made_at=turn.situation.now, skill=skill, rooms=(room,) if room else ())
        return self._send(turn, errand, f"All right, I'll {skill}.")

    def dock(self, turn: Turn, _: Request) -> Reply:
        self._errands.add(Errand(task="dock", made_at=turn.situation.now, requester=turn.speaker))
        return Reply(
            "I'm on my dock, and I'll stay here."
            if turn.situation.picture.docked
            else "All right, I'm going to my dock."
        )

    def stop(self, turn: Turn, _: Request) -> Reply:
        self._errands.add(Errand(task="stop", made_at=turn.situation.now, requester=turn.speaker))
        return Reply("I've stopped.")

    def stay(self, turn: Turn, request: Request) -> Reply:
        situation = turn.situation
        errand = Errand(
            task="stay", made_at=situation.now, rooms=(request.room or situation.picture.room,), lasts=_lasting(request)
        )
        return self._send(turn, errand, f"All right, I'll stay {f'in the {request.room}' if request.room else 'here'}.")

    def avoid(self, turn: Turn, request: Request) -> Reply:
        situation, when = turn.situation, request.when
        room = request.room or (situation.picture.room if re.search(r"\b(?:here|this room)\b", request.text) else None)
        if turn.role == "guest":
            return _NOT_FOR_GUESTS
        if room is None:
            return self._ask_room(turn, request, self.avoid)
        if room == situation.home.dock_room:
            return refusal(f"I can't keep out of the {room}, because my dock is there.")
        until = None
        if when and when.lasting:
            until = situation.now + when.lasting
        elif when and when.clock and (schedule := when.schedule(situation.now, situation.zone)):
            until = schedule.first(situation.zone)
        elif when and (when.day or when.part):
            day = situation.zone.at(when.day or situation.now.date(), time(0))
            until = situation.zone.next_at(_PART_ENDS.get(when.part or "", time(0)), max(day, situation.now))
        self._lift(turn, room)
        situation.keep_outs.save(KeepOut(room=room, until=until))
        return Reply(
            f"All right, I'll keep out of the {room}{' for that time' if until else ' until you say otherwise'}."
        )

    def allow(self, turn: Turn, request: Request) -> Reply:
        if turn.role == "guest":
            return _NOT_FOR_GUESTS
        if request.room is None:
            return self._ask_room(turn, request, self.allow)
        self._lift(turn, request.room)
        return Reply(f"All right, I may go into the {request.room} again.")

    def _lift(self, turn: Turn, room: str) -> None:
        for rule in turn.situation.keep_outs:
            if rule.room == room:
                turn.situation.keep_outs.remove(rule)

    def _send(self, turn: Turn, errand: Errand, confirmation: str) -> Reply:
        if turn.situation.picture.halted and errand.task not in ("stay", "stop"):
            return refusal("I can't move: my emergency stop is on.")
        if self._body.must_charge and not (errand.task == "stay" and turn.situation.picture.docked):
            return refusal("I can't just now. My battery is low, and I have to charge first.")
        errand.requester = turn.speaker
        self._errands.add(errand)
        return Reply(confirmation)

    def _ask_room(self, turn: Turn, request: Request, resume: Callable[[Turn, Request], Reply]) -> Reply:
        def answered(later: Turn, said: list[Request]) -> Reply | None:
            is_answer = said[0].room and (len(later.text.split()) <= 4 or said[0].act == request.act)
            return resume(later, replace(request, room=said[0].room)) if is_answer else None

        if request.unknown_place:
            rooms = listed([f"the {room}" for room in turn.situation.home.rooms])
            return turn.ask_back(
                f"I don't know where the {request.unknown_place} is. I know {rooms}.", answered, declined=True
            )
        return turn.ask_back("Which room do you mean?", answered)


def _lasting(request: Request) -> timedelta:
    return request.when.lasting or STAY if request.when else STAY
