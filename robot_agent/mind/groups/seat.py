"""A seat in a group's talk: listens, bids, and speaks only when it is prompted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Context, Interpreter
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.turns import longest_silent
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import Bid, Dismissed, Line, Prompted, Seated
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Content, Thoughts, one_line
from robot_agent.mind.groups.minutes import minute
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.settings import Persona
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain

_RELEVANT = 0.2
_WILLING = 0.05
_LINES_SHOWN = 4
_LINE_CHARS = 180
_DIRECTED_TURNS = 2
_NO_FACT = ("ask.opinion", "ask.proposal", "ask.likewise")


@dataclass
class Seat:
    """A generative resident `improvises` with the model. A robot says only what it can attribute."""

    clock: Clock
    stream: MemoryStream
    territory: Territory
    scribe: Scribe
    thoughts: Thoughts
    outbox: Outbox
    picture: Picture
    persona: Persona
    language: Language
    interpreter: Interpreter
    improvises: bool

    def __post_init__(self) -> None:
        self._seated: Seated | None = None
        self._known_to_all: set[int] = set()
        self._remark: Remark | None = None

    @property
    def is_taken(self) -> bool:
        return self._seated is not None

    def perceive(self, percept: Seated | Prompted | Dismissed) -> None:
        if not isinstance(percept, Prompted):
            self._seated, self._remark = percept if isinstance(percept, Seated) else None, None
            self._known_to_all.clear()
        elif self._seated is None:
            self.outbox.actions.append(Bid(0))
        elif percept.to_bid:
            self.outbox.actions.append(Bid(self._keenness(self._seated, percept.lines)))
        elif self._seated.part == "director":
            self._direct(self._seated, percept.lines)
        else:
            self._speak(self._seated, percept.lines)

    def hear(self, turn: Turn) -> bool:
        """Whether this was a line of the talk, which gets no answer out of turn."""
        if self._seated is None or turn.speaker not in self._seated.others:
            return False
        self._known_to_all.add(minute(self.scribe, turn).id)
        return True

    def propose(self) -> Iterable[Proposal]:
        if self._remark:
            yield self._remark
        if self._seated:
            stay = partial(remain, self.territory, self._seated.room)
            yield Intention("seat", Priority.REQUEST, self.language.say("goals.seated"), stay)

    def _note(self, seated: Seated, lines: tuple[Line, ...]) -> tuple[Memory | None, float]:
        """The memory that bears most on the talk and has not come up in it, with its likeness."""
        about = " ".join([seated.topic, *[line.text for line in lines if line.text][-1:]])
        found = likest(self.stream, about, self.picture.audience, self.clock.now, 8 + len(self._known_to_all))
        fresh = [pair for pair in found if pair[0].id not in self._known_to_all and pair[1] >= _RELEVANT]
        # Those who are here can speak for themselves, and one's own knowledge comes before hearsay.
        fresh = [pair for pair in fresh if pair[0].speaker not in seated.others or not self.improvises]
        return min(fresh, key=lambda pair: pair[0].source is not Source.GIVEN, default=(None, 0.0))

    def _keenness(self, seated: Seated, lines: tuple[Line, ...]) -> float:
        is_asked = bool(lines) and lines[-1].to == self.persona.name
        can_improvise = self.improvises and self.thoughts.has_model
        return max(self._note(seated, lines)[1], _WILLING * can_improvise) + is_asked

    def _speak(self, seated: Seated, lines: tuple[Line, ...]) -> None:
        say = self.language.say
        if seated.part in ("storyteller", "host") and not lines:
            self._say(seated, lines, Reply(say("seat.topic", topic=seated.topic)))
            return
        note, _ = self._note(seated, lines)
        recalled = Reply(say("seat.recalled", memory=note, now=self.clock.now), (note.id,)) if note else None
        if not self.improvises:
            self._say(seated, lines, self._answer(lines) or recalled)
            return
        brief = say("seat.brief", part=seated.part, brief=seated.brief)

        def improvised(content: Content | None) -> None:
            given = [brief, self.persona.about, *(line.text for line in lines)]
            line = content["speech"] if content else ""
            text = self.language.grammar.own_sentences(
                line, self.persona.name, given, may_be_cut=len(line) >= _LINE_CHARS - 10
            )
            self._say(seated, lines, Reply(text, recalled.evidence if recalled else ()) if text else recalled)

        known = {
            "brief": one_line(brief, 400),
            "note": one_line(recalled.text if recalled else say("seat.no_note"), 300),
        }
        speech = {"speech": {"type": "string", "maxLength": _LINE_CHARS}}
        blanks = self._blanks(seated, lines) | known
        self.thoughts.ask("line", blanks, speech, improvised, max_tokens=90, is_free=True)

    def _answer(self, lines: tuple[Line, ...]) -> Reply | None:
        """To a question of fact that the last line put to this seat."""
        name = self.persona.name
        if not lines or lines[-1].to != name:
            return None
        asker, grammar = lines[-1].speaker, self.language.grammar
        asked = grammar.without_name("".join(grammar.sentences(lines[-1].text)[-1:]), name)
        question = self.interpreter.interpret(asked, Context(self.clock.now, asker))[-1]
        if not question.is_question or question.act == "chat" or question.intent in _NO_FACT:
            return None
        asking = Asking(asker, self.picture.audience, self.clock.now, intent=question.intent)
        return self.language.answerer(self.stream, self.territory.routines).find(asked, asking).reply

    def _direct(self, seated: Seated, lines: tuple[Line, ...]) -> None:
        waiting = longest_silent(seated.others, lines)
        turns = [line.text for line in lines if line.speaker == waiting[0]]
        may_end, end = bool(turns), self.language.say("seat.end")
        options = [*waiting[: max(1, len(waiting) - 1)], *[end] * may_end]

        def direct(content: Content | None) -> None:
            is_spent = len(turns) >= _DIRECTED_TURNS or "" in turns
            choice = content["next"] if content else end if is_spent else waiting[0]
            if choice == end:
                self._say(seated, lines, Reply(self.language.say("seat.close")))
            else:
                text = self.language.say("seat.call_on", topic="" if lines else seated.topic, person=choice)
                self._say(seated, lines, Reply(text, asks=True), choice)

        if not lines:
            direct(None)
            return
        blanks = self._blanks(seated, lines) | {"options": "; ".join(options)}
        choice = {"next": {"type": "string", "enum": options}}
        self.thoughts.ask("direct", blanks, choice, direct, max_tokens=40, is_free=self.improvises)

    def _blanks(self, seated: Seated, lines: tuple[Line, ...]) -> dict[str, str]:
        persona, spoken = self.persona, [line for line in lines if line.text][-_LINES_SHOWN:]
        return {
            "name": persona.name,
            "persona": persona.described,
            "topic": one_line(seated.topic, 300),
            "lines": "\n".join(f"{line.speaker}: {one_line(line.text)}" for line in spoken)
            or self.language.say("seat.no_lines"),
        }

    def _say(self, seated: Seated, lines: tuple[Line, ...], reply: Reply | None, to: str | None = None) -> None:
        if self._seated is not seated:
            return
        if seated.hands_on and (reply or seated.part == "host"):
            to, said = longest_silent(seated.others, lines)[0], reply or Reply("")
            reply = replace(said, text=self.language.say("seat.hand_on", text=said.text, person=to), asks=True)
        if reply is None:
            self.outbox.actions.append(Bid(0))
            return
        self._known_to_all.update(reply.evidence)
        self._remark = Remark(
            "line",
            Priority.REQUEST,
            reply.text,
            to,
            reply.evidence,
            reply.declined,
            on_end=self._spoken,
            asks=reply.asks,
        )

    def _spoken(self, result: Result) -> None:
        self._remark = None
        if not result.ok:
            self.outbox.actions.append(Bid(0))
