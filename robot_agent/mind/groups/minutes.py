"""Remembers what is said to a whole group."""

from robot_agent.locales.en.wording.sentences import mood, split_sentences
from robot_agent.dialogue.understanding import MAX_UTTERANCE_CHARS, Understanding
from robot_agent.memory.record import Memory, Source
from robot_agent.mind.conversation.exchange import Turn
from robot_agent.mind.conversation.statements import touches_confidence


def minute(turn: Turn, understanding: Understanding, goes_on_from: tuple[int, ...] = ()) -> Memory:
    """Questions are left out of what is kept as told: they are no facts."""
    text = turn.text[:MAX_UTTERANCE_CHARS]
    told = " ".join(each for each in split_sentences(text) if mood(each) != "question" and not each.endswith("?"))
    is_plea = any(request.confidential for request in understanding.requests(text, turn.situation.now))
    return turn.remember(
        Source.TOLD if told else Source.ASKED,
        told or text,
        confidential=is_plea or touches_confidence(turn, text),
        goes_on_from=goes_on_from,
    )
