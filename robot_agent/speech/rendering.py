"""Synthesises one turn on a thread of its own, a little ahead of where it is being played."""

import threading
from collections.abc import Iterable, Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

BLOCK_S = 0.02
_AHEAD_BLOCKS = 150

Pcm = NDArray[np.int16]


class Rendering:
    """The turn in blocks of `BLOCK_S`, at each of several sample rates. Any block can be had again."""

    def __init__(self, chunks: Iterator[Pcm], rate_hz: int, wanted_rates_hz: Iterable[int]) -> None:
        self._resamplers = {wanted: soxr.ResampleStream(rate_hz, wanted, 1, "int16") for wanted in wanted_rates_hz}
        self._unblocked = {wanted: np.zeros(0, np.int16) for wanted in self._resamplers}
        self._blocks: list[dict[int, Pcm]] = []
        self._asked = 0
        self._ended = False
        self._failure: Exception | None = None
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._render, args=(chunks,), daemon=True)
        self._thread.start()

    def block(self, number: int) -> dict[int, Pcm] | None:
        """By sample rate, once it is made. None past the end."""
        with self._changed:
            self._asked = number
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._ended or number < len(self._blocks))
            if self._failure:
                raise self._failure
            return self._blocks[number] if number < len(self._blocks) else None

    def ends_by(self, number: int) -> bool:
        return self._ended and len(self._blocks) <= number

    def close(self) -> None:
        self._end()
        self._thread.join()

    def _render(self, chunks: Iterator[Pcm]) -> None:
        try:
            for chunk in chunks:
                self._add(chunk, last=False)
                with self._changed:
                    self._changed.wait_for(lambda: self._ended or len(self._blocks) < self._asked + _AHEAD_BLOCKS)
                if self._ended:
                    return
            self._add(np.zeros(0, np.int16), last=True)
        except Exception as error:
            self._failure = error
        self._end()

    def _add(self, chunk: Pcm, *, last: bool) -> None:
        for rate_hz, resampler in self._resamplers.items():
            self._unblocked[rate_hz] = np.concatenate([self._unblocked[rate_hz], resampler.resample_chunk(chunk, last)])
        with self._changed:
            while self._cut_block(last):
                self._changed.notify_all()

    def _cut_block(self, last: bool) -> bool:
        start_s = len(self._blocks) * BLOCK_S
        sizes = {rate: round((start_s + BLOCK_S) * rate) - round(start_s * rate) for rate in self._unblocked}
        if any(len(self._unblocked[rate]) < (1 if last else size) for rate, size in sizes.items()):
            return False
        self._blocks.append({rate: self._unblocked[rate][:size] for rate, size in sizes.items()})
        self._unblocked = {rate: self._unblocked[rate][size:] for rate, size in sizes.items()}
        return True

    def _end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()
