"""Lets another program ask things of the robot's memory file, as one person. A running robot notices the changes."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, cast

from robot_agent.assembly import build_faculties
from robot_agent.assembly.robot import RobotRole
from robot_agent.dialogue.history import Exchange, Turn
from robot_agent.dialogue.reading import POSSIBLE_CRY, Context, Reading, Slots
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response, declining
from robot_agent.home.layout import Home
from robot_agent.locales.catalogue import Locale
from robot_agent.locales.streams import language_of
from robot_agent.messages import Body
from robot_agent.mind.arbiter import Arbiter
from robot_agent.profile import Profile
from robot_agent.store.database import Store


class Remote:
    """It never steps, so it gives no reminder and moves nothing. The caller chooses the act: words cannot change it."""

    def __init__(self, profile: Profile, home: Home, memory: Path, person: str) -> None:
        if memory.is_file():
            # Only the robot itself changes the language of its memory.
            with closing(Store(memory, create=True)) as store:
                profile = profile.in_locale(language_of(store) if store.meta("embedder") else None)
        self._faculties = faculties = build_faculties(profile, home, Body(), memory, has_model=False)
        self._role = RobotRole(faculties, faculties.equip(Arbiter), seed=0)
        self._person = faculties.household.spelled(person)

    @property
    def language(self) -> Locale:
        return cast(Locale, self._faculties.language)

    def close(self) -> None:
        self._faculties.stream.store.close()

    def handle(self, now: datetime, intent: str, text: str, *, is_a_form: bool = False, **slots: Any) -> Reply:
        """`text` is what is asked or told, or else how the request is remembered."""
        faculties, person = self._faculties, self._person
        now, role = faculties.clock.zone.local(now), faculties.household.role(person)
        faculties.outbox.begin(now)
        read = faculties.interpreter.interpret(text, Context(now, person))[0]
        if intent == "inform" and (read.danger >= POSSIBLE_CRY or read.despairs):
            return self._worded(declining("talk.no_help_from_afar"))
        reading = Reading(intent=intent, text=text, slots=Slots(**slots), confidential=read.confidential)
        dispatch, turn = (
            self._role.dispatch,
            Turn(text, [], now, person, True, role, Exchange(now), is_a_form=is_a_form),
        )
        with faculties.stream.store.transaction():
            faculties.picture.hear(person, now, remote_role=role)
            if intent == "ask":
                response: Response | None = self._role.questions.answer(turn, text)
            elif intent == "inform":
                response = self._role.statements.take_in(turn, dispatch.acts[intent].of(reading))
            else:
                response = dispatch.handle(replace(turn, readings=[reading]), dispatch.acts[intent].of(reading))
            is_sayable = response is not None and faculties.gate.may_say(response.evidence)
            return self._worded(response if response and is_sayable else declining("talk.withheld"))

    def intent_of(self, text: str, now: datetime) -> str:
        return self._faculties.interpreter.interpret(text, Context(now, self._person))[0].intent

    def call_off(self, now: datetime, commitment_id: int) -> None:
        """The caller has made sure that this person may."""
        self._faculties.outbox.begin(self._faculties.clock.zone.local(now))
        with self._faculties.stream.store.transaction():
            if commitment := self._faculties.commitments.get(commitment_id):
                self._role.cancelling.call_off([commitment], self._person)

    def _worded(self, response: Response) -> Reply:
        text = self._faculties.language.to(self._person).say(response.key, **{"follows": False, **response.values})
        return Reply(text, declined=response.declined or response.question is not None)
