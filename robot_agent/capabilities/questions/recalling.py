"""What the robot and an interview do alike with an answer from memory."""

from collections.abc import Callable, Iterable, Sequence

from robot_agent.dialogue.answers import Asking, Finding
from robot_agent.dialogue.reading import Kinship, Named
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.memory.record import Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.thoughts import FOR_A_PERSON, Content, Thoughts, array_of, numbered, one_line

_MAX_ANSWER_CHARS, _MAX_GENERAL_CHARS = 160, 260
_MOST_SOURCES, _MOST_NOTE_CHARS = 3, 400


def aliases(who: Sequence[Named], kin: Iterable[Kinship], speaker: str | None) -> dict[str, str]:
    """The other words by which the speaker may have named the people in `who`."""
    spoken = {each.words: each.known for each in who if each.known and each.words not in ("", each.known)}
    people = {each.known for each in who}
    return spoken | {each.word: each.person for each in kin if each.speaker == speaker and each.person in people}


def provenance(stream: MemoryStream, memories: Sequence[Memory], asking: Asking) -> Response:
    """Who said the very words, when and where, and what an insight rests on."""
    if not memories:
        return declining("questions.no_source")
    leaned_on = {memory_id for memory in memories for memory_id in memory.shown}
    cited = [memory for memory in memories if memory.id not in leaned_on][:_MOST_SOURCES]
    grounds = [*cited, *stream.get_many(cited[0].evidence)][:_MOST_SOURCES]
    evidence = tuple(each.id for each in grounds)
    return telling("questions.sources", evidence, memories=grounds, listener=asking.asker, now=asking.now)


def needs_model(finding: Finding, always: bool) -> bool:
    return bool(finding.notes) and (always or finding.reply.declined or finding.in_doubt is not None)


def compose(thoughts: Thoughts, finding: Finding, say: Callable[[Reply], None]) -> None:
    """Have the model word an answer. `say` gets it if it passes the check, and the plain reply if not."""
    if doubt := finding.in_doubt:
        _compare(thoughts, *doubt, lambda verdict: say(finding.unknown if verdict == "different" else finding.reply))
        return

    def check(content: Content | None) -> None:
        reply = finding.checked(content["answer"], content["notes"]) if content else finding.reply
        if finding.reply.declined and not reply.declined and (unmatched := finding.unmatched(reply)):
            _compare(thoughts, *unmatched, lambda verdict: say(reply if verdict == "same" else finding.reply))
        else:
            say(reply)

    notes = finding.notes
    properties = {
        "notes": array_of({"type": "integer", "enum": list(range(1, len(notes) + 1))}, 0, len(notes)),
        "answer": {"type": "string", "maxLength": _MAX_ANSWER_CHARS},
    }
    blanks = {"notes": numbered(notes), "question": one_line(finding.plain_question)}
    thoughts.ask("answer", blanks, properties, check, max_tokens=70, priority=FOR_A_PERSON)


def _compare(thoughts: Thoughts, thing: str, note: str, then: Callable[[str | None], None]) -> None:
    """Asked for an answer, the model takes an aunt for a sister. Asked whether they are one, it knows better."""
    thoughts.ask(
        "same_thing",
        {"thing": one_line(thing), "note": one_line(note, _MOST_NOTE_CHARS)},
        {"verdict": {"type": "string", "enum": ["same", "different"]}},
        lambda content: then(content["verdict"] if content else None),
        max_tokens=16,
        priority=FOR_A_PERSON,
    )


def recall_in_general(thoughts: Thoughts, question: str, otherwise: Response, say: Callable[[Response], None]) -> None:
    """The model's own knowledge, which is marked as that and never stored."""

    def mark(content: Content | None) -> None:
        text = " ".join(content["answer"].split()) if content and content["known"] == "yes" else ""
        say(telling("answers.general", text=text) if 0 < len(text) < _MAX_GENERAL_CHARS else otherwise)

    properties = {
        "known": {"type": "string", "enum": ["yes", "no"]},
        "answer": {"type": "string", "maxLength": _MAX_GENERAL_CHARS},
    }
    thoughts.ask("knowledge", {"question": one_line(question)}, properties, mark, max_tokens=90, priority=FOR_A_PERSON)
