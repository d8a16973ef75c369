"""`ask --llm none` on LoCoMo: category 4 should be answered from true evidence, and category 5 declined."""

import statistics
import time
from collections import defaultdict

from bench._locomo import conversations
from robot_agent.capabilities.questions.interview import Interview
from robot_agent.locales.en.english import english
from robot_agent.locales.en.reading.interpreter import EnglishInterpreter


def main():
    results, times_ms = defaultdict(list), []
    interpreter = EnglishInterpreter(None, "robot", {}, {})
    for stream, _, questions, now in conversations():
        interview = Interview(stream, english(), interpreter, None, now)
        for question in (each for each in questions if each["category"] in (4, 5)):
            start = time.perf_counter()
            reply = interview.answer(question["question"])
            times_ms.append(1000 * (time.perf_counter() - start))
            is_true = [
                not reply.declined and each.ref in question["evidence"] for each in stream.get_many(reply.evidence)
            ]
            if question["category"] == 5:
                results["category 5: declined"].append(reply.declined)
            else:
                results["category 4: answered, true evidence among the first three"].append(any(is_true[:3]))
                results["category 4: answered, the retold turn is true evidence"].append(any(is_true[:1]))
                results["category 4: declined"].append(reply.declined)
    for name, outcomes in results.items():
        print(f"{name:60} {statistics.mean(outcomes):6.1%} of {len(outcomes)}")
    print(f"median time for an answer: {statistics.median(times_ms):.0f} ms")


if __name__ == "__main__":
    main()
