"""A game of guessing words from clues."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from robot_agent.capabilities.errands.moving import Movement, Stop
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import JOBS, QUESTIONS
from robot_agent.dialogue.response import Response, telling
from robot_agent.memory.lexicon import Lexicon
from robot_agent.mind.faculties.freshness import Freshness

_ROUNDS = 5
_PATIENCE = timedelta(minutes=3)
_MOST_GUESS_WORDS = 2
_ENOUGH = ("stop", "chat.never_mind", "chat.brush_off", "chat.bye", "chat.night", "chat.thanks", "chat.sum_up")
_ABOUT_THE_TALK = ("chat.again", "chat.louder", "chat.slower")


class Play(Act):
    intents = ("chat.game",)


@dataclass
class _Game:
    word: str
    asked_at: datetime
    clues_given: int = 1
    played: int = 0
    right: int = 0


@dataclass
class WordGame:
    language: Language
    freshness: Freshness
    movement: Movement
    lexicon: Lexicon
    _games: dict[str | None, _Game] = field(default_factory=dict)

    @handles(Play)
    def begin(self, turn: Turn, _: Play) -> Response:
        if (word := self._new_word(turn)) is None:
            return telling("company.out_of_clues")
        self._games[turn.speaker] = _Game(word, turn.now)
        return Response("company.game_begins", {"clue": self._clues(word)[0]}, asks=True)

    def take_guess(self, turn: Turn) -> Response | None:
        """Anything that is no guess ends the game, and is answered as usual."""
        game, said = self._games.get(turn.speaker), turn.readings[0]
        if game is None or said.intent in _ABOUT_THE_TALK:
            return None
        del self._games[turn.speaker]
        is_right, is_brief = (
            self.lexicon.stems(game.word) <= self.lexicon.stems(turn.text),
            len(self.lexicon.content_words(turn.text)) <= _MOST_GUESS_WORDS,
        )
        # A bare noun can look like a request, and "Is it a kettle?" is a question.
        is_other_business = said.is_wanted and said.act in JOBS and len(turn.text.split()) > _MOST_GUESS_WORDS
        is_other_business |= said.act in QUESTIONS and said.intent not in ("ask", "ask.likewise")
        if turn.now - game.asked_at > _PATIENCE or said.confidential:
            return None
        if said.intent == "stop":
            self.movement.stop(turn, Stop.of(said))
        if said.intent in _ENOUGH and not is_right:
            return telling("company.game_over", right=game.right, played=game.played)
        return None if not is_right and (is_other_business or not is_brief) else self._go_on(turn, game, is_right)

    def _go_on(self, turn: Turn, game: _Game, is_right: bool) -> Response:
        clues, say = self._clues(game.word), self.language.say
        if not is_right and game.clues_given < len(clues):
            self._games[turn.speaker] = replace(game, asked_at=turn.now, clues_given=game.clues_given + 1)
            return Response("company.game_hint", {"clue": clues[game.clues_given]}, asks=True)
        played, right = game.played + 1, game.right + is_right
        verdict = say("company.game_right" if is_right else "company.game_missed", variant=played, word=game.word)
        word = self._new_word(turn) if played < _ROUNDS else None
        if word is None:
            return telling("talk.verbatim", text=f"{verdict} {say('company.game_over', right=right, played=played)}")
        self._games[turn.speaker] = _Game(word, turn.now, played=played, right=right)
        following = say("company.game_next", variant=played, clue=self._clues(word)[0])
        return Response("talk.verbatim", {"text": f"{verdict} {following}"}, asks=True)

    def _new_word(self, turn: Turn) -> str | None:
        words = list(self.language.likenesses("riddles"))
        first = turn.now.toordinal() * _ROUNDS % len(words)
        word = next((each for each in words[first:] + words[:first] if self.freshness.is_fresh(each)), None)
        if word:
            self.freshness.note(word)
        return word

    def _clues(self, word: str) -> list[str]:
        return list(self.language.likenesses("riddles")[word])
