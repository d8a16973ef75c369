"""A GGUF model run in this process."""

import ctypes
import threading
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from robot_agent.language.chat_format import ChatFormat
from robot_agent.language.checks import Deadline, parse_reply
from robot_agent.language.grammar import Grammar
from robot_agent.language.llama_context import BATCH_TOKENS, LlamaContext
from robot_agent.language.model import ModelError, OnWritten
from robot_agent.language.settings import LanguageSettings
from robot_agent.messages import ModelReply, ModelRequest

_MAX_SAVED_PREFIX_BYTES = 256_000_000
_MAX_CHARACTERS_PER_TOKEN = 16
_IMPOSSIBLE = "no answer can fit the schema"
_NEVER_WRITTEN = 256  # Stands for the first byte of a special token.


class EmbeddedModel:
    """The model is asked only where the schema leaves a choice: keys and punctuation are written for it.

    A reply depends on the seed and the request alone, so an interrupted call changes no later one.
    """

    def __init__(self, path: Path, settings: LanguageSettings, seed: int) -> None:
        self._settings = settings
        self._seed = seed
        self._llama = LlamaContext(path, settings.context_tokens, settings.threads, repacks=settings.repack)
        # How many of each prefix's tokens have been read, and the state after them.
        self._saved_prefixes: dict[str, tuple[int, ctypes.Array[ctypes.c_uint8]]] = {}
        self._busy = threading.Lock()

    # These two walk the vocabulary, which a command that never calls the model need not wait for.
    @cached_property
    def _format(self) -> ChatFormat:
        return ChatFormat(self._llama)

    @cached_property
    def _first_bytes(self) -> NDArray[np.int64]:
        first_bytes = np.array([piece[0] if piece else _NEVER_WRITTEN for piece in self._llama.pieces])
        first_bytes[list(self._llama.special_tokens)] = _NEVER_WRITTEN
        return first_bytes

    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        return self._answer(request, cancelled, lambda _: None)

    def stream(self, request: ModelRequest, cancelled: Callable[[], bool], on_written: OnWritten) -> ModelReply:
        def parse(text: bytes) -> None:
            on_written(from_json(text.decode(errors="ignore"), allow_partial="trailing-strings"))

        return self._answer(request, cancelled, parse)

    def _answer(
        self, request: ModelRequest, cancelled: Callable[[], bool], on_text: Callable[[bytes], None]
    ) -> ModelReply:
        deadline = Deadline(request.deadline_s, cancelled)
        grammar = Grammar.for_schema(request.schema)
        too_long = ModelError("the prompt and its answer do not fit in language.context_tokens")
        if len(request.system) + len(request.prompt) > self._settings.context_tokens * _MAX_CHARACTERS_PER_TOKEN:
            raise too_long
        prefix, turn = self._format.prefix(request.system), self._format.turn(request.prompt)
        if len(prefix) + len(turn) + request.max_tokens > self._settings.context_tokens:
            raise too_long
        with self._busy:
            self._start_from(request.system, prefix, deadline)
            text, output_tokens = b"", 0
            for tokens in self._write(request, grammar, turn, deadline):
                text, output_tokens = text + self._bytes_of(tokens), output_tokens + len(tokens)
                if output_tokens > request.max_tokens:
                    raise ModelError("the model ran past its token cap")
                on_text(text)
        deadline.check()
        return ModelReply(parse_reply(text.decode(), request.schema), len(prefix) + len(turn), output_tokens)

    def _start_from(self, system: str, prefix: list[int], deadline: Deadline) -> None:
        """A prefix that outlasts its call is kept as far as it got, or a slow machine would never get past it."""
        read, state = self._saved_prefixes.pop(system, (0, None))
        if state is None:
            self._llama.clear()
        else:
            self._llama.restore(state)
        try:
            while read < len(prefix):
                self._llama.read(prefix[read : read + BATCH_TOKENS], deadline)
                read, state = read + BATCH_TOKENS, None
        finally:
            if read:
                self._saved_prefixes[system] = (read, state or self._llama.save())
            while sum(len(saved) for _, saved in self._saved_prefixes.values()) > _MAX_SAVED_PREFIX_BYTES:
                del self._saved_prefixes[next(iter(self._saved_prefixes))]

    def _write(
        self, request: ModelRequest, grammar: Grammar, unread: list[int], deadline: Deadline
    ) -> Iterator[list[int]]:
        random = np.random.default_rng([self._seed % 2**64, zlib.crc32(request.prompt.encode(errors="replace"))])
        while not grammar.complete:
            tokens = self._forced_tokens(grammar)
            if not tokens:
                self._llama.read(unread, deadline)
                tokens, unread = [self._choose(grammar, random)], []
            position = grammar.after(self._bytes_of(tokens))
            if position is None:
                raise ModelError(_IMPOSSIBLE)
            grammar, unread = position, unread + tokens
            yield tokens

    def _bytes_of(self, tokens: list[int]) -> bytes:
        return b"".join(self._llama.pieces[token] for token in tokens)

    def _forced_tokens(self, grammar: Grammar) -> list[int]:
        """The text that must come next, less a last token that might merge with what the model writes after it."""
        forced, position = grammar.forced()
        if not forced:
            return []
        following = position.next_bytes()
        in_free_text = len(following) > 64
        endings = [b"", *([b"a"] if in_free_text else (bytes([byte]) for byte in following if byte < 0x80))]
        # Cutting a character in half would confuse the tokenizer.
        whole_characters = forced.decode(errors="ignore").encode()
        if not forced.startswith(whole_characters):
            return []
        columns = zip(*(self._spell(whole_characters + ending) for ending in endings), strict=False)
        return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]

    def _spell(self, text: bytes) -> list[int]:
        """Ordinary tokens that make exactly `text`, or none."""
        # Some tokenizers put a space before a text, and the newline takes it.
        tokens = self._llama.tokenize(b"\n" + text)
        while tokens and self._bytes_of(tokens) != text:
            del tokens[0]
        return tokens if self._llama.special_tokens.isdisjoint(tokens) else []

    def _choose(self, grammar: Grammar, random: np.random.Generator) -> int:
        """The best token that the grammar allows. Usually the first one tried, so the vocabulary is never walked."""
        may_start = np.zeros(_NEVER_WRITTEN + 1, dtype=bool)
        may_start[list(grammar.next_bytes())] = True
        candidates = np.flatnonzero(may_start[self._first_bytes])
        scores = self._llama.logits()[candidates].astype(np.float64)
        if self._settings.temperature:
            # The best allowed token under Gumbel noise is an exact sample from the allowed ones.
            scores += self._settings.temperature * random.gumbel(size=len(scores))
        for index in _best_first(scores):
            if grammar.after(self._llama.pieces[candidates[index]]):
                return int(candidates[index])
        raise ModelError(_IMPOSSIBLE)


def _best_first(scores: NDArray[np.float64]) -> Iterator[int]:
    if len(scores):
        yield int(scores.argmax())
        yield from np.argsort(-scores)
