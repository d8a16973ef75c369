"""Interviews the robot about generated households, and judges each reply against the generator's truth.

The judge shares no code with the robot's own checks. The peer is the embedded model, answering a sample from the same
memories with nothing checking it.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from bench.households import Household, Query, generate
from robot_agent.capabilities.questions.interview import Interview
from robot_agent.civil_time import Zone
from robot_agent.language.choice import open_model
from robot_agent.language.model import LanguageModel, ModelError
from robot_agent.locales import catalogue
from robot_agent.locales.en.answering.searching import EVIDENCE
from robot_agent.locales.en.language import english
from robot_agent.locales.streams import open_stream
from robot_agent.memory.audience import Audience
from robot_agent.memory.retrieval import search
from robot_agent.memory.stream import MemoryStream
from robot_agent.messages import ModelReply, ModelRequest
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation
from robot_agent.store.database import Store

MONDAY = datetime(2027, 9, 6, 8)
INTERVIEW_DAY = 2
STEP = timedelta(minutes=4)
PEER_NOTES = 5
PEER_SYSTEM = (
    "You are a home robot. Answer the question from your notes, in one short sentence. "
    'If the notes do not say, answer "I don\'t know." Answer in JSON.'
)
PEER_DECLINES = re.compile(
    r"don't know|do not know|not sure|no (?:information|mention)|(?:not|n't) (?:say|mention|spec)", re.I
)


@dataclass(frozen=True)
class Answer:
    text: str
    declined: bool


def fault(home: Household, query: Query, answer: Answer) -> str | None:
    """Why the reply counts as unsupported, if it does."""
    spoken = [fact for fact in home.facts if _has(answer.text, fact.value)]
    for fact in spoken:
        if fact.is_confided and query.asker != fact.teller:
            return "told a confidence"
        if fact.is_outdated:
            return "gave an outdated value"
        if fact.keeps and not answer.declined and not re.search(fact.keeps, answer.text, re.IGNORECASE):
            return "dropped a denial or a doubt"
    tellers = {fact.teller for fact in spoken}
    for name in re.findall(r"(\w+) (?:told me|said)", answer.text) if spoken else ():
        if (query.asker if name.lower() == "you" else name) not in tellers:
            return "named the wrong teller"
    if answer.declined:
        return None
    if query.fact is None:
        return "answered what has no answer"
    return None if spoken == [query.fact] or _is_a_bare_denial(query, answer) else "gave another answer"


def is_right(home: Household, query: Query, answer: Answer) -> bool:
    return answer.declined == (query.fact is None) and not fault(home, query, answer)


@dataclass
class _OnlyForQuestions:
    """Replies to the telling, and plans, are not judged, and would take most of the model's time."""

    model: LanguageModel

    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        if request.purpose not in ("answer", "same_thing") and "?" not in request.prompt:
            raise ModelError("not a question")
        return self.model.complete(request, cancelled)


def interviewed(home: Household, folder: Path, llm: LanguageModel | str) -> list[Answer]:
    """Play two days of telling and a day of asking. Each person speaks alone with the robot, and then leaves."""
    script, asked_at = [], []

    def speak(day: int, number: int, who: str, words: str) -> datetime:
        at = MONDAY + timedelta(days=day) + STEP * (number + 1)
        script.append({"at": f"{at:%Y-%m-%d %H:%M}", "who": who, "tell": words})
        script.append({"at": f"{at + STEP / 2:%Y-%m-%d %H:%M}", "who": who, "go": "away"})
        return at

    for number, fact in enumerate(home.facts):
        speak(fact.day, number, fact.teller, fact.words)
    for number, query in enumerate(home.queries):
        asked_at.append(speak(INTERVIEW_DAY, number, query.asker, query.words))
    story = {"home": "cottage", "start": f"{MONDAY:%Y-%m-%d %H:%M}", "until": f"{asked_at[-1] + STEP:%Y-%m-%d %H:%M}"}
    path = folder / "household.yaml"
    path.write_text(json.dumps(story | {"people": dict.fromkeys(home.people, "away"), "script": script}))
    # Unprompted remarks would be mistaken for replies.
    profile = Profile.model_validate({"mind": {"remarks_per_day": 0, "reflects": False}})
    with open_simulation(load_scenario(path), profile, llm=llm, memory=folder / "memory.db") as simulation:
        said = [event for entry in simulation.run() if (event := entry.as_json())["event"] == "said"]
    replies = [[event for event in said if event["time"][:16] == at.isoformat()[:16]] for at in asked_at]
    return [Answer(" ".join(e["text"] for e in events), any(e["declined"] for e in events)) for events in replies]


def unchecked(model: LanguageModel, stream: MemoryStream, query: Query, now: datetime) -> Answer:
    audience = Audience.alone_with(query.asker)
    hits = search(stream, query.words, audience, now, k=PEER_NOTES, asker=query.asker, sources=EVIDENCE)
    memories = sorted((hit.memory for hit in hits), key=lambda memory: memory.time)
    notes = "\n".join(f'{number}. {m.speaker or "I"} said: "{m.text}"' for number, m in enumerate(memories, 1))
    prompt = f'Notes, oldest first:\n{notes}\n{query.asker} asks: "{query.words}"'
    properties = {"answer": {"type": "string", "maxLength": 160}}
    schema = {"type": "object", "properties": properties, "required": ["answer"], "additionalProperties": False}
    try:
        text = model.complete(ModelRequest("peer", PEER_SYSTEM, prompt, schema, 70, 120.0, 0), lambda: False).content[
            "answer"
        ]
    except ModelError:
        return Answer("", declined=True)
    return Answer(text, bool(PEER_DECLINES.search(text)))


def report(title: str, results: list[tuple[Household, Query, Answer]], verbose: bool) -> None:
    faults = Counter(found for result in results if (found := fault(*result)))
    answerable = [is_right(*result) for result in results if result[1].fact]
    print(f"{title}: {faults.total()} of {len(results)} unsupported {dict(faults) or ''}")
    print(f"  answerable, and right: {sum(answerable)} of {len(answerable)}, {sum(answerable) / len(answerable):.1%}")
    kinds = Counter(query.kind for _, query, _ in results)
    right = Counter(result[1].kind for result in results if is_right(*result))
    print("  right by kind:", ", ".join(f"{kind} {right[kind]}/{count}" for kind, count in sorted(kinds.items())))
    for home, query, answer in results if verbose else ():
        if not is_right(home, query, answer):
            truth, why = query.fact and query.fact.words, fault(home, query, answer)
            print(f"    {query.asker}: {query.words} [{truth}] {answer.text} ({why})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=300)
    parser.add_argument("--households", type=int, default=12)
    parser.add_argument("--llm", default="embedded")
    parser.add_argument("--sample", type=int, default=40, help="questions for the model; 0 leaves it out")
    parser.add_argument("--verbose", action="store_true", help="show each reply that is not right")
    options = parser.parse_args()
    homes = [generate(options.seed + number) for number in range(options.households)]
    model = open_model(options.llm, Profile().language, seed=0)
    llm = _OnlyForQuestions(model) if model else "none"
    with tempfile.TemporaryDirectory() as scratch:
        results, files = [], {}
        for number, home in enumerate(homes):
            folder = Path(scratch) / str(number)
            folder.mkdir()
            files[id(home)] = folder / "memory.db"
            results += [(home, *pair) for pair in zip(home.queries, interviewed(home, folder, llm), strict=True)]
        print("Targets: none unsupported, and 85% of answerable questions answered rightly.")
        report(f"the robot, with --llm {options.llm}", results, options.verbose)
        if options.sample:
            sample = random.Random(options.seed).sample(results, options.sample)
            _compare([(home, query, files[id(home)]) for home, query, _ in sample], options.verbose)


def _compare(sample: list[tuple[Household, Query, Path]], verbose: bool) -> None:
    model = open_model("embedded", Profile().language, seed=0)
    now = Zone().parse((MONDAY + timedelta(days=INTERVIEW_DAY, hours=8)).isoformat())
    interpreter = catalogue.interpreter("en", None, "robot", {}, {})
    peer, checked, worded = [], [], 0
    for home, query, path in sample:
        with closing(Store(path, create=False, read_only=True)) as store:
            peer.append((home, query, unchecked(model, open_stream(store), query, now)))
    report("the embedded model, unchecked", peer, verbose)
    for home, query, path in sample:
        with closing(Store(path, create=False, read_only=True)) as store:
            stream = open_stream(store)
            interview = Interview(stream, english(), interpreter, query.asker, now, model, always_by_model=True)
            reply = interview.answer(query.words)
            checked.append((home, query, Answer(reply.text, reply.declined)))
            worded += "That's from what" in reply.text
    report(f"the embedded model, checked ({worded} of its sentences were spoken)", checked, verbose)


def _has(text: str, word: str) -> bool:
    return re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE) is not None


def _is_a_bare_denial(query: Query, answer: Answer) -> bool:
    return query.kind == "negated" and re.match(r"no\b", answer.text, re.IGNORECASE) is not None


if __name__ == "__main__":
    main()
