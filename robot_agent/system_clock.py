"""Asks Linux whether its clock has been set from a time server."""

import ctypes

_TIME_ERROR = 5
_TIMEX_BYTES = 512  # More than the kernel's structure on any architecture.


def is_synchronised() -> bool:
    try:
        # With every field zero, the call only reads.
        return int(ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(_TIMEX_BYTES))) not in (-1, _TIME_ERROR)
    except AttributeError:
        return False
