"""Remembers what is said to a whole group."""

from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import MAX_UTTERANCE_CHARS
from robot_agent.memory.record import Memory, Source
from robot_agent.mind.faculties.scribe import Scribe


def minute(scribe: Scribe, turn: Turn, goes_on_from: tuple[int, ...] = ()) -> Memory:
    """Questions are left out of what is kept as told: they are no facts."""
    text = turn.text[:MAX_UTTERANCE_CHARS]
    statements = [reading.text for reading in turn.readings if not reading.is_question]
    told = text if len(statements) == len(turn.readings) else " ".join(statements)
    is_plea = any(reading.confidential for reading in turn.readings)
    return scribe.remember(
        turn,
        Source.TOLD if told else Source.ASKED,
        told or text,
        confidential=is_plea or scribe.touches_confidence(turn, text),
        goes_on_from=goes_on_from,
    )
