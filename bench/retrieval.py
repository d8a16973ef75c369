"""Recall@10 on the LoCoMo conversations, beside the common retrievers."""

import re
import statistics
import time
from collections import defaultdict

import numpy as np
from rank_bm25 import BM25Okapi

from bench._locomo import conversations
from robot_agent.memory import retrieval
from robot_agent.memory.audience import HOUSEHOLD

K = 10
CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open", 4: "single-hop"}


def words(text):
    return re.findall(r"\w+", text.lower())


def scaled(scores):
    return (scores - scores.min()) / (np.ptp(scores) or 1)


def retrievers(stream, turns, now):
    passages = [f"{turn['speaker']}: {turn['text']}" for turn in turns]
    bm25, vectors = BM25Okapi([words(each) for each in passages]), stream.embedder.embed_all(passages)

    def top(scores):
        return [turns[place]["ref"] for place in np.argsort(-scores)[:K]]

    def cosines(query):
        return vectors @ stream.embedder.embed(query)

    def ours(**options):
        return lambda query: [hit.memory.ref for hit in retrieval.search(stream, query, HOUSEHOLD, now, k=K, **options)]

    return {
        "cosine": lambda query: top(cosines(query)),
        "BM25": lambda query: top(bm25.get_scores(words(query))),
        "even blend": lambda query: top(scaled(cosines(query)) + scaled(bm25.get_scores(words(query)))),
        "the paper's formula": ours(profile="paper"),
        "ours, not reranked": ours(),
        "ours": ours(rerank=True),
    }


def main():
    recalls, times_ms = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for stream, turns, questions, now in conversations():
        for name, retrieve in retrievers(stream, turns, now).items():
            for question in questions:
                if question["category"] in CATEGORIES and (wanted := set(question["evidence"])):
                    start = time.perf_counter()
                    found = retrieve(question["question"])
                    times_ms[name].append(1000 * (time.perf_counter() - start))
                    for group in ("all", CATEGORIES[question["category"]]):
                        recalls[name][group].append(len(wanted & set(found)) / len(wanted))
    groups = ["all", *CATEGORIES.values()]
    print(f"{len(times_ms['ours'])} questions".ljust(22), *(group.rjust(11) for group in groups), " median ms")
    for name, by_group in recalls.items():
        shares = (f"{statistics.mean(by_group[group]):11.1%}" for group in groups)
        print(name.ljust(22), *shares, f"{statistics.median(times_ms[name]):10.0f}")


if __name__ == "__main__":
    main()
