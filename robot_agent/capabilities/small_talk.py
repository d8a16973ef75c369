"""Small talk, in character and with no claims about anyone."""

from dataclasses import dataclass

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response, declining, telling, worded
from robot_agent.home.layout import Home
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.conversation.replies import Replies
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, Thoughts, one_line
from robot_agent.mind.settings import Persona


class Courtesy(Act):
    intents = tuple(
        f"chat.{kind}" for kind in ("hello", "how", "bye", "night", "thanks", "yes", "no", "maybe", "never_mind")
    )


class SayAgain(Act):
    intents = ("chat.again",)


class Chat(Act):
    intents = ("chat", "chat.fragment")


@dataclass
class SmallTalk:
    persona: Persona
    home: Home
    stream: MemoryStream
    thoughts: Thoughts
    language: Language
    replies: Replies

    @handles(Courtesy)
    def courtesy(self, turn: Turn, act: Courtesy) -> Response:
        return Response(act.intent, {"name": turn.speaker, "now": turn.now}, asks=act.intent == "chat.how")

    @handles(SayAgain)
    def say_again(self, turn: Turn, _: SayAgain) -> Response:
        last, held = turn.exchange.last_reply, turn.exchange.held
        if held and last and last.asks:
            turn.exchange.asked, turn.exchange.held = held, None
        return worded(last) if last and last.text else telling("chat.nothing_said")

    @handles(Chat)
    def chat(self, turn: Turn, act: Chat) -> None:
        def speak(content: Content | None) -> None:
            text, home = " ".join(content["reply"].split()) if content else "", self.home
            if self.language.grammar.is_harmless_small_talk(
                text, [*home.residents, *self.stream.people()], [*home.rooms, *home.objects]
            ):
                self.replies.say(worded(Reply(text, asks=text.endswith("?"))), turn.speaker)
            else:
                self.replies.say(
                    declining("chat.no_good_at_it") if act.is_question else telling("chat.listening"), turn.speaker
                )

        blanks = {"persona": self.persona.described, "remark": one_line(act.text)}
        reply = {"reply": {"type": "string", "maxLength": 140}}
        self.thoughts.ask("small_talk", blanks, reply, speak, max_tokens=60, priority=FOR_A_PERSON)
