"""Reads the reader's example files, and draws cases from them. Their format is in the examples' README."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random

from robot_agent import locales
from robot_agent.locales.en.wording.pronouns import named
from robot_agent.locales.reader import Passage, Verdict, Want, as_reply, as_said
from training.examples import Examples, numbered_lines

_WANTS = {".": Want.PARTICULAR, "!": Want.CURRENT, "<": Want.EARLIER, "+": Want.SEVERAL, "#": Want.COUNT}
_FILLER = re.compile(r"\{(\w+)(#\d)?(?:\.(\d))?\}")
_PERSON = re.compile(r"\$([A-D])", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,!?.]")
_RIVALS = 40
_ASKER_KNOWN = 0.7


@dataclass(frozen=True)
class Case:
    """`span` is empty where there is no answer. A reply has `invents`, and no `want`."""

    question: str
    passage: Passage
    span: str = ""
    verdict: Verdict = Verdict.NEITHER
    want: Want | None = None
    invents: bool | None = None


@dataclass
class Block:
    """One remark, after those that it leans on, and the questions or replies to it."""

    origin: str
    heading: str
    context: list[str] = field(default_factory=list)
    remark: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def variety(self) -> int:
        return self.remark.count("{") + self.remark.count("(")


class Questions:
    """With `names_the_speaker`, "I" becomes a name, as English's reader has it. Without, a question has its asker."""

    def __init__(self, language: str, *, names_the_speaker: bool) -> None:
        examples = Examples(locales.folder(language) / "examples")
        folder, self._expand = locales.folder(language) / "examples" / "answers", examples.expand
        self._stems = cache(locales.module(language, "lexicon").LEXICON.stems)
        self.names_the_speaker = names_the_speaker
        own = {file.stem: [line for _, line in numbered_lines(file)] for file in folder.glob("fillers/*.txt")}
        self._fillers = {name: sorted(set(lines)) for name, lines in {**examples.fillers, **own}.items()}
        self.blocks = [block for file in sorted(folder.glob("*.txt")) for block in _blocks(file)]
        self._asides = [block for block in self.blocks if block.origin.startswith("facts")]
        self._rivals = [block for block in self.blocks if block.heading != "reply"]

    def draw(self, block: Block, random: Random) -> Iterator[Case]:
        """Each of its lines once, and some of them about the wrong person or put to the wrong remark."""
        draw = _Draw(self, random)
        remark, context = draw.filled(block.remark), [draw.filled(each) for each in block.context]
        for line in block.lines:
            if block.heading == "reply":
                sentence = as_reply(draw.with_names(draw.filled(line[2:])))
                yield Case(sentence, draw.passage(remark, context), invents=line[0] == "!")
                continue
            mark = line[0] if line[0] in _WANTS else ""
            question, _, answer = (part.strip() for part in draw.filled(line.removeprefix(mark)).rpartition("="))
            verdict, _, span = answer.rpartition(": ") if answer.startswith(("yes: ", "no: ")) else ("", "", answer)
            passage = self._in_talk(remark, context, draw)
            case = Case(draw.asked(question), passage, want=_WANTS.get(mark) or Want(block.heading))
            if span == "-":
                yield case
                continue
            span = draw.as_read(span, remark)
            if span.lower() not in passage.own.lower():
                raise ValueError(f"{block.origin}: {span!r} is not in {passage.own!r}")
            yield replace(case, span=span, verdict=Verdict(verdict or "neither"))
            if "$A" in question and "$B" not in question and random.random() < 0.4:
                yield replace(case, question=draw.asked(question.replace("$A", "$D")))
            if (varied := draw.varied(line.rpartition("=")[0], block)) and random.random() < 0.6:
                others = [varied.filled(each) for each in block.context]
                yield replace(case, passage=self._in_talk(varied.filled(block.remark), others, varied))
            if random.random() < 0.45 and case.want not in (Want.SEVERAL, Want.COUNT):
                yield replace(case, passage=self._rival(question, remark, block, draw))

    def filler(self, name: str, unlike: Sequence[str], random: Random) -> str:
        """One that shares no word with `unlike`, where there is such a one."""
        taken, lines = self._stems(" ".join(unlike)), self._fillers[name]
        others = [line for line in lines if line not in unlike and not self._stems(line) & taken]
        return self._expand(random.choice(others or lines), random)

    def choices_made(self, template: str, random: Random) -> str:
        return self._expand(template, random)

    def _in_talk(self, remark: str, context: list[str], draw: "_Draw") -> Passage:
        """Often amid pleasantries or other news, or after a remark that has no bearing on it."""
        speaker, _, words = remark.partition(": ")
        chance = draw.random.random
        before, after = (self.filler("pleasantry", (), draw.random) * (chance() < 0.2) for _ in range(2))
        if speaker and chance() < 0.12:
            after = f"{after} {_Draw(self, draw.random).filled(draw.random.choice(self._asides).remark)[4:]}".strip()
        if not context and chance() < 0.15:
            context = [f"$B: {self.filler('pleasantry', (), draw.random).replace('$B', '$A')}"]
        return draw.passage(f"{speaker}: {' '.join(filter(None, [before, words, after]))}", context)

    def _rival(self, question: str, remark: str, block: Block, draw: "_Draw") -> Passage:
        """Another remark, which has a few of the question's words, answers another of its form, or is just any."""
        random, asked, others = draw.random, self._stems(_PERSON.sub("", question)), _Draw(self, draw.random)
        blocks = [each for each in random.sample(self._rivals, _RIVALS) if each is not block]
        blocks = [each for each in blocks if not any(asked <= self._stems(line) for line in each.lines)] or blocks[:1]
        if (chance := random.random()) < 0.15:
            blocks = blocks[:1]
        elif chance < 0.6:
            opening = question.split()[0]
            blocks = [each for each in blocks if any(opening in line[:12] for line in each.lines)][:1] or blocks
        drawn = [(each, others.filled(each.remark)) for each in blocks]
        shared = [len(self._stems(words) & asked) for _, words in drawn]
        rival, words = drawn[max(range(len(drawn)), key=lambda at: shared[at] * (2 * shared[at] <= len(asked)))]
        context = [others.filled(each) for each in rival.context] or [remark] * (random.random() < 0.2)
        return draw.passage(words, context)


class _Draw:
    """One choice of names and fillers, which holds for a whole block."""

    def __init__(self, questions: Questions, random: Random) -> None:
        self._questions, self.random = questions, random
        self._drawn: dict[str, dict[str, str]] = {}
        self._is_unpunctuated = random.random() < 0.15

    def filled(self, template: str) -> str:
        return self._questions.choices_made(_FILLER.sub(self._filling, template), self.random)

    def varied(self, question: str, block: Block) -> "_Draw | None":
        """The same people, with other fillers for those that the question takes from the block, if it takes any."""
        told = {(match[1], match[2] or "") for match in _FILLER.finditer(" ".join([*block.context, block.remark]))}
        taken = [match for match in _FILLER.finditer(question) if (match[1], match[2] or "") in told]
        other = _Draw(self._questions, self.random)
        other._drawn = {name: dict(drawn) for name, drawn in self._drawn.items()}
        for match in taken:
            self._filling(match)
            unlike = list(self._drawn[match[1]].values())
            other._drawn.setdefault(match[1], {})[match[2] or ""] = self._questions.filler(
                match[1], unlike, self.random
            )
        return other if taken and all(self._filling(each) != other._filling(each) for each in taken) else None

    def with_names(self, text: str) -> str:
        return _PERSON.sub(lambda match: self._value("name", match[1].upper()), text)

    def as_read(self, words: str, remark: str) -> str:
        speaker, heard = self.with_names(remark.partition(": ")[0]), self._heard(words)
        return named(heard, speaker) if speaker and self._questions.names_the_speaker else heard

    def asked(self, question: str) -> str:
        if not (self._questions.names_the_speaker or ": " in question) and self.random.random() < _ASKER_KNOWN:
            question = as_said(f"${self.random.choice('ABCD')}", question)
        return self.with_names(question)

    def passage(self, remark: str, context: Sequence[str]) -> Passage:
        *before, own = (
            as_said(self.with_names(speaker), self.as_read(words, speaker))
            for speaker, _, words in (each.partition(": ") for each in (*context, remark))
        )
        return Passage(own, " ".join(before))

    def _heard(self, words: str) -> str:
        return self.with_names(_PUNCTUATION.sub("", words).lower() if self._is_unpunctuated else words)

    def _filling(self, match: re.Match[str]) -> str:
        return self._value(match[1], match[2] or "").split(" / ")[int(match[3] or 0)]

    def _value(self, name: str, which: str) -> str:
        drawn = self._drawn.setdefault(name, {})
        if which not in drawn:
            # A thing that must be another is drawn from one list against a thing from a second.
            unlike = [*drawn.values(), *(self._drawn.get("same", {}).values() if name == "near" else ())]
            drawn[which] = self._questions.filler(name, unlike, self.random)
        return drawn[which]


def _blocks(file: Path) -> Iterator[Block]:
    heading, block = "", Block("", "")
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines()[1:], 2):
        if line.startswith("=="):
            heading = line[2:].strip()
        elif line.startswith(("^", ">")):
            if block.remark or not block.origin:
                block = Block(f"{file.name}, line {number}", heading)
            if line[0] == "^":
                block.context.append(line[2:])
            else:
                block.remark = line[2:]
                yield block
        elif line:
            block.lines.append(line)
