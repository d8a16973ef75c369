"""Runs a Piper voice's network so that the first audio comes before the rest has been worked out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_agent.models.runtime import RuntimeSettings, onnx_session
from robot_agent.models.voice import stage_files

# A frame is about 12 ms. Each chunk is worked out well within the time that the one before takes to play.
_FIRST_CHUNK_FRAMES = 10
_MAX_CHUNK_FRAMES = 128
# How far a frame's influence reaches in each stage. With this much context, the chunks join without a seam.
_FLOW_REACH_FRAMES = 16
_VOCODER_REACH_FRAMES = 12

Audio = NDArray[np.float32]


class Synthesiser:
    def __init__(self, network: Path, settings: RuntimeSettings, speaker: int | None) -> None:
        self._stages = [onnx_session(path, settings.threads, settings.provider) for path in stage_files(network)]
        self._speaker = [] if speaker is None else [np.array([speaker], np.int64)]

    def chunks(self, phoneme_ids: list[int], scales: tuple[float, float, float]) -> Iterator[Audio]:
        """`scales` are Piper's: the noise in the sound, the length, and the noise in the rhythm."""
        ids = np.array([phoneme_ids], np.int64)
        planned = self._run(0, ids, np.array([len(phoneme_ids)], np.int64), np.array(scales, np.float32))
        if len(self._stages) == 1:
            yield planned[0].ravel()
            return
        start, size = 0, _FIRST_CHUNK_FRAMES
        while start < planned[0].shape[2]:
            yield self._audio(planned, start, start + size)
            start, size = start + size, min(2 * size, _MAX_CHUNK_FRAMES)

    def _audio(self, planned: list[Audio], start: int, end: int) -> Audio:
        first, last = max(0, start - _VOCODER_REACH_FRAMES), end + _VOCODER_REACH_FRAMES
        context = max(0, first - _FLOW_REACH_FRAMES)
        flowed = self._run(1, *(each[:, :, context : last + _FLOW_REACH_FRAMES] for each in planned))[0]
        frames = flowed[:, :, first - context : last - context]
        by_frame = self._run(2, frames)[0].reshape(frames.shape[2], -1)
        return by_frame[start - first : end - first].ravel()

    def _run(self, stage: int, *inputs: NDArray[Any]) -> list[Audio]:
        session = self._stages[stage]
        names = [each.name for each in session.get_inputs()]
        outputs: list[Audio] = session.run(None, dict(zip(names, [*inputs, *self._speaker], strict=False)))
        return outputs
