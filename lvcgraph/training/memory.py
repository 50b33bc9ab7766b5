"""Giving freed memory back between the stages of training, so that their peaks do not add up."""

import ctypes
import sys


def release_memory() -> None:
    """glibc keeps what one thread has freed, and lends it to no other."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
