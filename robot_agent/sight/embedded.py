"""A small vision-language model, run in this process."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from tokenizers import Tokenizer

from robot_agent.models.cache import built_file, has_built_file, has_hub_file, hub_file
from robot_agent.models.runtime import onnx_session
from robot_agent.vision.settings import VisionSettings

_PARTS = ("eyes", "words")
_SIDE_PX, _IMAGE_TOKENS = 512, 64
_IMAGE, _END = "<image>", "<end_of_utterance>"
_BEFORE = f"<|im_start|>User:<fake_token_around_image><global-img>{_IMAGE * _IMAGE_TOKENS}<fake_token_around_image>"
_AFTER = f"{_END}\nAssistant:"
_MOST_QUESTION_TOKENS, _MOST_ANSWER_TOKENS = 200, 48
# A person waits for it, and nothing else of weight runs meanwhile.
_LEAST_THREADS = 2
# Of the words of an answer, on average. Below this it is most often wrong.
_MIN_CHANCE = 0.55


def is_at_hand(settings: VisionSettings) -> bool:
    repo = settings.sight_model
    return has_hub_file(repo, "tokenizer.json") and all(has_built_file(_name(repo, part)) for part in _PARTS)


class EmbeddedSight:
    """It holds about 0.7 GB, so it is made for a question and then dropped."""

    def __init__(self, settings: VisionSettings) -> None:
        repo, threads = settings.sight_model, max(settings.threads, _LEAST_THREADS)
        self._tokenizer = Tokenizer.from_file(str(hub_file(repo, "tokenizer.json")))
        files = [built_file(_name(repo, part), partial(_build, repo, part)) for part in _PARTS]
        self._eyes, self._words = (onnx_session(file, threads, settings.provider) for file in files)
        self._before, self._after = (self._tokenizer.encode(each).ids for each in (_BEFORE, _AFTER))
        # From here on, a marker in what someone says is only text.
        self._tokenizer.encode_special_tokens = True

    def answer(self, rgb: NDArray[np.uint8], wordings: Sequence[str], cancelled: Callable[[], bool]) -> str:
        """Empty unless it is fairly sure, and gives the same answer to each wording."""
        pixels = np.asarray(Image.fromarray(rgb).resize((_SIDE_PX, _SIDE_PX), Image.Resampling.LANCZOS), np.float32)
        (picture,) = self._eyes.run(None, {"image": pixels.transpose(2, 0, 1)[None] / 127.5 - 1})
        texts, chances = zip(*(self._guess(picture, each, cancelled) for each in wordings), strict=True)
        return str(texts[0]) if len(set(texts)) == 1 and min(chances) >= _MIN_CHANCE and not cancelled() else ""

    def _guess(self, picture: NDArray[np.float32], question: str, cancelled: Callable[[], bool]) -> tuple[str, float]:
        tokens = np.array([*self._before, *self._tokenizer.encode(question).ids[:_MOST_QUESTION_TOKENS], *self._after])
        seen = np.zeros((1, len(tokens), picture.shape[2]), np.float32)
        seen[:, tokens == self._tokenizer.token_to_id(_IMAGE)] = picture
        caches = self._words.get_inputs()[2:]
        past = [np.zeros((*each.shape[:2], 0, each.shape[3]), np.float32) for each in caches]
        written: list[int] = []
        log_chances = []
        while len(written) < _MOST_ANSWER_TOKENS and not cancelled():
            feeds = {each.name: cache for each, cache in zip(caches, past, strict=True)}
            logits, *past = self._words.run(None, {"tokens": tokens, "seen": seen, **feeds})
            if (best := int(logits.argmax())) == self._tokenizer.token_to_id(_END):
                break
            written.append(best)
            log_chances.append(-np.log(np.exp(logits - logits.max()).sum()))
            tokens, seen = np.array([best]), seen[:, :1]
        text = " ".join(self._tokenizer.decode(written).split())
        if len(written) == _MOST_ANSWER_TOKENS and "." in text:
            text = text[: text.rindex(".") + 1]
        return text, float(np.exp(np.mean(log_chances))) if written else 0.0


def _name(repo: str, part: str) -> str:
    return f"{repo.replace('/', '--')}-{part}.onnx"


def _build(repo: str, part: str, target: Path) -> None:
    from robot_agent.models.smolvlm import build

    build(repo, part, target)
