"""Small talk, in character and with no claims about anyone."""

import re
from collections.abc import Callable

from robot_agent.locales.en.answering.checking import is_harmless_small_talk
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import mood
from robot_agent.mind.concerns.initiative import greeting
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, one_line

_SET_REPLIES = {
    "chat.thanks": "You're welcome.",
    "chat.how": "I'm well, thank you. How are you?",
    "chat.yes": "All right.",
    "chat.no": "All right.",
}


def chat(turn: Turn, request: Request, say_later: Callable[[Reply], None]) -> Reply | None:
    """A set reply, or None when the reply will come through `say_later`."""
    situation = turn.situation
    name = f", {turn.speaker}" if turn.speaker else ""
    if request.intent == "chat.hello":
        return Reply(f"{greeting(situation.now)}{name}.")
    if request.intent == "chat.bye":
        return Reply(f"{'Good night' if re.search('night', request.text, re.IGNORECASE) else 'Goodbye'}{name}.")
    if request.intent == "chat.again":
        return turn.exchange.last_reply or Reply("I didn't say anything just now.")
    if request.intent in _SET_REPLIES:
        return Reply(_SET_REPLIES[request.intent])

    def speak(content: Content | None) -> None:
        text = " ".join(content["reply"].split()) if content else ""
        home = situation.home
        if is_harmless_small_talk(text, [*home.residents, *situation.stream.people()], [*home.rooms, *home.objects]):
            say_later(Reply(text))
        elif mood(request.text) == "statement":
            say_later(Reply("I'm listening."))
        else:
            say_later(Reply("I'm not much good at that, I'm afraid, but I like your company.", declined=True))

    blanks = {"persona": situation.persona.described, "remark": one_line(turn.text)}
    reply = {"reply": {"type": "string", "maxLength": 140}}
    situation.thoughts.ask("small_talk", blanks, reply, speak, max_tokens=60, priority=FOR_A_PERSON)
    return None
