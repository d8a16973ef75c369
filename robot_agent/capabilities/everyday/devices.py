"""Switches, dims and sets what the home allows, now or later."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
from robot_agent.memory.lexicon import Lexicon
from robot_agent.mind.concerns.later_switches import LaterSwitch, LaterSwitches
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.conversation.completing import corrected
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.clock import Clock

_MOST_NAMED = 4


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
    later_switches: LaterSwitches
    ledger: Ledger
    cancelling: Cancelling
    replies: Replies
    lexicon: Lexicon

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
        laters = self.later_switches.arranged
        meant = [later for later in laters if any((each.name, each.state) in states for each in later.settings)]
        names = [each.name for each in act.settings if self._may_touch(each.name)]
        left_alone = (
            telling("devices.called_off", names=names[:_MOST_NAMED]) if names and turn.role != "guest" else None
        )
        return self._call_off(turn, meant, set(names)) or left_alone

    def take_second_thought(self, turn: Turn) -> Response | None:
        """ "Cancel that" or "make that ten", just after a switch was arranged, or "cancel the heater"."""
        said, laters = turn.readings[0], self.later_switches.arranged
        last, is_bare = turn.exchange.last_act, not (said.slots.sort or said.slots.what)
        if said.intent == "change" and said.is_wanted and is_bare and isinstance(last, SetDevices):
            # It must not fall to a timer that was set before.
            again = corrected(last, said) if self._in_focus(turn) else None
            response = self.switch(turn, again) if isinstance(again, SetDevices) else None
            return response or replace(declining("talk.not_understood"), asks=True)
        if said.intent not in ("cancel", "chat.never_mind") or not said.is_wanted:
            return None
        if not (subject := self.lexicon.stems(f"{said.slots.what} {' '.join(said.slots.things)}")):
            return None if said.slots.sort else self._call_off(turn, self._in_focus(turn))
        if any(each.is_open and self.lexicon.stems(each.what) & subject for each in self.ledger.own(turn)):
            return None
        names = {each.name for later in laters for each in later.settings if self.lexicon.stems(each.name) <= subject}
        return self._call_off(turn, laters, names)

    def _carry_out(self, turn: Turn, act: SetDevices, settings: list[Setting]) -> Response | None:
        objects, timing = self.home.objects, self.later_switches.timing(act.when)
        if timing is None:
            return asking("devices.ask_when", act.but(when=When() if act.when.names_a_time else act.when), "when")
        is_timed = bool(timing.starts or timing.ends)
        if is_timed and not self.clock.is_right:
            return declining("reminders.clock_not_set")
        if is_timed and len(list(self.later_switches.arranged)) >= MOST_OPEN:
            return declining("ledger.full")
        changing = [each for each in settings if is_timed or not self.switching.is_so_already(each)]
        if not changing:
            return telling("devices.already", settings=settings, objects=objects)
        delicate = [each for each in changing if each.is_delicate and objects[each.name].switchable]
        if not turn.recognised and any(each.state != objects[each.name].states[0] for each in delicate):
            return declining("devices.not_recognised")
        values: dict[str, Any] = {"settings": changing, "objects": objects, "timing": timing, "now": turn.now}
        if (delicate or act.when.rule or any(wish.is_everything for wish in act.wishes)) and not act.confirmed:
            return asking("devices.confirm", act, "yes", **values)
        if act.amends:
            self.later_switches.call_off(self._in_focus(turn))
        if is_timed:
            self.later_switches.arrange(changing, timing, turn.speaker, self.ledger.record(turn, act).id)
        else:
            turn.exchange.focus = ()
        if timing.starts:
            return telling("devices.later", **values)
        self.switching.switch(changing, turn.speaker, is_waiting=True)
        return telling("devices.for_now", **values) if timing.ends else None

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
        fits = {each: len(self.lexicon.stems(answer) & self._words_for(each.name)) for each in among}
        among = [each for each in among if fits[each] == max(fits.values())]
        is_all = bool(answer) and turn.readings[0].slots.means_all
        return replace(wish, settings=tuple(among), is_a_choice=len(among) > 1 and not is_all)

    def _words_for(self, name: str) -> set[str]:
        described = self.home.objects[name]
        return self.lexicon.stems(
            " ".join([name, *described.aliases, described.room, *self.home.rooms[described.room].aliases])
        )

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

    def _in_focus(self, turn: Turn) -> list[LaterSwitch]:
        return [each for each in self.later_switches.arranged if each.record_id in turn.exchange.focus[:1]]

    def _call_off(self, turn: Turn, laters: Iterable[LaterSwitch], names: set[str] | None = None) -> Response | None:
        left = self.later_switches.call_off(laters, names) if turn.role != "guest" else []
        return telling("devices.called_off", names=left) if left else None
