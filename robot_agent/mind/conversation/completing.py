"""Completes an act from a later turn: the answer to the robot's question, or a correction."""

from dataclasses import replace
from typing import Any

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import JOBS, QUESTIONS, Context, Interpreter, Reading, Slots
from robot_agent.dialogue.response import OpenQuestion
from robot_agent.dialogue.timing import When

_REFUSALS = ("chat.no", "chat.never_mind", "chat.brush_off", "stop")
_NO_CONTENT = (
    "chat.yes",
    "chat.maybe",
    "chat.again",
    "chat.hello",
    "chat.how",
    "chat.thanks",
    "chat.bye",
    "chat.night",
)
_FEW_WORDS, _BARE_WORDS = 4, 3


def is_refusal(question: OpenQuestion, turn: Turn) -> bool:
    first = turn.readings[0]
    is_bare = first.act in ("cancel", "forget") and not (first.slots.what or first.slots.when or first.slots.who)
    return first.intent in _REFUSALS or (is_bare and question.wanted != "which" and not first.slots.means_all)


def completed(question: OpenQuestion, turn: Turn, interpreter: Interpreter, context: Context) -> Act | None:
    """The act with the answer in it, or None if the turn is no answer."""
    act, said = question.act, turn.readings[0]
    if question.wanted == "yes":
        is_yes = said.intent == "chat.yes" and all(each.intent != "chat.no" for each in turn.readings)
        return act.but(confirmed=True) if is_yes else None
    is_same_act = said.act == act.act and said.is_wanted
    may_be_a_time = said.slots.when.names_a_time and question.wanted in ("when", "which") and said.act != "tool"
    is_a_switch = said.is_wanted and not is_same_act and any(each.settings for each in said.slots.wishes)
    if is_a_switch or (said.act in QUESTIONS and said.is_question and not may_be_a_time):
        return None
    changes: dict[str, Any]
    if question.wanted == "answer":
        if said.intent in _NO_CONTENT or (said.act in JOBS and said.is_wanted and not _is_bare(said)):
            return None
        changes = {"answer": turn.text.strip(" .!")}
    elif question.wanted == "what":
        if said.intent in _NO_CONTENT or (said.act in ("remind", "relay", "cancel", "change") and not is_same_act):
            return None
        changes = {"what": said.slots.what if is_same_act else said.text.rstrip(".")}
    else:
        if said.act in JOBS and said.is_wanted and not is_same_act and not _is_brief(said):
            return None
        changes = _answer(question, said, is_same_act, interpreter, context)
    if not any(changes.values()):
        return None
    return act.but(**changes, text=f"{act.text} {said.text}", confidential=act.confidential or said.confidential)


def corrected(last: Act, fragment: Reading) -> Act | None:
    """ "No, the study": the last act with the values that the fragment gives, if it has a place for them all."""
    slots = fragment.slots
    changes: dict[str, Any] = {name: value for name in ("who", "where", "when") if (value := getattr(slots, name))}
    if not changes or not changes.keys() <= set(last.slot_names()) or last.act not in (*JOBS, "agenda"):
        return None
    if slots.when:
        changes["when"] = slots.when.completed_by(replace(_when_of(last), delay=None))
    return last.but(**changes, text=f"{last.text} {fragment.text}", amends=True)


def _answer(
    question: OpenQuestion, said: Reading, is_same_act: bool, interpreter: Interpreter, context: Context
) -> dict[str, Any]:
    act, slots = question.act, said.slots
    if question.wanted == "which":
        picks: dict[str, Any] = {
            "what": slots.what or (not is_same_act and not slots.when and said.text),
            "who": slots.who,
        }
        picks |= {"old_when" if act.act == "change" else "when": slots.old_when or slots.when}
        return {name: value for name, value in (picks | {"means_all": slots.means_all}).items() if value}
    if not _is_brief(said) and not (is_same_act and not slots.what):
        return {}
    if not (slots.what or slots.who or slots.where or slots.when):
        # A bare "four" or "Zoe" is marked as nothing but by the question.
        slots = _as_answer(question.wanted, said, interpreter, context)
    if question.wanted == "when":
        is_read = slots.when.names_a_time or slots.when.day or slots.when.lasting or said.slots.when.unread
        return {"when": slots.when.completed_by(_when_of(act))} if is_read else {}
    if question.wanted == "who" and (slots.people or said.slots.who):
        return {"who": (*(each for each in getattr(act, "who", ()) if each.known), *slots.who)}
    return {"where": slots.where} if question.wanted == "where" and (slots.room or said.slots.where) else {}


def _as_answer(tag: str, said: Reading, interpreter: Interpreter, context: Context) -> Slots:
    return interpreter.read_as("chat.fragment", said, {tag: said.text}, context).slots


def _is_brief(said: Reading) -> bool:
    return said.intent == "chat.fragment" or said.content_words <= _FEW_WORDS


def _is_bare(said: Reading) -> bool:
    """A noun or a number alone can look like a request."""
    return len(said.text.split()) <= _BARE_WORDS and not any(each.settings for each in said.slots.wishes)


def _when_of(act: Act) -> When:
    when: When = getattr(act, "when", When())
    return when
