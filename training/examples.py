"""Reads a locale's example files, and draws utterances from them. Their format is in the folder's README."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from robot_agent.dialogue.reading import Stance, act_of
from robot_agent.locales.tagger import TAGS

UNKNOWN = "?"
# `inform*` and `chat*` leave these out: each does something, so it must be meant.
_NEVER_IMPLIED = {
    *(f"inform.{name}" for name in ("confide", "confide_next", "allow", "room_name", "kin")),
    *(f"inform.{name}" for name in ("despair", "worry", "hazard", "safe", "regimen", "watch", "taken", "refused")),
    *(f"ask.{name}" for name in ("taken", "dosing", "welfare", "rescue")),
    *(f"chat.{name}" for name in ("louder", "quieter", "slower", "faster", "introduce", "fragment")),
    *(f"chat.{name}" for name in ("stop_listening", "start_listening", "meeting", "sum_up")),
    *(f"chat.{name}" for name in ("joke", "story", "game", "reminisce", "brush_off")),
    *(f"inform.{name}" for name in ("undisturbed", "lonely")),
}
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_FILLER = re.compile(r"\{(\w+)\}")
_SPAN = re.compile(r"\[(\w+) ([^\[\]]*)\]")
_LOOSE_MARK = re.compile(r" (?=[,.:!?](?: |$))")
_MOST_NESTED = 12

# Words and their tag: none, one of `TAGS`, or `UNKNOWN`.
Piece = tuple[str, str]


@dataclass(frozen=True)
class Label:
    """Any of `intents` is right."""

    intents: frozenset[str]
    stance: Stance = Stance.ASKED_FOR
    is_tagged: bool = True

    @property
    def acts(self) -> set[str]:
        return {act_of(intent) for intent in self.intents}


@dataclass(frozen=True)
class Part:
    """One act of an utterance. Unless `is_apart`, it may as well be read as going on from the last."""

    label: Label
    pieces: tuple[Piece, ...]
    is_apart: bool = True

    @property
    def text(self) -> str:
        return "".join(words for words, _ in self.pieces)


Utterance = tuple[Part, ...]


@dataclass(frozen=True)
class Line:
    labels: tuple[Label, ...]
    template: str
    origin: str


class Examples:
    def __init__(self, folder: Path) -> None:
        self.fillers: Mapping[str, Sequence[str]] = {
            file.stem: [line for _, line in numbered_lines(file)] for file in sorted(folder.glob("fillers/*.txt"))
        }
        files = sorted(folder.glob("*.txt"))
        headings = [line[2:] for file in files for _, line in numbered_lines(file) if line.startswith("==")]
        names = {name for heading in headings for part in heading.split("+") for name in part.split()[0].split("/")}
        self.intents = sorted(name for name in names if not name.endswith("*"))
        self.lines = [line for file in files for line in self._read(file)]

    def label(self, words: str) -> Label:
        names, *marks = words.split()
        intents: set[str] = set()
        for name in names.split("/"):
            family = {each for each in self.intents if each.partition(".")[0] == name[:-1]} - _NEVER_IMPLIED
            intents |= family if name.endswith("*") else {name}
        stance = next((Stance(mark) for mark in marks if mark != "untagged"), Stance.ASKED_FOR)
        return Label(frozenset(intents), stance, "untagged" not in marks)

    def draw(self, line: Line, random: Random) -> Utterance:
        parts = line.template.split("||") if len(line.labels) > 1 else [line.template]
        try:
            return tuple(
                Part(label, _pieces(self.expand(part, random), "" if label.is_tagged else UNKNOWN))
                for label, part in zip(line.labels, parts, strict=True)
            )
        except (KeyError, ValueError) as error:
            raise ValueError(f"{line.origin}: {error}") from None

    def expand(self, template: str, random: Random) -> str:
        for _ in range(_MOST_NESTED):
            template, chosen = _CHOICE.subn(lambda match: random.choice(match[1].split("|")), template)
            if not chosen:
                template, filled = _FILLER.subn(lambda match: random.choice(self.fillers[match[1]]), template)
                if not filled:
                    break
        else:
            return self.expand(template, random)
        return _LOOSE_MARK.sub("", " ".join(template.split()))

    def _read(self, file: Path) -> Iterator[Line]:
        labels: tuple[Label, ...] = ()
        for number, line in numbered_lines(file):
            if line.startswith("=="):
                labels = tuple(self.label(part) for part in line[2:].split("+"))
            else:
                yield Line(labels, line, f"{file.name}, line {number}")


def numbered_lines(file: Path) -> list[tuple[int, str]]:
    numbered = enumerate((line.strip() for line in file.read_text(encoding="utf-8").splitlines()), 1)
    return [(number, line) for number, line in numbered if line and not line.startswith("#")]


def _pieces(text: str, outside: str) -> tuple[Piece, ...]:
    cut = _SPAN.split(text)
    pieces = [(cut[0], outside)]
    for tag, words, after in zip(cut[1::3], cut[2::3], cut[3::3], strict=True):
        if tag not in TAGS:
            raise ValueError(f"unknown tag {tag!r}")
        # Entries may follow one another with nothing between, so the first word of each is marked.
        first, space, rest = words.strip().partition(" ") if tag == "item" else (words, "", "")
        pieces += [(first, tag), (space + rest, "more"), (after, outside)]
    if any(mark in words for words, _ in pieces for mark in "[]{}|"):
        raise ValueError(f"a mark is left over in {text!r}")
    return tuple(piece for piece in pieces if piece[0])
