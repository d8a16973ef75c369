"""Search, opening and adding at 100,000 and 1,000,000 memories, beside a bare NumPy scan. Each in its own process."""

import itertools
import multiprocessing
import random
import statistics
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import numpy as np

from robot_agent.locales.en.lexicon import LEXICON

SIZES = (100_000, 1_000_000)
START = datetime(2017, 1, 1, tzinfo=timezone.utc)
PEOPLE = ("Ines", "Omar", "Ruth", "Theo")
COMMON = "the is in i my a to was and of it on kitchen garden keys school doctor dinner work car book tea cat".split()  # noqa: SIM905
QUERIES = (
    "Where are my keys?",
    "What did Omar say about the doctor?",
    "When did Ruth go to the garden?",
    "What did Theo do last Tuesday?",
    "Who left the book in the car?",
    "What is for dinner?",
    "Does the cat like the kitchen?",
)


def median_ms(work, inputs):
    times_ms = []
    for each in inputs:
        start = time.perf_counter()
        work(each)
        times_ms.append(1000 * (time.perf_counter() - start))
    return statistics.median(times_ms)


def grow(path, first, last):
    """Words follow Zipf's law, with those of the queries the commonest. Vectors are random."""
    from robot_agent.memory import rows, vectors
    from robot_agent.memory.record import Draft, Source
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.store.database import Store

    chance, noise = random.Random(first), np.random.default_rng(first)
    vocabulary = [*COMMON, *(f"word{number}" for number in range(20_000))]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(vocabulary) + 1)))
    with closing(Store(path, create=True)) as store:
        vectors.adopt(store, shared_embedder())
        with store.transaction():
            for number in range(first, last):
                text = " ".join(chance.choices(vocabulary, cum_weights=weights, k=chance.randint(5, 18)))
                when = START + timedelta(minutes=number // 10 * 50, seconds=number % 10 * 20)
                draft = Draft(source=Source.TOLD, text=text, time=when, speaker=chance.choice(PEOPLE), importance=3)
                rows.insert(store, draft, noise.standard_normal(384, np.float32) / np.float32(384**0.5))


def ours(path, size):
    from robot_agent.memory import retrieval
    from robot_agent.memory.audience import HOUSEHOLD
    from robot_agent.memory.record import Draft, Source
    from robot_agent.memory.stream import MemoryStream
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.store.database import Store

    embedder, now = shared_embedder(), START + timedelta(minutes=5 * size)

    def search(query):
        embedder.embed.cache_clear()
        retrieval.search(stream, query, HOUSEHOLD, now, asker="Ines")

    def add(number):
        stream.add(Draft(source=Source.TOLD, text=f"Parcel {number} came today.", time=now, speaker="Omar"))

    start = time.perf_counter()
    stream = MemoryStream(Store(path, create=False), embedder, LEXICON)
    search("Anything at all?")
    figures = {"opening, with the first search (ms)": 1000 * (time.perf_counter() - start)}
    figures["search, words not asked before (ms)"] = median_ms(search, QUERIES)
    figures["search (ms)"] = median_ms(search, QUERIES * 5)
    figures["adding one (ms)"] = median_ms(add, range(50))
    search(QUERIES[0])
    status = Path("/proc/self/status").read_text()
    return figures | {"peak memory (MB)": int(status.split("VmHWM:")[1].split()[0]) / 1000}


def bare_scan(size):
    matrix = np.random.default_rng(0).standard_normal((size, 384), np.float32)
    return median_ms(lambda row: np.argpartition(matrix @ matrix[row], -10)[-10:], range(35))


def apart(work, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def main():
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for first, size in itertools.pairwise((0, *SIZES)):
            apart(grow, Path(folder, "m.db"), first, size)
            figures.append(apart(ours, Path(folder, "m.db"), size) | {"NumPy scan (ms)": apart(bare_scan, size)})
    small, large = figures
    print(" " * 38, *(f"{size:10,}" for size in SIZES), "    growth")
    for name in small:
        print(f"{name:38} {small[name]:10.1f} {large[name]:10.1f} {large[name] / small[name]:10.1f}")
    print(f"search / NumPy scan: {large['search (ms)'] / large['NumPy scan (ms)']:.2f}")


if __name__ == "__main__":
    main()
