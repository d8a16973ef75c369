"""What the robot can do to things: the user's own skills, and switching off. It has no arms."""

from collections.abc import Mapping
from dataclasses import dataclass

from robot_agent.capabilities.errands.sending_off import SendingOff
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import SKILL, Named
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.mind.concerns.errands import Errand
from robot_agent.mind.concerns.switching import Switching
from robot_agent.mind.faculties.territory import Territory
from robot_agent.skills.custom import SkillSettings


class Handle(Act):
    """The robot fetches, carries or handles an object."""

    intents = ("manipulate",)
    is_a_tool = True


class SwitchOff(Act):
    """Switch a device off."""

    intents = ("manipulate.switch_off",)
    is_a_tool = True
    thing: Named | None = None


class Perform(Act):
    intents = (SKILL,)
    what: str = ""
    when: When = When()


@dataclass
class Doing:
    territory: Territory
    skills: Mapping[str, SkillSettings]
    switching: Switching
    sending: SendingOff

    @handles(Handle)
    def handle(self, _turn: Turn, _act: Handle) -> Response:
        return declining("errands.no_arms")

    @handles(SwitchOff)
    def switch_off(self, turn: Turn, act: SwitchOff) -> Response:
        name = (act.thing and act.thing.known) or ""
        described, known = self.territory.home.objects.get(name), self.territory.picture.thing(name)
        if described is None or described.switch_off == "never":
            return declining("errands.cannot_switch")
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        if known and known.state == described.states[0]:
            return telling("errands.already_off", (known.record_id,) if known.record_id else (), thing=known)
        self.switching.switch_off(name, turn.speaker)
        return telling("errands.switching_off", name=name)

    @handles(Perform)
    def perform(self, turn: Turn, act: Perform) -> Response:
        if turn.role == "guest":
            return declining("errands.not_for_guests")
        room = self.skills[act.what].room
        errand = Errand(task="perform", made_at=turn.now, skill=act.what, rooms=(room,) if room else ())
        return self.sending.send(turn, errand, act.when, "errands.performing", skill=act.what)
