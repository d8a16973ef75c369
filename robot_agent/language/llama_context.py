"""The little of llama.cpp's C interface that the embedded model needs."""

import ctypes
import os
import weakref
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import ModelUnavailableError
from robot_agent.language.checks import Deadline
from robot_agent.language.model import ModelError

# OpenMP reads this as it loads. By default a waiting thread spins for milliseconds, on a core that hearing needs.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")

import llama_cpp

# The deadline is checked between batches. llama.cpp's abort callback would need Python's lock for every operation.
BATCH_TOKENS = 32
_MAX_PIECE_BYTES = 1024
_SPECIAL = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED
_SPECIAL |= llama_cpp.LLAMA_TOKEN_ATTR_UNKNOWN | llama_cpp.LLAMA_TOKEN_ATTR_UNUSED

_discard_log = llama_cpp.llama_log_callback(lambda level, text, user_data: None)


class LlamaContext:
    """One loaded model and the one sequence of tokens that it has read. Not for two threads at once."""

    def __init__(self, path: Path, context_tokens: int, threads: int, *, repacks: bool = False) -> None:
        llama_cpp.llama_log_set(_discard_log, ctypes.c_void_p())
        llama_cpp.llama_backend_init()
        loading = llama_cpp.llama_model_default_params()
        # GCC before 12.4 miscompiles the AMX kernels, which then crash. Repacking goes with them.
        repacks = repacks and b"AMX_INT8 = 1" not in llama_cpp.llama_print_system_info()
        loading.use_extra_bufts = repacks
        # Beside repacked weights, a mapped file would hold a second copy in memory.
        if hasattr(llama_cpp, "LLAMA_LOAD_MODE_NONE"):
            loading.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE if repacks else llama_cpp.LLAMA_LOAD_MODE_MMAP
        else:
            setattr(loading, "use_mmap", not repacks)  # noqa: B010
        model = llama_cpp.llama_model_load_from_file(os.fsencode(path), loading)
        if not model:
            raise ModelUnavailableError(f"{path}: not a GGUF model that llama.cpp can load; delete or replace it")
        options = llama_cpp.llama_context_default_params()
        options.n_ctx = context_tokens
        options.n_batch = options.n_ubatch = BATCH_TOKENS
        options.n_threads = options.n_threads_batch = min(threads, len(os.sched_getaffinity(0)))
        context = llama_cpp.llama_init_from_model(model, options)
        # At exit a worker thread may still be inside the model, so it is then left to the system.
        weakref.finalize(self, _free, model, context).atexit = False
        if not context:
            raise ModelUnavailableError(f"{path}: too little memory to run it; lower language.context_tokens")
        self._context: Any = context
        self._vocabulary: Any = llama_cpp.llama_model_get_vocab(model)
        self._batch: Any = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)
        weakref.finalize(self, llama_cpp.llama_batch_free, self._batch).atexit = False
        self.chat_template = (llama_cpp.llama_model_chat_template(model, None) or b"").decode(errors="replace")
        self.start_token: int = llama_cpp.llama_vocab_bos(self._vocabulary)
        self.end_token: int = llama_cpp.llama_vocab_eos(self._vocabulary)
        self.needs_start_token: bool = llama_cpp.llama_vocab_get_add_bos(self._vocabulary)

    def tokenize(self, text: bytes, *, special: bool = False) -> list[int]:
        """With `special`, markers such as the end of a turn become their own tokens."""
        tokens = (llama_cpp.llama_token * (len(text) + 8))()
        count = llama_cpp.llama_tokenize(self._vocabulary, text, len(text), tokens, len(tokens), False, special)
        if count < 0:
            raise ModelError("the prompt cannot be split into tokens")
        return list(tokens[:count])

    def read(self, tokens: Sequence[int], deadline: Deadline) -> None:
        """Append tokens to the sequence."""
        position = llama_cpp.llama_memory_seq_pos_max(llama_cpp.llama_get_memory(self._context), 0) + 1
        for start in range(0, len(tokens), BATCH_TOKENS):
            deadline.check()
            self._batch.n_tokens = min(BATCH_TOKENS, len(tokens) - start)
            for slot in range(self._batch.n_tokens):
                self._batch.token[slot] = tokens[start + slot]
                self._batch.pos[slot] = position + start + slot
                self._batch.n_seq_id[slot] = 1
                self._batch.seq_id[slot][0] = 0
                self._batch.logits[slot] = start + slot == len(tokens) - 1
            if status := llama_cpp.llama_decode(self._context, self._batch):
                raise ModelError(f"llama.cpp failed with status {status}")

    def logits(self) -> NDArray[np.float32]:
        """The score of each token to come next. Valid until the next `read`."""
        return np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(self._context, -1), (len(self.pieces),))

    def clear(self) -> None:
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(self._context), False)

    def save(self) -> "ctypes.Array[ctypes.c_uint8]":
        size: int = llama_cpp.llama_state_seq_get_size(self._context, 0)
        state = (ctypes.c_uint8 * size)()
        llama_cpp.llama_state_seq_get_data(self._context, state, len(state), 0)
        return state

    def restore(self, state: "ctypes.Array[ctypes.c_uint8]") -> None:
        self.clear()
        if not llama_cpp.llama_state_seq_set_data(self._context, state, len(state), 0):
            raise ModelError("llama.cpp could not restore a saved prefix")

    @cached_property
    def special_tokens(self) -> frozenset[int]:
        tokens = range(llama_cpp.llama_vocab_n_tokens(self._vocabulary))
        return frozenset(each for each in tokens if llama_cpp.llama_vocab_get_attr(self._vocabulary, each) & _SPECIAL)

    @cached_property
    def pieces(self) -> list[bytes]:
        buffer = ctypes.create_string_buffer(_MAX_PIECE_BYTES)
        pieces = []
        for token in range(llama_cpp.llama_vocab_n_tokens(self._vocabulary)):
            length = llama_cpp.llama_token_to_piece(self._vocabulary, token, buffer, len(buffer), 0, True)
            pieces.append(ctypes.string_at(buffer, max(length, 0)))
        return pieces


def _free(model: Any, context: Any) -> None:
    if context:
        llama_cpp.llama_free(context)
    llama_cpp.llama_model_free(model)
