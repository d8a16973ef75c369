"""A seat in a group's talk: listens, bids, and speaks only when it is prompted."""

import re
from collections.abc import Iterable
from functools import partial

from robot_agent.locales.en.answering.finding import Asking
from robot_agent.locales.en.answering.question import read_question
from robot_agent.locales.en.answering.recollection import Recollection
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.wording.retelling import retold
from robot_agent.locales.en.wording.sentences import as_sentence, mood, split_sentences, tidy, without_name
from robot_agent.dialogue.turns import longest_silent
from robot_agent.dialogue.understanding import Understanding
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.words import words
from robot_agent.messages import Bid, Dismissed, Line, Prompted, Seated
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.groups.minutes import minute
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import Content, one_line
from robot_agent.skills.commands import Result
from robot_agent.skills.moving import remain

_RELEVANT = 0.2
_WILLING = 0.05
_LINES_SHOWN = 4
_LINE_CHARS = 180
_DIRECTED_TURNS = 2
_END = "end the talk"
_OPINION = re.compile(r"\byou (?:think|say|feel)\b|\b(?:about|and) you\b", re.IGNORECASE)
_PARTS = {"storyteller": "Narrate what happens next.", "host": "Host the talk."}


class Seat:
    """A generative resident `improvises` with the model. A robot says only what it can attribute."""

    def __init__(self, situation: Situation, understanding: Understanding, *, improvises: bool) -> None:
        self._situation, self._understanding, self._improvises = situation, understanding, improvises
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
            self._situation.outbox.actions.append(Bid(0))
        elif percept.to_bid:
            self._situation.outbox.actions.append(Bid(self._keenness(self._seated, percept.lines)))
        elif self._seated.part == "director":
            self._direct(self._seated, percept.lines)
        else:
            self._speak(self._seated, percept.lines)

    def hear(self, turn: Turn) -> bool:
        """Whether this was a line of the talk, which gets no answer out of turn."""
        if self._seated is None or turn.speaker not in self._seated.others:
            return False
        self._known_to_all.add(minute(turn, self._understanding).id)
        return True

    def propose(self) -> Iterable[Proposal]:
        if self._remark:
            yield self._remark
        if self._seated:
            stay = partial(remain, self._situation, self._seated.room)
            yield Intention("seat", Priority.REQUEST, "taking part in a talk", stay)

    def _note(self, seated: Seated, lines: tuple[Line, ...]) -> tuple[Memory | None, float]:
        """The memory that bears most on the talk and has not come up in it, with its likeness."""
        situation = self._situation
        about = " ".join([seated.topic, *[line.text for line in lines if line.text][-1:]])
        found = likest(situation.stream, about, situation.picture.audience, situation.now, 8 + len(self._known_to_all))
        fresh = [pair for pair in found if pair[0].id not in self._known_to_all and pair[1] >= _RELEVANT]
        # Those who are here can speak for themselves, and one's own knowledge comes before hearsay.
        fresh = [pair for pair in fresh if pair[0].speaker not in seated.others or not self._improvises]
        return min(fresh, key=lambda pair: pair[0].source is not Source.GIVEN, default=(None, 0.0))

    def _keenness(self, seated: Seated, lines: tuple[Line, ...]) -> float:
        is_asked = bool(lines) and lines[-1].to == self._situation.persona.name
        can_improvise = self._improvises and self._situation.thoughts.has_model
        return max(self._note(seated, lines)[1], _WILLING * can_improvise) + is_asked

    def _speak(self, seated: Seated, lines: tuple[Line, ...]) -> None:
        if seated.part in _PARTS and not lines:
            self._say(seated, lines, Reply(as_sentence(seated.topic)))
            return
        situation, (note, _) = self._situation, self._note(seated, lines)
        recalled = Reply(retold(note, None, situation.now), (note.id,)) if note else None
        if not self._improvises:
            self._say(seated, lines, self._answer(lines) or recalled)
            return

        brief = " ".join(filter(None, [_PARTS.get(seated.part), seated.brief])) or "Give your view."

        def improvised(content: Content | None) -> None:
            given = [brief, situation.persona.about, *(line.text for line in lines)]
            text = _own_sentences(content["speech"], situation.persona.name, given) if content else ""
            self._say(seated, lines, Reply(text, recalled.evidence if recalled else ()) if text else recalled)

        known = {"brief": one_line(brief, 400), "note": one_line(recalled.text if recalled else "nothing more", 300)}
        speech = {"speech": {"type": "string", "maxLength": _LINE_CHARS}}
        blanks = self._blanks(seated, lines) | known
        situation.thoughts.ask("line", blanks, speech, improvised, max_tokens=90, is_free=True)

    def _answer(self, lines: tuple[Line, ...]) -> Reply | None:
        """To a question of fact that the last line put to this seat."""
        situation, name = self._situation, self._situation.persona.name
        if not lines or lines[-1].to != name:
            return None
        asked = without_name(split_sentences(lines[-1].text)[-1], name)[0]
        if mood(asked) != "question" or _OPINION.search(asked):
            return None
        question = read_question(asked, lines[-1].speaker, situation.stream.people())
        asking = Asking(lines[-1].speaker, situation.picture.audience, situation.now)
        return Recollection(situation.stream, situation.routines).find(question, asking).reply

    def _direct(self, seated: Seated, lines: tuple[Line, ...]) -> None:
        waiting = longest_silent(seated.others, lines)
        turns = [line.text for line in lines if line.speaker == waiting[0]]
        may_end = bool(turns)
        options = [*waiting[: max(1, len(waiting) - 1)], *[_END] * may_end]

        def direct(content: Content | None) -> None:
            is_spent = len(turns) >= _DIRECTED_TURNS or "" in turns
            choice = content["next"] if content else _END if is_spent else waiting[0]
            opening = "" if lines else f"{as_sentence(seated.topic)} "
            text = "That will do. Thank you all." if choice == _END else f"{opening}{choice}, what do you think?"
            self._say(seated, lines, Reply(text), None if choice == _END else choice)

        if not lines:
            direct(None)
            return
        blanks = self._blanks(seated, lines) | {"options": "; ".join(options)}
        choice = {"next": {"type": "string", "enum": options}}
        self._situation.thoughts.ask("direct", blanks, choice, direct, max_tokens=40, is_free=self._improvises)

    def _blanks(self, seated: Seated, lines: tuple[Line, ...]) -> dict[str, str]:
        persona, spoken = self._situation.persona, [line for line in lines if line.text][-_LINES_SHOWN:]
        return {
            "name": persona.name,
            "persona": persona.described,
            "topic": one_line(seated.topic, 300),
            "lines": "\n".join(f"{line.speaker}: {one_line(line.text)}" for line in spoken) or "(nothing yet)",
        }

    def _say(self, seated: Seated, lines: tuple[Line, ...], reply: Reply | None, to: str | None = None) -> None:
        if self._seated is not seated:
            return
        if seated.hands_on and (reply or seated.part == "host"):
            to, said = longest_silent(seated.others, lines)[0], reply or Reply("")
            reply = Reply(f"{said.text} What do you think, {to}?".strip(), said.evidence, said.declined)
        if reply is None:
            self._situation.outbox.actions.append(Bid(0))
            return
        self._known_to_all.update(reply.evidence)
        self._remark = Remark(
            "line", Priority.REQUEST, reply.text, to, reply.evidence, reply.declined, on_end=self._spoken
        )

    def _spoken(self, result: Result) -> None:
        self._remark = None
        if not result.ok:
            self._situation.outbox.actions.append(Bid(0))


def _own_sentences(text: str, speaker: str, given: list[str]) -> str:
    """A small model repeats what it was given, and a length cap cuts its last sentence short."""
    sentences = split_sentences(without_name(tidy(text).removeprefix(f"{speaker}:").strip(" '"), speaker)[0])
    echoes = [set(words(each)) for each in given if each]
    whole = [each for each in sentences if each.endswith((".", "!", "?")) or len(text) < _LINE_CHARS - 10]
    fresh = [each for each in whole if all(len(set(words(each)) - echo) > 1 for echo in echoes)]
    return " ".join(as_sentence(each) for each in fresh if not each.startswith(f"You are {speaker}"))
