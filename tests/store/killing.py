"""Kills a writer again and again, and checks the file each time: killing.py FILE KILLS.

It runs as a process of its own, which has no threads and so can fork.
"""

import os
import random
import signal
import sys
import time
import zlib
from contextlib import closing
from datetime import datetime, timezone
from functools import cache
from pathlib import Path

import numpy as np

from robot_agent.locales.en.lexicon import LEXICON
from robot_agent.memory.record import Draft, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.store.database import Store


class QuickEmbedder:
    """Leaves the writer's time to SQLite, where a kill can do harm."""

    name = "quick"

    @staticmethod
    @cache
    def embed(text):
        vector = np.random.default_rng(zlib.crc32(text.encode())).standard_normal(384, np.float32)
        return vector / np.linalg.norm(vector)

    def embed_examples(self, texts):
        return np.array([self.embed(text) for text in texts])


def write(path, round_number, acknowledge):
    stream = MemoryStream(Store(path, create=True), QuickEmbedder(), LEXICON)
    common = {"time": datetime.now(timezone.utc), "importance": 3}
    for count in range(10**6):
        word = f"w{round_number}x{count}z"
        with stream.store.transaction():
            told = stream.add(Draft(source=Source.TOLD, text=word, **common))
            stream.add(Draft(source=Source.INFERRED, text=f"so {word}", evidence=(told.id,), **common))
        if count % 4 == 1:
            stream.forget([told.id])
        os.write(acknowledge, f"{'gone' if count % 4 == 1 else 'kept'} {word}\n".encode())


def main(path, kills):
    chance, kept, gone = random.Random(0), set(), set()
    for round_number in range(kills):
        reading, writing = os.pipe()
        if not (writer := os.fork()):
            write(path, round_number, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Most kills wait for the first write, so that a slow machine is tested too. The rest hit the opening.
            first = pipe.readline() if round_number % 5 else ""
            time.sleep(chance.uniform(0, 0.025))
            os.kill(writer, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(writer, 0)[1])
            for fate, word in map(str.split, (first + pipe.read()).splitlines()):
                (kept if fate == "kept" else gone).add(word)
        if round_number % 3 == 0:  # Otherwise the next writer meets the journal as it was left.
            check(path, kept, gone)
    check(path, kept, gone)
    print(len(kept), len(gone))


def check(path, kept, gone):
    with closing(Store(path, create=True)) as store:
        texts = {text for (text,) in store.query("SELECT text FROM records JOIN vectors ON record_id = id")}
        told = {text for text in texts if " " not in text}
        assert kept <= told
        assert not gone & told
        assert texts - told == {f"so {word}" for word in told}
        assert store.query("PRAGMA integrity_check") == [("ok",)]
        store.query("INSERT INTO words (words, rank) VALUES ('integrity-check', 1)")
    content = path.read_bytes()
    assert not any(word.encode() in content for word in sorted(gone)[-20:])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
