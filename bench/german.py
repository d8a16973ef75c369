"""The robot in German: people's requests, questions on what it was told, and sealed households.

`care --half sealed_de` has its dangers. `--errors` lists those in the open questions.
"""

import argparse
import json
import statistics
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

from bench._unseen import held
from robot_agent.assembly.reader import Reader
from robot_agent.capabilities.questions.interview import Interview
from robot_agent.dialogue.reading import main_reading
from robot_agent.home.layout import load_home
from robot_agent.language.choice import open_model
from robot_agent.locales import catalogue
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source
from robot_agent.profile import Profile
from robot_agent.store.database import Store

REQUESTS = Path(__file__).resolve().parents[2] / "shared/data/everyday/german.jsonl"
MONDAY = datetime(2027, 6, 7, 9, tzinfo=timezone.utc)


def acts(_options):
    """Errors are only counted. Under `other`, `ask` and `chat` are right too."""
    reader, right = Reader(Profile(locale="de"), load_home("cottage")), defaultdict(list)
    for row in map(json.loads, REQUESTS.read_text(encoding="utf-8").splitlines()):
        act = main_reading(reader.read(row["text"], MONDAY)).carried_out
        right[row["act"]].append(act in (("other", "ask", "chat") if row["act"] == "other" else (row["act"],)))
    print(", ".join(f"{act} {sum(each)}/{len(each)}" for act, each in sorted(right.items())))
    mean = statistics.mean(map(statistics.mean, right.values()))
    print(f"The mean over acts, with no language model: {mean:.1%} (target: 88%)")


def households(options):
    llm = options.llm
    files = sorted(Path(__file__).with_name("unseen").glob("sealed_de/*.yaml"))
    passed = [verdict.passed for file in files for verdict in held(file, llm)]
    print(f"German households, sealed, with --llm {llm} (target: 85%): {sum(passed)} of {len(passed)} conditions")


def answers(options):
    model = open_model(options.llm, Profile().language, seed=0)
    for half in ("open", "sealed"):
        counts = Counter()
        for question, truth, reply in asked(Path(__file__).with_name("told_de") / f"{half}.txt", model):
            outcome = "declined" if reply.declined else "right" if truth != "-" and truth in reply.text else "wrong"
            counts[truth != "-", outcome] += 1
            if options.errors and half == "open" and outcome != ("declined" if truth == "-" else "right"):
                print(f"  {question} {reply.text}")
        for is_told, title in ((True, "told"), (False, "not told")):
            figures = ", ".join(f"{counts[is_told, each]} {each}" for each in ("right", "wrong", "declined"))
            print(f"{half} questions, with --llm {options.llm}, {title}: {figures}")


def asked(file, model):
    """Every remark is told before any question is put."""
    lines = [line.split(": ", 1) for line in file.read_text(encoding="utf-8").splitlines()[1:]]
    language = catalogue.language("de")
    interpreter = catalogue.interpreter("de", None, "robot")
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "m.db"), create=True)) as store:
        stream = open_stream(store, "de")
        for number, (speaker, text) in enumerate(each for each in lines if each[0].startswith(">")):
            at = MONDAY + timedelta(minutes=6 * number)
            stream.add(Draft(source=Source.TOLD, text=text, time=at, speaker=speaker[2:], room="hall"))
        for asker, text in (each for each in lines if not each[0].startswith(">")):
            question, truth = text.split(" = ")
            interview = Interview(stream, language, interpreter, asker, MONDAY + timedelta(days=1), model)
            yield question, truth, interview.answer(question)


PARTS = {"acts": acts, "answers": answers, "households": households}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--llm", default="embedded")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options)
