"""Puts a question to whichever model the profile names."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import InputError
from robot_agent.vision.settings import VisionSettings

# The spread of a picture's shades. Below this it is dark, or the lens is covered, and a model would only invent.
_LEAST_CONTRAST = 4.0


def answer_from(
    rgb: NDArray[np.uint8],
    wordings: Sequence[str],
    settings: VisionSettings,
    instruction: str,
    cancelled: Callable[[], bool] = lambda: False,
) -> str:
    """Empty when the picture does not tell. `wordings` are of one question, and `instruction` is for a server."""
    if settings.sight == "none":
        raise InputError("vision.sight is none in the profile; set it to embedded, or to a server's URL")
    if rgb[::4, ::4].std(axis=(0, 1)).max() < _LEAST_CONTRAST:
        return ""
    if settings.sight == "embedded":
        from robot_agent.sight.embedded import EmbeddedSight

        return EmbeddedSight(settings).answer(rgb, wordings, cancelled)
    from robot_agent.sight.server import ServerSight

    return ServerSight(settings, instruction).answer(rgb, wordings, cancelled)
