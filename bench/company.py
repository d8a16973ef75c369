"""Whether small talk gets a reply of its own, and whether unseen households get their answers and their company.

Give the names of parts to run only those.
"""

import argparse
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from bench._unseen import play_unseen
from robot_agent.locales import en
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

START, APART = datetime(2027, 6, 7, 8), timedelta(minutes=4)
# Plans and reflections have no part in this, and would only spend the model's time.
PROFILE = Profile.model_validate({"mind": {"plans": False, "reflects": False, "remarks_per_day": 0}})
STOCK = " ".join(file.read_text(encoding="utf-8") for file in Path(en.__file__).parent.glob("phrasebook/*.yaml"))


def talk(options):
    """A reply is its own if it declines nothing, and has a sentence that is neither stock nor said before."""
    rows = Path(__file__).with_name("small_talk.txt").read_text(encoding="utf-8").splitlines()
    lines = Random(options.seed).sample([row for row in rows if row and not row.startswith("#")], options.lines)
    times = [START + APART * number for number in range(1, len(lines) + 2)]
    script = [
        {"at": f"{at:%Y-%m-%d %H:%M}", "who": "Nora", "tell": line} for at, line in zip(times, lines, strict=False)
    ]
    story = {"home": "cottage", "start": f"{START:%Y-%m-%d %H:%M}", "until": f"{times[-1]:%Y-%m-%d %H:%M}"}
    with tempfile.TemporaryDirectory() as folder:
        YAML().dump(story | {"people": {"Nora": "living room"}, "script": script}, path := Path(folder) / "talk.yaml")
        with open_simulation(load_scenario(str(path)), PROFILE, llm=options.llm) as simulation:
            said = [event for entry in simulation.run() if (event := entry.as_json())["event"] == "said"]
    seen, own = set(), 0
    for at, line in zip(times, lines, strict=False):
        reply = next(
            (each for each in said if each["time"][:16] == at.isoformat()[:16]), {"text": "", "declined": True}
        )
        sentences = set(split_sentences(reply["text"]))
        is_own = not reply["declined"] and any(each not in STOCK for each in sentences - seen)
        seen, own = seen | sentences, own + is_own
        if options.verbose:
            print(f"{' ' if is_own else '-'} {line} => {reply['text']}")
    print(f"A reply of its own, with --llm {options.llm}: {own} of {len(lines)}, {own / len(lines):.0%} (target: 85%)")


PARTS = {
    "talk": talk,
    "answers": lambda options: play_unseen(options.llm, "answers", lists_errors=options.verbose),
    "days": lambda options: play_unseen(options.llm, "mind", lists_errors=options.verbose),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--llm", default="embedded")
    parser.add_argument("--lines", type=int, default=80)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options)
