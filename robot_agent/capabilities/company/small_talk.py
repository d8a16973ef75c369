"""Courtesies, small talk, and what the robot can offer: a joke, a story, or a question about the past."""

from dataclasses import dataclass

from robot_agent.capabilities.questions.asking import Questions
from robot_agent.capabilities.statements import Statements
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, telling, worded
from robot_agent.memory.lexicon import Lexicon
from robot_agent.mind.conversation.banter import Banter
from robot_agent.mind.faculties.freshness import Freshness

_SHORT_ANSWERS = ("chat.yes", "chat.no", "chat.maybe")
_WORTH_KEEPING_WORDS = 3


class Courtesy(Act):
    intents = (*_SHORT_ANSWERS, *(f"chat.{kind}" for kind in ("hello", "how", "bye", "night", "thanks", "never_mind")))


class SayAgain(Act):
    intents = ("chat.again",)


class Chat(Act):
    intents = ("chat", "chat.fragment")


class Entertain(Act):
    intents = ("chat.joke", "chat.story")


class Reminisce(Act):
    intents = ("chat.reminisce",)


@dataclass
class SmallTalk:
    language: Language
    freshness: Freshness
    banter: Banter
    statements: Statements
    questions: Questions
    lexicon: Lexicon

    @handles(Courtesy)
    def courtesy(self, turn: Turn, act: Courtesy) -> Response | None:
        """A yes or a hello with more to it is small talk."""
        has_more = len(self.lexicon.content_words(act.text)) >= _WORTH_KEEPING_WORDS and self.banter.thoughts.has_model
        if has_more and act.intent not in ("chat.never_mind", "chat.night") and self.banter.is_all_talk(turn):
            return self.banter.reply(turn, is_question=act.is_question)
        values, is_warm = {"name": turn.speaker, "now": turn.now}, act.intent not in ("chat.maybe", "chat.never_mind")
        return Response(act.intent, values, asks=act.intent == "chat.how", expression="happy" if is_warm else None)

    @handles(SayAgain)
    def say_again(self, turn: Turn, _: SayAgain) -> Response:
        last, held = turn.exchange.last_reply, turn.exchange.held
        if held and last and last.asks:
            turn.exchange.asked, turn.exchange.held = held, None
        return worded(last) if last and last.text else telling("chat.nothing_said")

    @handles(Chat)
    def chat(self, turn: Turn, act: Chat) -> Response | None:
        """What people say in passing is remembered too, and a question may be one for the memory after all."""
        if not act.is_question and (
            turn.exchange.wondered or len(self.lexicon.content_words(act.text)) >= _WORTH_KEEPING_WORDS
        ):
            return self.statements.talk_over(turn, act)
        if act.is_question and not self.language.grammar.has_second_person(act.text):
            remembered = self.questions.answer(turn, act.text)
            if remembered.evidence and not remembered.declined:
                return remembered
        if not self.banter.is_all_talk(turn):
            return telling("chat.listening")
        return self.banter.reply(turn, is_question=act.is_question)

    @handles(Entertain)
    def entertain(self, turn: Turn, act: Entertain) -> Response:
        is_joke = act.intent == "chat.joke"
        text = self.freshness.fresh("company.joke" if is_joke else "company.story", turn.speaker)
        return self.banter.said(text or self.language.say(f"company.out_of_{'jokes' if is_joke else 'stories'}"))

    @handles(Reminisce)
    def ask_about_the_past(self, turn: Turn, _act: Reminisce) -> Response:
        return self.banter.said(self.freshness.freshest("company.about_the_past", turn.speaker))
