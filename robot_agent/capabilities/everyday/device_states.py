"""Answers what is on, open or locked."""

from dataclasses import dataclass

from robot_agent.beliefs.picture import Picture
from robot_agent.capabilities.everyday.devices import SetDevices
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Stance
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.values import Wish
from robot_agent.home.layout import Home
from robot_agent.mind.concerns.later_switches import LaterSwitches
from robot_agent.mind.faculties.gate import Gate

_MOST_LATERS = 3


class AskDevices(Act):
    intents = ("tool.device",)
    wishes: tuple[Wish, ...] = ()


@dataclass
class DeviceStates:
    home: Home
    picture: Picture
    gate: Gate
    questions: Questions
    later_switches: LaterSwitches

    @handles(SetDevices, Stance.ASKED_ABOUT)
    def tell_instead(self, turn: Turn, act: SetDevices) -> Response:
        return self.tell(turn, AskDevices(intent="tool.device", text=act.text, wishes=act.wishes))

    @handles(AskDevices)
    def tell(self, turn: Turn, act: AskDevices) -> Response:
        asked = {each.name: each.state for wish in act.wishes for each in wish.settings}
        if len(asked) > 1 and any(asked.values()):
            asked = {name: state for name, state in asked.items() if state}
        if not asked or not self.picture.audience.is_trusted:
            return self.questions.answer_or_look(turn, act.text)
        things = [thing for name in asked if (thing := self.picture.thing(name))]
        if not things:
            told = self.questions.answer_or_look(turn, act.text)
            return declining("devices.not_known", names=list(asked)) if told.declined else told
        laters = [
            later
            for later in sorted(self.later_switches.arranged, key=lambda each: each.due)
            if all(each.name in self.home.objects for each in later.settings)
            and any(each.name in asked for each in later.settings)
            and self.gate.may_say(filter(None, [later.record_id]))
        ][:_MOST_LATERS]
        evidence = tuple(each.record_id for each in (*things, *laters) if each.record_id)
        states = set(asked.values())
        return telling(
            "devices.states",
            evidence,
            things=things,
            laters=laters,
            asked=states.pop() if len(states) == 1 and len(things) > 1 else None,
            unknown=[name for name in asked if not self.picture.thing(name)],
            objects=self.home.objects,
            levels=self.picture.levels,
            looked_at=self.picture.looked_at,
            now=turn.now,
        )
