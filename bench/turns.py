"""People's requests and questions, spoken by Piper with a pause after any word: is the turn cut off?

The wait at its end is measured in the audio, so it leaves out the time that transcribing takes.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from random import Random

import numpy as np
import onnxruntime

from bench._peer import CHECKOUT, PEER_COMMIT, peer_checkout
from bench._rig import RATE_HZ, SHARED, spoken
from robot_agent.locales.voices import open_voice
from robot_agent.speech.settings import SpeechSettings
from robot_agent.speech.voice import Voice

PAUSES_S = (0.2, 1.0)
PATIENCE_S = 0.6
LEAST_WORDS = 4
LISTENER = """
import json, sys
import numpy as np
from robot_agent.hearing import listener as module
from robot_agent.hearing.settings import HearingSettings
settings, more = HearingSettings(**json.loads(sys.argv[2])), {}
if hasattr(module, "Pauses"):
    from robot_agent.locales.endings import chance_finished_in
    more = {"pauses": module.Pauses(settings, chance_finished_in("en"))}
listener = module.Listener(settings, **more)
for sound in np.load(sys.argv[1]).values():
    listener.reset()
    listener._background = module.Background(settings.background_db)
    ends = [start + 512 for start in range(0, len(sound), 512) if listener.feed(sound[start : start + 512], 16_000)]
    print(json.dumps(ends))
"""


def sentences(count: int, random: Random) -> dict[str, list[str]]:
    def rows(pattern: str) -> list[dict]:
        return [json.loads(line) for file in sorted(SHARED.glob(pattern)) for line in file.read_text().splitlines()]

    kinds = {
        "requests": [row["text"] for row in rows("data/requests/*.jsonl") + rows("data/everyday/errands.jsonl")],
        "questions": [
            each["question"] for row in rows("data/everyday/told_and_asked.jsonl") for each in row["questions"]
        ],
    }
    return {
        kind: random.sample([text for text in texts if len(text.split()) >= LEAST_WORDS], count // len(kinds))
        for kind, texts in kinds.items()
    }


def with_a_pause(voice: Voice, text: str, random: Random) -> tuple[np.ndarray, int]:
    """The sound, and the sample at which its speech ends."""
    words = [word for word in text.split() if any(map(str.isalnum, word))]
    cut, pause = random.randrange(1, len(words)), np.zeros(round(random.uniform(*PAUSES_S) * RATE_HZ))
    halves = spoken(voice, " ".join(words[:cut]).rstrip(".,?!") + ","), spoken(voice, " ".join(words[cut:]))
    speech = np.concatenate([np.zeros(RATE_HZ // 2), halves[0], pause, halves[1]])
    sound = np.pad(speech, (0, 4 * RATE_HZ))
    hiss = np.random.default_rng(random.getrandbits(32)).integers(-60, 60, len(sound))
    return ((sound + hiss) / 32768).astype(np.float32), len(speech)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    onnxruntime.set_seed(options.seed)
    random, voice = Random(options.seed), open_voice(SpeechSettings())
    texts = [(kind, text) for kind, each in sentences(options.sentences, random).items() for text in each]
    sounds, ends = zip(*(with_a_pause(voice, text, random) for _, text in texts), strict=True)
    with peer_checkout() as peer, tempfile.NamedTemporaryFile(suffix=".npz") as file:
        np.savez(file.name, *sounds)
        runs = {
            name: subprocess.Popen(
                [sys.executable, "-c", LISTENER, file.name, json.dumps(settings)], cwd=folder, stdout=subprocess.PIPE
            )
            for name, folder, settings in (
                ("now", CHECKOUT, {}),
                (f"with {PATIENCE_S} s of patience", CHECKOUT, {"patience_s": {"Ada": PATIENCE_S}}),
                (PEER_COMMIT, peer, {}),
            )
        }
        for name, run in runs.items():
            heard = [json.loads(line) for line in run.communicate()[0].splitlines()]
            cut = sum(any(at < end for at in each) for each, end in zip(heard, ends, strict=True))
            print(f"{name}: {cut} of {len(ends)} cut off, {cut / len(ends):.1%} (target: 3%)")
            for kind in dict(texts):
                waits_ms = [
                    1000 * (each[-1] - end) / RATE_HZ
                    for (of_kind, _), each, end in zip(texts, heard, ends, strict=True)
                    if of_kind == kind and each and each[-1] >= end
                ]
                median_ms, late_ms = np.percentile(waits_ms, (50, 95))
                print(f"  the wait after {kind}: {median_ms:.0f} ms, and {late_ms:.0f} ms at the 95th percentile")


if __name__ == "__main__":
    main()
