"""Makes clean examples into what a robot hears: padded, run together, unpunctuated and misspelt."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from robot_agent.dialogue.reading import JOBS, Stance
from training.examples import UNKNOWN, Examples, Line, Part, Piece, Utterance

_SENTENCE_END = re.compile(r"(?<=[a-z]{2}[.!?]) +")
_PUNCTUATION = re.compile(r"[,;!?\"\u201c\u201d]|[.:](?!\d)")
_TAKE_PLEAS = {"inform", "remind", "relay", "help", "chat"}
# What these mean depends on their standing alone.
_ALONE = ("chat.fragment", "chat.yes", "chat.no", "chat.maybe", "chat.pass", "chat.never_mind", "ask.likewise")
# None is a story.
_FRAMES = (*[Stance.FORBIDDEN] * 4, Stance.ASKED_ABOUT, Stance.REPORTED, None)
_OPENS_A_REQUEST = {"remind", "relay", "agenda"}


class Speech:
    def __init__(self, examples: Examples, random: Random) -> None:
        self._examples, self._random = examples, random

    def spoken(self, utterance: Utterance) -> Utterance:
        chance = self._random.random
        parts = [sentence for part in utterance for sentence in _by_sentence(part)]
        takes_plea = all(_acts(part) <= _TAKE_PLEAS and _acts(part) != {"chat"} and _is_wanted(part) for part in parts)
        if takes_plea and chance() < 0.06 and not any("inform.confide" in part.label.intents for part in parts):
            self._add_plea(parts)
        elif _acts(parts[-1]) <= {*JOBS, "agenda", "tool", "other"} and chance() < 0.12:
            parts[-1] = _closed(parts[-1], (self._filler("closing"), ""))
        if chance() < 0.14 and parts[0].label.intents.isdisjoint(_ALONE[1:]):
            parts[0] = replace(parts[0], pieces=((f"{self._filler('opening')} ", ""), *parts[0].pieces))
        parts[0] = _capitalised(parts[0])
        if chance() < 0.05:
            parts = [self._misspelt(part) for part in parts]
        if chance() < 0.33:
            keeps_apostrophes = chance() < 0.8
            return tuple(_unpunctuated(part, keeps_apostrophes) for part in parts)
        if chance() < 0.25:
            parts[-1] = _closed(parts[-1])
        elif parts[-1].text[-1:].isalnum():
            parts[-1] = _closed(
                parts[-1], (self._random.choice("...?" if _acts(parts[-1]) & {"ask", "tool"} else "...!"), "")
            )
        return tuple(parts)

    def reframed(self, line: Line) -> Utterance | None:
        """A plain order as forbidden, asked about, reported or told in a story, so that only the frame differs."""
        part, *others = self._examples.draw(line, self._random)
        (opening, tag), *rest = part.pieces
        is_an_order = _is_wanted(part) and _acts(part) <= set(JOBS) - {"stop", "forget"}
        verbs = self._examples.fillers.get("order_verb", ())
        if others or not is_an_order or opening.partition(" ")[0].lower() not in verbs:
            return None
        if _SENTENCE_END.search(part.text) or "," in part.text:
            return None
        frame = self._random.choice(_FRAMES)
        # "Don't tell Ben" asks for secrecy, "don't go in" to keep out, and "did you tell" after a message.
        if frame in (Stance.FORBIDDEN, Stance.ASKED_ABOUT) and _acts(part) & {"relay", "go_to"}:
            return None
        lead = self._filler(f"frame_{frame.value}" if frame else "frame_story")
        pieces = ((f"{lead} ", ""), (opening, tag), *rest)
        if frame is None:
            return (Part(self._examples.label("chat/inform untagged"), tuple((words, UNKNOWN) for words, _ in pieces)),)
        return (Part(replace(part.label, stance=frame), pieces),)

    def rambling(self, request: Line, talk: Sequence[Line]) -> Utterance | None:
        """A request that comes out of loose talk, or runs on into it, within one sentence."""
        random, (part, *others) = self._random, self._examples.draw(request, self._random)
        asides = [self._examples.draw(line, random)[0] for line in talk]
        if others or not _is_wanted(part) or not _acts(part) <= {*JOBS, "tool", "agenda"} or not part.label.is_tagged:
            return None
        aside = Part(
            self._examples.label("chat*/inform*"), ((", ".join(each.text.rstrip(".!? ") for each in asides), ""),)
        )
        if _acts(part) & {"relay", "remind"} or random.random() < 0.7:
            return _closed(aside, (",", "")), replace(
                part, pieces=((f"{self._filler('ramble_on')} ", ""), *part.pieces)
            )
        return _closed(part, (",", "")), aside

    def joined(self, lines: Sequence[Line]) -> Utterance | None:
        """Two lines as one utterance, or None where the second would be heard as more of the first."""
        first, second = (self._examples.draw(line, self._random) for line in lines)
        before, after = first[-1], second[0]
        if any(not part.label.intents.isdisjoint(_ALONE) or not part.label.is_tagged for part in (before, after)):
            return None
        is_open_ended = _acts(before) <= {"relay", "remind"}
        if (is_open_ended and not _acts(after) <= _OPENS_A_REQUEST) or "help" in _acts(before):
            return None
        if "inform" in _acts(before) and "inform" in _acts(after):
            after = replace(after, is_apart=False)
        if (
            all(_acts(part) <= set(JOBS) and _is_wanted(part) for part in (before, after))
            and self._random.random() < 0.5
        ):
            joint = f"{self._filler('joint')} "
            before, after = _closed(before), replace(after, pieces=((joint, ""), *after.pieces))
        elif before.text[-1:].isalnum():
            before = _closed(before, (".", ""))
        return (*first[:-1], before, after, *second[1:])

    def _add_plea(self, parts: list[Part]) -> None:
        choice = self._random.choice
        if self._random.random() < 0.5:
            plea = (self._filler("plea_before"), "plea"), (choice([" ", ", ", ": "]), "")
            parts[0] = replace(parts[0], pieces=(*plea, *parts[0].pieces))
        else:
            joint = choice([". ", ". ", ", ", *[f", {self._filler('plea_joint')} "] * 2])
            parts[-1] = _closed(parts[-1], (joint, ""), (self._filler("plea_after"), "plea"), (".", ""))

    def _filler(self, name: str) -> str:
        return self._examples.expand(f"{{{name}}}", self._random)

    def _misspelt(self, part: Part) -> Part:
        pieces = list(part.pieces)
        place = self._random.randrange(len(pieces))
        words, tag = pieces[place]
        if inside := [match.start() for match in re.finditer(r"(?<=[a-z]{3})[a-z](?=[a-z])", words)]:
            at = self._random.choice(inside)
            slip = self._random.choice([words[at + 1], words[at + 1] + words[at], words[at] * 2 + words[at + 1]])
            pieces[place] = (words[:at] + slip + words[at + 2 :], tag)
        return replace(part, pieces=tuple(pieces))


def _acts(part: Part) -> set[str]:
    return part.label.acts


def _is_wanted(part: Part) -> bool:
    return part.label.stance is Stance.ASKED_FOR


def _by_sentence(part: Part) -> list[Part]:
    """Each sentence of loose talk is loose talk too."""
    if not {"chat", "inform"} <= _acts(part) or len(part.pieces) > 1:
        return [part]
    ((text, tag),) = part.pieces
    first, *rest = _SENTENCE_END.split(text)
    return [replace(part, pieces=((first, tag),)), *(Part(part.label, ((each, tag),), False) for each in rest)]


def _capitalised(part: Part) -> Part:
    (words, tag), *rest = part.pieces
    return replace(part, pieces=((words[:1].upper() + words[1:], tag), *rest))


def _closed(part: Part, *ending: Piece) -> Part:
    """With `ending` in place of its last punctuation."""
    *pieces, (words, tag) = part.pieces
    ending = tuple((f" {words}" if words[0].isalpha() and tag == "" else words, tag) for words, tag in ending)
    return replace(part, pieces=(*pieces, (words.rstrip(".!? "), tag), *ending))


def _unpunctuated(part: Part, keeps_apostrophes: bool) -> Part:
    pieces = ((_PUNCTUATION.sub("", words).lower(), tag) for words, tag in part.pieces)
    return replace(part, pieces=tuple((w if keeps_apostrophes else w.replace("'", ""), tag) for w, tag in pieces))
