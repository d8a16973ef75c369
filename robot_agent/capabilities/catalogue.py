"""Every capability. Those in `everyday` are found by themselves."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from robot_agent.capabilities import everyday
from robot_agent.capabilities.cancelling import Cancelling
from robot_agent.capabilities.care.medicines import Medicines
from robot_agent.capabilities.care.wellbeing import Wellbeing
from robot_agent.capabilities.company.peace import Peace
from robot_agent.capabilities.company.small_talk import SmallTalk
from robot_agent.capabilities.company.word_game import WordGame
from robot_agent.capabilities.errands.doing import Doing
from robot_agent.capabilities.errands.moving import Movement
from robot_agent.capabilities.errands.rooms import Rooms
from robot_agent.capabilities.errands.sending_off import SendingOff
from robot_agent.capabilities.errands.things import Things
from robot_agent.capabilities.forgetting import Forgetting
from robot_agent.capabilities.ledger import Ledger
from robot_agent.capabilities.manner import Manner
from robot_agent.capabilities.meetings import Meetings
from robot_agent.capabilities.messages.enquiries import Enquiries
from robot_agent.capabilities.messages.sending import Messages
from robot_agent.capabilities.messages.withdrawing import Withdrawals
from robot_agent.capabilities.questions.asking import Questions
from robot_agent.capabilities.reminders.agenda import Agenda
from robot_agent.capabilities.reminders.changing import Changes
from robot_agent.capabilities.reminders.setting import Reminders
from robot_agent.capabilities.statements import Statements
from robot_agent.dialogue.acts import handlers_of
from robot_agent.mind.conversation.rescue import Rescue


def _everyday() -> Iterator[tuple[str, type]]:
    """Each goes by the name of its file."""
    for file in iter_modules(everyday.__path__):
        module = import_module(f"{everyday.__name__}.{file.name}")
        own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
        yield from ((file.name, each) for each in own if handlers_of(each))


# Each is built with those of the faculties, concerns and capabilities before it that it has a field for, by name.
CAPABILITIES: dict[str, type] = {
    "rescue": Rescue,
    "meetings": Meetings,
    "sending": SendingOff,
    "things": Things,
    "questions": Questions,
    "ledger": Ledger,
    "cancelling": Cancelling,
    "messages": Messages,
    "withdrawals": Withdrawals,
    "enquiries": Enquiries,
    "reminders": Reminders,
    "changes": Changes,
    "agenda": Agenda,
    "statements": Statements,
    "medicines": Medicines,
    "wellbeing": Wellbeing,
    "forgetting": Forgetting,
    "movement": Movement,
    "rooms": Rooms,
    "doing": Doing,
    "manner": Manner,
    "small_talk": SmallTalk,
    "word_game": WordGame,
    "peace": Peace,
    **dict(_everyday()),
}
