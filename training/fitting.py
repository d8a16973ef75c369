"""The loop that trains an adapter."""

import math
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from torch import Tensor

from training.network import Network

BatchT = TypeVar("BatchT")
_WARM_UP, _RESUMED_PACE = 0.04, 0.7


def fit(
    network: Network,
    draw_epoch: Callable[[], Sequence[BatchT]],
    loss: Callable[[BatchT], Tensor],
    epochs: float,
    rates: tuple[float, float],
    *,
    is_resumed: bool,
) -> None:
    """`rates` are the adapter's and the head's, at their peak."""
    adapter = [each for name, each in network.named_parameters() if not name.startswith("head")]
    groups = [{"params": adapter, "peak": rates[0]}, {"params": network.head.parameters(), "peak": rates[1]}]
    optimiser = torch.optim.Adam(groups, fused=True)
    started, pace = time.monotonic(), _RESUMED_PACE if is_resumed else 1.0
    for number in range(math.ceil(epochs)):
        steps, total = draw_epoch(), 0.0
        for step, batch in enumerate(steps, 1):
            progress = (number + step / len(steps)) / epochs
            if progress > 1:
                break
            for group in optimiser.param_groups:
                group["lr"] = pace * group["peak"] * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            error = loss(batch)
            optimiser.zero_grad()
            error.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            total += error.item()
            if step % 100 == 0:
                print(f"{progress:.0%} after {time.monotonic() - started:.0f} s: loss {total / 100:.3f}", flush=True)
                total = 0.0
