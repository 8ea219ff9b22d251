"""The clock for deadlines that several processes share."""

import sys
import time


def clock() -> float:
    """Seconds that every process on the machine agrees on, and that count a laptop's sleep."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.time()
