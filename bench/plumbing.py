"""Our echo canceller and JSON grammar beside libraries that do the same, and what one makes of written numbers."""

import json
import time
from random import Random

import llguidance
import llguidance.numpy
import numpy as np
import pywebrtc_audio
import soundfile
from num2words import num2words
from scipy.signal import fftconvolve

from bench._rig import RATE_HZ, SHARED, spoken
from robot_agent.hearing.echo import EchoCanceller
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber
from robot_agent.hearing.wording import words_of
from robot_agent.language.grammar import Grammar
from robot_agent.language.llama_context import LlamaContext
from robot_agent.locales.voices import open_voice
from robot_agent.models.cache import hub_file
from robot_agent.models.gguf_source import gguf_file, model_in_use
from robot_agent.speech.settings import SpeechSettings

BLOCK = 160
WRITTEN = "18:05 7:30 09:00-12:15 8pm 2027-03-01 £1.50 $20 1/2 250ml 21°C 555-0142 3-4 999 1984"
ROBOT = "Ben asked me to tell you that the plumber comes on Friday morning, and that the keys are under the mat. " * 2
SCHEMA = {
    "type": "object",
    "properties": {"reply": {"type": "string", "maxLength": 160}},
    "required": ["reply"],
    "additionalProperties": False,
}
REPLY = b'{"reply":"That sounds lovely! Did the swallows nest in the same corner of the barn as last year?"}'


def echo() -> None:
    """A person talks over the robot, whose loudspeaker distorts, 0.2 s late, in a room that rings for 0.4 s."""
    played = spoken(open_voice(SpeechSettings()), ROBOT) / np.float32(32768)
    transcriber, random = Transcriber(HearingSettings()), np.random.default_rng(0)
    recordings = [soundfile.read(file, dtype="float32")[0] for file in sorted(SHARED.glob("data/speech/*.flac"))]
    people = Random(0).sample([each for each in recordings if len(each) < 5 * RATE_HZ], 15)
    kept, spoken_words = {"ours": 0, "WebRTC's": 0}, 0
    for person in people:
        room = np.r_[np.zeros(RATE_HZ // 5), 1, random.standard_normal(6400) * np.logspace(0, -3, 6400) / 45]
        heard = fftconvolve(np.tanh(played), room)[: len(played)] + random.normal(0, 0.0005, len(played))
        talking = slice(3 * RATE_HZ, 3 * RATE_HZ + len(person))
        heard[talking] += person * played.std() / person.std()
        ours, theirs, left = EchoCanceller(deaf=False), pywebrtc_audio.EchoCanceller(RATE_HZ, 1, 200), ([], [])
        for start in range(0, len(played) - BLOCK, BLOCK):
            near, far = heard[start : start + BLOCK].astype(np.float32), played[start : start + BLOCK]
            ours.add_played(far)
            left[0].append(ours.remove(near))
            left[1].append(theirs.process(near, far))
        truth = set(words_of(each.text)) if (each := transcriber.hear(person)) else set()
        spoken_words += len(truth)
        for name, blocks in zip(kept, left, strict=True):
            found = transcriber.hear(np.concatenate(blocks)[talking])
            kept[name] += len(truth & set(words_of(found.text))) if found else 0
    for name, count in kept.items():
        print(f"{name} echo canceller: Whisper still hears {count / spoken_words:.0%} of {spoken_words} words")


def grammar() -> None:
    llama = LlamaContext(gguf_file("auto"), context_tokens=256, threads=1)
    tokens = llama.tokenize(REPLY)
    began_s, position = time.process_time(), Grammar.for_schema(SCHEMA)
    for token in tokens:
        position.forced(), position.next_bytes()
        position = position.after(llama.pieces[token])
    print(f"our grammar: {(time.process_time() - began_s) * 1000 / len(tokens):.2f} ms a token, with nothing to load")
    described, began_s = hub_file(model_in_use("auto"), "tokenizer.json").read_text(), time.process_time()
    vocabulary = llguidance.LLTokenizer(described, eos_token=llama.end_token)
    loaded_s, mask = time.process_time(), llguidance.numpy.allocate_token_bitmask(1, vocabulary.vocab_size)
    rules = llguidance.LLMatcher.grammar_from_json_schema(json.dumps(SCHEMA), {"whitespace_flexible": False})
    matcher = llguidance.LLMatcher(vocabulary, rules)
    for token in tokens:
        llguidance.numpy.fill_next_token_bitmask(matcher, mask)
        assert matcher.consume_token(token)
    each_ms = (time.process_time() - loaded_s) * 1000 / len(tokens)
    print(f"llguidance: {each_ms:.2f} ms a token, after {loaded_s - began_s:.2f} s of loading")


def numbers() -> None:
    written, read = WRITTEN.split(), []
    for word in written:
        try:
            read.append(f"{word}: {num2words(word)}")
        except ArithmeticError:
            continue
    print(f"num2words takes {len(read)} of the {len(written)} forms that we rewrite for the voice:", "; ".join(read))


if __name__ == "__main__":
    echo()
    grammar()
    numbers()
