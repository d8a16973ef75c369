"""Prepares text for Piper, and cuts its phonemes into pieces that are quick to synthesise."""

from collections.abc import Iterator

MAX_PIECE_PHONEMES = 250  # About 14 s. Piper's memory grows with the square of a piece's length.
MIN_CLAUSE_PHONEMES = 6
_CLAUSE_MARKS = (",", ";", ":")
_BRACKETS_TO_PARENTHESES = str.maketrans("[]", "()")


def plain_text(text: str) -> str:
    """Text with nothing that Piper or eSpeak would obey: `[[...]]` is phonemes, and control codes are commands."""
    visible = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(visible.translate(_BRACKETS_TO_PARENTHESES).split())


def pieces(sentences: list[list[str]]) -> Iterator[list[str]]:
    """The first clause alone, so that sound starts early; then whole sentences, for their melody."""
    for number, sentence in enumerate(sentences):
        rest = sentence
        if number == 0 and (ends := _cuts_after(_CLAUSE_MARKS, rest)):
            yield rest[: ends[0]]
            rest = rest[ends[0] :]
        while len(rest) > MAX_PIECE_PHONEMES:
            end = (_cuts_after(_CLAUSE_MARKS, rest) or _cuts_after((" ",), rest) or [MAX_PIECE_PHONEMES])[-1]
            yield rest[:end]
            rest = rest[end:]
        if rest:
            yield rest


def _cuts_after(marks: tuple[str, ...], phonemes: list[str]) -> list[int]:
    last = min(MAX_PIECE_PHONEMES, len(phonemes) - MIN_CLAUSE_PHONEMES)
    return [end for end in range(MIN_CLAUSE_PHONEMES, last + 1) if phonemes[end - 1] in marks]
