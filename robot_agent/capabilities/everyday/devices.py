"""Switches, dims and sets what the home allows, now or later."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from robot_agent.beliefs.picture import Picture
from robot_agent.capabilities.cancelling import Cancelling
from robot_agent.capabilities.ledger import Ledger, Picking
from robot_agent.commitments.commitment import MOST_OPEN, Kind
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Stance
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.dialogue.values import Setting, Wish
from robot_agent.home.layout import Home
from robot_agent.memory.words import stems
from robot_agent.mind.concerns.switching import LaterSwitch, Switching
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.clock import Clock


class SetDevices(Act):
    """Switch, dim, set, lock or open a light, appliance, door or blind."""

    intents = (
        *(f"device.{kind}" for kind in ("on", "off", "set", "up", "down", "lock", "unlock")),
        "manipulate.open",
        "manipulate.close",
    )
    is_a_tool = True
    wishes: tuple[Wish, ...] = ()
    when: When = When()
    answer: str = ""

    @property
    def settings(self) -> list[Setting]:
        return list({each.name: each for wish in self.wishes for each in wish.settings}.values())


@dataclass
class Devices:
    clock: Clock
    home: Home
    picture: Picture
    switching: Switching
    ledger: Ledger
    cancelling: Cancelling
    replies: Replies

    @handles(SetDevices)
    def switch(self, turn: Turn, act: SetDevices) -> Response | None:
        if not any(self._may_touch(each.name) for each in act.settings):
            return self._without_a_device(turn, act)
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if unknown := next((wish for wish in act.wishes if not wish.settings), None):
            return declining("devices.unknown", words=unknown.words, has_others=True)
        act = act.but(wishes=tuple(self._narrowed(turn, wish, act.answer) for wish in act.wishes), answer="")
        if choice := next((wish for wish in act.wishes if wish.is_a_choice), None):
            return asking("devices.which", act, "answer", names=[each.name for each in choice.settings])
        turn.exchange.things = tuple(each.name for each in act.settings)
        wanted = [self._in_full(each) for each in act.settings]
        allowed = [each for each in wanted if self.home.objects[each.name].may_be_set(each.state, each.level)]
        refused = [each for each in wanted if each not in allowed]
        cannot = declining("devices.cannot", settings=refused, objects=self.home.objects)
        if not allowed:
            return cannot
        response = self._carry_out(turn, act, allowed)
        if refused and not (response and response.question) and not any(wish.is_everything for wish in act.wishes):
            self.replies.say(cannot, turn.speaker)
        return response

    @handles(SetDevices, Stance.FORBIDDEN)
    def heed(self, turn: Turn, act: SetDevices) -> Response | None:
        """What was arranged for later must not happen either."""
        states = {(each.name, each.state) for each in act.settings}
        meant = [
            later for later in self.switching.later if any((each.name, each.state) in states for each in later.settings)
        ]
        return self._call_off(turn, meant, {name for name, _ in states})

    def take_cancellation(self, turn: Turn) -> Response | None:
        """ "Cancel that", just after a switch was arranged, or "cancel the heater"."""
        said, laters = turn.readings[0], list(self.switching.later)
        if (
            said.intent not in ("cancel", "chat.never_mind")
            or not said.is_wanted
            or said.slots.sort in ("alarm", "message")
        ):
            return None
        if subject := stems(f"{said.slots.what} {' '.join(said.slots.things)}"):
            names = {each.name for later in laters for each in later.settings if stems(each.name) <= subject}
            is_a_reminder = any(each.is_open and stems(each.what) & subject for each in self.ledger.own(turn))
            return None if is_a_reminder else self._call_off(turn, laters, names)
        meant = [later for later in laters if later.record_id in turn.exchange.focus[:1] and not said.slots.sort]
        return self._call_off(turn, meant, {each.name for later in meant for each in later.settings})

    def _carry_out(self, turn: Turn, act: SetDevices, settings: list[Setting]) -> Response | None:
        objects, zone, when = self.home.objects, self.clock.zone, act.when
        schedules = when.schedules(turn.now, zone)
        dues = [each.next_after(turn.now, zone) or each.first(zone) for each in schedules]
        if (when.day or when.rule or when.impossible or dues) and not (dues and min(dues) > turn.now):
            return asking("devices.ask_when", act.but(when=When(rule=when.rule) if dues else when), "when")
        is_temporary = bool(when.lasting or when.until) and not when.rule
        if (dues or is_temporary) and not self.clock.is_right:
            return declining("reminders.clock_not_set")
        if len(list(self.switching.later)) >= MOST_OPEN:
            return declining("ledger.full")
        changing = [each for each in settings if dues or not (objects[each.name].sensor and self.switching.holds(each))]
        if not changing:
            return telling("devices.already", settings=settings, objects=objects)
        delicate = [each for each in changing if each.is_delicate and objects[each.name].switchable]
        if not turn.recognised and any(each.state != objects[each.name].states[0] for each in delicate):
            return declining("devices.not_recognised")
        ends = (
            (dues[0] if dues else turn.now) + when.lasting
            if when.lasting
            else when.end(dues[0] if dues else turn.now, zone)
        )
        values: dict[str, Any] = {
            "settings": changing,
            "objects": objects,
            "times": list(zip(schedules, dues, strict=True)),
            "now": turn.now,
        }
        if (delicate or when.rule or any(wish.is_everything for wish in act.wishes)) and not act.confirmed:
            return asking("devices.confirm", act, "yes", ends=ends, **values)
        if act.amends:
            self._call_off(
                turn,
                [each for each in self.switching.later if each.record_id in turn.exchange.focus[:1]],
                {each.name for each in settings},
            )
        record_id = self.ledger.record(turn, act).id if dues or ends else None
        for schedule, due in zip(schedules, dues, strict=True):
            later = self._later(record_id, turn, changing, due)
            self.switching.later.save(replace(later, schedule=schedule, expires=None if when.lasting else ends))
            if when.lasting and when.rule:
                back = self._later(record_id, turn, self._undone(changing), due + when.lasting)
                self.switching.later.save(
                    replace(back, schedule=replace(schedule, start=schedule.start + when.lasting))
                )
        if ends and is_temporary:
            self.switching.later.save(self._later(record_id, turn, self._undone(changing), ends))
        if dues:
            return telling("devices.later", ends=ends, **values)
        self.switching.switch(changing, turn.speaker)
        return telling("devices.for_now", ends=ends, now=turn.now) if ends else None

    def _later(self, record_id: int | None, turn: Turn, settings: Sequence[Setting], due: datetime) -> LaterSwitch:
        return LaterSwitch(record_id=record_id, settings=tuple(settings), asker=turn.speaker, due=due)

    def _undone(self, settings: Sequence[Setting]) -> list[Setting]:
        """Back as each is now, or else to its first other state."""
        found = []
        for each in settings:
            known, states = self.picture.thing(each.name), self.home.objects[each.name].states
            others = [state for state in (known.state if known else states[0], *states) if state != each.state]
            level = (
                self.picture.levels.get(each.name)
                if each.level is not None and not (each.state and known and known.state != each.state)
                else None
            )
            found.append(Setting(each.name, None if level is not None or not others else others[0], level))
        return found

    def _in_full(self, setting: Setting) -> Setting:
        """With a change of level counted from where the level stands."""
        scale, level = self.home.objects[setting.name].level, self.picture.levels.get(setting.name)
        if setting.change is None or scale is None or level is None:
            return setting
        # Dimming never puts a light out.
        lowest = scale.range[0] or min(scale.notch / 2, level)
        return replace(setting, level=min(max(level + setting.change, lowest), scale.range[1]), change=None)

    def _narrowed(self, turn: Turn, wish: Wish, answer: str) -> Wish:
        """A choice falls to those that can be switched, and then to those that the answer names."""
        if not wish.is_a_choice:
            return wish
        among = [each for each in wish.settings if self._may_touch(each.name)] or list(wish.settings)
        fits = {each: len(stems(answer) & self._words_for(each.name)) for each in among}
        among = [each for each in among if fits[each] == max(fits.values())]
        is_all = bool(answer) and turn.readings[0].slots.means_all
        return replace(wish, settings=tuple(among), is_a_choice=len(among) > 1 and not is_all)

    def _words_for(self, name: str) -> set[str]:
        described = self.home.objects[name]
        return stems(" ".join([name, *described.aliases, described.room, *self.home.rooms[described.room].aliases]))

    def _may_touch(self, name: str) -> bool:
        return self.home.objects[name].switchable or self.home.objects[name].switch_off != "never"

    def _without_a_device(self, turn: Turn, act: SetDevices) -> Response:
        words = next((wish.words for wish in act.wishes if wish.words), "")
        is_ringing = any(each.kind is Kind.REMINDER and each.was_just_given(turn.now) for each in self.ledger.own(turn))
        if act.intent == "device.off" and is_ringing and not (words or act.settings):
            return self.cancelling.cancel(turn, Picking(intent="cancel", text=act.text))
        if act.act == "manipulate":
            return declining("errands.no_arms")
        if act.settings or not any(map(self._may_touch, self.home.objects)):
            return declining("devices.no_way")
        return replace(declining("devices.unknown", words=words, has_others=False), asks=not words)

    def _call_off(self, turn: Turn, laters: Sequence[LaterSwitch], names: set[str]) -> Response | None:
        called_off: list[str] = []
        for later in laters if turn.role != "guest" else ():
            called_off += [each.name for each in later.settings if each.name in names]
            later.settings = tuple(each for each in later.settings if each.name not in names)
            (self.switching.later.save if later.settings else self.switching.later.remove)(later)
        return telling("devices.called_off", names=list(dict.fromkeys(called_off))) if called_off else None
