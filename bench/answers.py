"""Questions on what the robot was told: people's own about single sentences, and LoCoMo's about long conversations.

Give the names of parts to run only those.
"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

from bench._locomo import DATA, conversations, rows
from robot_agent.capabilities.questions.interview import Interview
from robot_agent.language.choice import open_model
from robot_agent.locales import catalogue
from robot_agent.locales.en.language import english
from robot_agent.locales.en.words.stemming import stems
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source
from robot_agent.profile import Profile
from robot_agent.store.database import Store

MONDAY = datetime(2027, 6, 7, 8, tzinfo=timezone.utc)
SHORT_ANSWER_WORDS = 4


def holds(reply, answer):
    """Every key word of the true answer is in the reply."""
    wanted = stems(str(answer))
    return not reply.declined and (wanted <= stems(reply.text) if wanted else str(answer).lower() in reply.text.lower())


def timed(interview, question, times_ms):
    start = time.perf_counter()
    reply = interview.answer(question)
    times_ms.append(1000 * (time.perf_counter() - start))
    return reply


def sentences(model, results, times_ms):
    """Three quarters of the articles are told, and the longest question of every sentence is asked."""
    told = rows(DATA.parent / "everyday/told_and_asked.jsonl")
    untold = sorted({each["article"] for each in told})[::4]
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "m.db"), create=True)) as store:
        stream, interpreter = open_stream(store), catalogue.interpreter("en", None, "robot", {}, {})
        for number, row in enumerate(each for each in told if each["article"] not in untold):
            at = MONDAY + timedelta(minutes=6 * number)
            stream.add(Draft(source=Source.TOLD, text=row["text"], time=at, speaker="Ada", room="hall"))
        for row in told:
            asked = max(row["questions"], key=lambda each: len(each["question"]))
            interview = Interview(stream, english(), interpreter, None, MONDAY + timedelta(days=1), model)
            reply = timed(interview, asked["question"], times_ms)
            if row["article"] in untold:
                results["not told: declined (target 90%)"].append(reply.declined)
            else:
                results["told: right (85%)"].append(holds(reply, asked["answer"]))
                results["told: wrong (5%)"].append(not reply.declined and not holds(reply, asked["answer"]))


def locomo(model, results, times_ms):
    interpreter = catalogue.interpreter("en", None, "robot", {}, {})
    for stream, _, questions, now in conversations():
        for question in questions:
            reply = timed(Interview(stream, english(), interpreter, None, now, model), question["question"], times_ms)
            if question["category"] == 5:
                results["category 5: declined (80%)"].append(reply.declined)
                continue
            cited = stream.get_many(reply.evidence)
            is_true = [not reply.declined and each.ref in question["evidence"] for each in cited]
            is_right = holds(reply, question["answer"])
            if question["category"] == 4:
                results["category 4: answered, with true evidence among the first three (77%)"].append(any(is_true[:3]))
                results["category 4: the first cited is true evidence"].append(any(is_true[:1]))
                results["category 4: the reply holds the true answer"].append(is_right)
                results["category 4: declined"].append(reply.declined)
            if len(str(question["answer"]).split()) <= SHORT_ANSWER_WORDS:
                results["short answers of categories 1 to 4: right"].append(is_right)
                results["the same: beside the point"].append(not (reply.declined or is_right or any(is_true)))


PARTS = {"sentences": sentences, "locomo": locomo}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--llm", default="embedded")
    options = parser.parse_args()
    model = open_model(options.llm, Profile().language, seed=0)
    for part in options.parts or PARTS:
        results, times_ms = defaultdict(list), []
        PARTS[part](model, results, times_ms)
        print(f"{part}, with --llm {options.llm}: the median answer takes {statistics.median(times_ms):.0f} ms")
        for name, outcomes in sorted(results.items()):
            print(f"  {name:70} {statistics.mean(outcomes):6.1%} of {len(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
