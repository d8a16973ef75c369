"""Hands freed memory back to the system."""

import ctypes


def return_free_memory() -> None:
    """Loading or running a model leaves freed memory behind, which glibc would keep."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
