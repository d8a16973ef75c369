"""Whose turn it is to speak."""

from enum import Enum


class Floor(Enum):
    """Whether a person is speaking."""

    QUIET = "quiet"
    VOICE = "voice"  # Someone may be: the robot should hold its speech.
    INTERRUPTED = "interrupted"  # Someone has said words while the robot spoke: it should drop the rest.
